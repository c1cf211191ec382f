//! Crafting: what each job does, and what no job may do.

use super::*;
use remnant_rules::{
    camp::{self, Work},
    content::{AuthoredItem, AuthoredMod, ModKind},
    item::RolledMod,
    rng::{Rng, Stream},
};
use std::collections::{BTreeMap, BTreeSet};

const CHANNELS: [ModKind; 2] = [ModKind::Prefix, ModKind::Suffix];

fn count(item: &Item, channel: ModKind) -> usize {
    item.affixes().filter(|rolled| rolled.kind == channel).count()
}

/// The limits are written out here, and the rest is asked of the reviewer that judges hand-made items.
#[track_caller]
pub(super) fn assert_could_have_dropped(item: &Item) {
    let most = match item.level.get() {
        ..35 => 1,
        35..70 => 2,
        70.. => 3,
    };
    assert!(CHANNELS.iter().all(|&channel| (1..=most).contains(&count(item, channel))), "{item:?}");
    let families: BTreeSet<_> = item.mods.iter().map(|rolled| &CONTENT.modifier(&rolled.id).unwrap().family).collect();
    assert_eq!(families.len(), item.mods.len(), "{item:?}");
    let rolled = item.mods.iter().filter(|rolled| rolled.kind != ModKind::Unique);
    let mods = rolled.map(|it| AuthoredMod { id: it.id.clone(), tier: it.tier, value: it.value }).collect();
    let authored =
        AuthoredItem { base: item.base.clone(), level: item.level, quality: item.quality, mods, remnant: None };
    item::compose(&CONTENT, &authored).unwrap();
}

pub(super) fn any_work(item: &Item, rng: &mut Rng) -> Work {
    let ids: Vec<_> = item.all_mods().map(|rolled| rolled.id.clone()).collect();
    let id = rng.pick(&ids).cloned().unwrap_or_default();
    match rng.below(4) {
        0 => Work::Reroll(id),
        1 => Work::Temper(id),
        2 => Work::Remove(id),
        _ => Work::Add(*rng.pick(&CHANNELS).unwrap()),
    }
}

/// The item with its affixes taken off.
pub(super) fn uncraftable(item: &Item) -> Item {
    let mut rest = item.clone();
    rest.mods.retain(|rolled| !rolled.kind.is_affix());
    rest
}

fn first(item: &Item, channel: ModKind) -> RolledMod {
    item.affixes().find(|rolled| rolled.kind == channel).unwrap().clone()
}

/// A sabre of level 80 with this many prefixes.
fn sabre_with(prefixes: usize) -> Item {
    (0..).map(|seed| rolled("sabre", 80, seed)).find(|item| count(item, ModKind::Prefix) == prefixes).unwrap()
}

#[test]
fn any_run_of_jobs_leaves_a_legal_item_and_touches_nothing_but_affixes() {
    let equipment = CONTENT.bases().iter().filter(|base| !base.remnant && base.rolls_modifiers()).map(|base| &base.id);
    let (mut rng, mut done) = (Rng::new(1, Stream::Item), BTreeMap::new());
    for id in equipment.chain(CONTENT.eras().iter().map(|era| &era.id)) {
        for at in [1, 34, 35, 69, 70, 100] {
            let (mut game, original) = (with_gold(RICH), rolled(id, at, rng.seed()));
            let uid = game.give(original.clone());
            for _ in 0..30 {
                let (before, gold, work) = (game.item(uid).clone(), game.purse(), any_work(&original, &mut rng));
                let work = if rng.chance(0.8) { any_work(&before, &mut rng) } else { work };
                match camp::quote(&CONTENT, &before, &work) {
                    Err(why) => game.is_denied(Request::Craft(uid, work), why),
                    Ok(price) => {
                        *done.entry(format!("{work:?}")[..3].to_owned()).or_insert(0) += 1;
                        game.deal(Request::Craft(uid, work));
                        assert_eq!(game.purse(), gold - price);
                        let sale = |item| camp::sale_price(&CONTENT, item).unwrap();
                        assert!(original.remnant().is_some() || sale(game.item(uid)) < sale(&before) + price);
                    }
                }
                let item = game.item(uid);
                assert_could_have_dropped(item);
                assert_eq!(uncraftable(item), uncraftable(&original));
                assert!(item.affixes().all(|rolled| rolled.crafted || original.mods.contains(rolled)), "{item:?}");
            }
        }
    }
    assert!(done.len() == 4 && done.values().all(|&jobs| jobs > 100), "{done:?}");
}

#[test]
fn a_reroll_puts_another_affix_in_the_same_place_and_marks_it() {
    let mut game = with_gold(RICH);
    let uid = game.give(rolled("iron_helm", 10, 3));
    for _ in 0..40 {
        let (before, old) = (game.item(uid).clone(), first(game.item(uid), ModKind::Suffix));
        let news = game.deal(Request::Craft(uid, Work::Reroll(old.id.clone())));
        let changed: Vec<_> = before.mods.iter().zip(&game.item(uid).mods).filter(|(old, new)| old != new).collect();
        let [(was, new)] = changed[..] else { panic!("{changed:?}") };
        assert!(*was == old && new.id != old.id && new.kind == old.kind && new.crafted);
        assert!(matches!(news, CampEvent::Crafted { affix: Some(id), .. } if id == new.id));
    }
    assert!(game.resumed().item(uid).affixes().any(|rolled| rolled.crafted), "the mark is saved");
}

