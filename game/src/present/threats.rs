//! Everything that is about to hurt: the ground that attacks and hazards will hit, and the things that cross it.

use super::{DANGER, Sprites, element_colour, floor_point, glow_tint, sprites::Picture};
use crate::session::Session;
use fyrox::core::{
    algebra::{Vector2, Vector3, Vector4},
    color::Color,
};
use remnant_rules::{
    content::{DamageType, Pattern},
    math::{Circle, Lane, Shape, Vec2},
    units::LevelId,
    view::{Doing, HazardPhase, HazardView, LevelView},
};

const OUTLINE: f32 = 0.07;
const STEAM: Color = Color::opaque(235, 235, 240);
const WATER: Color = Color::opaque(70, 200, 225);

struct Brush<'a> {
    sprites: &'a mut Sprites,
    session: &'a Session,
    level: LevelId,
    clock: f32,
}

pub(super) fn draw(sprites: &mut Sprites, session: &Session, level: &LevelView, clock: f32) {
    let mut brush = Brush { sprites, session, level: level.id, clock };
    level.hazards.iter().for_each(|hazard| brush.hazard(hazard));
    for enemy in &level.enemies {
        match (enemy.telegraph, enemy.doing) {
            (Some(shape), Doing::WindingUp(through)) => brush.telegraph(shape, through),
            (Some(shape), _) => brush.telegraph(shape, 1.0),
            (None, _) => {}
        }
    }
    for shot in &level.shots {
        brush.telegraph(Shape::Lane(Lane { from: shot.pose.at, ..shot.lane }), 0.0);
        let colour = if shot.damage_type == DamageType::Physical { DANGER } else { element_colour(shot.damage_type) };
        let at = brush.floor(shot.pose.at) + Vector3::y();
        brush.sprites.billboard(Picture::Glow, at, Vector2::repeat(0.7), glow_tint(colour, 1.6, 0.5));
        brush.sprites.flat(
            Picture::Spark,
            at,
            Vector2::new(0.4, 1.0),
            shot.pose.facing.angle(),
            glow_tint(Color::WHITE, 1.5, 0.5),
        );
    }
}

/// A number from 0 to 1 that differs for each index, so that a plume needs no memory.
fn scatter(index: u32) -> f32 {
    (index as f32 * 0.618_034).fract()
}

