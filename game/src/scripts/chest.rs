//! A chest, which spills gold and items once, toward its blue axis.

use super::prelude::*;
use remnant_rules::{command::Target, level::ChestSpec};

/// The nodes under a chest that are shown before it is opened, and after. Both are optional.
pub const CHEST_NODES: [&str; 2] = ["Shut", "Open"];

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d25")]
#[visit(optional)]
pub struct Chest {
    /// Gives more than a plain one.
    pub rich: InheritableVariable<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    was_shut: Option<bool>,
}

impl Chest {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &Surveyor) -> ChestSpec {
        ChestSpec { node: level.name(node), pose: level.pose(node), rich: *self.rich }
    }
}

impl ScriptTrait for Chest {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some((level, chest)) = frame.place_here(|cast| &cast.chests) else { return Ok(()) };
            let is_shut = frame.client.level().chests[chest];
            if self.was_shut.replace(is_shut) != Some(is_shut) {
                for (name, shown) in CHEST_NODES.into_iter().zip([is_shut, !is_shut]) {
                    if let Some((node, _)) = frame.scene.graph.find_by_name(frame.node, name) {
                        frame.scene.graph[node].set_visibility(shown);
                    }
                }
            }
            if frame.client.saw(&Event::ChestOpened { level, chest }) {
                frame.announce(News::ChestOpened);
            }
            frame.prompt(Target::Chest(chest), 1.6, "prompt.chest");
            Ok(())
        })
    }
}
