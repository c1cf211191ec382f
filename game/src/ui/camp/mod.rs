//! The panels of the camp's stations, and what the player is told of their dealings.

mod bench;
mod codex;
mod stash;
mod vendor;

pub(super) use {bench::Bench, codex::Codex, stash::Stash, vendor::Vendor};

use crate::session::Session;
use remnant_rules::camp::News;

/// Only what the panels do not already show.
pub(super) fn toast(session: &Session, news: &News) -> Option<String> {
    let content = session.content();
    match *news {
        News::Sold { item, .. } => {
            let item = &session.belongings().find(item)?.1.item;
            item.remnant().map(|_| content.phrase("vendor.keeps", &[("item", &item.name(content))]))
        }
        News::Restocked => Some(content.text("vendor.restocked").into()),
        _ => None,
    }
}
