//! Puts the worn weapon and shield in the hero's hands, and announces changes of gear.

use super::prelude::*;
use fyrox::resource::model::ModelResourceExtension;
use remnant_rules::{belongings::Slot, units::ItemUid};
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
    worn: BTreeMap<Slot, ItemUid>,
    #[visit(skip)]
    #[reflect(hidden)]
    models: BTreeMap<Slot, Handle<Node>>,
}

impl Equipment {
    fn update(&mut self, frame: &mut ScriptFrame) -> Result<(), Failure> {
        let Some(hero) = frame.hero() else { return Ok(()) };
        for slot in Slot::iter() {
            let worn = hero.worn.get(&slot);
            if worn.map(|worn| &worn.uid) == self.worn.get(&slot) {
                continue;
            }
            self.worn.remove(&slot);
            self.worn.extend(worn.map(|worn| (slot, worn.uid)));
            frame.announce(News::GearChanged { player: hero.player, slot });
            let look = worn.and_then(|worn| frame.client.content().base(&worn.base)?.look.clone());
            self.hold(frame, slot, look)?;
        }
        Ok(())
    }

    fn hold(&mut self, frame: &mut ScriptFrame, slot: Slot, look: Option<String>) -> Result<(), Failure> {
        self.models.remove(&slot).into_iter().for_each(|old| frame.scene.graph.remove_node(old));
        let Some((look, (_, socket))) = look.zip(SOCKETS.into_iter().find(|&(held, _)| held == slot)) else {
            return Ok(());
        };
        let bone = frame.scene.graph.find_by_name(frame.node, socket).map(|(bone, _)| bone);
        let bone = bone.ok_or_else(|| Failure(format!("the model has no bone `{socket}`")))?;
        // The stage has reported one that would not load.
        let Some(model) = frame.gear.get(&look).map(|model| model.instantiate(frame.scene)) else { return Ok(()) };
        frame.scene.graph[model].set_name(look);
        frame.scene.graph.link_nodes(model, bone);
        self.models.insert(slot, model);
        Ok(())
    }
}

impl ScriptTrait for Equipment {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| self.update(frame))
    }
}
