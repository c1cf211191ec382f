//! Something that moves in the air: a flame, smoke, mist or a shaft of sun. It is only ever seen.

use super::prelude::*;
use crate::present::HazeKind;

const WIDEST: f32 = 64.0;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d28")]
#[visit(optional)]
pub struct Haze {
    /// What it looks like. A shaft has its foot at the node.
    pub kind: InheritableVariable<HazeKind>,
    /// Its width in metres.
    pub size: InheritableVariable<f32>,
    /// Its tint.
    pub colour: InheritableVariable<Color>,
}

impl Default for Haze {
    fn default() -> Self {
        Self { kind: Default::default(), size: 0.6.into(), colour: Color::opaque(255, 170, 80).into() }
    }
}

impl Haze {
    pub(crate) fn check(&self, node: Handle<Node>, level: &mut Surveyor) {
        level.amount(node, "size", *self.size, WIDEST);
    }
}

impl ScriptTrait for Haze {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        perform(context, |cue| {
            let node = &cue.scene.graph[cue.node];
            if node.global_visibility() && *self.size > 0.0 {
                cue.play.presenter.hazes.show(*self.kind, node.global_position(), self.size.min(WIDEST), *self.colour);
            }
            Ok(())
        })
    }
}
