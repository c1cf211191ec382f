//! Raising an item's level, and refining an affix's tier.

use super::{chains::*, *};
use remnant_rules::{
    camp::{self, Work},
    content::{ModKind, Tier},
    item::RolledMod,
};

fn with_values(base: &str, at: u32) -> Item {
    let is_lowly = |affix: &RolledMod| affix.value.is_some() && affix.tier == Some(Tier::T5);
    (0..).map(|seed| rolled(base, at, seed)).find(|item| item.affixes().all(is_lowly)).unwrap()
}

#[test]
fn a_raised_item_keeps_its_affixes_and_could_have_dropped_at_its_new_level() {
    let mut game = smith();
    game.rise_to(40);
    for base in ["iron_ring", "iron_helm", "sabre"] {
        let found = with_values(base, 1);
        let (uid, work) = (game.give(found.clone()), Work::Raise(level(40)));
        game.is_denied(Request::Craft(uid, Work::Raise(level(41))), Refusal::HighestLevel);
        game.deal(Request::Craft(uid, work.clone()));
        let raised = game.item(uid).clone();
        assert_eq!(camp::foresee(&BRIEF, &found, &work).as_ref(), Some(&raised));
        assert!(raised.level == level(40) && raised.affixes().eq(found.affixes()) && raised.quality == found.quality);
        assert_eq!(raised.mods.iter().find(|it| it.kind == ModKind::Implicit).unwrap().tier, Some(Tier::T3));
        bench::assert_could_have_dropped(&raised);
        game.is_denied(Request::Craft(uid, work), Refusal::HighestLevel);
        game.deal(Request::Craft(uid, Work::Add(ModKind::Prefix)));
    }
}

#[test]
fn each_level_costs_more_than_the_last_and_steps_cost_what_a_leap_does() {
    let price = |from, to| camp::quote(&BRIEF, &rolled("iron_ring", from, 1), &Work::Raise(level(to))).unwrap();
    let steps: Vec<_> = (1..100).map(|from| price(from, from + 1)).collect();
    assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
    assert_eq!(steps.iter().sum::<u64>(), price(1, 100));
}

#[test]
fn refining_lifts_one_affix_a_tier_at_a_time_for_ever_more_gold() {
    let (mut game, mut prices) = (smith(), Vec::new());
    let found = with_values("iron_ring", 100);
    let (uid, id) = (game.give(found.clone()), found.affixes().next().unwrap().id.clone());
    for tier in [Tier::T4, Tier::T3, Tier::T2, Tier::T1] {
        let (old, gold) = (game.item(uid).affixes().next().unwrap().value.unwrap(), game.purse());
        game.deal(Request::Craft(uid, Work::Refine(id.clone())));
        let new = game.item(uid).affixes().next().unwrap();
        assert!(new.id == id && new.tier == Some(tier) && new.crafted && new.value.unwrap().abs() > old.abs());
        assert!(game.item(uid).affixes().skip(1).eq(found.affixes().skip(1)));
        bench::assert_could_have_dropped(game.item(uid));
        prices.push(gold - game.purse());
    }
    assert!(prices.is_sorted_by(|a, b| a < b) && prices[3] > camp::worth(&BRIEF, &found).unwrap(), "{prices:?}");
    game.is_denied(Request::Craft(uid, Work::Refine(id)), Refusal::BestTier);
}

#[test]
fn refining_passes_no_tier_that_the_level_has_not_unlocked_and_touches_only_affixes() {
    let mut game = smith();
    let found = with_values("iron_ring", 15);
    let (uid, id) = (game.give(found.clone()), found.affixes().next().unwrap().id.clone());
    game.deal(Request::Craft(uid, Work::Refine(id.clone())));
    game.is_denied(Request::Craft(uid, Work::Refine(id)), Refusal::BestTier);
    game.is_denied(Request::Craft(uid, Work::Refine(found.mods[0].id.clone())), Refusal::NotAnAffix);
}
