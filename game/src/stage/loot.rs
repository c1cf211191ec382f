//! Sets out a model for each item and pile of gold on a level's floor, and throws those that have just dropped.

use crate::{
    Failure,
    library::Library,
    placement::{floor_point, heading},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, node::Node},
};
use remnant_rules::{
    camp::Category, client::Client, command::Target, event::Event, math::Vec2, snapshot::ContainerSnapshot,
    units::ContainerId,
};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;

const RELIQUARY: &str = "art/props/reliquary.glb";
const SATCHEL: &str = "art/props/satchel.glb";
const COINS: &str = "art/props/coins.glb";
/// Of older items, only a Remnant or the one in reach has a model.
const MOST_SHOWN: usize = 120;
const MOST_A_FRAME: usize = 16;
const FLIGHT_SECONDS: f32 = 0.45;
const FLIGHT_HEIGHT: f32 = 1.6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LootId {
    Container(ContainerId),
    Gold(u32),
}

pub(crate) struct Loot {
    root: Handle<Node>,
    set_out: BTreeMap<LootId, Handle<Node>>,
    flights: Vec<Flight>,
    has_read_ahead: bool,
}

struct Flight {
    node: Handle<Node>,
    from: Vector3<f32>,
    to: Vector3<f32>,
    through: f32,
}

fn model_of(category: Category) -> String {
    format!("added/drops/{}.glb", <&str>::from(category))
}

impl Loot {
    pub fn under(root: Handle<Node>) -> Self {
        Self { root, set_out: BTreeMap::new(), flights: Vec::new(), has_read_ahead: false }
    }

    pub fn set_out(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        client: &Client,
        seconds: f32,
    ) -> Result<(), Failure> {
        let level = client.level();
        if !std::mem::replace(&mut self.has_read_ahead, true) {
            [RELIQUARY, SATCHEL, COINS].into_iter().for_each(|path| _ = library.poll::<Model>(path));
            Category::iter().for_each(|category| _ = library.poll::<Model>(&model_of(category)));
        }
        let unseen = level.containers.len().saturating_sub(MOST_SHOWN);
        let is_shown = |&(place, it): &(usize, &ContainerSnapshot)| {
            place >= unseen || it.era().is_some() || client.hero().focus == Some(Target::Container(it.id))
        };
        let items = level
            .containers
            .iter()
            .enumerate()
            .filter(is_shown)
            .map(|it| it.1)
            .map(|it| (LootId::Container(it.id), (it.at, Some(it))));
        let lying = items.chain(level.gold.iter().map(|pile| (LootId::Gold(pile.id), (pile.at, None))));
        // Both lists are in order of id.
        let lying = Vec::from_iter(lying);
        let mut known = lying.iter().map(|it| it.0).peekable();
        self.set_out
            .extract_if(.., |id, _| {
                while known.next_if(|it| it < id).is_some() {}
                known.peek() != Some(id)
            })
            .for_each(|(_, node)| scene.graph.remove_node(node));
        let mut known = self.set_out.keys().peekable();
        let new = Vec::from_iter(lying.into_iter().filter(|it| known.next_if_eq(&&it.0).is_none()));
        for (id, (at, drop)) in new.into_iter().take(MOST_A_FRAME) {
            let path = &match drop {
                None => COINS.into(),
                Some(drop) if drop.era().is_some() => RELIQUARY.into(),
                Some(drop) => Category::of(client.content(), &drop.item).map_or(SATCHEL.into(), model_of),
            };
            let facing = if path == COINS { Vec2::from_angle(at.x * 37.0) } else { Vec2::new(0.3, -1.0) };
            let to = floor_point(client, level.id, at);
            let node = library.model(path)?.instantiate_at(scene, to, heading(facing));
            scene.graph[node].set_name(path);
            scene.graph.link_nodes(node, self.root);
            self.set_out.insert(id, node);
            self.flights.extend(client.events().find_map(|event| match *event {
                Event::LootDropped { level: there, from, at: lands, .. } if there == level.id && lands == at => {
                    Some(Flight { node, from: floor_point(client, there, from) + Vector3::y() * 0.6, to, through: 0.0 })
                }
                _ => None,
            }));
        }
        self.flights.retain_mut(|Flight { node, from, to, through }| {
            *through = (*through + seconds / FLIGHT_SECONDS).min(1.0);
            let at = from.lerp(to, *through) + Vector3::y() * FLIGHT_HEIGHT * 4.0 * *through * (1.0 - *through);
            let Ok(node) = scene.graph.try_get_node_mut(*node) else { return false };
            node.local_transform_mut().set_position(at);
            *through < 1.0
        });
        Ok(())
    }
}
