//! A party's random trades, crafts and trips to a dungeon, checked after each against books that are kept apart from the game's.

use super::*;
use crate::party::{PARTY, first_node, guest};
use proptest::prelude::*;
use remnant_rules::{
    camp::{self, Order, Storage},
    rng::{Rng, Stream},
    units::LevelId,
};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

const STEPS: usize = 400;

struct Books {
    player: PlayerId,
    rng: Rng,
    gold: u64,
    /// Every item that should exist.
    items: BTreeMap<ItemUid, Item>,
    on_the_ground: BTreeMap<ItemUid, LevelId>,
    /// The ordinary items that the vendor still has, the latest first.
    sold: Vec<ItemUid>,
    paid: BTreeMap<ItemUid, u64>,
    /// The kinds of outcome that there have been.
    seen: BTreeSet<String>,
}

impl Books {
    fn open(game: &Game, player: PlayerId, seed: u64) -> Self {
        let (rng, gold) = (Rng::new(seed ^ u64::from(player.0), Stream::Item), game.client(player).belongings().gold);
        let (items, on_the_ground, sold, paid, seen) = Default::default();
        Self { player, rng, gold, items, on_the_ground, sold, paid, seen }
    }

    /// Mostly one that is carried, and sometimes any that there has been.
    fn any_item(&mut self, client: &Client) -> ItemUid {
        let held: Vec<_> = client.belongings().all().map(|(_, owned)| owned.uid).collect();
        let bag: Vec<_> = client.belongings().bag.iter().map(|owned| owned.uid).collect();
        let (list, stray) = (if self.rng.chance(0.5) { bag } else { held }, ItemUid(self.rng.below(60)));
        self.rng.pick(&list).copied().filter(|_| self.rng.chance(0.95)).unwrap_or(stray)
    }

    fn any_input(&mut self, client: &Client) -> Input {
        let (item, rng) = (self.any_item(client), &mut self.rng);
        let command = match rng.below(17) {
            0..=2 => {
                let id = rng.pick(&["factory", "maul", "sabre", "buckler", "iron_ring", "iron_helm"]).unwrap();
                let found = rolled(id, 1 + rng.below(90) as u32, rng.seed());
                return Input::Cheat(self.player, Cheat::Receive(found.into()));
            }
            3 => client
                .hero()
                .focus
                .filter(|it| matches!(it, Target::Container(_)))
                .map_or(Command::Drop(item), Command::Interact),
            4 => Command::Drop(item),
            5 => Command::Equip { item, slot: None },
            6 => Command::Equip { item, slot: Slot::iter().nth(rng.below(9) as usize) },
            7 => Command::Unequip(item),
            8 => Command::Store(item),
            9 => Command::Retrieve(item),
            10 | 11 => Command::Camp(Request::Sell(item)),
            12 => Command::Camp(Request::BuyBack(item)),
            13 => Command::Camp(Request::Buy(WareId(rng.below(20)))),
            14 => Command::Camp(Request::Craft(
                item,
                bench::any_work(self.items.get(&item).unwrap_or(&plain("dagger")), rng),
            )),
            15 => Command::Camp(Request::Arrange(item, rng.below(6) as usize)),
            _ => {
                let order = Order::iter().nth(rng.below(4) as usize).unwrap();
                Command::Camp(Request::Sort(*rng.pick(&[Storage::Bag, Storage::Stash]).unwrap(), order))
            }
        };
        Input::Command(self.player, command)
    }

    /// What an input that was not refused should have done.
    fn enter(&mut self, input: Input, events: &[Event], [before, client]: [&Client; 2]) {
        let wares = |it: &Client| {
            Vec::from_iter(
                it.character()
                    .ledger
                    .vendor
                    .on_offer(&CONTENT)
                    .map(|(ware, price)| (ware.id, ware.item.clone(), price)),
            )
        };
        let now = |uid| &client.belongings().find(uid).unwrap().1.item;
        let gained = events.iter().find_map(|event| match *event {
            Event::ItemTaken { item, .. } | Event::Camp { news: CampEvent::Bought { item, .. }, .. } => Some(item),
            _ => None,
        });
        match input {
            Input::Cheat(_, Cheat::Receive(item)) => assert_eq!(self.items.insert(gained.unwrap(), *item), None),
            Input::Command(_, Command::Interact(_)) => assert!(self.on_the_ground.remove(&gained.unwrap()).is_some()),
            Input::Command(_, Command::Drop(uid)) => {
                assert_eq!(self.on_the_ground.insert(uid, client.level().id), None)
            }
            Input::Command(_, Command::Camp(Request::Buy(id))) => {
                let (_, item, price) = wares(before).into_iter().find(|ware| ware.0 == id).unwrap();
                assert!(wares(client).iter().all(|ware| ware.0 != id));
                assert_eq!(self.items.insert(gained.unwrap(), item), None);
                self.gold -= price;
            }
            Input::Command(_, Command::Camp(Request::Sell(uid))) => {
                self.paid.insert(uid, camp::sale_price(&CONTENT, &self.items[&uid]).unwrap());
                self.gold += self.paid[&uid];
                self.sold.splice(..0, self.items[&uid].remnant().is_none().then_some(uid));
                if self.sold.len() > CONTENT.camp().vendor.buy_back {
                    self.items.remove(&self.sold.pop().unwrap());
                    self.seen.insert("Resold".into());
                }
            }
            Input::Command(_, Command::Camp(Request::BuyBack(uid))) => {
                self.gold -= self.paid.remove(&uid).unwrap();
                self.sold.retain(|&sold| sold != uid);
            }
            Input::Command(_, Command::Camp(Request::Craft(uid, work))) => {
                self.gold -= camp::quote(&CONTENT, &self.items[&uid], &work).unwrap();
                let old = self.items.insert(uid, now(uid).clone()).unwrap();
                assert_eq!(bench::uncraftable(&old), bench::uncraftable(now(uid)));
            }
            _ => {}
        }
    }

