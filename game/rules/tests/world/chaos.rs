//! Any inputs in any order: the world never panics, and never loses or doubles an item or a coin.

use crate::{harness::*, party::*};
use remnant_rules::{
    camp::{CampEvent, Request, WareId, Work},
    content::ModKind,
    dungeon::Destination,
    rng::{Rng, Stream},
    units::ContainerId,
};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

/// The fifth finds the party full, and the last never joins.
const PLAYERS: [PlayerId; 6] = [ME, FRIEND, THIRD, FOURTH, PlayerId(4), PlayerId(200)];

struct Monkey(Rng);

impl Monkey {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.0.pick(choices).unwrap().clone()
    }

    fn number(&mut self) -> f32 {
        let odd = [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 1e12, 1e-30, 0.0];
        if self.0.chance(0.1) { self.pick(&odd) } else { self.0.between(-8.0, 8.0) }
    }

    fn point(&mut self) -> Vec2 {
        at(self.number(), self.number())
    }

    fn command(&mut self, game: &Game, player: PlayerId) -> Command {
        let owned = game.world.belongings(player).into_iter().flat_map(Belongings::all).map(|(_, owned)| owned.uid);
        let item = self.pick(&Vec::from_iter(owned.chain([ItemUid(u64::MAX)])));
        let focus = game.view().hero(player).and_then(|hero| hero.focus).unwrap_or(Target::Portal(usize::MAX));
        match self.0.below(24) {
            0..3 => {
                let [strike, heavy, skill, dodge, block, flask] =
                    [0.6, 0.2, 0.2, 0.2, 0.2, 0.2].map(|chance| self.0.chance(chance));
                Command::Act(Intent {
                    movement: self.point(),
                    aim: self.point(),
                    strike,
                    heavy,
                    skill,
                    dodge,
                    block,
                    flask,
                })
            }
            3..6 => Command::Interact(focus),
            6 => Command::Interact(self.pick(&[
                Target::Hold,
                Target::Portal(0),
                Target::Container(ContainerId(1)),
                Target::Vow(1),
                Target::Door(9),
                Target::Trigger(9),
            ])),
            7 | 8 => Command::Equip { item, slot: None },
            9 => Command::Equip { item, slot: Some(self.pick(&Vec::from_iter(Slot::iter()))) },
            10..15 => {
                self.pick(&[Command::Unequip, Command::Drop, Command::Drop, Command::Store, Command::Retrieve])(item)
            }
            15 | 16 => {
                let vendor = game.world.character(player).map(|character| character.ledger.vendor.clone());
                let wares = vendor.iter().flat_map(|vendor| vendor.on_offer(&CONTENT)).map(|(ware, _)| ware.id);
                let ware = self.pick(&Vec::from_iter(wares.chain([WareId(0)])));
                let craft = Request::Craft(item, Work::Add(ModKind::Prefix));
                Command::Camp(self.pick(&[Request::Buy(ware), Request::Sell(item), Request::BuyBack(item), craft]))
            }
            17 => Command::Follow(self.pick(&PLAYERS)),
            18 => Command::Embark(self.pick(&[first_node(), first_node(), Destination::Descent(0)])),
            19 | 20 => self.pick(&[Command::AcceptCall, Command::AcceptCall, Command::DeclineCall]),
            21 => Command::UseSkill(self.pick(&[0, 1, 2, 3, usize::MAX])),
            22 => {
                let (slot, id) = (self.pick(&[0, 3, 4]), self.pick(&Vec::from_iter(CONTENT.powers())).id.clone());
                self.pick(&[Command::SlotSkill { slot, skill: id.clone() }, Command::ChooseMemory(id)])
            }
            _ => self.pick(&[Command::Ready, Command::ReturnToCamp, Command::GoBack]),
        }
    }

    fn cheat(&mut self, game: &Game, player: PlayerId) -> Cheat {
        let view = game.view();
        let enemies = view.levels.iter().flat_map(|level| &level.enemies).map(|enemy| enemy.id);
        let actors = Vec::from_iter(enemies.chain(view.heroes.iter().map(|hero| hero.actor)).chain([ActorId(0)]));
        match self.0.below(8) {
            0 | 1 => {
                let id = self.pick(&["factory", "drowned", "astral", "maul", "longbow", "buckler", "ember_shard", ""]);
                Cheat::Give { id: id.into(), level: level(self.pick(&[1, 40, 1000])), seed: self.0.seed() }
            }
            2 => Cheat::Teleport(self.point()),
            3 | 4 => {
                let spec = view.hero(player).and_then(|hero| game.world.spec(hero.level));
                let sights = spec.into_iter().flat_map(|spec| {
                    let portals = spec.portals.iter().map(|it| it.pose.at);
                    portals.chain(spec.chests.iter().map(|it| it.pose.at)).chain(spec.exits.iter().map(|it| it.at))
                });
                let gold = view.level_of(player).into_iter().flat_map(|level| level.gold.first()).map(|pile| pile.at);
                Cheat::Teleport(self.pick(&Vec::from_iter(sights.chain(gold).chain([RING.centre]))))
            }
            5 | 6 => {
                Cheat::Damage { target: self.pick(&actors), amount: self.number() * 20.0, credited: self.0.chance(0.7) }
            }
            _ => {
                let (enemy, count) = (self.pick(&["post", "biter", "?"]).into(), self.pick(&[0, 1, 3, u32::MAX]));
                Cheat::Spawn { enemy, count, area: Circle { centre: self.point(), radius: self.number() } }
            }
        }
    }

    fn input(&mut self, game: &Game, party: usize) -> Input {
        let player = if self.0.chance(0.03) { PLAYERS[5] } else { self.pick(&PLAYERS[..party]) };
        match self.0.below(200) {
            0 => Input::Disconnect(player),
            1..12 if player != PLAYERS[5] => {
                let save = game.world.save(player).map_or_else(|| guest(player.0.into()), Box::new);
                if self.0.chance(0.8) {
                    Input::Connect(player, save)
                } else {
                    Input::Join(player, save.character.into())
                }
            }
            12 => Input::LevelFailed { scene: REALM.into(), cause: String::new() },
            13 => Input::LevelLoaded(LevelSpec { start: None, ..game.realm.clone() }.into()),
            14..70 => Input::Cheat(player, self.cheat(game, player)),
            _ => Input::Command(player, self.command(game, player)),
        }
    }
}

