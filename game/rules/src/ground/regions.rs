//! Ground with strips taken out of it, and which of its parts can still be walked between.

use super::{CELL, Grid, Ground, cell_of, cells_around, crossing_point};
use crate::math::{Circle, Lane, Shape, Vec2};

/// How far from open ground a body may stand, and still be in its part.
const SLACK: f32 = 1.0;

/// A number for each crossing, which is the same for those that are joined. Zero is no ground.
#[derive(Clone, Debug, Default)]
pub(crate) struct Regions(Grid<u32>);

impl Ground {
    pub(crate) fn without(&self, strips: impl IntoIterator<Item = Lane>) -> Self {
        let mut ground = Self { heights: self.heights.clone(), crossings: self.crossings.clone(), ..Self::default() };
        for strip in strips {
            let reach = Vec2::new(1.0, 1.0) * (strip.length() * 0.5 + strip.half_width + CELL);
            let (low, high) = (cell_of(strip.point(0.5) - reach), cell_of(strip.point(0.5) + reach));
            let Grid { first, size, .. } = ground.heights;
            for z in low.1.max(first.1)..=high.1.min(first.1 + size.1) {
                for x in low.0.max(first.0)..=high.0.min(first.0 + size.0) {
                    if Shape::Lane(strip).contains(crossing_point((x, z)) + Vec2::new(CELL, CELL) * 0.5) {
                        ground.heights.set((x, z), None);
                        cells_around((x + 1, z + 1)).into_iter().for_each(|corner| ground.crossings.set(corner, false));
                    }
                }
            }
        }
        ground
    }

    /// Whether a body can walk from one point to within a metre of another.
    pub fn joins(&self, from: Vec2, to: Vec2) -> bool {
        let regions = self.regions();
        regions.touches(regions.at(from), Circle { centre: to, radius: SLACK })
    }

    pub(crate) fn regions(&self) -> Regions {
        let (mut regions, mut last) = (Grid::like(&self.crossings, 0), 0);
        for seed in self.crossings.indices() {
            let is_new = |regions: &Grid<u32>, crossing| self.is_open(crossing) && regions.get(crossing) == Some(&0);
            if !is_new(&regions, seed) {
                continue;
            }
            last += 1;
            let mut frontier = vec![seed];
            while let Some((x, z)) = frontier.pop() {
                if is_new(&regions, (x, z)) {
                    regions.set((x, z), last);
                    frontier.extend([(x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)]);
                }
            }
        }
        Regions(regions)
    }

    /// Up to `count` places round a point where a body fits, apart from each other and from those `taken`.
    /// Those beyond it, as the camera looks, come first.
    /// They are in the order that the camera sees them, from its left.
    pub(crate) fn places_round(&self, centre: Vec2, radius: f32, count: usize, taken: &[Vec2]) -> Vec<Vec2> {
        const TURNS: [f32; 12] = [0.0, 55.0, -55.0, 90.0, -90.0, 25.0, -25.0, 125.0, -125.0, 150.0, -150.0, 180.0];
        let mut places: Vec<Vec2> = Vec::new();
        for (far, turn) in [1.0, 0.7, 1.5].into_iter().flat_map(|far| TURNS.map(|turn| (radius * far, turn))) {
            let way = Vec2::from_angle(turn.to_radians());
            let place = centre + way * far;
            let fits = self.standing_room(place, 0.0) == Some(place) && self.in_line(centre + way * (far * 0.6), place);
            if fits
                && places.len() < count
                && places.iter().chain(taken).all(|other| other.distance(place) >= radius * 0.7)
            {
                places.push(place);
            }
        }
        places.sort_by(|a, b| b.x.total_cmp(&a.x));
        places
    }
}

impl Regions {
    /// Each part that has open ground within an area, nearest first, and some more than once.
    fn within(&self, area: Circle) -> impl Iterator<Item = u32> {
        let steps = (area.radius / CELL).ceil().min(64.0) as i32;
        let (x, z) = cell_of(area.centre + Vec2::new(CELL, CELL) * 0.5);
        let square = (-steps..=steps).flat_map(|dz| (-steps..=steps).map(move |dx| (x + dx, z + dz)));
        let far = |crossing| crossing_point(crossing).distance(area.centre);
        let near = square.filter(|&crossing| far(crossing) <= area.radius);
        let mut found: Vec<_> = near.filter_map(|it| Some((far(it), *self.0.get(it).filter(|&&it| it > 0)?))).collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.into_iter().map(|(_, region)| region)
    }

    /// The part that a body at this point is in.
    pub fn at(&self, point: Vec2) -> Option<u32> {
        self.nearest(point, SLACK)
    }

    pub fn nearest(&self, point: Vec2, radius: f32) -> Option<u32> {
        self.within(Circle { centre: point, radius }).next()
    }

    pub fn touches(&self, region: Option<u32>, area: Circle) -> bool {
        self.within(area).any(|it| Some(it) == region)
    }
}
