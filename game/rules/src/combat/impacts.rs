//! Who a power's bursts, beams, chains and dashes reach, and what each hit does.

use super::{Arena, Blow, Fact, Foe, Occasion};
use crate::{
    actor::{Lineage, Mark},
    content::{Impact, PowerEffect, Trigger},
    event::{Origin, Trace},
    math::{Circle, Lane, Pose, Sector, Shape, Vec2},
    units::Ticks,
};

/// Half the width of the ground that a dash hits.
const DASH_REACH: f32 = 1.1;

impl Arena<'_> {
    pub(super) fn smite(&mut self, hit: &Impact, occasion: &Occasion) {
        let Foe::Here(enemy) = occasion.foe else { return };
        if hit.power > 0.0 {
            self.trace(occasion, Trace::Smite(self.level.enemies[enemy].body.pose.at));
        }
        self.hit_all(&[enemy], hit, occasion.here.at, occasion);
    }

    pub(super) fn burst(&mut self, centre: Vec2, (radius, arc): (f32, f32), hit: &Impact, occasion: &Occasion) {
        let (facing, radius) = (occasion.here.facing, radius * self.area_factor(occasion));
        let shape = match arc < 360.0 {
            true => Shape::Sector(Sector { centre, facing, arc_degrees: arc, inner: 0.0, radius }),
            false => Shape::Circle(Circle { centre, radius }),
        };
        self.trace(occasion, Trace::Area { shape, pulls: hit.knock_back < 0.0 });
        let mut victims = self.enemies_within(Circle { centre, radius });
        victims.retain(|&it| (self.level.enemies[it].body.pose.at - centre).is_within_arc(facing, arc));
        self.hit_all(&victims, hit, centre, occasion);
    }

    fn lane_ahead(&self, Pose { at, facing }: Pose, length: f32, half_width: f32) -> Lane {
        Lane { from: at, to: at + facing * self.level.ground.clear_run(at, facing, length), half_width }
    }

    fn enemies_along(&self, lane: Lane) -> Vec<usize> {
        let mut found = self.enemies_within(Circle { centre: lane.from, radius: lane.length() + lane.half_width });
        let body = |enemy: usize| &self.level.enemies[enemy].body;
        found.retain(|&enemy| Shape::Lane(lane).clearance(body(enemy).pose.at) <= body(enemy).radius);
        found
    }

    pub(super) fn beam(&mut self, (length, width): (f32, f32), hit: &Impact, occasion: &Occasion) {
        let lane = self.lane_ahead(occasion.here, length, width * 0.5 * self.area_factor(occasion));
        self.trace(occasion, Trace::Area { shape: Shape::Lane(lane), pulls: hit.knock_back < 0.0 });
        self.hit_all(&self.enemies_along(lane), hit, lane.from, occasion);
    }

    pub(super) fn chain(&mut self, count: u32, radius: f32, hit: &Impact, occasion: &Occasion) {
        let (mut from, mut struck) = (occasion.here.at, Vec::new());
        let mut centre = self.foe(occasion.foe).map_or(from, |foe| foe.body.pose.at);
        for _ in 0..count {
            let near = self.enemies_within(Circle { centre, radius });
            let Some(enemy) = near.into_iter().find(|enemy| !struck.contains(enemy)) else { break };
            centre = self.level.enemies[enemy].body.pose.at;
            self.trace(occasion, Trace::Jump { from: std::mem::replace(&mut from, centre), to: centre });
            struck.push(enemy);
        }
        self.hit_all(&struck, hit, occasion.here.at, occasion);
    }

    /// Its hits land at once, a moment before the hero gets to them.
    pub(super) fn dash(&mut self, distance: f32, hit: Option<&Impact>, ending: &[PowerEffect], occasion: &Occasion) {
        let Pose { at, facing } = self.heroes[occasion.hero].body.pose;
        let lane = Lane {
            from: at,
            to: self.heroes[occasion.hero].dash(&self.level.ground, distance),
            half_width: DASH_REACH,
        };
        self.trace(occasion, Trace::Dash(lane));
        hit.into_iter().for_each(|hit| self.hit_all(&self.enemies_along(lane), hit, at, occasion));
        self.run(ending, &Occasion { here: Pose { at: lane.to, facing }, ..*occasion });
    }

    /// The nearest victim comes first.
    pub(super) fn hit_all(&mut self, victims: &[usize], hit: &Impact, centre: Vec2, occasion: &Occasion) {
        for &enemy in victims {
            if self.level.enemies[enemy].body.is_alive() && self.does_work(occasion.hero) {
                self.hit_one(enemy, hit, centre, occasion);
            }
        }
        if let Some(&nearest) = victims.first().filter(|_| occasion.strikes && hit.power > 0.0) {
            self.strike_landed(occasion.hero, nearest, occasion.lineage);
        }
    }

    fn hit_one(&mut self, enemy: usize, hit: &Impact, centre: Vec2, occasion: &Occasion) {
        let Occasion { hero, lineage, .. } = *occasion;
        let (plain, player) = (self.heroes[hero].weapon_blow(self.content), self.heroes[hero].player);
        let typed = hit.damage_type.map_or(plain, |it| Blow::of(it, plain.total(), Origin::Strike));
        let away = self.level.enemies[enemy].body.pose.at - centre;
        // A pull ends at the centre.
        let knock = away.direction().unwrap_or_default() * hit.knock_back.max(-away.length());
        let blow =
            Blow { poise: plain.poise * hit.poise, knock, lineage, ..typed.scaled(|_| hit.power * occasion.scale) };
        match (hit.power > 0.0, occasion.strikes) {
            (true, true) => self.land_strike(hero, enemy, Blow { from: Some(centre), ..blow }),
            (true, false) => {
                let blow = self.empowered(hero, enemy, Blow { origin: Origin::Proc, ..blow });
                self.hurt_enemy(enemy, &blow, Some(player));
            }
            (false, _) => self.jolt(enemy, &self.against_bulk(enemy, blow), Some(player)),
        }
        hit.leaves.into_iter().for_each(|status| self.afflict(hero, enemy, status, lineage));
        let mark = hit.mark.as_ref().and_then(|id| self.content.power_index(id));
        if let Some(power) = mark.filter(|_| self.level.enemies[enemy].body.is_alive()) {
            let element = self.content.powers()[power].damage_type();
            let (maker, hit) = (self.maker(occasion), self.ailment_strength(hero, enemy, element));
            let mark = Mark { power, maker, lineage, stacks: 1, age: Ticks::ZERO, left: Ticks::ZERO, hit };
            self.level.enemies[enemy].mark(self.content, mark);
        }
    }

    pub(super) fn strike_landed(&mut self, hero: usize, nearest: usize, lineage: Lineage) {
        self.heroes[hero].equipment.last_hit = Some(self.level.enemies[nearest].body.id);
        self.heroes[hero].since.striking = Ticks::ZERO;
        self.announce(hero, Fact::about(Trigger::Landed, Foe::Here(nearest), lineage));
    }
}
