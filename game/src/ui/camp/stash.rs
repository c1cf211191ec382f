//! The stash's panel: its search, its sockets and its overflow.

use crate::{
    controls::Action,
    ui::{
        Sources,
        bag::{carried::*, cells::*, side::*},
        element::*,
        panel::{PanelContext, Signal},
        theme::*,
        tooltip::Setting,
        widgets::*,
    },
};
use remnant_rules::{
    belongings::Owned,
    camp::{self, Order, Outfit, Request, Storage},
    client::Client,
    command::Command,
    item::Item,
};
use strum::IntoEnumIterator;

const STORED: &str = "stash.cell";
const OVERFLOW: &str = "overflow.cell";
const SORT: &str = "stash.sort";
const CLEAR: Id = Id("stash.clear", 0);
const COLUMNS: usize = 8;

pub(in crate::ui) struct Stash {
    stored: CellGrid,
    overflow: CellGrid,
    search: TextField,
}

impl Stash {
    pub fn new() -> Self {
        Self {
            stored: CellGrid::new(STORED, "stash.page", COLUMNS, 6),
            overflow: CellGrid::new(OVERFLOW, "overflow.page", COLUMNS, 1),
            search: TextField::new("stash.search", 40),
        }
    }

    /// What the search leaves of the stash or of its overflow, each with its index among all that are there.
    fn found<'a>(&self, name: &str, client: &'a Client) -> Vec<(usize, &'a Owned)> {
        let items = match name {
            STORED => &client.belongings().stash[..],
            OVERFLOW => &client.belongings().overflow[..],
            _ => &[],
        };
        items.iter().enumerate().filter(|(_, owned)| self.lights(&owned.item, client)).collect()
    }

    fn at<'a>(&self, id: Id, client: &'a Client) -> Option<(usize, &'a Owned)> {
        self.found(id.0, client).get(id.1).copied()
    }

    fn places(&self, name: &str, found: usize, client: &Client) -> usize {
        match name {
            STORED => found.max(client.content().balance().stash_size),
            _ => self.overflow.whole_pages(found),
        }
    }

    /// A heading with its count and pages, then the sockets.
    fn storage(&self, sources: &mut Sources, name: &str, key: &str, count: String) -> [Element; 2] {
        let (grid, found) =
            (if name == STORED { &self.stored } else { &self.overflow }, self.found(name, sources.client));
        let places = self.places(name, found.len(), sources.client);
        let count = match self.search.text.is_empty() {
            true => count,
            false => sources.content.phrase("stash.found", &[("count", &found.len())]),
        };
        let heading = heading(sources.content.text(key), text(count, Type::Small, MUTED).named("stash.count"));
        let sockets =
            grid.draw(places, (PITCH, PITCH), |id| cell(sources, id, found.get(id.1).map(|it| &it.1.item), true));
        [heading.with([grid.pager.draw(sources, places)]), sockets]
    }

    fn take(&self, from: Id, onto: Option<Id>, context: &mut PanelContext) {
        let Some(item) = self.at(from, context.client).map(|(_, owned)| owned.uid) else { return };
        let has_room = !context.client.belongings().bag_is_full(context.client.content());
        context.command(Command::Retrieve(item));
        match onto.filter(|_| has_room) {
            Some(Id(STORED, _)) => context.command(Command::Store(item)),
            Some(onto) if slot_of(onto).is_some() => context.command(Command::Equip { item, slot: slot_of(onto) }),
            _ => {}
        }
    }
}

fn sorter(sources: &Sources, order: Order) -> Element {
    let words = sources.content.text(&format!("stash.order.{}", <&str>::from(order))).to_owned();
    let words = text(words, Type::Label, PARCHMENT).centred();
    well(sources, Id(SORT, order as usize), None).with([words]).size(PITCH * 1.5 - 4.0, 28.0).margin(2.0, 0.0)
}

