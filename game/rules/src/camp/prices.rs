//! What items cost. No price depends on anything behind a seal.

use crate::{
    content::{Content, Tier},
    item::Item,
    units::ItemLevel,
};

pub(super) fn plain_worth(content: &Content, level: ItemLevel) -> f32 {
    let rules = &content.camp().worth;
    rules.base + rules.per_level * level.get() as f32
}

/// Nothing is free.
pub(super) fn in_gold(amount: f32) -> u64 {
    (amount.round() as u64).max(1)
}

/// What the vendor asks. `None` for an item whose base the content has lost: nobody can say what it is worth.
pub fn worth(content: &Content, item: &Item) -> Option<u64> {
    content.base(&item.base)?;
    let rules = &content.camp().worth;
    let tiers_up = |tier: Option<Tier>| tier.and_then(Tier::number).map_or(0, |number| Tier::T5 as u8 - number);
    let affixes: f32 = item.affixes().map(|it| rules.per_affix + rules.per_tier * f32::from(tiers_up(it.tier))).sum();
    let rarity = if item.remnant().is_some() { rules.remnant } else { 1.0 };
    Some(in_gold(plain_worth(content, item.level) * (1.0 + affixes) * rarity))
}

/// What the vendor pays.
pub fn sale_price(content: &Content, item: &Item) -> Option<u64> {
    worth(content, item).map(|worth| in_gold(worth as f32 * content.camp().vendor.pays))
}
