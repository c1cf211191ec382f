//! Corruption: its odds, its outcomes, and what it closes.

use super::{chains::*, *};
use remnant_rules::{
    camp::{self, Work},
    content::{ModKind, OutcomeVerdict},
    item::{LineStyle, Prospect},
};
use std::collections::{BTreeMap, BTreeSet};

const ERA: &str = "astral";

fn corrupt(item: ItemUid) -> Request {
    Request::Craft(item, Work::Corrupt(ERA.into()))
}

fn odds(item: &Item) -> Vec<Prospect> {
    item::corruption_odds(&BRIEF, item, ERA)
}

/// Copies of one item, each corrupted at the bench.
fn samples(item: &Item, count: usize) -> Vec<Item> {
    let mut game = smith();
    let sample = |_| {
        if game.me().ledger.shards(ERA) < 9 {
            game.earn_shards(ERA, 9);
        }
        let uid = game.give(item.clone());
        game.deal(corrupt(uid));
        let corrupted = game.item(uid).clone();
        game.deal(if item.remnant().is_some() { Request::Unmake(uid) } else { Request::Sell(uid) });
        corrupted
    };
    (0..count).map(sample).collect()
}

fn outcome(item: &Item) -> &str {
    &item.corruption().unwrap().outcome
}

#[test]
fn the_sampled_odds_match_the_printed_ones() {
    const COUNT: usize = 3000;
    for item in [rolled("iron_ring", 3, 1), rolled("factory", 3, 1)] {
        let (printed, mut seen) = (odds(&item), BTreeMap::new());
        samples(&item, COUNT).iter().for_each(|it| *seen.entry(outcome(it).to_owned()).or_insert(0.0) += 1.0);
        assert!(seen.keys().eq(printed.iter().map(|it| &it.id).collect::<BTreeSet<_>>()), "{seen:?}");
        assert_eq!(printed.iter().map(|it| it.weight).sum::<u64>(), printed[0].out_of);
        for prospect in &printed {
            let (chance, share) = (prospect.chance(), seen[&prospect.id] / COUNT as f64);
            let standard_error = (chance * (1.0 - chance) / COUNT as f64).sqrt();
            assert!((share - chance).abs() < 3.5 * standard_error, "{share} of them, for {prospect:?}");
        }
        for verdict in [OutcomeVerdict::Better, OutcomeVerdict::Mixed, OutcomeVerdict::Worse] {
            assert!(printed.iter().any(|it| it.verdict == verdict), "nothing is {verdict:?}");
        }
    }
}

