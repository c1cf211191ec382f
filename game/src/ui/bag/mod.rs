//! The bag's screen: what the hero carries on the right, and on the left a camp service, the sheet or the filter.

pub(super) mod carried;
pub(super) mod cells;
mod filter;
mod locking;
mod sheet;
pub(super) mod side;
mod sources;

use super::{
    Sources,
    camp::{Bench, CodexPanel, Stash, VendorPanel},
    element::*,
    panel::*,
    theme::*,
    tooltip::{self, Setting},
    widgets::*,
};
use crate::controls::{Action, Device};
use carried::{BAG, Carried, carried, slot_of};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    belongings::Whereabouts,
    camp::{self, Outfit},
    client::Client,
    event::Event,
    item::Item,
    level::Station,
    units::ItemUid,
};
use side::{HEIGHT, SIDE_WIDTH, Side};

const TABS: &str = "bag.tab";
/// The tab of the character sheet.
const SHEET: usize = 1;
/// What a window adds to its content's width, and its distance from the screen's edge.
const FRAME: f32 = 48.0;
const EDGE_GAP: f32 = 12.0;

struct Bag {
    carried: Carried,
    /// The first is the station's, if the screen was opened at one.
    sides: [Option<Box<dyn Side>>; 3],
    tab: usize,
    first_focus: Option<Id>,
    /// Whether the first focus has its tooltip before the player has pointed or pressed.
    explains_at_once: bool,
}

impl Bag {
    fn beside(station: Option<Box<dyn Side>>) -> Self {
        let first_focus = station.as_ref().and_then(|side| side.first_focus()).or(Some(Id(BAG, 0)));
        let explains_at_once = station.is_some();
        let sides = [station, Some(Box::new(sheet::Sheet::new()) as _), Some(Box::new(filter::Filter) as _)];
        Self { carried: Carried::new(), sides, tab: 0, first_focus, explains_at_once }
    }

    fn side(&self) -> Option<&dyn Side> {
        self.sides[self.tab].as_deref()
    }

    fn item<'a>(&self, id: Id, client: &'a Client) -> Option<(&'a Item, Setting)> {
        let Some(owned) = carried(id, client.belongings()) else { return self.side()?.item(id, client) };
        let price = camp::sale_price(client.content(), &owned.item).map(|price| ("tooltip.sells_for", price, true));
        Some((&owned.item, Setting { worn: slot_of(id), price }))
    }

    /// A tooltip stands clear of the window that its item is in, so that it hides no neighbour.
    fn tooltip(&self, sources: &mut Sources, outfit: &Outfit) -> Option<Element> {
        let is_wanted = self.explains_at_once || sources.attention.is_chosen;
        let focus = sources.focus().filter(|_| is_wanted && sources.dragged().is_none())?;
        let bounds = sources.bounds(focus)?;
        let (left, width, away) = match carried::is_carried(focus) {
            true => (sources.size.x - EDGE_GAP - carried::WIDTH - FRAME, carried::WIDTH + FRAME, Across::Left),
            false => (EDGE_GAP, SIDE_WIDTH + FRAME, Across::Right),
        };
        let card = match self.item(focus, sources.client) {
            Some((item, setting)) => tooltip::draw(sources, outfit, item, &setting, away),
            None => self.side()?.note(focus, sources, outfit)?,
        };
        Some(beside(Rect::new(left, bounds.y(), width, bounds.h()), card))
    }

    fn ghost(&self, sources: &mut Sources) -> Option<Element> {
        let (from, at) = sources.dragged()?;
        let (item, _) = self.item(from, sources.client)?;
        Some(canvas([sources.icon(&item.base).named("dragged").size(60.0, 60.0).at(at - Vector2::repeat(30.0))]))
    }

    fn hints(&self, sources: &Sources) -> Element {
        let (focus, client) = (sources.focus(), sources.client);
        let own = focus.map(|id| {
            let special = self.carried.locking.hints(id, client).or_else(|| self.side()?.hints(id, client));
            special.unwrap_or_else(|| Carried::hints(id, client))
        });
        let mut all = own.unwrap_or_default();
        if sources.dragged().is_some() {
            all = vec![(Action::Confirm, "bag.put_down")];
        } else if focus.is_some_and(|id| self.item(id, client).is_some()) {
            all.extend((sources.device() == Device::Pad).then_some((Action::Grab, "bag.move")));
            all.push((Action::Details, "bag.details"));
        }
        all.extend([(Action::Sort, "bag.sort"), (Action::Back, "bag.close")]);
        plaque(hints(sources, &all)).named("bag.hints")
    }
}

