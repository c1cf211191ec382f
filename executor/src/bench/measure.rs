//! Times and memory.

use std::time::Instant;

/// In milliseconds.
#[derive(Default)]
pub struct Times(Vec<f64>);

pub fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

impl Times {
    pub fn add(&mut self, milliseconds: f64) {
        self.0.push(milliseconds);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The least time that this share of them are within, or 0 if there are none.
    pub fn within(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let rank = (sorted.len() as f64 * share).ceil() as usize;
        sorted.get(rank.saturating_sub(1)).copied().unwrap_or(0.0)
    }

    pub fn median(&self) -> f64 {
        self.within(0.5)
    }

    pub fn worst(&self) -> f64 {
        self.within(1.0)
    }
}

/// The process's resident memory in megabytes, where the system tells it.
pub fn resident_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().strip_suffix(" kB")?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}

pub fn memory_words(before: Option<f64>, after: Option<f64>) -> String {
    match before.zip(after) {
        Some((before, after)) => format!("Memory went from {before:.0} to {after:.0} MB."),
        None => "This system does not tell its memory.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::Times;

    #[test]
    fn percentiles_are_times_that_were_measured_in_any_order() {
        let times = Times((1..=200).rev().map(f64::from).collect());
        assert_eq!([times.median(), times.within(0.99), times.worst()], [100.0, 198.0, 200.0]);
    }
}
