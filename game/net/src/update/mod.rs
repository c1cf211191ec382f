//! An update is all that one guest may know, as a difference from the last update that the guest acknowledged.
//!
//! Any update that arrives is therefore whole: its snapshot, its character and its events belong together, and nothing
//! waits for one that was lost. Only levels, which are large and never change, travel by themselves.

mod character;
mod enemies;
mod reader;
mod writer;

pub(crate) use reader::{Update, UpdateReader};
pub(crate) use writer::UpdateWriter;

use crate::commands::Receipt;
use enemies::{EnemyChanges, Row};
use remnant_rules::{event::AttributedEvent, level::Blueprint, units::LevelId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// They change at different rates, and one that has not changed is not sent.
#[derive(Clone, Copy)]
enum Part {
    /// The snapshot without its enemies, loot and events, and what prediction needs.
    Snapshot,
    Loot,
    SaveExtras,
    /// The character without those below.
    Character,
    Worn,
    Bag,
    Stored,
    Ledger,
}

const PARTS: usize = Part::Ledger as usize + 1;

/// What both ends keep of an update, for later ones to differ from.
#[derive(Clone, Default)]
struct Baseline {
    /// From 1. Update 0 is empty, and both have it from the start.
    number: u64,
    parts: [Arc<[u8]>; PARTS],
    enemies: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct UpdateMessage {
    number: u64,
    baseline: u64,
    receipt: Receipt,
    /// Each is compressed against the baseline's.
    pub parts: [Option<Vec<u8>>; PARTS],
    /// Compressed [`Changes`].
    pub changes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Changes {
    enemies: EnemyChanges,
    events: Events,
}

/// One that lasts has a number, and is in every update until one of those is acknowledged.
type Events = Vec<(Option<u64>, AttributedEvent)>;

#[derive(Serialize, Deserialize)]
struct LevelMessage {
    id: LevelId,
    /// The first update that names it. An earlier one that does not is no reason to drop it.
    since: u64,
    blueprint: Blueprint,
}
