//! When a level's triggers fire, and what they do.

use crate::{
    actor::{Activity, Allegiance},
    combat::Arena,
    event::{Event, LevelEvent, PowerEvent, Trace},
    level::{Cause, GateOrder, SpawnSource, TriggerAction, TriggerCause, TriggerSpec, TriggerState},
    math::{Circle, Vec2},
    units::{PlayerId, Ticks},
};

impl Arena<'_> {
    pub fn triggers_act(&mut self) {
        let spec = self.level.spec.clone();
        for (index, trigger) in spec.logic.triggers.iter().enumerate() {
            if self.level.switches.triggers[index] == TriggerState::Waiting && self.has_come(trigger) {
                self.level.switches.triggers[index] = TriggerState::Due(trigger.delay);
            }
            match &mut self.level.switches.triggers[index] {
                state @ TriggerState::Due(Ticks::ZERO) => {
                    *state = TriggerState::Fired;
                    self.tell_level(LevelEvent::TriggerFired { trigger: index });
                    trigger.actions.iter().for_each(|action| self.carry_out(action, trigger.at));
                }
                TriggerState::Due(left) => _ = left.count_down(),
                _ => {}
            }
        }
    }

    pub fn use_trigger(&mut self, by: PlayerId, trigger: usize) {
        let state = &mut self.level.switches.triggers[trigger];
        if *state == TriggerState::Waiting {
            *state = TriggerState::Due(self.level.spec.logic.triggers[trigger].delay);
        }
        self.lend(trigger, by);
    }

    fn has_come(&self, trigger: &TriggerSpec) -> bool {
        let (level, mut events) = (&*self.level, self.events.iter());
        let round = |radius| Circle { centre: trigger.at, radius };
        let stage_now = level.stage().map(|(running, _)| running.index);
        match trigger.cause {
            TriggerCause::Enter(radius) => self.standing().any(|hero| round(radius).contains(hero.body.pose.at)),
            TriggerCause::Use(_) => false,
            TriggerCause::Struck(radius) => self.is_struck(round(radius)),
            TriggerCause::StageStarts(stage) => level.progress_of(stage).is_some(),
            TriggerCause::StageEnds(stage) => level.progress_of(stage).is_some() && stage_now != Some(stage),
            TriggerCause::Progress(stage, share) => level.progress_of(stage).is_some_and(|done| done >= share),
            TriggerCause::WaveFires(stage, wave) => {
                stage_now == Some(stage)
                    && events.any(|it| *it == Event::WaveFired { level: level.id, wave, repeated: false })
            }
            TriggerCause::Cleared(ref sources) => {
                sources.iter().all(|it| matches!(*it, SpawnSource::Spawner(spawner) if level.is_cleared_of(spawner)))
            }
            TriggerCause::BossPhase(wanted) => events
                .any(|it| matches!(*it, Event::BossRoared { level: there, phase, .. } if (there, phase) == (level.id, wanted))),
            TriggerCause::BossFalls => {
                events.any(|it| matches!(*it, Event::BossFell { level: there, .. } if there == level.id))
            }
            TriggerCause::EraWon(ref era) => self.heroes.iter().any(|hero| hero.character.has_won_era(era)),
        }
    }

    /// Whether anything violent has touched an area in this tick.
    fn is_struck(&self, area: Circle) -> bool {
        let (level, is_near) = (&*self.level, |at: Vec2| area.contains(at));
        if !self.heroes.iter().any(|hero| hero.body.pose.at.distance(area.centre) < 30.0) {
            return false;
        }
        let by_a_blow = self.events.iter().any(|event| match *event {
            Event::Swung { level: there, pose, reach, arc_degrees, .. } if there == level.id => {
                let way = area.centre - pose.at;
                way.length() <= reach + area.radius && way.is_within_arc(pose.facing, arc_degrees)
            }
            Event::EnemyStruck { level: there, area: blow, .. }
            | Event::HazardFired { level: there, area: blow, .. }
            | Event::Power {
                level: there,
                news: PowerEvent::Traced { trace: Trace::Area { shape: blow, .. }, .. },
                ..
            } => there == level.id && blow.clearance(area.centre) <= area.radius,
            _ => false,
        });
        let dodgers = self.heroes.iter().filter(|hero| matches!(hero.action, Activity::Dodge { .. }));
        by_a_blow
            || level.arrows.iter().any(|arrow| is_near(arrow.pose.at))
            || dodgers.into_iter().any(|hero| is_near(hero.body.pose.at))
    }

    pub(super) fn carry_out(&mut self, action: &TriggerAction, at: Vec2) {
        match *action {
            TriggerAction::Spawn(SpawnSource::Spawner(spawner)) if !self.level.encounter.is_over() => {
                self.fire_spawner(spawner, Allegiance::Called, usize::MAX)
            }
            TriggerAction::Open(gate) => self.order_gate(gate, GateOrder::Open),
            TriggerAction::Shut(gate) => self.order_gate(gate, GateOrder::ShutIn(at)),
            TriggerAction::Start(hazard) => {
                self.level.switches.hazards.get_mut(hazard).into_iter().for_each(|it| _ = it.get_or_insert_default())
            }
            TriggerAction::Stop(hazard) => {
                self.level.switches.hazards.get_mut(hazard).into_iter().for_each(|it| *it = None);
                self.level.dangers.retain(|danger| danger.cause != Cause::Hazard(hazard));
            }
            TriggerAction::SetOff(hazard) => self.set_off(hazard),
            TriggerAction::Spill(spoil) => (0..self.heroes.len()).for_each(|hero| self.spill(hero, spoil, at)),
            // Words and sounds are the display's, a loan is made as it is used, and a dungeon has replaced the rest.
            _ => {}
        }
    }
}
