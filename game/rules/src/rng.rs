//! Seeded random streams whose output is the same on every platform and in every release.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// One PCG32 stream. It is stored as its seed and position, so that a save can resume it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Position", into = "Position")]
pub struct Rng {
    position: Position,
    generator: Pcg32,
}

/// What a stream is drawn for. Separate streams keep one use from shifting another's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    Item = 1,
    Scaling = 2,
    Loot = 3,
    Combat = 4,
    Layout = 5,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Position {
    seed: u64,
    stream: Stream,
    drawn: u64,
}

impl From<Position> for Rng {
    fn from(position: Position) -> Self {
        // Neighbouring seeds are common (S, S+1, ...), and PCG's first outputs would resemble each other.
        let state = xxhash_rust::xxh3::xxh3_64(&position.seed.to_le_bytes());
        let mut generator = Pcg32::new(state, position.stream as u64);
        generator.advance(position.drawn);
        Self { position, generator }
    }
}

impl From<Rng> for Position {
    fn from(rng: Rng) -> Self {
        rng.position
    }
}

impl Rng {
    /// The one that it was made with.
    pub(crate) fn first_seed(&self) -> u64 {
        self.position.seed
    }

    pub fn new(seed: u64, stream: Stream) -> Self {
        Position { seed, stream, drawn: 0 }.into()
    }

    fn word(&mut self) -> u32 {
        self.position.drawn += 1;
        self.generator.next_u32()
    }

    /// A seed for another stream.
    pub fn seed(&mut self) -> u64 {
        u64::from(self.word()) << 32 | u64::from(self.word())
    }

    /// An even pick from `0..count`. The bias is below `count / 2^64`.
    pub fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.seed()) * u128::from(count)) >> 64) as u64
    }

    /// An even pick from `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.word() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u64) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_stream_resumes_where_it_stopped() {
        let mut rng = Rng::new(7, Stream::Loot);
        rng.seed();
        rng.unit();
        let mut stored: Rng = ron::from_str(&ron::to_string(&rng).unwrap()).unwrap();
        assert_eq!(stored.seed(), rng.seed());
    }

    #[test]
    fn streams_of_one_seed_differ() {
        assert_ne!(Rng::new(7, Stream::Loot).seed(), Rng::new(7, Stream::Combat).seed());
    }
}
