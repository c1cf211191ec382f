//! The vendor's panel: the stock, and what can be bought back.

use crate::{
    controls::Action,
    ui::{
        Sources,
        bag::{carried::*, cells::*, side::*},
        element::*,
        menus::Question,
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
    camp::{self, Outfit, Request},
    client::Client,
    command::Command,
    item::Item,
};

const STOCK: &str = "vendor.ware";
const SOLD: &str = "vendor.sold";
const SELL_ALL: Id = Id("vendor.sell_all", 0);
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

/// It asks first, since not all of a full bag can be bought back. With nothing to sell, the rules say so.
fn sell_all(context: &mut PanelContext) {
    let (content, sell) = (context.client.content(), || Command::Camp(Request::SellUnlocked));
    let (sale, kept) = (camp::bulk_sale(content, context.client.belongings()), content.camp().vendor.buy_back);
    if sale.is_empty() {
        return context.command(sell());
    }
    let gold = sale.iter().fold(0, |gold: u64, &(_, price)| gold.saturating_add(price));
    let mut words = content.phrase("sell_all.words", &[("count", &sale.len()), ("gold", &gold)]);
    if sale.len() > kept {
        words = format!("{words}\n{}", content.phrase("sell_all.buy_back", &[("count", &kept)]));
    }
    context.open(Question { about: "sell_all", words, on_yes: Box::new(move |context| context.command(sell())) });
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
        let renewal = text(renewal, Type::Small, MUTED).named("vendor.renewal").width(SIDE_WIDTH - 180.0);
        let has_spare = !camp::bulk_sale(content, sources.client.belongings()).is_empty();
        let sell_all = button_if(sources, SELL_ALL, content.text("sell_all.button"), has_spare);
        column([
            text(content.text("vendor.greeting"), Type::Lore, MUTED).centred().height(26.0),
            heading(content.text("vendor.stock"), self.stock.pager.draw(sources, stock)),
            self.stock.draw(stock, PITCH, |id| socket(sources, id)),
            layers([renewal.left(), sell_all.right()]).inset(2.0, 3.0, 2.0, 0.0).height(36.0),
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
            Signal::Activate(SELL_ALL) => {
                self.sold.turn_to(0);
                sell_all(context);
                None
            }
            Signal::Activate(id @ Id(STOCK | SOLD, _)) | Signal::Secondary(id @ Id(STOCK | SOLD, _)) => {
                buy(id, context)
            }
            Signal::Drop { from: from @ Id(STOCK | SOLD, _), onto: Some(onto) } if is_carried(onto) => {
                buy(from, context)
            }
            Signal::Secondary(from @ Id(BAG, _)) | Signal::Drop { from, onto: Some(Id(STOCK | SOLD, _)) } => {
                self.sold.turn_to(0);
                to_part_with(from, context).map(Request::Sell)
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
