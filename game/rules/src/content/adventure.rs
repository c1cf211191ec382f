//! What makes one visit differ from the next: happenings, things that break, weather, bosses' lairs, and the runs of
//! the Descent. A data folder may have none of these files.

use super::{Content, Pack, range};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// One entry of `content/set_pieces.ron`: something that a dungeon may set down in its rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct SetPieceKind {
    #[garde(skip)]
    pub id: String,
    /// One of them is drawn.
    #[garde(skip)]
    pub scenes: Vec<String>,
    #[garde(dive)]
    pub place: PiecePlace,
    #[serde(default)]
    #[garde(custom(range::amount))]
    pub min_level: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) enum PiecePlace {
    /// In place of one pack, in a room of its own, with this `chance` for each dungeon.
    Happening {
        #[garde(custom(range::share))]
        chance: f32,
    },
    /// With this `chance` for each pack.
    ByAPack {
        #[garde(custom(range::share))]
        chance: f32,
    },
    /// Up to this `count` in each room.
    ByAWall {
        #[garde(custom(range::handful))]
        count: u32,
    },
}

/// One entry of `content/weather.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weather {
    /// That of a node of the world map.
    #[garde(skip)]
    pub id: String,
    /// In place of its domain's.
    #[garde(skip)]
    pub lighting_rig: String,
}

/// One entry of `content/lairs.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lair {
    /// That of a boss.
    #[garde(skip)]
    pub id: String,
    /// What it says as it wakes.
    #[garde(skip)]
    pub line: String,
    /// A scene that a dungeon sets down where the boss sleeps.
    #[garde(skip)]
    pub arena: Option<String>,
    /// A base that it drops for each hero.
    #[garde(skip)]
    pub unique: Option<String>,
}

/// `content/descent.ron`, which explains each field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct RunRules {
    #[garde(custom(range::amount))]
    pub gold: u32,
    #[garde(custom(range::rate))]
    pub streak: f32,
    #[garde(custom(range::handful_or_none))]
    pub shards: u32,
    #[garde(dive)]
    pub bleeds: Vec<Bleed>,
    #[garde(dive)]
    pub last_boss: Option<LastBoss>,
}

/// An era as it has bled into the Descent's domains.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bleed {
    #[garde(skip)]
    pub era: String,
    #[garde(skip)]
    pub scenes: Vec<String>,
    #[garde(dive)]
    pub packs: Vec<Pack>,
    #[garde(dive)]
    pub domains: Vec<BledDomain>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct BledDomain {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub name: String,
    #[garde(skip)]
    pub lighting_rig: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastBoss {
    #[garde(custom(range::at_least_one))]
    pub every: u32,
    #[garde(skip)]
    pub enemy: String,
    #[garde(skip)]
    pub lighting_rig: String,
}

impl Content {
    /// Every scene that a dungeon may set down. They are loaded with its rooms.
    pub fn set_piece_scenes(&self) -> Vec<&String> {
        let mut scenes: Vec<_> = (self.tables.set_pieces.iter().flat_map(|kind| &kind.scenes))
            .chain(self.tables.lairs.iter().filter_map(|lair| lair.arena.as_ref()))
            .chain(self.tables.runs.bleeds.iter().flat_map(|bleed| &bleed.scenes))
            .collect();
        scenes.sort();
        scenes.dedup();
        scenes
    }

    pub(crate) fn lair(&self, boss: &str) -> Option<&Lair> {
        self.tables.lairs.iter().find(|lair| lair.id == boss)
    }

    /// What a boss says as it wakes.
    pub fn boss_line(&self, boss: &str) -> Option<&str> {
        self.lair(boss).map(|lair| lair.line.as_str())
    }

    /// Words that a designer wrote in a scene, or the message that translates them. Its key is `scene`, the file's
    /// name and `part`, with an underscore for each letter that a key cannot hold.
    pub fn scene_words<'a>(&'a self, scene: &str, part: &str, written: &'a str) -> String {
        let file = scene.rsplit('/').next().unwrap_or(scene).trim_end_matches(".rgs");
        let plain = |it: &str| it.to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "_");
        let key = format!("scene.{}.{}", plain(file), plain(part));
        Some(self.text(&key)).filter(|text| *text != key).unwrap_or(written).into()
    }
}
