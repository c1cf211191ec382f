//! Items as icons in sockets, and the pages of sockets that the bag, the stash and the vendor are made of.

use crate::ui::{Sources, element::*, panel::Signal, theme::*, tooltip::era_of, widgets::*};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::item::Item;

/// From one socket of a grid to the next.
pub(in crate::ui) const PITCH: f32 = 56.0;
/// How much is left of an item that is being dragged, or that a filter would hide.
pub(in crate::ui) const DIMMED: f32 = 0.3;

/// An icon with its level, its lock, and a Remnant's seal or Echo.
pub(in crate::ui) fn face(sources: &mut Sources, item: &Item) -> Element {
    let badge = item.remnant().map(|remnant| if remnant.is_awakened() { ("echo", ECHO) } else { ("seal", GOLD) });
    let mut pin = |(mark, tint), backing, across, down| {
        let backing = sources.mark("disc", backing).size(19.0, 19.0);
        backing.with([sources.mark(mark, tint).margin(2.0, 2.0)]).margin(2.0, 2.0).anchored(across, down)
    };
    let badge = badge.map(|badge| pin(badge, INK, Across::Right, Down::Top));
    // Dark on light and in the far corner, since a seal is a padlock too.
    let lock = item.is_locked().then(|| pin(("lock", INK), SPIRIT, Across::Left, Down::Bottom).named("cell.lock"));
    let picture = match item.is_inert(sources.content) {
        true => text("?", Type::Banner, MUTED).named("cell.inert").centred(),
        false => sources.icon(&item.base).margin(4.0, 4.0),
    };
    let level = text(item.level.get().to_string(), Type::Label, PARCHMENT).margin(3.0, 0.0);
    let level = panel(faded(INK, 0.8), fyrox::core::color::Color::TRANSPARENT, 0.0).with([level]);
    layers([picture, level.margin(3.0, 3.0).anchored(Across::Right, Down::Bottom)]).with(badge).with(lock)
}

/// A socket, which can be dragged from if it holds an item.
pub(in crate::ui) fn cell(sources: &mut Sources, id: Id, item: Option<&Item>, lit: bool) -> Element {
    let socket = well(sources, id, item.and_then(|item| era_of(sources.content, item)));
    let Some(item) = item else { return socket };
    let is_lifted = sources.dragged().is_some_and(|(from, _)| from == id);
    socket.with([face(sources, item).opacity(if lit && !is_lifted { 1.0 } else { DIMMED })]).handled(Handling::Drag)
}

/// A heading on the left, and anything on the right.
pub(in crate::ui) fn heading(words: impl Into<String>, aside: Element) -> Element {
    layers([text(words, Type::Heading, BRASS).margin(2.0, 0.0).left(), aside.right()]).height(30.0)
}

/// A page of a list. A socket's id has its index in the whole list.
pub(in crate::ui) struct CellGrid {
    name: &'static str,
    columns: usize,
    rows: usize,
    pub pager: Pager,
}

impl CellGrid {
    pub fn new(name: &'static str, pager: &'static str, columns: usize, rows: usize) -> Self {
        Self { name, columns, rows, pager: Pager::new(pager, columns * rows) }
    }

    /// Turns to the page that an index is on.
    pub fn turn_to(&mut self, index: usize) -> Id {
        self.pager.page = index / (self.columns * self.rows);
        Id(self.name, index)
    }

    /// The wheel turns only the grid that it is over.
    pub fn handle(&mut self, signal: Signal, focus: Option<Id>, places: usize) {
        if !matches!(signal, Signal::Scroll(_)) || focus.is_some_and(|id| id.0 == self.name) {
            self.pager.handle(signal, places);
        }
    }

    /// It is as tall when its last page is short.
    pub fn draw(&self, places: usize, pitch: (f32, f32), mut socket: impl FnMut(Id) -> Element) -> Element {
        let shown: Vec<_> = self.pager.shown(places).collect();
        let mut placed =
            |&index: &usize| socket(Id(self.name, index)).size(pitch.0 - 4.0, pitch.1 - 4.0).margin(2.0, 2.0);
        let lines: Vec<_> = shown.chunks(self.columns).map(|line| row(line.iter().map(&mut placed))).collect();
        column(lines).size(pitch.0 * self.columns as f32, pitch.1 * self.rows as f32)
    }

    /// The places that a list needs to fill its last page.
    pub fn whole_pages(&self, count: usize) -> usize {
        count.max(1).next_multiple_of(self.columns * self.rows)
    }
}
