//! How a power's effects look. It follows from the power's `look`, colour and damage type, so a new one needs no code.

use super::{
    BLOOD, BOON, DUST, MENDING, STEEL,
    blows::levelled,
    motes::{Form, Mote, Motes},
};
use crate::{
    colours::power_colour,
    render::sprites::{Picture, Point},
};
use fyrox::core::color::Color;
use remnant_rules::{
    content::{DamageType, Power, PowerLook},
    event::Trace,
    math::{Lane, Shape, Vec2},
};
use std::f32::consts::TAU;

pub(super) fn look_of(power: &Power) -> PowerLook {
    power.look.unwrap_or(match power.damage_type() {
        None | Some(DamageType::Physical) => PowerLook::Blades,
        Some(DamageType::Fire) => PowerLook::Flames,
        Some(DamageType::Cold) => PowerLook::Water,
        Some(DamageType::Electric) => PowerLook::Lightning,
        Some(DamageType::Poison) => PowerLook::Cloud,
        Some(DamageType::Arcane | DamageType::Radiant) => PowerLook::Stars,
        Some(DamageType::Void) => PowerLook::Vortex,
    })
}

impl Motes {
    /// `on` gives a mote on the floor at a place.
    pub fn trace(&mut self, power: &Power, trace: Trace, on: impl Fn(Vec2) -> Mote) {
        let (look, on) = (look_of(power), |at| on(at).coloured(power_colour(power)));
        match trace {
            Trace::Area { shape: Shape::Circle(it), pulls } => self.burst(on(it.centre), look, it.radius, pulls),
            Trace::Area { shape: Shape::Sector(it), .. } => {
                let side = if self.rng.chance(0.5) { 1.0 } else { -1.0 };
                let form =
                    Form::Swipe { facing: it.facing.angle(), arc: side * it.arc_degrees.to_radians(), thickness: 0.25 };
                self.add(on(it.centre).raised(0.7).lit(1.0).shaped(form, (it.radius * 0.9, it.radius), 0.2));
                if look != PowerLook::Blades {
                    self.patch(on(it.centre + it.facing * it.radius * 0.6), look, it.radius * 0.35);
                }
            }
            Trace::Area { shape: Shape::Lane(lane), pulls } => self.beam(look, lane, pulls, on),
            Trace::Smite(at) => {
                self.flare(on(at).raised(0.9), 0.6, 0.16);
                self.patch(on(at), look, 0.7);
            }
            Trace::Jump { from, to } if look == PowerLook::Lightning => {
                self.lightning(on(from).raised(1.0), on(to).raised(1.0).at)
            }
            Trace::Jump { from, to } => {
                self.add(on(from).raised(0.9).lit(1.6).shaped(
                    Form::Line { to: on(to).raised(0.9).at },
                    (0.09, 0.02),
                    0.25,
                ));
            }
            Trace::Dash(lane) => {
                let streak = Form::Line { to: on(lane.to).raised(0.9).at };
                self.add(on(lane.from).raised(0.9).lit(1.2).shaped(streak, (0.3, 0.03), 0.35));
                for step in 0..lane.length() as u32 {
                    let mote = on(lane.from + lane.direction() * step as f32).delayed(step as f32 / 30.0);
                    self.puffs(mote.coloured(DUST).lit(0.12), 1, 0.5, 0.45);
                    self.sparks(mote.raised(0.5), 2, 2.5);
                }
            }
            Trace::Heal(at) => self.rising(on(at).coloured(MENDING), 4, 0.6, 2.6),
            Trace::Aid(at) => self.add(on(at).lit(0.7).shaped(Form::Flat(Picture::Hoop), (1.5, 0.6), 0.35)),
            Trace::Toll(at) => self.debris(on(at).coloured(BLOOD).raised(1.0), 4, 1.5),
            _ => {}
        }
    }

    /// A bright ring of its own, which no power has: the cue that the timing was right.
    pub fn perfect(&mut self, mote: Mote) {
        self.add(mote.raised(1.0).lit(2.2).shaped(Form::Floating(Picture::Shock), (0.3, 1.7), 0.3));
        self.add(mote.lit(1.6).shaped(Form::Flat(Picture::Hoop), (0.4, 2.2), 0.4));
        self.flare(mote.raised(1.1), 1.0, 0.2);
        self.light(mote, 5.0, 1.0, 0.3);
    }

