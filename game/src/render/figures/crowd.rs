//! One scene node that holds all of a level's enemies. Each kind in view is one draw call for each of its materials.

use super::poses::{PoseTable, matrix};
use crate::{
    clips::Playhead,
    render::{
        camera::Sight,
        draw_list::{Batch, Bones, instance},
    },
};
use fyrox::{
    core::{
        algebra::Matrix4,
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
use remnant_rules::math::Pose;
use std::sync::Arc;

/// An observer whose render mask lacks this bit draws the crowd from its batches instead.
pub(crate) const CROWD_MASK: u32 = 1 << 31;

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
    pub pose: Pose,
    /// The height of its feet.
    pub level: f32,
    /// Its scale across, and up.
    pub scale: (f32, f32),
    /// How far it reaches from its feet, weapon and all.
    pub size: f32,
    pub playhead: Playhead,
    /// A colour laid over it, and how much of it has burnt away.
    pub glow: [f32; 4],
}

impl Figure {
    fn rows(&self) -> [f32; 12] {
        let (Pose { at, facing }, (across, up)) = (self.pose, self.scale);
        let (sine, cosine) = (facing.x * across, facing.z * across);
        [cosine, 0.0, sine, at.x, 0.0, up, 0.0, self.level, -sine, 0.0, cosine, at.z]
    }
}

impl Crowd {
    pub(crate) fn named(name: &str) -> Self {
        Self { base: BaseBuilder::new().with_name(name).build_base(), figures: Vec::new() }
    }

    /// The bone matrices of each figure, living or fallen.
    pub fn poses(&self) -> impl ExactSizeIterator<Item = Vec<Matrix4<f32>>> {
        self.figures.iter().map(|figure| figure.table.pose(&figure.playhead))
    }

    /// The clip that each figure is playing.
    pub fn clips(&self) -> impl Iterator<Item = &'static str> {
        self.figures.iter().map(|figure| figure.playhead.clip().name())
    }

    /// The figures within `margin` of the picture, by kind.
    pub(crate) fn batches(&self, sight: &Sight, margin: f32) -> Vec<Batch> {
        let mut batches = Vec::<Batch>::new();
        for figure in self.figures.iter().filter(|figure| sight.sees(figure.pose.at, figure.size + margin)) {
            let table = &figure.table;
            let found =
                batches.iter().position(|batch| matches!(&batch.bones, Bones::Table(it) if Arc::ptr_eq(it, table)));
            let batch = found.unwrap_or_else(|| {
                for part in &table.parts {
                    batches.push(Batch::new(part.surface.clone(), part.paint.clone(), Bones::Table(table.clone())));
                }
                batches.len() - table.parts.len()
            });
            let (first, second, weight) = table.blend(&figure.playhead);
            let pose = [first as f32, second as f32, weight, 0.0];
            for (batch, part) in batches[batch..].iter_mut().zip(&table.parts) {
                batch.instances.push(instance(figure.rows(), pose, part.paint.tint, figure.glow));
            }
        }
        batches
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

    /// For the engine's own renderer, which takes a draw call for each figure.
    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let is_wanted = context.render_mask.0 & CROWD_MASK != 0 && self.global_visibility();
        for figure in if is_wanted { &self.figures[..] } else { &[] } {
            let world_transform = self.global_transform() * matrix(figure.rows());
            if context
                .frustum
                .is_none_or(|frustum| frustum.is_intersects_sphere(world_transform.position(), figure.size))
            {
                let (bone_matrices, node_handle) = (figure.table.pose(&figure.playhead), self.handle());
                for part in &figure.table.parts {
                    let bone_matrices = bone_matrices.clone();
                    let instance =
                        SurfaceInstanceData { world_transform, bone_matrices, node_handle, ..Default::default() };
                    context.storage.push(&part.surface, &part.material, RenderPath::Deferred, 0, instance);
                }
            }
        }
        RdcControlFlow::Continue
    }
}
