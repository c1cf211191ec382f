//! Mechanics: what an elite, or a kind of enemy, does besides its attack. Each asks the player for an answer of its own.

use super::{Content, Elite, Eruption, range};
use crate::rng::Rng;
use garde::Validate;
use serde::{Deserialize, Serialize};

/// One entry of `content/mechanics.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mechanics {
    /// That of the elite or the enemy kind that has them.
    #[garde(skip)]
    pub id: String,
    /// A few words under an elite's name, which say how to answer it.
    #[serde(default)]
    #[garde(skip)]
    pub hint: String,
    #[garde(dive)]
    pub does: Vec<Mechanic>,
}

/// Distances are metres, and a share runs from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) enum Mechanic {
    /// Marks the ground `every` so many seconds of a fight.
    Erupts {
        #[garde(custom(range::between(1.0, 600.0)))]
        every: f32,
        #[garde(dive)]
        eruption: Eruption,
    },
    /// Marks the ground as it dies.
    Throes {
        #[garde(dive)]
        eruption: Eruption,
    },
    /// Leaves `count` of its kind as it dies, which give nothing and do not split again.
    Splits {
        #[garde(custom(range::handful))]
        count: u32,
    },
    /// Others within the `radius` are spared a `share` of damage.
    Shelters {
        #[garde(custom(range::size))]
        radius: f32,
        #[garde(custom(range::between(0.0, 0.95)))]
        share: f32,
    },
    /// It is spared a `share` of the damage of heroes who are outside the `radius`.
    Shell {
        #[garde(custom(range::size))]
        radius: f32,
        #[garde(custom(range::between(0.0, 0.95)))]
        share: f32,
    },
    /// It is spared a `share` of damage while any enemy that it has called lives.
    Warded {
        #[garde(custom(range::between(0.0, 0.95)))]
        share: f32,
    },
    /// It hardens under a flurry: the more that it has lately lost, the less it takes. At a loss of this `share` of its
    /// health a second, it takes half.
    Hardens {
        #[garde(custom(range::between(range::TINY, 1.0)))]
        share: f32,
    },
    /// Steps through the air to the far side of a hero within `range`, `every` so many seconds.
    Blinks {
        #[garde(custom(range::between(1.0, 600.0)))]
        every: f32,
        #[garde(custom(range::size))]
        range: f32,
    },
    /// While it winds up, it drags heroes within the `radius` toward it, at `speed` metres a second.
    Draws {
        #[garde(custom(range::size))]
        radius: f32,
        #[garde(custom(range::between(0.0, 20.0)))]
        speed: f32,
    },
    /// It runs from heroes, and is gone after `seconds`.
    Flees {
        #[garde(custom(range::between(1.0, 600.0)))]
        seconds: f32,
    },
    /// It throws out a rich chest's loot when a hero kills it.
    Hoards,
}

impl Content {
    pub(crate) fn mechanics_index(&self, id: &str) -> Option<usize> {
        self.tables.mechanics.iter().position(|it| it.id == id)
    }

    pub(crate) fn mechanics_at<'a>(&'a self, entries: &'a [usize]) -> impl Iterator<Item = &'a Mechanic> {
        entries.iter().flat_map(|&entry| &self.tables.mechanics[entry].does)
    }

    /// One of those that have a mechanic, or of all where none has.
    pub(crate) fn draw_elite(&self, rng: &mut Rng) -> Option<&Elite> {
        let able: Vec<_> = self.elites().iter().filter(|elite| self.mechanics_index(&elite.id).is_some()).collect();
        if able.is_empty() { rng.pick(self.elites()) } else { rng.pick(&able).copied() }
    }

    /// How to answer the elite or the enemy kind of this id, if it has a mechanic and says so.
    pub fn hint(&self, id: &str) -> Option<&str> {
        Some(self.tables.mechanics[self.mechanics_index(id)?].hint.as_str()).filter(|hint| !hint.is_empty())
    }
}
