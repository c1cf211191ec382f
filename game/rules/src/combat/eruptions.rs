//! The ground that a boss's blow marks as it lands, or a mechanic as it acts.

use super::Arena;
use crate::{
    actor::Enemy,
    content::{Eruption, Spread},
    level::Danger,
    math::{Circle, Lane, Pose, Sector, Shape},
};

/// The circles of a trail are this many radii apart, so that they overlap.
const TRAIL_STEP: f32 = 1.6;

impl Arena<'_> {
    pub(super) fn erupt(&mut self, enemy: usize, blow: Shape) {
        let Enemy { kind, attack, .. } = self.level.enemies[enemy];
        if let Some(eruption) = self.content.enemies()[kind].boss_attack(attack).and_then(|attack| attack.eruption) {
            self.erupt_from(&self.level.enemies[enemy].clone(), &eruption, blow);
        }
    }

    pub(super) fn erupt_from(&mut self, enemy: &Enemy, eruption: &Eruption, blow: Shape) {
        let (by, pose, scale) = (enemy.body.id, enemy.body.pose, self.damage_scale() * enemy.traits().damage);
        for (shape, turn) in self.spread(eruption, pose, blow).into_iter().zip(0..) {
            self.level.dangers.push(Danger::of_eruption(by, eruption, scale, shape, turn));
        }
    }

    fn spread(&mut self, eruption: &Eruption, boss: Pose, blow: Shape) -> Vec<Shape> {
        let heroes = self.heroes.iter().filter(|hero| hero.body.is_alive()).map(|hero| hero.body.pose.at);
        let hero = heroes.min_by(|a, b| a.distance(boss.at).total_cmp(&b.distance(boss.at))).unwrap_or(boss.at);
        let (ground, count) = (&self.level.ground, eruption.count);
        let turns = (0..count).map(|turn| turn as f32);
        match eruption.spread {
            Spread::Rain { radius, within } => {
                let area = Circle { centre: hero, radius: within };
                let places = [hero].into_iter().chain(ground.scatter(area, count as usize, &mut self.streams.combat));
                places.take(count as usize).map(|centre| Shape::Circle(Circle { centre, radius })).collect()
            }
            Spread::Trail { radius } => {
                let way = (hero - boss.at).direction().unwrap_or(boss.facing);
                let places = turns.map(|turn| boss.at + way * (radius * TRAIL_STEP * (turn + 1.0)));
                let places = places.filter(|&place| ground.is_walkable(place));
                places.map(|centre| Shape::Circle(Circle { centre, radius })).collect()
            }
            Spread::Rings { width, gap } => {
                let (centre, facing) = (blow.centre(), boss.facing);
                let edge = if let Shape::Circle(circle) = blow { circle.radius } else { 0.0 };
                let ring = |inner| Sector { centre, facing, arc_degrees: 360.0, inner, radius: inner + width };
                turns.map(|turn| Shape::Sector(ring(edge + (width + gap) * turn))).collect()
            }
            Spread::Fan { arc_degrees, length, half_width, .. } => {
                // Round a whole circle, the first lane and the last must not be one.
                let step =
                    arc_degrees / if arc_degrees < 360.0 { count.saturating_sub(1).max(1) } else { count } as f32;
                let lanes = turns.map(|turn| {
                    let way = boss.facing.turned(((turn - (count - 1) as f32 * 0.5) * step).to_radians());
                    Lane { from: boss.at, to: boss.at + way * ground.clear_run(boss.at, way, length), half_width }
                });
                lanes.filter(|lane| lane.length() > 0.0).map(Shape::Lane).collect()
            }
        }
    }
}
