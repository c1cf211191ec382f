//! One level as it stands in the running scene: a scene's instance, or a dungeon's rooms under one root.

use super::{Cast, Library, copying::Copying, surroundings::Surroundings};
use crate::{Failure, placement::floor_point};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder, transform::TransformBuilder},
};
use remnant_rules::{
    client::Client,
    dungeon::Layout,
    level::{LevelSpec, Logic, SetPiece},
    math::Vec2,
    snapshot::LevelInstance,
};
use std::f32::consts::FRAC_PI_2;

/// A room farther than this from the hero is out of sight at any zoom. It is switched off, and costs nothing.
const ROOM_RANGE: f32 = 26.0;

pub(super) struct StagedLevel {
    pub root: Handle<Node>,

    /// The portal's or the domain's rig if there is one, else the level's own.
    pub rig: Option<Handle<Node>>,
    /// In the layout's order.
    rooms: Vec<Handle<Node>>,
    set_pieces: Vec<(Vec2, Handle<Node>)>,
}

pub(super) fn instantiate(
    scene: &mut Scene,
    library: &mut Library,
    path: &str,
    at: Vector3<f32>,
) -> Result<Handle<Node>, Failure> {
    let model = library.model(path)?;
    let root = model.begin_instantiation(scene).with_position(at).with_ids(&model.generate_ids()).finish();
    scene.graph[root].set_name(path);
    Ok(root)
}

/// From the copies that were made ahead, if one is of this scene.
fn place(
    scene: &mut Scene,
    library: &mut Library,
    copies: &mut Vec<(String, Handle<Node>)>,
    (path, at): (&str, Vector3<f32>),
) -> Result<Handle<Node>, Failure> {
    let Some(index) = copies.iter().position(|copy| copy.0 == path) else {
        return instantiate(scene, library, path, at);
    };
    let root = copies.swap_remove(index).1;
    scene.graph[root].set_local_transform(TransformBuilder::new().with_local_position(at).build());
    scene.graph[root].set_enabled(true);
    Ok(root)
}

/// Setting a flag marks a whole subtree as changed, even if its value stays.
pub(super) fn switch(node: &mut Node, on: bool) {
    if node.is_enabled() != on {
        node.set_enabled(on);
    }
}

impl StagedLevel {
    /// A scene that will not load is left for `add` to report.
    pub fn copy_ahead(library: &mut Library, spec: &LevelSpec, logic: Option<&Logic>) -> Copying {
        let rooms = spec.layout.iter().flat_map(|layout| &layout.rooms).map(|room| &room.scene);
        let paths = rooms.chain(spec.layout.is_none().then_some(&spec.scene));
        let paths = paths.chain(logic.into_iter().flat_map(|logic| &logic.set_pieces).map(|piece| &piece.scene));
        Copying::begin(paths.filter_map(|path| Some((path.clone(), library.model(path).ok()?))).collect())
    }

    /// Whether the models that a dungeon has besides its rooms have loaded, or failed to.
    pub fn has_its_surroundings(library: &mut Library, client: &Client, spec: &LevelSpec) -> bool {
        let domain = spec.layout.as_ref().and_then(|layout| client.content().atlas().domain(&layout.domain));
        let paths = domain.into_iter().flat_map(|domain| domain.surroundings.iter().chain([&domain.seal]));
        paths.filter(|path| library.poll::<Model>(path).is_none()).count() == 0
    }

    /// Everything is loaded before anything is added, so that a failure leaves no stray nodes.
    pub fn add(
        scene: &mut Scene,
        library: &mut Library,
        client: &Client,
        level: &LevelInstance,
        copies: &mut Vec<(String, Handle<Node>)>,
    ) -> Result<(Self, Cast), Failure> {
        let spec = client.spec_of(level.id).expect("a client has the spec of each instance");
        let layout = spec.layout.as_ref();
        let domain = layout.and_then(|layout| client.content().atlas().domain(&layout.domain));
        let named_rig = level.lighting_rig.as_ref().or(domain.map(|domain| &domain.lighting_rig));
        named_rig.map(|path| library.model(path)).transpose()?;
        let set_pieces = client.logic_of(level.id).map_or(&[][..], |logic| &logic.set_pieces);
        set_pieces.iter().try_for_each(|piece| library.model(&piece.scene).map(drop))?;
        let land = layout.zip(domain).map(|(layout, domain)| Surroundings::of(layout, domain, library)).transpose()?;

        let (root, rooms) = match layout {
            None => (place(scene, library, copies, (&spec.scene, level.offset.into()))?, Vec::new()),
            Some(layout) => Self::add_rooms(scene, library, (level, spec), layout, copies)?,
        };
        // After the rooms, as in the rules' lists.
        let set_down = |piece: &SetPiece| {
            let node = place(scene, library, copies, (&piece.scene, floor_point(client, level.id, piece.at)))?;
            scene.graph.link_nodes(node, root);
            Ok((piece.at, node))
        };
        let set_pieces = set_pieces.iter().map(set_down).collect::<Result<_, Failure>>()?;
        if let Some(land) = land {
            let land = scene.graph.add_node(Node::new(land));
            scene.graph.link_nodes(land, root);
        }
        let cast = Cast::of(&scene.graph, root);
        let mut rig = cast.rigs.first().copied();
        if let Some(path) = named_rig {
            let added = instantiate(scene, library, path, Vector3::zeros())?;
            scene.graph.link_nodes(added, root);
            rig = Cast::of(&scene.graph, added).rigs.first().copied();
        }
        Ok((Self { root, rig, rooms, set_pieces }, cast))
    }

    fn add_rooms(
        scene: &mut Scene,
        library: &mut Library,
        (level, spec): (&LevelInstance, &LevelSpec),
        layout: &Layout,
        copies: &mut Vec<(String, Handle<Node>)>,
    ) -> Result<(Handle<Node>, Vec<Handle<Node>>), Failure> {
        layout.rooms.iter().try_for_each(|room| library.model(&room.scene).map(drop))?;
        let root: Handle<Node> =
            PivotBuilder::new(BaseBuilder::new().with_name(&spec.scene)).build(&mut scene.graph).to_base();
        scene.graph[root].local_transform_mut().set_position(level.offset.into());
        let mut rooms = Vec::new();
        for room in &layout.rooms {
            let node =
                place(scene, library, copies, (&room.scene, Vector3::new(room.centre().x, 0.0, room.centre().z)))?;
            let turn = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), f32::from(room.turns) * FRAC_PI_2);
            scene.graph[node].local_transform_mut().set_rotation(turn);
            scene.graph.link_nodes(node, root);
            rooms.push(node);
        }
        Ok((root, rooms))
    }

    pub fn keep_rooms_near(&self, scene: &mut Scene, layout: &Layout, hero: Vec2) {
        for (room, &node) in layout.rooms.iter().zip(&self.rooms) {
            switch(&mut scene.graph[node], room.clearance(hero) < ROOM_RANGE);
        }
        for &(at, node) in &self.set_pieces {
            switch(&mut scene.graph[node], at.distance(hero) < ROOM_RANGE + 8.0);
        }
    }
}
