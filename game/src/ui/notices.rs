//! Passing news, as lines that fade.

use super::{Sources, camp, element::*, theme::*};
use crate::controls::Action;
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    client::Client,
    event::Event,
    units::{ItemUid, PlayerId},
};

const TOAST_SECONDS: f32 = 4.0;
/// Errors and news of a Remnant stay longer.
const GRAVE_SECONDS: f32 = 10.0;
const FADING: f32 = 0.4;
const MOST_TOASTS: usize = 3;

#[derive(Default)]
pub(super) struct Notices {
    toasts: Vec<Toast>,

    /// The seconds left in which a second press leaves a reward behind.
    leaving: f32,
}

struct Toast {
    words: String,
    colour: Color,
    seconds: f32,
    left: f32,
    is_a_pickup: bool,
}

fn toast(client: &Client, event: &Event) -> Option<(String, Color, f32)> {
    let content = client.content();
    let about = |key: &str, item: ItemUid| {
        Some(content.phrase(key, &[("item", &client.belongings().find(item)?.1.item.name(content))]))
    };
    Some(match *event {
        Event::Refused { ref why, .. } => (why.text(content), HARM, TOAST_SECONDS),
        Event::ItemTaken { item, .. } => (about("toast.taken", item)?, PARCHMENT, TOAST_SECONDS),
        Event::RemnantKept { item, .. } => (about("toast.kept", item)?, GOLD, GRAVE_SECONDS),
        Event::RemnantForfeited { .. } => (content.text("toast.forfeited").into(), HARM, GRAVE_SECONDS),
        Event::Camp { ref news, .. } => (camp::toast(client, news)?, PARCHMENT, TOAST_SECONDS),
        Event::LeftBehind { .. } => (content.text("party.left_behind").into(), HARM, GRAVE_SECONDS),
        Event::HeroDowned { player } => (downed(client, player)?, HARM, TOAST_SECONDS),
        _ => return None,
    })
}

fn downed(client: &Client, player: PlayerId) -> Option<String> {
    if player == client.me() {
        return Some(client.content().text("party.down").into());
    }
    let ally = client.snapshot().allies.iter().find(|ally| ally.player == player)?;
    Some(client.content().phrase("party.ally_down", &[("name", &ally.name)]))
}

impl Notices {
    fn add(&mut self, (words, colour, seconds): (String, Color, f32), is_a_pickup: bool) {
        self.toasts.retain(|old| old.words != words);
        // Small news never pushes grave news off the screen.
        let oldest = self.toasts.iter().position(|old| old.seconds <= seconds);
        if let Some(oldest) = oldest.filter(|_| self.toasts.len() >= MOST_TOASTS) {
            self.toasts.remove(oldest);
        }
        self.toasts.push(Toast { words, colour, seconds, left: seconds, is_a_pickup });
    }

    pub fn tell(&mut self, words: String) {
        self.add((words, PARCHMENT, TOAST_SECONDS), false);
    }

    pub fn notify(&mut self, words: String) {
        self.add((words, GOLD, GRAVE_SECONDS), false);
    }

    pub fn warn(&mut self, words: String) {
        self.add((words, HARM, GRAVE_SECONDS), false);
    }

    /// For a screen that stands in for the world, where only grave news has a place.
    pub fn drop_small_news(&mut self) {
        self.toasts.retain(|toast| toast.seconds >= GRAVE_SECONDS);
    }

    pub fn advance(&mut self, client: &Client, seconds: f32) {
        self.leaving -= seconds;
        self.toasts.iter_mut().for_each(|toast| toast.left -= seconds);
        self.toasts.retain(|toast| toast.left > 0.0);
        for event in client.events() {
            toast(client, event).into_iter().for_each(|new| self.add(new, matches!(event, Event::ItemTaken { .. })));
        }
    }

    /// Leaving a reward behind takes two presses: the first only warns.
    pub fn confirms_leaving(&mut self, client: &Client) -> bool {
        let is_at_stake = client.level().containers.iter().any(|container| container.is_reward)
            && !client.belongings().bag_is_full(client.content());
        let confirms = !is_at_stake || self.leaving > 0.0;
        self.leaving = if confirms { 0.0 } else { TOAST_SECONDS };
        confirms
    }

    pub fn draw(&self, sources: &Sources, beside_a_panel: bool) -> Element {
        let line = |words: &str, colour, left: f32| {
            let words = text(words, Type::Body, colour).named("toast").centred();
            plaque(words).margin(0.0, 2.0).centred().opacity(left / FADING)
        };
        let leaving = (self.leaving > 0.0).then(|| {
            let camp = sources.button_name(Action::ReturnToCamp);
            line(&sources.content.phrase("toast.leaving", &[("camp", &camp)]), HARM, self.leaving)
        });
        // A panel leaves less room, and shows for itself what was picked up.
        let (width, most, foot) = if beside_a_panel { (360.0, 2, 50.0) } else { (450.0, usize::MAX, 18.0) };
        let shown: Vec<_> = self.toasts.iter().filter(|toast| !(beside_a_panel && toast.is_a_pickup)).collect();
        let latest = shown[shown.len().saturating_sub(most)..].iter();
        let lines = column(latest.map(|toast| line(&toast.words, toast.colour, toast.left))).with(leaving);
        lines.width(width).margin(0.0, foot).anchored(Across::Center, Down::Bottom)
    }
}
