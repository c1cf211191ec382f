//! How far each cell is from the nearest wall, which lets most of a crowd skip its tests against them.

use super::{Grid, Ground, Index};
use std::sync::OnceLock;

/// It is worked out when it is first asked for.
#[derive(Clone, Debug, Default)]
pub(super) struct Clearance(OnceLock<Grid<u8>>);

/// It follows from the rest of the ground.
impl PartialEq for Clearance {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// One pass from each corner, which is exact when a diagonal step counts as one.
fn measure(heights: &Grid<Option<f32>>) -> Grid<u8> {
    let mut values = Vec::from_iter(heights.values.iter().map(|it| if it.is_some() { u8::MAX } else { 0 }));
    let width = heights.size.0 as usize;
    for _ in 0..2 {
        for slot in 0..values.len() {
            if values[slot] > 0 {
                let is_inside = slot > width && (1..width - 1).contains(&(slot % width));
                let before = || [1, width - 1, width, width + 1].map(|back| values[slot - back]).into_iter().min();
                let nearest = is_inside.then(before).flatten().unwrap_or(0);
                values[slot] = values[slot].min(nearest.saturating_add(1));
            }
        }
        values.reverse();
    }
    Grid { first: heights.first, size: heights.size, values }
}

impl Ground {
    /// In cells: 0 where nobody can walk, and 1 beside such a cell.
    #[inline]
    pub(super) fn clearance(&self, cell: Index) -> u8 {
        self.clearance.0.get_or_init(|| measure(&self.heights)).get(cell).copied().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        ground::{Ground, Solid},
        math::Vec2,
    };

    #[test]
    fn it_is_the_distance_to_the_nearest_cell_that_cannot_be_walked_on() {
        let solids =
            [Solid::cuboid([0.0, -0.25, 0.0], [14.0, 0.5, 9.0]), Solid::cuboid([2.0, 1.0, 1.0], [1.0, 2.0, 2.0])];
        let ground = Ground::rasterise(&solids, Vec2::new(-4.0, 0.0)).unwrap();
        for (x, z) in ground.heights.indices() {
            let is_walled_within = |reach: &i32| {
                (x - reach..=x + reach).any(|x| (z - reach..=z + reach).any(|z| ground.cell_height((x, z)).is_none()))
            };
            assert_eq!((0..).find(is_walled_within), Some(ground.clearance((x, z)).into()), "{x}, {z}");
        }
    }
}
