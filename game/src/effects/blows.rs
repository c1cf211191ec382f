//! The effects of fighting: swings, hits, deaths, and whatever lands on the ground.

use super::{
    BLOOD, BOON, DUST, STEEL,
    motes::{Form, Mote, Motes},
};
use crate::{
    colours::element_colour,
    render::sprites::{Picture, Point},
};
use fyrox::core::color::Color;
use remnant_rules::{
    content::{DamageType, EruptionLook},
    event::{Attack, Hit},
    math::{Sector, Shape, Vec2},
};

/// A blow on a circle wider than this throws debris as well as a ring.
const GREAT_BLOW: f32 = 1.5;
const REMAINS_SECONDS: f32 = 14.0;
const BARK: Color = Color::opaque(150, 125, 70);
const BRONZE: Color = Color::opaque(255, 214, 140);
const SOOT: Color = Color::opaque(40, 30, 30);

pub(super) fn levelled(direction: Vec2) -> Point {
    Point::new(direction.x, 0.0, direction.z)
}

impl Motes {
    /// The trail covers the ground that the swing hits.
    pub fn swing(&mut self, mote: Mote, facing: Vec2, reach: f32, arc_degrees: f32, attack: Attack) {
        let (colour, side, thickness, life) = match attack {
            Attack::Light(step) => (STEEL, if step % 2 == 0 { -1.0 } else { 1.0 }, 0.3, 0.2),
            Attack::Heavy => (BOON, 1.0, 0.45, 0.28),
            Attack::Skill => (BLOOD.lerp(BOON, 0.2), 1.0, 0.4, 0.32),
        };
        let form = Form::Swipe { facing: facing.angle(), arc: side * arc_degrees.min(360.0).to_radians(), thickness };
        self.add(mote.raised(0.65).coloured(colour).lit(1.5).shaped(form, (reach * 0.92, reach), life));
        if !matches!(attack, Attack::Light(_)) {
            let ahead = if arc_degrees < 300.0 { levelled(facing) * reach * 0.6 } else { Point::zeros() };
            self.puffs(mote.moved(ahead).coloured(DUST).lit(0.12), 7, reach * 0.6, 0.5);
            self.light(mote.moved(ahead).coloured(colour), reach + 2.0, 0.7, 0.25);
        }
    }

    /// `mote` has the colour of what the victim is made of, and `away` leads from whoever struck it.
    pub fn hit(&mut self, mote: Mote, hit: &Hit, away: Vec2) {
        let colour = if hit.blocked { STEEL } else { element_colour(hit.damage_type) };
        let (wound, weight) = (mote.raised(0.95).moved(levelled(away) * -0.25), if hit.critical { 1.7 } else { 1.0 });
        let thrown = Mote { velocity: levelled(away) * if hit.blocked { -3.0 } else { 5.0 }, ..wound };
        self.flare(wound.coloured(colour), 0.5 * weight, 0.12);
        self.sparks(thrown.coloured(colour.lerp(BOON, 0.3)), (5.0 * weight) as u32, 4.5);
        if hit.blocked {
            self.add(wound.coloured(STEEL).lit(1.0).shaped(Form::Floating(Picture::Shock), (0.3, 0.85), 0.2));
        } else {
            self.debris(Mote { velocity: thrown.velocity * 0.4, ..thrown }, (2.5 * weight) as u32, 2.0);
        }
        if hit.critical {
            let slash = Point::new(self.rng.between(0.6, 1.0), self.rng.between(-0.6, 0.6), 0.0);
            let line = Form::Line { to: wound.at + slash };
            self.add(wound.moved(-slash).coloured(BOON).lit(3.0).shaped(line, (0.09, 0.01), 0.2));
            self.light(wound.coloured(colour), 3.5, 0.8, 0.15);
        }
    }

    pub fn death(&mut self, mote: Mote, radius: f32) {
        self.debris(mote.raised(0.7), (6.0 + radius * 8.0) as u32, 2.4 + radius);
        self.puffs(mote.coloured(mote.colour.lerp(DUST, 0.6)).lit(0.14), 5, radius + 0.5, 0.6);
        let lying = |mote: Mote, picture, size| mote.shaped(Form::Remains(picture), (size, size), REMAINS_SECONDS);
        self.add(Mote { cover: 0.6, ..lying(mote.lit(0.012), Picture::Pool, radius + 0.8) });
        for piece in 0..4 {
            let (away, size) =
                (self.outward(piece, 4) * self.rng.between(0.2, radius + 0.4), self.rng.between(0.1, 0.2));
            self.add(Mote { cover: 1.0, ..lying(mote.moved(away).lit(0.06).delayed(0.5), Picture::Chip, size) });
        }
    }

