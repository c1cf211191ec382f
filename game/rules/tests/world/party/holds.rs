//! A hold for several, and how enemies grow with them.

use super::*;

const OUTSIDE: Vec2 = at(10.0, -10.0);

fn long_hold() -> LevelSpec {
    realm_with(|hold| hold.target = Ticks(10_000))
}

fn progress_in(game: &mut Game, ticks: u32) -> u32 {
    let now = |game: &Game| match game.level().hold {
        Some(HoldView::Holding { progress, .. }) => progress.0,
        other => panic!("{other:?}"),
    };
    let before = now(game);
    game.run(ticks);
    now(game) - before
}

fn remnants(game: &Game, player: PlayerId) -> Vec<Item> {
    let belongings = game.world.save(player).unwrap().character.belongings;
    belongings.all().map(|(_, owned)| owned.item.clone()).filter(|item| item.remnant().is_some()).collect()
}

#[test]
fn progress_grows_with_the_share_of_living_players_in_the_ring() {
    let mut game = Game::party_holding(4, long_hold());
    assert_eq!(progress_in(&mut game, 120), 120);
    game.put(FOURTH, OUTSIDE);
    assert_eq!(progress_in(&mut game, 120), 90);
    game.put(THIRD, OUTSIDE + at(-5.0, 0.0));
    assert_eq!(progress_in(&mut game, 120), 60);
    game.fell(FOURTH);
    assert_eq!(progress_in(&mut game, 120), 80);
}

#[test]
fn a_downed_hero_does_not_hold_the_ring() {
    let mut game = Game::party_holding(2, long_hold());
    game.teleport(OUTSIDE);
    game.fell(FRIEND);
    assert_eq!(progress_in(&mut game, 60), 0);
    assert!(matches!(game.level().hold, Some(HoldView::Holding { paused: true, .. })));
}

#[test]
fn enemies_health_follows_the_party_as_it_grows_and_shrinks() {
    let mut game = Game::new();
    let post = game.spawn("post", OUTSIDE);
    game.send(hurt(post, 250.0));
    game.world.tick(&[Input::Connect(FRIEND, guest(1)), Input::Connect(THIRD, guest(2))]);
    let (grown, late) = (1000.0 * CONTENT.party().three.enemy_health, game.spawn("post", OUTSIDE));
    assert!(grown > 1000.0);
    assert_near(game.enemy(post).health.now, grown * 0.75);
    assert_near(game.enemy(late).health.max, grown);
    game.world.tick(&[Input::Disconnect(FRIEND), Input::Disconnect(THIRD)]);
    assert_near(game.enemy(post).health.now, 750.0);
}

#[test]
fn waves_are_larger_and_blows_harder_for_a_party() {
    let (mut realm, rules) = (long_hold(), CONTENT.party().three);
    realm.spawners[0].count = 10;
    let mut game = Game::party_holding(3, realm);
    game.until(|game| !game.level().enemies.is_empty());
    assert_eq!(game.level().enemies.len(), (10.0 * rules.wave_size).round() as usize);
    game.teleport(OUTSIDE);
    game.spawn("biter", OUTSIDE + AHEAD);
    let bite = hits(&game.until(|game| game.health() < HEALTH), Origin::Strike)[0];
    assert_near(bite.amount, BLOW * rules.enemy_damage);
    assert!(rules.wave_size > 1.0 && rules.enemy_damage > 1.0);
}

#[test]
fn the_hold_fails_only_when_all_are_down_or_gone() {
    let mut game = Game::party_holding(3, long_hold());
    game.put(FRIEND, OUTSIDE);
    let events = [game.fell(FRIEND), game.by(THIRD, Command::ReturnToCamp), game.arrive()].concat();
    assert_eq!((count!(events, Event::HoldFailed { .. }), progress_in(&mut game, 10)), (0, 10));
    let events = game.leave();
    assert_eq!((count!(events, Event::HoldFailed { .. }), count!(events, Event::HeroDied { player: FRIEND })), (1, 1));
    assert!(game.view().active_realm().is_none() && PARTY[..3].iter().all(|&it| remnants(&game, it).is_empty()));
}

