//! What a guest's own scene and widgets show, at 150 ms with 5% loss.

use super::*;
use remnant_game::session::OnlineState;
use remnant_rules::{replay::Recording, snapshot::Doing};

#[test]
fn a_guest_answers_a_call_fades_into_the_realms_light_and_sees_its_progress_and_its_own_reward() {
    let (mut host, guest) = with_a_guest(Scenario::yard());
    let home_light = host.guest(guest).lighting();
    host.use_what_is_at(host.spec().portals[0].pose.at);
    host.until("the guest is asked", A_WHILE, |host| host.guest(guest).shows("call"));
    assert!(host.guest(guest).text("call.words").ends_with("is going through the portal"));
    host.guest_mut(guest).press(Action::Interact);
    host.until("both set off", A_WHILE, |host| host.view().transition.is_some());

    let seen = host.watch(3.0, |host| (host.guest(guest).fade(), host.guest(guest).instance(ARENA).is_some()));
    let first_with_the_realm = seen.iter().find(|&&(_, is_staged)| is_staged).unwrap();
    assert_eq!((first_with_the_realm.0, seen[seen.len() - 1]), (1.0, (0.0, true)));
    assert!(seen.iter().any(|&(fade, is_staged)| !is_staged && (0.3..0.7).contains(&fade)));
    assert!(host.guest(guest).lighting() == host.lighting() && host.lighting() != home_light);

    let ring = host.spec().hold.as_ref().unwrap().ring.centre;
    host.as_player(guest, |host| host.teleport(ring.x + 1.0, ring.z));
    host.start_hold();
    host.until("the guest sees the hold", A_WHILE, |host| host.guest(guest).shows("hold.fill"));
    let filled = |host: &Run| host.guest(guest).widget("hold.fill").bounds.w();
    let at_first = filled(&host);
    host.wait(0.8);
    assert!(filled(&host) > at_first);
    host.win_hold();
    host.until("it sees its reward", A_WHILE, |host| host.guest(guest).shows("loot.name"));
    assert_eq!((host.level().containers.len(), host.guest(guest).texts("loot.name").len()), (2, 1));
}

#[test]
fn a_guests_tooltip_follows_an_awakening() {
    let (mut host, guest) = with_a_guest(Scenario::yard());
    let remnant = host.as_player(guest, Run::give_remnant);
    host.until("it arrives", A_WHILE, |host| host.guest(guest).place_of(remnant).is_some());
    let echoes = |host: &mut Run| {
        let game = host.guest_mut(guest);
        game.open(Screen::Bag);
        game.hover(&game.cell_of(remnant));
        game.texts("tooltip.echo")
    };
    assert_eq!(echoes(&mut host), ["???", "???"]);
    let game = host.guest_mut(guest);
    game.click(&game.cell_of(remnant));
    game.press(Action::Bag);
    host.until("it is worn", A_WHILE, |host| host.guest(guest).shows("hud.desire"));

    host.as_player(guest, |host| host.make_kills(host.kills_wanted(remnant)));
    host.until("the card comes", 240, |host| host.guest(guest).shows("awakening"));
    assert!(!host.shows("awakening"));
    host.guest_mut(guest).read_the_awakening();
    let told = echoes(&mut host);
    assert!(told.len() == 2 && told.iter().all(|echo| !echo.contains("???")), "{told:?}");
}

#[test]
fn a_guests_figure_moves_swings_and_dodges_before_the_host_has_heard() {
    let (mut host, guest) = with_a_guest(Scenario::yard());
    let start = host.guest(guest).figure().global_position();
    host.guest_mut(guest).controls().press(Action::Up);
    host.step();
    host.step();
    assert!(host.guest(guest).figure().global_position().z > start.z + 0.05);
    assert_eq!(host.as_player(guest, |host| host.figure().global_position()), start);
    host.guest_mut(guest).controls().release(Action::Up);
    host.guest_mut(guest).press(Action::Strike);
    assert!(matches!(host.guest(guest).client().hero().doing, Doing::Swinging { .. }));
    host.wait(1.0);
    assert_eq!(host.guest(guest).events().filter(|it| matches!(it, Event::Swung { .. })).count(), 1);
    host.guest_mut(guest).press(Action::Dodge);
    assert!(matches!(host.guest(guest).client().hero().doing, Doing::Dodging(_)));
    host.wait(1.5);
    let agreed = host.as_player(guest, |host| host.figure().global_position());
    assert!((host.guest(guest).figure().global_position() - agreed).norm() < 0.01);
}