/// What a player's save would hold now.
#[derive(Debug, Default)]
struct Holdings {
    /// With whether each is a Remnant.
    items: BTreeMap<ItemUid, bool>,
    gold: u64,
    was_travelling: bool,
}

impl Holdings {
    fn of(game: &Game, player: PlayerId) -> Self {
        let Some(Save { character, .. }) = game.world.save(player) else { return Self::default() };
        let (belongings, mut items) = (character.belongings, BTreeMap::new());
        assert!(belongings.bag.len() <= BAG);
        for (_, owned) in belongings.all() {
            assert!(items.insert(owned.uid, owned.item.remnant().is_some()).is_none(), "{owned:?} is in two places");
        }
        Self { items, gold: belongings.gold, was_travelling: game.world.is_travelling(player) }
    }

    fn remnants(&self) -> usize {
        self.items.values().filter(|&&is_remnant| is_remnant).count()
    }
}

/// Checks that a player's own events account for every item and coin of theirs that came or went.
fn audit(game: &Game, me: PlayerId, [before, after]: [&Holdings; 2], inputs: &[Input], events: &[Event]) {
    let news = || {
        events
            .iter()
            .filter_map(|it| if let Event::Camp { player, news } = it { (*player == me).then_some(news) } else { None })
    };
    let is_gained = |uid| {
        count!(events, Event::ItemTaken { player, item } if (*player, *item) == (me, uid)) > 0
            || news().any(|it| matches!(*it, CampEvent::Bought { item, .. } if item == uid))
    };
    let made = after
        .items
        .iter()
        .filter(|&(uid, &is_remnant)| is_remnant && !before.items.contains_key(uid) && is_gained(*uid));
    let here = game.view().hero(me).map(|hero| hero.level).filter(|_| !before.was_travelling);
    let is_won = game.view().level_of(me).is_some_and(|it| matches!(it.hold, Some(HoldView::Closing { .. })));
    let won = count!(events, Event::HoldSucceeded { level } if Some(*level) == here)
        + count!(events, Event::RealmEntered { player, .. } if *player == me && is_won);
    let forfeited = count!(events, Event::RemnantForfeited { player } if *player == me);
    assert_eq!(after.remnants() + forfeited, before.remnants() + won + made.count(), "{me:?} {inputs:?} {events:?}");

    let found = events.iter().map(|event| match *event {
        Event::GoldTaken { player, amount, .. } if player == me => amount as i64,
        _ => 0,
    });
    let traded = news().map(|news| match *news {
        CampEvent::Sold { price, .. } => price as i64,
        CampEvent::Bought { price, .. } | CampEvent::BoughtBack { price, .. } | CampEvent::Crafted { price, .. } => {
            -(price as i64)
        }
        _ => 0,
    });
    assert_eq!(
        after.gold as i64 - before.gold as i64,
        found.chain(traded).sum::<i64>(),
        "{me:?} {inputs:?} {events:?}"
    );

    // Joining without a save gives a player's items new uids, which no event names.
    if count!(inputs, Input::Join(player, _) if *player == me) > 0 {
        return assert!(after.items.len() + forfeited >= before.items.len());
    }
    let sales = news().filter(|it| matches!(it, CampEvent::Sold { .. })).count();
    let gone = before.items.iter().filter(|&(uid, &is_remnant)| !is_remnant && !after.items.contains_key(uid));
    let is_dropped =
        |uid| count!(inputs, Input::Command(player, Command::Drop(item)) if (*player, *item) == (me, uid)) > 0;
    // Each sale may push an older one off the vendor's list.
    assert!(gone.filter(|&(&uid, _)| !is_dropped(uid)).count() <= sales, "{me:?} {inputs:?} {events:?}");
    for (&uid, _) in after.items.iter().filter(|&(uid, &is_remnant)| !is_remnant && !before.items.contains_key(uid)) {
        assert!(is_gained(uid), "{uid:?} came from nowhere");
    }
}

