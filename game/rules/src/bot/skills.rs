//! When the bot uses a skill, and how its powers and Desires change the way that it fights. It goes by their data.

use super::{Plan, Situation};
use crate::{
    character::Character,
    command::Intent,
    content::{Activation, Content, Means, PowerEffect, Requirement, SkillRole, Task, Trigger},
    math::Vec2,
    snapshot::{Doing, EnemySnapshot, HeroSnapshot},
};

/// It keeps this much stamina over a skill's cost.
const SPARE_STAMINA: f32 = 10.0;
/// It uses a Defend skill below this share of its health, or in a crowd.
const WORRIED: f32 = 0.75;

/// What its powers or its Desires reward.
#[derive(Clone, Copy, Default)]
pub(super) struct Leanings {
    pub dodging: bool,
    pub blocking: bool,
    /// A power would answer a heavy attack now.
    pub heavy_attacks: bool,
    pub heavy_kills: bool,
    pub drinking: bool,
    pub staying_low: bool,
}

impl Leanings {
    pub fn of(content: &Content, character: &Character, hero: &HeroSnapshot) -> Self {
        let mut it = Self::default();
        let echoes = hero.charges.iter().filter_map(|charge| content.power(&charge.modifier));
        for power in echoes.chain(character.memories(content)) {
            let buff = hero.buffs.iter().find(|buff| content.powers()[buff.power].id == power.id);
            let is_full = power.buff.as_ref().is_some_and(|own| buff.is_some_and(|it| it.stacks * 2 > own.most));
            for rule in &power.rules {
                let waits = rule.when.iter().any(|it| matches!(it, Requirement::Buffed { .. })) && !is_full;
                match rule.on {
                    Trigger::Dodge | Trigger::DodgeThrough | Trigger::PerfectDodge => it.dodging = true,
                    Trigger::Block | Trigger::PerfectBlock => it.blocking = true,
                    Trigger::Heavy => it.heavy_attacks |= !waits,
                    Trigger::Flask => it.drinking = true,
                    _ => it.heavy_attacks |= rule.when.contains(&Requirement::By(Means::Heavy)),
                }
            }
        }
        let worn = character.belongings.worn.values().filter(|_| !hero.desires_sleep);
        for desire in worn.filter_map(|worn| worn.item.remnant()?.desire()) {
            match Task::from_tag(&desire.task) {
                Some(Task::DodgeThrough | Task::Perfect) => (it.dodging, it.blocking) = (true, false),
                Some(Task::Block) => it.blocking = true,
                Some(Task::KillByHeavy) => it.heavy_kills = true,
                Some(Task::Stagger | Task::StaggerElite) => it.heavy_attacks = true,
                Some(Task::LowHealth) => it.staying_low = true,
                _ => {}
            }
        }
        it
    }
}

impl Situation<'_> {
    /// It stops swinging while it gathers the stamina.
    pub(super) fn use_a_skill(&self, enemy: &EnemySnapshot) -> Option<Plan> {
        let aim = enemy.pose.at - self.hero.pose.at;
        // A skill lands where the aim is as it takes effect.
        if matches!(self.hero.doing, Doing::Skill(through) if through < 0.4) {
            return Some(Plan::Act(Intent { aim, ..Intent::default() }));
        }
        let slots = self.hero.skills.iter().enumerate().filter(|_| !self.is_basic);
        let mut ready = slots.filter_map(|(slot, skill)| Some((slot, skill.filter(|it| it.cooldown.now == 0.0)?)));
        let (slot, skill) = ready.find(|(_, skill)| {
            self.content.powers()[skill.power].cast.as_ref().is_some_and(|cast| self.is_worth_it(cast, enemy))
        })?;
        let intent = Intent { aim, ..Intent::default() };
        let can_pay = self.hero.stamina.now
            >= (skill.stamina + SPARE_STAMINA).min(self.hero.stamina.max * 0.3).max(skill.stamina);
        Some(if can_pay { Plan::Cast(slot, intent) } else { Plan::Act(intent) })
    }

    fn is_worth_it(&self, cast: &Activation, enemy: &EnemySnapshot) -> bool {
        let (at, ground) = (self.hero.pose.at, self.ground);
        let is_within = |it: &EnemySnapshot| self.distance(it.pose.at) - self.kind(it).radius <= cast.reach * 0.9;
        if !is_within(enemy) || !ground.in_line(at, enemy.pose.at) {
            return false;
        }
        let (crowd, is_tough) = (self.foes().filter(|it| !it.asleep && is_within(it)).count(), self.is_tough(enemy));
        let way = (enemy.pose.at - at).direction().unwrap_or(Vec2::FORWARD);
        let dashes =
            cast.effects.iter().map(|it| if let PowerEffect::Dash { distance, .. } = *it { distance } else { 0.0 });
        let travel = cast.lunge + dashes.sum::<f32>();
        let lands = at + way * travel;
        let leaves_the_ring = self.ring().is_some_and(|ring| ring.contains(at) && !ring.contains(lands));
        if travel != 0.0 && (leaves_the_ring || self.is_threatened(lands)) {
            return false;
        }
        match cast.role {
            SkillRole::Defend => self.hero.shield == 0.0 && (crowd >= 3 || self.hero.health.fraction() < WORRIED),
            SkillRole::Control => crowd >= 3 || is_tough,
            SkillRole::Move => crowd >= 2 || is_tough || travel < 0.0,
            _ => crowd >= 2 || is_tough,
        }
    }
}
