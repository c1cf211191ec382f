//! Each group has a transition of its own.

use super::*;
use remnant_rules::level::MAX_EXTENT;

const WALKING: Command = Command::Act(Intent {
    movement: Vec2::FORWARD,
    aim: Vec2::ZERO,
    strike: false,
    heavy: false,
    skill: false,
    dodge: false,
    block: false,
    flask: false,
});

fn waiting_for(game: &Game, player: PlayerId) -> Vec<PlayerId> {
    game.client(player).snapshot().transition.clone().map_or(Vec::new(), |it| it.waiting_for)
}

/// Both have been moved, and only the first is ready.
fn waiting_for_the_friend() -> Game {
    let mut game = Game::party_of(2);
    game.call_to_the_portal();
    game.others_answer(Command::AcceptCall);
    // Said too early, it is about the wrong place.
    game.by(FRIEND, Command::Ready);
    game.host_until(|game| !waiting_for(game, ME).is_empty());
    game.command(Command::Ready);
    game
}

#[test]
fn a_party_shares_one_realm_and_lands_apart_in_it() {
    let mut game = Game::party_of(4);
    assert_eq!(count!(game.enter_together(), Event::RealmEntered { portal: 0, .. }), 4);
    let view = game.view();
    assert_eq!((view.levels.len(), &view.levels[0].portals[..]), (2, &[false][..]));
    for (index, hero) in view.heroes.iter().enumerate() {
        assert!(view.is_in_realm(hero.player) && hero.pose.at.distance(realm().start.unwrap().at) < 2.0);
        assert!(view.heroes[..index].iter().all(|other| other.pose.at.distance(hero.pose.at) > 1.0));
    }
}

#[test]
fn a_player_who_stays_plays_on_with_no_fade_while_the_traveller_is_out_of_harms_way() {
    let mut game = Game::party_of(2);
    game.step_into_portal();
    let stood = game.hero_of(FRIEND).pose.at;
    game.by(FRIEND, WALKING);
    let area = Circle { centre: game.hero().pose.at, radius: 1.0 };
    game.send(Input::Cheat(FRIEND, Cheat::Spawn { enemy: "biter".into(), count: 3, area }));
    game.run(60);
    assert!(game.hero_of(FRIEND).pose.at.distance(stood) > 5.0 && !game.client(FRIEND).is_travelling());
    assert_eq!((game.world.is_travelling(ME), game.health()), (true, HEALTH));
}

#[test]
fn the_fade_waits_for_the_slower_player_and_freezes_both() {
    let mut game = waiting_for_the_friend();
    let stood = game.hero_of(FRIEND).pose;
    game.by(FRIEND, WALKING);
    game.run(100);
    assert_eq!((waiting_for(&game, ME), game.view().transition.unwrap().cover), (vec![FRIEND], 1.0));
    game.arrive();
    assert_eq!(game.hero_of(FRIEND).pose, stood);
}

#[test]
fn the_fade_stops_waiting_for_a_player_who_disconnects() {
    let mut game = waiting_for_the_friend();
    game.send(Input::Disconnect(FRIEND));
    assert_eq!(count!(game.until(|game| !game.is_travelling()), Event::RealmEntered { player: ME, .. }), 1);
}

#[test]
fn the_journey_goes_on_when_its_caller_disconnects() {
    let mut game = waiting_for_the_friend();
    game.send(Input::Disconnect(ME));
    assert_eq!(count!(game.arrive(), Event::RealmEntered { player: FRIEND, .. }), 1);
}

#[test]
fn a_player_who_is_not_ready_in_time_is_left_behind_and_can_follow() {
    let mut game = waiting_for_the_friend();
    assert_eq!(count!(game.run(seconds(CONTENT.party().ready_seconds) - 2), Event::LeftBehind { .. }), 0);
    let events = game.until(|game| !game.world.is_travelling(ME));
    assert_eq!(
        (count!(events, Event::LeftBehind { player: FRIEND }), count!(events, Event::RealmEntered { .. })),
        (1, 1)
    );
    assert!(game.hero_of(FRIEND).in_camp && waiting_for(&game, FRIEND) == [FRIEND]);
    game.arrive();
    game.by(FRIEND, Command::Follow(ME));
    assert_eq!(count!(game.arrive(), Event::RealmEntered { player: FRIEND, .. }), 1);
    assert_eq!(game.hero_of(FRIEND).level, game.hero().level);
}

