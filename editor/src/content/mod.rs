//! Forms for the content's entries. They change a file one value at a time, so its comments stay.

mod entry_form;
mod lists;
mod schema;

pub use entry_form::show_entry;

use remnant_scaffold::EntryKind;

/// Each kind that has a form: its label, and the type of its entries.
pub const KINDS: &[(&str, EntryKind, &str)] = &[
    ("Powers", EntryKind::POWERS, "Power"),
    ("Affixes", EntryKind::MODIFIERS, "Modifier"),
    ("Bases", EntryKind::BASES, "Base"),
    ("Enemies", EntryKind::ENEMIES, "EnemyKind"),
    ("Enemies' figures", EntryKind::FIGURES, "FigureEntry"),
    ("Enemies' mechanics", EntryKind::MECHANICS, "Mechanics"),
    ("Elites", EntryKind("elites"), "Elite"),
    ("Hazards", EntryKind("hazards"), "HazardKind"),
    ("Eras", EntryKind::ERAS, "Era"),
    ("Remnant pools", EntryKind::POOLS, "RemnantPool"),
    ("Influences", EntryKind::INFLUENCES, "InfluencePool"),
    ("Builds", EntryKind::BUILDS, "Build"),
];
