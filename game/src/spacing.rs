//! Draws pressed bodies a little apart. The rules let them touch, and a figure is wider than its body.

use fyrox::fxhash::FxHashMap;
use remnant_rules::{
    client::Client,
    math::Vec2,
    snapshot::{EnemySnapshot, VisibleHero},
    units::ActorId,
};

/// In metres: the gap that is wanted between two bodies, and the farthest that a figure stands from its own.
const GAP: f32 = 0.45;
const FARTHEST: f32 = 0.5;
const HERO_RADIUS: f32 = 0.45;
/// Only those this near the hero are spaced, and only while there are no more than so many.
const RANGE: f32 = 12.0;
const MOST: usize = 80;
/// Per second.
const PUSH_RATE: f32 = 14.0;
const RETURN_RATE: f32 = 3.0;

#[derive(Default)]
pub(crate) struct Spacing(FxHashMap<ActorId, Vec2>);

/// The move that would open the gap.
fn apart(own: Vec2, other: Vec2, radii: f32) -> Vec2 {
    let short = radii + GAP - own.distance(other);
    (own - other).direction().filter(|_| short > 0.0).map_or(Vec2::ZERO, |away| away * short)
}

/// Heroes pass through one another, so an ally gives way. One's own hero is always drawn where they are.
pub(crate) fn hero_place(client: &Client, hero: &VisibleHero) -> Vec2 {
    let others = client.level().heroes.iter().filter(|other| other.player != hero.player && hero.player != client.me());
    let push = others.fold(Vec2::ZERO, |sum, other| {
        // It fades at no distance, where its direction would flip.
        let ease = (hero.pose.at.distance(other.pose.at) * 8.0).min(1.0);
        sum + apart(hero.pose.at, other.pose.at, HERO_RADIUS * 1.5)
            * ease
            * if other.player == client.me() { 1.0 } else { 0.5 }
    });
    hero.pose.at + push.capped(FARTHEST * 1.5)
}

impl Spacing {
    pub fn place_of(&self, enemy: &EnemySnapshot) -> Vec2 {
        enemy.pose.at + self.offset(enemy.id)
    }

    pub fn offset(&self, enemy: ActorId) -> Vec2 {
        if self.0.is_empty() { Vec2::ZERO } else { self.0.get(&enemy).copied().unwrap_or_default() }
    }

    pub fn advance(&mut self, client: &Client, seconds: f32) {
        let (level, kinds, seconds) = (client.level(), client.content().enemies(), seconds.min(0.05));
        let near = level.enemies.iter().filter(|it| it.pose.at.distance(client.hero().pose.at) < RANGE);
        let mut near = Vec::from_iter(near.take(MOST + 1).map(|it| (it, self.place_of(it), kinds[it.kind].radius)));
        near.truncate(if near.len() > MOST { 0 } else { MOST });
        let heroes = Vec::from_iter(level.heroes.iter().map(|hero| (hero_place(client, hero), HERO_RADIUS * 1.5)));
        let movable = near.iter().filter(|(it, ..)| it.boss_phase.is_none() && !kinds[it.kind].dummy);
        let moved = movable.map(|&(enemy, at, radius)| {
            let bodies = near.iter().map(|&(_, at, radius)| (at, radius)).chain(heroes.iter().copied());
            let push = bodies.fold(Vec2::ZERO, |sum, (other, its)| sum + apart(at, other, radius + its));
            let kept = self.offset(enemy.id) * (1.0 - RETURN_RATE * seconds);
            let wanted = (kept + push * (PUSH_RATE * 0.5 * seconds)).capped(FARTHEST);
            let toward_a_wall = enemy.pose.at + wanted + wanted.direction().unwrap_or_default() * 0.3;
            (enemy.id, if client.ground().is_walkable(toward_a_wall) { wanted } else { kept })
        });
        self.0 = moved.collect();
    }
}