#[test]
fn tempering_keeps_the_affix_and_reaches_every_unlocked_tier() {
    let mut game = with_gold(RICH);
    let uid = game.give(rolled("plate_cuirass", 30, 3));
    let (id, mut tiers) = (first(game.item(uid), ModKind::Prefix).id, BTreeSet::new());
    for _ in 0..40 {
        game.deal(Request::Craft(uid, Work::Temper(id.clone())));
        let now = first(game.item(uid), ModKind::Prefix);
        assert!(now.id == id && now.crafted);
        tiers.extend(now.tier.and_then(|tier| tier.number()));
    }
    assert_eq!(tiers, [3, 4, 5].into());
}

#[test]
fn adding_stops_at_the_levels_limit_and_removing_at_the_last_of_a_channel() {
    let mut game = with_gold(RICH);
    let uid = game.give(sabre_with(1));
    let add = || Request::Craft(uid, Work::Add(ModKind::Prefix));
    let remove = |game: &Game| Request::Craft(uid, Work::Remove(first(game.item(uid), ModKind::Prefix).id));
    for held in [2, 3] {
        game.deal(add());
        assert_eq!(count(game.item(uid), ModKind::Prefix), held);
    }
    game.is_denied(add(), Refusal::NoRoomForAffix);
    for held in [2, 1] {
        game.deal(remove(&game));
        assert_eq!(count(game.item(uid), ModKind::Prefix), held);
    }
    game.is_denied(remove(&game), Refusal::LastAffix);
    assert_eq!(camp::affix_levels(&CONTENT), [1, 35, 70]);
}

#[test]
fn implicits_uniques_scaling_echoes_and_burdens_are_refused_as_if_they_were_not_there() {
    let mut game = roomy(RICH);
    let mut remnant = (0..).map(|seed| rolled("factory", 80, seed)).find(|it| it.base == "foremans_wrench").unwrap();
    let hidden = game.give(remnant.clone());
    remnant.remnant_mut().unwrap().awaken();
    let awake = game.give(remnant.clone());
    let fixed: Vec<_> = remnant.all_mods().filter(|rolled| !rolled.kind.is_affix()).collect();
    assert_eq!(fixed.iter().map(|rolled| rolled.kind).collect::<BTreeSet<_>>().len(), 5);
    for (uid, rolled) in [hidden, awake].into_iter().flat_map(|uid| fixed.iter().map(move |rolled| (uid, rolled))) {
        let works = [Work::Reroll, Work::Temper, Work::Remove].map(|work| work(rolled.id.clone()));
        for work in works.into_iter().chain([Work::Add(rolled.kind), Work::Remove("no_such_thing".into())]) {
            game.is_denied(Request::Craft(uid, work), Refusal::NotAnAffix);
        }
    }
}

#[test]
fn a_job_needs_its_gold_and_an_item_at_hand_that_takes_affixes() {
    let mut game = with_gold(0);
    let (sabre, shard) = (game.give(sabre_with(1)), game.give(plain("ember_shard")));
    let add = |uid| Request::Craft(uid, Work::Add(ModKind::Prefix));
    game.is_denied(add(sabre), Refusal::TooLittleGold);
    game.is_denied(add(shard), Refusal::NoRoomForAffix);
    game.command(Command::Store(sabre));
    game.is_denied(add(sabre), Refusal::NoSuchItem);
}

#[test]
fn work_on_a_worn_item_takes_effect_at_once() {
    let mut game = with_gold(RICH);
    let uid = game.wear(item("iron_ring", &[("max_health", 50.0)]));
    assert_near(game.hero().health.max, HEALTH + 50.0);
    game.deal(Request::Craft(uid, Work::Temper("max_health".into())));
    assert_near(game.hero().health.max, HEALTH + game.item(uid).mods[0].value.unwrap());
}

#[test]
fn reloading_does_not_change_what_a_job_gives() {
    let mut game = with_gold(RICH);
    let uid = game.give(sabre_with(1));
    let mut other = game.resumed();
    let post = other.spawn("post", at(-9.0, -9.0));
    other.send(slay(ME, post));
    for game in [&mut game, &mut other] {
        game.deal(Request::Craft(uid, Work::Add(ModKind::Prefix)));
    }
    assert_eq!(game.item(uid), other.item(uid));
}

#[test]
fn the_bench_draws_by_the_generators_weights() {
    const JOBS: u32 = 3000;
    let (mut game, mut seen) = (with_gold(RICH), BTreeMap::<String, f64>::new());
    for _ in 0..JOBS {
        let uid = game.give(plain("chain_hauberk"));
        let CampEvent::Crafted { affix, .. } = game.deal(Request::Craft(uid, Work::Add(ModKind::Prefix))) else {
            panic!()
        };
        *seen.entry(affix.unwrap()).or_default() += 1.0 / f64::from(JOBS);
        game.deal(Request::Sell(uid));
    }
    let base = CONTENT.base("chain_hauberk").unwrap();
    let prefixes = || CONTENT.affixes_offered(base).filter(|it| it.kind == ModKind::Prefix && it.rolls_at(anchor()));
    let total: u64 = prefixes().map(|it| it.spawn_weight(&base.tags)).sum();
    for prefix in prefixes() {
        let (found, wanted) =
            (seen.get(&prefix.id).unwrap_or(&0.0), prefix.spawn_weight(&base.tags) as f64 / total as f64);
        assert!((found - wanted).abs() < 0.03, "{}: {found} against {wanted}", prefix.id);
    }
}
