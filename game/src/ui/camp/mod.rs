//! The panels of the camp's stations, and what the player is told of their dealings.

mod bench;
mod codex;
mod stash;
mod vendor;

pub(super) use {bench::Bench, codex::Codex, stash::Stash, vendor::Vendor};

use crate::session::Session;
use remnant_rules::camp::News;

pub(super) fn toast(session: &Session, news: &News) -> Option<String> {
    let content = session.content();
    let trade = |key, item, price: &u64| {
        let name = session.belongings().find(item)?.1.item.name(content);
        Some(content.phrase(key, &[("item", &name), ("price", price)]))
    };
    match news {
        News::Bought { item, price } | News::BoughtBack { item, price } => trade("vendor.bought", *item, price),
        News::Sold { item, price } => trade("vendor.sold", *item, price),
        News::Restocked => Some(content.text("vendor.restocked").into()),
        _ => None,
    }
}