impl Panel for Bag {
    fn draw(&self, sources: &mut Sources) -> Element {
        let (content, client) = (sources.content, sources.client);
        let outfit = Outfit::of(content, client.character()).in_the_place_of(client);
        let lights = |item: &Item| self.side().is_none_or(|side| side.lights(item, client));
        let carried = self.carried.draw(sources, &outfit, lights).size(carried::WIDTH, HEIGHT);
        let placed =
            |window: Element, across| window.inset(EDGE_GAP, 0.0, EDGE_GAP, 0.0).anchored(across, Down::Center);
        let carried = placed(window(content.text("bag.title"), carried).named("bag"), Across::Right);
        let side = self.side().map(|side| {
            let inside = side.draw(sources, &outfit).size(SIDE_WIDTH, HEIGHT);
            placed(
                window(content.text(side.title()), inside).named(side.title().trim_end_matches(".title")),
                Across::Left,
            )
        });
        let labels =
            self.sides.each_ref().map(|side| content.text(side.as_ref().map_or("bag.carried", |it| it.title())));
        let tabs = plaque(tabs(sources, TABS, &labels, self.tab))
            .named("bag.tabs")
            .margin(0.0, 4.0)
            .anchored(Across::Center, Down::Top);
        let hints = self.hints(sources).margin(EDGE_GAP, 8.0).anchored(Across::Right, Down::Bottom);
        layers([carried]).with(side).with([tabs, hints]).with(self.tooltip(sources, &outfit)).with(self.ghost(sources))
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        if let Some(tab) = tab_chosen(signal, TABS, self.tab, self.sides.len()) {
            self.tab = tab;
            if matches!(signal, Signal::Tab(_)) {
                context.focus = self.side().and_then(Side::first_focus).or(Some(Id(BAG, 0)));
            }
        } else if let Signal::Action(action @ (Action::Bag | Action::Sheet)) = signal {
            let tab = if action == Action::Sheet { SHEET } else { 0 };
            if std::mem::replace(&mut self.tab, tab) == tab {
                context.close();
            }
        } else if !self.carried.locking.handle(signal, context)
            && !self.sides[self.tab].as_mut().is_some_and(|side| side.handle(signal, context))
        {
            self.carried.handle(signal, context);
        }
    }

    fn on_event(&mut self, event: &Event, context: &mut PanelContext) {
        if self.sides[0].is_some() && matches!(event, Event::TransitionStarted { .. }) {
            context.close();
        }
    }

    fn first_focus(&self) -> Option<Id> {
        self.first_focus
    }

    fn modality(&self) -> Modality {
        if self.side().is_some() { Modality::Standing } else { Modality::Walking }
    }
}

pub(super) fn open(_client: &Client) -> Box<dyn Panel> {
    Box::new(Bag::beside(None))
}

pub(super) fn sheet(_client: &Client) -> Box<dyn Panel> {
    let bag = Bag { tab: SHEET, ..Bag::beside(None) };
    Box::new(Bag { first_focus: bag.side().and_then(Side::first_focus), ..bag })
}

/// The bag, with the focus on an item that is worn or in it.
pub(super) fn showing(item: ItemUid, client: &Client) -> Box<dyn Panel> {
    let (mut bag, belongings) = (Bag { explains_at_once: true, ..Bag::beside(None) }, client.belongings());
    bag.first_focus = match belongings.find(item) {
        Some((Whereabouts::Equipped(slot), _)) => Some(Id(slot.into(), 0)),
        _ => belongings.bag.iter().position(|owned| owned.uid == item).map(|index| bag.carried.grid.turn_to(index)),
    };
    Box::new(bag)
}

pub(super) fn at_station(station: Station, client: &Client) -> Option<Box<dyn Panel>> {
    let side: Box<dyn Side> = match station {
        Station::Vendor => Box::new(VendorPanel::new()),
        Station::Stash => Box::new(Stash::new()),
        Station::Bench => Box::new(Bench::new(client)),
        Station::Codex => return Some(Box::new(CodexPanel::default())),
        _ => return None,
    };
    Some(Box::new(Bag::beside(Some(side))))
}
