//! What is laid over the whole picture: a red edge when hurt, a loss of colour, and a white flash.

use crate::render::draw_list::Mood;
use remnant_rules::{
    client::Client,
    event::{Event, Origin},
    snapshot::{Doing, HoldView},
};

/// Below this share of health, the red edge stays.
const LOW_HEALTH: f32 = 0.3;

impl Mood {
    pub(super) fn advance(&mut self, client: &Client, seconds: f32) {
        let (hero, level) = (client.hero(), client.level());
        let ailing = if hero.health.fraction() < LOW_HEALTH { 0.35 } else { 0.0 };
        self.hurt = (self.hurt - seconds * 2.2).max(ailing);
        self.dazzled = (self.dazzled - seconds * 2.0).max(0.0);
        self.struck = (self.struck - seconds * 6.0).max(0.0);
        let is_paused = matches!(level.hold, Some(HoldView::Holding { paused: true, .. }));
        let drained = if is_paused || hero.doing == Doing::Dead { 0.75 } else { 0.0 };
        self.drained += (drained - self.drained).clamp(-seconds * 4.0, seconds * 3.0);
        for event in client.events() {
            match *event {
                Event::Hit(hit) if hit.victim == hero.actor && hit.origin != Origin::Ailment && !hit.blocked => {
                    (self.hurt, self.struck) = (0.7, 1.0);
                }
                Event::ItemAwakened { player, .. } if player == client.me() => self.dazzled = 0.6,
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
