//! What the camera takes in, in the coordinates of the hero's level, which keeps the numbers small.

use super::{DEPTH_RANGE, FIELD_OF_VIEW, PITCH, screen_axes};
use fyrox::{
    core::algebra::{Matrix4, Vector3},
    renderer::observer::ObserverPosition,
    scene::camera::PerspectiveProjection,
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
    /// Where it is not the game's own camera.
    free: Option<FreeLens>,
}

#[derive(Clone, Copy, Debug)]
struct FreeLens {
    look: Vector3<f32>,
    up: Vector3<f32>,
    field_of_view: f32,
    depths: (f32, f32),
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
        let (near, far) = (edge(PITCH + half), edge(PITCH - half));
        Self { origin, eye, focus, feet, aspect, middle: eye.x, near, far, free: None }
    }

    /// Of a camera that may stand anywhere, with its directions forward and up. `floor` is what it is centred on.
    pub fn free(
        eye: Vector3<f32>,
        floor: Vector3<f32>,
        (look, up): (Vector3<f32>, Vector3<f32>),
        lens: &PerspectiveProjection,
        aspect: f32,
    ) -> Self {
        // A nearer plane would leave too little depth to tell a rug from its floor.
        let depths = (lens.z_near.max(eye.metric_distance(&floor) * 0.05), lens.z_far);
        let free = Some(FreeLens { look, up, field_of_view: lens.fov, depths });
        Self { free, ..Self::new(Vector3::zeros(), floor, eye - floor, floor, aspect) }
    }

    fn optics(&self) -> FreeLens {
        let own = FreeLens {
            look: self.focus - self.eye,
            up: Vector3::y(),
            field_of_view: FIELD_OF_VIEW,
            depths: DEPTH_RANGE,
        };
        self.free.unwrap_or(own)
    }

    /// The directions of the picture's right and up.
    pub fn axes(&self) -> (Vector3<f32>, Vector3<f32>) {
        self.free.map_or_else(screen_axes, |lens| (lens.look.cross(&lens.up), lens.up))
    }

    /// Whether something on the floor that reaches `size` up or to any side may be in the picture.
    pub fn sees(&self, at: Vec2, size: f32) -> bool {
        if self.free.is_some() {
            return true;
        }
        let along = (at.z - self.near.0) / (self.far.0 - self.near.0);
        let half_width = self.near.1 + (self.far.1 - self.near.1) * along;
        at.z > self.near.0 - size && at.z < self.far.0 + size && (at.x - self.middle).abs() < half_width + size * 1.1
    }

    /// The centre and radius of a circle round the floor in the picture. Only zooming changes its radius.
    pub fn ground_circle(&self) -> (Vector3<f32>, f32) {
        if self.free.is_some() {
            let across = self.eye.metric_distance(&self.focus) * self.lens()[1] * self.aspect.hypot(1.6);
            return (self.feet, (across * 0.125).ceil().max(1.0) * 8.0);
        }
        let length = self.far.0 - self.near.0;
        let centre = Vector3::new(self.middle, self.feet.y, self.near.0 + length * 0.62);
        (centre, (self.far.1.hypot(length * 0.38) * 0.5).ceil() * 2.0)
    }

    /// The tangents of half the angles across and up, and the nearest and farthest depths.
    pub fn lens(&self) -> [f32; 4] {
        let FreeLens { field_of_view, depths, .. } = self.optics();
        let up = (field_of_view * 0.5).tan();
        [up * self.aspect, up, depths.0, depths.1]
    }

    /// For a level placed at `origin`.
    pub fn observer(&self, origin: Vector3<f32>) -> ObserverPosition {
        let FreeLens { look, up, field_of_view, depths: (z_near, z_far) } = self.optics();
        let view_matrix =
            Matrix4::look_at_rh(&self.eye.into(), &(self.eye + look).into(), &up).prepend_translation(&-origin);
        let projection_matrix = Matrix4::new_perspective(self.aspect, field_of_view, z_near, z_far);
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
