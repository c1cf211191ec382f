//! The training dummy's count of damage per second.

use crate::units::Ticks;
use serde::Serialize;

/// Damage older than this is forgotten.
const WINDOW: Ticks = Ticks(300);

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Meter {
    /// Each hit's time and damage, oldest first.
    hits: Vec<(Ticks, f32)>,
    /// Since the first hit of this bout.
    clock: Ticks,
}

impl Meter {
    pub fn record(&mut self, damage: f32) {
        self.hits.push((self.clock, damage));
    }

    pub fn age(&mut self) {
        self.clock.count_up();
        self.hits.retain(|&(at, _)| self.clock - at < WINDOW);
        if self.hits.is_empty() {
            self.clock = Ticks::ZERO;
        }
    }

    /// A young bout counts as a second long, so that its first hit does not read as a huge rate.
    pub fn per_second(&self) -> f32 {
        self.hits.iter().fold(0.0, |sum, hit| sum + hit.1) / self.clock.min(WINDOW).seconds().max(1.0)
    }
}
