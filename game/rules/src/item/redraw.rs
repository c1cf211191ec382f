//! Drawing one affix for an item that already exists, from the generator's own candidates and weights.

use super::draw::{self, Weighted};
use super::instance::Item;
use super::rolled::RolledMod;
use crate::content::{Content, ModKind, Tier};
use crate::rng::Rng;

/// A draw that has at least one outcome.
pub(crate) struct Redraw<'a> {
    choices: Vec<Weighted<'a>>,
    unlocked: Vec<Tier>,
}

impl<'a> Redraw<'a> {
    /// Any affix of a channel that could join the item, once `replaced` has left it, except `replaced` itself.
    pub fn another(content: &'a Content, item: &Item, channel: ModKind, replaced: Option<&String>) -> Option<Self> {
        let base = content.base(&item.base)?;
        let staying = item.mods.iter().filter(|rolled| Some(&rolled.id) != replaced);
        let taken: Vec<_> = staying.filter_map(|rolled| content.modifier(&rolled.id)).collect();
        let mut choices = draw::affixes(content, base, item.level, channel, &taken);
        choices.retain(|(affix, _)| Some(&affix.id) != replaced);
        (!choices.is_empty()).then(|| Self { choices, unlocked: content.tables.tier_map.unlocked(item.level) })
    }

    /// A new tier and value for an affix. A granted ability has nothing to roll.
    pub fn the_same(content: &'a Content, item: &Item, old: &RolledMod) -> Option<Self> {
        let affix = old.modifier(content).filter(|affix| affix.has_value() && affix.kind == old.kind)?;
        let mut unlocked = content.tables.tier_map.unlocked(item.level);
        // The content may have raised the affix's least level since, and dropped the tiers below it.
        unlocked.retain(|&tier| affix.range(tier).is_some());
        (!unlocked.is_empty()).then(|| Self { choices: vec![(affix, 1)], unlocked })
    }

    pub fn roll(&self, rng: &mut Rng) -> RolledMod {
        let (affix, _) = self.choices[draw::pick(&self.choices, rng).expect("a draw has an outcome")];
        RolledMod { crafted: true, ..RolledMod::among_tiers(affix, &self.unlocked, rng) }
    }
}