    /// The ring is the edge of what was hit.
    fn burst(&mut self, mote: Mote, look: PowerLook, radius: f32, pulls: bool) {
        let count = (radius * 4.0) as u32;
        self.light(mote, radius + 2.0, 0.4, 0.35);
        if pulls {
            self.add(mote.lit(0.8).shaped(Form::Flat(Picture::Hoop), (radius, 0.4), 0.45));
            self.gathering(mote.raised(0.8), count + 6, radius, 0.3);
        } else {
            self.shock(mote.lit(0.55), radius, 0.35);
        }
        match look {
            PowerLook::Blades => {
                let form = Form::Swipe { facing: self.rng.between(0.0, TAU), arc: TAU, thickness: 0.25 };
                self.add(mote.raised(0.7).lit(1.0).shaped(form, (radius * 0.9, radius), 0.28));
            }
            PowerLook::Shout => {
                for ring in 0..2 {
                    let air = mote.raised(1.3).lit(0.4).delayed(ring as f32 * 0.1);
                    self.add(air.shaped(Form::Floating(Picture::Shock), (0.4, radius * 0.5), 0.35));
                }
            }
            PowerLook::Meteor => {
                let tail = Form::Line { to: mote.at + Point::new(0.6, 2.0, 0.6) };
                self.add(mote.moved(Point::new(3.0, 10.0, 3.0)).lit(3.0).shaped(tail, (0.45, 0.03), 0.35));
                self.flare(mote.raised(0.8), radius * 0.55, 0.3);
                self.sparks(mote.raised(0.5), count * 2, radius * 2.2);
                self.stain(mote, Color::BLACK, radius * 0.6);
            }
            PowerLook::Lightning => {
                self.lightning(mote.raised(6.0), mote.raised(1.0).at);
                self.patch(mote, look, radius);
            }
            _ => self.patch(mote, look, radius),
        }
    }

    /// What a look throws up over a circle of ground.
    fn patch(&mut self, mote: Mote, look: PowerLook, radius: f32) {
        let count = (radius * 4.0).ceil() as u32;
        match look {
            PowerLook::Flames => self.flames(mote, count, radius * 0.85, 1.4),
            PowerLook::Quake => {
                self.spikes(mote.lit(0.5), count, radius, 1.1);
                self.debris(mote.coloured(DUST).raised(0.2), count, 2.6);
            }
            PowerLook::Cloud => {
                self.puffs(mote.lit(0.22), count, radius, 0.7);
                self.sparks(mote.raised(0.6), count, radius * 1.6);
            }
            PowerLook::Water => {
                self.puffs(mote.lit(0.14), count / 2, radius, 0.6);
                for index in 0..count * 2 {
                    let outward = self.outward(index, count * 2);
                    let velocity =
                        outward * radius * self.rng.between(1.0, 1.6) + Point::y() * self.rng.between(2.5, 5.0);
                    let spray = mote.moved(outward * radius * 0.2).lit(1.6).shaped(Form::Streak, (0.07, 0.03), 0.55);
                    self.add(Mote { velocity, gravity: 14.0, ..spray });
                }
            }
            PowerLook::Lightning => {
                for arc in 0..count.min(6) {
                    let to = mote.at + self.outward(arc, count.min(6)) * radius + Point::y() * 0.2;
                    self.lightning(mote.raised(1.0), to);
                }
            }
            PowerLook::Vortex => {
                let swirl = mote.lit(0.7).shaped(Form::Flat(Picture::Swirl), (radius * 0.75, radius * 0.35), 0.55);
                self.add(Mote { cover: 0.8, ..swirl });
            }
            PowerLook::Stars | PowerLook::Ward | PowerLook::Meteor => {
                self.add(mote.lit(0.55).shaped(Form::Flat(Picture::RuneRing), (radius * 0.6, radius), 0.5));
                self.rising(mote, count * 2, radius, 4.0);
            }
            _ => {
                self.debris(mote.raised(0.9), count * 2, 3.0);
                self.sparks(mote.raised(0.9).coloured(mote.colour.lerp(BOON, 0.3)), count * 2, 5.0);
            }
        }
    }

    fn beam(&mut self, look: PowerLook, lane: Lane, pulls: bool, on: impl Fn(Vec2) -> Mote) {
        let (from, to) = (on(lane.from).raised(1.0), on(lane.to).raised(1.0));
        if !matches!(look, PowerLook::Quake | PowerLook::Flames) {
            self.add(from.lit(0.7).shaped(Form::Line { to: to.at }, (lane.half_width * 0.45, 0.05), 0.35));
            self.add(from.coloured(STEEL).lit(2.5).shaped(Form::Line { to: to.at }, (0.09, 0.02), 0.3));
        }
        for step in 1..=(lane.length() / 1.3) as u32 {
            let mote = on(lane.from + lane.direction() * (step as f32 * 1.3)).delayed(step as f32 * 0.02);
            match look {
                PowerLook::Quake | PowerLook::Flames => self.patch(mote, look, lane.half_width * 0.8),
                _ => {
                    let velocity = levelled(lane.direction()) * if pulls { -9.0 } else { 5.0 };
                    self.sparks(Mote { velocity, ..mote.raised(0.9) }, 3, 2.5);
                }
            }
        }
        self.light(on(lane.point(0.5)), lane.length() * 0.6, 0.5, 0.3);
    }
}