impl Brush<'_> {
    fn floor(&self, at: Vec2) -> Vector3<f32> {
        floor_point(self.session, self.level, at)
    }

    fn strip(&mut self, lane: Lane, tint: Vector4<f32>) {
        let half = Vector2::new(lane.half_width, lane.length() * 0.5);
        self.sprites.flat(Picture::Plain, self.floor(lane.point(0.5)), half, lane.direction().angle(), tint);
    }

    /// The outline is the hit area. It fills as the blow nears, so the timing is told by shape as well as colour.
    fn telegraph(&mut self, shape: Shape, through: f32) {
        let [ground, fill, edge] =
            [(0.08, 3.5), (0.25, 1.2), (1.0, 1.0)].map(|(strength, cover)| glow_tint(DANGER, strength, cover));
        match shape {
            Shape::Circle(Circle { centre, radius }) => {
                for (radii, tint) in
                    [([0.0, radius], ground), ([0.0, radius * through], fill), ([radius - OUTLINE, radius], edge)]
                {
                    self.sprites.band(self.floor(centre), radii, tint);
                }
            }
            Shape::Sector(sector) => self.sprites.band(self.floor(sector.centre), [sector.inner, sector.radius], ground),
            Shape::Lane(lane) => {
                self.strip(lane, ground);
                self.strip(Lane { to: lane.point(through), ..lane }, fill);
                let side = lane.direction().perpendicular() * (lane.half_width - OUTLINE * 0.5);
                let corners = [lane.from + side, lane.to + side, lane.to - side, lane.from - side];
                for corner in 0..4 {
                    self.strip(
                        Lane { from: corners[corner], to: corners[(corner + 1) % 4], half_width: OUTLINE * 0.5 },
                        edge,
                    );
                }
            }
        }
    }

    fn hazard(&mut self, hazard: &HazardView) {
        let kind = &self.session.content().hazards()[hazard.kind];
        if let HazardPhase::Warning(through) = hazard.phase {
            self.telegraph(hazard.shape, through);
        }
        match (kind.pattern, hazard.shape, hazard.phase) {
            (Pattern::Vent, Shape::Circle(vent), HazardPhase::Resting) => {
                self.sprites.band(
                    self.floor(vent.centre),
                    [vent.radius - OUTLINE, vent.radius],
                    glow_tint(STEAM, 0.05, 0.0),
                );
                self.steam(Circle { radius: 0.5, ..vent }, 3, 1.6, 0.08);
            }
            (Pattern::Vent, Shape::Circle(vent), HazardPhase::Warning(through)) => {
                self.steam(vent, 8, 1.2, 0.15 * through)
            }
            (Pattern::Vent, Shape::Circle(vent), HazardPhase::Active(through)) => {
                self.telegraph(hazard.shape, 1.0);
                self.steam(vent, 30, 4.5, 0.6 * (1.0 - through * through));
            }
            (Pattern::Sweep { .. }, Shape::Lane(lane), HazardPhase::Warning(through)) => {
                self.wave(lane, 0.0, through * 0.5)
            }
            (Pattern::Sweep { .. }, Shape::Lane(lane), HazardPhase::Active(through)) => {
                self.telegraph(Shape::Lane(Lane { from: lane.point(through), ..lane }), 0.0);
                self.strip(
                    Lane { to: lane.point(through), ..lane },
                    glow_tint(WATER, 0.25 * (1.0 - through * through), 1.5),
                );
                self.wave(lane, through, 1.0);
            }
            (Pattern::Rain { .. }, Shape::Circle(mark), HazardPhase::Warning(through)) => {
                self.falling_star(mark.centre, 1.0 - through, element_colour(kind.damage_type));
            }
            _ => {}
        }
    }

    fn steam(&mut self, area: Circle, puffs: u32, height: f32, strength: f32) {
        for puff in 0..puffs {
            let life = (self.clock * height * 0.4 + scatter(puff)).fract();
            let foot = area.centre
                + Vec2::from_angle(puff as f32 * 2.4)
                    * (area.radius * 0.8 * ((puff as f32 + 0.5) / puffs as f32).sqrt());
            let at = self.floor(foot) + Vector3::y() * (0.4 + life * height);
            let tint = glow_tint(STEAM, strength * (life * std::f32::consts::PI).sin(), 0.9);
            self.sprites.billboard(Picture::Smoke, at, Vector2::repeat(0.55 + life * 0.6), tint);
        }
    }

    /// A breaking front across the lane, with its wash behind it.
    fn wave(&mut self, lane: Lane, through: f32, strength: f32) {
        let (along, crests) = (lane.direction(), (lane.half_width * 4.0).ceil() as u32);
        for crest in 0..=crests {
            let across = along.perpendicular() * (lane.half_width * (crest as f32 / crests.max(1) as f32 * 1.8 - 0.9));
            let swell = (self.clock * 9.0 + scatter(crest) * 6.0).sin() * 0.12;
            for (behind, height, size, colour) in
                [(1.5, 0.4, 0.8, WATER), (0.8, 0.7, 0.9, WATER), (0.2, 1.2, 0.55, STEAM)]
            {
                let at = self.floor(lane.point(through) + across - along * behind) + Vector3::y() * (height + swell);
                self.sprites.billboard(
                    Picture::Smoke,
                    at,
                    Vector2::repeat(size),
                    glow_tint(colour, 0.6 * strength, 1.2),
                );
            }
        }
    }

    fn falling_star(&mut self, at: Vec2, left: f32, colour: Color) {
        let fall = Vector3::new(5.0, 14.0, 5.0);
        for trail in 0..8 {
            let (at, share) = (self.floor(at) + fall * (left + trail as f32 * 0.022 + 0.03), 1.0 - trail as f32 / 8.0);
            self.sprites.billboard(
                Picture::Glow,
                at,
                Vector2::repeat(0.75 * share),
                glow_tint(colour, 1.3 * share, 0.2),
            );
        }
        self.sprites.billboard(
            Picture::Spark,
            self.floor(at) + fall * (left + 0.03),
            Vector2::repeat(0.9),
            glow_tint(Color::WHITE, 1.5, 0.5),
        );
    }
}
