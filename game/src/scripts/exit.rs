//! The way back to camp. Using it clears the dungeon's node of the world map.

use super::prelude::*;
use remnant_rules::command::Target;

const PALE_GOLD: Color = Color::opaque(255, 220, 150);

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d26")]
#[visit(optional)]
pub struct Exit {
    #[visit(skip)]
    #[reflect(hidden)]
    glow: Glow,
}

impl ScriptTrait for Exit {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some((_, exit)) = frame.place_here(|cast| &cast.exits) else { return Ok(()) };
            let is_open = frame.client.level().exits_open;
            if is_open {
                frame.prompt(Target::Exit(exit), 3.2, "prompt.exit");
            }
            let strength = if is_open { 0.7 + 0.15 * (frame.clock * 2.0).sin() } else { 0.0 };
            self.glow.show(
                frame,
                GlowState { colour: PALE_GOLD, strength, cover: 0.2, spin: frame.clock * 0.3, width: None },
            );
            Ok(())
        })
    }
}
