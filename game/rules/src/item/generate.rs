//! The one generator behind every drop, Remnant, command and tool.
//!
//! The order of draws is part of what a seed means: implicit, prefixes, suffixes, the scaling seed, quality.

use super::draw;
use super::instance::Item;
use super::rolled::RolledMod;
use crate::content::{Base, Content, Curve, ModKind, RollError};
use crate::rng::{Rng, Stream};
use crate::units::ItemLevel;

/// The same content, base, level and seed give the same item everywhere.
pub fn roll(content: &Content, base: &str, level: ItemLevel, seed: u64) -> Result<Item, RollError> {
    Ok(generate(content, content.known_base(base)?, level, seed))
}

/// An ordinary drop: any base with a drop weight that is not a Remnant base. `None` if there is no such base.
pub fn roll_drop(content: &Content, level: ItemLevel, seed: u64) -> Option<Item> {
    roll_among(content, level, seed, |_| true)
}

/// An ordinary drop from among the bases that are `wanted`.
pub(crate) fn roll_among(
    content: &Content,
    level: ItemLevel,
    seed: u64,
    wanted: impl Fn(&Base) -> bool,
) -> Option<Item> {
    let ordinary = content.bases().iter().filter(|base| !base.remnant && base.drop_weight > 0 && wanted(base));
    let bases: Vec<_> = ordinary.map(|base| (base, u64::from(base.drop_weight))).collect();
    let mut rng = Rng::new(seed, Stream::Loot);
    let (base, _) = bases[draw::pick(&bases, &mut rng)?];
    Some(generate(content, base, level, rng.seed()))
}

pub(super) fn generate(content: &Content, base: &Base, level: ItemLevel, seed: u64) -> Item {
    let mut item = Item::bare(content, base, level);
    let mut rng = Rng::new(seed, Stream::Item);
    if base.rolls_modifiers() {
        roll_channels(content, base, &mut item, &mut rng);
    }
    if base.weapon.is_some() {
        roll_scaling(content, base, &mut item, &mut Rng::new(rng.seed(), Stream::Scaling));
        item.quality = Some(content.tables.curve.quality().roll(Curve::QUALITY_DECIMALS, &mut rng));
    }
    item
}

fn roll_channels(content: &Content, base: &Base, item: &mut Item, rng: &mut Rng) {
    let unlocked = content.tables.tier_map.unlocked(item.level);
    let mut taken = draw::uniques(content, base);
    if let Some(&implicit) = rng.pick(&draw::implicits(content, base, item.level)) {
        item.mods.push(RolledMod::at_tier(implicit, unlocked[0], rng));
        taken.push(implicit);
    }
    let limit = content.tables.generation.affix_limit(item.level);
    for channel in [ModKind::Prefix, ModKind::Suffix] {
        let mut candidates = draw::affixes(content, base, item.level, channel, &taken);
        for _ in 0..=rng.below(limit as u64) {
            let Some(index) = draw::pick(&candidates, rng) else { break };
            let (affix, _) = candidates[index];
            item.mods.push(RolledMod::among_tiers(affix, &unlocked, rng));
            taken.push(affix);
            candidates.retain(|(other, _)| other.family != affix.family);
        }
    }
}

fn roll_scaling(content: &Content, base: &Base, item: &mut Item, rng: &mut Rng) {
    let mut rows: Vec<_> = content.scaling_rows(base).into_iter().map(|row| (row, u64::from(row.1.weight))).collect();
    let (least, most) = content.tables.generation.scaling_count;
    for _ in 0..least as u64 + rng.below((most - least + 1) as u64) {
        let Some(index) = draw::pick(&rows, rng) else { break };
        let ((scaling, rank), _) = rows.remove(index);
        item.mods.push(RolledMod::new(scaling, None, Some(rank.percent_per_point.roll(scaling.decimals, rng))));
    }
}
