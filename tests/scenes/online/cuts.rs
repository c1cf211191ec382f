//! A guest or its host loses power at the worst moments, and everyone keeps what they were shown, once.

use super::*;
use remnant_game::{
    data::DataSource,
    host::Host,
    session::{OnlineState, Pilot, Session, Setup},
    stage::Library,
};
use remnant_net::{Key, SimulatedNetwork};
use remnant_rules::{
    command::{Request, Target, Work},
    content::{Content, ModKind},
    event::CampEvent,
    item::{self, Item},
    math::Circle,
    rng::{Rng, Stream},
    snapshot::HoldView,
    units::ItemUid,
};
use std::sync::Arc;

/// The script acts this often, in ticks, which is longer than a round trip.
const BEAT: u64 = 24;

struct Bench {
    data: DataSource,
    content: Arc<Content>,
    library: Library,
    key: Key,
}

struct Pair {
    network: SimulatedNetwork,
    host: Session,
    guest: Session,
}

impl Bench {
    fn open(&mut self, profile: &Profile, seed: u64) -> Session {
        let setup = Setup::resuming(Pilot::Person, profile.clone(), &self.content, seed).unwrap();
        Session::open(Setup { home: YARD.into(), ..setup }, self.content.clone(), &mut self.library).unwrap()
    }

    fn host(&mut self, profile: &Profile, seed: u64, network: &SimulatedNetwork) -> Session {
        let mut host = self.open(profile, seed);
        host.host(network.listen(), &self.key, &self.data).map(|()| host).unwrap()
    }

    fn join(&mut self, profile: &Profile, seed: u64, network: SimulatedNetwork, host: Session) -> Pair {
        let mut guest = self.open(profile, seed + 1000);
        guest.join(network.dial(), &self.key, &self.data).unwrap();
        let mut pair = Pair { network, host, guest };
        while pair.guest.online_state() == OnlineState::Dialling {
            self.tick(&mut pair);
        }
        assert!(pair.guest.is_a_guest(), "seed {seed}: {:?}", pair.guest.online_state());
        pair
    }

    /// Gives what happened on the host.
    fn tick(&mut self, Pair { network, host, guest }: &mut Pair) -> Vec<Event> {
        network.tick();
        for session in [&mut *host, &mut *guest] {
            let (me, transition) = (session.client().me(), &session.client().snapshot().transition);
            if transition.as_ref().is_some_and(|it| it.waiting_for.contains(&me)) {
                session.send(Input::Command(me, Command::Ready));
            }
        }
        guest.tick(&mut self.library);
        host.tick(&mut self.library)
    }
}

/// The next step toward an awakening and a crafted ring, as a command and the cheats that make it possible.
fn next_step(session: &Session) -> (Vec<Cheat>, Option<Command>) {
    let (client, content) = (session.client(), session.content());
    let (level, own, at) = (client.level(), client.belongings(), client.hero().pose.at);
    let go = |to: Vec2, target| {
        (
            vec![Cheat::Invulnerable(true), Cheat::Teleport(to)],
            (at.distance(to) < 1.5).then_some(Command::Interact(target)),
        )
    };
    let ask = |command| (Vec::new(), Some(command));
    let remnant = own.all().find(|(_, owned)| owned.item.remnant().is_some());
    match (level.hold, remnant) {
        _ if client.is_travelling() => (Vec::new(), None),
        (None, None) => go(client.spec().portals[0].pose.at, Target::Portal(0)),
        (Some(HoldView::Closing { .. }), None) => level
            .containers
            .iter()
            .find(|it| it.is_reward)
            .map_or((Vec::new(), None), |it| go(it.at, Target::Container(it.id))),
        (Some(HoldView::Waiting), _) => go(client.spec().hold.as_ref().unwrap().ring.centre, Target::Hold),
        (Some(_), None) => (Vec::new(), None),
        (Some(_), Some(_)) => ask(Command::ReturnToCamp),
        (None, Some((Whereabouts::Bag, remnant))) => ask(Command::Equip { item: remnant.uid, slot: None }),
        (None, Some((_, remnant))) if !remnant.item.remnant().unwrap().is_awakened() => {
            let kills = level.enemies.iter().map(|it| Cheat::Damage { target: it.id, amount: 1e6, credited: true });
            let more = Cheat::Spawn { enemy: "husk".into(), count: 20, area: Circle { centre: at, radius: 4.0 } };
            (kills.chain([more]).collect(), None)
        }
        _ => match own.bag.iter().find(|owned| owned.item.level.get() > 30) {
            Some(dear) => ask(Command::Camp(Request::Sell(dear.uid))),
            None if own.gold < 500 => {
                let dear = item::roll(content, "iron_ring", 90.try_into().unwrap(), own.gold).unwrap();
                (vec![Cheat::Receive(Box::new(dear))], None)
            }
            None => {
                let weapon = own
                    .bag
                    .iter()
                    .chain(own.worn.values())
                    .find(|it| it.item.remnant().is_none() && it.item.affixes().count() > 0);
                let first = &own.bag[0];
                let (uid, work) = weapon.map_or((first.uid, Work::Add(ModKind::Prefix)), |it| {
                    (it.uid, Work::Reroll(it.item.affixes().next().unwrap().id.clone()))
                });
                ask(Command::Camp(Request::Craft(uid, work)))
            }
        },
    }
}

/// A Desire's count may be a few seconds old in a save, so only whether it has woken is compared.
type Kept = (u64, Vec<(String, Vec<String>, Option<bool>)>, Vec<ItemUid>);

