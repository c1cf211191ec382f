//! More than one player, and inputs that are refused.

use crate::harness::*;

fn two_players() -> Game {
    let mut game = Game::new();
    game.join();
    game
}

fn friend(game: &Game) -> HeroView {
    game.view().hero(FRIEND).unwrap().clone()
}

#[test]
fn a_command_moves_only_the_player_who_sent_it() {
    let mut game = two_players();
    game.send(Input::Command(FRIEND, Command::Act(Intent { movement: Vec2::FORWARD, ..Intent::default() })));
    assert!(game.hero().pose.at == Vec2::ZERO && friend(&game).pose.at.z > 0.0);
    let ring = game.give(plain("iron_ring"));
    assert_eq!(refusals(&game.send(Input::Command(FRIEND, Command::Drop(ring)))), [Refusal::NoSuchItem]);
}

#[test]
fn a_refused_input_changes_nothing() {
    let act = |movement, aim| Input::Command(ME, Command::Act(Intent { movement, aim, ..Intent::default() }));
    let endless = Circle { centre: Vec2::ZERO, radius: f32::INFINITY };
    let mut cursed = item("iron_ring", &[("move_speed", 1.0)]);
    cursed.mods[0].value = Some(f32::INFINITY);
    for (input, why) in [
        (Input::Command(FRIEND, Command::Ready), Refusal::NoSuchPlayer),
        (Input::Disconnect(FRIEND), Refusal::NoSuchPlayer),
        (Input::Join(ME, opening(&CONTENT, camp()).save.character.into()), Refusal::AlreadyJoined),
        (Input::Command(ME, Command::Unequip(ItemUid(9))), Refusal::NoSuchItem),
        (Input::Command(ME, Command::Interact(Target::Hold)), Refusal::OutOfReach),
        (act(at(f32::NAN, 0.0), Vec2::ZERO), Refusal::BadNumber),
        (act(Vec2::ZERO, at(1e30, 0.0)), Refusal::BadNumber),
        (hurt(ActorId(1), -5.0), Refusal::BadNumber),
        (Input::Cheat(ME, Cheat::Teleport(at(f32::NAN, 0.0))), Refusal::BadNumber),
        (Input::Cheat(ME, Cheat::Spawn { enemy: "post".into(), count: 1, area: endless }), Refusal::BadNumber),
        (Input::Cheat(ME, Cheat::Receive(cursed.into())), Refusal::BadNumber),
    ] {
        let (mut asked, mut left_alone) = (Game::new(), Game::new());
        assert_eq!(refusals(&asked.send(input.clone())), [why], "{input:?}");
        left_alone.run(1);
        assert_eq!(asked.world.state_hash(), left_alone.world.state_hash(), "{input:?}");
    }
}

#[test]
fn the_view_and_events_can_be_sent_as_text() {
    let mut game = Game::holding(realm());
    let sent = (game.win(), game.view());
    assert_eq!(serde_json::from_str::<(Vec<Event>, View)>(&serde_json::to_string(&sent).unwrap()).unwrap(), sent);
}

#[test]
fn the_host_level_runs_on_for_a_player_who_stays() {
    let mut game = two_players();
    game.spawn("biter", at(-12.0, -12.0));
    game.enter();
    game.until(|game| friend(game).health.now < HEALTH);
    assert!(game.view().is_in_realm(ME) && !game.view().is_in_realm(FRIEND));
    assert_eq!(game.health(), HEALTH);
}

#[test]
fn the_camp_cannot_be_renewed_under_a_player_who_is_in_its_realm() {
    let mut game = two_players();
    game.enter();
    assert_eq!(refusals(&game.send(Input::Command(FRIEND, Command::ReturnToCamp))), [Refusal::RealmOccupied]);
}

#[test]
fn a_disconnect_in_a_realm_removes_it() {
    let mut game = two_players();
    game.enter();
    assert_eq!(game.send(Input::Disconnect(ME)), [Event::PlayerLeft { player: ME }]);
    assert!(game.view().active_realm().is_none() && game.view().hero(FRIEND).is_some());
}

#[test]
fn a_realm_closes_on_time_while_the_host_levels_own_event_waits_for_it() {
    let mut game = Game::at(LevelSpec { portals: camp().portals, ..realm() });
    game.command(Command::Interact(Target::Hold));
    game.join();
    game.send(Input::Cheat(FRIEND, Cheat::Teleport(PORTAL.at)));
    game.send(Input::Command(FRIEND, Command::Interact(Target::Portal(0))));
    game.others_answer(Command::DeclineCall);
    game.arrive();
    game.send(Input::Command(FRIEND, Command::Interact(Target::Hold)));
    assert_eq!(count!(game.wait_to_be_sent_home(), Event::RealmLeft { player: FRIEND, success: true }), 1);
}

#[test]
fn a_joining_players_items_get_uids_that_clash_with_none_here() {
    let mut game = Game::new();
    let mine = game.give(plain("iron_ring"));
    game.send(Input::Join(FRIEND, game.world.character(ME).unwrap().clone().into()));
    assert_ne!(game.world.belongings(FRIEND).unwrap().bag[0].uid, mine);
}
