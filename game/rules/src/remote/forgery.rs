//! A guest brings its own save, which it may have edited. One that no play could have led to is not let in.

use crate::{
    character::LONGEST_NAME,
    content::{Attribute, Content, CorruptionChange, ModKind},
    item::{Item, RolledMod},
    save::Save,
    talk::is_plain,
};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

/// Several times what a bag, a stash and a long-neglected overflow hold.
const MOST_ITEMS: usize = 3000;
/// Of every kind together, on one item.
const MOST_MODIFIERS: usize = 24;
const BEST_QUALITY: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Forgery {
    Name,
    /// The level, or the points spent.
    Growth,
    /// Too many items, or two with one identity.
    Belongings,
    /// An item of this base has more, or better, modifiers than can roll.
    Item(String),
}

/// The most that Corruption multiplies an affix by.
fn swelling(content: &Content) -> f32 {
    let scale = |change: &_| if let CorruptionChange::ScaleAffixes { by } = *change { by.max(1.0) } else { 1.0 };
    let outcomes = content.crafting().corruption.iter();
    outcomes.map(|outcome| outcome.changes.iter().map(scale).product()).fold(1.0, f32::max)
}

/// What the content has lost does nothing, and so may be anything.
fn could_roll(content: &Content, item: &Item) -> bool {
    let Some(base) = content.base(&item.base) else { return true };
    let (scale, rounding) = if item.corruption().is_some() { (swelling(content), 1.0) } else { (1.0, 0.01) };
    let is_possible = |rolled: &RolledMod| {
        let Some(modifier) = rolled.modifier(content) else { return true };
        let ranks = content.scaling_rows(base).into_iter().filter(|(scaling, _)| scaling.id == modifier.id);
        let ranges = modifier.tiers.values().copied().chain(ranks.map(|(_, rank)| rank.percent_per_point));
        let ends = ranges.flat_map(|range| [range.0, range.1]).chain(modifier.fixed);
        let (least, most) = ends.fold((0.0_f32, 0.0_f32), |(least, most), end| (least.min(end), most.max(end)));
        let fits = match modifier.kind {
            ModKind::Prefix | ModKind::Suffix => modifier.spawn_weight(&base.tags) > 0,
            ModKind::Implicit => base.implicits.contains(&modifier.id),
            ModKind::Unique => base.uniques.contains(&modifier.id),
            ModKind::Echo | ModKind::Burden => item.remnant().is_some(),
            ModKind::Scaling => true,
        };
        fits && rolled.value.is_none_or(|value| (least * scale - rounding..=most * scale + rounding).contains(&value))
            && item.all_mods().filter(|other| other.id == rolled.id).count() == 1
    };
    item.all_mods().count() <= MOST_MODIFIERS
        && item.quality.is_none_or(|quality| (0.0..=BEST_QUALITY).contains(&quality))
        && item.level.get() <= content.growth().last_level.get().saturating_mul(2)
        && item.all_mods().all(is_possible)
}

impl Save {
    pub fn forgery(&self, content: &Content) -> Option<Forgery> {
        let (character, rules) = (&self.character, content.growth());
        let spent: u64 = Attribute::iter().map(|it| u64::from(character.growth.spent(it))).sum();
        let earned = u64::from(character.level.get() - 1) * u64::from(rules.points_per_level);
        let mut items = character.belongings.all().map(|(_, owned)| &owned.item);
        if character.name.chars().count() > LONGEST_NAME || !character.name.chars().all(is_plain) {
            Some(Forgery::Name)
        } else if character.level > rules.last_level || spent > earned {
            Some(Forgery::Growth)
        } else if character.belongings.all().count() > MOST_ITEMS || !self.is_loadable() {
            Some(Forgery::Belongings)
        } else {
            items.find(|item| !could_roll(content, item)).map(|item| Forgery::Item(item.base.clone()))
        }
    }

    /// It is the same for every save of one character, and for copies of them.
    pub fn identity(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(self.character.name.as_bytes(), self.streams.loot.first_seed())
    }
}
