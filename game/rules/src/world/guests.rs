//! What a host needs of the world for a player on another machine, besides their client.

use super::{FIRST_PLAYER, World};
use crate::{
    content::Delivery,
    level::{Cause, Claim, Danger},
    math::Shape,
    remote::{PredictionData, SaveExtras},
    units::PlayerId,
};

/// In metres.
const NEARBY: f32 = 8.0;

impl World {
    /// Those who are in the game now.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.heroes.keys().copied()
    }

    pub fn prediction_data(&self, player: PlayerId) -> Option<PredictionData> {
        let hero = self.heroes.get(&player)?;
        let level = &self.levels[&hero.level];
        let lengths = |danger: &Danger| (danger.warning, danger.active);
        let is_a_shot = |it: &&Danger| {
            matches!((it.cause, it.shape), (Cause::Enemy { delivery: Delivery::Shot { .. }, .. }, Shape::Lane(_)))
        };
        let of_hazard = |hazard| level.dangers.iter().filter(move |it| it.cause == Cause::Hazard(hazard));
        Some(PredictionData {
            hero: hero.motion(),
            usable: self.usable_by(hero).filter(|it| it.at.distance(hero.body.pose.at) < NEARBY).collect(),
            shots: level.dangers.iter().filter(is_a_shot).map(|shot| shot.active).collect(),
            hazards: (0..level.spec.hazards.len()).flat_map(of_hazard).map(lengths).collect(),
            eruptions: level
                .dangers
                .iter()
                .filter(|it| matches!(it.cause, Cause::Eruption { .. }))
                .map(lengths)
                .collect(),
        })
    }

    pub fn save_extras(&self, player: PlayerId) -> Option<SaveExtras> {
        let mut streams = self.present_or_departed(player)?.streams.clone();
        if player == FIRST_PLAYER {
            (streams.combat, streams.layout) = (self.streams.combat.clone(), self.streams.layout.clone());
        }
        let on_the_ground = self.levels.values().flat_map(|level| &level.containers);
        let own = on_the_ground.filter(|it| it.owner == player && it.claim != Claim::Ordinary);
        Some(SaveExtras { streams, lying: own.map(|container| container.holds.clone()).collect() })
    }
}
