//! The numbers of Desire chains, shards and Corruption. `data/content/crafting.ron` explains each.

use super::{catalogue::Content, range, read::read_alone};
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct CraftingRules {
    #[garde(dive)]
    pub gold: GoldPrices,
    #[garde(dive)]
    pub shards: ShardPrices,
    #[garde(dive)]
    pub unmaking: UnmakingYields,
    #[garde(dive)]
    pub deepening: DeepeningRules,
    #[garde(dive)]
    pub corruption: Vec<CorruptionOutcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct GoldPrices {
    #[garde(custom(range::positive))]
    pub raise: f32,
    #[garde(custom(range::positive))]
    pub refine: f32,
    #[garde(custom(range::multiplier))]
    pub refine_growth: f32,
    #[garde(custom(range::positive))]
    pub deepen: f32,
    #[garde(custom(range::positive))]
    pub trial: f32,
    #[garde(custom(range::positive))]
    pub new_desire: f32,
    #[garde(custom(range::positive))]
    pub new_burden: f32,
    #[garde(custom(range::positive))]
    pub influence: f32,
    #[garde(custom(range::positive))]
    pub corrupt: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShardPrices {
    #[garde(custom(range::at_least_one))]
    pub new_desire: u32,
    #[garde(custom(range::at_least_one))]
    pub new_burden: u32,
    #[garde(custom(range::at_least_one))]
    pub influence: u32,
    #[garde(custom(range::at_least_one))]
    pub corrupt: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct UnmakingYields {
    #[garde(custom(range::at_least_one))]
    pub sealed: u32,
    #[garde(custom(range::at_least_one))]
    pub rank_1: u32,
    #[garde(custom(range::at_least_one))]
    pub rank_2: u32,
    #[garde(custom(range::at_least_one))]
    pub rank_3: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeepeningRules {
    #[garde(custom(range::between(0.0, 1000.0)))]
    pub levels_below: u32,
    /// As many as the card has room for.
    #[garde(custom(range::between(1.0, 4.0)))]
    pub echoes_offered: usize,
    #[garde(custom(range::between(0.0, 4.0)))]
    pub from_other_eras: usize,
    #[garde(dive)]
    pub desires: Vec<DeeperDesire>,
    #[garde(dive)]
    pub trials: Vec<DeeperDesire>,
}

/// A Desire of rank 2, or a trial of rank 3.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeeperDesire {
    #[garde(skip)]
    pub id: String,
    /// The eras that a Desire is for, or the Burdens that a trial is for. Left out, it is a default.
    #[serde(default)]
    #[garde(skip)]
    pub only: Vec<String>,
    #[garde(skip)]
    pub task: String,
    #[garde(custom(range::at_least_one))]
    pub target: u32,
    /// May use `{target}`.
    #[garde(skip)]
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) struct CorruptionOutcome {
    #[garde(skip)]
    pub id: String,
    #[garde(skip)]
    pub name: String,
    #[garde(skip)]
    pub verdict: OutcomeVerdict,
    #[garde(custom(range::at_least_one))]
    pub weight: u32,
    #[garde(dive)]
    pub changes: Vec<CorruptionChange>,
}

/// How an outcome leaves an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum OutcomeVerdict {
    Better,
    Mixed,
    Worse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub(crate) enum CorruptionChange {
    /// Multiplies the value of each prefix and suffix.
    ScaleAffixes {
        #[garde(custom(range::between(0.1, 10.0)))]
        by: f32,
    },
    /// One more, even past the limit of the item's level.
    GainAffix,
    LoseAffix,
    /// Each becomes another of its channel, at the best tier that the item's level has unlocked.
    RecastAffixes,
    GainEcho,
    LoseEcho,
    GainBurden,
    LoseBurden,
}

impl CraftingRules {
    /// For a data folder that has no such file.
    pub(super) fn built_in() -> Self {
        static RULES: LazyLock<CraftingRules> = LazyLock::new(|| {
            let text = include_str!("../../../../data/content/crafting.ron");
            read_alone("crafting.ron", text).expect("the game's own file is sound")
        });
        RULES.clone()
    }
}

impl DeeperDesire {
    pub fn text_key(&self) -> String {
        format!("deepening.{}.text", self.id)
    }
}

impl Content {
    pub(crate) fn crafting(&self) -> &CraftingRules {
        &self.tables.crafting
    }

    /// Whether a place is too far below a wearer to feed the Desires of ranks 2 and 3.
    pub fn is_too_weak_to_deepen(&self, place: ItemLevel, wearer: ItemLevel) -> bool {
        place.get() + self.crafting().deepening.levels_below < wearer.get()
    }
}
