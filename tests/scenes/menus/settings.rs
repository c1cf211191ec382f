//! Changing settings and bindings, and the file that keeps them.

use super::*;
use PadButton::*;
use fyrox::{core::algebra::Vector2, event::MouseButton, keyboard::KeyCode};
use remnant_game::{
    controls::Button,
    render::Quality,
    settings::{Settings, WindowMode},
};
use remnant_rules::view::Doing;
use std::fs;

fn settings(game: &Run) -> &Settings {
    game.host.play().settings()
}

fn open_page(game: &mut Run, page: usize) {
    game.open(Screen::Settings);
    game.click(&game.widgets("settings_tab")[page]);
}

/// Begins listening for an action's new button.
fn choose_binding(game: &mut Run, label: &str) {
    game.click(&game.widgets("binding").into_iter().find(|line| line.text.starts_with(label)).unwrap());
}

fn dodges(game: &mut Run, button: Button) -> bool {
    game.wait(1.0);
    game.tap(button);
    matches!(game.hero().doing, Doing::Dodging(_))
}

#[test]
fn settings_changed_by_mouse_are_there_when_the_game_next_starts() {
    let (_folder, profile) = empty_profile();
    let mut game = with_settings_of(&profile);
    open_page(&mut game, 0);
    game.click_on("settings.vsync");
    for (chooser, side) in [(0, 0.9), (1, 0.9), (2, 0.1)] {
        let track = game.widgets("track")[chooser].bounds;
        game.point_at(track.position + track.size.component_mul(&Vector2::new(side, 0.5)));
        game.tap(Button::Mouse(MouseButton::Left));
    }
    game.click(&game.widgets("settings_tab")[1]);
    let music = game.widgets("track")[3].bounds;
    game.drag_between(music.center(), Vector2::new(music.x() + music.w() * 0.25, 0.0));
    game.click_on("settings.master");

    let changed = settings(&game).clone();
    assert_eq!((changed.window, changed.resolution, changed.vsync), (WindowMode::Borderless, (1280, 800), false));
    assert_eq!((changed.display.quality, changed.volumes.music), (Quality::High, 0.25));
    assert_eq!(changed.volumes.master, Settings::default().volumes.master, "a click on a label moves nothing");
    assert_eq!(settings(&with_settings_of(&profile)), &changed);
    let window = SettingsStore::open(profile, &game.content()).window(None);
    assert!(!window.vsync && window.window_attributes.fullscreen.is_some());
}

#[test]
fn a_pad_alone_changes_a_setting_and_restores_the_defaults() {
    let mut game = Scenario::yard().start();
    pad(&mut game, &[Start, Down, South, RightBumper, RightBumper, Down, Down, Down, Left, Left]);
    assert_eq!(settings(&game).display.shake, 0.9);
    pad(&mut game, &[Down, Down, Down, Down, Down, Left, South, Right, South]);
    assert_eq!(settings(&game), &Settings::default());
    pad(&mut game, &[East, East]);
    assert!(!game.shows("pause") && !matches!(game.hero().doing, Doing::Dodging(_)));
}

#[test]
fn the_interface_scale_sizes_the_hud() {
    let mut game = Scenario::yard().start();
    let before = game.widget("hud.health").bounds.w();
    open_page(&mut game, 2);
    game.hover(&game.widget("settings.interface_scale"));
    (0..5).for_each(|_| game.key(KeyCode::ArrowRight));
    game.key(KeyCode::Escape);
    assert!((game.widget("hud.health").bounds.w() / before - 1.3).abs() < 0.01);
}

#[test]
fn a_rebound_key_swaps_with_its_owner_works_is_named_in_prompts_and_is_kept() {
    let (_folder, profile) = empty_profile();
    let mut game = with_settings_of(&profile);
    open_page(&mut game, 3);
    choose_binding(&mut game, "Dodge");
    game.key(KeyCode::F3);
    assert!(game.shows("listening") && !game.shows("timings"), "a fixed key is refused");
    game.key(KeyCode::KeyE);

    let mut game = with_settings_of(&profile);
    assert!(!dodges(&mut game, Button::Key(KeyCode::Space)) && dodges(&mut game, Button::Key(KeyCode::KeyE)));
    let portal = game.spec().portals[0].pose.at;
    game.wait(1.0);
    game.teleport(portal.x, portal.z);
    game.step();
    assert!(game.text("prompt").starts_with("Space\n"));
}

#[test]
fn a_pads_button_is_rebound_and_escape_gives_up() {
    let mut game = Scenario::yard().start();
    open_page(&mut game, 4);
    choose_binding(&mut game, "Dodge");
    game.key(KeyCode::Escape);
    assert!(game.shows("settings") && settings(&game) == &Settings::default());
    choose_binding(&mut game, "Dodge");
    pad(&mut game, &[West, East]);
    assert!(!dodges(&mut game, Button::Pad(East)) && dodges(&mut game, Button::Pad(West)));
}

#[test]
fn broken_settings_give_the_defaults_and_a_message_and_the_file_is_kept() {
    let broken = [
        "(\n    vsync: false,\n    interface_scale: 1,2,\n)",
        "(\n    vsync: false,\n    vsnyc: true,\n)",
        "(\n    vsync: false,\n    bindings: [(Dodge, Key(Escape))])",
    ];
    for written in broken {
        let (_folder, profile) = empty_profile();
        fs::write(profile.settings_file(), written).unwrap();
        let mut game = with_settings_of(&profile);
        assert_eq!(settings(&game), &Settings::default());
        game.assert_says("settings.ron:3");
        game.hold_down(Action::Up, 0.1);
        assert_eq!(fs::read_to_string(profile.settings_file()).unwrap(), written);
    }
}

#[test]
fn settings_saved_by_a_windows_editor_are_read_and_wild_numbers_are_confined() {
    let (_folder, profile) = empty_profile();
    let written = "\u{feff}// Größe\r\n(resolution: (5, 900), interface_scale: 40.0, volumes: (music: -2.0))\r\n";
    fs::write(profile.settings_file(), written.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let game = with_settings_of(&profile);
    let read = settings(&game);
    assert_eq!((read.resolution, read.interface_scale, read.volumes.music), ((320, 900), 1.3, 0.0));
    assert!(!game.shows("toast"));
}

#[test]
fn a_new_window_goes_back_unless_it_is_kept_and_is_not_stored_until_then() {
    let (_folder, profile) = empty_profile();
    let mut game = with_settings_of(&profile);
    open_page(&mut game, 0);
    let change = |game: &mut Run| {
        let track = game.widgets("track")[0].bounds;
        game.point_at(track.position + track.size.component_mul(&Vector2::new(0.9, 0.5)));
        game.tap(Button::Mouse(MouseButton::Left));
        assert_eq!(
            (settings(game).window, game.misfits_in_any_language(&["settings"])),
            (WindowMode::Borderless, vec![])
        );
        assert!(game.shows("keep_window") && !profile.settings_file().exists());
    };
    change(&mut game);
    (0..64).for_each(|_| game.frame(0.25));
    assert_eq!(settings(&game).window, WindowMode::Windowed);
    change(&mut game);
    game.key(KeyCode::Escape);
    assert_eq!((settings(&game).window, game.shows("settings")), (WindowMode::Windowed, true));
    change(&mut game);
    game.click_on("keep_window.yes");
    (0..64).for_each(|_| game.frame(0.25));
    assert_eq!(settings(&with_settings_of(&profile)).window, WindowMode::Borderless);
}
