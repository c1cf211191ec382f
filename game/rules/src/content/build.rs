//! Builds: a plan for a hero, which can be dressed at any level.

use super::Attribute;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub id: String,
    /// Where every point goes.
    pub attribute: Attribute,
    /// Ordinary bases, each worn in place of the playtest's gear of its kind.
    #[serde(default)]
    pub(crate) gear: Vec<String>,
    pub(crate) remnants: Vec<PlannedRemnant>,
    /// For the slots, in order. One that is not yet learned leaves its slot to fill itself.
    pub(crate) skills: Vec<String>,
    /// Each is taken once its level has been reached.
    pub(crate) memories: Vec<String>,
}

/// It is awake, and its affixes are rolled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlannedRemnant {
    pub base: String,
    pub echoes: Vec<String>,
    pub burden: String,
}
