//! What is needed to draw from the snapshot, which takes no memory: every such look is worked out from the clock.

use crate::{
    clarity::Clarity,
    render::sprites::{Point, Sprites},
    spacing::Spacing,
};
use remnant_rules::{client::Client, level::LevelSpec, math::Vec2, snapshot::LevelSnapshot};

pub(super) struct Brush<'a> {
    pub sprites: &'a mut Sprites,
    pub client: &'a Client,
    pub level: &'a LevelSnapshot,
    pub spec: &'a LevelSpec,
    pub clock: f32,
    pub clarity: Clarity,
    pub spacing: &'a Spacing,
}

/// A number from 0 to 1 that looks unrelated to those of other seeds.
pub(super) fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ 0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35) >> 8) as f32 / (1 << 24) as f32
}

/// One of a stream of motes that are each born again as they die.
pub(super) struct Cycle {
    /// How far through this life it is.
    pub life: f32,
    seed: u32,
}

impl Cycle {
    /// `lives` is the clock, in lifetimes.
    pub fn of(seed: u32, index: u32, count: u32, lives: f32) -> Self {
        let age = lives + (index as f32 + scatter(seed ^ index) * 0.6) / count as f32 + scatter(seed);
        Self {
            life: age.fract(),
            seed: seed.wrapping_mul(31).wrapping_add(index * 7919).wrapping_add((age as u32).wrapping_mul(104_729)),
        }
    }

    /// From 0 to 1, and the same throughout this life.
    pub fn pick(&self, which: u32) -> f32 {
        scatter(self.seed.wrapping_add(which * 613))
    }

    /// A level offset within a circle of radius 1.
    pub fn spot(&self) -> Point {
        let (angle, out) = (self.pick(0) * std::f32::consts::TAU, self.pick(1).sqrt());
        Point::new(angle.sin() * out, 0.0, angle.cos() * out)
    }

    /// From 0 at birth, through 1, to 0 at death.
    pub fn swell(&self) -> f32 {
        (self.life * std::f32::consts::PI).sin()
    }
}

impl Brush<'_> {
    pub fn floor(&self, at: Vec2) -> Point {
        Point::new(at.x, self.spec.ground.height(at), at.z)
    }

    pub fn cycles(&self, seed: u32, count: u32, rate: f32) -> impl Iterator<Item = Cycle> + use<> {
        let lives = self.clock * rate;
        (0..count).map(move |index| Cycle::of(seed, index, count, lives))
    }
}