#[test]
fn each_outcome_does_what_it_says_and_nothing_else() {
    let has_values = |item: &Item| item.affixes().all(|affix| affix.value.is_some_and(|it| it >= 4.0));
    let before = (0..).map(|seed| rolled("factory", 60, seed)).find(has_values).unwrap();
    let size = |item: &Item| item.affixes().filter_map(|it| it.value).sum::<f32>();
    let counts = |item: &Item| {
        [item.affixes().count(), of_kind(item, ModKind::Echo).len(), of_kind(item, ModKind::Burden).len()]
            .map(|it| it as i32)
    };
    let (pool, mut seen) = (BRIEF.remnant_pool(ERA).unwrap(), BTreeSet::new());
    for after in samples(&before, 300) {
        let is_new = |id: &&String| before.all_mods().all(|old| old.id != **id);
        let new: Vec<_> = after.all_mods().map(|it| &it.id).filter(is_new).collect();
        let (change, fresh) = match outcome(&after) {
            "swollen" => ([0, 0, 0], 0),
            "withered" => ([0, 0, 0], 0),
            "overgrown" => ([1, 0, 0], 1),
            "gnawed" | "ravenous" => ([-1, 0, 0], 0),
            "recast" => ([0, 0, 0], before.affixes().count()),
            "many_voiced" => ([0, 1, 0], 1),
            "hushed" => ([0, -1, 0], 0),
            "estranged" => ([0, 0, 0], 1),
            "indebted" => ([0, 1, 1], 2),
            "laden" => ([0, 0, 1], 1),
            "absolved" => ([0, 0, -1], 0),
            _ => continue,
        };
        assert_eq!(
            ([0, 1, 2].map(|at| counts(&after)[at] - counts(&before)[at]), new.len()),
            (change, fresh),
            "{after:?}"
        );
        match outcome(&after) {
            "swollen" => assert!(size(&after) >= size(&before) * 1.29),
            "withered" => assert!(size(&after) <= size(&before) * 0.71),
            "ravenous" => {
                assert!(after.affixes().all(|it| before.affixes().all(|old| old.id != it.id || old.value < it.value)))
            }
            "recast" => assert!(after.affixes().all(|it| it.tier == Some(item::Tier::T1))),
            "overgrown" => {}
            _ => assert!(new.iter().all(|id| pool.echoes.contains(id) || pool.burdens.contains(id)), "{new:?}"),
        }
        let families: BTreeSet<_> = after.all_mods().map(|it| &BRIEF.modifier(&it.id).unwrap().family).collect();
        assert_eq!(families.len(), after.all_mods().count(), "{after:?}");
        let fixed =
            |item: &Item| (bench::uncraftable(item).mods, item.level, item.remnant().unwrap().desire().cloned());
        assert_eq!(fixed(&after), fixed(&before));
        seen.insert(outcome(&after).to_owned());
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn neither_the_odds_nor_the_result_shows_what_is_sealed() {
    let [one, other] = [
        [("echo_static_charge", 0.0), ("echo_eelskin", 0.0), ("burden_black_lung", -30.0)],
        [("echo_starfall", 0.0), ("echo_second_dawn", 0.0), ("burden_waning", -20.0)],
    ]
    .map(|mods| sealed(ANY, 9, &mods));
    assert_eq!(odds(&one), odds(&other));
    for item in samples(&one, 40) {
        let lines = item::tooltip(&BRIEF, &item, item::Reveal::Player);
        let hidden = lines.iter().filter(|line| matches!(line.style, LineStyle::Echo | LineStyle::Burden));
        assert!(hidden.map(|line| &line.text).all(|text| text == "???") && item.active_mods().eq(&item.mods));
    }
}

#[test]
fn an_outcome_that_could_do_nothing_to_an_item_is_not_among_its_odds() {
    let ids = |item: &Item| Vec::from_iter(odds(item).into_iter().map(|it| it.id));
    assert_eq!(ids(&plain("iron_ring")), ["overgrown"]);
    let mut game = smith();
    let ring = game.wear(awakened(&[("burden_waning", -20.0)]));
    assert!(ids(game.item(ring)).contains(&"absolved".into()));
    game.advance(ring);
    game.take_first_echo(ring);
    game.advance(ring);
    assert_eq!(ids(game.item(ring)), ["overgrown", "many_voiced"]);
    game.earn_shards(ERA, 9);
    let material = game.give(plain("ember_shard"));
    game.is_denied(corrupt(material), Refusal::NoAffixFits);
}

#[test]
fn nothing_done_after_loading_changes_the_outcome() {
    let mut game = smith();
    game.earn_shards(ERA, 9);
    let (victim, other) = (game.give(rolled("factory", 50, 2)), game.give(rolled("sabre", 80, 1)));
    let results = (0..8).map(|jobs| {
        let mut game = game.resumed();
        for _ in 0..jobs {
            let affix = game.item(other).affixes().next().unwrap().id.clone();
            game.deal(Request::Craft(other, Work::Reroll(affix)));
            game.kill();
        }
        game.deal(corrupt(victim));
        game.resumed().item(victim).clone()
    });
    let results: Vec<_> = results.collect();
    assert!(results[0].corruption().is_some() && results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_corrupted_item_is_closed_to_the_bench_but_its_desire_goes_on() {
    let mut game = smith();
    game.earn_shards(ERA, 30);
    game.rise_to(9);
    let ring = game.wear(sealed(ANY, 1, &[("burden_waning", -20.0)]));
    game.deal(corrupt(ring));
    assert!(game.lines(ring, LineStyle::Subtitle).last().unwrap().starts_with("Corrupted: "));
    game.kill();
    assert_eq!((game.remnant(ring).rank(), odds(game.item(ring))), (1, vec![]));
    let (era, id) = (|| ERA.to_owned(), || "max_health".to_owned());
    let of_affixes = [Work::Reroll(id()), Work::Temper(id()), Work::Remove(id()), Work::Refine(id())];
    let of_items = [Work::Add(ModKind::Suffix), Work::Raise(level(9)), Work::Influence(era()), Work::Corrupt(era())];
    for work in of_affixes.into_iter().chain(of_items).chain([Work::Deepen, Work::NewDesire, Work::NewBurden]) {
        assert_eq!(camp::quote(&BRIEF, game.item(ring), &work), Err(Refusal::Corrupted));
        game.is_denied(Request::Craft(ring, work), Refusal::Corrupted);
    }
}
