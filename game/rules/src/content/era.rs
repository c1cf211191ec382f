//! The era registry, and the pools that Remnants are rolled from.

use super::range;
use garde::Validate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Era {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub name: String,
    /// In sRGB; shared by its portal, ring, beam and items.
    #[garde(custom(range::colour))]
    pub colour: (u8, u8, u8),
    /// The id of its Remnant pool.
    #[garde(skip)]
    pub pool: String,
    /// Scenes under the data folder.
    #[garde(skip)]
    pub realms: Vec<String>,
    /// Passages for the codex, in the order that they are uncovered.
    #[serde(default)]
    #[garde(skip)]
    pub lore: Vec<String>,
}

/// One entry of `content/realms`. It has the last word on where its scene belongs, whatever an era's `realms` say.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RealmEntry {
    pub scene: String,
    pub era: String,
    /// No portal leads to a draft, and its problems are only warnings.
    #[serde(default)]
    pub draft: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct RemnantPool {
    #[garde(skip)]
    pub id: String,
    /// Stamped on every Remnant rolled from it.
    #[garde(skip)]
    pub era: String,
    #[garde(skip)]
    pub bases: Vec<String>,
    #[garde(skip)]
    pub echoes: Vec<String>,
    #[garde(custom(range::handful_or_none))]
    pub echo_slots: usize,
    #[garde(skip)]
    pub burdens: Vec<String>,
    #[garde(custom(range::handful_or_none))]
    pub burden_slots: usize,
    #[garde(dive)]
    pub desires: Vec<DesireTemplate>,
    /// Given in place of a rolled Desire to a character's first Remnant.
    #[garde(dive)]
    pub first_desire: DesireTemplate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct DesireTemplate {
    #[garde(skip)]
    pub task: String,
    #[garde(custom(range::at_least_one))]
    pub target: u32,
    /// May use `{target}`.
    #[garde(skip)]
    pub text: String,
}
