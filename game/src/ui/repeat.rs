//! A press that is held on something, and so is made again and again.

use super::element::Id;

/// The seconds before the first repeat, and between the rest.
const DELAY: f32 = 0.35;
const INTERVAL: f32 = 0.05;
/// A long frame is no long press.
const LONGEST_FRAME: f32 = 0.25;

#[derive(Debug, Default)]
pub(super) struct Repeat {
    on: Option<Id>,
    held: f32,
}

fn repeats_by(held: f32) -> usize {
    ((held - DELAY) / INTERVAL).ceil().max(0.0) as usize
}

impl Repeat {
    pub fn hold(&mut self, on: Option<Id>) {
        if self.on != on {
            *self = Self { on, held: 0.0 };
        }
    }

    pub fn has_repeated(&self) -> bool {
        repeats_by(self.held) > 0
    }

    /// What is held, and how many repeats fell in these seconds, if any did.
    pub fn advance(&mut self, seconds: f32) -> Option<(Id, usize)> {
        let (on, before) = (self.on?, repeats_by(self.held));
        self.held += seconds.min(LONGEST_FRAME);
        Some((on, repeats_by(self.held) - before)).filter(|&(_, times)| times > 0)
    }
}
