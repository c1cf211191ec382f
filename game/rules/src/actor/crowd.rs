//! Keeps bodies from standing inside one another, through a neighbour grid and no physics, and fans a crowd out.

use super::{Body, Enemy};
use crate::{
    ground::{Ground, floor},
    math::{Circle, Vec2},
};

/// The share of an overlap that is undone in each tick. Less than all of it lets a packed crowd settle.
const STIFFNESS: f32 = 0.5;
const MAX_PUSH: f32 = 0.12;
/// Bounds the work for one body when a crowd is spawned on one spot.
const MAX_NEIGHBOURS_A_ROW: usize = 16;
/// The neighbour grid's squares are numbered in rows of this many, which is far more than any level has.
const ROW: u64 = 1 << 16;
const FARTHEST_SQUARE: i32 = 32_000;
const SECTORS: usize = 8;
/// Enemies this near to a hero make room for one another.
const THRONG_RANGE: f32 = 4.5;

/// How many enemies stand on each side of one hero.
pub(crate) struct Throng {
    pub hero: Vec2,
    counts: [u32; SECTORS],
}

impl Throng {
    pub fn round(hero: Vec2, enemies: &[Enemy]) -> Self {
        let mut throng = Self { hero, counts: [0; SECTORS] };
        for enemy in enemies {
            if let Some(bearing) = throng.bearing(enemy.body.pose.at) {
                throng.counts[bearing as usize % SECTORS] += 1;
            }
        }
        throng
    }

    /// In sectors, and never negative.
    fn bearing(&self, at: Vec2) -> Option<f32> {
        let turns = || (at - self.hero).angle() / std::f32::consts::TAU + 1.0;
        (at.distance(self.hero) <= THRONG_RANGE).then(|| turns() * SECTORS as f32)
    }

    /// The way round the hero to a clearly emptier side, if there is one.
    pub fn way_round(&self, at: Vec2) -> Option<Vec2> {
        let bearing = self.bearing(at)?;
        let count = |ahead: usize| self.counts[(bearing as usize + ahead) % SECTORS];
        let (own, next, previous) = (count(0), count(1), count(SECTORS - 1));
        let onward = if next == previous { bearing.fract() >= 0.5 } else { next < previous };
        let tangent = (at - self.hero).direction()?.perpendicular();
        (own > next.min(previous) + 1).then_some(tangent * if onward { 1.0 } else { -1.0 })
    }
}

pub(crate) fn keep_apart(enemies: &mut [Enemy], heroes: &[Circle], ground: &Ground) {
    let circle = |enemy: &Enemy| Circle { centre: enemy.body.pose.at, radius: enemy.body.radius };
    let awake = || enemies.iter().enumerate().filter(|(_, enemy)| !enemy.is_asleep());
    let side = awake().map(|(_, enemy)| enemy.body.radius * 2.0).fold(0.5, f32::max);
    let line = |metres: f32| (floor(metres / side).clamp(-FARTHEST_SQUARE, FARTHEST_SQUARE) + ROW as i32 / 2) as u64;
    let square = |at: Vec2| line(at.z) * ROW + line(at.x);
    // Sorted by row and then column, three neighbouring squares are one run of the list.
    let mut order = Vec::from_iter(awake().map(|(index, it)| square(it.body.pose.at) << 32 | index as u64));
    order.sort_unstable();
    let grid = Vec::from_iter(order.into_iter().map(|key| {
        let index = key as u32 as usize;
        (key >> 32, index, circle(&enemies[index]))
    }));

    let mut pushes = vec![Vec2::ZERO; enemies.len()];
    // Each only moves on: the end of this row's run, and both ends of the next row's.
    let mut bounds = [0; 3];
    for (place, &(square, index, own)) in grid.iter().enumerate() {
        for (bound, first_past) in bounds.iter_mut().zip([square + 2, square + ROW - 1, square + ROW + 2]) {
            *bound += grid[*bound..].iter().take_while(|entry| entry.0 < first_past).count();
        }
        let mut own_push = pushes[index];
        for (start, end) in [(place + 1, bounds[0]), (bounds[1], bounds[2])] {
            for &(_, other_index, other) in &grid[start..end.min(start + MAX_NEIGHBOURS_A_ROW)] {
                if let Some(apart) = overlap(own, other, index) {
                    // The larger body gives less ground.
                    let own_share = other.radius / (own.radius + other.radius);
                    own_push += apart * (STIFFNESS * own_share);
                    pushes[other_index] += apart * (STIFFNESS * (own_share - 1.0));
                }
            }
        }
        pushes[index] = own_push;
    }
    for (index, (enemy, push)) in enemies.iter_mut().zip(pushes).enumerate().filter(|(_, (it, _))| !it.is_asleep()) {
        let from_heroes =
            heroes.iter().filter(|_| !enemy.is_boss()).filter_map(|&hero| overlap(circle(enemy), hero, index));
        let push = from_heroes.fold(push.capped(MAX_PUSH), |sum, apart| sum + apart);
        if push != Vec2::ZERO && !enemy.is_dummy() {
            enemy.body.pose.at = ground.slide(enemy.body.pose.at, push, enemy.body.radius);
        }
    }
}

/// A boss or a dummy gives no ground to a hero, so the hero does. Otherwise a lunge would go through it, and miss.
pub(crate) fn give_way_to_the_immovable(hero: &mut Body, enemies: &[Enemy], ground: &Ground) {
    let fixed = enemies.iter().filter(|enemy| (enemy.is_boss() || enemy.is_dummy()) && !enemy.is_charging());
    give_way_to(hero, fixed.map(|it| Circle { centre: it.body.pose.at, radius: it.body.radius }), ground);
}

pub(crate) fn give_way_to(hero: &mut Body, bodies: impl Iterator<Item = Circle>, ground: &Ground) {
    for body in bodies {
        if let Some(apart) = overlap(Circle { centre: hero.pose.at, radius: hero.radius }, body, 0) {
            hero.pose.at = ground.slide(hero.pose.at, apart.capped(MAX_PUSH * 2.0), hero.radius);
        }
    }
}

/// The move that would take `own` clear of `other`. On the very same spot, the index picks a direction.
#[inline]
fn overlap(own: Circle, other: Circle, index: usize) -> Option<Vec2> {
    let (between, reach) = (own.centre - other.centre, own.radius + other.radius);
    (between.dot(between) < reach * reach)
        .then(|| between.direction().unwrap_or_else(|| Vec2::from_angle(index as f32)) * (reach - between.length()))
}
