//! A tick's events, with who did each and who may see it.

use super::{DamageSource, Event};
use crate::units::{LevelId, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AttributedEvent {
    /// The player who did it, or whom it befell. `None` for the doings of enemies, hazards and the level.
    pub by: Option<PlayerId>,
    /// What dealt a hit.
    pub source: Option<DamageSource>,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Audience {
    Everyone,
    Level(LevelId),
    /// The player that it is attributed to, and those in the same level.
    Bystanders,
    /// Only that player.
    Private,
}

#[derive(Debug, Default)]
pub(crate) struct EventLog(Vec<AttributedEvent>);

impl Event {
    /// The player that it names, and who is told. Every event is listed, so that a new one cannot leak unnoticed.
    pub(crate) fn address(&self) -> (Option<PlayerId>, Audience) {
        use Event::*;
        match *self {
            ContentReloaded | ContentKept { .. } | Fault { .. } | CampRenewed => (None, Audience::Everyone),
            PlayerJoined { player } | PlayerLeft { player } | HeroDowned { player } | Said { player, .. } => {
                (Some(player), Audience::Everyone)
            }
            LootDropped { .. } => (None, Audience::Private),
            Refused { player, .. }
            | TransitionStarted { player }
            | LeftBehind { player }
            | TravelFailed { player, .. }
            | RealmLeft { player, .. }
            | DungeonEntered { player, .. }
            | DungeonLeft { player }
            | NodeCleared { player, .. }
            | EndingReached { player }
            | StationUsed { player, .. }
            | PointSpent { player, .. }
            | PointsReset { player }
            | PowerChosen { player }
            | GoldTaken { player, .. }
            | Camp { player, .. }
            | Run { player, .. }
            | ItemTaken { player, .. }
            | ItemMoved { player, .. }
            | RemnantKept { player, .. }
            | RemnantForfeited { player } => (Some(player), Audience::Private),
            RealmEntered { player, .. }
            | FlaskDrunk { player, .. }
            | HeroRaised { player }
            | HeroDied { player }
            | LevelGained { player, .. }
            | DesireAdvanced { player, .. }
            | RankReached { player, .. }
            | ItemAwakened { player, .. } => (Some(player), Audience::Bystanders),
            TravelCalled { player, level }
            | Pinged { player, level, .. }
            | AbilityFired { player, level, .. }
            | Power { player, level, .. } => (Some(player), Audience::Level(level)),
            ChestOpened { level, .. }
            | Level { level, .. }
            | HoldStarted { level }
            | WaveFired { level, .. }
            | SpawnerFired { level, .. }
            | HoldSucceeded { level }
            | HoldFailed { level }
            | Swung { level, .. }
            | Loosed { level, .. }
            | EnemyWoundUp { level, .. }
            | EnemyStruck { level, .. }
            | PackWoken { level, .. }
            | BossRoared { level, .. }
            | BossFell { level, .. }
            | Erupted { level, .. }
            | EnemySummoned { level, .. }
            | HazardWarned { level, .. }
            | HazardFired { level, .. }
            | PoiseBroken { level, .. }
            | Hit(super::Hit { level, .. })
            | EnemyDied { level, .. }
            | EnemyVanished { level, .. } => (None, Audience::Level(level)),
        }
    }
}

impl EventLog {
    /// For an event that names its player, or has none.
    pub fn push(&mut self, event: Event) {
        self.push_by(event.address().0, event);
    }

    pub fn push_by(&mut self, by: impl Into<Option<PlayerId>>, event: Event) {
        self.push_from(by, None, event);
    }

    pub fn push_from(&mut self, by: impl Into<Option<PlayerId>>, source: Option<DamageSource>, event: Event) {
        self.0.push(AttributedEvent { by: by.into(), source, event });
    }

    pub fn extend(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.push(event));
    }

    pub fn iter(&self) -> impl Iterator<Item = &Event> {
        self.0.iter().map(|attributed| &attributed.event)
    }

    pub fn take(&mut self) -> Vec<AttributedEvent> {
        std::mem::take(&mut self.0)
    }
}
