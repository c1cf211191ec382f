//! One shared field of walking distances, which every enemy of a level reads to find its way.

use super::{CELL, Grid, Ground, Index, crossing_point};
use crate::math::Vec2;

/// Steps with their costs. Two to three is close to one to the root of two.
const STEPS: [(i32, i32, u32); 8] =
    [(1, 0, 2), (-1, 0, 2), (0, 1, 2), (0, -1, 2), (1, 1, 3), (-1, 1, 3), (1, -1, 3), (-1, -1, 3)];
/// How far from open ground a goal may stand, such as an altar in the middle of its own collider.
const GOAL_REACH: f32 = 3.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct FlowField {
    goals: Vec<Index>,
    costs: Grid<u32>,
}

fn neighbours(ground: &Ground, (x, z): Index) -> impl Iterator<Item = (Index, u32)> {
    let steps = STEPS.into_iter().filter(move |&(dx, dz, _)| can_step(ground, (x, z), (dx, dz)));
    steps.map(move |(dx, dz, cost)| ((x + dx, z + dz), cost))
}

fn can_step(ground: &Ground, (x, z): Index, (dx, dz): Index) -> bool {
    let cuts_no_corner = || dx * dz == 0 || (ground.is_open((x + dx, z)) && ground.is_open((x, z + dz)));
    ground.is_open((x + dx, z + dz)) && cuts_no_corner()
}

impl FlowField {
    /// Points the field at the nearest of these goals. It costs nothing while they stay in their cells.
    pub fn aim(&mut self, ground: &Ground, goals: impl Iterator<Item = Vec2>) {
        self.aim_within(ground, goals, f32::INFINITY);
    }

    /// The same, for walks of so many metres at most, which makes its cost the same in a level of any size.
    pub fn aim_within(&mut self, ground: &Ground, goals: impl Iterator<Item = Vec2>, metres: f32) {
        let goals: Vec<_> = goals.filter_map(|goal| ground.nearest_crossing(goal, GOAL_REACH)).collect();
        if goals == self.goals {
            return;
        }
        let Grid { first, size, .. } = ground.crossings;
        let (reach, dearest) = ((metres / CELL).min(size.0.max(size.1) as f32) as i32, (metres * 2.0 / CELL) as u32);
        let span = |axis: fn(Index) -> i32| {
            let along = goals.iter().copied().map(axis);
            let low = along.clone().min().map_or(0, |least| (least - reach).max(axis(first)));
            (low, along.max().map_or(0, |most| (most + reach + 1).min(axis(first) + axis(size)) - low))
        };
        let (x, z) = (span(|it| it.0), span(|it| it.1));
        self.costs = Grid::filled((x.0, z.0), (x.1, z.1), u32::MAX);
        goals.iter().for_each(|&goal| self.costs.set(goal, 0));
        // No step costs more than three, so four rotating buckets serve as the priority queue.
        let mut buckets = [goals.clone(), Vec::new(), Vec::new(), Vec::new()];
        self.goals = goals;
        let mut cost = 0;
        while buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some(crossing) = buckets[cost as usize % 4].pop() {
                if self.cost(crossing) < cost {
                    continue;
                }
                for (next, step) in neighbours(ground, crossing) {
                    if cost + step <= dearest && self.costs.get(next).is_some_and(|&known| cost + step < known) {
                        self.costs.set(next, cost + step);
                        buckets[(cost + step) as usize % 4].push(next);
                    }
                }
            }
            cost += 1;
        }
    }

    fn cost(&self, crossing: Index) -> u32 {
        self.costs.get(crossing).copied().unwrap_or(u32::MAX)
    }

    /// The direction to walk from a point, or `None` where no goal can be reached.
    pub fn direction(&self, ground: &Ground, from: Vec2) -> Option<Vec2> {
        let mut crossing = ground.nearest_crossing(from, 1.0)?;
        if self.cost(crossing) == u32::MAX {
            return None;
        }
        // Looking two steps ahead rounds off the grid's eight directions.
        for _ in 0..2 {
            let ((x, z), here, mut cheapest) = (crossing, self.cost(crossing), u32::MAX);
            for (dx, dz, step) in STEPS {
                let there = self.cost((x + dx, z + dz));
                if there < here && there + step < cheapest && can_step(ground, (x, z), (dx, dz)) {
                    (crossing, cheapest) = ((x + dx, z + dz), there + step);
                }
            }
        }
        (crossing_point(crossing) - from).direction()
    }
}
