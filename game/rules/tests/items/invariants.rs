//! What holds for every item of the shipped content, at every level from 1 to 100.

use crate::support::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use remnant_rules::content::{Base, Effect, Scope};
use remnant_rules::item::{self, Item, ModKind, Tier};
use std::collections::BTreeSet;
use std::sync::LazyLock;

static EVERY_ITEM: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let mut items = Vec::new();
    for at in 1..=100 {
        for _ in 0..4 {
            for id in SHIPPED.bases().iter().map(|base| &base.id).chain(SHIPPED.eras().iter().map(|era| &era.id)) {
                items.push(item::give(&SHIPPED, id, level(at), items.len() as u64).unwrap());
            }
        }
    }
    items
});

fn every_item() -> impl Iterator<Item = (&'static Base, &'static Item)> {
    EVERY_ITEM.iter().map(|item| (SHIPPED.base(&item.base).unwrap(), item))
}

/// Worst first. Written out here, so that the data is checked against the design.
fn unlocked(item: &Item) -> Vec<Tier> {
    Tier::ROLLED.into_iter().zip([1, 15, 30, 45, 60]).filter(|row| row.1 <= item.level.get()).map(|row| row.0).collect()
}

#[test]
fn equipment_has_one_implicit_from_its_own_list_at_the_best_unlocked_tier() {
    for (base, item) in every_item().filter(|(base, _)| base.rolls_modifiers()) {
        let [implicit] = of_kind(item, ModKind::Implicit)[..] else { panic!("{item:?}") };
        assert!(base.implicits.contains(&implicit.id), "{item:?}");
        assert_eq!(implicit.tier, unlocked(item).last().copied(), "{item:?}");
        assert!(!base.slot.unwrap().is_armour() || implicit.id == "armor_implicit", "{item:?}");
    }
}

#[test]
fn each_channel_has_one_affix_then_up_to_two_from_level_35_and_three_from_70() {
    for at in 1..=100 {
        let most = 1 + usize::from(at >= 35) + usize::from(at >= 70);
        for kind in [ModKind::Prefix, ModKind::Suffix] {
            let items = every_item().filter(|(base, item)| base.rolls_modifiers() && item.level.get() == at);
            let counts: BTreeSet<usize> = items.map(|(_, item)| of_kind(item, kind).len()).collect();
            assert_eq!(counts, (1..=most).collect(), "level {at}");
        }
    }
}

#[test]
fn every_affix_comes_from_a_pool_of_its_base_and_passes_the_filters() {
    for (base, item) in every_item() {
        for rolled in item.all_mods().filter(|rolled| rolled.kind.is_affix()) {
            let affix = SHIPPED.modifier(&rolled.id).unwrap();
            let at = item.level.get();
            assert!(base.pools.contains(&affix.pool) && affix.kind == rolled.kind, "{item:?}");
            assert!(affix.min_level <= at && (affix.max_level == 0 || at <= affix.max_level), "{item:?}");
            assert!(base.tags.iter().any(|tag| affix.spawn_weights.get(tag) > Some(&0)), "{item:?}");
        }
    }
}

#[test]
fn no_family_appears_twice_on_an_item() {
    for (_, item) in every_item() {
        let families: BTreeSet<_> =
            item.all_mods().map(|rolled| &SHIPPED.modifier(&rolled.id).unwrap().family).collect();
        assert_eq!(families.len(), item.all_mods().count(), "{item:?}");
    }
}

#[test]
fn every_value_lies_in_the_range_of_an_unlocked_tier() {
    for (_, item) in every_item() {
        for (rolled, tier) in item.all_mods().filter_map(|rolled| Some((rolled, rolled.tier?))) {
            assert!(unlocked(item).contains(&tier), "{item:?}");
            match SHIPPED.modifier(&rolled.id).unwrap().tiers.get(&tier) {
                Some(range) => assert!((range.0..=range.1).contains(&rolled.value.unwrap()), "{item:?}"),
                None => assert_eq!(rolled.value, None),
            }
        }
    }
}

#[test]
fn only_weapons_have_quality_scaling_or_local_modifiers() {
    for (base, item) in every_item() {
        let is_local = |id| matches!(SHIPPED.modifier(id).unwrap().effect, Effect::Stat { scope: Scope::Local, .. });
        let weapon = base.weapon.is_some();
        assert_eq!(item.quality.is_some_and(|quality| (0.85..=1.15).contains(&quality)), weapon, "{item:?}");
        assert_eq!(!of_kind(item, ModKind::Scaling).is_empty(), weapon, "{item:?}");
        assert_eq!(item.all_mods().any(|rolled| is_local(&rolled.id)), weapon, "{item:?}");
    }
}

#[test]
fn every_modifier_turns_up_on_some_item() {
    let seen: BTreeSet<&str> = EVERY_ITEM.iter().flat_map(Item::all_mods).map(|rolled| rolled.id.as_str()).collect();
    assert_eq!(seen, SHIPPED.modifiers().iter().map(|modifier| modifier.id.as_str()).collect());
}

#[test]
fn no_tooltip_shows_a_key_or_an_unfilled_placeholder() {
    for item in EVERY_ITEM.iter().step_by(3) {
        for line in item::tooltip(&SHIPPED, item, item::Reveal::Designer) {
            assert!(!line.text.contains(['{', '}']) && !line.text.contains("item."), "{line:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_seed_gives_the_same_item_twice_and_it_survives_a_save(pick: prop::sample::Index, at in 1..=1000_u32, seed: u64) {
        for id in [&pick.get(SHIPPED.bases()).id, &pick.get(SHIPPED.eras()).id] {
            let item = item::give(&SHIPPED, id, level(at), seed).unwrap();
            prop_assert_eq!(&item, &item::give(&SHIPPED, id, level(at), seed).unwrap());
            prop_assert_eq!(&item, &serde_json::from_str(&serde_json::to_string(&item).unwrap()).unwrap());
        }
    }
}
