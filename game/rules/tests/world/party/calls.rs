//! The call to travel.

use super::*;
use remnant_rules::snapshot::Purpose;

fn travelling(game: &Game) -> Vec<PlayerId> {
    PARTY.into_iter().filter(|&player| game.world.is_travelling(player)).collect()
}

#[test]
fn a_hero_alone_in_a_level_sets_off_with_no_call() {
    let mut game = Game::party_of(2);
    game.set_out(FRIEND, first_node(), Command::DeclineCall);
    assert_eq!(count!(game.call_to_the_portal(), Event::TravelCalled { .. }), 0);
    assert_eq!(travelling(&game), [ME]);
}

#[test]
fn those_who_say_nothing_go_when_the_call_runs_out() {
    let mut game = Game::party_of(3);
    assert_eq!(count!(game.call_to_the_portal(), Event::TravelCalled { player: ME, .. }), 1);
    let call = game.client(FRIEND).snapshot().call.clone().unwrap();
    assert_eq!((call.caller, call.purpose, call.is_accepted), (ME, Purpose::Portal(0), false));
    game.run(seconds(CONTENT.party().call_seconds) - 2);
    assert_eq!(travelling(&game), []);
    assert_eq!(count!(game.run(1), Event::TransitionStarted { .. }), 3);
}

#[test]
fn the_call_ends_as_soon_as_all_have_answered_and_leaves_out_those_who_declined() {
    let mut game = Game::party_of(3);
    game.call_to_the_portal();
    game.by(FRIEND, Command::DeclineCall);
    assert!(travelling(&game).is_empty() && game.client(FRIEND).snapshot().call.is_none());
    game.by(THIRD, Command::AcceptCall);
    assert_eq!(travelling(&game), [ME, THIRD]);
}

#[test]
fn using_the_same_portal_accepts_and_asking_for_another_journey_is_refused() {
    let mut game = Game::party_of(2);
    game.call_to_the_portal();
    assert_eq!(refusals(&game.by(FRIEND, Command::Embark(first_node()))), [Refusal::CallUnderWay]);
    game.put(FRIEND, PORTAL.at);
    game.by(FRIEND, Command::Interact(Target::Portal(0)));
    assert_eq!(travelling(&game), [ME, FRIEND]);
}

#[test]
fn a_call_is_off_when_its_caller_declines_falls_or_leaves() {
    let ways: [fn(&mut Game) -> Vec<Event>; 3] =
        [|game| game.command(Command::DeclineCall), Game::die, |game| game.send(Input::Disconnect(ME))];
    for way in ways {
        let mut game = Game::party_of(2);
        game.call_to_the_portal();
        way(&mut game);
        assert_eq!(refusals(&game.by(FRIEND, Command::AcceptCall)), [Refusal::NoCall]);
        assert_eq!(count!(game.run(600), Event::TransitionStarted { .. }), 0);
    }
}

#[test]
fn the_camp_is_made_anew_only_if_all_in_it_agree() {
    let mut game = Game::party_of(2);
    game.command(Command::ReturnToCamp);
    assert_eq!(refusals(&game.others_answer(Command::DeclineCall)), [Refusal::CampInUse]);
    assert_eq!(count!(game.leave(), Event::CampRenewed), 1);
    assert!(game.view().levels.len() == 1 && game.hero_of(FRIEND).in_camp);
}

#[test]
fn a_player_who_arrives_as_the_camp_fades_keeps_it_from_being_renewed() {
    let mut game = Game::new();
    let ring = game.give(plain("iron_ring"));
    game.command(Command::Drop(ring));
    game.command(Command::ReturnToCamp);
    game.send(Input::Connect(FRIEND, guest(1)));
    assert_eq!(count!(game.arrive(), Event::CampRenewed), 0);
    assert_eq!((game.view().levels.len(), game.hero_of(FRIEND).level), (1, game.hero().level));
    assert_eq!(game.level().containers.len(), 1);
}
