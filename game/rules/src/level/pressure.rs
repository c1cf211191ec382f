//! What the heroes in a level do to the level itself: by their number, and by their Vows, curses and difficulty.

use super::Level;
use crate::{
    actor::Hero,
    content::{Content, Factor, Passive},
};
use serde::Serialize;

/// Each is a multiplier. Where heroes differ, a level takes their mean.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Pressure {
    /// On the size of waves, for the party alone.
    pub party_waves: f32,
    pub health: f32,
    pub speed: f32,
    pub count: f32,
    pub hazards: f32,
    pub rings: f32,
    /// The chance that an ordinary enemy is an elite.
    pub elites: f32,
    /// Indices into the content's mechanics, which every enemy has.
    pub mechanics: Vec<usize>,
}

impl Pressure {
    pub fn of(content: &Content, heroes: &[&Hero]) -> Self {
        let mean = |factor| match heroes.len() {
            0 => 1.0,
            count => heroes.iter().map(|hero| hero.equipment.factor(factor, None)).sum::<f32>() / count as f32,
        };
        let given = heroes.iter().flat_map(|hero| &hero.equipment.changes).filter_map(|passive| match passive {
            Passive::FoesGain(id) => content.mechanics_index(id),
            _ => None,
        });
        let mut mechanics: Vec<_> = given.collect();
        mechanics.sort_unstable();
        mechanics.dedup();
        let party = content.party().scaling(heroes.len());
        Self {
            party_waves: party.wave_size,
            health: party.enemy_health * mean(Factor::FoeHealth),
            speed: mean(Factor::FoeSpeed),
            count: mean(Factor::FoeCount),
            hazards: mean(Factor::HazardRate),
            rings: mean(Factor::RingSize),
            elites: mean(Factor::EliteChance) - 1.0,
            mechanics,
        }
    }
}

impl Level {
    /// Enemies that are here already keep their share of health as heroes come and go.
    pub fn fit_to(&mut self, content: &Content, heroes: &[&Hero]) {
        let before = std::mem::replace(&mut self.pressure, Pressure::of(content, heroes)).health;
        for enemy in self.enemies.iter_mut().take_while(|_| before != self.pressure.health) {
            enemy.body.health.resize(enemy.body.health.max / before * self.pressure.health);
        }
    }
}

impl Default for Pressure {
    fn default() -> Self {
        let (party_waves, health, speed, count, hazards, rings) = (1.0, 1.0, 1.0, 1.0, 1.0, 1.0);
        Self { party_waves, health, speed, count, hazards, rings, elites: 0.0, mechanics: Vec::new() }
    }
}
