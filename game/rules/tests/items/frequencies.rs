//! How often things roll, against the design and against the exact odds. All seeds are fixed.

use crate::support::*;
use remnant_rules::content::Content;
use remnant_rules::item::{self, Item, ModKind, Odds, Tier};
use std::collections::BTreeMap;

const SAMPLES: u64 = 20_000;

#[track_caller]
fn assert_agree(items: &[Item], odds: &Odds) {
    let mut seen: BTreeMap<&str, f64> = odds.keys().map(|id| (id.as_str(), 0.0)).collect();
    for rolled in items.iter().flat_map(Item::all_mods) {
        *seen.get_mut(rolled.id.as_str()).unwrap_or_else(|| panic!("{} has no odds", rolled.id)) += 1.0;
    }
    for (id, count) in seen {
        let expected = odds[id] * items.len() as f64;
        let deviation = (expected * (1.0 - odds[id])).sqrt();
        assert!((count - expected).abs() <= 4.5 * deviation + 1e-3, "{id} rolled {count} times, not about {expected}");
    }
}

#[test]
fn sampled_frequencies_agree_with_the_exact_odds() {
    let cases: [(&Content, &[&str]); 2] = [
        (&FIXTURE, &["sword", "ring", "helm", "stick", "relic_blade"]),
        (&SHIPPED, &["bastard_sword", "bone_talisman", "padded_coat"]),
    ];
    for (content, bases) in cases {
        for (base, at) in bases.iter().flat_map(|base| [5, 40, 80].map(|at| (base, at))) {
            assert_agree(&rolls(content, base, at, SAMPLES), &item::odds(content, base, level(at)).unwrap());
        }
    }
}

#[test]
fn sampled_remnants_agree_with_the_exact_odds() {
    let odds = item::remnant_odds(&SHIPPED, SHIPPED.reward_pool("factory", None).unwrap(), level(40)).unwrap();
    assert_agree(&remnants(&SHIPPED, "factory", 40, SAMPLES), &odds);
}

#[test]
fn an_affix_is_weighted_by_the_sum_of_its_matching_tags() {
    // Prefixes at level 1: 100, 100 + 200, 50, 30 and 20.
    near(item::odds(&FIXTURE, "sword", level(1)).unwrap()["more_fire"], 0.6, 1e-12);
    near(share(&rolls(&FIXTURE, "sword", 1, SAMPLES), |sword| has(sword, "more_fire")), 0.6, 0.015);
    assert_eq!(FIXTURE.modifier("more_fire").unwrap().spawn_weight(&[]), 0);
}

#[test]
fn the_odds_match_a_case_worked_by_hand() {
    // Half of rings have an implicit outside the health family. Of those, half draw one prefix, which is `late` 40
    // times in 190, and only then is the family still free. Its suffix is then 80 in 105, or certain if two are drawn.
    let regen = 0.5 * 0.5 * (40.0 / 190.0) * (0.5 * 80.0 / 105.0 + 0.5);
    near(item::odds(&FIXTURE, "ring", level(40)).unwrap()["regen"], regen, 1e-12);
}

#[test]
fn the_odds_of_a_channel_add_up_to_its_mean_count() {
    for base in SHIPPED.bases().iter().filter(|base| base.rolls_modifiers()) {
        let odds = item::odds(&SHIPPED, &base.id, level(70)).unwrap();
        for (kind, mean) in [(ModKind::Implicit, 1.0), (ModKind::Prefix, 2.0), (ModKind::Suffix, 2.0)] {
            let chances = odds.iter().filter(|(id, _)| SHIPPED.modifier(id).unwrap().kind == kind);
            near(chances.map(|(_, chance)| chance).sum::<f64>(), mean, 1e-9);
        }
    }
}

#[test]
fn the_number_of_affixes_is_an_even_pick() {
    let swords = rolls(&FIXTURE, "sword", 70, SAMPLES);
    for count in 1..=3 {
        near(share(&swords, |sword| of_kind(sword, ModKind::Prefix).len() == count), 1.0 / 3.0, 0.015);
    }
}

