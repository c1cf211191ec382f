//! The era registry, and the pools that Remnants are rolled from.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Era {
    pub id: String,
    pub name: String,
    /// In sRGB; shared by its portal, ring, beam and items.
    pub colour: (u8, u8, u8),
    /// The id of its Remnant pool.
    pub pool: String,
    /// Scenes under the data folder.
    pub realms: Vec<String>,
    /// Passages for the codex, in the order that they are uncovered.
    #[serde(default)]
    pub lore: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RemnantPool {
    pub id: String,
    /// Stamped on every Remnant rolled from it.
    pub era: String,
    pub bases: Vec<String>,
    pub echoes: Vec<String>,
    pub echo_slots: usize,
    pub burdens: Vec<String>,
    pub burden_slots: usize,
    pub desires: Vec<DesireTemplate>,
    /// Given in place of a rolled Desire to a character's first Remnant.
    pub first_desire: DesireTemplate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DesireTemplate {
    pub task: String,
    pub target: u32,
    /// May use `{target}`.
    pub text: String,
}

/// The kills that a Desire can ask for. Items keep the tag, so that one from another release still loads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Any,
    Bleeding,
    LowHealth,
}

impl Task {
    pub const TAGS: [(&str, Self); 3] = [
        ("Desire.Kill.Any", Self::Any),
        ("Desire.Kill.Bleeding", Self::Bleeding),
        ("Desire.Kill.LowHealth", Self::LowHealth),
    ];

    pub fn from_tag(tag: &str) -> Option<Self> {
        if tag.is_empty() { Some(Self::Any) } else { Self::TAGS.iter().find(|row| row.0 == tag).map(|row| row.1) }
    }
}
