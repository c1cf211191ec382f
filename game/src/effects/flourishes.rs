//! Throws the shapes that a power's `flourishes` ask for.

use super::{
    Effects,
    blows::levelled,
    motes::{Bearing, Form, Mote, Motes},
};
use crate::{colours::power_colour, placement::floor_point, render::sprites::Point};
use fyrox::core::color::Color;
use remnant_rules::{
    client::Client,
    content::{Flourish, FlourishMoment, FlourishMotion},
    event::{AttributedEvent, Event, PowerEvent, Trace},
    math::{Lane, Shape, Vec2},
    snapshot::ConstructForm,
    units::PlayerId,
};
use std::f32::consts::TAU;

/// A power shows one moment's flourishes at most this many times a frame, however many it strikes.
const MOST_AT_ONCE: usize = 4;
const CHEST: f32 = 0.9;

/// Where a flourish is shown.
#[derive(Clone, Copy)]
struct Footing {
    at: Vec2,
    facing: Vec2,
    radius: f32,
    /// Its shapes are strung out over this many metres ahead.
    length: f32,
    /// How fast what it comes from is moving.
    drift: Vec2,
}

impl Footing {
    fn round(at: Vec2, facing: Vec2, radius: f32) -> Self {
        Self { at, facing, radius, length: 0.0, drift: Vec2::ZERO }
    }

    fn along(lane: Lane) -> Self {
        Self { length: lane.length(), ..Self::round(lane.from, lane.direction(), lane.half_width) }
    }

    fn of(news: PowerEvent, facing: Vec2) -> Option<(usize, FlourishMoment, Self)> {
        use FlourishMoment::{Acts, Aids, Strikes};
        let (power, trace) = match news {
            PowerEvent::Acted { power, at } => return Some((power, Acts, Self::round(at, facing, 1.0))),
            PowerEvent::Traced { power, trace } => (power, trace),
            _ => return None,
        };
        let (moment, footing) = match trace {
            Trace::Area { shape: Shape::Circle(it), .. } => (Strikes, Self::round(it.centre, facing, it.radius)),
            Trace::Area { shape: Shape::Sector(it), .. } => (Strikes, Self::round(it.centre, it.facing, it.radius)),
            Trace::Area { shape: Shape::Lane(lane), .. } | Trace::Dash(lane) => (Strikes, Self::along(lane)),
            Trace::Jump { from, to } => {
                let facing = (to - from).direction().unwrap_or(facing);
                (Strikes, Self { length: from.distance(to), ..Self::round(from, facing, 0.4) })
            }
            Trace::Smite(at) => (Strikes, Self::round(at, facing, 1.0)),
            Trace::Heal(at) | Trace::Aid(at) => (Aids, Self::round(at, facing, 1.0)),
            _ => return None,
        };
        Some((power, moment, footing))
    }
}

impl Effects {
    pub(super) fn flourish(&mut self, client: &Client, seconds: f32) {
        let (level, powers, mut shown) = (client.level(), client.content().powers(), Vec::new());
        let hero = |player: Option<PlayerId>| level.hero(player?);
        for AttributedEvent { by, event, .. } in &client.snapshot().events {
            let &Event::Power { level: there, news, .. } = event else { continue };
            let facing = hero(*by).map_or(Vec2::FORWARD, |hero| hero.pose.facing);
            let Some((power, moment, footing)) = Footing::of(news, facing).filter(|_| there == level.id) else {
                continue;
            };
            if shown.iter().filter(|&&it| it == (power, moment)).count() >= MOST_AT_ONCE {
                continue;
            }
            shown.push((power, moment));
            let Some(power) = powers.get(power) else { continue };
            self.motes.strength = self.clarity.strength(*by, client.me());
            for flourish in power.flourishes.iter().filter(|it| it.when == moment) {
                (0..flourish.count)
                    .for_each(|index| self.motes.throw(client, flourish, power_colour(power), footing, index));
            }
        }
        for it in &level.constructs {
            let (power, radius) = (&powers[it.power], if it.form == ConstructForm::Missile { 0.3 } else { it.radius });
            let was = self.constructs.iter().find(|known| known.0 == it.id).filter(|_| seconds > 0.0);
            let drift = was.map_or(Vec2::ZERO, |was| (it.pose.at - was.1) * (1.0 / seconds));
            let footing = Footing { drift, ..Footing::round(it.pose.at, it.pose.facing, radius) };
            self.motes.strength = self.clarity.strength(Some(it.by), client.me());
            for flourish in power.flourishes.iter().filter(|it| it.when == FlourishMoment::Lasts) {
                let due = |age: f32| (age * flourish.count as f32).ceil().max(0.0) as u32;
                let age = it.left.max - it.left.now;
                for index in due(age - seconds)..due(age) {
                    self.motes.throw(client, flourish, power_colour(power), footing, index % flourish.count);
                }
            }
        }
        self.constructs = level.constructs.iter().map(|it| (it.id, it.pose.at)).collect();
        self.motes.strength = 1.0;
    }
}

