//! A hero's experience, and what the player has chosen with it.

use super::{Character, SKILL_SLOTS};
use crate::{
    content::{Attribute, Content, GrowthRules, WeaponClass},
    units::{Gauge, ItemLevel},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Unspent points are not stored, so a change to the points that a level gives reaches old characters too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Growth {
    /// Since the last level was gained.
    experience: u64,
    spent: BTreeMap<Attribute, u32>,
    /// The ids of the skills that the player has put on the bar, for each class of weapon.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) slots: BTreeMap<WeaponClass, [Option<String>; SKILL_SLOTS]>,
    /// The id of the Memory taken at each level. One that the content has lost leaves its level open again.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) memories: BTreeMap<ItemLevel, String>,
}

impl Growth {
    /// The points that the player has put into an attribute.
    pub fn spent(&self, attribute: Attribute) -> u32 {
        self.spent.get(&attribute).copied().unwrap_or(0)
    }

    pub fn unspent(&self, rules: &GrowthRules, level: ItemLevel) -> u32 {
        let earned = (level.get() - 1) * rules.points_per_level;
        self.spent.values().fold(earned, |left, &spent| left.saturating_sub(spent))
    }

    /// Toward the next level. It is full at the last.
    pub fn progress(&self, rules: &GrowthRules, level: ItemLevel) -> Gauge {
        let toward = |cost: u64| Gauge { now: self.experience.min(cost) as f32, max: cost as f32 };
        rules.cost_to_leave(level).map_or(Gauge::full(1.0), toward)
    }

    /// Adds experience, and gives the level that it leads to.
    pub(crate) fn earn(&mut self, rules: &GrowthRules, mut level: ItemLevel, experience: u64) -> ItemLevel {
        self.experience = self.experience.saturating_add(experience);
        while let Some((cost, next)) = rules.cost_to_leave(level).zip(ItemLevel::try_from(level.get() + 1).ok()) {
            if self.experience < cost {
                return level;
            }
            (self.experience, level) = (self.experience - cost, next);
        }
        self.experience = 0;
        level
    }

    pub(crate) fn spend(&mut self, attribute: Attribute) {
        *self.spent.entry(attribute).or_default() += 1;
    }

    pub(crate) fn reset_points(&mut self) {
        self.spent.clear();
    }
}

impl Character {
    /// Its starting value and the points put into it, before gear.
    pub fn attribute(&self, content: &Content, attribute: Attribute) -> f32 {
        content.balance().hero.attribute + self.growth.spent(attribute) as f32
    }

    /// The maximum health that the hero's level gives, before gear.
    pub fn base_health(&self, content: &Content) -> f32 {
        content.balance().hero.health * content.level_scale(self.level)
    }
}
