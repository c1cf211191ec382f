//! When and where a level's hazards strike.

use super::Arena;
use crate::{
    content::{HazardKind, Pattern},
    event::Event,
    level::Danger,
    math::{Circle, Lane, Shape, Vec2},
    units::Ticks,
};

impl<'a> Arena<'a> {
    /// One that no trigger controls runs only with its level's encounter, if there is one.
    pub fn hazards_act(&mut self) {
        let spec = self.level.spec.clone();
        for (hazard, placed) in spec.hazards.iter().enumerate() {
            let is_early =
                || spec.hold.is_some() && !self.level.encounter.is_running() && !spec.logic.controls_hazard(hazard);
            let Some(clock) =
                self.level.switches.hazards[hazard].filter(|_| !self.level.encounter.is_over() && !is_early())
            else {
                continue;
            };
            self.level.switches.hazards[hazard] = Some(clock + Ticks(1));
            let every =
                self.kind_of(hazard).map(|kind| Ticks::from_seconds(kind.every_seconds / self.level.pressure.hazards));
            if clock >= placed.delay && every.is_some_and(|every| (clock - placed.delay).0.is_multiple_of(every.0)) {
                self.set_off(hazard);
            }
        }
    }

    /// An unknown kind is a problem that the level's survey has already named.
    fn kind_of(&self, hazard: usize) -> Option<&'a HazardKind> {
        Some(&self.content.hazards()[self.content.hazard_index(&self.level.spec.hazards.get(hazard)?.kind)?])
    }

    pub fn set_off(&mut self, hazard: usize) {
        let (Some(kind), scale) = (self.kind_of(hazard), self.damage_scale()) else { return };
        for (area, lateness) in self.patches(kind.pattern, self.level.spec.hazards[hazard].area) {
            self.events.push(Event::HazardWarned { level: self.level.id, hazard, area });
            self.level.dangers.push(Danger::of_hazard(hazard, kind, scale, area, lateness));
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
                let places = mark.into_iter().chain(self.level.ground.scatter(area, count as usize, rng));
                let patch = |(centre, turn): (Vec2, u32)| {
                    (Shape::Circle(Circle { centre, radius }), Ticks::from_seconds(apart_seconds * turn as f32))
                };
                places.zip(0..count).map(patch).collect()
            }
        }
    }
}
