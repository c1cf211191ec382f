//! Units and identities, as types that cannot be mixed up.

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of one tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A span of game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);

    pub fn from_seconds(seconds: f32) -> Self {
        Self((seconds * TICKS_PER_SECOND as f32).round() as u32)
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }

    /// How much of `whole` this span is, from 0 to 1.
    pub fn fraction_of(self, whole: Self) -> f32 {
        if self >= whole { 1.0 } else { self.0 as f32 / whole.0 as f32 }
    }

    pub(crate) fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// Takes one tick off, and says whether the span has run out.
    pub(crate) fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }
}

impl std::ops::Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl std::ops::Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// The level of an item, and of the place and enemies that drop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct ItemLevel(u32);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("level {0} is out of range: levels run from 1 to {max}", max = ItemLevel::MAX.0)]
pub struct LevelOutOfRange(pub u32);

impl ItemLevel {
    pub const FIRST: Self = Self(1);
    /// Ten times the deepest level in play.
    pub const MAX: Self = Self(1000);

    pub fn get(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for ItemLevel {
    type Error = LevelOutOfRange;
    fn try_from(level: u32) -> Result<Self, LevelOutOfRange> {
        if (1..=Self::MAX.0).contains(&level) { Ok(Self(level)) } else { Err(LevelOutOfRange(level)) }
    }
}

impl From<ItemLevel> for u32 {
    fn from(level: ItemLevel) -> u32 {
        level.0
    }
}

macro_rules! identity {
    ($(#[$doc:meta] $name:ident($number:ty)),* $(,)?) => {$(
        #[$doc]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $number);
    )*};
}

identity! {
    /// Who sends a command.
    PlayerId(u8),
    /// A hero or an enemy. Ids rise in order of arrival, which is the order that kills resolve in.
    ActorId(u32),
    /// One visit to a level.
    LevelId(u32),
    /// A loot container on the ground.
    ContainerId(u32),
    /// An item, for as long as it exists.
    ItemUid(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    pub now: f32,
    pub max: f32,
}

impl Gauge {
    pub fn fraction(self) -> f32 {
        self.now / self.max
    }

    pub(crate) fn is_sound(self) -> bool {
        self.now.is_finite() && (0.0..f32::INFINITY).contains(&self.max)
    }

    pub(crate) fn full(max: f32) -> Self {
        Self { now: max, max }
    }

    pub(crate) fn add(&mut self, amount: f32) {
        self.now = (self.now + amount).clamp(0.0, self.max);
    }

    /// Changes the maximum and keeps the fraction.
    pub(crate) fn resize(&mut self, max: f32) {
        if max != self.max {
            *self = Self { now: self.fraction() * max, max };
        }
    }
}
