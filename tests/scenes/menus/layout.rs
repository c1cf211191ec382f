//! Every screen of the shell, laid out at three sizes of window and in three languages.

use super::*;
use remnant_game::session::{Pilot, Setup};
use remnant_rules::save::LONGEST_NAME;

const SIZES: [(u32, u32); 3] = [(1280, 720), (1920, 1080), (3840, 2160)];
const HUD: [&str; 5] = ["hud_quest", "hud_vitals", "hud_abilities", "boss", "lesson"];

#[track_caller]
fn assert_fits(game: &mut Run, names: &[&str]) {
    game.resize(SIZES[0].0, SIZES[0].1);
    assert_eq!(game.misfits_in_any_language(names), [""; 0]);
    let widths = SIZES.map(|(width, height)| {
        game.resize(width, height);
        assert_eq!(game.misfits(names), [""; 0], "at {width}x{height}");
        game.widget(names[0]).bounds.w() / width as f32
    });
    assert!(widths.iter().all(|share| (share / widths[0] - 1.0).abs() < 0.03), "it keeps its share: {widths:?}");
}

#[test]
fn the_menus_fit_with_the_longest_name() {
    let (_folder, profile) = empty_profile();
    let (name, content) = ("W".repeat(LONGEST_NAME), Scenario::shipped().data().content().unwrap());
    (0..6).for_each(|seed| drop(Setup::creating(Pilot::Person, &profile, &name, &content, seed).unwrap()));
    let mut game = at_the_title(&profile);
    assert_fits(&mut game, &["title"]);
    for (choice, screen) in [("title.credits", "credits"), ("title.characters", "characters")] {
        game.open(Screen::Title);
        game.click_on(choice);
        assert_fits(&mut game, &[screen]);
    }
    game.click_on("character_delete");
    assert_fits(&mut game, &["question"]);
    game.click_on("question_no");
    game.click_on("title.new");
    game.pad(PadButton::Right);
    assert_fits(&mut game, &["naming", "keyboard"]);
    game.open(Screen::Title);
    game.click_on("title.continue");
    for (screen, name) in [(Screen::Pause, "pause"), (Screen::Ending, "ending"), (Screen::Settings, "settings")] {
        game.open(screen);
        assert_fits(&mut game, &[name]);
    }
    for page in 1..game.widgets("settings_tab").len() {
        game.click(&game.widgets("settings_tab")[page]);
        assert_fits(&mut game, &["settings"]);
    }
}

#[test]
fn the_hud_fits_at_its_fullest_and_largest() {
    for scale in [1.0, 1.3] {
        let (_folder, profile) = empty_profile();
        std::fs::write(profile.settings_file(), format!("(interface_scale: {scale:?})")).unwrap();
        let mut game = with_settings_of(&profile);
        game.cheat(Cheat::Invulnerable(true));
        game.cheat(Cheat::Experience(1000));
        for era in ["factory", "drowned", "astral"].repeat(4) {
            let remnant = game.give(era);
            game.equip(remnant);
        }
        assert!(game.widgets("hud.desire").len() >= 4);
        game.spawn("ash_regent", Vec2::new(0.0, 8.0));
        game.until("the boss wakes", 120, |game| game.shows("boss"));
        assert_fits(&mut game, &HUD);
    }
}

#[test]
fn the_card_of_each_eras_remnant_fits() {
    let mut game = Scenario::yard().start();
    for era in ["factory", "drowned", "astral"] {
        let pool = game.content().reward_pool(era, None).unwrap().clone();
        let item = remnant_rules::item::roll_first_remnant(&game.content(), &pool, ItemLevel::FIRST, 3).unwrap();
        let remnant = game.receive(item);
        game.equip(remnant);
        game.make_kills(game.kills_wanted(remnant));
        game.until("the card comes", 60, |game| game.shows("awakening"));
        game.press(Action::Interact);
        assert_fits(&mut game, &["awakening"]);
        game.press(Action::Interact);
    }
}

#[test]
fn the_search_for_misfits_finds_words_that_are_too_long() {
    let scenario = Scenario::yard();
    let table = scenario.data().read_text("content/text/en/menus.ftl").unwrap();
    let wordy = table.replace("= Resume", &format!("= {}", "Go on playing ".repeat(6)));
    let mut game = scenario.file("content/text/en/menus.ftl", wordy).start();
    game.open(Screen::Pause);
    assert!(game.misfits(&["pause"]).iter().any(|misfit| misfit.contains("Go on playing")));
}
