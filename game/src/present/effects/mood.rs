//! What is laid over the whole picture: a red edge when hurt, a loss of colour, and a white flash.

use crate::session::Session;
use remnant_rules::{
    event::{Event, Origin},
    view::{Doing, HoldView},
    world::FIRST_PLAYER,
};

/// Below this share of health, the red edge stays.
const LOW_HEALTH: f32 = 0.3;

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::present) struct Mood {
    pub hurt: f32,
    /// Outside the ring, and in death.
    pub drained: f32,
    pub dazzled: f32,
    /// The flash on the hero's own figure.
    pub struck: f32,
}

impl Mood {
    pub(super) fn advance(&mut self, session: &Session, events: &[Event], seconds: f32) {
        let Some((hero, level)) = session.view().hero(FIRST_PLAYER).zip(session.view().level_of(FIRST_PLAYER)) else {
            return;
        };
        let ailing = if hero.health.fraction() < LOW_HEALTH { 0.35 } else { 0.0 };
        self.hurt = (self.hurt - seconds * 2.2).max(ailing);
        self.dazzled = (self.dazzled - seconds * 2.0).max(0.0);
        self.struck = (self.struck - seconds * 6.0).max(0.0);
        let is_paused = matches!(level.hold, Some(HoldView::Holding { paused: true, .. }));
        let drained = if is_paused || hero.doing == Doing::Dead { 0.75 } else { 0.0 };
        self.drained += (drained - self.drained).clamp(-seconds * 4.0, seconds * 3.0);
        for event in events {
            match *event {
                Event::Hit(hit) if hit.victim == hero.actor && hit.origin != Origin::Ailment && !hit.blocked => {
                    (self.hurt, self.struck) = (0.7, 1.0);
                }
                Event::ItemAwakened { player: FIRST_PLAYER, .. } => self.dazzled = 0.6,
                Event::HoldSucceeded { level } | Event::BossFell { level, .. } if level == hero.level => {
                    self.dazzled = 0.5
                }
                _ => {}
            }
        }
    }

    /// As the player's flash setting lets it show. The loss of colour is no flash, and says that a hold is paused.
    pub fn at_strength(self, flash: f32) -> Self {
        Self { hurt: self.hurt * flash, dazzled: self.dazzled * flash, struck: self.struck * flash, ..self }
    }
}
