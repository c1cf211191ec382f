//! Positions on the ground plane. Only exactly rounded operations and `libm` are used, so results match everywhere.

use serde::{Deserialize, Serialize};
use std::{
    f32::consts::FRAC_PI_2,
    ops::{Add, AddAssign, Mul, Sub},
};

/// A point or direction in metres. `x` and `z` are the engine's; height comes from the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    pub x: f32,
    pub z: f32,
}

impl Vec2 {
    pub const ZERO: Self = Self::new(0.0, 0.0);
    pub const FORWARD: Self = Self::new(0.0, 1.0);

    pub const fn new(x: f32, z: f32) -> Self {
        Self { x, z }
    }

    /// The direction at `radians` from +Z, turning toward +X.
    pub fn from_angle(radians: f32) -> Self {
        Self::new(libm::sinf(radians), libm::cosf(radians))
    }

    pub fn angle(self) -> f32 {
        libm::atan2f(self.x, self.z)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.z * other.z
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The same direction at length 1, if it has one.
    pub fn direction(self) -> Option<Self> {
        let length = self.length();
        (length > 1e-5).then(|| self * (1.0 / length))
    }

    pub fn capped(self, length: f32) -> Self {
        if self.length() > length { self * (length / self.length()) } else { self }
    }

    pub fn perpendicular(self) -> Self {
        Self::new(self.z, -self.x)
    }

    /// Turned by `radians`, the way that `from_angle` turns.
    pub fn turned(self, radians: f32) -> Self {
        self * libm::cosf(radians) + self.perpendicular() * libm::sinf(radians)
    }

    /// Whether this direction is within an arc that is centred on `facing`. No direction at all is within any arc.
    pub(crate) fn is_within_arc(self, facing: Self, degrees: f32) -> bool {
        degrees >= 360.0 || self.direction().is_none_or(|it| it.dot(facing) >= libm::cosf((degrees * 0.5).to_radians()))
    }

    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.z.is_finite()
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.z + other.z)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.z - other.z)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.z * factor)
    }
}

/// A place and the direction faced there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub at: Vec2,
    pub facing: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    pub fn contains(self, point: Vec2) -> bool {
        self.centre.distance(point) <= self.radius
    }

    pub(crate) fn is_finite(self) -> bool {
        self.centre.is_finite() && self.radius.is_finite()
    }
}

/// A rectangle of ground, along the line between two points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub from: Vec2,
    pub to: Vec2,
    pub half_width: f32,
}

impl Lane {
    pub fn direction(self) -> Vec2 {
        (self.to - self.from).direction().unwrap_or(Vec2::FORWARD)
    }

    pub fn length(self) -> f32 {
        self.from.distance(self.to)
    }

    /// The point on its middle line that is this far through it, from 0 to 1.
    pub fn point(self, through: f32) -> Vec2 {
        self.from + (self.to - self.from) * through
    }
}

/// A slice of a ring. With no `inner` radius it is a wedge, and at 360 degrees a whole ring.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sector {
    pub centre: Vec2,
    /// The direction of the arc's middle.
    pub facing: Vec2,
    pub arc_degrees: f32,
    pub inner: f32,
    pub radius: f32,
}

impl Sector {
    fn clearance(self, point: Vec2) -> f32 {
        let offset = point - self.centre;
        let past_the_hole = if self.inner > 0.0 { self.inner - offset.length() } else { f32::MIN };
        let past_the_rims = past_the_hole.max(offset.length() - self.radius);
        if self.arc_degrees >= 360.0 {
            return past_the_rims;
        }
        let bearing = libm::atan2f(offset.dot(self.facing.perpendicular()).abs(), offset.dot(self.facing));
        let past_the_side = (bearing - (self.arc_degrees * 0.5).to_radians()).clamp(-FRAC_PI_2, FRAC_PI_2);
        past_the_rims.max(offset.length() * libm::sinf(past_the_side))
    }
}

/// The ground that an attack or a hazard hits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Circle(Circle),
    Lane(Lane),
    Sector(Sector),
}

impl Shape {
    pub fn centre(self) -> Vec2 {
        match self {
            Self::Circle(circle) => circle.centre,
            Self::Lane(lane) => lane.point(0.5),
            Self::Sector(sector) => sector.centre,
        }
    }

    /// How far a point is beyond the nearest edge. It is negative inside.
    pub fn clearance(self, point: Vec2) -> f32 {
        match self {
            Self::Circle(circle) => circle.centre.distance(point) - circle.radius,
            Self::Lane(lane) => {
                let (offset, along) = (point - self.centre(), lane.direction());
                let past_the_side = offset.dot(along.perpendicular()).abs() - lane.half_width;
                past_the_side.max(offset.dot(along).abs() - lane.length() * 0.5)
            }
            Self::Sector(sector) => sector.clearance(point),
        }
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.clearance(point) <= 0.0
    }
}
