//! Walkable ground as a grid of cells, and how a round body moves on it.

mod clearance;
mod flow;
mod raster;
mod regions;

pub(crate) use flow::FlowField;
pub use raster::{MAX_EXTENT, Solid, TooLarge};
pub(crate) use regions::Regions;

use crate::{
    math::{Circle, Vec2},
    rng::Rng,
};
use serde::{Deserialize, Serialize};

/// The side of a cell, in metres.
pub const CELL: f32 = 0.5;
/// Against walls no body is wider than this, so that every enemy fits wherever the hero does.
const MAX_WALL_RADIUS: f32 = 0.45;
/// The longest move in one tick. It bounds the work of a move, whatever speed the content gives.
const MAX_STRIDE: f32 = 16.0;
/// In cells.
const FAR: f32 = 1e8;

/// A column and row. As a *crossing*, it is the point where that cell meets the three before it.
type Index = (i32, i32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Grid<T> {
    pub first: Index,
    pub size: Index,
    pub values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(first: Index, size: Index, value: T) -> Self {
        Self { first, size, values: vec![value; (size.0 * size.1) as usize] }
    }

    pub fn like<U>(other: &Grid<U>, value: T) -> Self {
        Self::filled(other.first, other.size, value)
    }

    fn is_whole(&self) -> bool {
        let is_near = |index: i32| (index as f32).abs() < FAR;
        [self.first.0, self.first.1, self.size.0, self.size.1].into_iter().all(is_near)
            && self.size.0.min(self.size.1) >= 0
            && (self.size.0 == 0) == (self.size.1 == 0)
            && i64::from(self.size.0) * i64::from(self.size.1) == self.values.len() as i64
    }

    fn slot(&self, (x, z): Index) -> Option<usize> {
        // Whatever is before the first wraps round to past the last.
        let (x, z) = (x.wrapping_sub(self.first.0) as u32, z.wrapping_sub(self.first.1) as u32);
        let (width, depth) = (self.size.0 as u32, self.size.1 as u32);
        (x < width && z < depth).then(|| z as usize * width as usize + x as usize)
    }

    pub fn get(&self, index: Index) -> Option<&T> {
        self.values.get(self.slot(index)?)
    }

    pub fn get_mut(&mut self, index: Index) -> Option<&mut T> {
        let slot = self.slot(index)?;
        self.values.get_mut(slot)
    }

    pub fn set(&mut self, index: Index, value: T) {
        if let Some(slot) = self.get_mut(index) {
            *slot = value;
        }
    }

    pub fn indices(&self) -> impl Iterator<Item = Index> + use<T> {
        let (first, size) = (self.first, self.size);
        (0..size.1).flat_map(move |z| (0..size.0).map(move |x| (first.0 + x, first.1 + z)))
    }
}

/// The clamp keeps index arithmetic from overflowing, however far off a point is. NaN is off every grid.
fn cell_of(point: Vec2) -> Index {
    let index = |metres: f32| floor(if metres.is_nan() { FAR } else { (metres / CELL).clamp(-FAR, FAR) });
    (index(point.x), index(point.z))
}

/// Without SSE4, `f32::floor` is a call into the C library.
pub(crate) fn floor(value: f32) -> i32 {
    let whole = value as i32;
    whole.saturating_sub((whole as f32 > value).into())
}

fn crossing_point((x, z): Index) -> Vec2 {
    Vec2::new(x as f32 * CELL, z as f32 * CELL)
}

fn cells_around((x, z): Index) -> [Index; 4] {
    [(x - 1, z - 1), (x, z - 1), (x - 1, z), (x, z)]
}

/// Everywhere that can be walked to from the level's start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    /// The floor's height at the centre of each walkable cell.
    heights: Grid<Option<f32>>,
    /// Crossings with four walkable cells round them. Paths run on these, so they clear every wall by a cell.
    crossings: Grid<bool>,
    #[serde(skip)]
    clearance: clearance::Clearance,
}

impl Ground {
    /// For ground that has come from another machine.
    pub(crate) fn is_whole(&self) -> bool {
        self.heights.is_whole() && self.crossings.is_whole() && self.cells().all(|(_, height)| height.is_finite())
    }

    fn cell_height(&self, cell: Index) -> Option<f32> {
        self.heights.get(cell).copied().flatten()
    }

    fn is_open(&self, crossing: Index) -> bool {
        self.crossings.get(crossing) == Some(&true)
    }

    pub fn is_walkable(&self, point: Vec2) -> bool {
        self.cell_height(cell_of(point)).is_some()
    }

    /// The centre and height of every walkable cell.
    pub fn cells(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let centre = |cell| crossing_point(cell) + Vec2::new(CELL, CELL) * 0.5;
        self.heights.indices().filter_map(move |cell| Some((centre(cell), self.cell_height(cell)?)))
    }

    /// The floor's height, blended between cells so that ramps are smooth. Zero off the ground.
    pub fn height(&self, point: Vec2) -> f32 {
        let (mut sum, mut weights) = (0.0, 0.0);
        for cell in cells_around(cell_of(point + Vec2::new(CELL, CELL) * 0.5)) {
            if let Some(height) = self.cell_height(cell) {
                let away = (crossing_point(cell) + Vec2::new(CELL, CELL) * 0.5 - point) * (1.0 / CELL);
                let weight = (1.001 - away.x.abs()) * (1.001 - away.z.abs());
                sum += height * weight;
                weights += weight;
            }
        }
        if weights > 0.0 { sum / weights } else { 0.0 }
    }

