//! The vendor's panel: the stock, and what can be bought back.

use crate::{
    controls::Action,
    ui::{
        Sources,
        bag::{carried::*, cells::*, side::*},
        element::*,
        panel::{PanelContext, Signal},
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
    client::Client,
    command::Command,
    item::Item,
};

const STOCK: &str = "vendor.ware";
const SOLD: &str = "vendor.sold";
const COLUMNS: usize = 6;
const TAG: f32 = 20.0;
const PITCH: (f32, f32) = (SIDE_WIDTH / COLUMNS as f32, SIDE_WIDTH / COLUMNS as f32 + TAG);

pub(in crate::ui) struct VendorPanel {
    stock: CellGrid,
    sold: CellGrid,
}

/// The item in a socket, its price, and the request that buys it.
fn offer(id: Id, client: &Client) -> Option<(&Item, u64, Request)> {
    match id {
        Id(STOCK, index) => {
            let (ware, price) = client.character().ledger.vendor.on_offer(client.content()).nth(index)?;
            Some((&ware.item, price, Request::Buy(ware.id)))
        }
        Id(SOLD, index) => {
            let sold = client.belongings().buy_back.get(index)?;
            Some((&sold.owned.item, sold.price, Request::BuyBack(sold.owned.uid)))
        }
        _ => None,
    }
}

fn socket(sources: &mut Sources, id: Id) -> Element {
    let Some((item, price, _)) = offer(id, sources.client) else { return well(sources, id, None) };
    let can_pay = price <= sources.client.belongings().gold;
    let price = tooltip::gold(sources, price, Type::Label, if can_pay { GOLD } else { HARM }).named("vendor.price");
    let tag = panel(faded(INK, 0.75), Color::TRANSPARENT, 0.0).with([price.centred()]).height(TAG - 2.0);
    let face = face(sources, item).inset(0.0, 0.0, 0.0, TAG).opacity(if can_pay { 1.0 } else { 0.55 });
    let parts = [face, tag.margin(3.0, 3.0).anchored(Across::Stretch, Down::Bottom)];
    well(sources, id, tooltip::era_of(sources.content, item)).with(parts).handled(Handling::Drag)
}

impl VendorPanel {
    pub fn new() -> Self {
        Self {
            stock: CellGrid::new(STOCK, "vendor.page", COLUMNS, 3),
            sold: CellGrid::new(SOLD, "vendor.sold_page", COLUMNS, 1),
        }
    }

    fn places(&self, client: &Client) -> (usize, usize) {
        let stock = client.character().ledger.vendor.on_offer(client.content()).count();
        (self.stock.whole_pages(stock), self.sold.whole_pages(client.belongings().buy_back.len()))
    }
}

impl Side for VendorPanel {
    fn title(&self) -> &'static str {
        "vendor.title"
    }

    fn draw(&self, sources: &mut Sources, _outfit: &Outfit) -> Element {
        let (content, (stock, sold)) = (sources.content, self.places(sources.client));
        let kills = sources.client.character().kills_until_new_stock(content);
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

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) -> bool {
        let (stock, sold) = self.places(context.client);
        self.stock.handle(signal, context.focus, stock);
        self.sold.handle(signal, context.focus, sold);
        let buy = |id, context: &PanelContext| offer(id, context.client).map(|(_, _, request)| request);
        let request = match signal {
            Signal::Activate(id @ Id(STOCK | SOLD, _)) | Signal::Secondary(id @ Id(STOCK | SOLD, _)) => {
                buy(id, context)
            }
            Signal::Drop { from: from @ Id(STOCK | SOLD, _), onto: Some(onto) } if is_carried(onto) => {
                buy(from, context)
            }
            Signal::Secondary(from @ Id(BAG, _)) | Signal::Drop { from, onto: Some(Id(STOCK | SOLD, _)) } => {
                self.sold.turn_to(0);
                in_hand(from, context).map(Request::Sell)
            }
            _ => return false,
        };
        request.into_iter().for_each(|request| context.command(Command::Camp(request)));
        true
    }

    fn hints(&self, focus: Id, client: &Client) -> Option<Hints> {
        match focus {
            Id(BAG, _) => carried(focus, client.belongings())
                .map(|_| vec![(Action::Confirm, "bag.wear"), (Action::Secondary, "vendor.sell")]),
            _ => offer(focus, client).map(|_| vec![(Action::Confirm, "vendor.buy")]),
        }
    }

    fn item<'a>(&self, id: Id, client: &'a Client) -> Option<(&'a Item, Setting)> {
        let (item, price, _) = offer(id, client)?;
        let can_pay = price <= client.belongings().gold;
        let key = if can_pay { "tooltip.costs" } else { "tooltip.too_dear" };
        Some((item, Setting { price: Some((key, price, can_pay)), ..Setting::default() }))
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id(STOCK, 0))
    }
}
