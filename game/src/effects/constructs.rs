//! Zones, missiles, shields and marks, drawn from the snapshot. They are kept faint, so that a warning over one still reads.

use super::{STEEL, blows::levelled, brush::Brush, powers::look_of};
use crate::{
    colours::{glow_tint, power_colour},
    render::sprites::{Picture, Point, Tint},
};
use fyrox::core::color::Color;
use remnant_rules::{
    content::{Power, PowerLook},
    snapshot::{ConstructForm, ConstructSnapshot, EnemySnapshot, VisibleHero},
};
use std::f32::consts::TAU;

/// The seconds in which a zone comes and goes.
const FADING: f32 = 0.25;
const MISSILE_HEIGHT: f32 = 1.0;

impl Brush<'_> {
    pub fn constructs(&mut self) {
        let (level, content) = (self.level, self.client.content());
        for it in &level.constructs {
            let power = &content.powers()[it.power];
            self.sprites.strength = self.clarity.strength(Some(it.by), self.client.me());
            match it.form {
                _ if !self.sprites.sight.sees(it.pose.at, it.radius + 4.0) => {}
                ConstructForm::Missile => self.missile(it, power),
                ConstructForm::Ally => self.hoop(self.floor(it.pose.at), 0.55, glow_tint(STEEL, 0.5, 0.2)),
                ConstructForm::Waiting => self.waiting(it, power),
                _ => self.zone(it, power),
            }
        }
        self.sprites.strength = 1.0;
    }

    fn hoop(&mut self, at: Point, radius: f32, tint: Tint) {
        self.sprites.flat(Picture::Hoop, at, [radius; 2], 0.0, tint).shape([0.025, 0.0, 0.0]);
    }

    fn missile(&mut self, it: &ConstructSnapshot, power: &Power) {
        let (at, along) = (self.floor(it.pose.at) + Point::y() * MISSILE_HEIGHT, levelled(it.pose.facing));
        let tint = |strength, cover| glow_tint(power_colour(power), strength, cover);
        match look_of(power) {
            // A wide one is a front, which shows how much it covers.
            _ if it.radius > 0.5 => {
                let (centre, half) = (at - along * it.radius * 0.7 - Point::y() * 0.5, [it.radius * 1.25; 2]);
                self.sprites
                    .flat(Picture::Swipe, centre, half, it.pose.facing.angle(), tint(1.2, 0.3))
                    .shape([0.45, 0.95, 0.3]);
            }
            PowerLook::Stars | PowerLook::Vortex => {
                self.sprites.line(Picture::Beam, at, at - along * 1.3, 0.16, tint(0.9, 0.2));
                self.sprites.billboard(Picture::Glow, at, [0.32; 2], tint(1.6, 0.4));
                self.sprites.turned(Picture::Spark, at, 0.3, self.clock * 6.0, tint(2.4, 0.3));
            }
            _ => {
                self.sprites.line(Picture::Beam, at, at - along * 1.3, 0.12, tint(1.1, 0.3));
                self.sprites.line(Picture::Chip, at - along * 0.35, at + along * 0.3, 0.07, tint(2.2, 1.0));
            }
        }
    }

    /// A ring closes in on the moment that it ends. A trap has a model, and no such moment.
    fn waiting(&mut self, it: &ConstructSnapshot, power: &Power) {
        let (at, colour) = (self.floor(it.pose.at), power_colour(power));
        self.hoop(at, it.radius, glow_tint(colour, 0.45, 0.2));
        if power.model.is_none() {
            let through = 1.0 - it.left.fraction();
            self.hoop(at, it.radius * (1.0 - through), glow_tint(colour, 0.7, 0.2));
            self.sprites.beam(at, 0.6, 1.0 + 3.0 * through, glow_tint(colour, 0.5 * through, 0.0));
        }
    }

    fn zone(&mut self, it: &ConstructSnapshot, power: &Power) {
        let (at, radius, colour) = (self.floor(it.pose.at), it.radius, power_colour(power));
        let shown = (it.left.now.min(it.left.max - it.left.now) / FADING).clamp(0.0, 1.0);
        let tint = |strength: f32, cover| glow_tint(colour, strength * shown, cover);
        self.hoop(at, radius, tint(0.4, 0.2));
        if power.model.is_some() {
            return;
        }
        self.sprites.flat(Picture::Pool, at, [radius * 1.2; 2], 0.0, tint(0.05, 0.0));
        let (look, count) = (look_of(power), (radius * 4.0) as u32);
        match look {
            PowerLook::Vortex => {
                _ = self.sprites.flat(Picture::Swirl, at, [radius; 2], self.clock * 2.5, tint(0.35, 0.9))
            }
            PowerLook::Ward => {
                _ = self.sprites.flat(Picture::RuneRing, at, [radius; 2], self.clock * 0.3, tint(0.4, 0.2))
            }
            PowerLook::Blades => {
                for blade in 0..2 {
                    let (centre, angle) = (at + Point::y() * 0.7, blade as f32 * TAU / 2.0 - self.clock * 13.0);
                    self.sprites
                        .flat(Picture::Swipe, centre, [radius; 2], angle, tint(0.6, 0.2))
                        .shape([0.45, 0.9, 0.15]);
                }
            }
            PowerLook::Stars => {
                for world in 0..3 {
                    let angle = world as f32 * TAU / 3.0 + self.clock * 3.0;
                    let place = at + Point::new(angle.sin() * radius, 1.2, angle.cos() * radius);
                    self.sprites.billboard(Picture::Glow, place, [0.28; 2], tint(2.0, 0.5));
                }
            }
            _ => {}
        }
        for mote in self.cycles(it.id, count, if look == PowerLook::Arrows { 3.0 } else { 0.9 }) {
            let (place, swell) = (at + mote.spot() * radius * 0.9, mote.swell());
            match look {
                PowerLook::Flames => self.sprites.flame(place, 1.0 * swell * shown, mote.pick(2), tint(1.1, 0.5)),
                PowerLook::Cloud => {
                    let centre = place + Point::y() * (0.3 + mote.life * 0.4);
                    self.sprites.puff(centre, 0.9, mote.pick(2) * TAU + mote.life, at.y, tint(0.1 * swell, 0.5));
                }
                PowerLook::Arrows => {
                    let tip = place + Point::new(0.15, 1.0, 0.1) * 6.0 * (1.0 - mote.life);
                    self.sprites.line(Picture::Chip, tip, tip + Point::new(0.2, 1.3, 0.13), 0.05, tint(1.6, 0.8));
                }
                PowerLook::Water | PowerLook::Quake => {
                    let tip = Point::new(mote.pick(2) - 0.5, 2.0, mote.pick(3) - 0.5) * 0.3 * swell * shown;
                    self.sprites.line(Picture::Chip, place - tip, place + tip, 0.09, tint(0.6, 1.2));
                }
                PowerLook::Ward => {
                    let angle = mote.pick(0) * TAU;
                    self.sprites.beam(
                        at + Point::new(angle.sin(), 0.0, angle.cos()) * radius,
                        0.8,
                        2.0,
                        tint(0.35 * swell, 0.0),
                    );
                }
                _ => {}
            }
        }
    }

    pub fn shield(&mut self, hero: &VisibleHero, feet: Point) {
        for (is_so, colour, size) in
            [(hero.is_shielded, STEEL, 1.05), (hero.is_vanished, Color::opaque(170, 140, 255), 1.25)]
        {
            if is_so {
                let (centre, pulse) = (self.sprites.nearer(feet + Point::y() * 0.9, 0.6), (self.clock * 5.0).sin());
                self.sprites
                    .billboard(Picture::Hoop, centre, [size; 2], glow_tint(colour, 0.5 + 0.1 * pulse, 0.1))
                    .shape([0.05, 0.0, 0.0]);
            }
        }
    }

    /// Each mark is a ring of its colour at the feet, and rises in as many motes as it has stacks. The held are caged.
    pub fn power_marks(&mut self, enemy: &EnemySnapshot, feet: Point, radius: f32) {
        for (ring, &(power, stacks)) in enemy.marks.iter().enumerate() {
            let colour = power_colour(&self.client.content().powers()[power]);
            self.hoop(feet, radius + 0.15 + 0.12 * ring as f32, glow_tint(colour, 0.8, 0.4));
            for mote in self.cycles(enemy.id.0 ^ power as u32, stacks.min(8), 0.8) {
                let at =
                    self.sprites.nearer(feet + mote.spot() * radius + Point::y() * (0.5 + mote.life * 1.2), radius);
                self.sprites.billboard(Picture::Glow, at, [0.13 * mote.swell(); 2], glow_tint(colour, 2.0, 0.6));
            }
        }
        for bar in 0..if enemy.is_held { 5 } else { 0 } {
            let angle = bar as f32 * TAU / 5.0;
            let foot = feet + Point::new(angle.sin(), 0.0, angle.cos()) * (radius + 0.15);
            self.sprites.beam(foot, 0.16, 1.9, glow_tint(STEEL, 1.1, 0.2));
        }
    }
}