impl Motes {
    /// The `index`th of a flourish's shapes.
    fn throw(&mut self, client: &Client, flourish: &Flourish, colour: Color, footing: Footing, index: u32) {
        let &Flourish { shape, motion, count, size, seconds, .. } = flourish;
        let (reach, share) = (flourish.reach.unwrap_or(footing.radius), (index as f32 + 0.5) / count as f32);
        let (level, lasts) = (client.level().id, flourish.when == FlourishMoment::Lasts);
        let floor = floor_point(client, level, footing.at + footing.facing * (footing.length * share));
        let colour = flourish.colour.map_or(colour, |(red, green, blue)| Color::opaque(red, green, blue));
        let base = Mote { cover: 0.75, ..Mote::at(level, floor, colour).lit(1.15) };
        let base = base.delayed(footing.length * share * 0.015);
        let turn = footing.facing.angle() + share * TAU + if lasts { self.rng.between(0.0, TAU) } else { 0.0 };
        let (out, up, ahead) = (levelled(Vec2::from_angle(turn)), Point::y(), levelled(footing.facing));
        let is_alone = count == 1 || footing.length > 0.0;
        let scattered = self.outward(index * 7 % count, count) * reach * self.rng.between(0.05, 0.85).sqrt();
        let spot = if is_alone && !lasts { Point::zeros() } else { scattered };
        let stagger = if lasts || is_alone { 0.0 } else { share * seconds * 0.4 };
        let round = Point::new(out.z, 0.0, -out.x);
        let (bearing, mote) = match motion {
            FlourishMotion::Burst => (
                Bearing::Onward,
                Mote { velocity: out * reach * 2.4 / seconds, drag: 2.4 / seconds, ..base.raised(CHEST) },
            ),
            FlourishMotion::Gather => (
                Bearing::Onward,
                Mote { velocity: out * -reach * 0.85 / seconds, ..base.moved(out * reach).raised(CHEST) },
            ),
            FlourishMotion::Spray => {
                let fan = if is_alone || lasts { 0.0 } else { share - 0.5 };
                let velocity = levelled(footing.facing.turned(fan * 1.2)) * reach * 2.0 / seconds;
                (Bearing::Onward, Mote { velocity, drag: 2.0 / seconds, ..base.moved(ahead * 0.3).raised(CHEST) })
            }
            FlourishMotion::Fountain => {
                let velocity = scattered / seconds + up * self.rng.between(4.0, 7.0);
                (Bearing::Tumbling, Mote { velocity, gravity: 16.0, ..base.raised(0.5) })
            }
            FlourishMotion::Rise => {
                let velocity = up * self.rng.between(1.2, 2.0) / seconds;
                (Bearing::Upright, Mote { velocity, ..base.moved(scattered).raised(0.4).delayed(stagger) })
            }
            FlourishMotion::Fall => {
                let from = Point::new(1.0, 5.0, 0.0);
                (
                    Bearing::Onward,
                    Mote { velocity: -from / seconds, ..base.moved(spot + from).raised(size).delayed(stagger) },
                )
            }
            FlourishMotion::Orbit => {
                let whirl = (7.0 / reach.max(0.1)).min(7.0);
                (
                    Bearing::Onward,
                    Mote { velocity: round * reach * whirl, whirl, ..base.moved(out * reach).raised(CHEST) },
                )
            }
            FlourishMotion::Spiral => {
                let velocity = round * reach * 5.0 + up * 2.4 / seconds;
                let start = base.moved(out * reach * 0.6).raised(0.2).delayed(stagger);
                (Bearing::Tumbling, Mote { velocity, whirl: 6.0, ..start })
            }
            FlourishMotion::Fence => (Bearing::Upright, base.moved(out * reach).raised(size).delayed(stagger)),
            FlourishMotion::Stamp => {
                let angle = if is_alone { footing.facing.angle() } else { turn };
                (Bearing::Flat(angle), Mote { cover: 0.4, ..base.moved(spot).lit(0.6).delayed(stagger) })
            }
            // An emblem.
            _ => {
                let height = if is_alone && !lasts { 2.4 + size * 0.5 } else { CHEST };
                (Bearing::Upright, Mote { velocity: up * 0.3, ..base.moved(spot).raised(height).delayed(stagger) })
            }
        };
        let is_carried = matches!(motion, FlourishMotion::Orbit | FlourishMotion::Fence | FlourishMotion::Spray);
        let drift = if is_carried { levelled(footing.drift.capped(30.0)) } else { Point::zeros() };
        self.add(Mote { drift, ..mote.shaped(Form::Shape(shape, bearing), (size, size), seconds) });
    }
}
