//! How long frames and ticks are taking, and what the last frame drew.

use std::time::{Duration, Instant};

/// The weight of each new time in a running mean.
const SMOOTHING: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    pub frame_ms: f32,
    pub tick_ms: f32,
    /// Of the scene and the interface together.
    pub draw_calls: usize,
    pub triangles: usize,
}

#[derive(Default)]
pub(crate) struct FrameMeter {
    reading: Reading,
    last_frame: Option<Instant>,
}

fn fold(mean: &mut f32, time: Duration) {
    let time = time.as_secs_f32() * 1000.0;
    *mean += (time - *mean) * if *mean == 0.0 { 1.0 } else { SMOOTHING };
}

impl FrameMeter {
    pub fn note_tick(&mut self, time: Duration) {
        fold(&mut self.reading.tick_ms, time);
    }

    pub(crate) fn note_frame(&mut self, draw_calls: usize, triangles: usize) {
        if let Some(last) = self.last_frame.replace(Instant::now()) {
            fold(&mut self.reading.frame_ms, last.elapsed());
        }
        self.reading = Reading { draw_calls, triangles, ..self.reading };
    }

    pub fn reading(&self) -> Reading {
        self.reading
    }
}
