//! Sets out a model for each ally and zone whose power names one.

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
use remnant_rules::{
    client::Client,
    snapshot::{ConstructForm, ConstructSnapshot},
};
use std::collections::BTreeMap;

/// The seconds in which one grows to its size, and shrinks away.
const GROWING: f32 = 0.15;

pub(crate) struct AllyModels {
    root: Handle<Node>,
    set_out: BTreeMap<u32, Handle<Node>>,
}

impl AllyModels {
    pub fn under(root: Handle<Node>) -> Self {
        Self { root, set_out: BTreeMap::new() }
    }

    pub fn models(&self) -> impl Iterator<Item = (u32, Handle<Node>)> {
        self.set_out.iter().map(|(&id, &node)| (id, node))
    }

    pub fn set_out(&mut self, scene: &mut Scene, library: &mut Library, client: &Client) -> Result<(), Failure> {
        let level = client.level();
        let is_gone = |id: &u32, _: &mut _| level.constructs.iter().all(|it| it.id != *id);
        self.set_out.extract_if(.., is_gone).for_each(|(_, node)| scene.graph.remove_node(node));
        for &ConstructSnapshot { id, power, form, pose, left, .. } in &level.constructs {
            let model = client.content().powers()[power].model.as_ref();
            let Some(path) = model.filter(|_| form != ConstructForm::Missile) else { continue };
            if !self.set_out.contains_key(&id) {
                let node = library.model(path)?.instantiate(scene);
                scene.graph[node].set_name(path);
                scene.graph.link_nodes(node, self.root);
                self.set_out.insert(id, node);
            }
            let size = (left.now.min(left.max - left.now) / GROWING).clamp(0.05, 1.0);
            let transform = scene.graph[self.set_out[&id]].local_transform_mut();
            transform.set_position(floor_point(client, level.id, pose.at)).set_rotation(heading(pose.facing));
            transform.set_scale(Vector3::repeat(size));
        }
        Ok(())
    }
}
