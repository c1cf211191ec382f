//! A guest's clock. It runs just far enough ahead of the host's for a command to arrive by the tick that it is for.

use crate::limits::{BATCH_EVERY, LONGEST_LEAD, SECOND};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A command waits for the next batch to go, and that may be lost once.
const MARGIN: i64 = 2 * BATCH_EVERY as i64 - 1;
/// The slowest trip of this many ticks sets the lead.
const MEMORY: u64 = 2 * SECOND;
/// A lead that is longer than it need be loses one tick in this many, unless it is this far out.
const EASING: (u64, i64) = (12, 10);

/// What the host tells a guest of the commands that have come since its last update.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Arrival {
    /// The most that the host's tick was past the guest's step, as commands arrived.
    pub offset: i64,
    /// The step of the latest, and the ticks since that came.
    pub step: u64,
    pub held: u64,
}

/// Steps count the guest's own ticks, and are never adjusted.
#[derive(Default)]
pub(crate) struct Clock {
    pub step: u64,
    offsets: VecDeque<(u64, i64)>,
    offset: Option<i64>,
    /// In ticks.
    pub round_trip: f32,
}

impl Clock {
    pub fn receive(&mut self, Arrival { offset, step, held }: Arrival) {
        self.offsets.retain(|&(heard, _)| heard + MEMORY > self.step);
        self.offsets.push_back((self.step, offset.saturating_add(MARGIN)));
        let trip = self.step.saturating_sub(step).saturating_sub(held) as f32;
        self.round_trip += (trip - self.round_trip) * if self.offset.is_none() { 1.0 } else { 0.05 };
    }

    /// The host's tick that this step stands for, when its last word was of `heard`.
    pub fn tick(&mut self, heard: u64) -> u64 {
        if let Some(wanted) = self.offsets.iter().map(|&(_, offset)| offset).max() {
            let is_near = |&now: &i64| (1..EASING.1).contains(&now.saturating_sub(wanted));
            let eased = self.offset.filter(is_near).map(|now| now - i64::from(self.step.is_multiple_of(EASING.0)));
            self.offset = Some(eased.unwrap_or(wanted));
        }
        self.offset.map_or(heard, |offset| self.step.saturating_add_signed(offset)).clamp(heard, heard + LONGEST_LEAD)
    }
}
