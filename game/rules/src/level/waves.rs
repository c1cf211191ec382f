//! The clock of a stage's waves. It runs on elapsed time, whether or not its goal is making progress.

use super::Schedule;
use crate::units::Ticks;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Waves {
    /// Indices into the schedule, by trigger time.
    order: Vec<usize>,
    /// Repeats included.
    fired: usize,
    elapsed: Ticks,
}

pub(crate) struct DueWave {
    /// An index into the schedule.
    pub wave: usize,
    pub repeated: bool,
}

impl Waves {
    pub fn begin(schedule: &Schedule) -> Self {
        let mut order: Vec<_> = (0..schedule.waves.len()).collect();
        order.sort_by_key(|&wave| schedule.waves[wave].at);
        Self { order, fired: 0, elapsed: Ticks::ZERO }
    }

    /// The next wave and its time. Past the schedule's end, that is a repeat of the last.
    fn next(&self, schedule: &Schedule) -> Option<(DueWave, Ticks)> {
        let last = self.order.len().checked_sub(1)?;
        let (wave, repeats) = (self.order[self.fired.min(last)], self.fired.saturating_sub(last) as u32);
        let at = schedule.waves[wave].at + Ticks(schedule.repeat_every.0.saturating_mul(repeats));
        (repeats == 0 || schedule.repeat_every > Ticks::ZERO).then_some((DueWave { wave, repeated: repeats > 0 }, at))
    }

    pub fn until_next(&self, schedule: &Schedule) -> Option<Ticks> {
        self.next(schedule).map(|(_, at)| at - self.elapsed)
    }

    /// Sets the clock, and counts every wave that is due before `first` as having come.
    pub fn skip_before(&mut self, schedule: &Schedule, first: Ticks, elapsed: Ticks) {
        (self.fired, self.elapsed) = (schedule.waves.iter().filter(|wave| wave.at < first).count(), elapsed);
    }

    pub fn advance(&mut self, schedule: &Schedule) -> Vec<DueWave> {
        self.elapsed.count_up();
        let mut due = Vec::new();
        while let Some((wave, _)) = self.next(schedule).filter(|&(_, at)| at <= self.elapsed) {
            due.push(wave);
            self.fired += 1;
        }
        due
    }
}
