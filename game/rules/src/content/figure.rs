//! How a model from outside serves as an enemy's figure.

use super::{Content, range};
use garde::Validate;
use serde::Deserialize;
use std::collections::BTreeMap;

/// One entry of `content/figures`. An enemy with none is drawn as its model is.
#[derive(Clone, Debug, PartialEq, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FigureEntry {
    /// The enemy that it is for.
    #[garde(skip)]
    pub id: String,
    /// Multiplies the model's size.
    #[garde(custom(range::between(0.001, 1000.0)))]
    pub scale: Option<f32>,
    /// Degrees to turn a model that does not face +Z.
    #[serde(default)]
    #[garde(custom(range::degrees))]
    pub turn: f32,
    /// The model's own name for each of the game's clips, such as `"move": "Running_A"`.
    #[serde(default)]
    #[garde(skip)]
    pub clips: BTreeMap<String, String>,
    /// The names of meshes that are not drawn, such as spare weapons.
    #[serde(default)]
    #[garde(skip)]
    pub hide: Vec<String>,
}

impl Content {
    pub fn figure(&self, enemy: &str) -> Option<&FigureEntry> {
        self.tables.figures.iter().find(|figure| figure.id == enemy)
    }
}