fn kept<'a>(gold: u64, items: impl Iterator<Item = &'a Item>, bag: Vec<ItemUid>) -> Kept {
    let describe = |item: &Item| {
        let mods = item.all_mods().map(|it| format!("{} {:?}", it.id, it.value)).collect();
        (item.base.clone(), mods, item.remnant().map(|it| it.is_awakened()))
    };
    let mut items: Vec<_> = items.map(describe).collect();
    items.sort();
    (gold, items, bag)
}

/// With a reward that lies waiting.
fn shown(session: &Session) -> Kept {
    let (own, lying) = (session.belongings(), session.client().level().containers.iter().filter(|it| it.is_reward));
    let items = own.all().map(|(_, owned)| &owned.item).chain(lying.map(|it| &*it.item));
    kept(own.gold, items, own.bag.iter().map(|owned| owned.uid).collect())
}

fn stored(profile: &Profile) -> Kept {
    let loaded = profile.load(profile.ids().unwrap()[0]).unwrap();
    assert_eq!(loaded.damaged, []);
    let own = loaded.save.character.belongings;
    kept(own.gold, own.all().map(|(_, owned)| &owned.item), own.bag.iter().map(|owned| owned.uid).collect())
}

/// Plays until the moment has come for the guest, on the host, and a few ticks more.
fn play_until(bench: &mut Bench, pair: &mut Pair, moment: u64, mut more: u64) {
    let (guest, mut has_come) = (pair.guest.client().me(), false);
    for tick in 0..20_000 {
        if tick % BEAT == 0 {
            let (cheats, command) = next_step(&pair.guest);
            cheats.into_iter().for_each(|cheat| pair.host.send(Input::Cheat(guest, cheat)));
            command.into_iter().for_each(|command| pair.guest.send(Input::Command(guest, command)));
            // The host goes through the portal too, and has a reward of its own at stake.
            let (cheats, command) = next_step(&pair.host);
            if pair.host.client().character().realms_won == 0 || pair.host.client().level().hold.is_some() {
                cheats.into_iter().for_each(|cheat| pair.host.send(Input::Cheat(FIRST_PLAYER, cheat)));
                command.into_iter().for_each(|command| pair.host.send(Input::Command(FIRST_PLAYER, command)));
            }
        }
        has_come |= bench.tick(pair).iter().any(|event| match (moment, event) {
            (0, Event::TransitionStarted { player }) | (1, Event::ItemTaken { player, .. }) => *player == guest,
            (2, Event::TransitionStarted { player }) => *player == guest && pair.guest.client().level().hold.is_some(),
            (3, Event::HoldSucceeded { .. }) | (4, Event::ItemAwakened { .. }) => true,
            (5, Event::Camp { news: CampEvent::Crafted { .. }, .. }) => true,
            _ => false,
        });
        if has_come && more == 0 {
            return;
        }
        more -= u64::from(has_come);
    }
    panic!("moment {moment} never came: {:#?}", next_step(&pair.guest));
}

fn cut(seeds: std::ops::Range<u64>) {
    let data = Scenario::yard().data().clone();
    let (engine, content) = (Host::new(&data), Arc::new(data.content().unwrap()));
    let mut bench = Bench { library: engine.library(&data), data, content, key: Key::from_password("cuts").unwrap() };
    for seed in seeds {
        let [(_a, hosts), (_b, guests)] = [(); 2].map(|()| empty_profile());
        let (moment, cuts_the_host) = (seed / 2 % 6, seed % 2 == 1);
        let network = SimulatedNetwork::new(poor_link(), seed);
        let host = bench.host(&hosts, seed, &network);
        let mut pair = bench.join(&guests, seed, network.clone(), host);
        let span = if moment == 0 || moment == 2 { 90 } else { 14 };
        play_until(&mut bench, &mut pair, moment, Rng::new(seed, Stream::Loot).below(span));

        // Nothing more gets through, not even a goodbye, and a session that is dropped saves nothing more.
        network.set_conditions(Conditions::new(0.0, 100.0));
        let Pair { mut host, mut guest, .. } = pair;
        if cuts_the_host {
            let had = shown(&host);
            drop(host);
            assert_eq!(stored(&hosts), had, "the host, with seed {seed}");
            while guest.online_state() != OnlineState::Dismissed(bench.content.text("dismissal.lost").into()) {
                network.tick();
                guest.tick(&mut bench.library);
            }
            host = bench.host(&hosts, seed, &network);
        }
        let had = shown(&guest);
        drop(guest);
        assert_eq!(stored(&guests), had, "the guest, with seed {seed}");
        for _ in 0..150 {
            network.tick();
            host.tick(&mut bench.library);
        }

        network.set_conditions(poor_link());
        let mut pair = bench.join(&guests, seed, network, host);
        pair.guest.send(Input::Command(FIRST_PLAYER, Command::Follow(FIRST_PLAYER)));
        (0..150).for_each(|_| _ = bench.tick(&mut pair));
        assert_eq!(shown(&pair.guest), had, "on coming back, with seed {seed}");
        assert_eq!([pair.host.faults(), pair.guest.faults()].concat(), [""; 0]);
    }
}

#[test]
fn nothing_is_lost_or_doubled_in_the_first_hundred_cuts() {
    cut(0..100);
}

#[test]
fn nothing_is_lost_or_doubled_in_the_second_hundred_cuts() {
    cut(100..200);
}
