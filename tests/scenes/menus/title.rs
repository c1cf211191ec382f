//! The title screen, its characters, and the ways back to it.

use super::*;
use PadButton::*;
use fyrox::keyboard::KeyCode;
use remnant_game::session::{Pilot, Setup};

fn name(game: &Run) -> &str {
    &game.session().world().character(FIRST_PLAYER).unwrap().name
}

fn saved_names(profile: &Profile) -> Vec<String> {
    let mut names: Vec<_> = profile.characters().into_iter().map(|it| it.character.unwrap().name).collect();
    names.sort();
    names
}

fn create(profile: &Profile, name: &str) -> Setup {
    Setup::creating(Pilot::Person, profile, name, &Scenario::shipped().data().content().unwrap(), 1).unwrap()
}

#[test]
fn a_new_character_is_named_played_left_and_continued() {
    let (_folder, profile) = empty_profile();
    let mut game = at_the_title(&profile);
    assert!(!game.shows("title.continue") && !game.shows("scene") && !game.shows("hud.health"));
    game.click_on("title.new");
    game.type_text("Ысолд [b]ex");
    game.key(KeyCode::Backspace);
    game.key(KeyCode::Enter);
    assert_eq!((name(&game), game.shows("title")), ("Ысолд [b]e", false));
    assert!(game.instance(CAMP).is_some() && game.instance(YARD).is_none());

    let ring = game.give("iron_ring");
    game.key(KeyCode::Escape);
    game.click_on("pause.to_title");
    assert!(game.text("title_last").contains("Ысолд [b]e") && game.place_of(ring).is_none());
    game.click_on("title.continue");
    assert_eq!(game.place_of(ring), Some(Whereabouts::Bag));
    let from = game.figure().global_position();
    game.hold_down(Action::Up, 0.3);
    assert!((game.figure().global_position() - from).norm() > 0.5, "the new scene's scripts run");
}

#[test]
fn nothing_is_saved_and_no_time_passes_at_the_title() {
    let (folder, profile) = empty_profile();
    let mut game = at_the_title(&profile);
    game.key(KeyCode::Escape);
    assert!(game.shows("title") && !game.host.wants_to_close());
    game.key(KeyCode::Enter);
    assert!(game.host.wants_to_close() && game.ticks() == 0);
    game.host.close();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_pad_alone_names_a_character_on_the_screens_keyboard() {
    let (_folder, profile) = empty_profile();
    let mut game = at_the_title(&profile);
    game.pad(South);
    assert!(game.shows("keyboard"));
    pad(&mut game, &[Right, South, Down, Down, South, South, West, Left, South]);
    assert_eq!(game.text("name_field"), "Bba");
    game.pad(Start);
    assert_eq!((name(&game), saved_names(&profile)), ("Bba", vec!["Bba".to_owned()]));
}

#[test]
fn deleting_a_character_asks_first_and_spares_the_others() {
    let (_folder, profile) = empty_profile();
    ["Ash", "Bram"].into_iter().for_each(|name| drop(create(&profile, name)));
    let mut game = at_the_title(&profile);
    game.click_on("title.characters");
    let ash = game.texts("character").iter().position(|line| line.starts_with("Ash")).unwrap();
    game.click(&game.widgets("character_delete")[ash]);
    game.assert_says("Ash");
    game.key(KeyCode::Enter);
    assert_eq!(saved_names(&profile), ["Ash", "Bram"], "the focus starts on keeping them");
    game.click(&game.widgets("character_delete")[ash]);
    game.click_on("question_yes");
    assert_eq!((saved_names(&profile), game.widgets("character").len()), (vec!["Bram".to_owned()], 1));
    game.click_on("menu.back");
    game.click_on("title.continue");
    assert_eq!(name(&game), "Bram");
}

#[test]
fn a_long_list_of_characters_is_paged_and_any_can_be_played() {
    let (_folder, profile) = empty_profile();
    (0..7).for_each(|number| drop(create(&profile, &format!("Hero {number}"))));
    let mut game = at_the_title(&profile);
    pad(&mut game, &[Down, Down, South]);
    assert_eq!(game.widgets("character").len(), 5);
    pad(&mut game, &[Down, Down, Down, Down, Down, Right]);
    let last = game.texts("character");
    assert_eq!(last.len(), 2);
    pad(&mut game, &[Up, South]);
    assert!(last[1].starts_with(name(&game)), "{last:?}");
}

#[test]
fn a_character_that_another_game_is_playing_is_refused_in_words() {
    let (_folder, profile) = empty_profile();
    let _elsewhere = create(&profile, "Ash");
    let mut game = at_the_title(&profile);
    game.click_on("title.continue");
    game.assert_says(game.content().text("saves.in_use"));
    assert!(game.shows("title"));
}

#[test]
fn the_ending_leads_to_the_credits_and_back_to_the_game() {
    let mut game = Scenario::yard().start();
    game.make_kills(3);
    game.open(Screen::Ending);
    assert!(game.text("ending").contains(&format!("3\n{}", game.content().text("ending.kills"))));
    game.pad(South);
    assert!(game.shows("credits") && game.shows("backdrop"));
    game.pad(South);
    assert!(game.shows("scene") && game.text("toast") == game.content().text("ending.descent"));
}
