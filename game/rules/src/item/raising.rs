//! Lifting an item's level, or a modifier's tier. Neither draws anything, so the result can be shown first.

use super::{Item, RolledMod};
use crate::{
    content::{Content, ModKind, Tier, ValueRange},
    refusal::Refusal,
    units::ItemLevel,
};

impl RolledMod {
    /// The same modifier at another tier, as far along the new range as it was along the old.
    fn moved_to(&self, content: &Content, tier: Tier) -> Option<Self> {
        let modifier = self.modifier(content)?;
        let (ValueRange(low, high), new) = (modifier.range(self.tier?)?, modifier.range(tier)?);
        let along = if high > low { (self.value? - low) / (high - low) } else { 0.5 };
        let value = new.snap(new.0 + along * (new.1 - new.0), modifier.decimals);
        Some(Self { tier: Some(tier), value: Some(value), ..self.clone() })
    }
}

impl Item {
    /// Its modifiers stay. An implicit's tier is always the best unlocked, so that one follows the level.
    pub(crate) fn rise_to(&mut self, content: &Content, level: ItemLevel) {
        self.level = level;
        let best = content.tables.tier_map.unlocked(level)[0];
        let is_behind = |it: &&mut RolledMod| it.kind == ModKind::Implicit && it.tier.is_some_and(|tier| tier > best);
        for implicit in self.mods.iter_mut().filter(is_behind) {
            let untouched = RolledMod { tier: Some(best), ..implicit.clone() };
            *implicit = implicit.moved_to(content, best).unwrap_or(untouched);
        }
    }

    /// Lifts an affix by one tier, and gives that tier.
    pub(crate) fn refine(&mut self, content: &Content, id: &str) -> Result<Tier, Refusal> {
        let unlocked = content.tables.tier_map.unlocked(self.level);
        let affix = self.mods.iter_mut().find(|it| it.id == id && it.kind.is_affix()).ok_or(Refusal::NotAnAffix)?;
        let old = affix.tier.filter(|_| affix.value.is_some()).ok_or(Refusal::NoAffixFits)?;
        let tier = unlocked.into_iter().rfind(|&tier| tier < old).ok_or(Refusal::BestTier)?;
        *affix = RolledMod { crafted: true, ..affix.moved_to(content, tier).ok_or(Refusal::NoAffixFits)? };
        Ok(tier)
    }
}
