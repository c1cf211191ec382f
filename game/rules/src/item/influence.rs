//! Influence: one affix of an era's own pool, which an item holds beside its prefixes and suffixes.

use super::{Item, Prospect, RolledMod, draw, tooltip::describe_within};
use crate::{
    content::{Content, OutcomeVerdict},
    refusal::Refusal,
    rng::Rng,
};

/// Any that fits the item, but the one that it has.
fn choices<'a>(content: &'a Content, item: &Item, era: &str) -> Vec<draw::Weighted<'a>> {
    let Some(base) = content.base(&item.base).filter(|base| base.rolls_modifiers()) else { return Vec::new() };
    let of_the_era = content.influences().iter().filter(|affix| affix.pool == era && affix.rolls_at(item.level));
    let others = of_the_era.filter(|affix| item.influence().is_none_or(|held| held.id != affix.id));
    others.map(|affix| (affix, affix.spawn_weight(&base.tags))).filter(|&(_, weight)| weight > 0).collect()
}

/// The affixes that an era's shards could put on an item, each with the values that its level allows.
pub fn influence_odds(content: &Content, item: &Item, era: &str) -> Vec<Prospect> {
    let unlocked = content.tables.tier_map.unlocked(item.level);
    Prospect::list(&choices(content, item, era), |affix| {
        (affix.id.clone(), affix.name.clone(), describe_within(content, affix, &unlocked), OutcomeVerdict::Better)
    })
}

impl Item {
    /// It takes the place of any influence that the item had.
    pub(crate) fn take_influence(&mut self, content: &Content, era: &str, rng: &mut Rng) -> Result<(), Refusal> {
        let choices = choices(content, self, era);
        let (affix, _) = choices[draw::pick(&choices, rng).ok_or(Refusal::NoAffixFits)?];
        self.state.influence = Some(RolledMod::among_tiers(affix, &content.tables.tier_map.unlocked(self.level), rng));
        Ok(())
    }
}
