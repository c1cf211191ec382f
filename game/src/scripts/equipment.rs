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
    fn frame(&mut self, cue: &mut Cue) -> Result<(), Failure> {
        let Some(player) = cue.play.stage.player_of(cue.node) else { return Ok(()) };
        for slot in Slot::iter() {
            let session = &cue.play.session;
            let worn = session.world().belongings(player).and_then(|belongings| belongings.worn.get(&slot));
            if worn.map(|worn| &worn.uid) == self.worn.get(&slot) {
                continue;
            }
            self.worn.remove(&slot);
            self.worn.extend(worn.map(|worn| (slot, worn.uid)));
            cue.announce(News::GearChanged { player, slot });
            let look = worn.and_then(|worn| session.content().base(&worn.item.base)?.look.clone());
            self.hold(cue, slot, look)?;
        }
        Ok(())
    }

    fn hold(&mut self, cue: &mut Cue, slot: Slot, look: Option<String>) -> Result<(), Failure> {
        self.models.remove(&slot).into_iter().for_each(|old| cue.scene.graph.remove_node(old));
        let Some((look, (_, socket))) = look.zip(SOCKETS.into_iter().find(|&(held, _)| held == slot)) else {
            return Ok(());
        };
        let bone = cue.scene.graph.find_by_name(cue.node, socket).map(|(bone, _)| bone);
        let bone = bone.ok_or_else(|| Failure(format!("the model has no bone `{socket}`")))?;
        let model = cue.play.library.model(&look)?.instantiate(cue.scene);
        cue.scene.graph[model].set_name(look);
        cue.scene.graph.link_nodes(model, bone);
        self.models.insert(slot, model);
        Ok(())
    }
}

impl ScriptTrait for Equipment {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        perform(context, |cue| self.frame(cue))
    }
}
