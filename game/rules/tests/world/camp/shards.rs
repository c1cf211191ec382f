//! Unmaking, and what shards buy besides Corruption.

use super::{chains::*, *};
use remnant_rules::{
    camp::{self, Outfit, Work},
    content::{Effect, ModKind, Severity},
    item::LineStyle,
};
use std::collections::BTreeSet;

impl Game {
    /// Unmakes Remnants until there are at least this many.
    pub(super) fn earn_shards(&mut self, era: &str, count: u32) {
        while self.me().ledger.shards(era) < count {
            let spare = self.give(rolled(era, 1, 0));
            self.deal(Request::Unmake(spare));
        }
    }
}

#[test]
fn unmaking_trades_a_remnant_for_shards_of_its_era_and_more_for_a_higher_rank() {
    let (mut game, mut yields) = (smith(), Vec::new());
    for rank in 0..=3 {
        let ring = game.wear(sealed(ANY, 1, &[("burden_hollowed", -20.0)]));
        (0..rank.min(1)).for_each(|_| _ = game.kill());
        for next in 2..=rank {
            game.advance(ring);
            (next..3).for_each(|_| game.take_first_echo(ring));
        }
        let (_, shards) = camp::unmaking_yield(&BRIEF, game.item(ring)).unwrap();
        assert_eq!(game.deal(Request::Unmake(ring)), CampEvent::Unmade { item: ring, era: "factory".into(), shards });
        assert_eq!((game.place_of(ring), game.hero().health.max), (None, HEALTH));
        game.is_denied(Request::Unmake(ring), Refusal::NoSuchItem);
        yields.push(shards);
    }
    assert!(yields.is_sorted_by(|a, b| a < b), "{yields:?}");
    let game = game.resumed();
    assert_eq!(Vec::from_iter(game.me().ledger.all_shards().clone()), [("factory".into(), yields.iter().sum())]);
    assert_eq!(game.me().awakened_remnants(), 3);
}

#[test]
fn only_a_carried_remnant_is_unmade_and_only_in_camp() {
    let mut game = smith();
    let [ring, stored, carried] = [plain("iron_ring"), awakened(&[]), awakened(&[])].map(|item| game.give(item));
    game.command(Command::Store(stored));
    game.is_denied(Request::Unmake(ring), Refusal::NotARemnant);
    game.is_denied(Request::Unmake(stored), Refusal::NoSuchItem);
    game.enter();
    game.is_denied(Request::Unmake(carried), Refusal::NotInCamp);
}

#[test]
fn a_job_needs_shards_of_the_right_era_and_gold_too() {
    let mut game = start(BRIEF.clone(), |_| {});
    game.earn_shards("astral", 9);
    let ring = game.give(sealed(ANY, 9, &[]));
    game.is_denied(Request::Craft(ring, Work::NewDesire), Refusal::TooFewShards);
    game.is_denied(Request::Craft(ring, Work::Influence("drowned".into())), Refusal::TooFewShards);
    game.is_denied(Request::Craft(ring, Work::Influence("astral".into())), Refusal::TooLittleGold);
    game.is_denied(Request::Craft(ring, Work::Corrupt("bronze".into())), Refusal::NoSuchEra);
}

#[test]
fn a_new_desire_is_another_of_the_same_rank_and_starts_from_nothing() {
    let mut game = smith();
    game.earn_shards("factory", 30);
    let found = game.wear(rolled("factory", 5, 1));
    let wish = |game: &Game, uid| game.remnant(uid).desire().map(|it| (it.task.clone(), it.target)).unwrap();
    let mods = |game: &Game| Vec::from_iter(game.item(found).all_mods().cloned());
    for _ in 0..8 {
        game.kill();
        let before = (wish(&game, found), mods(&game));
        game.deal(Request::Craft(found, Work::NewDesire));
        let (task, target) = wish(&game, found);
        assert!(BRIEF.remnant_pool("factory").unwrap().desires.iter().any(|it| it.task == task && it.target == target));
        assert!((task, target) != before.0 && mods(&game) == before.1 && game.progress(found) == Some(0));
    }
    let ring = game.wear(awakened(&[]));
    game.is_denied(Request::Craft(ring, Work::NewDesire), Refusal::NoDesire);
    game.deal(Request::Craft(ring, Work::Deepen));
    game.kill();
    game.deal(Request::Craft(ring, Work::NewDesire));
    assert_eq!(game.lines(ring, LineStyle::Desire), ["Desire: Go on, 0 / 13"]);
}

