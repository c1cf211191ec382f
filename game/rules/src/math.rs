//! Positions on the ground plane. Only exactly rounded operations and `libm` are used, so results match everywhere.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Sub};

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
