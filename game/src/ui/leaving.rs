//! The key that leaves a place. It lies beside the flask's, so where leaving costs something it has to be held.

use super::{Sources, element::*, theme::*};
use crate::controls::Action;
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::{client::Client, snapshot::HoldView};

const HOLD_SECONDS: f32 = 0.8;
/// After a tap, the words stay long enough to be read.
const LINGER: f32 = 3.0;
const FADING: f32 = 0.3;
const WIDTH: f32 = 300.0;

#[derive(Default)]
pub(super) struct Leaving {
    /// The seconds for which the key has been held.
    held: Option<f32>,
    /// The seconds for which the words stay.
    left: f32,
}

/// The key of the words for what leaving would cost, if it would cost anything.
fn cost(client: &Client) -> Option<&'static str> {
    let level = client.level();
    match level.hold {
        _ if client.is_travelling() => None,
        _ if client.hero().health.now <= 0.0 => Some("leaving.down"),
        Some(HoldView::Holding { .. }) => Some("leaving.realm"),
        Some(HoldView::Waiting) if level.host.is_some() => Some("leaving.realm"),
        _ if level.destination.is_some() && level.logic.is_shut_in => Some("leaving.shut_in"),
        _ => level.destination.as_ref().map(|_| "leaving.dungeon"),
    }
}

impl Leaving {
    /// The key has gone down. Says whether it has to be held.
    pub fn begin(&mut self, client: &Client) -> bool {
        self.held = cost(client).map(|_| 0.0);
        self.held.is_some()
    }

    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// Says whether the key has now been held for long enough.
    pub fn advance(&mut self, client: &Client, seconds: f32) -> bool {
        // A hold that is won meanwhile has a reward at stake, which has a warning of its own.
        if cost(client).is_none() {
            *self = Self::default();
        }
        self.held = self.held.map(|held| held + seconds);
        self.left = if self.held.is_some() { LINGER } else { self.left - seconds };
        let is_done = self.held.take_if(|held| *held >= HOLD_SECONDS).is_some();
        if is_done {
            self.left = 0.0;
        }
        is_done
    }

    pub fn draw(&self, sources: &Sources) -> Option<Element> {
        let key = cost(sources.client).filter(|_| self.left > 0.0)?;
        let words = sources.content.phrase(key, &[("camp", &sources.button_name(Action::ReturnToCamp))]);
        let meter = bar("leaving.fill", WIDTH, 10.0, self.held.unwrap_or(0.0) / HOLD_SECONDS, GOLD);
        let lines = column([text(words, Type::Body, PARCHMENT).centred(), meter.inset(0.0, 6.0, 0.0, 2.0)]);
        let prompt = plaque(lines.width(WIDTH)).named("leaving").opacity(self.left / FADING);
        Some(prompt.margin(0.0, 130.0).anchored(Across::Center, Down::Bottom))
    }
}
