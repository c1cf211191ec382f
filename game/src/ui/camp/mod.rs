//! The panels of the camp's stations, and what the player is told of their dealings.

mod bench;
mod codex;
mod era_record;
mod item_jobs;
mod odds;
mod resonances;
mod shards;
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
        // With no name, which would give its Echoes away before their card.
        CampEvent::ResonanceFound { .. } => Some(content.text("codex.resonance_found").into()),
        CampEvent::Unmade { ref era, shards, .. } => {
            Some(content.phrase("unmake.done", &[("era", &shards::era_name(content, era)), ("shards", &shards)]))
        }
        CampEvent::EchoChosen { item, ref modifier } => {
            let (item, echo) = (client.belongings().find(item)?.1.item.name(content), content.modifier(modifier)?);
            Some(content.phrase("rank.chosen", &[("item", &item), ("echo", &echo.name)]))
        }
        CampEvent::Restocked => Some(content.text("vendor.restocked").into()),
        _ => None,
    }
}
