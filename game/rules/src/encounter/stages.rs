//! An encounter's phases: it starts, runs its stages and their waves in turn, and is won or lost.

use crate::{
    actor::Allegiance,
    combat::Arena,
    event::{Event, LevelEvent},
    level::{Claim, EncounterPhase, Goal, RunningStage, Schedule},
    refusal::Refusal,
    units::PlayerId,
};

impl Arena<'_> {
    pub fn start_encounter(&mut self, by: PlayerId) -> Result<(), Refusal> {
        self.start_encounter_at(by, 0)
    }

    pub(super) fn start_encounter_at(&mut self, by: PlayerId, stage: usize) -> Result<(), Refusal> {
        let altar = self.level.spec.hold.as_ref().ok_or(Refusal::OutOfReach)?;
        let pool = self.content.reward_pool(&altar.era, altar.reward_pool.as_deref());
        pool.map_err(|error| Refusal::NoReward(error.to_string()))?;
        self.events.push_by(by, Event::HoldStarted { level: self.level.id });
        self.begin_stage(stage);
        Ok(())
    }

    fn begin_stage(&mut self, index: usize) {
        let spec = self.level.spec.clone();
        let stage = &spec.logic.stages[index];
        self.level.encounter = EncounterPhase::Running(RunningStage::begin(index, stage));
        if let Goal::Hunt { spawner } = stage.goal {
            self.fire_spawner(spawner, Allegiance::Champion, 1);
        }
    }

    /// Runs before deaths are resolved, so that falling on the tick of the target still wins.
    pub fn encounter_acts(&mut self) {
        if let EncounterPhase::Closing { left } | EncounterPhase::Failed { left } = &mut self.level.encounter {
            left.count_down();
        }
        self.keep_the_vow();
        let (spec, is_met) = (self.level.spec.clone(), self.advance_goal());
        let EncounterPhase::Running(running) = &mut self.level.encounter else { return };
        let (index, stage) = (running.index, &spec.logic.stages[running.index]);
        running.elapsed.count_up();
        if is_met {
            self.clear_the_field();
            self.tell_level(LevelEvent::StageWon { stage: index });
            if index + 1 < spec.logic.stages.len() { self.begin_stage(index + 1) } else { self.win() }
        } else if stage.limit.is_some_and(|limit| running.elapsed >= limit) {
            self.clear_the_field();
            self.level.encounter = EncounterPhase::FAILED;
            self.tell_level(LevelEvent::TimeRanOut);
            self.events.push(Event::HoldFailed { level: self.level.id });
        } else {
            for due in running.waves.advance(&stage.schedule) {
                self.send_wave(&stage.schedule, due.wave, due.repeated);
            }
        }
    }

    fn send_wave(&mut self, schedule: &Schedule, wave: usize, repeated: bool) {
        self.events.push(Event::WaveFired { level: self.level.id, wave, repeated });
        let (allegiance, cap) = match repeated {
            true => (Allegiance::Repeat, schedule.living_cap as usize),
            false => (Allegiance::Wave, usize::MAX),
        };
        for &spawner in &schedule.waves[wave].spawners {
            let other = self.level.spec.logic.alternatives.iter().find(|pair| pair.0 == spawner).map(|pair| pair.1);
            let spawner = other.filter(|_| self.streams.layout.chance(0.5)).unwrap_or(spawner);
            self.fire_spawner(spawner, allegiance, cap);
        }
    }

    fn clear_the_field(&mut self) {
        self.dismiss(|it| !matches!(it, Allegiance::Roaming { .. } | Allegiance::Pack { .. } | Allegiance::Loose));
        self.level.dangers.clear();
    }

    fn win(&mut self) {
        let Some(altar) = &self.level.spec.hold else { return };
        self.level.encounter = EncounterPhase::Closing { left: altar.closing };
        self.events.push(Event::HoldSucceeded { level: self.level.id });
        let has_a_survivor = self.heroes.iter().any(|hero| hero.body.is_alive());
        for hero in 0..self.heroes.len() {
            if self.heroes[hero].is_down() || has_a_survivor && !self.heroes[hero].body.is_alive() {
                self.raise(hero, None);
            }
            self.reward(hero, Claim::Reward);
        }
    }
}
