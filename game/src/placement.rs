//! From the rules' flat coordinates to the scene's.

use fyrox::core::algebra::{UnitQuaternion, Vector3};
use remnant_rules::{client::Client, math::Vec2, units::LevelId};

/// The rotation that turns a model, which faces +Z, to a direction.
pub(crate) fn heading(facing: Vec2) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::y_axis(), facing.angle())
}

/// A point of a level, on its floor, in the level's own coordinates.
pub(crate) fn floor_point(client: &Client, level: LevelId, at: Vec2) -> Vector3<f32> {
    Vector3::new(at.x, client.spec_of(level).map_or(0.0, |spec| spec.ground.height(at)), at.z)
}

pub(crate) fn offset_of(client: &Client, level: LevelId) -> Vector3<f32> {
    client.instance(level).map_or(Vector3::zeros(), |instance| instance.offset.into())
}

pub(crate) fn world_point(client: &Client, level: LevelId, at: Vec2) -> Vector3<f32> {
    floor_point(client, level, at) + offset_of(client, level)
}
