//! Keeps bodies from standing inside one another, through a neighbour grid and no physics.

use super::Enemy;
use crate::{
    level::Ground,
    math::{Circle, Vec2},
};

/// The share of an overlap that is undone in each tick. Less than all of it lets a packed crowd settle.
const STIFFNESS: f32 = 0.5;
const MAX_PUSH: f32 = 0.12;
/// Bounds the work for one body when a crowd is spawned on one spot.
const MAX_NEIGHBOURS_A_ROW: usize = 16;

pub(crate) fn keep_apart(enemies: &mut [Enemy], heroes: &[Circle], ground: &Ground) {
    let circle = |enemy: &Enemy| Circle { centre: enemy.body.pose.at, radius: enemy.body.radius };
    let side = enemies.iter().map(|enemy| enemy.body.radius * 2.0).fold(0.5, f32::max);
    let square = |at: Vec2| ((at.z / side).floor() as i32, (at.x / side).floor() as i32);
    // Sorted by row and then column, three neighbouring squares are one run of the list.
    let mut grid: Vec<_> =
        enemies.iter().enumerate().map(|(index, it)| (square(it.body.pose.at), index, circle(it))).collect();
    grid.sort_unstable_by_key(|&(square, index, _)| (square, index));

    let mut pushes = vec![Vec2::ZERO; enemies.len()];
    let mut below = 0;
    for (place, &((row, column), index, own)) in grid.iter().enumerate() {
        below += grid[below..].iter().take_while(|entry| entry.0 < (row + 1, column - 1)).count();
        for (start, last) in [(place + 1, (row, column + 1)), (below, (row + 1, column + 1))] {
            for &(_, other_index, other) in
                grid[start..].iter().take_while(|it| it.0 <= last).take(MAX_NEIGHBOURS_A_ROW)
            {
                if let Some(apart) = overlap(own, other, index) {
                    // The larger body gives less ground.
                    let own_share = other.radius / (own.radius + other.radius);
                    pushes[index] += apart * (STIFFNESS * own_share);
                    pushes[other_index] += apart * (STIFFNESS * (own_share - 1.0));
                }
            }
        }
    }
    for (index, (enemy, push)) in enemies.iter_mut().zip(pushes).enumerate() {
        let from_heroes = heroes.iter().filter_map(|&hero| overlap(circle(enemy), hero, index));
        let push = from_heroes.fold(push.capped(MAX_PUSH), |sum, apart| sum + apart);
        if push != Vec2::ZERO {
            enemy.body.pose.at = ground.slide(enemy.body.pose.at, push, enemy.body.radius);
        }
    }
}

/// The move that would take `own` clear of `other`. On the very same spot, the index picks a direction.
fn overlap(own: Circle, other: Circle, index: usize) -> Option<Vec2> {
    let (between, reach) = (own.centre - other.centre, own.radius + other.radius);
    (between.dot(between) < reach * reach)
        .then(|| between.direction().unwrap_or_else(|| Vec2::from_angle(index as f32)) * (reach - between.length()))
}