#[test]
fn a_new_burden_is_another_of_its_pool_between_the_awakening_and_the_trial() {
    let mut game = smith();
    game.earn_shards("factory", 30);
    let ring = game.wear(sealed(ANY, 1, &[("echo_static_charge", 0.0), ("burden_hollowed", -20.0)]));
    game.is_denied(Request::Craft(ring, Work::NewBurden), Refusal::StillSealed);
    game.kill();
    for _ in 0..6 {
        let old = of_kind(game.item(ring), ModKind::Burden);
        game.deal(Request::Craft(ring, Work::NewBurden));
        let new = of_kind(game.item(ring), ModKind::Burden);
        assert!(new.len() == 1 && new != old && BRIEF.remnant_pool("factory").unwrap().burdens.contains(&new[0]));
    }
    assert_eq!(of_kind(game.item(ring), ModKind::Echo), ["echo_static_charge"]);
    assert_near(game.hero().health.max, HEALTH);
    game.advance(ring);
    game.take_first_echo(ring);
    game.deal(Request::Craft(ring, Work::Deepen));
    game.is_denied(Request::Craft(ring, Work::NewBurden), Refusal::TrialUnderWay);
}

#[test]
fn every_influence_can_be_had_at_the_bench_and_acts_beside_the_affixes() {
    let (mut game, mut seen) = (smith(), BTreeSet::new());
    for (era, base) in BRIEF.eras().iter().flat_map(|era| ["sabre", "buckler", "iron_ring"].map(|base| (&era.id, base)))
    {
        let original = rolled(base, 20, 1);
        let uid = game.wear(original.clone());
        for _ in 0..12 {
            game.earn_shards(era, 9);
            let (old, odds) = (game.item(uid).influence().cloned(), item::influence_odds(&BRIEF, game.item(uid), era));
            game.deal(Request::Craft(uid, Work::Influence(era.clone())));
            let new = game.item(uid).influence().unwrap().clone();
            let affix = BRIEF.modifier(&new.id).unwrap();
            assert!(
                odds.iter().any(|it| it.id == new.id) && affix.pool == *era && old.is_none_or(|old| old.id != new.id)
            );
            assert_eq!(game.item(uid).mods, original.mods);
            assert!(
                game.item(uid).active_mods().any(|it| *it == new) && game.me().ledger.codex.knows_influence(&new.id)
            );
            assert!(game.lines(uid, LineStyle::Affix).last().unwrap().starts_with(&affix.name));
            if let Effect::Stat { target, .. } = affix.effect {
                let sources = Outfit::of(&BRIEF, game.me()).line(target).sources;
                assert!(sources.iter().any(|source| source.item == uid && Some(source.value) == new.value));
            }
            seen.insert(new.id);
        }
    }
    assert_eq!(seen, BRIEF.influences().iter().map(|affix| affix.id.clone()).collect());
}

#[test]
fn no_base_can_roll_an_influence_and_every_base_can_take_one_of_each_era() {
    for base in BRIEF.bases().iter().filter(|base| base.rolls_modifiers()) {
        let odds = item::odds(&BRIEF, &base.id, level(30)).unwrap();
        assert!(BRIEF.influences().iter().all(|affix| !odds.contains_key(&affix.id)));
        assert!(BRIEF.eras().iter().all(|era| item::influence_odds(&BRIEF, &plain(&base.id), &era.id).len() > 1));
    }
}

#[test]
fn data_without_the_files_has_the_built_in_ones() {
    let mut files = FILES.clone();
    files.retain(|path, _| ![CRAFTING, "content/influences.ron"].contains(&path.as_str()));
    assert_eq!((files.len() + 2, load(&files).fingerprint()), (FILES.len(), CONTENT.fingerprint()));
}

#[test]
fn a_slip_in_either_file_is_an_error_that_names_it() {
    const INFLUENCES: &str = "content/influences.ron";
    for (file, from, to, says) in [
        (CRAFTING, "only: [\"factory\"]", "only: [\"factry\"]", "there is no era `factry`"),
        (CRAFTING, "only: [\"burden_", "only: [\"bruden_", "there is no Burden modifier `bruden_"),
        (CRAFTING, "task: \"Desire.", "task: \"Wish.", "there is no Desire tag `Wish."),
        (CRAFTING, "(id: \"carry_it\",", "(id: \"carry_it\", only: [\"burden_waning\"],", "has no default"),
        (CRAFTING, "changes: [GainAffix]", "changes: []", "changes nothing"),
        (INFLUENCES, "id: \"influence_piecework\"", "id: \"max_health\"", "`max_health` is already defined"),
        (INFLUENCES, "kind: Prefix", "kind: Echo", "influence is an affix"),
        (INFLUENCES, "scope: Global", "scope: Local", "cannot be Local"),
        (INFLUENCES, "{\"weapon\": 2", "{\"wepon\": 2", "there is no base with the tag `wepon`"),
        (INFLUENCES, "era: \"drowned\"", "era: \"factory\"", "already has a pool"),
    ] {
        let mut files = FILES.clone();
        files.insert(file.into(), FILES[file].replacen(from, to, 1));
        let mut problems = Content::load(&files).expect_err(to);
        problems.retain(|problem| problem.severity == Severity::Error);
        assert!(matches!(&problems[..], [it] if it.file == file && it.message.contains(says)), "{problems:#?}");
    }
}
