//! Chooses the Automatic quality from the frames that are really drawn.

use super::Quality;

/// In seconds. The median of each stretch is judged, so that a load or a hitch counts for nothing.
const STRETCH: f32 = 2.0;
const LEAST_FRAMES: usize = 10;
/// Frames are slow under this rate, or under this share of what the monitor and the limit allow if that is less.
const SLOW: (f32, f32) = (50.0, 0.85);

/// It only ever steps down, since vertical sync hides how much time there is to spare.
pub(crate) struct Governor {
    quality: Quality,
    frames: Vec<f32>,
}

impl Default for Governor {
    fn default() -> Self {
        Self { quality: Quality::Auto, frames: Vec::new() }
    }
}

impl Governor {
    /// `Auto` until it has had to choose.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Notes a frame of play that was drawn at `drawn`. `most` is the highest rate that it could have had.
    pub fn note(&mut self, seconds: f32, drawn: Quality, most: f32) {
        self.frames.push(seconds);
        if self.frames.len() < LEAST_FRAMES || self.frames.iter().sum::<f32>() < STRETCH {
            return;
        }
        self.frames.sort_by(f32::total_cmp);
        if self.frames[self.frames.len() / 2] * SLOW.0.min(most * SLOW.1) > 1.0 {
            self.quality = match drawn {
                Quality::Auto | Quality::High => Quality::Medium,
                Quality::Medium => Quality::Low,
                Quality::Low | Quality::Lowest => Quality::Lowest,
            };
        }
        self.frames.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settles(most: f32, frame: impl Fn(Quality, u32) -> f32) -> Quality {
        let mut governor = Governor::default();
        (0..2000).for_each(|count| governor.note(frame(governor.quality(), count), governor.quality(), most));
        governor.quality()
    }

    #[test]
    fn it_steps_down_only_as_far_as_frames_are_slow() {
        let cost = |quality, _| match quality {
            Quality::Auto => 0.05,
            Quality::Medium => 0.03,
            _ => 0.017,
        };
        assert_eq!(settles(60.0, cost), Quality::Low);
        assert_eq!(settles(60.0, |_, _| 0.2), Quality::Lowest);
    }

    #[test]
    fn neither_hitches_nor_a_low_limit_lower_it() {
        assert_eq!(settles(60.0, |_, count| if count % 50 == 0 { 0.4 } else { 0.017 }), Quality::Auto);
        assert_eq!(settles(30.0, |_, _| 0.034), Quality::Auto);
    }
}
