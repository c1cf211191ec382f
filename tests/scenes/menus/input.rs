//! A pad in the world, the window's focus, and slow frames.

use super::*;
use PadButton::*;
use fyrox::{
    core::algebra::Vector2,
    event::{MouseButton, WindowEvent},
    keyboard::KeyCode,
};
use remnant_game::controls::Button;

fn walked(game: &mut Run, seconds: f32) -> Vector2<f32> {
    let from = game.figure().global_position();
    game.wait(seconds);
    game.pixel_of(game.figure().global_position()) - game.pixel_of(from)
}

fn swings(game: &Run) -> usize {
    game.events().filter(|event| matches!(event, Event::Swung { .. })).count()
}

#[test]
fn the_left_stick_walks_as_far_as_it_is_tilted_and_not_at_all_near_its_rest() {
    let mut game = Scenario::yard().start();
    let [rest, half, whole] = [0.15, 0.6, 1.0].map(|tilt| {
        game.controls().tilt(Vector2::new(tilt, 0.0), Vector2::zeros());
        walked(&mut game, 0.4)
    });
    assert!(rest.norm() < 0.1 && whole.normalize().x > 0.95, "{rest:?} {whole:?}");
    assert!((0.35..0.65).contains(&(half.x / whole.x)), "{half:?} {whole:?}");
}

#[test]
fn a_pad_strikes_along_the_right_stick_or_else_at_the_nearest_enemy() {
    for (stick, struck) in [(0.0, 0), (1.0, 1)] {
        let mut game = Scenario::yard().start();
        let enemies = [1.5, -1.9].map(|x| game.spawn("foreman", Vec2::new(x, 0.0)));
        game.controls().tilt(Vector2::zeros(), Vector2::new(stick, 0.0));
        game.pad(RightTrigger);
        game.until("the blow lands", 40, |game| game.shows("number"));
        let hurt = game.level().enemies.iter().filter(|enemy| enemy.health.fraction() < 1.0);
        assert_eq!(hurt.map(|enemy| enemy.id).collect::<Vec<_>>(), [enemies[struck]]);
    }
}

#[test]
fn prompts_follow_the_device_in_use_and_unplugging_the_pad_pauses() {
    let mut game = Scenario::yard().start();
    let portal = game.spec().portals[0].pose.at;
    game.teleport(portal.x, portal.z);
    game.controls().unplug_pad();
    game.wait(0.1);
    assert!(game.text("prompt").starts_with("E\n"), "a pad that was not in use is not missed");
    game.pad(West);
    assert!(game.text("prompt").starts_with("A\n"));
    game.controls().tilt(Vector2::x(), Vector2::zeros());
    game.controls().unplug_pad();
    game.wait(0.1);
    assert!(game.shows("pause"));
    game.key(KeyCode::Escape);
    assert!(walked(&mut game, 0.2).norm() < 0.1 && game.text("prompt").starts_with("E\n"));
}

#[test]
fn a_held_stick_runs_down_a_menu() {
    let mut game = Scenario::yard().start();
    game.pad(Start);
    game.controls().tilt(-Vector2::y(), Vector2::zeros());
    game.wait(0.3);
    assert_eq!(game.widget("pause.settings").fill.a, 255, "one step at first");
    game.wait(0.3);
    assert_eq!(game.widget("pause.quit").fill.a, 255);
}

#[test]
fn losing_the_focus_pauses_over_an_open_panel_and_lets_go_of_held_keys() {
    let mut game = Scenario::yard().start();
    game.controls().read(&WindowEvent::Focused(false));
    game.step();
    assert!(!game.shows("pause"), "a window that opens without the focus has not lost it");
    game.controls().read(&WindowEvent::Focused(true));
    game.key(KeyCode::KeyI);
    game.controls().set(Button::Key(KeyCode::KeyW), true);
    assert!(walked(&mut game, 0.2).norm() > 10.0);
    game.controls().read(&WindowEvent::Focused(false));
    let ticks = game.ticks();
    game.wait(0.2);
    assert!(game.shows("pause") && game.ticks() == ticks);
    game.controls().read(&WindowEvent::Focused(true));
    game.click_on("pause.resume");
    assert!(game.shows("bag") && walked(&mut game, 0.2).norm() < 0.1 && swings(&game) == 0);
}

#[test]
fn a_slow_frame_slows_the_game_and_keeps_a_tap() {
    let mut game = Scenario::yard().start();
    [true, false].into_iter().for_each(|is_down| game.controls().set(Button::Mouse(MouseButton::Left), is_down));
    game.frame(5.0);
    assert_eq!(game.ticks(), 15);
    game.wait(0.5);
    assert_eq!((game.ticks(), swings(&game)), (45, 1));
}

#[test]
fn presses_made_within_one_slow_frame_each_reach_the_screen_that_they_were_meant_for() {
    let mut game = Scenario::yard().start();
    use KeyCode::*;
    for key in [Escape, ArrowDown, Enter, ArrowDown, ArrowDown, Enter] {
        [true, false].into_iter().for_each(|is_down| game.controls().set(Button::Key(key), is_down));
    }
    game.wait(0.2);
    assert!(game.shows("settings") && !game.host.play().settings().vsync);
}

#[test]
fn the_timings_come_and_go_with_their_key() {
    let mut game = Scenario::yard().start();
    game.key(KeyCode::F3);
    assert!(!game.text("timings").contains("Tick 0.00"), "{}", game.text("timings"));
    game.key(KeyCode::F3);
    assert!(!game.shows("timings"));
}

#[test]
fn a_stick_is_let_go_when_its_pad_is_unplugged_and_the_consoles_key_types_in_a_name() {
    let (_folder, profile) = empty_profile();
    let mut game = at_the_title(&profile);
    game.click_on("title.new");
    game.controls().set(Button::Key(KeyCode::Backquote), true);
    game.controls().type_on_the_console_key("ё");
    game.wait(0.1);
    assert!(game.text("naming").contains('ё') && !game.shows("console"));

    let mut game = Scenario::yard().start();
    game.controls().tilt(Vector2::new(0.0, 1.0), Vector2::zeros());
    game.controls().point(Vector2::new(5.0, 5.0));
    game.controls().unplug_pad();
    let before = game.hero().pose.at;
    game.wait(0.5);
    assert_eq!(game.hero().pose.at, before);
}