#[test]
fn a_lone_traveller_is_waited_for_however_long_it_takes() {
    let mut game = Game::party_of(2);
    game.step_into_portal();
    game.host_until(|game| !waiting_for(game, ME).is_empty());
    game.run(seconds(CONTENT.party().ready_seconds) * 2);
    assert_eq!(count!(game.arrive(), Event::RealmEntered { player: ME, .. }), 1);
}

#[test]
fn a_portal_that_one_group_is_going_through_cannot_open_a_second_realm() {
    let mut game = Game::party_of(2);
    game.step_into_portal();
    game.put(FRIEND, PORTAL.at);
    assert_eq!(refusals(&game.by(FRIEND, Command::Interact(Target::Portal(0)))), [Refusal::RealmOccupied]);
}

#[test]
fn four_players_can_be_in_four_dungeons_and_their_realms_each_with_an_offset_of_its_own() {
    let mut game = Game::party_of(4);
    for player in PARTY {
        game.set_out(player, first_node(), Command::DeclineCall);
        game.put(player, game.client(player).spec().portals[0].pose.at);
        game.by(player, Command::Interact(Target::Portal(0)));
        game.arrive();
    }
    let levels = game.view().levels;
    assert_eq!(levels.len(), 9);
    for (index, level) in levels.iter().enumerate() {
        let apart = |other: &LevelView| (0..3).any(|it| (other.offset[it] - level.offset[it]).abs() > 2.0 * MAX_EXTENT);
        assert!(levels[..index].iter().all(apart), "{:?}", level.offset);
    }
}

#[test]
fn a_dungeon_lasts_while_anyone_needs_it_and_can_be_gone_back_to() {
    let mut game = Game::party_of(2);
    game.set_out(ME, first_node(), Command::AcceptCall);
    let dungeon = game.hero().level;
    game.teleport(game.client(ME).spec().portals[0].pose.at);
    game.command(Command::Interact(Target::Portal(0)));
    game.others_answer(Command::DeclineCall);
    game.arrive();
    game.by(FRIEND, Command::ReturnToCamp);
    game.arrive();
    assert_eq!(game.view().levels.len(), 3, "the realm's host must outlast it");
    game.leave();
    game.by(FRIEND, Command::Follow(ME));
    assert_eq!(count!(game.arrive(), Event::DungeonEntered { player: FRIEND, level } if *level == dungeon), 1);
    assert!(game.hero_of(FRIEND).pose.at.distance(game.hero().pose.at) < 2.0);
    game.world.tick(&[Input::Disconnect(ME), Input::Disconnect(FRIEND)]);
    assert_eq!(game.view().levels.len(), 1);
}

#[test]
fn following_is_no_way_back_into_a_realm_that_was_left() {
    let mut game = Game::party_of(2);
    game.enter_together();
    assert_eq!(refusals(&game.by(FRIEND, Command::Follow(ME))), [Refusal::AlreadyThere]);
    game.by(FRIEND, Command::ReturnToCamp);
    game.arrive();
    assert_eq!(refusals(&game.by(FRIEND, Command::Follow(ME))), [Refusal::AlreadyThere]);
    assert_eq!(refusals(&game.by(FRIEND, Command::Follow(THIRD))), [Refusal::NoSuchPlayer]);
    assert_eq!(refusals(&game.command(Command::Follow(FRIEND))), [Refusal::RealmOccupied]);
}

#[test]
fn a_portal_is_spent_by_a_follower_even_if_the_one_who_opened_it_never_arrives() {
    let mut game = Game::party_of(3);
    game.step_into_portal();
    game.host_until(|game| !waiting_for(game, ME).is_empty());
    game.by(FRIEND, Command::Follow(ME));
    game.until(|game| !waiting_for(game, FRIEND).is_empty());
    game.send(Input::Disconnect(ME));
    game.put(THIRD, PORTAL.at);
    assert_eq!(refusals(&game.by(THIRD, Command::Interact(Target::Portal(0)))), [Refusal::RealmOccupied]);
    game.arrive();
    assert_eq!(game.view().levels[0].portals, [false]);
}
