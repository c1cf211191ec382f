//! Random runs of the jobs that cost shards or change a whole item, checked after each against books of their own.

use super::{chains::*, *};
use remnant_rules::{
    camp::{self, Work},
    rng::{Rng, Stream},
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, PartialEq)]
struct Books {
    gold: u64,
    shards: BTreeMap<String, u32>,
    items: BTreeMap<ItemUid, Item>,
}

impl Books {
    fn of(game: &Game) -> Self {
        let items: BTreeMap<_, _> = game.belongings().all().map(|(_, it)| (it.uid, it.item.clone())).collect();
        assert_eq!(items.len(), game.belongings().all().count(), "an item is in two places");
        Self { gold: game.purse(), shards: game.me().ledger.all_shards().clone(), items }
    }

    /// What a request that was not refused should have done.
    fn enter(&mut self, request: &Request, game: &Game) {
        let (Request::Craft(uid, _) | Request::Unmake(uid) | Request::ChooseEcho(uid, _)) = *request else { panic!() };
        let old = self.items.remove(&uid).unwrap();
        match request {
            Request::Unmake(_) => {
                let (era, shards) = camp::unmaking_yield(&BRIEF, &old).unwrap();
                *self.shards.entry(era.into()).or_default() += shards;
                return;
            }
            Request::Craft(_, work) => {
                self.gold -= camp::quote(&BRIEF, &old, work).unwrap();
                if let Some((era, shards)) = camp::shard_price(&BRIEF, &old, work) {
                    *self.shards.get_mut(era).unwrap() -= shards;
                }
                self.shards.retain(|_, count| *count > 0);
            }
            _ => {}
        }
        let lasting = |it: &Item| (it.base.clone(), it.quality, it.remnant().map(|it| (it.era.clone(), it.rank())));
        assert_eq!(lasting(game.item(uid)), lasting(&old));
        self.items.insert(uid, game.item(uid).clone());
    }
}

fn any_request(uid: ItemUid, item: &Item, rng: &mut Rng) -> Request {
    let era = rng.pick(&["factory", "factory", "astral", "bronze"]).unwrap().to_string();
    let offered = item.remnant().and_then(|remnant| rng.pick(remnant.echoes_offered()));
    let work = match rng.below(16) {
        _ if offered.is_some() && rng.chance(0.5) => return Request::ChooseEcho(uid, offered.unwrap().id.clone()),
        0 => return Request::Unmake(uid),
        1 => Work::Corrupt(era),
        2 | 3 => Work::Influence(era),
        4 | 5 => Work::NewDesire,
        6 | 7 => Work::NewBurden,
        8 | 9 => Work::Raise(level(1 + rng.below(20) as u32)),
        10 | 11 => Work::Refine(rng.pick(&item.mods).map_or(String::new(), |it| it.id.clone())),
        _ => Work::Deepen,
    };
    Request::Craft(uid, work)
}

/// Gives the kinds of job that were done, and of refusal that were met.
fn play(seed: u64) -> BTreeSet<String> {
    let (mut rng, mut seen) = (Rng::new(seed, Stream::Item), BTreeSet::new());
    let mut game = start(BRIEF.clone(), |it| it.belongings.gold = if seed.is_multiple_of(4) { 900 } else { RICH });
    game.rise_to(15);
    game.earn_shards("factory", seed as u32);
    for _ in 0..300 {
        let held: Vec<_> = game.belongings().all().map(|(_, owned)| owned.clone()).collect();
        let Some(owned) = rng.pick(&held).filter(|_| held.len() > 3) else {
            let id = rng.pick(&["factory", "factory", "astral", "iron_ring"]).unwrap();
            let mut found = rolled(id, 1 + rng.below(20) as u32, rng.seed());
            found.remnant_mut().filter(|_| rng.chance(0.7)).into_iter().for_each(|remnant| remnant.awaken());
            game.wear(found);
            continue;
        };
        game.kill();
        let (mut books, before) = (Books::of(&game), game.me().clone());
        let request = any_request(owned.uid, game.item(owned.uid), &mut rng);
        let outcome = match refusals(&game.command(Command::Camp(request.clone()))).pop() {
            Some(why) => {
                assert_eq!(game.me(), &before, "{request:?} was refused: {why:?}");
                format!("{why:?}")
            }
            None => {
                books.enter(&request, &game);
                if let Request::Craft(_, work) = &request { format!("{work:?}") } else { format!("{request:?}") }
            }
        };
        seen.insert(outcome.split('(').next().unwrap().into());
        if rng.chance(0.05) {
            game = game.resumed();
        }
        assert_eq!(Books::of(&game), books, "after {request:?}");
    }
    seen
}

#[test]
fn no_run_of_these_jobs_loses_or_doubles_an_item_a_coin_or_a_shard() {
    let seen: BTreeSet<_> = (0..24).flat_map(play).collect();
    let jobs = "Raise Refine Deepen NewDesire NewBurden Influence Corrupt Unmake ChooseEcho";
    let refusals = "TooLittleGold TooFewShards Corrupted NoSuchEra HighestLevel HighestRank DesireUnmet";
    for outcome in jobs.split(' ').chain(refusals.split(' ')) {
        assert!(seen.contains(outcome), "no {outcome} among {seen:?}");
    }
}
