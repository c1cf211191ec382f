//! Announces the growth and awakening of the hero's Remnants, and flares the sigil at the hero's feet for each.

use super::{Announcement, prelude::*};
use crate::colours::era_colour;
use fyrox::script::{ScriptMessageContext, ScriptMessagePayload};

/// How quickly a flare dies away, per second.
const FADE_RATE: f32 = 0.9;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d09")]
#[visit(optional)]
pub struct DesireTracker {
    #[visit(skip)]
    #[reflect(hidden)]
    flare: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    colour: Color,
    #[visit(skip)]
    #[reflect(hidden)]
    glow: Glow,
}

impl DesireTracker {
    fn update(&mut self, frame: &mut ScriptFrame) -> Result<(), Failure> {
        let wearer = frame.hero();
        for event in frame.client.events() {
            let (player, item, news) = match *event {
                Event::DesireAdvanced { player, item, progress, target } => {
                    (player, item, News::DesireAdvanced { player, item, progress, target })
                }
                Event::ItemAwakened { player, item } => (player, item, News::RemnantAwakened { player, item }),
                _ => continue,
            };
            if let Some(wearer) = wearer.filter(|wearer| wearer.player == player) {
                self.colour = era_colour(frame.client.content(), wearer.era_of(item));
                frame.announce(news);
            }
        }
        self.flare = (self.flare - frame.dt * FADE_RATE).max(0.0);
        let width = Some(1.8 + self.flare * 1.2);
        self.glow
            .show(frame, GlowState { colour: self.colour, strength: self.flare, cover: 0.2, spin: frame.clock, width });
        Ok(())
    }
}

impl ScriptTrait for DesireTracker {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<Announcement>(context.handle);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| self.update(frame))
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        match message.downcast_ref::<Announcement>().filter(|it| it.from == context.handle).map(|it| it.news) {
            Some(News::DesireAdvanced { .. }) => self.flare = self.flare.max(0.6),
            Some(News::RemnantAwakened { .. }) => self.flare = 2.4,
            _ => {}
        }
        Ok(())
    }
}
