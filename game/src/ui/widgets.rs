//! The controls that panels are made of. Each is drawn from its value, and the panel changes that on a signal.

use super::{Sources, element::*, panel::Signal, theme::*};
use crate::controls::Action;
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use std::ops::Range;

const LINE_HEIGHT: f32 = 34.0;
/// Of a longer line, a field shows the end.
const LETTERS_SHOWN: usize = 50;
const TRACK_WIDTH: f32 = 210.0;

/// An action's key or button, and what it does.
pub(super) fn key_hint(sources: &Sources, action: Action, words: impl Into<String>, style: Type) -> Element {
    keyed(sources.button_name(action), words, style)
}

pub(super) fn key_cap(keys: String) -> Element {
    frame("key", Color::WHITE, 8.0).with([text(keys, Type::Label, GOLD).centred().inset(7.0, 2.0, 7.0, 4.0)])
}

pub(super) fn keyed(keys: String, words: impl Into<String>, style: Type) -> Element {
    row([key_cap(keys).left(), text(words, style, PARCHMENT).named("hint.words").margin(7.0, 0.0).left()])
}

/// A line of hints, each an action and the key of its words in the string table.
pub(super) fn hints(sources: &Sources, hints: &[(Action, &str)]) -> Element {
    let hint = |&(action, key): &(_, &str)| key_hint(sources, action, sources.content.text(key), Type::Small);
    row(hints.iter().map(|it| hint(it).margin(5.0, 0.0)))
}

pub(super) fn button(sources: &Sources, id: impl Into<Id>, words: impl Into<String>) -> Element {
    button_if(sources, id, words, true)
}

/// One that is not `usable` is dimmed but can still be pressed, so that the panel or the rules can say why not.
pub(super) fn button_if(sources: &Sources, id: impl Into<Id>, words: impl Into<String>, usable: bool) -> Element {
    let id = id.into();
    let (art, ink) = if sources.is_focused(id) { ("button_lit", GOLD) } else { ("button", PARCHMENT) };
    let words = text(words, Type::Heading, ink).centred().margin(20.0, 0.0);
    frame(art, Color::WHITE, 16.0).with([words]).height(LINE_HEIGHT + 2.0).id(id).opacity(if usable {
        1.0
    } else {
        0.5
    })
}

/// A socket for an item, or a card in a list. `accent` colours it, as an era does.
pub(super) fn well(sources: &Sources, id: impl Into<Id>, accent: Option<Color>) -> Element {
    let id = id.into();
    let fill = accent.map_or(WELL, |accent| WELL.lerp(accent, 0.2));
    let (fill, rim, edge) = match sources.is_focused(id) {
        true => (fill.lerp(GOLD, 0.16), "socket_lit", GOLD),
        false => (fill, "socket", accent.unwrap_or(EDGE)),
    };
    panel(fill, Color::TRANSPARENT, 0.0).with([frame(rim, edge, 14.0)]).id(id)
}

/// A line of a list, with its label on the left and anything on the right.
pub(super) fn entry(sources: &Sources, id: impl Into<Id>, label: impl Into<String>, value: Element) -> Element {
    let id = id.into();
    let (glow, ink) = if sources.is_focused(id) { (GOLD, GOLD) } else { (Color::TRANSPARENT, PARCHMENT) };
    let label = text(label, Type::Body, ink).margin(14.0, 0.0).left();
    frame("highlight", glow, 12.0).with([label, value.margin(12.0, 0.0).right()]).height(LINE_HEIGHT).id(id)
}

/// Sends `Activate`.
pub(super) fn toggle(sources: &mut Sources, id: impl Into<Id>, label: impl Into<String>, on: bool) -> Element {
    let tick = sources.mark("tick", if on { GOLD } else { Color::TRANSPARENT }).inset(5.0, 4.0, 5.0, 7.0);
    let words = text(sources.content.text(if on { "menu.on" } else { "menu.off" }), Type::Body, MUTED);
    let square = frame("key", Color::WHITE, 8.0).with([tick]).size(26.0, 27.0);
    entry(sources, id, label, row([words.margin(10.0, 0.0).left(), square.left()]))
}

/// Sends `Step`.
pub(super) fn chooser(
    sources: &mut Sources,
    id: impl Into<Id>,
    label: impl Into<String>,
    value: impl Into<String>,
) -> Element {
    let id = id.into();
    let tint = if sources.is_focused(id) { GOLD } else { BRASS };
    let track = layers([
        sources.mark("arrow_left", tint).size(16.0, 16.0).left(),
        text(value, Type::Body, PARCHMENT).centred(),
        sources.mark("arrow_right", tint).size(16.0, 16.0).right(),
    ]);
    entry(sources, id, label, track.named(TRACK).width(TRACK_WIDTH)).handled(Handling::Step)
}

/// Sends `Slide` and `Step`. `value` is the share in words.
pub(super) fn slider(
    sources: &mut Sources,
    id: impl Into<Id>,
    label: impl Into<String>,
    share: f32,
    value: String,
) -> Element {
    let (id, share) = (id.into(), share.clamp(0.0, 1.0));
    let knob = sources.mark("knob", if sources.is_focused(id) { GOLD } else { PARCHMENT }).size(18.0, 18.0);
    let groove = bar("slider.fill", TRACK_WIDTH, 10.0, share, BRASS).centred();
    let track = layers([groove, knob.inset((TRACK_WIDTH - 18.0) * share, 0.0, 0.0, 0.0).left()]);
    let value = text(value, Type::Body, MUTED).margin(12.0, 0.0).left();
    entry(sources, id, label, row([value, track.named(TRACK).width(TRACK_WIDTH)])).handled(Handling::Slide)
}

