//! When and where a level's hazards strike.

use super::Arena;
use crate::{
    content::Pattern,
    event::Event,
    level::{Danger, Hold},
    math::{Circle, Lane, Shape, Vec2},
    units::Ticks,
};

impl Arena<'_> {
    pub fn hazards_act(&mut self) {
        let spec = self.level.spec.clone();
        if spec.hold.is_some() && !matches!(self.level.hold, Hold::Holding { .. }) {
            return;
        }
        let (clock, scale) = (self.level.hazard_clock, self.damage_scale());
        self.level.hazard_clock.count_up();
        for (hazard, placed) in spec.hazards.iter().enumerate().filter(|(_, it)| clock >= it.delay) {
            // An unknown kind is a problem that the level's survey has already named.
            let Some(kind) = self.content.hazard_index(&placed.kind) else { continue };
            let kind = &self.content.hazards()[kind];
            if !(clock - placed.delay).0.is_multiple_of(Ticks::from_seconds(kind.every_seconds).0) {
                continue;
            }
            for (area, lateness) in self.patches(kind.pattern, placed.area) {
                self.events.push(Event::HazardWarned { level: self.level.id, hazard, area });
                self.level.dangers.push(Danger::of_hazard(hazard, kind, scale, area, lateness));
            }
        }
    }

    /// The ground to strike, and how much longer than the first each patch is warned of.
    fn patches(&mut self, pattern: Pattern, area: Circle) -> Vec<(Shape, Ticks)> {
        let heroes = self.standing().map(|hero| hero.body.pose.at).filter(|&at| area.contains(at));
        let (heroes, rng) = (Vec::from_iter(heroes), &mut self.streams.layout);
        match pattern {
            Pattern::Vent => vec![(Shape::Circle(area), Ticks::ZERO)],
            Pattern::Sweep { half_width } => {
                let mark = rng.pick(&heroes).map_or(Vec2::ZERO, |&hero| hero - area.centre);
                let along = Vec2::from_angle(rng.between(0.0, std::f32::consts::TAU));
                let middle = area.centre + along.perpendicular() * mark.dot(along.perpendicular());
                let lane = Lane { from: middle - along * area.radius, to: middle + along * area.radius, half_width };
                vec![(Shape::Lane(lane), Ticks::ZERO)]
            }
            Pattern::Rain { count, radius, apart_seconds } => {
                let mark = rng.pick(&heroes).copied();
                let places = mark.into_iter().chain(self.level.spec.ground.scatter(area, count as usize, rng));
                let patch = |(centre, turn): (Vec2, u32)| {
                    (Shape::Circle(Circle { centre, radius }), Ticks::from_seconds(apart_seconds * turn as f32))
                };
                places.zip(0..count).map(patch).collect()
            }
        }
    }
}
