//! The keyboard that a pad types on. Its letters come from the string table.

use super::{Sources, element::*, panel::Signal, theme::*, widgets::*};
use crate::controls::Action;
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::content::Content;

const KEY: &str = "keyboard_key";
const DONE: &str = "keyboard_done";
const COLUMNS: usize = 13;

pub(super) fn owns(id: Id) -> bool {
    matches!(id.0, KEY | DONE)
}

/// What pressing one of its keys tells the field being typed in.
pub(super) fn signal(key: Id, field: Id, content: &Content) -> Option<Signal> {
    match key {
        Id(KEY, index) => content.text("keyboard.letters").chars().nth(index).map(|letter| Signal::Type(field, letter)),
        Id(DONE, _) => Some(Signal::Typed(field)),
        _ => None,
    }
}

pub(super) fn draw(sources: &Sources) -> Element {
    let letters: Vec<_> = sources.content.text("keyboard.letters").chars().enumerate().collect();
    let key = |&(index, letter): &(usize, char)| {
        let face = text(if letter == ' ' { '_' } else { letter }, Type::Body, PARCHMENT).centred();
        well(sources, Id(KEY, index), None).size(34.0, 32.0).margin(2.0, 2.0).with([face])
    };
    let done = button(sources, DONE, sources.content.text("keyboard.finish")).right();
    let foot =
        layers([hints(sources, &[(Action::Secondary, "keyboard.erase")]).left(), done]).inset(0.0, 6.0, 0.0, 0.0);
    let keys = column(letters.chunks(COLUMNS).map(|letters| row(letters.iter().map(key)))).with([foot]);
    card(BRASS, keys).named("keyboard").margin(0.0, 14.0).anchored(Across::Center, Down::Bottom)
}