impl Side for Stash {
    fn title(&self) -> &'static str {
        "stash.title"
    }

    fn draw(&self, sources: &mut Sources, _outfit: &Outfit) -> Element {
        let (content, belongings) = (sources.content, sources.client.belongings());
        let search = self.search.draw(sources, content.text("stash.search")).width(PITCH * 6.5 - 4.0).margin(2.0, 0.0);
        let clear = text(content.text("stash.clear"), Type::Label, PARCHMENT).centred();
        let clear = well(sources, CLEAR, None).with([clear]).width(PITCH * 1.5 - 4.0).margin(2.0, 0.0);
        let sort_by = text(content.text("stash.sort_by"), Type::Small, MUTED).margin(12.0, 0.0).left();
        let sorters = row(Order::iter().map(|order| sorter(sources, order)));
        let count = [("count", &belongings.stash.len() as _), ("most", &content.balance().stash_size as _)];
        let waiting = content.phrase("stash.waiting", &[("count", &belongings.overflow.len())]);
        column([
            row([search, clear.opacity(if self.search.text.is_empty() { 0.5 } else { 1.0 })]),
            layers([sort_by, sorters.right()]).margin(0.0, 6.0),
        ])
        .with(self.storage(sources, STORED, "stash.stored", content.phrase("bag.count", &count)))
        .with([gap(0.0, 8.0)])
        .with(self.storage(sources, OVERFLOW, "stash.overflow", waiting))
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) -> bool {
        let places = |name| self.places(name, self.found(name, context.client).len(), context.client);
        let (stored, overflow) = (places(STORED), places(OVERFLOW));
        self.stored.handle(signal, context.focus, stored);
        self.overflow.handle(signal, context.focus, overflow);
        let sort = |order| Command::Camp(Request::Sort(Storage::Stash, order));
        match signal {
            _ if self.search.handle(signal) => (self.stored.pager.page, self.overflow.pager.page) = (0, 0),
            Signal::Activate(CLEAR) => self.search.text.clear(),
            Signal::Activate(Id(SORT, index)) => context.command(sort(Order::iter().nth(index).unwrap_or_default())),
            Signal::Action(Action::Sort) if !context.focus.is_some_and(is_carried) => {
                context.command(sort(Order::Kind))
            }
            Signal::Activate(id @ Id(STORED | OVERFLOW, _)) | Signal::Secondary(id @ Id(STORED | OVERFLOW, _)) => {
                self.take(id, None, context);
            }
            Signal::Drop { from: from @ Id(STORED, _), onto: Some(onto @ Id(STORED, _)) } => {
                let to = self.at(onto, context.client).map_or(usize::MAX, |(index, _)| index);
                let item = self.at(from, context.client).map(|(_, owned)| owned.uid);
                item.into_iter().for_each(|item| context.command(Command::Camp(Request::Arrange(item, to))));
            }
            Signal::Drop { from: from @ Id(STORED | OVERFLOW, _), onto: Some(onto) } => {
                if is_carried(onto) || onto.0 == STORED {
                    self.take(from, Some(onto), context);
                }
            }
            Signal::Secondary(from) | Signal::Drop { from, onto: Some(Id(STORED | OVERFLOW, _)) } => {
                in_hand(from, context).into_iter().for_each(|item| context.command(Command::Store(item)));
            }
            _ => return false,
        }
        true
    }

    fn hints(&self, focus: Id, client: &Client) -> Option<Hints> {
        let own = if slot_of(focus).is_some() { "bag.take_off" } else { "bag.wear" };
        match carried(focus, client.belongings()) {
            Some(_) => Some(vec![(Action::Confirm, own), (Action::Secondary, "stash.store")]),
            None => self.at(focus, client).map(|_| vec![(Action::Confirm, "stash.take")]),
        }
    }

    fn item<'a>(&self, id: Id, client: &'a Client) -> Option<(&'a Item, Setting)> {
        self.at(id, client).map(|(_, owned)| (&owned.item, Setting::default()))
    }

    fn lights(&self, item: &Item, client: &Client) -> bool {
        self.search.text.is_empty() || camp::matches_search(client.content(), item, &self.search.text)
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id(STORED, 0))
    }
}
