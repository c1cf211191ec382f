//! One scene node that draws all of a level's enemies. Only those in view are ever posed.

use super::{Playhead, poses::PoseTable};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3},
        math::{Matrix4Ext, aabb::AxisAlignedBoundingBox},
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::{
        base::{Base, BaseBuilder},
        mesh::RenderPath,
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use std::sync::Arc;

/// A sphere of this radius round its feet holds any figure, weapon and all.
const CULLING_RADIUS: f32 = 4.0;

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider)]
#[reflect(derived_type = "Node")]
pub struct Crowd {
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) figures: Vec<Figure>,
}

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub table: Arc<PoseTable>,
    /// In the level's coordinates.
    pub transform: Matrix4<f32>,
    pub playhead: Playhead,
    pub flashes: bool,
}

impl Crowd {
    pub(super) fn named(name: &str) -> Self {
        Self { base: BaseBuilder::new().with_name(name).build_base(), figures: Vec::new() }
    }

    /// The bone matrices of each figure, living or fallen, as the renderer would be given them.
    pub fn poses(&self) -> impl ExactSizeIterator<Item = Vec<Matrix4<f32>>> {
        self.figures.iter().map(|figure| figure.table.pose(&figure.playhead))
    }
}

impl std::ops::Deref for Crowd {
    type Target = Base;
    fn deref(&self) -> &Base {
        &self.base
    }
}

impl std::ops::DerefMut for Crowd {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for Crowd {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        uuid!("0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b11")
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let level = self.global_transform();
        for figure in self.figures.iter().filter(|_| self.global_visibility()) {
            let feet = level.transform_point(&Point3::from(figure.transform.position())).coords;
            if context.frustum.is_none_or(|frustum| frustum.is_intersects_sphere(feet, CULLING_RADIUS)) {
                let instance = SurfaceInstanceData {
                    world_transform: level * figure.transform,
                    bone_matrices: figure.table.pose(&figure.playhead),
                    node_handle: self.handle(),
                    ..SurfaceInstanceData::default()
                };
                let material = if figure.flashes { &figure.table.flash } else { &figure.table.material };
                context.storage.push(&figure.table.surface, material, RenderPath::Deferred, 0, instance);
            }
        }
        RdcControlFlow::Continue
    }
}