#[test]
fn a_guest_follows_its_host_into_a_dungeon_from_the_party_screen_and_is_on_the_map() {
    let mut host = Scenario::warren().start();
    host.embark(WARREN);
    host.network().set_conditions(poor_link());
    let guest = host.add_guest();
    host.wait(0.5);
    let game = host.guest_mut(guest);
    assert_eq!(game.text("party.note"), "In a dungeon");
    game.press(Action::Party);
    game.click_on("party.follow");
    host.until("it has landed", 300, |host| host.guest(guest).shows("minimap.ally") && host.guest(guest).fade() == 0.0);
    assert!(host.shows("minimap.ally") && host.guest(guest).shows("hero.name"));
    assert_eq!(host.guest(guest).lighting(), host.lighting());
}

#[test]
fn no_menu_pauses_a_hosted_game_and_a_guest_has_no_cheats() {
    let (mut host, guest) = with_a_guest(Scenario::yard());
    let bag = host.guest(guest).belongings().bag.len();
    host.guest_mut(guest).console("give iron_ring");
    host.guest(guest).assert_says("Only the host");
    host.console("reload");
    host.assert_says("cannot be reloaded");
    host.open(Screen::Pause);
    let before = host.guest(guest).client().snapshot().tick;
    host.wait(1.0);
    assert!(host.guest(guest).client().snapshot().tick > before + 50);
    assert!(host.guest(guest).belongings().bag.len() == bag && !host.happened(&Event::ContentReloaded));
}

#[test]
fn a_stalled_link_is_shown_at_both_ends_and_play_goes_on_when_it_comes_back() {
    let (mut host, guest) = with_a_guest(Scenario::yard());
    assert!(!host.guest(guest).shows("party.link") && !host.shows("party.note"));
    host.network().set_conditions(Conditions::new(150.0, 100.0));
    host.wait(5.5);
    assert_eq!([host.guest(guest).text("party.link"), host.text("party.note")], ["No word for 5 s"; 2]);
    host.network().set_conditions(Conditions::new(400.0, 0.0));
    host.wait(8.0);
    assert!(host.guest(guest).text("party.link").starts_with("Poor link"));
    assert!(matches!(host.guest(guest).session().online_state(), OnlineState::Visiting(link) if !link.is_stalled()));
}

#[test]
fn a_guest_keeps_a_backup_from_before_it_joined_and_nothing_else_on_its_disk_changes() {
    let (folder, profile) = empty_profile();
    let mut host = Scenario::yard().start();
    let before = Scenario::yard().seed(9).profile(&profile).start().belongings().clone();
    let guest = host.add_guest_from(Scenario::yard().profile(&profile)).unwrap();
    let ring = host.as_player(guest, |host| host.give("iron_ring"));
    host.wait(0.5);
    drop(host);
    let names = |folder: &std::path::Path| Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().file_name()));
    assert_eq!((names(folder.path()), names(&profile.saves_folder()).len()), (vec!["saves".into()], 2));
    let backup = std::fs::read(profile.saves_folder().join("1/before-joining-0001.json")).unwrap();
    assert_eq!(remnant_rules::save::Save::from_text(backup).unwrap().character.belongings, before);
    assert!(profile.load(profile.ids().unwrap()[0]).unwrap().save.character.belongings.find(ring).is_some());
}

#[test]
fn the_hosts_recording_replays_a_partys_game() {
    let (mut host, guest) = with_a_guest(Scenario::yard().recorded());
    host.spawn("husk", Vec2::new(0.0, 2.0));
    host.guest_mut(guest).controls().press(Action::Strike);
    host.guest_mut(guest).controls().press(Action::Left);
    host.wait(2.0);
    host.host.play_mut().session.remove_guest(guest);
    host.wait(0.5);
    assert!(host.happened(&Event::PlayerLeft { player: guest }));
    let recording = Recording::from_text(host.session().recording().unwrap().to_text()).unwrap();
    let verdict = recording.replay(host.content(), &host.data().content_files().unwrap()).unwrap();
    assert_eq!((verdict.first_difference, verdict.state_hash), (None, host.session().state_hash()));
}
