//! The generator's steps, one at a time.

use crate::support::*;
use remnant_rules::item::{self, Item, ModKind, Tier};
use remnant_rules::rng::{Rng, Stream};
use std::collections::BTreeSet;

fn summary(item: &Item) -> String {
    let mods = item.all_mods().map(|rolled| {
        let tier = rolled.tier.map(|tier| format!(" {tier}")).unwrap_or_default();
        format!("{}{tier}{}", rolled.id, rolled.value.map(|value| format!(" {value}")).unwrap_or_default())
    });
    format!("{} {:?}: {}", item.base, item.quality, mods.collect::<Vec<_>>().join(", "))
}

fn ids(items: &[Item], kind: ModKind) -> Vec<&str> {
    let ids: BTreeSet<&str> =
        items.iter().flat_map(|item| of_kind(item, kind)).map(|rolled| rolled.id.as_str()).collect();
    ids.into_iter().collect()
}

/// If this fails, old seeds and recordings no longer mean what they did.
#[test]
fn pinned_seeds_give_pinned_items() {
    let found = [("sword", 1, 0), ("sword", 40, 7), ("sword", 100, u64::MAX), ("ring", 70, 3), ("dawn", 20, 11)]
        .map(|(id, at, seed)| summary(&item::give(&FIXTURE, id, level(at), seed).unwrap()));
    assert_eq!(
        found,
        [
            "sword Some(0.938): implicit_keen T5 3, more_fire T5 2, quick T5 2, scaling_ferocity 1.28, \
             scaling_clarity 0.61",
            "sword Some(1.094): implicit_late T3 9, more_fire T4 6, late T4 6, regen T5 0.2, scaling_clarity 0.66, \
             scaling_ferocity 1.02",
            "sword Some(1.038): implicit_late T1 15, flat_fire T4 3, more_fire T3 7, late T4 6, deep_crit T4 6, \
             light T4 -15, scaling_dread 0.15, scaling_clarity 0.83",
            "ring None: implicit_health T1 15, late T1 13, wary T1 13",
            "relic_blade Some(1.148): unique_glow 7, poise T5 2, light T5 -13, scaling_dread 0.86, \
             scaling_clarity 1.36, echo_nova, echo_feast, burden_frail T4 6",
        ]
    );
}

#[test]
fn draws_come_in_the_order_implicit_prefix_suffix_scaling_seed_quality() {
    // At level 1 a sword has one implicit to pick, and one affix of one tier in each channel.
    for (seed, item) in rolls(&FIXTURE, "sword", 1, 200).iter().enumerate() {
        let kinds: Vec<ModKind> = item.mods.iter().map(|rolled| rolled.kind).collect();
        assert_eq!(kinds[..4], [ModKind::Implicit, ModKind::Prefix, ModKind::Suffix, ModKind::Scaling]);

        let mut rng = Rng::new(seed as u64, Stream::Item);
        rng.below(1);
        assert_eq!(item.mods[0].value, Some(1.0 + rng.below(3) as f32), "the pinned tier draws nothing");
        for affix in &item.mods[1..3] {
            // Its count, pick and tier, and its value if it has one.
            for _ in 0..3 + usize::from(affix.value.is_some()) {
                rng.below(1);
            }
        }
        let mut scaling = Rng::new(rng.seed(), Stream::Scaling);
        assert_eq!(of_kind(item, ModKind::Scaling).len() as u64, 1 + scaling.below(2));
        assert_eq!(item.quality, Some((850 + rng.below(301)) as f32 / 1000.0));
    }
}

#[test]
fn changing_how_scaling_rolls_moves_no_other_roll() {
    let three =
        Files::fixture().edit("content/generation.ron", "scaling_count: (1, 2)", "scaling_count: (3, 3)").load();
    for (mut before, mut after) in rolls(&FIXTURE, "sword", 80, 50).into_iter().zip(rolls(&three, "sword", 80, 50)) {
        assert_eq!(of_kind(&after, ModKind::Scaling).len(), 3);
        before.mods.retain(|rolled| rolled.kind != ModKind::Scaling);
        after.mods.retain(|rolled| rolled.kind != ModKind::Scaling);
        assert_eq!(before, after);
    }
}

#[test]
fn a_thing_that_is_not_equipment_passes_through_untouched() {
    let pebble = item::roll(&FIXTURE, "pebble", level(80), 1).unwrap();
    assert_eq!((pebble.mods.len(), pebble.quality, pebble.remnant()), (0, None, None));
}

#[test]
fn a_missing_base_is_an_error_that_suggests_another() {
    let error = item::roll(&FIXTURE, "swrod", level(1), 1).unwrap_err();
    assert_eq!(error.to_string(), "there is no base `swrod`; did you mean `sword`?");
    assert!(item::give(&FIXTURE, "dwan", level(1), 1).unwrap_err().to_string().contains("`dawn`"));
}

#[test]
fn a_weapon_that_supports_no_modifiers_still_has_scaling_and_quality() {
    for stick in rolls(&FIXTURE, "stick", 80, 20) {
        assert!(stick.quality.is_some() && !stick.mods.is_empty());
        assert!(stick.mods.iter().all(|rolled| rolled.kind == ModKind::Scaling));
    }
}