    fn crossings_within(&self, area: Circle) -> impl Iterator<Item = Index> {
        let corner = Vec2::new(area.radius + CELL, area.radius + CELL);
        let (low, high) = (cell_of(area.centre - corner), cell_of(area.centre + corner));
        let Grid { first, size, .. } = self.crossings;
        (low.1.max(first.1)..=high.1.min(first.1 + size.1))
            .flat_map(move |z| (low.0.max(first.0)..=high.0.min(first.0 + size.0)).map(move |x| (x, z)))
            .filter(move |&crossing| self.is_open(crossing) && area.contains(crossing_point(crossing)))
    }

    fn nearest_crossing(&self, point: Vec2, within: f32) -> Option<Index> {
        let closest = cell_of(point + Vec2::new(CELL, CELL) * 0.5);
        if self.is_open(closest) {
            return Some(closest);
        }
        self.crossings_within(Circle { centre: point, radius: within })
            .min_by(|&a, &b| crossing_point(a).distance(point).total_cmp(&crossing_point(b).distance(point)))
    }

    /// The point itself if a body fits there, else the nearest place within reach where one does.
    pub fn standing_room(&self, point: Vec2, within: f32) -> Option<Vec2> {
        if self.is_walkable(point) && self.pushed_out(point, MAX_WALL_RADIUS) == point {
            return Some(point);
        }
        self.nearest_crossing(point, within).map(crossing_point)
    }

    /// `count` places in the area where a body fits, all different while there is room.
    pub(crate) fn scatter(&self, area: Circle, count: usize, rng: &mut Rng) -> Vec<Vec2> {
        let area = Circle { radius: area.radius.max(CELL), ..area };
        let mut places: Vec<_> = self.crossings_within(area).map(crossing_point).collect();
        for index in 0..places.len().min(count) {
            let other = index + rng.below((places.len() - index) as u64) as usize;
            places.swap(index, other);
        }
        places.into_iter().cycle().take(count).collect()
    }

    /// Where a body ends up after trying to move by `step`, sliding along whatever it meets.
    pub(crate) fn slide(&self, from: Vec2, step: Vec2, radius: f32) -> Vec2 {
        let (step, radius) = (step.capped(MAX_STRIDE), radius.min(MAX_WALL_RADIUS));
        let parts = (step.length() / (CELL * 0.4)).ceil().max(1.0);
        (0..parts as u32).fold(from, |at, _| {
            let next = self.pushed_out(at + step * (1.0 / parts), radius);
            if self.is_walkable(next) { next } else { at }
        })
    }

    /// The step itself, unless it runs square into something whose edge is near: then a step toward that edge.
    /// Cells make every round thing square, and without this a player holding one key would stick on a barrel.
    pub(crate) fn sidestep(&self, from: Vec2, step: Vec2, radius: f32) -> Vec2 {
        let Some(ahead) = step.direction() else { return step };
        let headway = |from: Vec2, length: f32| (self.slide(from, ahead * length, radius) - from).dot(ahead) / length;
        if headway(from, step.length().min(CELL * 0.2)) > 0.3 {
            return step;
        }
        let mut sides =
            [0.5, -0.5, 1.0, -1.0, 2.0, -2.0].into_iter().map(|cells| ahead.perpendicular() * (cells * CELL));
        let open = sides.find(|&side| headway(self.slide(from, side, radius), CELL) > 0.9);
        open.map_or(step, |side| side * (step.length() / side.length()))
    }

    fn pushed_out(&self, mut at: Vec2, radius: f32) -> Vec2 {
        let (x, z) = cell_of(at);
        if self.clearance((x, z)) > 1 {
            return at;
        }
        // Sides before corners: once clear of a straight wall, the joints between its cells cannot snag.
        for (dx, dz) in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)] {
            let cell = (x + dx, z + dz);
            if self.cell_height(cell).is_none() {
                let low = crossing_point(cell);
                let nearest = Vec2::new(at.x.clamp(low.x, low.x + CELL), at.z.clamp(low.z, low.z + CELL));
                if at.distance(nearest) < radius
                    && let Some(away) = (at - nearest).direction()
                {
                    at = nearest + away * radius;
                }
            }
        }
        at
    }

    /// Whether the straight line between two points stays on walkable ground.
    pub(crate) fn in_line(&self, from: Vec2, to: Vec2) -> bool {
        let steps = (from.distance(to) / (CELL * 0.5)).ceil();
        let mut step = 1;
        while step < steps as u32 {
            match self.clearance(cell_of(from + (to - from) * (step as f32 / steps))) {
                0 => return false,
                // Two steps cross at most a cell.
                clear => step += (2 * u32::from(clear - 1)).max(1),
            }
        }
        true
    }

    /// How far a straight line runs over walkable ground, up to `most`.
    pub(crate) fn clear_run(&self, from: Vec2, direction: Vec2, most: f32) -> f32 {
        let mut steps = (1..=(most / (CELL * 0.5)) as u32).map(|step| step as f32 * CELL * 0.5);
        steps.find(|&far| !self.is_walkable(from + direction * far)).map_or(most, |far| far - CELL * 0.5)
    }

    /// Whether a body could walk that line without touching a wall.
    pub(crate) fn in_open_line(&self, from: Vec2, to: Vec2) -> bool {
        let clear = self.clearance(cell_of((from + to) * 0.5));
        if from.distance(to) * 0.5 + MAX_WALL_RADIUS < (f32::from(clear) - 1.0) * CELL {
            return true;
        }
        let side = (to - from).direction().unwrap_or_default().perpendicular() * (MAX_WALL_RADIUS * 0.8);
        self.in_line(from + side, to + side) && self.in_line(from - side, to - side) && self.in_line(from, to)
    }
}
