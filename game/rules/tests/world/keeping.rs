//! A Remnant is lost only by choice.

use crate::harness::*;

fn won() -> Game {
    let mut game = Game::holding(realm());
    game.win();
    game
}

/// One Remnant is in the overflow and nowhere else, and these events told the player so.
#[track_caller]
fn assert_kept(game: &Game, events: &[Event]) {
    let remnants = game.belongings().all().filter(|(_, owned)| owned.item.remnant().is_some());
    let [(Whereabouts::Overflow, owned)] = remnants.collect::<Vec<_>>()[..] else { panic!("{:#?}", game.belongings()) };
    assert_eq!(count!(events, Event::RemnantKept { player: ME, item } if *item == owned.uid), 1);
    assert_eq!(count!(events, Event::RemnantForfeited { .. }), 0);
}

#[track_caller]
fn assert_kept_on_resuming(game: &Game) {
    let mut game = game.resumed();
    let events = game.run(1);
    assert_kept(&game, &events);
    assert_eq!(count!(game.resumed().run(1), Event::RemnantKept { .. }), 0, "the player is told once");
}

#[test]
fn a_remnant_that_is_picked_up_comes_home_in_the_bag() {
    let mut game = won();
    game.pick_up();
    assert_eq!(count!(game.wait_to_be_sent_home(), Event::RemnantKept { .. } | Event::RemnantForfeited { .. }), 0);
    assert!(matches!(game.belongings().all().collect::<Vec<_>>()[..], [(Whereabouts::Bag, _)]));
}

#[test]
fn a_remnant_left_in_its_container_goes_with_the_realm() {
    for go in [Game::wait_to_be_sent_home, Game::leave] {
        let mut game = won();
        assert_eq!(count!(go(&mut game), Event::RemnantForfeited { player: ME }), 1);
        assert_eq!(game.resumed().belongings().all().count(), 0);
    }
}

#[test]
fn abandoning_on_the_tick_of_the_win_is_no_choice_to_leave_the_remnant() {
    let mut game = Game::holding(realm());
    game.run(TARGET - 2);
    let events = game.leave();
    assert_kept(&game, &events);
}

#[test]
fn with_a_full_bag_at_closing_the_remnant_waits_in_the_overflow() {
    let mut game = won();
    game.fill_bag();
    let events = game.wait_to_be_sent_home();
    assert_kept(&game, &events);
}

#[test]
fn a_remnant_reached_for_with_a_full_bag_is_kept_even_if_room_is_made_later() {
    let mut game = won();
    game.fill_bag();
    assert_eq!(refusals(&game.pick_up()), [Refusal::BagFull]);
    game.command(Command::Drop(game.belongings().bag[0].uid));
    let events = game.wait_to_be_sent_home();
    assert_kept(&game, &events);
}

#[test]
fn a_death_during_the_countdown_ends_it_as_a_success_and_keeps_the_remnant() {
    for ticks in [10, CLOSING - 1] {
        let mut game = won();
        game.run(ticks);
        let events = [game.die(), game.arrive()].concat();
        assert_eq!(count!(events, Event::RealmLeft { success: true, .. }), 1);
        assert_kept(&game, &events);
    }
}

#[test]
fn a_crash_keeps_the_remnant_and_says_so_next_time() {
    assert_kept_on_resuming(&won());
}

#[test]
fn quitting_in_the_realm_or_at_any_tick_of_the_way_out_keeps_the_remnant() {
    for ticks in 0.. {
        let mut game = won();
        for tick in 0..ticks {
            game.world.tick(&if tick == 0 { vec![Input::Command(ME, Command::ReturnToCamp)] } else { game.answers() });
        }
        if game.view().active_realm().is_none() {
            return assert!(ticks > 12, "both fades were tried");
        }
        game.send(Input::Disconnect(ME));
        game.host_until(|game| !game.is_travelling());
        assert!(game.view().active_realm().is_none());
        assert_kept_on_resuming(&game);
    }
}

#[test]
fn quitting_at_any_tick_of_a_rest_keeps_a_dropped_remnant_and_one_camp() {
    for ticks in 0.. {
        let mut game = Game::new();
        let ring = game.give(sealed(ANY, 3, &[]));
        game.command(Command::Drop(ring));
        game.command(Command::ReturnToCamp);
        (0..ticks).for_each(|_| drop(game.world.tick(&game.answers())));
        if !game.is_travelling() {
            return assert!(ticks > 12, "both fades were tried");
        }
        game.send(Input::Disconnect(ME));
        game.host_until(|game| !game.is_travelling());
        assert_eq!(game.view().levels.len(), 1);
        assert_kept_on_resuming(&game);
    }
}

#[test]
fn a_player_who_rejoins_is_told_of_the_remnant_that_was_kept() {
    let mut game = won();
    game.send(Input::Disconnect(ME));
    let events = game.send(Input::Join(ME, game.world.save(ME).unwrap().character.into()));
    assert_kept(&game, &events);
}

#[test]
fn a_remnant_once_held_and_dropped_is_kept_when_its_level_is_removed() {
    let mut in_realm = won();
    in_realm.pick_up();
    let mut in_camp = Game::new();
    in_camp.give(sealed(ANY, 3, &[]));
    for mut game in [in_realm, in_camp] {
        game.command(Command::Drop(game.belongings().bag[0].uid));
        assert_kept_on_resuming(&game);
        let events = game.leave();
        assert_kept(&game, &events);
    }
}

#[test]
fn a_dropped_remnant_cannot_be_taken_by_another_player() {
    let mut game = Game::new();
    game.join();
    let ring = game.give(sealed(ANY, 3, &[]));
    game.command(Command::Drop(ring));
    let reach = Command::Interact(Target::Container(game.level().containers[0].id));
    assert_eq!(refusals(&game.send(Input::Command(FRIEND, reach))), [Refusal::OutOfReach]);
    let events = game.leave();
    assert_kept(&game, &events);
}

#[test]
fn a_kept_remnant_is_taken_from_the_overflow_once_there_is_room() {
    let mut game = won();
    game.fill_bag();
    game.leave();
    let kept = game.belongings().overflow[0].uid;
    assert_eq!(refusals(&game.command(Command::Retrieve(kept))), [Refusal::BagFull]);
    game.command(Command::Store(game.belongings().bag[0].uid));
    game.command(Command::Retrieve(kept));
    assert_eq!(game.belongings().find(kept).unwrap().0, Whereabouts::Bag);
}
