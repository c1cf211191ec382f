//! How the bot plays each goal, from its data alone, and what it does about a gate in its way.

use super::{Memory, Plan, Situation};
use crate::{
    command::Target,
    level::{Goal, TriggerAction, TriggerCause},
    math::{Circle, Vec2},
    snapshot::{EnemySnapshot, RingSnapshot},
};

/// How far outside the ring it goes after an enemy that fights from afar.
const SORTIE: f32 = 6.0;
/// It leaves an anchor for such an enemy only while it has less than this share to lose.
const LITTLE: f32 = 0.1;
/// In a Hunt, it turns from the champion for whatever is this near.
const PRESSING: f32 = 3.0;

impl Situation<'_> {
    fn goal(&self) -> Option<&Goal> {
        Some(&self.logic.stages[self.level.stage.as_ref()?.index].goal)
    }

    /// The one that has come farthest of those that are not full, and else the first. A party all choose the same.
    fn working_ring(&self) -> Option<&RingSnapshot> {
        let open = self.level.stage.as_ref()?.rings.iter().filter(|ring| !ring.is_full());
        open.rev().max_by(|a, b| a.fill.now.total_cmp(&b.fill.now))
    }

    /// The ring that it means to stay in.
    pub(super) fn ring(&self) -> Option<Circle> {
        self.working_ring().map(|ring| ring.area)
    }

    pub(super) fn pursue_the_goal(&self) -> Plan {
        let champion = self.level.stage.as_ref().and_then(|stage| stage.champion);
        let champion = self.foes().find(|enemy| Some(enemy.id) == champion);
        match (self.working_ring(), champion) {
            (Some(ring), _) => self.keep_to(ring),
            (None, Some(champion)) => {
                let matters = |it: &EnemySnapshot| {
                    champion.is_warded || it.id == champion.id || self.distance(it.pose.at) < PRESSING
                };
                self.fight(matters).unwrap_or(Plan::Wait)
            }
            (None, None) => self.fight(|_| true).unwrap_or(Plan::Wait),
        }
    }

    fn keep_to(&self, working: &RingSnapshot) -> Plan {
        let (ring, is_inside) = (working.area, working.area.contains(self.hero.pose.at));
        let is_fed = matches!(self.goal(), Some(Goal::Feed { .. }));
        let may_leave = !matches!(self.goal(), Some(Goal::Anchors { .. })) || working.fill.fraction() < LITTLE;
        let is_worth_it = |enemy: &&EnemySnapshot| {
            let (at, keeps_away) = (enemy.pose.at, self.kind(enemy).keeps_away > 0.0);
            // Each hero who leaves the ring slows it, so only the nearest does.
            let leash = ring.radius + if may_leave && keeps_away && self.is_nearest_to(at) { SORTIE } else { 0.0 };
            // What dies outside a place that is to be fed is wasted.
            at.distance(ring.centre) <= leash || (is_inside && self.can_strike(enemy) && (keeps_away || !is_fed))
        };
        let post = self.post_round(ring.centre);
        let regroup = if self.distance(post) > ring.radius * 0.5 { Plan::Walk(post) } else { Plan::Wait };
        // On the way there, it cuts down what stands in the way.
        let blockers = || self.foes().filter(|it| !is_inside && !is_fed && self.distance(it.pose.at) < PRESSING * 0.6);
        let far_off = self.distance(ring.centre) > ring.radius + SORTIE;
        (self.survive().or_else(|| self.engage(blockers().filter(|_| far_off))))
            .or_else(|| self.engage(self.foes().filter(is_worth_it)))
            .unwrap_or(regroup)
    }

    /// For a place that shut gates keep it from: whatever it can do that opens one, and otherwise a fight.
    pub(super) fn detour(&self, to: Vec2, memory: &mut Memory) -> Option<Plan> {
        if !self.level.logic.gates.contains(&true) {
            return None;
        }
        let regions = memory.regions.get_or_insert_with(|| self.ground.regions());
        let here = regions.at(self.hero.pose.at);
        let reaches = |centre, radius| regions.touches(here, Circle { centre, radius });
        if here.is_none() || regions.nearest(to, 3.0).is_none_or(|there| Some(there) == here) {
            return None;
        }
        let waiting = self.logic.triggers.iter().enumerate().filter(|&(index, _)| !self.level.logic.fired[index]);
        let useful = waiting.filter(|(_, it)| {
            it.actions.iter().any(|it| matches!(it, TriggerAction::Open(_) | TriggerAction::Spawn(_)))
        });
        let range = self.content.balance().interact_range * 0.8;
        let plans = useful.filter_map(|(index, trigger)| match trigger.cause {
            TriggerCause::Use(_) if reaches(trigger.at, range) => {
                Some((trigger.at, Plan::Use(Target::Trigger(index), trigger.at)))
            }
            TriggerCause::Enter(radius) if reaches(trigger.at, radius) => Some((trigger.at, Plan::Walk(trigger.at))),
            TriggerCause::Struck(_) if reaches(trigger.at, range) => Some((trigger.at, self.smash(trigger.at))),
            _ => None,
        });
        let fight = self.fight(|enemy| regions.at(enemy.pose.at) == here);
        fight.or_else(|| self.nearest(plans, |&(at, _)| at).map(|(_, plan)| plan))
    }
}
