//! Mixes one-off sounds: warnings press the rest down, and a limiter keeps the sum from clipping.

use std::{f32::consts::TAU, sync::Arc};

/// The loudest that effects get, which leaves room for the music.
const CEILING: f32 = 0.62;
/// What is left of other sounds while a warning begins, and for how many seconds.
const DUCKED: (f32, f32) = (0.45, 0.3);
/// In seconds.
const DUCK_GLIDE: f32 = 0.015;
const LIMITER_RELEASE: f32 = 0.15;

pub(super) struct Playing {
    /// Mono.
    pub samples: Arc<[f32]>,
    /// Samples a second, with its pitch in it.
    pub rate: f64,
    /// Left and right.
    pub gains: [f32; 2],
    pub is_a_warning: bool,
    pub place: f64,
}

pub(super) struct Mixer {
    pub playing: Vec<Playing>,
    pub volume: f32,
    pub cutoff_hertz: f32,
    duck: f32,
    limit: f32,
    filtered: [[f32; 2]; 2],
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            playing: Vec::new(),
            volume: 1.0,
            cutoff_hertz: 18_000.0,
            duck: 1.0,
            limit: 1.0,
            filtered: [[0.0; 2]; 2],
        }
    }
}

impl Mixer {
    /// Fills interleaved frames. Channels past the second are silent.
    pub fn render(&mut self, out: &mut [f32], channels: usize, rate: f32) {
        let is_warning = |it: &Playing| it.is_a_warning && it.place < it.rate * f64::from(DUCKED.1);
        let duck = if self.playing.iter().any(is_warning) { DUCKED.0 } else { 1.0 };
        let passed = 1.0 - (-TAU * self.cutoff_hertz * 1.5 / rate).exp();
        for frame in out.chunks_mut(channels) {
            self.duck += (duck - self.duck) / (DUCK_GLIDE * rate);
            let mut sum = [0.0; 2];
            for sound in &mut self.playing {
                let Some(&[before, after]) = sound.samples.get(sound.place as usize..).and_then(|it| it.first_chunk())
                else {
                    continue;
                };
                let sample = before + (after - before) * (sound.place - (sound.place as usize) as f64) as f32;
                let sample = sample * self.volume * if sound.is_a_warning { 1.0 } else { self.duck };
                sum = [0, 1].map(|side| sum[side] + sample * sound.gains[side]);
                sound.place += sound.rate / f64::from(rate);
            }
            for pole in &mut self.filtered {
                *pole = [0, 1].map(|side| pole[side] + (sum[side] - pole[side]) * passed);
                sum = *pole;
            }
            let peak = sum[0].abs().max(sum[1].abs());
            self.limit = (self.limit + (1.0 - self.limit) / (LIMITER_RELEASE * rate)).min(CEILING / peak.max(CEILING));
            frame.fill(0.0);
            frame.iter_mut().zip(sum).for_each(|(out, sample)| *out = sample * self.limit);
        }
        self.playing.retain(|sound| sound.place as usize + 1 < sound.samples.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: f32 = 48_000.0;

    fn steady(level: f32, gains: [f32; 2], is_a_warning: bool) -> Playing {
        Playing { samples: vec![level; 22_050].into(), rate: 44_100.0, gains, is_a_warning, place: 0.0 }
    }

    fn heard(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
        let mut out = vec![0.0; (seconds * RATE) as usize * 2];
        out.chunks_mut(1024).for_each(|block| mixer.render(block, 2, RATE));
        out
    }

    #[test]
    fn any_number_of_loud_sounds_stay_under_the_ceiling() {
        let mut mixer = Mixer { playing: (0..24).map(|_| steady(1.0, [2.0; 2], false)).collect(), ..Mixer::default() };
        let peak = heard(&mut mixer, 0.3).into_iter().fold(0.0, f32::max);
        assert!((peak - CEILING).abs() < 1e-3, "{peak}");
    }

    #[test]
    fn a_warning_presses_other_sounds_down_for_a_moment_and_is_not_pressed_itself() {
        let playing = vec![steady(0.2, [1.0, 0.0], false), steady(0.2, [0.0, 1.0], true)];
        let out = heard(&mut Mixer { playing, ..Mixer::default() }, 0.48);
        let at = |seconds: f32| [0, 1].map(|side| (out[(seconds * RATE) as usize * 2 + side] * 100.0).round());
        assert_eq!([at(0.2), at(0.45)], [[9.0, 20.0], [20.0, 20.0]]);
    }

    #[test]
    fn a_sound_plays_to_its_end_at_any_rate_and_is_then_dropped() {
        let mut mixer = Mixer { playing: vec![steady(0.2, [1.0; 2], false)], ..Mixer::default() };
        let last = heard(&mut mixer, 0.6).iter().rposition(|&sample| sample > 0.1).unwrap();
        assert!((last as f32 / 2.0 / RATE - 0.5).abs() < 0.001 && mixer.playing.is_empty(), "{last}");
    }
}