/// The place `by` steps from `index` among `count`, going round at the ends.
pub(super) fn cycled(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// A line of tabs. Each has the id `Id(name, its index)`.
pub(super) fn tabs(sources: &Sources, name: &'static str, labels: &[&str], current: usize) -> Element {
    let tabs = labels.iter().enumerate().map(|(index, label)| {
        let lit = if sources.is_focused(Id(name, index)) { PARCHMENT } else { MUTED };
        let (glow, ink) = if index == current { (GOLD, GOLD) } else { (Color::TRANSPARENT, lit) };
        let words = text(*label, Type::Heading, ink).centred().margin(13.0, 0.0);
        frame("tab", glow, 12.0).with([words]).height(32.0).id(Id(name, index))
    });
    let cap = |action| key_cap(sources.button_name(action)).margin(6.0, 0.0).left();
    row([cap(Action::TabBefore)]).with(tabs).with([cap(Action::TabAfter)]).anchored(Across::Center, Down::Top)
}

/// The tab that a signal turns to, if it is about these tabs.
pub(super) fn tab_chosen(signal: Signal, name: &'static str, current: usize, count: usize) -> Option<usize> {
    match signal {
        Signal::Tab(by) => Some(cycled(current, by, count)),
        Signal::Activate(Id(pressed, index)) if pressed == name => Some(index),
        _ => None,
    }
}

/// One line of typing. Pressing it begins, and with a pad brings up a keyboard.
#[derive(Clone, Debug)]
pub(super) struct TextField {
    id: Id,
    most_letters: usize,
    pub text: String,
}

impl TextField {
    pub fn new(id: impl Into<Id>, most_letters: usize) -> Self {
        Self { id: id.into(), most_letters, text: String::new() }
    }

    pub fn holding(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Whether the text changed.
    pub fn handle(&mut self, signal: Signal) -> bool {
        match signal {
            Signal::Type(id, letter) if id == self.id && self.text.chars().count() < self.most_letters => {
                self.text.push(letter);
                true
            }
            Signal::Erase(id) if id == self.id => self.text.pop().is_some(),
            _ => false,
        }
    }

    pub fn draw(&self, sources: &Sources, placeholder: &str) -> Element {
        let is_typing = sources.attention.typing == Some(self.id);
        let words = match self.text.is_empty() && !is_typing {
            true => text(placeholder, Type::Body, faded(MUTED, 0.7)),
            false => {
                let hidden = self.text.chars().count().saturating_sub(LETTERS_SHOWN);
                let end = self.text.chars().skip(hidden);
                text(String::from_iter((hidden > 0).then_some('…').into_iter().chain(end)), Type::Body, PARCHMENT)
            }
        };
        let lit = if is_typing && sources.clock.fract() < 0.6 { GOLD } else { Color::TRANSPARENT };
        let caret = panel(lit, Color::TRANSPARENT, 0.0).size(2.0, 18.0).margin(1.0, 0.0);
        let line = row([words.left(), caret.left()]).margin(10.0, 0.0).clipped();
        well(sources, self.id, is_typing.then_some(BRASS)).with([line]).height(32.0).handled(Handling::Type)
    }
}

/// Shows a long list a page at a time. The wheel turns it, and so do its own arrows.
#[derive(Clone, Debug)]
pub(super) struct Pager {
    id: Id,
    per_page: usize,
    pub page: usize,
}

impl Pager {
    pub fn new(id: impl Into<Id>, per_page: usize) -> Self {
        Self { id: id.into(), per_page, page: 0 }
    }

    fn pages(&self, count: usize) -> usize {
        count.div_ceil(self.per_page).max(1)
    }

    /// Stays on the last page when the list has shrunk.
    fn current(&self, count: usize) -> usize {
        self.page.min(self.pages(count) - 1)
    }

    /// Which of a list of `count` are on show.
    pub fn shown(&self, count: usize) -> Range<usize> {
        let first = self.current(count) * self.per_page;
        first..count.min(first + self.per_page)
    }

    pub fn handle(&mut self, signal: Signal, count: usize) {
        let (page, pages) = (self.current(count), self.pages(count));
        match signal {
            Signal::Step(id, by) if id == self.id => self.page = cycled(page, by, pages),
            Signal::Scroll(by) => self.page = page.saturating_add_signed(by).min(pages - 1),
            _ => {}
        }
    }

    /// Takes its room even when there is only one page.
    pub fn draw(&self, sources: &mut Sources, count: usize) -> Element {
        let (page, pages) = (self.current(count) + 1, self.pages(count));
        if pages == 1 {
            return gap(130.0, 26.0).centred();
        }
        let tint = if sources.is_focused(self.id) { GOLD } else { MUTED };
        let words = sources.content.phrase("menu.page", &[("page", &page), ("pages", &pages)]);
        let track = layers([
            sources.mark("arrow_left", tint).size(16.0, 16.0).left(),
            text(words, Type::Label, tint).centred(),
            sources.mark("arrow_right", tint).size(16.0, 16.0).right(),
        ]);
        track.size(130.0, 26.0).centred().id(self.id).handled(Handling::Step)
    }
}
