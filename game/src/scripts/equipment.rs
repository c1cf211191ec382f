//! Puts what the hero wears on their figure, and announces changes of gear.

use super::prelude::*;
use crate::{
    paint::Paint,
    wardrobe::{Garment, dress},
};
use fyrox::{material::MaterialResourceExtension, resource::model::ModelResourceExtension, scene::mesh::Mesh};
use remnant_rules::{belongings::Slot, snapshot::VisibleItem};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;

/// The bones of the hero's model that gear is attached to.
const SOCKETS: [(Slot, &str); 2] = [(Slot::Weapon, "socket_weapon"), (Slot::OffHand, "socket_offhand")];

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d08")]
#[visit(optional)]
pub struct Equipment {
    #[visit(skip)]
    #[reflect(hidden)]
    worn: Option<BTreeMap<Slot, VisibleItem>>,
    #[visit(skip)]
    #[reflect(hidden)]
    held: BTreeMap<Slot, (VisibleItem, Handle<Node>)>,
}

/// What an item's emission is multiplied by. A Remnant is dark until it wakes, and brightens with each rank.
fn glow(worn: &VisibleItem) -> f32 {
    worn.rank.map_or(f32::from(worn.era.is_none()), |rank| 1.2 + 0.7 * f32::from(rank))
}

/// Its model's path, and the model. The stage has reported one that would not load.
fn look<'a>(frame: &ScriptFrame<'a>, slot: Slot, worn: &VisibleItem) -> Option<(&'a String, Garment<'a>)> {
    let (path, model) = frame.gear.get_key_value(frame.client.content().base(&worn.base)?.look.as_ref()?)?;
    Some((path, Garment { slot, model, glow: glow(worn) }))
}

impl Equipment {
    fn update(&mut self, frame: &mut ScriptFrame) -> Result<(), Failure> {
        let Some(hero) = frame.hero() else { return Ok(()) };
        if self.worn.as_ref() != Some(&hero.worn) {
            let before = self.worn.replace(hero.worn.clone()).unwrap_or_default();
            let uid = |worn: &BTreeMap<Slot, VisibleItem>, slot| worn.get(&slot).map(|worn| worn.uid);
            for slot in Slot::iter().filter(|&slot| uid(&before, slot) != uid(&hero.worn, slot)) {
                frame.announce(News::GearChanged { player: hero.player, slot });
            }
            let worn = hero.worn.iter().filter(|(slot, _)| SOCKETS.iter().all(|socket| socket.0 != **slot));
            let garments = Vec::from_iter(worn.filter_map(|(&slot, worn)| Some(look(frame, slot, worn)?.1)));
            dress(&mut frame.scene.graph, frame.node, &garments)?;
        }
        for (slot, socket) in SOCKETS {
            let worn = hero.worn.get(&slot);
            if worn == self.held.get(&slot).map(|held| &held.0) {
                continue;
            }
            let old = self.held.remove(&slot).map(|held| held.1).filter(|old| old.is_some());
            old.into_iter().for_each(|old| frame.scene.graph.remove_node(old));
            let Some(worn) = worn else { continue };
            let (_, model) = self.held.entry(slot).or_insert((worn.clone(), Handle::NONE));
            if let Some((path, gear)) = look(frame, slot, worn) {
                *model = hold(frame, path, gear, socket)?;
            }
        }
        Ok(())
    }
}

fn hold(frame: &mut ScriptFrame, path: &str, gear: Garment, socket: &str) -> Result<Handle<Node>, Failure> {
    let bone = frame.scene.graph.find_by_name(frame.node, socket).map(|(bone, _)| bone);
    let bone = bone.ok_or_else(|| Failure(format!("the model has no bone `{socket}`")))?;
    let (model, graph) = (gear.model.instantiate(frame.scene), &mut frame.scene.graph);
    graph[model].set_name(path);
    graph.link_nodes(model, bone);
    for node in Vec::from_iter(graph.traverse_handle_iter(model).filter(|_| gear.glow != 1.0)) {
        for surface in graph[node].cast_mut::<Mesh>().into_iter().flat_map(Mesh::surfaces_mut) {
            let (strength, own) =
                (Paint::of(surface.material()).emission(), surface.material().deep_copy_as_embedded());
            own.data_ref().set_property("emissionStrength", strength * gear.glow);
            surface.set_material(own);
        }
    }
    Ok(model)
}

impl ScriptTrait for Equipment {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| self.update(frame))
    }
}
