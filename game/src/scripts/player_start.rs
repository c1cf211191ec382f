//! Where heroes land in a level. They face along the node's blue axis.

use super::prelude::*;
use remnant_rules::units::PlayerId;

const GLOW_SECONDS: f32 = 2.5;
const PALE_BLUE: Color = Color::opaque(150, 215, 255);

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d05")]
#[visit(optional)]
pub struct PlayerStart {
    #[visit(skip)]
    #[reflect(hidden)]
    landed: Vec<PlayerId>,
    #[visit(skip)]
    #[reflect(hidden)]
    glow_left: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    glow: Glow,
}

impl ScriptTrait for PlayerStart {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let Some((level, 0)) = frame.place(|cast| &cast.starts) else { return Ok(()) };
            for hero in frame.client.level().heroes.iter().filter(|_| frame.client.level().id == level) {
                if !self.landed.contains(&hero.player) {
                    self.landed.push(hero.player);
                    self.glow_left = GLOW_SECONDS;
                    frame.announce(News::HeroLanded { player: hero.player });
                }
            }
            self.glow_left = (self.glow_left - frame.dt).max(0.0);
            let strength = 0.6 * self.glow_left / GLOW_SECONDS;
            self.glow.show(
                frame,
                GlowState { colour: PALE_BLUE, strength, cover: 0.0, spin: frame.clock * 0.5, width: None },
            );
            Ok(())
        })
    }
}
