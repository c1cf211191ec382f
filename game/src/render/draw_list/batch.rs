//! Everything of one mesh and one material, which is drawn in one call.

use crate::{paint::Paint, render::figures::PoseTable};
use fyrox::{
    core::algebra::{Matrix4, Vector3},
    scene::mesh::surface::SurfaceResource,
};
use std::sync::Arc;

/// The width of a texture of bones.
pub(crate) const BONES_A_ROW: usize = 256;

/// As `solid.vert` reads it: three rows of a transform; two poses' first bones, the second's weight, and how far it
/// is faded or whose hero it is; a tint and a strength of emission; a glow and how far it has burnt away.
pub(crate) type Instance = [f32; 24];

#[derive(Clone)]
pub(crate) enum Bones {
    None,
    /// Posed by the engine, and listed in the draw_list.
    Animated,
    Table(Arc<PoseTable>),
}

#[derive(Clone)]
pub(crate) struct Batch {
    pub surface: SurfaceResource,
    pub paint: Paint,
    pub bones: Bones,
    pub is_cut: bool,
    pub is_mirrored: bool,
    pub instances: Vec<Instance>,
}

/// Whether a transform turns a mesh inside out.
pub(crate) fn is_mirrored(rows: &[f32; 12]) -> bool {
    let row = |index: usize| Vector3::from_column_slice(&rows[index * 4..index * 4 + 3]);
    row(0).dot(&row(1).cross(&row(2))) < 0.0
}

/// The top three rows of a transform, moved so that `origin` is at zero.
pub(crate) fn rows(transform: &Matrix4<f32>, [left, down, back]: [f32; 3]) -> [f32; 12] {
    let [x, y, z, at] = transform.data.0;
    [x[0], y[0], z[0], at[0] - left, x[1], y[1], z[1], at[1] - down, x[2], y[2], z[2], at[2] - back]
}

pub(crate) fn instance(rows: [f32; 12], pose: [f32; 4], tint: [f32; 4], glow: [f32; 4]) -> Instance {
    let mut instance = [0.0; 24];
    instance[..12].copy_from_slice(&rows);
    instance[12..16].copy_from_slice(&pose);
    instance[16..20].copy_from_slice(&tint);
    instance[20..].copy_from_slice(&glow);
    instance
}

impl Batch {
    pub fn new(surface: SurfaceResource, paint: Paint, bones: Bones) -> Self {
        Self { surface, paint, bones, is_cut: false, is_mirrored: false, instances: Vec::new() }
    }

    /// Of a batch of figures: [`OWN`](super::OWN), [`ALLY`](super::ALLY), or 0 for those who are no heroes.
    pub fn standing(&self) -> f32 {
        self.instances.first().map_or(0.0, |instance| instance[15])
    }

    pub fn blends(&self) -> bool {
        self.paint.finish.as_ref().is_some_and(|finish| finish.blends)
    }

    pub fn triangles(&self) -> usize {
        self.surface.data_ref().geometry_buffer.len() * self.instances.len()
    }
}
