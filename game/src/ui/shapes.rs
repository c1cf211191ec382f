//! Flat shapes in layout units, for maps, dials and gradients. Later ones lie over earlier ones.

use super::theme::faded;
use fyrox::core::{algebra::Vector2, color::Color};
use std::f32::consts::TAU;

pub(super) type ScreenPoint = Vector2<f32>;

/// The sides of a whole circle.
const ROUNDNESS: f32 = 40.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Shapes {
    pub triangles: Vec<[(ScreenPoint, Color); 3]>,
}

impl Shapes {
    pub fn fade(&mut self, opacity: f32) {
        self.triangles.iter_mut().flatten().for_each(|(_, colour)| *colour = faded(*colour, opacity));
    }

    /// A convex shape whose colour blends between its corners.
    pub fn blend(&mut self, corners: &[(ScreenPoint, Color)]) {
        self.triangles.extend(corners.windows(2).skip(1).map(|pair| [corners[0], pair[0], pair[1]]));
    }

    /// It must be convex.
    pub fn polygon(&mut self, corners: &[ScreenPoint], colour: Color) {
        self.blend(&corners.iter().map(|&corner| (corner, colour)).collect::<Vec<_>>());
    }

    pub fn rect(&mut self, least: ScreenPoint, size: ScreenPoint, colour: Color) {
        let most = least + size;
        self.polygon(&[least, ScreenPoint::new(most.x, least.y), most, ScreenPoint::new(least.x, most.y)], colour);
    }

    pub fn line(&mut self, from: ScreenPoint, to: ScreenPoint, width: f32, colour: Color) {
        let Some(along) = (to - from).try_normalize(1e-4) else { return };
        let side = ScreenPoint::new(-along.y, along.x) * width * 0.5;
        self.polygon(&[from - side, to - side, to + side, from + side], colour);
    }

    pub fn disc(&mut self, centre: ScreenPoint, radius: f32, colour: Color) {
        self.arc(centre, (0.0, radius), (0.0, 1.0), colour);
    }

    /// The part of a ring between two radii and two shares of a turn, clockwise from the top.
    pub fn arc(&mut self, centre: ScreenPoint, (inner, outer): (f32, f32), (from, to): (f32, f32), colour: Color) {
        let steps = ((to - from) * ROUNDNESS).ceil().max(0.0);
        let way = |step: usize| {
            let angle = (from + (to - from) * step as f32 / steps) * TAU;
            ScreenPoint::new(angle.sin(), -angle.cos())
        };
        for (a, b) in (0..steps as usize).map(|step| (way(step), way(step + 1))) {
            self.polygon(&[a * inner, a * outer, b * outer, b * inner].map(|point| centre + point), colour);
        }
    }
}
