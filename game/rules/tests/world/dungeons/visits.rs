//! Setting out, what is done in a dungeon, and every way back.

use super::*;
use remnant_rules::dungeon::{Destination, Journey};

fn node(id: &str) -> Destination {
    Destination::Node(id.into())
}

fn in_camp() -> Game {
    Game::with(SHIPPED.1.clone(), camp())
}

fn journey(game: &Game) -> Journey {
    game.world.character(ME).unwrap().journey.clone()
}

fn spec(game: &Game) -> LevelSpec {
    game.world.spec(game.level().id).unwrap().clone()
}

/// Answers the request for rooms, and sees the transition out.
fn arrive_among(game: &mut Game, rooms: &[LevelSpec]) -> Vec<Event> {
    let folder = game.view().transition.unwrap().wanted.unwrap().scene;
    [game.send(Input::RoomsLoaded { folder, rooms: rooms.to_vec() }), game.arrive()].concat()
}

fn in_dungeon(id: &str) -> Game {
    let mut game = in_camp();
    game.send(Input::Cheat(ME, Cheat::Embark(node(id))));
    arrive_among(&mut game, &ROOMS);
    game.run(1);
    game
}

fn use_exit(game: &mut Game) -> Vec<Event> {
    game.teleport(spec(game).exits[0].at);
    game.command(Command::Interact(Target::Exit(0)))
}

fn slay_the_boss(game: &mut Game) -> Vec<Event> {
    let boss = game.level().enemies.into_iter().find(|enemy| enemy.boss.is_some()).unwrap().id;
    let mut events = Vec::new();
    for _ in 0..2000 {
        if game.level().exits_open {
            return events;
        }
        events.extend(game.send(slay(ME, boss)));
    }
    panic!("the boss would not die");
}

#[test]
fn only_the_first_node_is_open_until_its_exit_is_used() {
    let mut game = in_camp();
    for shut in [node("hush_hollow"), node("nowhere"), Destination::Descent(1)] {
        assert_eq!(refusals(&game.command(Command::Embark(shut))), [Refusal::NotYetOpen]);
    }
    game.command(Command::Embark(node("mossgate")));
    assert_eq!(count!(arrive_among(&mut game, &ROOMS), Event::DungeonEntered { player: ME, .. }), 1);
    assert_eq!(game.level().destination, Some(node("mossgate")));
    assert_eq!(refusals(&game.command(Command::Embark(node("mossgate")))), [Refusal::NotInCamp]);

    let events = [use_exit(&mut game), game.arrive()].concat();
    assert_eq!(count!(events, Event::NodeCleared { .. } | Event::DungeonLeft { .. }), 2);
    assert!(game.hero().in_camp && game.view().levels.len() == 1);
    let open = journey(&game.resumed()).open(SHIPPED.1.atlas());
    assert_eq!(open, ["mossgate", "hush_hollow", "the_leaning_stones"].map(node));
}

#[test]
fn a_dungeon_is_gentler_until_one_has_been_cleared() {
    let blow = |game: &mut Game| {
        let (husk, before) = (game.spawn("husk", game.hero().pose.at + AHEAD), game.health());
        game.until(|game| game.health() < before);
        let taken = before - game.health();
        game.send(slay(ME, husk));
        taken
    };
    let mut game = in_dungeon("mossgate");
    let first = blow(&mut game);
    use_exit(&mut game);
    game.arrive();
    game.command(Command::Embark(node("mossgate")));
    arrive_among(&mut game, &ROOMS);
    let mercy = SHIPPED.1.balance().combat.first_dungeon_damage;
    assert!(mercy < 1.0);
    assert_near(first, blow(&mut game) * mercy);
}

#[test]
fn a_node_can_be_replayed_and_is_different() {
    let mut game = in_dungeon("mossgate");
    let first = spec(&game).layout;
    use_exit(&mut game);
    game.arrive();
    game.command(Command::Embark(node("mossgate")));
    arrive_among(&mut game, &ROOMS);
    assert!(spec(&game).layout.is_some() && spec(&game).layout != first);
}

#[test]
fn walking_out_clears_nothing_and_is_refused_in_a_fight() {
    let mut game = in_dungeon("mossgate");
    game.teleport(game.level().enemies[0].pose.at);
    let health = game.health();
    game.until(|game| game.health() < health);
    assert_eq!(refusals(&game.command(Command::ReturnToCamp)), [Refusal::InCombat]);

    let mut game = in_dungeon("mossgate");
    game.leave();
    assert!(game.hero().in_camp && journey(&game) == Journey::default());
}

#[test]
fn death_in_a_dungeon_returns_the_hero_to_camp_with_their_items() {
    let mut game = in_dungeon("mossgate");
    let (worn, carried, dropped) =
        (game.wear(plain("iron_helm")), game.give(plain("iron_ring")), game.give(sealed(ANY, 5, &[])));
    game.command(Command::Drop(dropped));
    game.die();
    game.arrive();
    assert!(game.hero().in_camp && game.health() > 0.0 && game.view().levels.len() == 1);
    let places = [worn, carried, dropped].map(|item| game.belongings().find(item).unwrap().0);
    assert_eq!(places, [Whereabouts::Equipped(Slot::Helm), Whereabouts::Bag, Whereabouts::Overflow]);
    assert_eq!(journey(&game), Journey::default());
}

