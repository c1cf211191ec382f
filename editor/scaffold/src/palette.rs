//! A kit's `palette.ron`: which of its pieces the block-out tools use, and which the palette hides.

use remnant_game::{Failure, data::DataSource};
use remnant_rules::content::read_alone;
use serde::Deserialize;

/// Each piece is named as in a plan, such as `crypt/tile`. One that is listed twice is twice as likely.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
#[non_exhaustive]
pub struct KitPalette {
    pub tiles: Vec<String>,
    pub terraces: Vec<String>,
    pub ramp: Option<String>,
    pub edges: Vec<String>,
    pub low_edges: Vec<String>,
    pub corner: Option<String>,
    pub rims: Vec<String>,
    /// Each with its height.
    pub backdrop: Vec<(String, f32)>,
    pub lamps: Vec<String>,
    pub props: Vec<String>,
    pub gate: Option<String>,
    pub one_offs: Vec<String>,
}

/// What a piece does in a block-out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BlockRole {
    Tile,
    Terrace,
    Ramp,
    Edge,
    LowEdge,
    Corner,
    Rim,
}

/// A piece's prefab, under the data folder.
pub fn prefab_of(piece: &str) -> String {
    format!("prefabs/{piece}.rgs")
}

impl KitPalette {
    pub fn file(kit: &str) -> String {
        format!("prefabs/{kit}/palette.ron")
    }

    /// A kit with no such file has only the tile and wall that its prefabs' names suggest.
    pub fn of(data: &DataSource, kit: &str) -> Result<Self, Failure> {
        let file = Self::file(kit);
        if data.is_file(&file) {
            return read_alone(&file, &data.read_text(&file)?).map_err(|problem| Failure(problem.to_string()));
        }
        let first_of = |names: &[&str]| {
            let mut pieces = names.iter().map(|name| format!("{kit}/{name}"));
            Vec::from_iter(pieces.find(|piece| data.is_file(&prefab_of(piece))))
        };
        let (tiles, edges) =
            (first_of(&["tile", "floor_brick", "tile_a"]), first_of(&["railing", "balustrade", "edge"]));
        Ok(Self { tiles, edges, gate: first_of(&["gate"]).pop(), ..Self::default() })
    }

    pub fn pieces(&self, role: BlockRole) -> &[String] {
        match role {
            BlockRole::Tile => &self.tiles,
            BlockRole::Terrace => &self.terraces,
            BlockRole::Ramp => self.ramp.as_slice(),
            BlockRole::LowEdge if !self.low_edges.is_empty() => &self.low_edges,
            BlockRole::Edge | BlockRole::LowEdge => &self.edges,
            BlockRole::Corner => self.corner.as_slice(),
            BlockRole::Rim => &self.rims,
        }
    }

    pub fn role_of(&self, piece: &str) -> Option<BlockRole> {
        use BlockRole::*;
        let roles = [Tile, Terrace, Ramp, Edge, LowEdge, Corner, Rim];
        roles.into_iter().find(|&role| self.pieces(role).iter().any(|known| known == piece))
    }

    /// Every piece that it offers.
    pub fn offered(&self) -> impl Iterator<Item = &String> {
        let lists = [&self.tiles, &self.terraces, &self.edges, &self.low_edges, &self.rims, &self.lamps, &self.props];
        lists.into_iter().flatten().chain([&self.ramp, &self.corner, &self.gate].into_iter().flatten())
    }
}
