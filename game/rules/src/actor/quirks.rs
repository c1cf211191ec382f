//! The state of an enemy's mechanics.

use crate::{
    content::{Content, Mechanic},
    units::Ticks,
};
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Quirks {
    /// Indices into the content's mechanics.
    pub entries: Vec<usize>,
    /// How long it has been in a fight.
    pub clock: Ticks,
    /// The share of damage that a ward or a shelter spares it in this tick.
    pub spared: f32,
    /// The share of its health that it has lately lost.
    pub strain: f32,
    pub flees: bool,
    /// One that shelters others is never sheltered, or two would cover each other.
    pub shelters: bool,
}

impl Quirks {
    pub fn new(content: &Content, mut entries: Vec<usize>) -> Self {
        entries.sort_unstable();
        entries.dedup();
        let has = |is: fn(&Mechanic) -> bool| content.mechanics_at(&entries).any(is);
        let (flees, shelters) =
            (has(|it| matches!(it, Mechanic::Flees { .. })), has(|it| matches!(it, Mechanic::Shelters { .. })));
        Self { entries, flees, shelters, ..Self::default() }
    }

    /// Only the best counts.
    pub fn spare(&mut self, share: f32) {
        self.spared = self.spared.max(share);
    }
}
