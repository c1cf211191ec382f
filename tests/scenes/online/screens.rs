//! Hosting, joining and the party, by the screens.

use super::*;
use fyrox::keyboard::KeyCode;
use remnant_game::{session::OnlineState, settings::SettingsStore};
use remnant_rules::save::LONGEST_NAME;

fn at_the_title(profile: &Profile) -> Run {
    let mut game = Scenario::shipped().start();
    let store = SettingsStore::open(profile.clone(), &game.content());
    game.host.play_mut().open_title(store);
    game.wait(1.0);
    game
}

fn at_the_friends_screen(profile: &Profile, name: &str) -> Run {
    let mut game = at_the_title(profile);
    game.click_on("title.friends");
    if game.shows("naming") {
        game.type_text(name);
        game.key(KeyCode::Enter);
    }
    game.wait(0.2);
    game
}

fn fill(game: &mut Run, field: &str, words: &str) {
    game.click_on(field);
    (0..game.text(field).len()).for_each(|_| game.key(KeyCode::Backspace));
    game.type_text(words);
    game.key(KeyCode::Enter);
}

/// Two games on real sockets. Loopback delivers at once, so they keep step with no clock.
#[track_caller]
fn until(games: [&mut Run; 2], what: &str, holds: impl Fn(&Run, &Run) -> bool) {
    let [host, guest] = games;
    for _ in 0..600 {
        if holds(host, guest) {
            return;
        }
        host.step();
        guest.step();
    }
    panic!("waited in vain until {what}:\n{}\n{}", host.screen_text(), guest.screen_text());
}

#[test]
fn two_players_host_and_join_by_the_screens_and_the_guest_is_removed_and_told_why() {
    let [(_a, hosts), (_b, guests)] = [(); 2].map(|()| empty_profile());
    let mut host = at_the_friends_screen(&hosts, "Ash");
    assert_eq!(host.session().online_state(), OnlineState::Offline);
    fill(&mut host, "friends_port", "127.0.0.1:0");
    host.key(KeyCode::Enter);
    let (address, password) = (host.text("invitation.address"), host.text("invitation.password"));
    assert!(address.starts_with("127.0.0.1:") && password.split(' ').count() == 5, "{address} {password}");

    let mut guest = at_the_friends_screen(&guests, "Briar");
    guest.key(KeyCode::KeyX);
    fill(&mut guest, "friends_address", &address);
    fill(&mut guest, "friends_password", &password.to_uppercase());
    until([&mut host, &mut guest], "both see the other", |host, guest| {
        host.shows("roster.name") && guest.shows("party.name")
    });
    assert_eq!([host.text("roster.name"), guest.text("party.name")], ["Briar", "Ash"]);
    assert_eq!(host.misfits(&["friends"]), [""; 0]);

    host.click_on("party.remove");
    host.click_on("question_yes");
    until([&mut host, &mut guest], "the guest is out", |_, guest| guest.shows("farewell"));
    assert!(guest.text("farewell.why").contains("removed you") && host.client().is_solo());
    guest.key(KeyCode::Enter);
    assert!(guest.shows("title"));
    drop(guest);

    let mut again = at_the_friends_screen(&guests, "");
    again.key(KeyCode::KeyX);
    assert_eq!(again.texts("friends_recent"), [address]);
    fill(&mut again, "friends_password", &password);
    until([&mut host, &mut again], "it is refused", |_, guest| guest.text("friends.news").contains("removed you"));
    assert_eq!(again.misfits(&["friends"]), [""; 0]);
    host.click_on("party.stop_hosting");
    assert_eq!(host.session().online_state(), OnlineState::Offline);
}

#[test]
fn a_pad_can_fill_in_the_join_form_and_a_slip_is_named() {
    let mut game = Scenario::yard().start();
    game.controls().set(remnant_game::controls::Button::Pad(PadButton::LeftTrigger), true);
    game.pad(PadButton::Left);
    game.controls().set(remnant_game::controls::Button::Pad(PadButton::LeftTrigger), false);
    for button in [PadButton::RightBumper, PadButton::South] {
        game.pad(button);
    }
    assert_eq!(game.misfits_in_any_language(&["friends", "keyboard"]), [""; 0]);
    let keys = game.texts("keyboard_key").concat();
    assert!("az09.:[]-".chars().all(|letter| keys.contains(letter)), "{keys}");
    for button in [PadButton::Start, PadButton::South, PadButton::South, PadButton::Start] {
        game.pad(button);
    }
    game.until("it is refused", 600, |game| game.text("friends.news").contains("The address is blank"));
    assert_eq!(game.text("friends_password").len(), 1);
}

#[test]
fn chat_and_pings_reach_the_party_as_plain_text_and_too_many_are_refused() {
    let (mut host, guest) = with_a_guest(Scenario::yard());
    let game = host.guest_mut(guest);
    game.key(KeyCode::Enter);
    game.type_text("[b]wait[/b] { $name }\u{202e} here");
    game.key(KeyCode::Enter);
    game.key(KeyCode::KeyG);
    host.until("the ping comes", A_WHILE, |host| host.shows("party.ping"));
    assert!(
        host.texts("chat.line").last().unwrap().ends_with(": [b]wait[/b] { $name } here"),
        "{}",
        host.screen_text()
    );
    assert!(!host.guest(guest).shows("chat_field"));
    (0..6).for_each(|_| host.key(KeyCode::KeyG));
    host.assert_says("Wait a moment");
}

#[test]
fn a_downed_guest_is_signposted_and_watches_itself_being_raised() {
    let (mut host, guest) = with_a_guest(Scenario::yard());
    host.as_player(guest, |host| {
        host.teleport(-5.0, -3.0);
        host.die();
    });
    host.until("it knows", A_WHILE, |host| host.guest(guest).shows("downed"));
    assert!(host.shows("party.raising") && host.text("party.note") == "Down" && host.guest(guest).shows("recap"));
    host.teleport(-5.0, -2.0);
    host.wait(host.content().party().raise_seconds * 0.5);
    assert!(host.guest(guest).widget("downed.fill").bounds.w() > 60.0);
    host.until("it stands", 300, |host| !host.guest(guest).shows("downed"));
    host.wait(1.0);
    assert!(!host.guest(guest).shows("recap"), "it is back in the fight");
}

#[test]
fn a_full_party_with_the_longest_names_fits_and_each_has_their_own_colour() {
    let mut host = Scenario::warren().start();
    for player in 1..4 {
        let mut save = remnant_rules::save::Save::new(&host.content(), player.into()).unwrap();
        save.character.name = "W".repeat(LONGEST_NAME);
        // These three would share a colour by their ids alone.
        host.send(Input::Connect(PlayerId(player * 4), Box::new(save)));
    }
    host.network();
    host.wait(0.2);
    let colours: std::collections::HashSet<_> =
        host.widgets("party.name").iter().map(|it| format!("{:?}", it.ink)).collect();
    assert_eq!(colours.len(), 3);
    host.open(Screen::Party);
    assert_eq!(host.misfits(&["friends"]), [""; 0]);
}
