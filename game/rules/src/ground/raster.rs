//! Turns the shapes of a scene's colliders into walkable ground.

use super::{CELL, Grid, Ground, Index, cell_of, cells_around, crossing_point};
use crate::math::Vec2;

/// The longest side that a level may have, in metres.
pub const MAX_EXTENT: f32 = 512.0;
/// The highest step between neighbouring cells, which allows slopes of 45 degrees, as most bought stairs have.
const MAX_STEP: f32 = 0.52;
const HEADROOM: f32 = 2.0;
/// Where a cell is sampled: just off its centre, so that a wall snapped to a quarter metre claims only one side.
const PROBE: Vec2 = Vec2::new(CELL * 0.52, CELL * 0.52);

type Vertex = [f32; 3];
type Spans = Grid<Option<(f32, f32)>>;

/// One collider as triangles. It fills each column from its lowest point there to its highest.
#[derive(Clone, Debug, Default)]
pub struct Solid {
    pub triangles: Vec<[Vertex; 3]>,
    /// A mesh may have walls with no thickness, so its upright faces block every cell that they touch.
    pub is_mesh: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("its colliders span {0:.0} m, and a level may span {MAX_EXTENT} m at most")]
pub struct TooLarge(pub f32);

impl Solid {
    pub fn cuboid(centre: Vertex, size: Vertex) -> Self {
        let outline = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, z)| (x * size[0], z * size[2]));
        Self::prism(&outline, size[1]).mapped(|point| [0, 1, 2].map(|axis| point[axis] + centre[axis]))
    }

    /// A convex outline on the ground plane, raised to a height and centred on the origin.
    pub fn prism(outline: &[(f32, f32)], height: f32) -> Self {
        let corner = |index: usize, up: f32| {
            let (x, z) = outline[index % outline.len()];
            [x, up * height * 0.5, z]
        };
        let triangles = (0..outline.len()).flat_map(|index| {
            let [low, next_low] = [index, index + 1].map(|index| corner(index, -1.0));
            let [high, next_high] = [index, index + 1].map(|index| corner(index, 1.0));
            [
                [corner(0, -1.0), low, next_low],
                [corner(0, 1.0), high, next_high],
                [low, next_low, high],
                [next_low, next_high, high],
            ]
        });
        Self { triangles: triangles.collect(), is_mesh: false }
    }

    pub fn mapped(mut self, transform: impl Fn(Vertex) -> Vertex) -> Self {
        self.triangles.iter_mut().for_each(|triangle| *triangle = triangle.map(&transform));
        self
    }

    fn points(&self) -> impl Iterator<Item = Vertex> {
        self.triangles.iter().flatten().copied()
    }

    /// The lowest and highest point of the solid over each cell that it covers.
    fn spans(&self) -> Spans {
        let mut spans = grid_over(self.points(), None);
        let is_upright = |triangle: &[Vertex; 3]| area(triangle).abs() <= 1e-4;
        for triangle in self.triangles.iter().filter(|triangle| !is_upright(triangle)) {
            let ([a, b, c], area) = (triangle.map(flat), area(triangle));
            for cell in grid_over(triangle.iter().copied(), ()).indices() {
                let probe = crossing_point(cell) + PROBE;
                let shares = [(b, c), (c, a), (a, b)].map(|(p, q)| (q - p).perpendicular().dot(probe - p) / area);
                if shares.iter().all(|&share| share >= -1e-5) {
                    touch(&mut spans, cell, (0..3).map(|corner| shares[corner] * triangle[corner][1]).sum());
                }
            }
        }
        // Models leave out the faces that are never seen, so a surface with no underside stands on the model's base.
        let base = self.points().map(|point| point[1]).fold(f32::MAX, f32::min);
        for (low, _) in spans.values.iter_mut().flatten().filter(|(low, high)| self.is_mesh && high - low < 1e-3) {
            *low = base;
        }
        // A fence or a post can slip between the probes. Where one has, its edges block the cells that they touch.
        let probed = spans.clone();
        let slipped = |at: Vec2| {
            let nearest = cells_around(cell_of(at - PROBE + Vec2::new(CELL, CELL)));
            nearest.into_iter().all(|cell| probed.get(cell).is_none_or(Option::is_none))
        };
        for triangle in &self.triangles {
            // A stair's riser is no wall. On the line between two cells, it could double the step from one to the next.
            let is_tall = triangle.iter().any(|top| triangle.iter().any(|foot| top[1] - foot[1] > MAX_STEP));
            let is_wall = self.is_mesh && is_upright(triangle) && is_tall;
            for point in along_edges(triangle).filter(|&point| is_wall || slipped(flat(point))) {
                touch(&mut spans, cell_of(flat(point)), point[1]);
            }
        }
        spans
    }
}

fn touch(spans: &mut Spans, cell: Index, height: f32) {
    if let Some(span) = spans.get_mut(cell) {
        *span = Some(span.map_or((height, height), |(low, high)| (low.min(height), high.max(height))));
    }
}