#[test]
fn success_raises_the_downed_and_gives_each_player_in_the_realm_their_own_remnant() {
    let mut game = Game::party_of(4);
    game.call_to_the_portal();
    game.by(FOURTH, Command::DeclineCall);
    game.others_answer(Command::AcceptCall);
    game.arrive();
    game.command(Command::Interact(Target::Hold));
    game.put(THIRD, OUTSIDE);
    game.fell(THIRD);
    assert_eq!(count!(game.win(), Event::HeroRaised { player: THIRD }), 1);
    let won = PARTY.map(|player| remnants(&game, player));
    assert_eq!(won.each_ref().map(Vec::len), [1, 1, 1, 0]);
    assert!(won[0] != won[1] && won[1] != won[2]);
    assert_eq!(PARTY.map(|player| game.client(player).level().containers.len()), [1, 1, 1, 0]);
    assert_eq!(PARTY.map(|player| game.world.character(player).unwrap().realms_won), [1, 1, 1, 0]);
}

#[test]
fn each_players_remnant_is_lost_only_by_their_own_choice() {
    let mut game = Game::party_holding(4, realm());
    game.win();
    game.run(5);
    // One walks out on theirs, one quits, one is down at the closing, and one takes theirs.
    let mut events =
        [game.by(FRIEND, Command::ReturnToCamp), game.arrive(), game.send(Input::Disconnect(THIRD))].concat();
    game.put(FOURTH, OUTSIDE);
    game.fell(FOURTH);
    game.command(Command::Interact(Target::Container(game.client(ME).level().containers[0].id)));
    events.extend(game.wait_to_be_sent_home());
    assert_eq!(PARTY.map(|player| remnants(&game, player).len()), [1, 0, 1, 1]);
    assert_eq!(count!(events, Event::RemnantForfeited { player: FRIEND }), 1);
    assert_eq!(count!(events, Event::RemnantKept { player: FOURTH, .. }), 1);
    assert_eq!(count!(events, Event::RealmLeft { success: true, .. }), 3);
}

#[test]
fn a_player_who_is_fading_out_as_the_others_win_gets_nothing_and_loses_nothing() {
    let mut game = Game::party_holding(2, realm());
    game.run(TARGET - 4);
    let events = [game.by(FRIEND, Command::ReturnToCamp), game.arrive()].concat();
    assert_eq!(count!(events, Event::HoldSucceeded { .. } | Event::RealmLeft { player: FRIEND, success: false }), 2);
    assert_eq!((remnants(&game, ME).len(), remnants(&game, FRIEND).len()), (1, 0));
}

/// The second player has been moved in, and is not yet ready.
fn with_a_follower_arriving() -> Game {
    let mut game = Game::holding(realm());
    game.send(Input::Connect(FRIEND, guest(1)));
    game.by(FRIEND, Command::Follow(ME));
    game.until(|game| game.view().is_in_realm(FRIEND));
    game
}

#[test]
fn a_follower_who_is_still_fading_in_shares_the_win_and_keeps_it_unseen() {
    let mut game = with_a_follower_arriving();
    game.win();
    game.until(|game| game.world.is_travelling(ME));
    game.host_until(|game| game.view().active_realm().is_none());
    assert_eq!(game.world.belongings(FRIEND).unwrap().overflow.len(), 1);
}

#[test]
fn a_follower_who_is_still_fading_in_is_help_for_the_fallen() {
    let events = with_a_follower_arriving().die();
    assert_eq!((count!(events, Event::HeroDowned { .. }), count!(events, Event::HeroDied { .. })), (1, 0));
}

#[test]
fn a_hero_who_falls_on_the_tick_of_the_win_is_raised_by_it() {
    let mut game = Game::party_holding(2, realm());
    game.run(TARGET - 2);
    assert_eq!(count!(game.die(), Event::HoldSucceeded { .. } | Event::HeroRaised { player: ME }), 2);
}

#[test]
fn the_hold_shows_as_paused_once_the_last_in_the_ring_sets_off() {
    let mut game = Game::party_holding(2, long_hold());
    game.teleport(OUTSIDE);
    game.by(FRIEND, Command::ReturnToCamp);
    assert!(matches!(game.level().hold, Some(HoldView::Holding { paused: true, .. })));
}