    fn step(&mut self, game: &mut Game) {
        let (player, before) = (self.player, game.client(self.player));
        if self.rng.chance(0.02) {
            // Ordinary things on the ground are lost with the connection. Remnants go to the overflow.
            let save = Save::from_text(game.world.save(player).unwrap().to_text()).unwrap();
            game.world.tick(&[Input::Disconnect(player), Input::Connect(player, save.into())]);
            self.lose_the_ground(|_| true);
        } else if self.rng.chance(if before.hero().in_camp { 0.02 } else { 0.1 }) {
            self.travel(game, &before);
        } else {
            let input = self.any_input(&before);
            let events = game.send(input.clone());
            match refusals(&events).pop() {
                Some(why) => {
                    assert_eq!(game.client(player).character(), before.character(), "{input:?} was refused: {why:?}");
                    self.seen.insert(format!("{why:?}"));
                }
                None => self.enter(input, &events, [&before, &game.client(player)]),
            }
            let news = events.iter().filter_map(|it| if let Event::Camp { news, .. } = it { Some(news) } else { None });
            self.seen.extend(news.map(|news| format!("{news:?}").split(' ').next().unwrap().to_owned()));
        }
    }

    /// To the camp from a dungeon, and from the camp to an ally's dungeon or a new one.
    fn travel(&mut self, game: &mut Game, client: &Client) {
        let afield = client.snapshot().allies.iter().find(|ally| !ally.in_camp);
        let (command, outcome) = match afield {
            _ if !client.hero().in_camp => (Command::ReturnToCamp, "Returned"),
            Some(ally) => (Command::Follow(ally.player), "Followed"),
            None => (Command::Embark(first_node()), "SetOut"),
        };
        game.by(self.player, command);
        game.others_answer(Command::DeclineCall);
        game.arrive();
        self.seen.insert(outcome.into());
    }

    fn lose_the_ground(&mut self, is_gone: impl Fn(LevelId) -> bool) {
        let left: Vec<_> = self.on_the_ground.extract_if(.., |_, level| is_gone(*level)).map(|(uid, _)| uid).collect();
        self.items.retain(|uid, item| !left.contains(uid) || item.remnant().is_some());
    }

    fn audit(&mut self, game: &Game) {
        self.lose_the_ground(|level| game.world.spec(level).is_none());
        let client = game.client(self.player);
        let lying_here = self.on_the_ground.values().filter(|&&level| level == client.level().id).count();
        let belongings = client.belongings();
        let mut held: Vec<_> = belongings.all().map(|(_, owned)| (&owned.uid, &owned.item)).collect();
        held.sort_by_key(|(uid, _)| **uid);
        assert_eq!(
            held,
            self.items.iter().filter(|(uid, _)| !self.on_the_ground.contains_key(uid)).collect::<Vec<_>>()
        );
        assert_eq!((belongings.gold, client.level().containers.len()), (self.gold, lying_here));
        assert!(belongings.bag.len() <= BAG && belongings.stash.len() <= CONTENT.balance().stash_size);
        assert_eq!(belongings.acting(&CONTENT).count(), belongings.worn.len());
    }
}

/// Everyone's books are checked after anyone's step, so that one player cannot change another's unseen.
fn play(seed: u64) -> BTreeSet<String> {
    let (mut game, party) = (with_gold(seed % 3 * 200), &PARTY[..1 + seed as usize % PARTY.len()]);
    for &player in &party[1..] {
        let mut save = guest(player.0.into());
        save.character.belongings.gold = 150 * u64::from(player.0);
        game.send(Input::Connect(player, save));
    }
    let mut books = Vec::from_iter(party.iter().map(|&player| Books::open(&game, player, seed)));
    for turn in 0..STEPS * party.len() {
        books[turn % party.len()].step(&mut game);
        books.iter_mut().for_each(|books| books.audit(&game));
    }
    books.into_iter().flat_map(|books| books.seen).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_trades_loses_or_doubles_an_item_or_a_coin(seed: u64) {
        play(seed);
    }
}

#[test]
fn the_random_trades_reach_every_service_and_every_full_container() {
    let seen: BTreeSet<_> = (0..12).flat_map(play).collect();
    for outcome in [
        "Bought",
        "Sold",
        "BoughtBack",
        "Resold",
        "Crafted",
        "Arranged",
        "BagFull",
        "StashFull",
        "TooLittleGold",
        "SetOut",
        "Followed",
        "Returned",
        "NotInCamp",
    ] {
        assert!(seen.contains(outcome), "no {outcome} among {seen:?}");
    }
}
