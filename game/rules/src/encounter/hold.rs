//! The hold: stay in the ring through the waves, and earn a Remnant.

use crate::{
    actor::Allegiance,
    combat::Arena,
    event::Event,
    item,
    level::{Claim, Hold, HoldSpec, Waves},
    math::Vec2,
    refusal::Refusal,
    units::{PlayerId, Ticks},
};

/// From the ring's centre, toward the camera, so that the altar does not hide the reward.
const REWARD_PLACE: Vec2 = Vec2::new(0.0, -2.2);

/// Progress is counted in this many parts of a tick, which a party of any size divides evenly.
const PARTS: u32 = 12;

impl Arena<'_> {
    pub fn start_hold(&mut self, by: PlayerId) -> Result<(), Refusal> {
        let spec = self.level.spec.hold.as_ref().ok_or(Refusal::OutOfReach)?;
        let pool = self.content.reward_pool(&spec.era, spec.reward_pool.as_deref());
        pool.map_err(|error| Refusal::NoReward(error.to_string()))?;
        self.level.hold = Hold::Holding { progress: Ticks::ZERO, carried: 0, waves: Waves::begin(&spec.schedule) };
        self.events.push_by(by, Event::HoldStarted { level: self.level.id });
        Ok(())
    }

    /// Runs before deaths are resolved, so that falling on the tick of the target still wins.
    pub fn hold_acts(&mut self) {
        let level = self.level.spec.clone();
        let Some(spec) = &level.hold else { return };
        let inside = self.standing().filter(|hero| spec.ring.contains(hero.body.pose.at)).count();
        let earned = PARTS * inside as u32 / self.standing().count().max(1) as u32;
        match &mut self.level.hold {
            Hold::Holding { progress, carried, waves } => {
                (*progress, *carried) = (*progress + Ticks((*carried + earned) / PARTS), (*carried + earned) % PARTS);
                if *progress >= spec.target {
                    return self.win_hold(spec);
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

    fn win_hold(&mut self, spec: &HoldSpec) {
        self.dismiss(|it| matches!(it, Allegiance::Wave | Allegiance::Repeat | Allegiance::Summoned { .. }));
        self.level.dangers.clear();
        self.level.hold = Hold::Closing { left: spec.closing };
        self.events.push(Event::HoldSucceeded { level: self.level.id });

        let has_a_survivor = self.heroes.iter().any(|hero| hero.body.is_alive());
        for hero in 0..self.heroes.len() {
            if self.heroes[hero].is_down() || has_a_survivor && !self.heroes[hero].body.is_alive() {
                self.raise(hero, None);
            }
            self.reward(hero, spec, Claim::Reward);
        }
    }

    /// For a follower whose fade was still lifting at the win. They may have missed the countdown, so it is kept.
    pub fn reward_a_latecomer(&mut self, player: PlayerId) {
        let level = self.level.spec.clone();
        if let (Hold::Closing { .. }, Some(spec), Some(hero)) = (&self.level.hold, &level.hold, self.hero_index(player))
        {
            self.reward(hero, spec, Claim::Kept);
        }
    }

    fn reward(&mut self, winner: usize, spec: &HoldSpec, claim: Claim) {
        let winner = &mut *self.heroes[winner];
        let roll = if winner.character.realms_won == 0 { item::roll_teaching_remnant } else { item::roll_remnant };
        winner.character.realms_won += 1;
        let pool = self.content.reward_pool(&spec.era, spec.reward_pool.as_deref());
        match pool.and_then(|pool| roll(self.content, pool, self.level.level, winner.streams.loot.seed())) {
            Ok(remnant) => {
                let place = spec.ring.centre + REWARD_PLACE;
                self.level.put_down(winner.player, winner.streams.own(remnant), place, claim);
            }
            // Only a content reload during the hold can lead here.
            Err(error) => self.events.push(Event::Fault { message: format!("{}: {error}", self.level.spec.scene) }),
        }
    }
}
