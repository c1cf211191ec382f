//! What each channel draws from, and the weighted pick. Rolls and exact odds both start here, so they cannot disagree.

use super::Item;
use crate::content::{Base, Content, ModKind, Modifier};
use crate::rng::Rng;
use crate::units::ItemLevel;

pub(super) type Weighted<'a> = (&'a Modifier, u64);

pub(super) fn uniques<'a>(content: &'a Content, base: &Base) -> Vec<&'a Modifier> {
    base.uniques.iter().filter_map(|id| content.modifier(id)).collect()
}

/// By id and level window alone: implicits have no spawn weights.
pub(super) fn implicits<'a>(content: &'a Content, base: &Base, level: ItemLevel) -> Vec<&'a Modifier> {
    let listed = base.implicits.iter().filter_map(|id| content.modifier(id));
    listed.filter(|implicit| base.rolls_modifiers() && implicit.rolls_at(level)).collect()
}

/// The affixes that pass the channel, level, tag and family filters.
pub(super) fn affixes<'a>(
    content: &'a Content,
    base: &Base,
    level: ItemLevel,
    channel: ModKind,
    taken: &[&Modifier],
) -> Vec<Weighted<'a>> {
    let tagged =
        content.candidates(base).iter().map(|candidate| (&content.modifiers()[candidate.modifier], candidate.weight));
    tagged
        .filter(|(affix, _)| affix.kind == channel && affix.rolls_at(level))
        .filter(|(affix, _)| taken.iter().all(|other| other.family != affix.family))
        .collect()
}

/// The Echoes or the Burdens of a Remnant pool that would work on an item.
pub(super) fn powers<'a>(content: &'a Content, item: &Item, pool: &str, kind: ModKind) -> Vec<&'a Modifier> {
    let is_a_weapon = content.base(&item.base).is_some_and(|base| base.weapon.is_some());
    let listed =
        content.remnant_pool(pool).map(|pool| if kind == ModKind::Echo { &pool.echoes } else { &pool.burdens });
    let known = listed.into_iter().flatten().filter_map(|id| content.modifier(id));
    known.filter(|power| is_a_weapon || !power.is_local()).collect()
}

/// Those of them that it neither has nor is being offered.
pub(super) fn new_powers<'a>(content: &'a Content, item: &Item, pool: &str, kind: ModKind) -> Vec<&'a Modifier> {
    let offered = item.remnant().map_or(&[][..], |remnant| remnant.echoes_offered());
    let mut powers = powers(content, item, pool, kind);
    powers.retain(|power| item.all_mods().chain(offered).all(|rolled| rolled.id != power.id));
    powers
}

/// An even pick, without replacement.
pub(super) fn take<T>(choices: &mut Vec<T>, rng: &mut Rng) -> Option<T> {
    (!choices.is_empty()).then(|| choices.remove(rng.below(choices.len() as u64) as usize))
}

/// The index of a pick by weight. If no choice has any weight, all are equally likely.
pub(super) fn pick<T>(choices: &[(T, u64)], rng: &mut Rng) -> Option<usize> {
    let total: u64 = choices.iter().map(|(_, weight)| weight).sum();
    if total == 0 {
        return (!choices.is_empty()).then(|| rng.below(choices.len() as u64) as usize);
    }
    let mut left = rng.below(total);
    choices.iter().position(|&(_, weight)| {
        let found = left < weight;
        left = left.saturating_sub(weight);
        found
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Stream;

    fn shares(weights: [u64; 3]) -> [f32; 3] {
        let mut rng = Rng::new(1, Stream::Item);
        let mut shares = [0.0; 3];
        for _ in 0..20_000 {
            shares[pick(&weights.map(|weight| ((), weight)), &mut rng).unwrap()] += 1.0 / 20_000.0;
        }
        shares
    }

    #[test]
    fn a_selector_given_only_zero_weights_picks_evenly() {
        assert!(shares([0, 0, 0]).iter().all(|share| (share - 1.0 / 3.0).abs() < 0.015));
    }

    #[test]
    fn a_zero_weight_is_never_picked_beside_a_positive_one() {
        let [light, none, _] = shares([1, 0, 3]);
        assert_eq!(none, 0.0);
        assert!((light - 0.25).abs() < 0.015);
    }
}
