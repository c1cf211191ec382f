//! The way back to a dungeon that was left by choice.

use crate::{harness::*, party::first_node};

fn in_a_dungeon(size: usize) -> Game {
    let mut game = Game::party_of(size);
    game.set_out(ME, first_node(), Command::AcceptCall);
    game
}

fn has_a_way_back(game: &Game, player: PlayerId) -> bool {
    game.client(player).snapshot().way_back.is_some()
}

fn go(game: &mut Game, player: PlayerId, command: Command) -> Vec<Event> {
    [game.by(player, command), game.arrive()].concat()
}

#[test]
fn a_dungeon_waits_unchanged_and_the_hero_comes_back_to_the_same_spot() {
    let mut game = in_a_dungeon(1);
    assert_eq!(refusals(&game.command(Command::GoBack)), [Refusal::NotInCamp]);
    game.send(slay(ME, game.level().enemies[0].id));
    game.teleport(game.client(ME).spec().chests[0].pose.at);
    game.command(Command::Interact(Target::Chest(0)));
    game.command(Command::ReturnToCamp);
    let (left, stood) = (game.level(), game.hero().pose);
    game.arrive();
    game.run(300);
    game.leave();
    let way = game.client(ME).snapshot().way_back.clone().expect("resting should not close it");
    assert_eq!((way.level, way.destination, game.client(ME).snapshot().instances.len()), (left.id, first_node(), 1));

    assert_eq!(count!(go(&mut game, ME, Command::GoBack), Event::DungeonEntered { .. }), 1);
    assert_eq!((game.level(), game.hero().pose), (left, stood));
    assert!(!has_a_way_back(&game, ME));
}

#[test]
fn its_exit_and_a_death_leave_no_way_back_even_after_one_was_used() {
    let by_the_exit = |game: &mut Game| {
        game.teleport(game.client(ME).spec().exits[0].at);
        game.command(Command::Interact(Target::Exit(0)))
    };
    for way_out in [by_the_exit, Game::die] {
        let mut game = in_a_dungeon(1);
        game.leave();
        go(&mut game, ME, Command::GoBack);
        way_out(&mut game);
        game.arrive();
        assert_eq!(refusals(&game.command(Command::GoBack)), [Refusal::NoWayBack]);
        assert_eq!(game.view().levels.len(), 1);
    }
}

#[test]
fn setting_out_or_quitting_closes_it_and_keeps_a_remnant_that_lay_there() {
    let mut game = in_a_dungeon(1);
    let remnant = game.give(sealed(ANY, 5, &[]));
    game.command(Command::Drop(remnant));
    game.leave();
    let resumed = game.resumed();
    assert!(game.belongings().find(remnant).is_none() && !has_a_way_back(&resumed, ME));
    assert_eq!(resumed.belongings().find(remnant).unwrap().0, Whereabouts::Overflow);

    for _ in 0..3 {
        game.set_out(ME, first_node(), Command::AcceptCall);
        game.leave();
        assert_eq!(game.view().levels.len(), 2);
    }
    assert_eq!(game.belongings().find(remnant).unwrap().0, Whereabouts::Overflow);
}

#[test]
fn a_dungeon_that_fails_to_load_does_not_close_the_one_that_waits() {
    let mut game = in_a_dungeon(1);
    game.leave();
    game.command(Command::Embark(first_node()));
    let scene = game.view().transition.unwrap().wanted.unwrap().scene;
    game.send(Input::LevelFailed { scene, cause: "it is damaged".into() });
    game.arrive();
    assert!(game.hero().in_camp && has_a_way_back(&game, ME));
}

#[test]
fn each_of_a_party_has_their_own_way_back_and_the_dungeon_goes_with_the_last() {
    let mut game = in_a_dungeon(2);
    let dungeon = game.hero().level;
    go(&mut game, FRIEND, Command::ReturnToCamp);
    assert_eq!([ME, FRIEND].map(|player| has_a_way_back(&game, player)), [false, true]);
    go(&mut game, ME, Command::Follow(FRIEND));
    assert!(game.hero().in_camp && has_a_way_back(&game, ME), "following an ally home is leaving by choice");

    go(&mut game, FRIEND, Command::GoBack);
    assert!(game.hero_of(FRIEND).level == dungeon && game.hero().in_camp);
    go(&mut game, FRIEND, Command::ReturnToCamp);
    game.set_out(ME, first_node(), Command::DeclineCall);
    assert_eq!((game.view().levels.len(), has_a_way_back(&game, ME)), (3, false));
    game.send(Input::Disconnect(FRIEND));
    assert!(game.view().level(dungeon).is_none());
}
