//! Short-lived sprites that move, grow and fade. One-off effects are made of them.

use crate::{
    colours::glow_tint,
    render::sprites::{Picture, Point, Sprites},
};
use fyrox::core::color::Color;
use remnant_rules::{
    content::FlourishShape,
    math::Vec2,
    rng::{Rng, Stream},
    units::LevelId,
};

/// Past this many, the oldest make way.
const MOST: usize = 1500;
/// In seconds.
const LASTING: f32 = 5.0;
/// The share of its speed that a falling mote keeps when it meets the floor.
const BOUNCE: f32 = 0.35;

pub(super) struct Motes {
    all: Vec<Mote>,
    /// The display's own. It never draws from the world's streams.
    pub rng: Rng,
    /// Multiplies the light and cover of those that are added.
    pub strength: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Mote {
    pub level: LevelId,
    pub form: Form,
    pub at: Point,
    /// The height of the floor that it began over.
    pub floor: f32,
    pub velocity: Point,
    pub gravity: f32,
    /// The share of its speed lost each second.
    pub drag: f32,
    /// In radians a second, by which its velocity turns about the vertical.
    pub whirl: f32,
    /// A level velocity that nothing turns or slows.
    pub drift: Point,
    /// Its radius at birth and at death.
    pub radius: (f32, f32),
    pub colour: Color,
    pub strength: f32,
    /// How much of what is behind it is covered, from 0 to 1.
    pub cover: f32,
    /// Below 0, it has yet to appear.
    pub age: f32,
    pub life: f32,
    /// From 0 to 1: what makes it differ from its fellows.
    pub seed: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Form {
    Floating(Picture),
    Flat(Picture),
    /// It lies still on the floor.
    Remains(Picture),
    /// Stretched along its flight.
    Streak,
    /// A tumbling piece of something solid.
    Debris,
    Puff,
    Flame,
    /// It stabs up from the floor, leaning by `lean` for each metre, and sinks again.
    Spike {
        lean: Point,
    },
    /// As wide as twice its radius.
    Beam {
        height: f32,
    },
    Line {
        to: Point,
    },
    /// A blade's trail. A negative `arc` sweeps the other way.
    Swipe {
        facing: f32,
        arc: f32,
        thickness: f32,
    },
    /// One of a flourish's.
    Shape(FlourishShape, Bearing),
    /// No sprite: a light, of its radius.
    Light,
}

/// Which way a shape's top is.
#[derive(Clone, Copy)]
pub(super) enum Bearing {
    Onward,
    Tumbling,
    Upright,
    /// On the floor, toward this angle.
    Flat(f32),
}

impl Mote {
    /// On the floor at `at`.
    pub fn at(level: LevelId, at: Point, colour: Color) -> Self {
        Self {
            level,
            form: Form::Floating(Picture::Glow),
            at,
            floor: at.y,
            velocity: Point::zeros(),
            gravity: 0.0,
            drag: 0.0,
            whirl: 0.0,
            drift: Point::zeros(),
            radius: (1.0, 1.0),
            colour,
            strength: 1.4,
            cover: 0.2,
            age: 0.0,
            life: 0.3,
            seed: 0.0,
        }
    }

    pub fn shaped(self, form: Form, radius: (f32, f32), life: f32) -> Self {
        Self { form, radius, life, ..self }
    }

    pub fn moved(self, by: Point) -> Self {
        Self { at: self.at + by, ..self }
    }

    pub fn raised(self, height: f32) -> Self {
        self.moved(Point::y() * height)
    }

    pub fn lit(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    pub fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub fn delayed(self, seconds: f32) -> Self {
        Self { age: self.age - seconds, ..self }
    }

    fn draw(&self, sprites: &mut Sprites) {
        let (through, at, turn) = (self.age / self.life, self.at, self.seed * std::f32::consts::TAU);
        let radius = self.radius.0 + (self.radius.1 - self.radius.0) * (1.0 - (1.0 - through).powi(3));
        let full = glow_tint(self.colour, 1.0, 0.0) * self.strength + crate::render::sprites::Tint::w() * self.cover;
        let (fading, lasting) = (full * (1.0 - through), full * (1.0 - through.powi(4)));
        match self.form {
            Form::Floating(picture) => {
                _ = sprites.turned(picture, sprites.nearer(at, radius.min(1.0)), radius, turn, fading)
            }
            Form::Flat(Picture::Hoop) => {
                sprites.flat(Picture::Hoop, at, [radius; 2], 0.0, fading).shape([0.07, 0.0, 0.0])
            }
            Form::Remains(picture) => _ = sprites.flat(picture, at, [radius, radius * 0.7], turn, lasting),
            Form::Flat(picture) => _ = sprites.flat(picture, at, [radius; 2], turn + self.age * 0.8, fading),
            Form::Streak => {
                let trail = self.velocity * 0.035 + Point::y() * radius;
                sprites.line(Picture::Chip, at - trail, at + trail, radius, lasting);
            }
            Form::Debris => {
                _ = sprites.turned(Picture::Chip, at, radius * (1.0 - through.powi(4)), turn + at.y * 5.0, full)
            }
            Form::Puff => {
                sprites.puff(at, radius, turn + self.age * 0.6, self.floor, fading * (through * 8.0).min(1.0))
            }
            Form::Flame => {
                sprites.flame(at, radius * (through.sqrt() * std::f32::consts::PI).sin(), self.seed, lasting)
            }
            Form::Spike { lean } => {
                let tip = (Point::y() + lean) * radius * (through * 9.0).min(1.0) * ((1.0 - through) * 3.5).min(1.0);
                sprites.line(Picture::Chip, at - tip, at + tip, radius * 0.15, full);
            }
            Form::Beam { height } => sprites.beam(at, radius * 2.0, height, fading),
            Form::Line { to } => {
                // A diamond thins to its tips, so each overlaps the next.
                let spare = (to - at) * 0.3;
                sprites.line(Picture::Chip, at - spare, to + spare, radius, lasting);
            }
            Form::Swipe { facing, arc, thickness } => {
                let half = [radius * arc.signum(), radius];
                sprites.flat(Picture::Swipe, at, half, facing, lasting).shape([through, arc.abs() * 0.5, thickness]);
            }
            Form::Shape(shape, bearing) => {
                let radius = radius * (0.45 + self.age * 7.0).min(1.0);
                let along = self.velocity.try_normalize(1e-4).unwrap_or(Point::y()) * radius;
                match bearing {
                    Bearing::Onward => sprites.line(Picture::Shapes, at - along, at + along, radius, lasting),
                    Bearing::Tumbling => sprites.turned(Picture::Shapes, at, radius, turn + self.age * 8.0, lasting),
                    Bearing::Upright => {
                        sprites.billboard(Picture::Shapes, sprites.nearer(at, radius), [radius; 2], lasting)
                    }
                    Bearing::Flat(angle) => sprites.flat(Picture::Shapes, at, [radius; 2], angle, fading),
                }
                .cell(shape);
            }
            Form::Light => sprites.lamp(at, radius, self.colour, self.strength * (1.0 - through).powi(2)),
        }
    }
}

impl Default for Motes {
    fn default() -> Self {
        Self { all: Vec::new(), rng: Rng::new(0, Stream::Layout), strength: 1.0 }
    }
}

impl Motes {
    pub fn add(&mut self, mote: Mote) {
        let seed = self.rng.between(0.0, 1.0);
        // What lies on the floor for long is a trace of the fight, and no part of anyone's glare.
        let share = if mote.life > LASTING { 1.0 } else { self.strength };
        self.all.push(Mote { seed, strength: mote.strength * share, cover: mote.cover * share, ..mote });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.all.drain(..self.all.len().saturating_sub(MOST));
        self.all.retain_mut(|mote| {
            mote.age += seconds;
            if mote.age > 0.0 && matches!(mote.form, Form::Shape(..)) {
                let level = Vec2::new(mote.velocity.x, mote.velocity.z).turned(mote.whirl * seconds);
                (mote.velocity.x, mote.velocity.z, mote.at) = (level.x, level.z, mote.at + mote.drift * seconds);
            }
            let ([at], [velocity]) = (&mut mote.at.data.0, &mut mote.velocity.data.0);
            if mote.age > 0.0 {
                velocity[1] -= mote.gravity * seconds;
                let lands = mote.gravity > 0.0 && at[1] < mote.floor + 0.1 && velocity[1] < 0.0;
                let kept = if lands { BOUNCE } else { (1.0 - mote.drag * seconds).max(0.0) };
                *velocity = [velocity[0] * kept, velocity[1] * if lands { -kept } else { kept }, velocity[2] * kept];
                *at = [at[0] + velocity[0] * seconds, at[1] + velocity[1] * seconds, at[2] + velocity[2] * seconds];
            }
            mote.age < mote.life
        });
    }

    pub fn draw(&self, sprites: &mut Sprites, level: LevelId) {
        for mote in self.all.iter().filter(|mote| mote.level == level && mote.age >= 0.0) {
            if sprites.sees(mote.at, mote.radius.0.max(mote.radius.1) + 4.0) {
                mote.draw(sprites);
            }
        }
    }
}
