//! What the rules do for a player on another machine: the little that a guest needs beyond its snapshot, the checks
//! on what either side is sent, and the guest's picture of a moment that the host has not reached yet.

mod forgery;
mod prediction;
mod soundness;
mod warnings;

pub use forgery::Forgery;
pub use prediction::{HostState, Prediction};

use crate::{
    actor::Motion,
    belongings::Owned,
    character::{Character, Streams},
    command::Usable,
    event::{AttributedEvent, Event},
    save::Save,
    snapshot::HeroSnapshot,
    units::Ticks,
};
use serde::{Deserialize, Serialize};

/// What it takes to run a snapshot forward.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PredictionData {
    pub(crate) hero: Motion,
    /// Whatever the hero might have walked up to by then.
    pub(crate) usable: Vec<Usable>,
    /// The length of each shot's flight, and of the warning and the strike of each hazard and eruption, in the
    /// snapshot's order. Resting hazards have none.
    pub(crate) shots: Vec<Ticks>,
    pub(crate) hazards: Vec<(Ticks, Ticks)>,
    pub(crate) eruptions: Vec<(Ticks, Ticks)>,
}

/// What a save holds besides the character as they stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveExtras {
    pub(crate) streams: Streams,
    /// Their Remnants that are on the ground.
    pub(crate) lying: Vec<Owned>,
}

impl SaveExtras {
    /// What was on the ground is in the overflow.
    pub fn with(self, mut character: Character) -> Save {
        character.untold.extend(self.lying.iter().map(|owned| owned.uid));
        character.belongings.overflow.extend(self.lying);
        Save { character, streams: self.streams }
    }
}

impl AttributedEvent {
    /// Whether it is only a flash or a noise to this hero, and so is not worth sending twice.
    pub fn is_passing_for(&self, hero: &HeroSnapshot) -> bool {
        use Event::*;
        match &self.event {
            Hit(hit) => hit.victim != hero.actor,
            EnemyDied { credited, .. } => !credited.contains(&hero.player),
            DesireAdvanced { player, .. } | FlaskDrunk { player, .. } => *player != hero.player,
            Swung { .. } | Loosed { .. } | AbilityFired { .. } | Power { .. } | PoiseBroken { .. } => true,
            EnemyWoundUp { .. } | EnemyStruck { .. } | EnemySummoned { .. } | EnemyVanished { .. } => true,
            HazardWarned { .. } | HazardFired { .. } | Erupted { .. } | SpawnerFired { .. } => true,
            _ => false,
        }
    }
}