#[test]
fn a_dungeon_is_as_it_was_left_after_a_realm_and_the_realm_takes_its_level() {
    let mut game = in_dungeon("mourners_stair");
    game.send(slay(ME, game.level().enemies[0].id));
    game.teleport(spec(&game).chests[0].pose.at);
    game.command(Command::Interact(Target::Chest(0)));
    let portal = spec(&game).portals[0].clone();
    game.realm.scene = portal.realm;
    game.teleport(portal.pose.at);
    game.command(Command::Interact(Target::Portal(0)));
    let left = game.level();
    assert!(!left.containers.is_empty() && left.chests == [false] && left.rooms_seen.contains(&false));

    game.arrive();
    assert_eq!((game.level().host, game.level().level), (Some(left.id), left.level));
    game.run(300);
    game.die();
    game.arrive();
    assert_eq!(game.level(), LevelView { portals: vec![false], ..left });
    assert_eq!(game.hero().pose, portal.pose);
}

#[test]
fn a_chest_opens_once() {
    let mut game = in_dungeon("mossgate");
    game.teleport(spec(&game).chests[0].pose.at);
    assert_eq!(count!(game.command(Command::Interact(Target::Chest(0))), Event::ChestOpened { .. }), 1);
    assert_eq!(refusals(&game.command(Command::Interact(Target::Chest(0)))), [Refusal::OutOfReach]);
}

#[test]
fn rooms_are_uncovered_as_they_are_reached_and_stay_so() {
    let mut game = in_dungeon("mossgate");
    let seen = |game: &Game| game.level().rooms_seen.iter().filter(|&&seen| seen).count();
    assert_eq!(seen(&game), 1);
    let start = spec(&game).layout.unwrap().rooms[0].clone();
    game.teleport(start.doors[0].at);
    game.teleport(start.centre());
    assert!(seen(&game) == 2 && game.level().rooms_seen[start.links[0]]);
}

#[test]
fn a_boss_shuts_the_exit_and_its_death_clears_the_node_even_if_the_hero_then_dies() {
    let mut game = in_dungeon("antler_court");
    assert_eq!(refusals(&use_exit(&mut game)), [Refusal::BossLives]);
    game.send(Input::Cheat(ME, Cheat::Invulnerable(true)));
    assert_eq!(count!(slay_the_boss(&mut game), Event::NodeCleared { .. }), 1);
    assert!(journey(&game.resumed()).is_open(SHIPPED.1.atlas(), &node("mourners_stair")));
    assert_eq!(count!([use_exit(&mut game), game.arrive()].concat(), Event::NodeCleared { .. }), 0);
    assert!(game.hero().in_camp && !journey(&game).ended);
}

#[test]
fn the_ending_comes_once_in_camp_even_after_a_crash_and_opens_the_descent() {
    let mut game = in_dungeon("the_cold_throne");
    game.send(Input::Cheat(ME, Cheat::Invulnerable(true)));
    assert_eq!(count!(slay_the_boss(&mut game), Event::EndingReached { .. }), 0);
    let mut game = game.resumed();
    assert_eq!(count!(game.run(5), Event::EndingReached { player: ME }), 1);
    assert_eq!(count!(game.resumed().run(5), Event::EndingReached { .. }), 0);

    assert_eq!(refusals(&game.command(Command::Embark(Destination::Descent(2)))), [Refusal::NotYetOpen]);
    game.command(Command::Embark(Destination::Descent(1)));
    arrive_among(&mut game, &ROOMS);
    use_exit(&mut game);
    assert!(journey(&game).is_open(SHIPPED.1.atlas(), &Destination::Descent(2)));
}

#[test]
fn a_dungeon_that_cannot_be_made_leaves_the_hero_in_camp_and_says_why() {
    let mut game = in_camp();
    game.command(Command::Embark(node("mossgate")));
    let events = arrive_among(&mut game, &ROOMS[1..]);
    assert_eq!(
        count!(events, Event::TravelFailed { scene, cause, .. } if scene == FOLDER && cause.contains("Start")),
        1
    );
    assert!(game.hero().in_camp && game.view().levels.len() == 1);
}

#[test]
fn a_chest_and_a_dungeon_cleared_with_no_flask_feed_the_desires_that_ask_for_them() {
    let fed = [false, true].map(|drinks| {
        let mut game = in_dungeon("mossgate");
        let rings = ["Desire.Chest.Open", "Desire.Clear.NoFlask"].map(|task| game.wear(sealed(task, 9, &[])));
        game.send(hurt(game.hero().actor, 30.0));
        game.act(Intent { flask: drinks, ..Intent::default() });
        game.run(120);
        game.teleport(spec(&game).chests[0].pose.at);
        game.command(Command::Interact(Target::Chest(0)));
        use_exit(&mut game);
        rings.map(|ring| game.progress(ring))
    });
    assert_eq!(fed, [[Some(1), Some(1)], [Some(1), Some(0)]]);
}
