//! A way into a realm. It works once.

use super::{Pin, prelude::*};
use crate::{colours::era_colour, data::data_path};
use fyrox::core::algebra::Vector3;
use remnant_rules::{command::Target, level::PortalSpec, units::ItemLevel};

/// Past this, floats are too coarse for smooth movement.
const FARTHEST_OFFSET: f32 = 10_000.0;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d01")]
#[visit(optional)]
pub struct Portal {
    /// The realm's scene under the data folder, such as levels/realms/factory.rgs. In a Remnant room, empty lets the dungeon choose.
    #[reflect(tag = "realm")]
    pub realm: InheritableVariable<String>,
    /// Where the realm's instance is placed in the world. Zero is a reserved place, clear of any level.
    pub offset: InheritableVariable<Vector3<f32>>,
    /// A scene with a LightingRig, to use in place of the realm's own. Empty for none.
    #[reflect(tag = "rig")]
    pub lighting_rig: InheritableVariable<String>,
    /// The level of the realm's enemies and loot. 0 takes the level of this place.
    pub level: InheritableVariable<u32>,
    #[visit(skip)]
    #[reflect(hidden)]
    glow: Glow,
}

impl Portal {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> PortalSpec {
        let offset = self.offset.map(|axis| axis.signum() * level.amount(node, "offset", axis.abs(), FARTHEST_OFFSET));
        let item_level = level.amount(node, "level", *self.level as f32, ItemLevel::MAX.get() as f32);
        PortalSpec {
            node: level.name(node),
            pose: level.pose(node),
            realm: data_path(&self.realm),
            offset: (offset.norm() > 0.0).then_some(offset.into()),
            lighting_rig: named(&self.lighting_rig).map(data_path),
            level: ItemLevel::try_from(item_level as u32).ok(),
        }
    }

    fn update(&mut self, frame: &mut ScriptFrame) -> Result<(), Failure> {
        let Some((level, index)) = frame.place(|cast| &cast.portals) else { return Ok(()) };
        let (here, content) = (frame.client.level(), frame.client.content());
        for event in frame.client.events() {
            if let Event::RealmEntered { player, host, portal } = *event
                && (host, portal) == (level, index)
            {
                frame.announce(News::PortalEntered { player });
            }
        }
        // From the spec, since a dungeon chooses the realm of a portal that names none.
        let realm = frame.client.spec_of(level).map(|spec| &spec.portals[index].realm);
        let era = content.eras().iter().find(|era| realm.is_some_and(|realm| era.realms.contains(realm)));
        let colour = era_colour(content, era.map(|era| era.id.as_str()));
        let stands = here.id == level && here.portals[index];
        if stands && frame.client.hero().focus == Some(Target::Portal(index)) {
            let name = era.map_or(content.text("era.unknown"), |era| &era.name);
            let words = content.phrase("prompt.portal", &[("era", &name)]);
            frame.pin(4.4, Pin::Prompt(words));
        }
        frame.output.portals.extend(stands.then(|| (frame.scene.graph[frame.node].global_position(), colour)));
        let strength = if stands { 1.5 + 0.2 * (frame.clock * 2.0).sin() } else { 0.0 };
        self.glow.show(frame, GlowState { colour, strength, cover: 0.95, spin: frame.clock * 0.9, width: None });
        Ok(())
    }
}

impl ScriptTrait for Portal {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| self.update(frame))
    }
}
