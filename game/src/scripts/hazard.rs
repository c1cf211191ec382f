//! A patch of ground that an era's hazard strikes.

use super::prelude::*;
use remnant_rules::{
    level::{HazardSpec, MAX_EXTENT},
    math::Circle,
};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d21")]
#[visit(optional)]
pub struct Hazard {
    /// The kind's id in content/hazards.ron. Unless a trigger starts it, it runs while the encounter does, or always
    /// in a level with none.
    #[reflect(tag = "hazard")]
    pub kind: InheritableVariable<String>,
    /// In metres. A vent strikes all of this circle, a tide crosses it, and stars fall within it.
    pub radius: InheritableVariable<f32>,
    /// The time until its first warning. Hazards of one kind with different delays take turns.
    pub delay_seconds: InheritableVariable<f32>,
}

impl Default for Hazard {
    fn default() -> Self {
        Self { kind: "steam_vent".to_owned().into(), radius: 2.5.into(), delay_seconds: 3.0.into() }
    }
}

impl Hazard {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> HazardSpec {
        let radius = level.amount(node, "radius", *self.radius, MAX_EXTENT);
        HazardSpec {
            node: level.name(node),
            kind: self.kind.trim().into(),
            area: Circle { centre: level.pose(node).at, radius },
            delay: Ticks::from_seconds(level.amount(node, "delay_seconds", *self.delay_seconds, LONGEST)),
        }
    }
}

impl ScriptTrait for Hazard {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let here = frame.place_here(|cast| &cast.hazards);
            for event in frame.client.events() {
                if matches!(*event, Event::HazardFired { level, hazard, .. } if here == Some((level, hazard))) {
                    frame.announce(News::HazardFired);
                }
            }
            Ok(())
        })
    }
}