/// Twice the signed area, seen from above.
fn area(triangle: &[Vertex; 3]) -> f32 {
    let [a, b, c] = triangle.map(flat);
    (b - a).perpendicular().dot(c - a)
}

fn along_edges(triangle: &[Vertex; 3]) -> impl Iterator<Item = Vertex> {
    (0..3).flat_map(move |corner| {
        let (from, to) = (triangle[corner], triangle[(corner + 1) % 3]);
        let steps = (flat(from).distance(flat(to)) * 4.0 / CELL).ceil().max(1.0);
        (0..=steps as u32).map(move |step| [0, 1, 2].map(|it| from[it] + (to[it] - from[it]) * (step as f32 / steps)))
    })
}

fn flat(point: Vertex) -> Vec2 {
    Vec2::new(point[0], point[2])
}

fn bounds(points: impl Iterator<Item = Vertex>) -> (Vec2, Vec2) {
    let spread = |(low, high): (Vec2, Vec2), (at, _): (Vec2, Vec2)| {
        (Vec2::new(low.x.min(at.x), low.z.min(at.z)), Vec2::new(high.x.max(at.x), high.z.max(at.z)))
    };
    points.map(|point| (flat(point), flat(point))).reduce(spread).unwrap_or_default()
}

fn grid_over<T: Clone>(points: impl Iterator<Item = Vertex>, value: T) -> Grid<T> {
    let (low, high) = bounds(points);
    let (first, last) = (cell_of(low), cell_of(high));
    Grid::filled(first, (last.0 - first.0 + 1, last.1 - first.1 + 1), value)
}

/// The lowest surface in a column with room to stand on it.
fn floor_of(spans: &mut [(f32, f32)]) -> Option<f32> {
    spans.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut top = spans.first()?.1;
    for &(low, high) in &spans[1..] {
        if low - top >= HEADROOM {
            break;
        }
        top = top.max(high);
    }
    Some(top)
}

fn sides((x, z): Index) -> [Index; 4] {
    [(x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)]
}

impl Ground {
    /// The ground that can be reached on foot from `start`. It is empty if there is no floor there.
    pub fn rasterise(solids: &[Solid], start: Vec2) -> Result<Self, TooLarge> {
        let (low, high) = bounds(solids.iter().flat_map(Solid::points));
        let extent = (high.x - low.x).max(high.z - low.z);
        if extent.is_nan() || extent > MAX_EXTENT {
            return Err(TooLarge(extent));
        }
        let mut columns = grid_over(solids.iter().flat_map(Solid::points), Vec::new());
        for spans in solids.iter().map(Solid::spans) {
            for (cell, span) in spans.indices().zip(&spans.values) {
                if let (Some(column), Some(span)) = (columns.get_mut(cell), span) {
                    column.push(*span);
                }
            }
        }
        let values = columns.values.iter_mut().map(|column| floor_of(column)).collect();
        let floors = Grid { first: columns.first, size: columns.size, values };
        let floor = |cell: Index| floors.get(cell).copied().flatten();
        // The upper side of a drop is the wall; the lower side stays walkable right up to it.
        let is_footing = |cell: Index| {
            floor(cell)
                .is_some_and(|height| sides(cell).into_iter().filter_map(floor).all(|side| height - side <= MAX_STEP))
        };

        Ok(Self::flood(&floors, is_footing, start))
    }

    /// The ground that can be reached from `start` over these cells, given by their centres and heights.
    pub(crate) fn stitch(cells: &[(Vec2, f32)], start: Vec2) -> Self {
        let mut floors = grid_over(cells.iter().map(|&(at, height)| [at.x, height, at.z]), None);
        cells.iter().for_each(|&(at, height)| floors.set(cell_of(at), Some(height)));
        Self::flood(&floors, |cell| floors.get(cell).is_some_and(Option::is_some), start)
    }