fn assert_sound(game: &Game) {
    let view = game.view();
    for hero in &view.heroes {
        assert!(game.world.spec(hero.level).unwrap().ground.is_walkable(hero.pose.at), "{hero:?}");
        assert!((0.0..=hero.health.max).contains(&hero.health.now) && (hero.pose.facing.length() - 1.0).abs() < 1e-3);
        let has_help = view.heroes.iter().any(|it| it.level == hero.level && it.health.now > 0.0);
        assert!(has_help || view.transition.is_some(), "{hero:?} lies there for good");
        assert_eq!(game.client(hero.player).level().id, hero.level);
    }
    let is_needed = |level: &LevelView| {
        let waits_for =
            |player| game.client(player).snapshot().way_back.as_ref().is_some_and(|it| it.level == level.id);
        view.heroes.iter().any(|hero| hero.level == level.id || waits_for(hero.player))
            || view.levels.iter().any(|it| it.host == Some(level.id))
    };
    let camps = view.levels.iter().filter(|level| level.is_camp()).count();
    assert!(view.transition.is_some() || camps == 1 && view.levels.iter().all(|it| it.is_camp() || is_needed(it)));
    assert!(view.heroes.len() <= PARTY.len());
}

fn play(seed: u64, seen: &mut BTreeSet<String>) {
    let mut realm = realm_with(|hold| (hold.target, hold.closing) = (Ticks(15), Ticks(20)));
    realm.spawners[0].enemy = "biter".into();
    let home = if seed.is_multiple_of(4) { LevelSpec { portals: camp().portals, ..realm.clone() } } else { camp() };
    let (mut files, mut hasty) = (FILES.clone(), *CONTENT.party());
    // So that calls, fades and raisings all run out often.
    (hasty.call_seconds, hasty.ready_seconds, hasty.raise_seconds) = (0.2, 0.1, 0.1);
    files.insert("content/party.ron".into(), ron::to_string(&hasty).unwrap());
    let (mut game, mut monkey) =
        (Game { realm, ..Game::with(load(&files), home) }, Monkey(Rng::new(seed, Stream::Layout)));
    let (party, mut before) = (1 + seed as usize % 5, PLAYERS.map(|player| Holdings::of(&game, player)));
    for _ in 0..2000 {
        let mut inputs = game.answers();
        inputs.retain(|_| monkey.0.chance(0.3));
        inputs.push(monkey.input(&game, party));
        // A join carries the character as it was before the tick, so it goes alone.
        let more = [monkey.input(&game, party), monkey.input(&game, party)];
        if count!(inputs, Input::Join(..) | Input::Connect(..)) + count!(more, Input::Join(..) | Input::Connect(..))
            == 0
        {
            inputs.extend(more);
        }
        // A client keeps what it knows of the stash until it is told of a change, as a hash does.
        let mut client = game.client(ME);
        let events = game.world.tick(&inputs);
        game.world.update_client(&mut client);
        let is_rejoining = count!(inputs, Input::Join(..) | Input::Connect(..)) > 0;
        assert!(is_rejoining || Some(client.character()) == game.world.character(ME), "{inputs:?}");
        let after = PLAYERS.map(|player| Holdings::of(&game, player));
        (0..PLAYERS.len()).for_each(|it| audit(&game, PLAYERS[it], [&before[it], &after[it]], &inputs, &events));
        assert_sound(&game);
        before = after;
        let text = format!("{events:?}");
        seen.extend(OUTCOMES.iter().filter(|&&outcome| text.contains(outcome)).map(|&outcome| outcome.into()));
    }
    for save in PLAYERS.into_iter().filter_map(|player| game.world.save(player)) {
        assert_eq!(Save::from_text(save.to_text()).unwrap(), save);
    }
    game.host_until(|game| !game.is_travelling());
}

/// The test proves little unless the inputs lead to all of these.
const OUTCOMES: [&str; 20] = [
    "RealmLeft",
    "TravelFailed",
    "HoldFailed",
    "RemnantKept",
    "RemnantForfeited",
    "HeroDied",
    "PlayerLeft",
    "TravelCalled",
    "LeftBehind",
    "HeroDowned",
    "HeroRaised",
    "DungeonEntered",
    "NodeCleared",
    "ChestOpened",
    "GoldTaken",
    "CampRenewed",
    "Bought ",
    "Sold",
    "Crafted",
    "PartyFull",
];

#[test]
fn random_inputs_from_a_party_never_panic_and_never_lose_or_double_an_item_or_a_coin() {
    let mut seen = BTreeSet::new();
    for seed in 0..30 {
        println!("seed {seed}");
        play(seed, &mut seen);
    }
    assert_eq!(Vec::from_iter(OUTCOMES.into_iter().filter(|&outcome| !seen.contains(outcome))), [""; 0]);
}
