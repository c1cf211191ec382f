//! Short-lived sprites that move, grow and fade. Effects are made of them.

use super::{Sprites, glow_tint, sprites::Picture};
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
};
use remnant_rules::{
    rng::{Rng, Stream},
    units::LevelId,
    view::LevelView,
};

/// Past this many, the oldest make way.
const MOST: usize = 1500;
const GRAVITY: f32 = 9.0;

pub(super) struct Motes {
    all: Vec<Mote>,
    /// The display's own. It never draws from the world's streams.
    pub rng: Rng,
}

#[derive(Clone, Copy)]
pub(super) struct Mote {
    pub level: LevelId,
    pub picture: Picture,
    pub stance: Stance,
    /// In the level's coordinates.
    pub at: Vector3<f32>,
    pub velocity: Vector3<f32>,
    /// Its radius at birth and at death.
    pub radius: (f32, f32),
    pub colour: Color,
    pub strength: f32,
    pub age: f32,
    pub life: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Stance {
    Floating,
    Falling,
    /// `breadth` scales it from side to side, and mirrors it if negative.
    Flat {
        angle: f32,
        breadth: f32,
    },
    Beam,
}

pub(super) const FLAT: Stance = Stance::Flat { angle: 0.0, breadth: 1.0 };

impl Mote {
    pub fn at(level: LevelId, at: Vector3<f32>, colour: Color) -> Self {
        let (picture, stance, velocity) = (Picture::Glow, Stance::Floating, Vector3::zeros());
        Self { level, picture, stance, at, velocity, radius: (1.0, 1.0), colour, strength: 1.4, age: 0.0, life: 0.3 }
    }

    pub fn shaped(self, picture: Picture, stance: Stance, radius: (f32, f32), life: f32) -> Self {
        Self { picture, stance, radius, life, ..self }
    }

    pub fn raised(self, height: f32) -> Self {
        Self { at: self.at + Vector3::y() * height, ..self }
    }

    pub fn dimmed(self, strength: f32) -> Self {
        Self { strength, ..self }
    }
}

impl Default for Motes {
    fn default() -> Self {
        Self { all: Vec::new(), rng: Rng::new(0, Stream::Layout) }
    }
}

impl Motes {
    pub fn add(&mut self, mote: Mote) {
        self.all.push(mote);
    }

    /// From -1 to 1 on each axis.
    pub fn jitter(&mut self) -> Vector3<f32> {
        Vector3::from_fn(|_, _| self.rng.between(-1.0, 1.0))
    }

    pub fn sparks(&mut self, from: Mote, count: u32, speed: f32) {
        for _ in 0..count {
            let velocity = (self.jitter() + Vector3::y() * 0.7) * speed;
            let life = self.rng.between(0.25, 0.35 + speed * 0.07);
            self.add(Mote { velocity, ..from.shaped(Picture::Spark, Stance::Falling, (0.26, 0.08), life) });
        }
    }

    /// A ring that runs out along the ground.
    pub fn shock(&mut self, from: Mote, radius: f32, life: f32) {
        self.add(from.shaped(Picture::Shock, FLAT, (radius * 0.3, radius), life));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.all.drain(..self.all.len().saturating_sub(MOST));
        self.all.retain_mut(|mote| {
            if matches!(mote.stance, Stance::Falling) {
                mote.velocity.y -= GRAVITY * seconds;
            }
            mote.at += mote.velocity * seconds;
            mote.age += seconds;
            mote.age < mote.life
        });
    }

    pub fn draw(&self, sprites: &mut Sprites, level: &LevelView) {
        for mote in self.all.iter().filter(|mote| mote.level == level.id) {
            let through = mote.age / mote.life;
            let radius = mote.radius.0 + (mote.radius.1 - mote.radius.0) * (1.0 - (1.0 - through).powi(3));
            let tint = glow_tint(mote.colour, mote.strength * (1.0 - through), 0.25);
            match mote.stance {
                Stance::Floating | Stance::Falling => {
                    sprites.billboard(mote.picture, mote.at, Vector2::repeat(radius), tint)
                }
                Stance::Flat { angle, breadth } => {
                    sprites.flat(mote.picture, mote.at, Vector2::new(radius * breadth, radius), angle, tint)
                }
                Stance::Beam => sprites.beam(mote.at, Vector2::new(radius * 2.0, 12.0), tint),
            }
        }
    }
}
