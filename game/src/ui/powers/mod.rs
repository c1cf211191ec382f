//! The screen of a hero's powers: the bar and the skills to fill it with, the Memories, and what every hero has.

mod memories;
mod primer;
mod skills;

use super::{Sources, element::*, panel::*, theme::*, widgets::*};
use crate::{colours::power_colour, controls::Action};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    client::Client,
    content::{Content, Power},
    event::Event,
};

const TABS: &str = "powers.tab";
const TAB_KEYS: [&str; 4] = ["powers.skills", "powers.memories", "powers.primer", "powers.circumstances"];
const WIDTH: f32 = 1040.0;
const HEIGHT: f32 = 480.0;

pub(super) struct PowersPanel {
    tab: usize,
    skills: skills::SkillsPage,
    memories: memories::MemoriesPage,
    primer: Pager,
    first_focus: Id,
}

/// A power's picture, or a plain one where it names none.
pub(super) fn icon(sources: &mut Sources, power: &Power, tint: Color) -> Element {
    match &power.icon {
        Some(path) => image(sources.texture(path), tint),
        None => sources.mark("echo", tint),
    }
}

/// What it does, in its own words or else in its modifier's.
pub(super) fn words_of(content: &Content, power: &Power) -> String {
    let own = power.describe(content);
    match content.modifier(&power.id).filter(|_| own.is_empty()) {
        Some(modifier) => remnant_rules::item::describe_any(content, modifier),
        None => own,
    }
}

/// Its own colour, made light enough to stand on a dark socket.
pub(super) fn ink(power: &Power) -> Color {
    power_colour(power).lerp(PARCHMENT, 0.35)
}

/// What a skill is for, and how long it takes to come back.
fn terms(content: &Content, power: &Power) -> Option<String> {
    let cast = power.cast.as_ref()?;
    let role = content.text(&format!("role.{}", <&str>::from(cast.role))).to_owned();
    Some(content.phrase("powers.terms", &[("role", &role), ("seconds", &cast.cooldown)]))
}

/// Its words, and then those of each mark and damage type that they name.
fn description(sources: &mut Sources, power: &Power, width: f32) -> Element {
    let content = sources.content;
    let explained = content.explained_by(power).into_iter().map(|other| {
        let words = content.phrase("item.named", &[("name", &other.name), ("text", &other.describe(content))]);
        text(words, Type::Small, ink(other)).named("power.also").inset(0.0, 6.0, 0.0, 0.0)
    });
    column([text(power.describe(content), Type::Body, PARCHMENT).named("power.text")]).with(explained).width(width)
}

/// The last is there only while it has something to list.
fn tab_count(client: &Client) -> usize {
    TAB_KEYS.len() - usize::from(client.hero().circumstances.is_empty())
}

fn listed(client: &Client, tab: usize) -> Vec<&Power> {
    if tab + 1 == TAB_KEYS.len() { primer::circumstances(client) } else { primer::entries(client.content()) }
}

impl PowersPanel {
    /// At the Memories, if one is waiting to be taken.
    pub fn new(client: &Client) -> Self {
        let (memories, owed) = memories::MemoriesPage::new(client);
        let (tab, first_focus) = owed.map_or((0, skills::FIRST), |id| (1, id));
        Self { tab, skills: Default::default(), memories, primer: primer::pager(), first_focus }
    }
}

impl Panel for PowersPanel {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let (page, action) = match self.tab {
            0 => (self.skills.draw(sources), Some(skills::hint(sources.focus()))),
            1 => (self.memories.draw(sources), Some("powers.take")),
            tab => (primer::draw(sources, &self.primer, &listed(sources.client, tab)), None),
        };
        let head = tabs(sources, TABS, &TAB_KEYS.map(|key| content.text(key))[..tab_count(sources.client)], self.tab);
        let inside = column([head, page.size(WIDTH, HEIGHT).inset(0.0, 12.0, 0.0, 0.0)]);
        let all: Vec<_> =
            action.map(|key| (Action::Confirm, key)).into_iter().chain([(Action::Back, "bag.close")]).collect();
        veil(layers([
            window(content.text("powers.title"), inside).named("powers").centred(),
            plaque(hints(sources, &all)).margin(0.0, 8.0).anchored(Across::Center, Down::Bottom),
        ]))
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        match (tab_chosen(signal, TABS, self.tab, tab_count(context.client)), self.tab) {
            (Some(tab), _) => (self.tab, self.primer) = (tab, primer::pager()),
            (None, 0) => self.skills.handle(signal, context),
            (None, 1) => self.memories.handle(signal, context),
            (None, tab) => self.primer.handle(signal, listed(context.client, tab).len()),
        }
    }

    fn on_event(&mut self, event: &Event, context: &mut PanelContext) {
        if matches!(event, Event::TransitionStarted { .. }) {
            context.close();
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(self.first_focus)
    }

    fn shortcut(&self) -> Option<Action> {
        Some(Action::Powers)
    }
}
