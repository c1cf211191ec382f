//! Something that moves in the air: a flame, smoke, mist or a shaft of sun. It is only ever seen.

use super::ShownHaze;
use super::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

const WIDEST: f32 = 64.0;

/// `size` is in metres.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "0b0f6f4e-52a3-4c67-9a58-3d1f0c7e9b13")]
pub enum HazeKind {
    /// About `size` tall.
    #[default]
    Flame,
    /// They rise from a patch `size` across.
    Embers,
    /// A plume that starts `size` across.
    Smoke,
    /// Low and drifting, out to `size` each way.
    Mist,
    /// A slanted sunbeam, `size` across at its foot.
    Shaft,
    /// Glints within `size` across.
    Sparkle,
}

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

    pub(crate) fn shown(&self, node: &Node) -> Option<ShownHaze> {
        let (kind, at, size, colour) = (*self.kind, node.global_position(), self.size.min(WIDEST), *self.colour);
        (node.global_visibility() && size > 0.0).then_some(ShownHaze { kind, at, size, colour })
    }
}

impl ScriptTrait for Haze {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            frame.output.hazes.extend(self.shown(&frame.scene.graph[frame.node]));
            Ok(())
        })
    }
}
