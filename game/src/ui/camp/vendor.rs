//! The vendor's panel: the stock, and what can be bought back.

use crate::{
    controls::Action,
    session::Session,
    ui::{
        Sources,
        bag::{carried::*, cells::*, side::*},
        element::*,
        panel::{Desk, Signal},
        theme::*,
        tooltip::{self, Setting},
        widgets::*,
    },
};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    camp::{Outfit, Request},
    command::Command,
    item::Item,
};

const STOCK: &str = "vendor.ware";
const SOLD: &str = "vendor.sold";
const COLUMNS: usize = 6;
const TAG: f32 = 20.0;
const PITCH: (f32, f32) = (SIDE_WIDTH / COLUMNS as f32, SIDE_WIDTH / COLUMNS as f32 + TAG);

pub(in crate::ui) struct Vendor {
    stock: Grid,
    sold: Grid,
}

/// The item in a socket, its price, and the request that buys it.
fn offer(id: Id, session: &Session) -> Option<(&Item, u64, Request)> {
    match id {
        Id(STOCK, index) => {
            let (ware, price) = character(session).ledger.vendor.on_offer(session.content()).nth(index)?;
            Some((&ware.item, price, Request::Buy(ware.id)))
        }
        Id(SOLD, index) => {
            let sold = session.belongings().buy_back.get(index)?;
            Some((&sold.owned.item, sold.price, Request::BuyBack(sold.owned.uid)))
        }
        _ => None,
    }
}

fn socket(sources: &mut Sources, id: Id) -> Element {
    let Some((item, price, _)) = offer(id, sources.session) else { return well(sources, id, None) };
    let can_pay = price <= sources.session.belongings().gold;
    let price = tooltip::gold(sources, price, Type::Label, if can_pay { GOLD } else { HARM }).named("vendor.price");
    let tag = panel(faded(INK, 0.75), Color::TRANSPARENT, 0.0).with([price.centred()]).height(TAG - 2.0);
    let face = face(sources, item).inset(0.0, 0.0, 0.0, TAG).opacity(if can_pay { 1.0 } else { 0.55 });
    let parts = [face, tag.margin(3.0, 3.0).anchored(Across::Stretch, Down::Bottom)];
    well(sources, id, tooltip::era_of(sources.content, item)).with(parts).handled(Handling::Drag)
}

impl Vendor {
    pub fn new() -> Self {
        Self {
            stock: Grid::new(STOCK, "vendor.page", COLUMNS, 3),
            sold: Grid::new(SOLD, "vendor.sold_page", COLUMNS, 1),
        }
    }

    fn places(&self, session: &Session) -> (usize, usize) {
        let stock = character(session).ledger.vendor.on_offer(session.content()).count();
        (self.stock.whole_pages(stock), self.sold.whole_pages(session.belongings().buy_back.len()))
    }
}

impl Side for Vendor {
    fn title(&self) -> &'static str {
        "vendor.title"
    }

    fn draw(&self, sources: &mut Sources, _outfit: &Outfit) -> Element {
        let (content, (stock, sold)) = (sources.content, self.places(sources.session));
        let kills = character(sources.session).kills_until_new_stock(content);
        let renewal = content.phrase("vendor.renewal", &[("kills", &kills)]);
        column([
            text(content.text("vendor.greeting"), Type::Lore, MUTED).centred().height(26.0),
            heading(content.text("vendor.stock"), self.stock.pager.draw(sources, stock)),
            self.stock.draw(stock, PITCH, |id| socket(sources, id)),
            text(renewal, Type::Small, MUTED).named("vendor.renewal").centred().height(36.0),
            heading(content.text("vendor.buy_back"), self.sold.pager.draw(sources, sold)),
            self.sold.draw(sold, PITCH, |id| socket(sources, id)),
            text(content.text("vendor.promise"), Type::Small, MUTED).centred().height(32.0),
        ])
    }

    fn obey(&mut self, signal: Signal, desk: &mut Desk) -> bool {
        let (stock, sold) = self.places(desk.session);
        self.stock.obey(signal, desk.focus, stock);
        self.sold.obey(signal, desk.focus, sold);
        let buy = |id, desk: &Desk| offer(id, desk.session).map(|(_, _, request)| request);
        let request = match signal {
            Signal::Activate(id @ Id(STOCK | SOLD, _)) | Signal::Secondary(id @ Id(STOCK | SOLD, _)) => buy(id, desk),
            Signal::Drop { from: from @ Id(STOCK | SOLD, _), onto: Some(onto) } if is_carried(onto) => buy(from, desk),
            Signal::Secondary(from @ Id(BAG, _)) | Signal::Drop { from, onto: Some(Id(STOCK | SOLD, _)) } => {
                self.sold.turn_to(0);
                in_hand(from, desk).map(Request::Sell)
            }
            _ => return false,
        };
        request.into_iter().for_each(|request| desk.session.command(Command::Camp(request)));
        true
    }

    fn hints(&self, focus: Id, session: &Session) -> Option<Hints> {
        match focus {
            Id(BAG, _) => carried(focus, session.belongings())
                .map(|_| vec![(Action::Confirm, "bag.wear"), (Action::Secondary, "vendor.sell")]),
            _ => offer(focus, session).map(|_| vec![(Action::Confirm, "vendor.buy")]),
        }
    }

    fn item<'a>(&self, id: Id, session: &'a Session) -> Option<(&'a Item, Setting)> {
        let (item, price, _) = offer(id, session)?;
        let can_pay = price <= session.belongings().gold;
        let key = if can_pay { "tooltip.costs" } else { "tooltip.too_dear" };
        Some((item, Setting { price: Some((key, price, can_pay)), ..Setting::default() }))
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id(STOCK, 0))
    }
}
