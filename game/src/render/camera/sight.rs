//! What the camera takes in, in the coordinates of the hero's level, which keeps the numbers small.

use super::{DEPTH_RANGE, FIELD_OF_VIEW, PITCH};
use fyrox::{
    core::algebra::{Matrix4, Vector3},
    renderer::observer::ObserverPosition,
};
use remnant_rules::math::Vec2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// Where the level is placed in the world.
    pub origin: Vector3<f32>,
    pub eye: Vector3<f32>,
    pub focus: Vector3<f32>,
    /// The hero's.
    pub feet: Vector3<f32>,
    aspect: f32,
    /// The floor in the picture is a trapezium about this X.
    middle: f32,
    /// Its Z, and half its width, at the picture's bottom and top.
    near: (f32, f32),
    far: (f32, f32),
}

impl Sight {
    pub(super) fn new(
        origin: Vector3<f32>,
        focus: Vector3<f32>,
        arm: Vector3<f32>,
        feet: Vector3<f32>,
        aspect: f32,
    ) -> Self {
        let (eye, half) = (focus + arm, FIELD_OF_VIEW * 0.5);
        let edge = |pitch: f32| {
            let height = eye.y - feet.y;
            (eye.z + height / pitch.tan(), height / pitch.sin() * half.sin() * aspect)
        };
        Self { origin, eye, focus, feet, aspect, middle: eye.x, near: edge(PITCH + half), far: edge(PITCH - half) }
    }

    /// Whether something on the floor that reaches `size` up or to any side may be in the picture.
    pub fn sees(&self, at: Vec2, size: f32) -> bool {
        let along = (at.z - self.near.0) / (self.far.0 - self.near.0);
        let half_width = self.near.1 + (self.far.1 - self.near.1) * along;
        at.z > self.near.0 - size && at.z < self.far.0 + size && (at.x - self.middle).abs() < half_width + size * 1.1
    }

    /// The centre and radius of a circle round the floor in the picture. Only zooming changes its radius.
    pub fn ground_circle(&self) -> (Vector3<f32>, f32) {
        let length = self.far.0 - self.near.0;
        let centre = Vector3::new(self.middle, self.feet.y, self.near.0 + length * 0.62);
        (centre, (self.far.1.hypot(length * 0.38) * 0.5).ceil() * 2.0)
    }

    /// The tangents of half the angles across and up, and the nearest and farthest depths.
    pub fn lens(&self) -> [f32; 4] {
        let up = (FIELD_OF_VIEW * 0.5).tan();
        [up * self.aspect, up, DEPTH_RANGE.0, DEPTH_RANGE.1]
    }

    /// For a level placed at `origin`.
    pub fn observer(&self, origin: Vector3<f32>) -> ObserverPosition {
        let (z_near, z_far) = DEPTH_RANGE;
        let view_matrix =
            Matrix4::look_at_rh(&self.eye.into(), &self.focus.into(), &Vector3::y()).prepend_translation(&-origin);
        let projection_matrix = Matrix4::new_perspective(self.aspect, FIELD_OF_VIEW, z_near, z_far);
        let view_projection_matrix = projection_matrix * view_matrix;
        ObserverPosition {
            translation: origin + self.eye,
            z_near,
            z_far,
            view_matrix,
            projection_matrix,
            view_projection_matrix,
        }
    }
}
