//! Sets out a stone for each Vow on offer, and a door for each way down.

use crate::{
    Failure,
    library::Library,
    placement::{floor_point, heading},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{Scene, node::Node},
};
use remnant_rules::{client::Client, math::Vec2, snapshot::HoldView};

/// Each with its scale.
type Prop = (&'static str, f32);

const STONE: Prop = ("art/props/vow_stone.glb", 1.5);
const DOOR: Prop = ("art/props/descent_door.glb", 1.0);

pub(crate) struct OfferModels {
    root: Handle<Node>,
    shown: Vec<(Prop, Vec2)>,
    nodes: Vec<Handle<Node>>,
}

impl OfferModels {
    pub fn under(root: Handle<Node>) -> Self {
        Self { root, shown: Vec::new(), nodes: Vec::new() }
    }

    pub fn set_out(&mut self, scene: &mut Scene, library: &mut Library, client: &Client) -> Result<(), Failure> {
        let level = client.level();
        // Once the fight is on, the others would only be bright things in its way.
        let stands = |index| level.hold == Some(HoldView::Waiting) || level.logic.vow_taken == Some(index);
        let stones = level.logic.vows.iter().enumerate().filter(|it| stands(it.0)).map(|(_, vow)| (STONE, vow.at));
        let wanted: Vec<_> = stones.chain(level.logic.doors.iter().map(|door| (DOOR, door.at))).collect();
        if wanted == self.shown {
            return Ok(());
        }
        self.nodes.drain(..).for_each(|node| scene.graph.remove_node(node));
        self.shown = wanted;
        for &((path, scale), at) in &self.shown {
            let node = library.model(path)?.instantiate(scene);
            scene.graph[node].set_name(path);
            scene.graph.link_nodes(node, self.root);
            let to_the_camera = heading(Vec2::FORWARD * -1.0);
            scene.graph[node]
                .local_transform_mut()
                .set_position(floor_point(client, level.id, at))
                .set_rotation(to_the_camera);
            scene.graph[node].local_transform_mut().set_scale(Vector3::repeat(scale));
            self.nodes.push(node);
        }
        Ok(())
    }
}
