//! The handfuls of motes that effects are put together from. Each takes its place and colour from a mote.

use super::motes::{Form, Mote, Motes};
use crate::render::sprites::{Picture, Point};
use fyrox::core::color::Color;
use std::f32::consts::TAU;

const GRAVITY: f32 = 16.0;

impl Motes {
    /// From -1 to 1 on each axis.
    pub fn jitter(&mut self) -> Point {
        Point::new(self.rng.between(-1.0, 1.0), self.rng.between(-1.0, 1.0), self.rng.between(-1.0, 1.0))
    }

    /// A level direction, the `index`th of `count` spread round a circle.
    pub fn outward(&mut self, index: u32, count: u32) -> Point {
        let angle = (index as f32 + self.rng.between(0.0, 0.8)) / count as f32 * TAU;
        Point::new(angle.sin(), 0.0, angle.cos())
    }

    pub fn light(&mut self, from: Mote, radius: f32, strength: f32, life: f32) {
        let above = Point::y() * (from.floor + 1.3 - from.at.y).max(0.0);
        self.add(from.moved(above).lit(strength).shaped(Form::Light, (radius, radius), life));
    }

    /// A star that is gone in an instant.
    pub fn flare(&mut self, from: Mote, radius: f32, life: f32) {
        self.add(from.lit(0.22).shaped(Form::Floating(Picture::Glow), (radius * 0.9, radius * 1.2), life));
        self.add(from.lit(2.4).shaped(Form::Floating(Picture::Spark), (radius, radius * 0.3), life));
    }

    /// They keep the mote's own velocity, so a blow can throw them one way.
    pub fn sparks(&mut self, from: Mote, count: u32, speed: f32) {
        for _ in 0..count {
            let velocity = from.velocity + (self.jitter() + Point::y() * 0.5) * speed;
            let spark = from.lit(2.6).shaped(Form::Streak, (0.05, 0.015), self.rng.between(0.2, 0.3 + speed * 0.05));
            self.add(Mote { velocity, gravity: GRAVITY * 0.5, drag: 2.5, ..spark });
        }
    }

    pub fn debris(&mut self, from: Mote, count: u32, speed: f32) {
        for _ in 0..count {
            let (velocity, size) =
                (from.velocity + (self.jitter() + Point::y() * 1.2) * speed, self.rng.between(0.06, 0.14));
            let piece = from.lit(0.55).shaped(Form::Debris, (size, size), self.rng.between(0.6, 1.1));
            self.add(Mote { velocity, gravity: GRAVITY, cover: 1.0, ..piece });
        }
    }

    /// A ring that runs out along the ground.
    pub fn shock(&mut self, from: Mote, radius: f32, life: f32) {
        self.add(from.shaped(Form::Flat(Picture::Shock), (radius * 0.25, radius), life));
    }

    /// A cloud that rolls out to about `radius`.
    pub fn puffs(&mut self, from: Mote, count: u32, radius: f32, life: f32) {
        for index in 0..count {
            let (outward, size) = (self.outward(index, count), (0.25 + radius * 0.16) * self.rng.between(0.8, 1.3));
            let velocity = outward * radius * self.rng.between(2.0, 3.2) + Point::y() * self.rng.between(0.3, 1.5);
            let puff = from.moved(outward * radius * 0.15).raised(0.35).shaped(Form::Puff, (size, size * 1.9), life);
            self.add(Mote { velocity, drag: 4.5, cover: 0.45, ..puff });
        }
    }

    /// Glints that climb from a circle on the floor.
    pub fn rising(&mut self, from: Mote, count: u32, radius: f32, speed: f32) {
        for index in 0..count {
            let place = self.outward(index, count) * radius * self.rng.between(0.5, 1.0);
            let glint = from.moved(place).raised(0.2).lit(2.2).delayed(self.rng.between(0.0, 0.45));
            let form = if index % 2 == 0 { Form::Streak } else { Form::Floating(Picture::Spark) };
            let size = if index % 2 == 0 { 0.035 } else { 0.2 };
            let velocity = Point::y() * speed * self.rng.between(0.6, 1.3);
            self.add(Mote { velocity, drag: 0.8, ..glint.shaped(form, (size, size * 0.5), 0.75) });
        }
    }

