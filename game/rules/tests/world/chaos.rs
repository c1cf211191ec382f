//! Any inputs in any order: the world never panics, and never loses or doubles an item.

use crate::harness::*;
use remnant_rules::{
    rng::{Rng, Stream},
    units::ContainerId,
};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

const PLAYERS: [PlayerId; 3] = [ME, FRIEND, PlayerId(200)];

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
        match self.0.below(16) {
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
            6 => Command::Interact(self.pick(&[Target::Hold, Target::Portal(0), Target::Container(ContainerId(1))])),
            7 | 8 => Command::Equip { item, slot: None },
            9 => Command::Equip { item, slot: Some(self.pick(&Vec::from_iter(Slot::iter()))) },
            10..15 => {
                self.pick(&[Command::Unequip, Command::Drop, Command::Drop, Command::Store, Command::Retrieve])(item)
            }
            _ => self.pick(&[Command::Ready, Command::ReturnToCamp]),
        }
    }

    fn cheat(&mut self, view: &View) -> Cheat {
        let enemies = view.levels.iter().flat_map(|level| &level.enemies).map(|enemy| enemy.id);
        let actors = Vec::from_iter(enemies.chain(view.heroes.iter().map(|hero| hero.actor)).chain([ActorId(0)]));
        match self.0.below(8) {
            0 | 1 => {
                let id = self.pick(&["factory", "drowned", "astral", "maul", "longbow", "buckler", "ember_shard", ""]);
                Cheat::Give { id: id.into(), level: level(self.pick(&[1, 40, 1000])), seed: self.0.seed() }
            }
            2 => Cheat::Teleport(self.point()),
            3 | 4 => Cheat::Teleport(self.pick(&[PORTAL.at, RING.centre])),
            5 | 6 => {
                Cheat::Damage { target: self.pick(&actors), amount: self.number() * 20.0, credited: self.0.chance(0.7) }
            }
            _ => {
                let (enemy, count) = (self.pick(&["post", "biter", "?"]).into(), self.pick(&[0, 1, 3, u32::MAX]));
                Cheat::Spawn { enemy, count, area: Circle { centre: self.point(), radius: self.number() } }
            }
        }
    }

    fn input(&mut self, game: &Game) -> Input {
        let player = self.pick(&[ME, ME, ME, ME, FRIEND, FRIEND, PLAYERS[2]]);
        match self.0.below(100) {
            0 => Input::Disconnect(player),
            1..6 if player != PLAYERS[2] => {
                let save = game.world.save(player).unwrap_or_else(|| opening(&CONTENT, LevelSpec::default()).save);
                Input::Join(player, save.character.into())
            }
            6 => Input::LevelFailed { scene: REALM.into(), cause: String::new() },
            7 => Input::LevelLoaded(LevelSpec { start: None, ..game.realm.clone() }.into()),
            8..35 => Input::Cheat(player, self.cheat(&game.view())),
            _ => Input::Command(player, self.command(game, player)),
        }
    }
}

/// Every item that a save would hold now, and whether it is a Remnant.
fn census(game: &Game) -> BTreeMap<ItemUid, bool> {
    let mut found = BTreeMap::new();
    for save in PLAYERS.into_iter().filter_map(|player| game.world.save(player)) {
        let belongings = save.character.belongings;
        assert!(belongings.bag.len() <= BAG);
        for (_, owned) in belongings.all() {
            assert!(
                found.insert(owned.uid, owned.item.remnant().is_some()).is_none(),
                "{:?} is in two places",
                owned.uid
            );
        }
    }
    found
}

/// Checks that the tick's events account for every item that came or went.
fn audit(before: &BTreeMap<ItemUid, bool>, after: &BTreeMap<ItemUid, bool>, inputs: &[Input], events: &[Event]) {
    let remnants = |census: &BTreeMap<ItemUid, bool>| census.values().filter(|&&is_remnant| is_remnant).count();
    let made = after.iter().filter(|&(&uid, &is_remnant)| {
        is_remnant && !before.contains_key(&uid) && count!(events, Event::ItemTaken { item, .. } if *item == uid) > 0
    });
    let (won, forfeited) =
        (count!(events, Event::HoldSucceeded { .. }), count!(events, Event::RemnantForfeited { .. }));
    assert_eq!(remnants(after) + forfeited, remnants(before) + won + made.count(), "{inputs:?} {events:?}");

    // Joining gives a player's items new uids, which no event names.
    if count!(events, Event::PlayerJoined { .. }) > 0 {
        return assert!(after.len() + forfeited >= before.len());
    }
    for (&uid, _) in before.iter().filter(|&(uid, &is_remnant)| !is_remnant && !after.contains_key(uid)) {
        assert!(count!(inputs, Input::Command(_, Command::Drop(item)) if *item == uid) > 0, "{uid:?} was lost");
    }
    for (&uid, _) in after.iter().filter(|&(uid, &is_remnant)| !is_remnant && !before.contains_key(uid)) {
        assert!(count!(events, Event::ItemTaken { item, .. } if *item == uid) > 0, "{uid:?} came from nowhere");
    }
}

fn assert_sound(game: &Game) {
    let view = game.view();
    for hero in &view.heroes {
        assert!(game.world.spec(hero.level).unwrap().ground.is_walkable(hero.pose.at), "{hero:?}");
        assert!((0.0..=hero.health.max).contains(&hero.health.now) && (hero.pose.facing.length() - 1.0).abs() < 1e-3);
    }
    assert!(view.transition.is_some() || view.levels.len() == 1 + usize::from(view.active_realm().is_some()));
}

#[test]
fn random_inputs_never_panic_and_never_lose_or_double_an_item() {
    let mut realm = realm_with(|hold| (hold.target, hold.closing) = (Ticks(15), Ticks(20)));
    realm.spawners[0].enemy = "biter".into();
    let mut seen = BTreeSet::new();
    for seed in 0..24 {
        println!("seed {seed}");
        let home = if seed % 4 == 0 { LevelSpec { portals: camp().portals, ..realm.clone() } } else { camp() };
        let (mut game, mut monkey) =
            (Game { realm: realm.clone(), ..Game::at(home) }, Monkey(Rng::new(seed, Stream::Layout)));
        let mut before = census(&game);
        for _ in 0..2500 {
            let mut inputs = if monkey.0.chance(0.5) { game.answers() } else { Vec::new() };
            inputs.push(monkey.input(&game));
            // A join carries the character as it was before the tick, so it goes alone.
            let more = [monkey.input(&game), monkey.input(&game)];
            if count!(inputs, Input::Join(..)) + count!(more, Input::Join(..)) == 0 {
                inputs.extend(more);
            }
            let events = game.world.tick(&inputs);
            let after = census(&game);
            audit(&before, &after, &inputs, &events);
            assert_sound(&game);
            before = after;
            seen.extend(events.iter().map(|event| format!("{event:?}").split(' ').next().unwrap().to_owned()));
        }
        let save = game.world.save(ME).unwrap();
        assert_eq!(Save::from_text(save.to_text()).unwrap(), save);
        game.host_until(|game| !game.is_travelling());
    }
    for event in
        ["RealmLeft", "TravelFailed", "HoldFailed", "RemnantKept", "RemnantForfeited", "HeroDied", "PlayerLeft"]
    {
        assert!(seen.contains(event), "the inputs never led to {event}");
    }
}
