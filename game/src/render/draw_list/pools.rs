//! The lamps that are too many to shade by, as a map of the light that they throw on the floor.

use super::Lamp;
use fyrox::core::algebra::{Vector2, Vector3};

/// In texels.
pub(crate) const POOLS_SIDE: usize = 128;
/// The light of a full texel. `solid.frag` has the same number.
const BRIGHTEST: f32 = 4.0;
/// A lamp counts as at least this far above the floor, or one on the floor would light nothing.
const LEAST_HEIGHT: f32 = 0.6;

#[derive(Clone, Default)]
pub(crate) struct Pools {
    /// The X and Z of the map's first corner.
    corner: Vector2<f32>,
    /// A texel's width in metres.
    cell: f32,
    /// Square roots, so that faint light has fine steps. Empty where no lamp is left over.
    pub texels: Vec<[u8; 4]>,
}

impl Pools {
    /// Covers a circle of the floor, which is at the height of its centre.
    pub fn of(lamps: &[Lamp], (centre, radius): (Vector3<f32>, f32)) -> Self {
        if lamps.is_empty() {
            return Self::default();
        }
        let cell = radius * 2.0 / POOLS_SIDE as f32;
        // Moving by whole texels keeps the pools still as the camera moves.
        let corner = centre.xz().map(|along| ((along - radius) / cell).round() * cell);
        let mut light = vec![Vector3::<f32>::zeros(); POOLS_SIDE * POOLS_SIDE];
        for lamp in lamps {
            let (at, height) = (lamp.at.xz() - corner, (lamp.at.y - centre.y).abs().max(LEAST_HEIGHT));
            let height = height.min(lamp.radius * 0.6);
            // The border stays dark, since it is repeated beyond the map.
            let texel = |along: f32| ((along / cell) as usize).clamp(1, POOLS_SIDE - 1);
            let span = |middle: f32| texel(middle - lamp.radius)..texel(middle + lamp.radius + cell);
            for (row, column) in span(at.y).flat_map(|row| span(at.x).map(move |column| (row, column))) {
                let away = Vector2::new(column as f32 + 0.5, row as f32 + 0.5) * cell - at;
                let squared = away.norm_squared() + height * height;
                let reach = (1.0 - squared / (lamp.radius * lamp.radius)).max(0.0);
                light[row * POOLS_SIDE + column] += lamp.colour * (reach * height / squared.sqrt());
            }
        }
        let byte = |part: f32| ((part / BRIGHTEST).sqrt() * 255.0) as u8;
        Self { corner, cell, texels: light.iter().map(|it| [byte(it.x), byte(it.y), byte(it.z), 255]).collect() }
    }

    /// For the shaders: its corner, and the share of it that a metre is, which is 0 with no map.
    pub fn frame(&self) -> [f32; 4] {
        let share = if self.texels.is_empty() { 0.0 } else { (self.cell * POOLS_SIDE as f32).recip() };
        [self.corner.x, self.corner.y, share, 0.0]
    }

    pub fn light_at(&self, at: Vector2<f32>) -> Vector3<f32> {
        let [column, row] = ((at - self.corner) / self.cell).map(|it| (it as usize).min(POOLS_SIDE - 1)).into();
        let texel = self.texels.get(row * POOLS_SIDE + column).copied().unwrap_or_default();
        Vector3::from_fn(|part, _| (f32::from(texel[part]) / 255.0).powi(2) * BRIGHTEST)
    }
}