    /// Something lands on a patch of ground.
    pub fn impact(&mut self, mote: Mote, radius: f32, element: DamageType) {
        self.shock(mote.lit(0.9), radius, 0.28);
        if radius <= GREAT_BLOW {
            return self.puffs(mote.coloured(DUST).lit(0.1), 4, radius * 0.8, 0.4);
        }
        let count = (radius * 4.0) as u32;
        match element {
            DamageType::Physical => self.debris(mote.coloured(DUST).raised(0.2), count, radius.sqrt() * 2.2),
            DamageType::Fire => self.flames(mote, count, radius * 0.8, 1.9),
            DamageType::Cold => self.spikes(mote.lit(0.7), count, radius, 1.1),
            _ => self.rising(mote, count * 2, radius, 4.0),
        }
        let cloud = if matches!(element, DamageType::Physical | DamageType::Fire) { DUST } else { mote.colour };
        self.puffs(mote.coloured(cloud).lit(0.16), count, radius, 0.7);
        self.sparks(mote.raised(0.4), count, radius.sqrt() * 4.5);
        self.stain(mote, SOOT, radius * 0.8);
        self.light(mote, radius + 3.0, 0.7, 0.35);
    }

    /// A blow on a wedge or a ring.
    pub fn sweep(&mut self, mote: Mote, sector: Sector) {
        let Sector { facing, arc_degrees, inner, radius, .. } = sector;
        if inner > 0.0 {
            self.add(mote.lit(1.2).shaped(Form::Flat(Picture::Shock), (inner, radius), 0.4));
        } else {
            let form = Form::Swipe { facing: facing.angle(), arc: arc_degrees.to_radians(), thickness: 0.35 };
            self.add(mote.raised(0.6).shaped(form, (radius * 0.92, radius), 0.24));
        }
    }

    /// `mote` is at the middle of the area, or the start of a lane.
    pub fn eruption(&mut self, mote: Mote, area: Shape, look: EruptionLook) {
        let fire = mote.coloured(element_colour(DamageType::Fire));
        match (look, area) {
            (EruptionLook::Roots, Shape::Circle(circle)) => {
                self.spikes(mote.coloured(BARK).lit(0.6), (circle.radius * 7.0) as u32, circle.radius, 2.1);
                self.impact(mote.coloured(element_colour(DamageType::Poison)), circle.radius, DamageType::Physical);
            }
            (EruptionLook::Toll, Shape::Sector(ring)) => {
                let mote = mote.coloured(BRONZE);
                self.sweep(mote, ring);
                let count = (ring.radius * 7.0) as u32;
                for index in 0..count {
                    let place = self.outward(index, count) * self.rng.between(ring.inner, ring.radius);
                    self.add(mote.moved(place).lit(0.8).shaped(Form::Beam { height: 2.6 }, (0.4, 0.1), 0.45));
                }
            }
            (_, Shape::Circle(circle)) => {
                self.flare(fire.raised(0.6), circle.radius * 0.8, 0.2);
                self.impact(fire, circle.radius.max(GREAT_BLOW + 0.01), DamageType::Fire);
            }
            (_, Shape::Sector(sector)) => self.sweep(fire, sector),
            // The front that runs down a lane is drawn from the snapshot.
            (_, Shape::Lane(_)) => {}
        }
    }

    pub fn roar(&mut self, mote: Mote, height: f32) {
        for ring in 0..3 {
            let mote = mote.delayed(0.25 + ring as f32 * 0.22).lit(0.6);
            self.shock(mote, 9.0, 0.7);
            self.add(mote.raised(height * 0.7).lit(0.35).shaped(Form::Floating(Picture::Shock), (0.6, 5.0), 0.5));
        }
        self.puffs(mote.coloured(DUST).lit(0.14).delayed(0.25), 18, 6.0, 1.1);
        self.rising(mote, 30, 3.0, 5.0);
        self.light(mote.raised(height), 12.0, 0.7, 1.6);
    }
}