#[test]
fn an_affix_picks_evenly_among_unlocked_tiers_and_then_within_the_range() {
    for (at, tiers) in [(14, 1), (15, 2), (29, 2), (30, 3), (44, 3), (45, 4), (59, 4), (60, 5)] {
        let helms = rolls(&FIXTURE, "helm", at, 6000);
        for tier in &Tier::ROLLED[..tiers] {
            near(share(&helms, |helm| helm.mods[1].tier == Some(*tier)), 1.0 / tiers as f64, 0.025);
        }
        for value in 1..=3 * tiers {
            near(share(&helms, |helm| helm.mods[1].value == Some(value as f32)), 1.0 / (3 * tiers) as f64, 0.025);
        }
    }
}

#[test]
fn quality_is_spread_evenly_by_the_variance_in_the_curves_file() {
    let narrow = Files::fixture().edit(CURVE, "0.15", "0.05").load();
    for (content, least, most) in [(&*FIXTURE, 0.85, 1.15), (&narrow, 0.95, 1.05)] {
        let mut qualities: Vec<f32> =
            rolls(content, "sword", 1, 5000).iter().map(|sword| sword.quality.unwrap()).collect();
        qualities.sort_by(f32::total_cmp);
        assert_eq!((qualities[0], qualities[4999]), (least, most));
        near(qualities[1250], f64::from(least + (most - least) / 4.0), 0.01);
    }
}

#[test]
fn scaling_is_drawn_by_the_weight_of_its_rank_and_valued_by_the_table() {
    let swords = rolls(&FIXTURE, "sword", 1, SAMPLES);
    for (id, first, range) in
        [("scaling_ferocity", 0.6, 1.0..=1.5), ("scaling_clarity", 0.3, 0.6..=0.9), ("scaling_dread", 0.1, 0.1..=0.3)]
    {
        near(share(&swords, |sword| of_kind(sword, ModKind::Scaling)[0].id == id), first, 0.015);
        let mut rolled = swords.iter().flat_map(|sword| &sword.mods).filter(|rolled| rolled.id == id);
        assert!(rolled.all(|rolled| range.contains(&rolled.value.unwrap())));
    }
}

#[test]
fn drops_follow_the_bases_drop_weights() {
    let content = Files::fixture().edit(BASES, r#"id: "ring","#, r#"id: "ring", drop_weight: 700,"#).load();
    let drops: Vec<Item> = (0..5000).map(|seed| item::roll_drop(&content, level(1), seed).unwrap()).collect();
    near(share(&drops, |drop| drop.base == "ring"), 0.7, 0.025);
    assert!(drops.iter().all(|drop| drop.base != "pebble"));
}

#[test]
fn a_wide_pool_with_families_in_both_channels_takes_few_steps_and_a_limit_is_kept() {
    let affix = |index: usize| {
        let (kind, family) = (["Prefix", "Suffix"][index % 2], if index < 30 { index / 2 } else { index });
        format!(
            r#"(id: "m{index}", kind: {kind}, name: "of M", family: "f{family}", text: "{{+value}} Armour",
            effect: Stat(scope: Global, operation: Flat, target: Armour), spawn_weights: {{"ring": {}}},
            tiers: {{T5: (1, 2), T4: (1, 2), T3: (1, 2), T2: (1, 2), T1: (1, 2)}}),"#,
            1 + index % 97
        )
    };
    let pool = format!(r#"(pool: "loot", kind: Loot, modifiers: [{}])"#, String::from_iter((0..260).map(affix)));
    let content = Files::fixture().with("content/modifiers/wide.ron", &pool).load();
    let within = |steps| item::odds_within(&content, "ring", level(70), steps).unwrap();
    assert_agree(&rolls(&content, "ring", 70, SAMPLES), &within(100_000_000).unwrap());
    assert_eq!(within(1000), None);
}