    fn flood(floors: &Grid<Option<f32>>, is_footing: impl Fn(Index) -> bool + Copy, start: Vec2) -> Self {
        let floor = |cell: Index| floors.get(cell).copied().flatten();
        let (heights, crossings) = (Grid::like(floors, None), Grid::like(floors, false));
        let mut ground = Self { heights, crossings, ..Self::default() };
        let mut frontier = vec![cell_of(start + Vec2::new(CELL, CELL) * 0.5)];
        while let Some(crossing) = frontier.pop() {
            if !ground.is_open(crossing) && cells_around(crossing).into_iter().all(is_footing) {
                ground.crossings.set(crossing, true);
                cells_around(crossing).into_iter().for_each(|cell| ground.heights.set(cell, floor(cell)));
                frontier.extend(sides(crossing));
            }
        }
        ground
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floor_with(others: impl IntoIterator<Item = Solid>) -> Ground {
        let solids: Vec<_> = others.into_iter().chain([Solid::cuboid([0.0, -0.25, 0.0], [20.0, 0.5, 20.0])]).collect();
        Ground::rasterise(&solids, Vec2::new(0.0, -5.0)).unwrap()
    }

    #[test]
    fn a_wall_across_the_floor_cuts_off_the_far_side() {
        let ground = floor_with([Solid::cuboid([0.0, 1.0, 0.0], [20.0, 2.0, 1.0])]);
        assert!(ground.is_walkable(Vec2::new(0.0, -0.6)));
        assert!(!ground.is_walkable(Vec2::ZERO));
        assert!(!ground.is_walkable(Vec2::new(0.0, 5.0)));
    }

    #[test]
    fn a_lintel_with_headroom_is_walked_under() {
        let ground = floor_with([Solid::cuboid([0.0, 3.0, 0.0], [20.0, 1.0, 1.0])]);
        assert!(ground.is_walkable(Vec2::new(0.0, 5.0)));
        assert_eq!(ground.height(Vec2::ZERO), 0.0);
    }

    #[test]
    fn a_ramp_leads_up_to_a_platform() {
        let platform = Solid::cuboid([0.0, 0.5, 7.0], [20.0, 1.0, 6.0]);
        assert!(!floor_with([platform.clone()]).is_walkable(Vec2::new(0.0, 7.0)));
        let ramp = Solid::cuboid([0.0, -0.1, 2.0], [4.0, 0.2, 4.0]).mapped(|[x, y, z]| [x, y + z / 4.0, z]);
        let ground = floor_with([platform, ramp]);
        assert!((ground.height(Vec2::new(0.0, 7.0)) - 1.0).abs() < 1e-3);
        assert!((ground.height(Vec2::new(0.0, 2.0)) - 0.5).abs() < 0.01);
    }

    #[test]
    fn stairs_of_half_a_metre_a_step_are_climbed_and_steeper_ones_are_not() {
        let top_of_stairs = |rise: f32| {
            let step = |step: f32| Solid::cuboid([0.0, 0.0, step * 0.5 - 0.25], [4.0, step * rise * 2.0, 0.5]);
            floor_with([1.0, 2.0, 3.0, 4.0, 5.0].map(step)).height(Vec2::new(0.0, 1.25))
        };
        assert!((top_of_stairs(0.5) - 1.5).abs() < 0.01);
        assert_eq!(top_of_stairs(0.6), 0.0);
    }

    #[test]
    fn mesh_stairs_are_climbed_whichever_side_of_a_cell_their_risers_fall() {
        let step = |step: f32| {
            let riser = step * 0.5 + if step % 2.0 == 0.0 { 1e-4 } else { -1e-4 };
            Solid::cuboid([0.0, step * 0.5 + 0.25, riser + 2.0], [4.0, 0.5, 4.0]).triangles
        };
        let triangles = [0.0, 1.0, 2.0, 3.0, 4.0].into_iter().flat_map(step).collect();
        assert!((floor_with([Solid { triangles, is_mesh: true }]).height(Vec2::new(0.0, 3.0)) - 2.5).abs() < 0.01);
    }

    #[test]
    fn a_mesh_ramp_with_no_underside_is_climbed_and_never_walked_under() {
        let [a, b, c, d] = [[-2.0, 0.0, 0.0], [2.0, 0.0, 0.0], [2.0, 4.0, 8.0], [-2.0, 4.0, 8.0]];
        let ground = floor_with([Solid { triangles: vec![[a, b, c], [a, c, d]], is_mesh: true }]);
        assert!((ground.height(Vec2::new(0.0, 7.0)) - 3.5).abs() < 0.05);
    }

    #[test]
    fn a_mesh_wall_with_no_thickness_still_blocks() {
        let [a, b, c, d] = [[-10.0, 0.0, 0.1], [10.0, 0.0, 0.1], [10.0, 3.0, 0.1], [-10.0, 3.0, 0.1]];
        let ground = floor_with([Solid { triangles: vec![[a, b, c], [a, c, d]], is_mesh: true }]);
        assert!(!ground.is_walkable(Vec2::new(0.0, 5.0)));
    }

    #[test]
    fn a_fast_body_slides_along_a_wall_and_never_passes_it() {
        let ground = floor_with([Solid::cuboid([0.0, 1.0, 0.25], [12.0, 2.0, 0.5])]);
        let end = ground.slide(Vec2::new(0.0, -1.0), Vec2::new(3.0, 5.0), 0.4);
        assert!((end.x - 3.0).abs() < 1e-3 && (end.z + 0.4).abs() < 1e-3, "{end:?}");
    }

    #[test]
    fn an_enormous_level_is_refused() {
        let plain = Solid::cuboid([0.0; 3], [1e6, 1.0, 1e6]);
        assert_eq!(Ground::rasterise(&[plain], Vec2::ZERO), Err(TooLarge(1e6)));
    }
}
