//! A gate, which blocks ground and shots while it is shut. Triggers move it.

use super::prelude::*;
use remnant_rules::{
    event::LevelEvent,
    level::{GateSpec, MAX_EXTENT},
};

/// The node under a gate that sinks as it opens. It is optional, and its colliders are not ground.
pub const LEAF_NODE: &str = "Leaf";
/// The seconds that a leaf takes to rise or sink. It is short, since the rules' gate moves at once.
const TRAVEL_SECONDS: f32 = 0.35;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d36")]
#[visit(optional)]
pub struct Gate {
    /// In metres, along its red axis. It must reach the wall on each side.
    pub width: InheritableVariable<f32>,
    /// It is shut as the level opens.
    pub shut: InheritableVariable<bool>,
    /// How far its leaf sinks, in metres.
    pub drop: InheritableVariable<f32>,
    /// From 0, which is shut, to 1.
    #[visit(skip)]
    #[reflect(hidden)]
    opening: Option<f32>,
}

impl Default for Gate {
    fn default() -> Self {
        Self { width: 4.0.into(), shut: true.into(), drop: 3.6.into(), opening: None }
    }
}

impl Gate {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> GateSpec {
        let pose = level.pose(node);
        level.amount(node, "drop", *self.drop, MAX_EXTENT);
        let side = pose.facing.perpendicular() * (level.amount(node, "width", *self.width, MAX_EXTENT) * 0.5);
        GateSpec::new(level.name(node), (pose.at - side, pose.at + side), *self.shut)
    }
}

impl ScriptTrait for Gate {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some(gate) = frame.place_in_logic(|cast| &cast.gates) else { return Ok(()) };
            let is_shut = frame.client.level().logic.gates[gate];
            if frame.saw(LevelEvent::GateMoved { gate, is_shut }) {
                frame.announce(News::GateMoved { is_shut });
            }
            let (wanted, step) = (f32::from(!is_shut), frame.seconds / TRAVEL_SECONDS);
            let opening = self.opening.map_or(wanted, |now| now + (wanted - now).clamp(-step, step));
            if let Some(leaf) = frame.child(LEAF_NODE).filter(|_| self.opening.replace(opening) != Some(opening)) {
                frame.show(leaf, opening < 1.0);
                let transform = frame.scene.graph[leaf].local_transform_mut();
                let mut place = **transform.position();
                place.y = -*self.drop * opening;
                transform.set_position(place);
            }
            Ok(())
        })
    }
}
