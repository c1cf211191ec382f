//! A hero at no health, with an ally alive.

use super::*;

const FAR: Vec2 = at(-10.0, -10.0);

fn with_the_friend_down() -> Game {
    let mut game = Game::party_of(2);
    game.put(FRIEND, FAR);
    let events = game.fell(FRIEND);
    assert_eq!((count!(events, Event::HeroDowned { player: FRIEND }), count!(events, Event::HeroDied { .. })), (1, 0));
    game
}

fn deaths(game: &Game) -> [u64; 2] {
    [ME, FRIEND].map(|player| game.world.character(player).unwrap().deaths)
}

#[test]
fn a_downed_hero_lies_where_they_fell_and_can_do_nothing() {
    let mut game = with_the_friend_down();
    game.by(FRIEND, Command::Act(Intent { movement: Vec2::FORWARD, strike: true, ..Intent::default() }));
    assert_eq!(refusals(&game.by(FRIEND, Command::Embark(first_node()))), [Refusal::Dead]);
    assert_eq!(game.run(600), []);
    let friend = game.hero_of(FRIEND);
    assert_eq!((friend.pose.at, friend.doing, friend.health.now, deaths(&game)), (FAR, Doing::Dead, 0.0, [0, 0]));
}

#[test]
fn an_ally_raises_them_by_standing_near_and_may_step_away_meanwhile() {
    let (mut game, rules) = (with_the_friend_down(), *CONTENT.party());
    let raising = |game: &Game| game.client(ME).level().hero(FRIEND).unwrap().raising;
    let half = seconds(rules.raise_seconds) / 2;
    game.teleport(FAR + at(rules.raise_range - 0.1, 0.0));
    game.run(half - 1);
    game.teleport(FAR + at(rules.raise_range + 0.1, 0.0));
    game.run(100);
    assert_eq!(raising(&game), Some(0.5));
    game.teleport(FAR);
    assert_eq!(count!(game.run(half - 1), Event::HeroRaised { player: FRIEND }), 1);
    assert_eq!((raising(&game), deaths(&game)), (None, [0, 0]));
    assert_near(game.hero_of(FRIEND).health.now, HEALTH * rules.raised_health);
}

#[test]
fn the_downed_do_not_raise_each_other() {
    let mut game = Game::party_of(3);
    game.put(THIRD, FAR);
    game.die();
    game.fell(FRIEND);
    assert_eq!(count!(game.run(600), Event::HeroRaised { .. }), 0);
}

#[test]
fn when_the_last_one_falls_all_die_and_come_back_together() {
    let mut game = with_the_friend_down();
    let events = game.die();
    assert_eq!((count!(events, Event::HeroDied { .. }), count!(events, Event::TransitionStarted { .. })), (2, 2));
    game.arrive();
    assert_eq!((game.health(), game.hero_of(FRIEND).health.now, deaths(&game)), (HEALTH / 2.0, HEALTH / 2.0, [1, 1]));
}

#[test]
fn a_downed_hero_dies_when_the_last_ally_goes() {
    let mut game = with_the_friend_down();
    assert_eq!(count!(game.send(Input::Disconnect(ME)), Event::HeroDied { player: FRIEND }), 1);
}

#[test]
fn a_downed_hero_can_give_up_alone() {
    let mut game = Game::party_holding(2, realm());
    game.put(FRIEND, FAR);
    game.fell(FRIEND);
    let events = [game.by(FRIEND, Command::ReturnToCamp), game.arrive()].concat();
    assert_eq!(count!(events, Event::RealmLeft { player: FRIEND, success: false }), 1);
    assert_eq!((count!(events, Event::HoldFailed { .. }), deaths(&game)), (0, [0, 1]));
    assert!(game.view().is_in_realm(ME));
}

#[test]
fn dropping_out_while_down_is_a_death_and_no_way_back_into_the_realm() {
    let mut game = Game::party_holding(2, realm());
    game.put(FRIEND, FAR);
    game.fell(FRIEND);
    game.send(Input::Disconnect(FRIEND));
    game.send(Input::Connect(FRIEND, game.world.save(FRIEND).unwrap().into()));
    assert_eq!((refusals(&game.by(FRIEND, Command::Follow(ME))), deaths(&game)), (vec![Refusal::AlreadyThere], [0, 1]));
}