    /// Streaks that rush in from `radius`, and arrive after `life`.
    pub fn gathering(&mut self, from: Mote, count: u32, radius: f32, life: f32) {
        for index in 0..count {
            let away = (self.outward(index, count) + Point::y() * self.rng.between(0.0, 0.3))
                * radius
                * self.rng.between(0.6, 1.0);
            self.add(Mote {
                velocity: -away / life,
                ..from.moved(away).lit(2.2).shaped(Form::Streak, (0.03, 0.06), life)
            });
        }
    }

    pub fn flames(&mut self, from: Mote, count: u32, radius: f32, height: f32) {
        for index in 0..count {
            let share = ((index as f32 + 0.3) / count as f32).sqrt();
            let place = Point::new((index as f32 * 2.4).sin(), 0.0, (index as f32 * 2.4).cos()) * radius * share;
            let (height, life) = (height * self.rng.between(0.7, 1.2), self.rng.between(0.45, 0.75));
            let flame = from.moved(place).delayed(share * 0.1).lit(1.3).shaped(Form::Flame, (height, height), life);
            self.add(Mote { cover: 0.7, ..flame });
        }
    }

    pub fn spikes(&mut self, from: Mote, count: u32, radius: f32, height: f32) {
        for index in 0..count {
            let share = ((index as f32 + 0.3) / count as f32).sqrt();
            let outward = Point::new((index as f32 * 2.4).sin(), 0.0, (index as f32 * 2.4).cos()) * share;
            let (height, lean) =
                (height * (1.15 - share * 0.5) * self.rng.between(0.8, 1.2), outward * 0.6 + self.jitter() * 0.15);
            let spike = from
                .moved(outward * radius * 0.85)
                .delayed(share * 0.07)
                .lit(from.strength * self.rng.between(0.6, 1.1));
            self.add(Mote { cover: 1.0, ..spike.shaped(Form::Spike { lean }, (height, height), 0.75) });
        }
    }

    pub fn lightning(&mut self, from: Mote, to: Point) {
        let steps = (from.at.metric_distance(&to) * 2.2).clamp(3.0, 14.0) as u32;
        let mut at = from.at;
        for step in 1..=steps {
            let next =
                from.at.lerp(&to, step as f32 / steps as f32) + self.jitter() * if step < steps { 0.28 } else { 0.0 };
            self.add(Mote { at, ..from.lit(3.5).shaped(Form::Line { to: next }, (0.11, 0.03), 0.3) });
            at = next;
        }
    }

    /// A mark on the floor that fades slowly.
    pub fn stain(&mut self, from: Mote, colour: Color, radius: f32) {
        let stain = from.coloured(colour).lit(0.12).shaped(Form::Flat(Picture::Pool), (radius, radius * 1.1), 2.5);
        self.add(Mote {
            cover: 0.7,
            at: Point::new(from.at.x, from.floor, from.at.z),
            velocity: Point::zeros(),
            ..stain
        });
    }

    /// A column of light, with rings running out from its foot.
    pub fn pillar(&mut self, from: Mote, radius: f32, life: f32) {
        self.add(from.lit(1.1).shaped(Form::Beam { height: 12.0 }, (radius * 0.3, 0.2), life));
        self.add(from.coloured(Color::WHITE).lit(1.2).shaped(Form::Beam { height: 14.0 }, (radius * 0.08, 0.05), life));
        self.shock(from.lit(0.9), radius, life * 0.55);
        self.add(from.delayed(0.12).shaped(Form::Flat(Picture::Hoop), (0.5, radius * 0.75), life * 0.8));
        self.light(from.raised(2.2), radius * 2.0, 1.2, life);
    }
}
