//! Everything that is about to hurt: the ground that attacks and hazards will hit, and the things that cross it.

use super::brush::{Brush, scatter};
use crate::{
    colours::{element_colour, glow_tint},
    render::sprites::{Picture, Point},
};
use fyrox::core::color::Color;
use remnant_rules::{
    content::{DamageType, EruptionLook, Pattern},
    math::{Circle, Lane, Shape, Vec2},
    snapshot::{Doing, EruptionView, HazardPhase, HazardView, ShotView},
};
use std::f32::consts::PI;

const STEAM: Color = Color::opaque(235, 235, 240);
const WATER: Color = Color::opaque(70, 200, 225);

impl Brush<'_> {
    pub fn threats(&mut self) {
        let level = self.level;
        level.hazards.iter().for_each(|hazard| self.hazard(hazard));
        level.eruptions.iter().for_each(|eruption| self.eruption(eruption));
        level.shots.iter().for_each(|shot| self.shot(shot));
        for enemy in &level.enemies {
            match (enemy.telegraph, enemy.doing) {
                (Some(shape), Doing::WindingUp(through)) => self.telegraph(shape, through),
                (Some(shape), _) => self.telegraph(shape, 1.0),
                (None, _) => {}
            }
        }
    }

    /// The outline is the hit area. It fills as the blow nears, so the timing is told by shape as well as colour.
    fn telegraph(&mut self, shape: Shape, through: f32) {
        let (picture, centre, half, facing, form) = match shape {
            Shape::Circle(Circle { centre, radius }) => (Picture::Disc, centre, [radius; 2], Vec2::FORWARD, [0.0, PI]),
            Shape::Sector(it) => {
                let form = [it.inner / it.radius, (it.arc_degrees * 0.5).to_radians()];
                (Picture::Disc, it.centre, [it.radius; 2], it.facing, form)
            }
            Shape::Lane(it) => {
                (Picture::Lane, it.point(0.5), [it.half_width, it.length() * 0.5], it.direction(), [0.0; 2])
            }
        };
        let (centre, tint) = (self.floor(centre), glow_tint(self.clarity.warning_colour(), 1.0, 1.0));
        self.sprites.flat(picture, centre, half, facing.angle(), tint).shape([through, form[0], form[1]]);
    }

    fn shot(&mut self, shot: &ShotView) {
        self.telegraph(Shape::Lane(Lane { from: shot.pose.at, ..shot.lane }), 0.0);
        let colour = if shot.damage_type == DamageType::Physical {
            self.clarity.warning_colour()
        } else {
            element_colour(shot.damage_type)
        };
        let (at, flown) = (self.floor(shot.pose.at) + Point::y(), shot.pose.at.distance(shot.lane.from));
        self.comet(at, super::blows::levelled(shot.pose.facing) * -flown.min(2.6), 0.3, colour);
        self.sprites.lamp(at, 3.5, colour, 0.6);
    }

    /// A bright head, with a tail that reaches to `at + tail`.
    pub fn comet(&mut self, at: Point, tail: Point, radius: f32, colour: Color) {
        self.sprites.line(Picture::Beam, at - tail * 0.05, at + tail, radius * 1.2, glow_tint(colour, 1.8, 0.5));
        self.sprites.billboard(Picture::Glow, at, [radius * 1.8; 2], glow_tint(colour, 1.6, 0.6));
        self.sprites.turned(
            Picture::Spark,
            at,
            radius * 1.3,
            self.clock * 9.0,
            glow_tint(colour.lerp(Color::WHITE, 0.7), 2.2, 0.5),
        );
    }

    fn eruption(&mut self, eruption: &EruptionView) {
        let fire = element_colour(DamageType::Fire);
        match (eruption.phase, eruption.shape) {
            (HazardPhase::Warning(through), shape) => {
                self.telegraph(shape, through);
                if eruption.look == EruptionLook::Meteor {
                    self.falling(shape.centre(), 1.0 - through, fire);
                }
            }
            (HazardPhase::Active(through), Shape::Lane(lane)) => {
                self.telegraph(Shape::Lane(Lane { from: lane.point(through), ..lane }), 0.0);
                let (front, side) = (lane.length() * through, lane.direction().perpendicular() * lane.half_width);
                for step in ((front - 4.0).max(0.0) * 3.0) as u32..=(front * 3.0) as u32 {
                    let (along, seed) = (step as f32 / 3.0, scatter(step));
                    let foot = self.floor(lane.from + lane.direction() * along + side * (seed * 1.4 - 0.7));
                    let height = (1.0 - (front - along) / 4.0).max(0.0).powi(2) * (1.8 + scatter(step + 99));
                    self.sprites.flame(foot, height, seed, glow_tint(fire, 1.3, 0.7));
                }
                self.sprites.lamp(self.floor(lane.point(through)) + Point::y(), 4.5, fire, 0.9);
            }
            _ => {}
        }
    }

    fn hazard(&mut self, hazard: &HazardView) {
        let kind = &self.client.content().hazards()[hazard.kind];
        if let HazardPhase::Warning(through) = hazard.phase {
            self.telegraph(hazard.shape, through);
        }
        match (kind.pattern, hazard.shape, hazard.phase) {
            (Pattern::Vent, Shape::Circle(vent), HazardPhase::Resting) => {
                let (centre, tint) = (self.floor(vent.centre), glow_tint(STEAM, 0.025, 0.0));
                self.sprites.flat(Picture::Hoop, centre, [vent.radius; 2], 0.0, tint).shape([0.04, 0.0, 0.0]);
                self.steam(Circle { radius: 0.4, ..vent }, 4, 1.6, 0.08);
            }
            (Pattern::Vent, Shape::Circle(vent), HazardPhase::Warning(through)) => {
                self.steam(vent, 8, 1.2, 0.15 * through)
            }
            (Pattern::Vent, Shape::Circle(vent), HazardPhase::Active(through)) => {
                self.telegraph(hazard.shape, 0.0);
                self.steam(vent, 26, 4.5, 0.36 * (1.0 - through * through));
            }
            (Pattern::Sweep { .. }, Shape::Lane(lane), HazardPhase::Warning(through)) => {
                self.wave(lane, 0.0, through * 0.5)
            }
            (Pattern::Sweep { .. }, Shape::Lane(lane), HazardPhase::Active(through)) => {
                self.telegraph(Shape::Lane(Lane { from: lane.point(through), ..lane }), 0.0);
                self.wave(lane, through, 1.0);
            }
            (Pattern::Rain { .. }, Shape::Circle(mark), HazardPhase::Warning(through)) => {
                self.falling(mark.centre, 1.0 - through, element_colour(kind.damage_type));
            }
            _ => {}
        }
    }

    fn steam(&mut self, area: Circle, puffs: u32, height: f32, strength: f32) {
        let foot = self.floor(area.centre);
        for puff in self.cycles(area.centre.x.to_bits() ^ area.centre.z.to_bits() >> 3, puffs, height * 0.4) {
            let at = foot + puff.spot() * area.radius * 0.8 + Point::y() * (0.3 + puff.life * height);
            let tint = glow_tint(STEAM, strength * puff.swell(), 0.9);
            self.sprites.puff(at, 0.55 + puff.life * 0.6, puff.pick(2) * 6.0 + puff.life, foot.y, tint);
        }
    }

    /// A breaking front across the lane, with its wash behind it.
    fn wave(&mut self, lane: Lane, through: f32, strength: f32) {
        let (along, crests, front) =
            (lane.direction(), (lane.half_width * 4.0).ceil().max(1.0) as u32, lane.point(through));
        let wash = (lane.length() * through).min(6.0) * 0.5;
        let (centre, tint) = (self.floor(front - along * wash), glow_tint(WATER, 0.6 * strength, 1.2));
        self.sprites.flat(Picture::Mist, centre, [lane.half_width * 1.4, wash * 1.5], along.angle(), tint);
        for crest in 0..=crests {
            let across = along.perpendicular() * (lane.half_width * (crest as f32 / crests as f32 * 1.8 - 0.9));
            let (turn, foot) = (scatter(crest) * 6.0 + self.clock * 2.0, self.floor(front + across));
            let swell = (self.clock * 9.0 + scatter(crest) * 6.0).sin() * 0.12;
            for (behind, height, size, colour) in
                [(1.4, 0.4, 0.8, WATER), (0.7, 0.7, 0.9, WATER), (0.2, 1.15, 0.5, STEAM)]
            {
                let at = foot - super::blows::levelled(along) * behind + Point::y() * (height + swell);
                self.sprites.puff(at, size, turn + behind, foot.y, glow_tint(colour, 0.6 * strength, 1.2));
            }
            for drop in self.cycles(crest, 3, 2.2) {
                let at = foot + drop.spot() * 0.6 + Point::y() * (1.0 + drop.swell() * drop.pick(2) * 1.3);
                self.sprites.billboard(Picture::Glow, at, [0.09; 2], glow_tint(STEAM, 1.5 * strength, 0.5));
            }
        }
    }

    /// Something on its way down to a point, with this share of its fall left.
    fn falling(&mut self, on: Vec2, left: f32, colour: Color) {
        let fall = Point::new(9.0, 26.0, 9.0);
        self.comet(self.floor(on) + fall * (left + 0.015), fall * 0.17, 0.45, colour);
    }
}
