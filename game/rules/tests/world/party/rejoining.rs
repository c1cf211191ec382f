//! Joining, and coming back, at any time.

use super::*;

#[test]
fn a_party_has_at_most_four() {
    let mut game = Game::party_of(4);
    assert_eq!(refusals(&game.send(Input::Connect(PlayerId(4), guest(4)))), [Refusal::PartyFull]);
    assert_eq!(refusals(&game.send(Input::Connect(FRIEND, guest(4)))), [Refusal::AlreadyJoined]);
    game.send(Input::Disconnect(FRIEND));
    assert_eq!(refusals(&game.send(Input::Connect(PlayerId(4), guest(4)))), []);
}

#[test]
fn a_player_can_join_at_any_tick_of_anothers_journey_and_arrives_in_camp() {
    for ticks in 0.. {
        let mut game = Game::new();
        game.step_into_portal();
        (0..ticks).for_each(|_| drop(game.world.tick(&game.answers())));
        if !game.is_travelling() {
            return assert!(ticks > 12, "both fades were tried");
        }
        assert_eq!(refusals(&game.send(Input::Connect(FRIEND, guest(1)))), []);
        game.host_until(|game| !game.is_travelling());
        assert!(game.hero_of(FRIEND).in_camp && game.view().is_in_realm(ME));
    }
}

#[test]
fn a_player_who_drops_out_of_a_hold_comes_back_with_all_they_had_and_shares_its_win() {
    let mut game = Game::party_holding(2, realm());
    game.send(Input::Cheat(FRIEND, Cheat::Receive(sealed(ANY, 3, &[]).into())));
    game.send(Input::Disconnect(FRIEND));
    let save = Save::from_text(game.world.save(FRIEND).unwrap().to_text()).unwrap();
    game.send(Input::Connect(FRIEND, save.clone().into()));
    assert!(game.hero_of(FRIEND).in_camp);
    assert_eq!(game.world.save(FRIEND).unwrap(), save);
    game.by(FRIEND, Command::Follow(ME));
    game.arrive();
    game.win();
    assert_eq!(game.world.character(FRIEND).unwrap().realms_won, 1);
}

#[test]
fn a_guests_save_has_their_own_streams_moved_on_so_that_rejoining_rolls_nothing_twice() {
    let mut game = Game::party_of(2);
    let mut found = Vec::new();
    for _ in 0..2 {
        let post = game.spawn("post", at(-12.0, -12.0));
        game.send(slay(ME, post));
        found.extend(game.client(FRIEND).level().containers.iter().map(|it| it.item.clone()));
        game.send(Input::Disconnect(FRIEND));
        game.send(Input::Connect(FRIEND, game.world.save(FRIEND).unwrap().into()));
    }
    assert!(found.len() == 2 && found[0] != found[1], "{found:?}");
}