#[test]
fn drops_remnants_and_the_cheat_all_use_the_one_generator() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed, Stream::Loot);
        rng.below(1);
        let inner = rng.seed();
        let plain = |item: &Item| item::roll(&FIXTURE, &item.base, level(50), inner).unwrap();

        let drop = item::roll_drop(&FIXTURE, level(50), seed).unwrap();
        assert_eq!(drop, plain(&drop));
        let remnant =
            item::roll_remnant(&FIXTURE, FIXTURE.remnant_pool("dawn_pool").unwrap(), level(50), seed).unwrap();
        assert_eq!((&remnant.mods, remnant.quality), (&plain(&remnant).mods, plain(&remnant).quality));
        assert_eq!(item::give(&FIXTURE, "dawn", level(50), seed), Ok(remnant));
        assert_eq!(item::give(&FIXTURE, "sword", level(50), seed), item::roll(&FIXTURE, "sword", level(50), seed));
    }
}

#[test]
fn an_implicit_is_picked_by_id_within_its_level_window() {
    assert_eq!(ids(&rolls(&FIXTURE, "sword", 19, 100), ModKind::Implicit), ["implicit_keen"]);
    assert_eq!(ids(&rolls(&FIXTURE, "sword", 20, 100), ModKind::Implicit), ["implicit_keen", "implicit_late"]);
}

#[test]
fn an_implicit_resolves_from_any_pool_but_affixes_come_only_from_loot_and_dungeon_pools() {
    assert!(ids(&rolls(&FIXTURE, "ring", 1, 50), ModKind::Implicit).contains(&"implicit_stray"));
    assert!(ids(&rolls(&FIXTURE, "sword", 1, 200), ModKind::Suffix).contains(&"deep_crit"));
    refused(BASES, r#"pools: ["loot", "deep"]"#, r#"pools: ["loot", "deep", "echoes"]"#, &["supplies no prefixes"]);
    let misplaced =
        Files::fixture().edit(ECHOES, r#"id: "echo_might", kind: Echo"#, r#"id: "echo_might", kind: Prefix"#);
    assert!(list(&misplaced.problems()).contains("a pool of kind Echo supplies no Prefix"));
}

#[test]
fn a_channel_with_no_candidates_is_empty() {
    let helms = rolls(&FIXTURE, "helm", 90, 50);
    assert!(ids(&helms, ModKind::Prefix).is_empty());
    assert!(helms.iter().all(|helm| of_kind(helm, ModKind::Suffix).len() == 1));
}

#[test]
fn affixes_pass_the_pool_channel_level_and_tag_filters() {
    // `poise` has a weight of zero for rings, and `deep_crit` is in a pool that the ring does not name.
    let at = |at| rolls(&FIXTURE, "ring", at, 400);
    assert_eq!(ids(&at(29), ModKind::Prefix), ["health", "health_percent"]);
    assert_eq!(ids(&at(30), ModKind::Prefix), ["health", "health_percent", "late"]);
    assert_eq!(ids(&at(1000), ModKind::Prefix), ["health", "health_percent", "late"]);
    assert!(ids(&at(10), ModKind::Suffix).contains(&"early"));
    assert_eq!(ids(&at(40), ModKind::Suffix), ["regen", "wary"]);
    assert_eq!(ids(&at(11), ModKind::Suffix), ["wary"]);
}

#[test]
fn a_family_is_taken_once_within_a_channel_and_across_channels() {
    for item in rolls(&FIXTURE, "sword", 90, 500).iter().chain(&rolls(&FIXTURE, "ring", 90, 500)) {
        let family = ["implicit_health", "health", "health_percent", "regen"];
        assert!(family.iter().filter(|id| has(item, id)).count() <= 1, "{item:?}");
    }
}

#[test]
fn a_proc_affix_has_a_tier_and_no_value() {
    let swords = rolls(&FIXTURE, "sword", 20, 300);
    let procs = swords.iter().flat_map(|sword| &sword.mods).filter(|rolled| rolled.id == "ignite_on_crit");
    let seen: BTreeSet<_> = procs.map(|rolled| (rolled.tier, rolled.value.is_some())).collect();
    assert_eq!(seen, [(Some(Tier::T4), false), (Some(Tier::T5), false)].into());
}

#[test]
fn the_pool_with_a_tier_map_decides_tiers_in_any_load_order() {
    for name in ["content/modifiers/a.ron", "content/modifiers/z.ron"] {
        assert_eq!(
            rolls(&Files::fixture().rename(LOOT, name).load(), "sword", 40, 50),
            rolls(&FIXTURE, "sword", 40, 50)
        );
    }
}

#[test]
fn with_no_tier_map_there_is_a_warning_and_everything_is_tier_one() {
    let content =
        Files::fixture().without(KIT).edit(LOOT, "tier_levels: {T5: 1, T4: 15, T3: 30, T2: 45, T1: 60},", "").load();
    only(content.warnings(), &["no pool has a tier map"]);
    let tiers: BTreeSet<_> =
        rolls(&content, "sword", 1, 50).iter().flat_map(|sword| &sword.mods).filter_map(|rolled| rolled.tier).collect();
    assert_eq!(tiers, [Tier::T1].into());
}

#[test]
fn a_dormant_unique_range_is_allowed_and_never_rolls() {
    let content = Files::fixture().edit(DEEP, "T1: (13, 15)", "T1: (13, 15), Unique: (100, 200)").load();
    assert_eq!(rolls(&content, "helm", 1000, 100), rolls(&FIXTURE, "helm", 1000, 100));
}

#[test]
fn a_new_file_adds_an_affix_to_a_pool_that_bases_already_name() {
    let file = Files::fixture().0[DEEP].replace("deep_crit", "newcomer").replace("Suffix", "Prefix");
    let content = Files::fixture().with("content/modifiers/mine.ron", &file).load();
    assert_eq!(ids(&rolls(&content, "helm", 1, 5), ModKind::Prefix), ["newcomer"]);
}
