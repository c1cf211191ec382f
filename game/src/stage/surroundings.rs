//! One scene node that draws all that a dungeon has besides its rooms: the land round them, and the seals on doors.

use super::Library;
use crate::Failure;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        math::{Matrix4Ext, aabb::AxisAlignedBoundingBox},
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    renderer::bundle::{RenderContext, SurfaceInstanceData},
    scene::{
        base::{Base, BaseBuilder},
        graph::Graph,
        mesh::{Mesh, RenderPath, surface::Surface},
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use remnant_rules::{
    content::Domain,
    dungeon::Layout,
    level::TILE,
    math::Vec2,
    rng::{Rng, Stream},
};
use std::{collections::BTreeSet, f32::consts::FRAC_PI_2};

/// In tiles. Fog hides whatever is farther from a room than this.
const DEPTH: i32 = 5;
/// A sphere of this radius, centred this high, holds any piece.
const CULLING: (f32, f32) = (4.6, 2.0);

/// Each of a model's surfaces, with its place in the model.
type Model = Vec<(Surface, Matrix4<f32>)>;

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider)]
#[reflect(derived_type = "Node")]
pub(super) struct Surroundings {
    base: Base,
    #[visit(skip)]
    #[reflect(hidden)]
    models: Vec<Model>,
    /// An index into the models, and a transform in the level's coordinates.
    #[visit(skip)]
    #[reflect(hidden)]
    pieces: Vec<(usize, Matrix4<f32>)>,
}

fn load(library: &mut Library, path: &str) -> Result<Model, Failure> {
    let model = library.model(path)?;
    let model = model.data_ref();
    let graph = &model.get_scene().graph;
    let meshes = graph.pair_iter().filter_map(|(handle, node)| Some((handle, node.cast::<Mesh>()?)));
    let surfaces = meshes.flat_map(|(handle, mesh)| {
        let place =
            graph.global_transform_no_scale(handle) * Matrix4::new_nonuniform_scaling(&graph.global_scale(handle));
        mesh.surfaces().iter().map(move |surface| (surface.clone(), place))
    });
    Ok(surfaces.collect())
}

fn standing(at: Vec2, yaw: f32) -> Matrix4<f32> {
    Matrix4::new_translation(&Vector3::new(at.x, 0.0, at.z)) * Matrix4::new_rotation(Vector3::y() * yaw)
}

/// The tiles of every room, and those within `margin` tiles of one.
fn tiles(layout: &Layout, margin: i32) -> BTreeSet<(i32, i32)> {
    let span = |centre: f32, half: f32| {
        let (middle, reach) = ((centre / TILE).round() as i32, (half / TILE) as i32 + margin);
        middle - reach..=middle + reach
    };
    let mut tiles = BTreeSet::new();
    for room in &layout.rooms {
        for x in span(room.centre().x, room.half_extent.x) {
            tiles.extend(span(room.centre().z, room.half_extent.z).map(|z| (x, z)));
        }
    }
    tiles
}

/// Adds the land round some rooms, and the seals on their doors, as one node under the graph's root.
pub fn add_surroundings(
    graph: &mut Graph,
    layout: &Layout,
    domain: &Domain,
    library: &mut Library,
) -> Result<Handle<Node>, Failure> {
    Ok(graph.add_node(Node::new(Surroundings::of(layout, domain, library)?)))
}

impl Surroundings {
    pub fn of(layout: &Layout, domain: &Domain, library: &mut Library) -> Result<Self, Failure> {
        let paths = [&domain.seal].into_iter().chain(&domain.surroundings);
        let models: Vec<_> = paths.map(|path| load(library, path)).collect::<Result<_, _>>()?;
        let seals = layout.rooms.iter().flat_map(|room| &room.sealed);
        let mut pieces: Vec<_> = seals.map(|door| (0, standing(door.at, door.facing.angle()))).collect();
        let (mut rng, fills) = (Rng::new(0, Stream::Layout), Vec::from_iter(1..models.len()));
        for &(x, z) in tiles(layout, DEPTH).difference(&tiles(layout, 0)) {
            let place = standing(Vec2::new(x as f32, z as f32) * TILE, rng.below(4) as f32 * FRAC_PI_2);
            pieces.extend(rng.pick(&fills).map(|&fill| (fill, place)));
        }
        Ok(Self { base: BaseBuilder::new().with_name("Surroundings").build_base(), models, pieces })
    }
}

impl std::ops::Deref for Surroundings {
    type Target = Base;
    fn deref(&self) -> &Base {
        &self.base
    }
}

impl std::ops::DerefMut for Surroundings {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for Surroundings {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        uuid!("0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b21")
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let level = self.global_transform();
        let lift = level.position() + Vector3::y() * CULLING.1;
        for (model, place) in self.pieces.iter().filter(|_| self.global_visibility()) {
            if context.frustum.is_some_and(|frustum| !frustum.is_intersects_sphere(place.position() + lift, CULLING.0))
            {
                continue;
            }
            for (surface, own) in &self.models[*model] {
                let instance = SurfaceInstanceData {
                    world_transform: level * place * own,
                    node_handle: self.handle(),
                    ..SurfaceInstanceData::default()
                };
                context.storage.push(surface.data_ref(), surface.material(), RenderPath::Deferred, 0, instance);
            }
        }
        RdcControlFlow::Continue
    }
}
