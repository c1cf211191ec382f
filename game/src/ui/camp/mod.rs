//! The panels of the camp's stations, and what the player is told of their dealings.

mod bench;
mod codex;
mod stash;
mod vendor;

pub(super) use {bench::Bench, codex::CodexPanel, stash::Stash, vendor::VendorPanel};

use remnant_rules::{camp::CampEvent, client::Client};

/// Only what the panels do not already show.
pub(super) fn toast(client: &Client, news: &CampEvent) -> Option<String> {
    let content = client.content();
    match *news {
        CampEvent::Sold { item, .. } => {
            let item = &client.belongings().find(item)?.1.item;
            item.remnant().map(|_| content.phrase("vendor.keeps", &[("item", &item.name(content))]))
        }
        CampEvent::Restocked => Some(content.text("vendor.restocked").into()),
        _ => None,
    }
}
