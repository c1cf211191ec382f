//! The Hold-the-Ground event: stay in the ring through the waves, and earn a Remnant.

use super::{Claim, waves::Waves};
use crate::{
    actor::{Allegiance, Hero},
    combat::Arena,
    event::{Event, Refusal},
    item,
    level::HoldSpec,
    math::Vec2,
    units::{PlayerId, Ticks},
};
use serde::Serialize;

/// From the ring's centre, toward the camera, so that the altar does not hide the reward.
const REWARD_PLACE: Vec2 = Vec2::new(0.0, -2.2);

#[derive(Clone, Debug, Serialize)]
pub(crate) enum Hold {
    Waiting,
    Holding {
        by: PlayerId,
        progress: Ticks,
        waves: Waves,
    },
    /// At zero, the players leave.
    Closing {
        left: Ticks,
    },
    Failed,
}

impl HoldSpec {
    pub(crate) fn is_held_by<'a>(&self, mut heroes: impl Iterator<Item = &'a Hero>) -> bool {
        heroes.any(|hero| self.ring.contains(hero.body.pose.at))
    }
}

impl Arena<'_> {
    pub fn start_hold(&mut self, by: PlayerId) -> Result<(), Refusal> {
        let spec = self.level.spec.hold.as_ref().ok_or(Refusal::OutOfReach)?;
        let pool = self.content.reward_pool(&spec.era, spec.reward_pool.as_deref());
        pool.map_err(|error| Refusal::NoReward(error.to_string()))?;
        self.level.hold = Hold::Holding { by, progress: Ticks::ZERO, waves: Waves::begin(&spec.schedule) };
        self.events.push(Event::HoldStarted { level: self.level.id });
        Ok(())
    }

    /// Runs before deaths are resolved, so that falling on the tick of the target still wins.
    pub fn hold_acts(&mut self) {
        let level = self.level.spec.clone();
        let Some(spec) = &level.hold else { return };
        match &mut self.level.hold {
            Hold::Holding { by, progress, waves } => {
                if spec.is_held_by(self.heroes.iter().map(|hero| &**hero)) {
                    progress.count_up();
                }
                if *progress >= spec.target {
                    let by = *by;
                    return self.win_hold(spec, by);
                }
                for due in waves.advance(&spec.schedule) {
                    self.events.push(Event::WaveFired { level: self.level.id, wave: due.wave, repeated: due.repeated });
                    let (allegiance, cap) = match due.repeated {
                        true => (Allegiance::Repeat, spec.schedule.living_cap as usize),
                        false => (Allegiance::Wave, usize::MAX),
                    };
                    for &spawner in &spec.schedule.waves[due.wave].spawners {
                        self.fire_spawner(spawner, allegiance, cap);
                    }
                }
            }
            Hold::Closing { left } => _ = left.count_down(),
            Hold::Waiting | Hold::Failed => {}
        }
    }

    fn win_hold(&mut self, spec: &HoldSpec, by: PlayerId) {
        self.dismiss(|it| matches!(it, Allegiance::Wave | Allegiance::Repeat | Allegiance::Summoned { .. }));
        self.level.dangers.clear();
        self.level.hold = Hold::Closing { left: spec.closing };
        self.events.push(Event::HoldSucceeded { level: self.level.id });

        // Whoever started it may have left since.
        let winner = self.hero_index(by).unwrap_or(0);
        let winner = &mut *self.heroes[winner];
        let roll = if winner.character.realms_won == 0 { item::roll_first_remnant } else { item::roll_remnant };
        winner.character.realms_won += 1;
        let pool = self.content.reward_pool(&spec.era, spec.reward_pool.as_deref());
        match pool.and_then(|pool| roll(self.content, pool, self.level.level, self.streams.loot.seed())) {
            Ok(remnant) => {
                let place = spec.ring.centre + REWARD_PLACE;
                self.level.put_down(self.streams.own(remnant), place, Claim::Reward(winner.player));
            }
            // Only a content reload during the hold can lead here.
            Err(error) => self.events.push(Event::Fault { message: format!("{}: {error}", self.level.spec.scene) }),
        }
    }
}
