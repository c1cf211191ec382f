//! The bag screen: what is worn, what is carried and, in camp, the stash. The mouse and the arrow keys share one focus.

use super::{Sources, element::*, theme::*, tooltip};
use crate::{controls::Action, present::era_colour, session::Session};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    belongings::{Belongings, Owned, Slot, Whereabouts},
    command::Command,
    units::ItemUid,
    world::FIRST_PLAYER,
};

const COLUMNS: usize = 6;
const CELL: f32 = 54.0;
/// The stash shows this many of its overflow, and more as those are taken.
const OVERFLOW_SHOWN: usize = COLUMNS;
const DOLL: [[Slot; 3]; 3] = [
    [Slot::Amulet, Slot::Helm, Slot::Gloves],
    [Slot::Weapon, Slot::Body, Slot::OffHand],
    [Slot::LeftRing, Slot::Boots, Slot::RightRing],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cell {
    Worn(Slot),
    Bag(usize),
    Stash(usize),
    Overflow(usize),
}

#[derive(Default)]
pub(super) struct Bag {
    pub focus: Option<Cell>,
}

impl Cell {
    fn item(self, belongings: &Belongings) -> Option<&Owned> {
        match self {
            Self::Worn(slot) => belongings.worn.get(&slot),
            Self::Bag(index) => belongings.bag.get(index),
            Self::Stash(index) => belongings.stash.get(index),
            Self::Overflow(index) => belongings.overflow.get(index),
        }
    }
}

/// The rows of each part of the screen. Drawing and focus both follow them.
struct Rows {
    worn: Vec<Vec<Cell>>,
    bag: Vec<Vec<Cell>>,
    overflow: Vec<Vec<Cell>>,
    stash: Vec<Vec<Cell>>,
}

fn is_in_camp(session: &Session) -> bool {
    !session.view().is_in_realm(FIRST_PLAYER)
}

impl Rows {
    fn of(session: &Session) -> Self {
        let belongings = session.belongings();
        let rows = |cell: fn(usize) -> Cell, count: usize| -> Vec<Vec<Cell>> {
            (0..count).map(cell).collect::<Vec<_>>().chunks(COLUMNS).map(<[Cell]>::to_vec).collect()
        };
        let in_camp = |count: usize| if is_in_camp(session) { count.next_multiple_of(COLUMNS) } else { 0 };
        Self {
            worn: DOLL.map(|row| row.map(Cell::Worn).to_vec()).to_vec(),
            bag: rows(Cell::Bag, session.content().balance().bag_size.max(belongings.bag.len())),
            overflow: rows(Cell::Overflow, in_camp(belongings.overflow.len().min(OVERFLOW_SHOWN))),
            stash: rows(Cell::Stash, in_camp(belongings.stash.len())),
        }
    }
}

impl Bag {
    pub fn focused_on(item: ItemUid, belongings: &Belongings) -> Self {
        Self {
            focus: match belongings.find(item) {
                Some((Whereabouts::Equipped(slot), _)) => Some(Cell::Worn(slot)),
                _ => belongings.bag.iter().position(|owned| owned.uid == item).map(Cell::Bag),
            },
        }
    }

    pub fn press(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::FocusUp => self.move_focus(session, -1, 0),
            Action::FocusDown => self.move_focus(session, 1, 0),
            Action::FocusLeft => self.move_focus(session, 0, -1),
            Action::FocusRight => self.move_focus(session, 0, 1),
            Action::Confirm => self.use_focus(session),
            Action::Erase => self.put_away_focus(session),
            Action::Discard => self.with_carried(session, Command::Drop),
            _ => {}
        }
    }

    fn move_focus(&mut self, session: &Session, down: isize, across: isize) {
        let Rows { worn, bag, overflow, stash } = Rows::of(session);
        let rows = [worn, bag, overflow, stash].concat();
        let place =
            |(row, cells): (usize, &Vec<Cell>)| Some((row, cells.iter().position(|&cell| Some(cell) == self.focus)?));
        let step = |from: usize, by: isize, count: usize| from.saturating_add_signed(by).min(count - 1);
        self.focus = Some(rows.iter().enumerate().find_map(place).map_or(Cell::Bag(0), |(row, column)| {
            let cells = &rows[step(row, down, rows.len())];
            cells[step(column, across, cells.len())]
        }));
    }

    pub fn use_focus(&self, session: &mut Session) {
        let Some((cell, item)) = self.focus.and_then(|cell| Some((cell, cell.item(session.belongings())?.uid))) else {
            return;
        };
        session.command(match cell {
            Cell::Worn(_) => Command::Unequip(item),
            Cell::Bag(_) => Command::Equip { item, slot: None },
            Cell::Stash(_) | Cell::Overflow(_) => Command::Retrieve(item),
        });
    }

    pub fn put_away_focus(&self, session: &mut Session) {
        self.with_carried(session, Command::Store);
    }

    fn with_carried(&self, session: &mut Session, command: fn(ItemUid) -> Command) {
        if let Some(cell @ Cell::Bag(_)) = self.focus
            && let Some(owned) = cell.item(session.belongings())
        {
            session.command(command(owned.uid));
        }
    }

    pub fn draw(&self, sources: &mut Sources) -> Element {
        let (content, belongings, rows) = (sources.content, sources.session.belongings(), Rows::of(sources.session));
        let heading = |key: &str| text(content.text(key), Type::Heading, GOLD).margin(3.0, 5.0);
        let hint = |action, key: &str| key_hint(content, action, content.text(key), Type::Small).margin(3.0, 2.0);
        let carried = column([
            heading("bag.worn"),
            self.grid(sources, &rows.worn).centred(),
            heading("bag.carried"),
            self.grid(sources, &rows.bag),
            row([hint(Action::Strike, "bag.use"), hint(Action::Discard, "bag.drop")]).margin(0.0, 3.0),
            row(is_in_camp(sources.session).then(|| hint(Action::Heavy, "bag.store")))
                .with([hint(Action::Bag, "bag.close")]),
        ]);
        let stored = [("bag.overflow", &rows.overflow), ("bag.stash", &rows.stash)]
            .into_iter()
            .filter(|(_, rows)| !rows.is_empty());
        let stored: Vec<_> = stored.flat_map(|(key, rows)| [heading(key), self.grid(sources, rows)]).collect();
        let stash = (!stored.is_empty()).then(|| card(BRASS, column(stored)).named("stash"));
        let tooltip =
            self.focus.and_then(|cell| cell.item(belongings)).map(|owned| tooltip::draw(sources, &owned.item));
        let beside = layers(tooltip).margin(10.0, 0.0).anchored(Across::Right, Down::Center);
        layers([
            layers(stash).margin(22.0, 0.0).anchored(Across::Left, Down::Center),
            row([beside, card(BRASS, carried).named("bag").centred()])
                .margin(22.0, 0.0)
                .anchored(Across::Right, Down::Center),
        ])
    }

    fn grid(&self, sources: &mut Sources, rows: &[Vec<Cell>]) -> Element {
        column(rows.iter().map(|cells| row(cells.iter().map(|&cell| self.cell(sources, cell)))))
    }

    fn cell(&self, sources: &mut Sources, cell: Cell) -> Element {
        let item = cell.item(sources.session.belongings()).map(|owned| &owned.item);
        let remnant = item.and_then(|item| item.remnant());
        let era = remnant.map(|remnant| era_colour(sources.content, Some(&remnant.era)));
        let picture = match (item, cell) {
            (Some(item), _) => Some(sources.icon(&item.base).margin(3.0, 3.0)),
            (None, Cell::Worn(slot)) => {
                let kind = if matches!(slot, Slot::LeftRing | Slot::RightRing) { "ring" } else { slot.into() };
                Some(sources.mark(&format!("slot_{kind}"), faded(EDGE, 0.7)).margin(9.0, 9.0))
            }
            (None, _) => None,
        };
        let badge = remnant.map(|remnant| if remnant.is_awakened() { ("echo", ECHO) } else { ("seal", GOLD) });
        let badge = badge.map(|(mark, tint)| {
            sources.mark(mark, tint).size(16.0, 16.0).margin(2.0, 2.0).anchored(Across::Right, Down::Bottom)
        });
        let fill = era.map_or(WELL, |era| WELL.lerp(era, 0.18));
        let (fill, edge) =
            if self.focus == Some(cell) { (fill.lerp(Color::WHITE, 0.12), GOLD) } else { (fill, era.unwrap_or(EDGE)) };
        let name = match cell {
            Cell::Worn(slot) => slot.into(),
            Cell::Bag(_) => "bag.cell",
            Cell::Stash(_) => "stash.cell",
            Cell::Overflow(_) => "overflow.cell",
        };
        Element {
            cell: Some(cell),
            ..panel(fill, edge, 4.0).named(name).size(CELL, CELL).margin(3.0, 3.0).with(picture).with(badge)
        }
    }
}
