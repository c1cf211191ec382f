//! Random dealings, checked after each against books that are kept apart from the game's.

use super::*;
use proptest::prelude::*;
use remnant_rules::{
    camp::{self, Order, Shelf},
    rng::{Rng, Stream},
};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

const STEPS: usize = 250;

struct Books {
    game: Game,
    rng: Rng,
    gold: u64,
    /// Every item that should exist.
    items: BTreeMap<ItemUid, Item>,
    on_the_ground: BTreeSet<ItemUid>,
    /// The ordinary items that the vendor still has, the latest first.
    sold: Vec<ItemUid>,
    paid: BTreeMap<ItemUid, u64>,
    /// The kinds of outcome that there have been.
    seen: BTreeSet<String>,
}

impl Books {
    fn open(seed: u64) -> Self {
        let (mut rng, mut game) = (Rng::new(seed, Stream::Item), with_gold(seed % 3 * 200));
        let gold = game.purse();
        game.teleport(at(rng.between(-3.0, 3.0), -3.0));
        let (items, on_the_ground, sold, paid, seen) = Default::default();
        Self { game, rng, gold, items, on_the_ground, sold, paid, seen }
    }

    /// Mostly one that is carried, and sometimes any that there has been.
    fn any_item(&mut self) -> ItemUid {
        let held: Vec<_> = self.game.belongings().all().map(|(_, owned)| owned.uid).collect();
        let bag: Vec<_> = self.game.belongings().bag.iter().map(|owned| owned.uid).collect();
        let (list, stray) = (if self.rng.chance(0.5) { bag } else { held }, ItemUid(self.rng.below(60)));
        self.rng.pick(&list).copied().filter(|_| self.rng.chance(0.95)).unwrap_or(stray)
    }

    fn any_input(&mut self) -> Input {
        let (item, rng) = (self.any_item(), &mut self.rng);
        let command = match rng.below(17) {
            0..=2 => {
                let id = rng.pick(&["factory", "maul", "sabre", "buckler", "iron_ring", "iron_helm"]).unwrap();
                let found = rolled(id, 1 + rng.below(90) as u32, rng.seed());
                return Input::Cheat(ME, Cheat::Receive(found.into()));
            }
            3 => self.game.hero().focus.map_or(Command::Drop(item), Command::Interact),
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
                Command::Camp(Request::Sort(*rng.pick(&[Shelf::Bag, Shelf::Stash]).unwrap(), order))
            }
        };
        Input::Command(ME, command)
    }

    /// What an input that was not refused should have done.
    fn enter(&mut self, input: Input, events: &[Event], wares: Vec<(WareId, Item, u64)>) {
        let gained = events.iter().find_map(|event| match *event {
            Event::ItemTaken { item, .. } | Event::Camp { news: News::Bought { item, .. }, .. } => Some(item),
            _ => None,
        });
        match input {
            Input::Cheat(_, Cheat::Receive(item)) => assert_eq!(self.items.insert(gained.unwrap(), *item), None),
            Input::Command(_, Command::Interact(_)) => assert!(self.on_the_ground.remove(&gained.unwrap())),
            Input::Command(_, Command::Drop(uid)) => assert!(self.on_the_ground.insert(uid)),
            Input::Command(_, Command::Camp(Request::Buy(id))) => {
                let (_, item, price) = wares.into_iter().find(|ware| ware.0 == id).unwrap();
                assert!(self.game.wares().iter().all(|ware| ware.0 != id));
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
                let old = self.items.insert(uid, self.game.item(uid).clone()).unwrap();
                assert_eq!(bench::uncraftable(&old), bench::uncraftable(self.game.item(uid)));
            }
            _ => {}
        }
    }

    fn step(&mut self) {
        if self.rng.chance(0.02) {
            // Ordinary things on the ground go with the level. Remnants go to the overflow.
            self.game = self.game.resumed();
            self.game.teleport(at(0.0, -3.0));
            let left = std::mem::take(&mut self.on_the_ground);
            self.items.retain(|uid, item| !left.contains(uid) || item.remnant().is_some());
        } else {
            let (input, before, wares) = (self.any_input(), self.game.me().clone(), self.game.wares());
            let events = self.game.send(input.clone());
            match refusals(&events).pop() {
                Some(why) => {
                    assert_eq!(self.game.me(), &before, "{input:?} was refused: {why:?}");
                    self.seen.insert(format!("{why:?}"));
                }
                None => self.enter(input, &events, wares),
            }
            let news = events.iter().filter_map(|it| if let Event::Camp { news, .. } = it { Some(news) } else { None });
            self.seen.extend(news.map(|news| format!("{news:?}").split(' ').next().unwrap().to_owned()));
        }
        self.audit();
    }

    fn audit(&self) {
        let belongings = self.game.belongings();
        let mut held: Vec<_> = belongings.all().map(|(_, owned)| (&owned.uid, &owned.item)).collect();
        held.sort_by_key(|(uid, _)| **uid);
        assert_eq!(held, self.items.iter().filter(|(uid, _)| !self.on_the_ground.contains(uid)).collect::<Vec<_>>());
        assert_eq!((belongings.gold, self.game.level().containers.len()), (self.gold, self.on_the_ground.len()));
        assert!(belongings.bag.len() <= BAG && belongings.stash.len() <= CONTENT.balance().stash_size);
        assert_eq!(belongings.acting(&CONTENT).count(), belongings.worn.len());
    }
}

fn play(seed: u64) -> BTreeSet<String> {
    let mut books = Books::open(seed);
    (0..STEPS).for_each(|_| books.step());
    books.seen
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_dealings_loses_or_doubles_an_item_or_a_coin(seed: u64) {
        play(seed);
    }
}

#[test]
fn the_random_dealings_reach_every_service_and_every_full_container() {
    let seen: BTreeSet<_> = (0..12).flat_map(play).collect();
    for outcome in
        ["Bought", "Sold", "BoughtBack", "Resold", "Crafted", "Arranged", "BagFull", "StashFull", "TooLittleGold"]
    {
        assert!(seen.contains(outcome), "no {outcome} among {seen:?}");
    }
}
