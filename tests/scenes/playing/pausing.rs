//! Which panels stop the game, and what stays in view under them.

use super::*;
use fyrox::event::WindowEvent;
use remnant_rules::replay::Recording;

fn runs(game: &mut Run) -> bool {
    let before = game.ticks();
    game.wait(0.1);
    game.ticks() > before
}

#[test]
fn out_of_camp_the_bag_the_sheet_and_the_map_pause_a_solo_game() {
    let mut game = Scenario::warren().start();
    for is_in_camp in [true, false] {
        for key in [KeyCode::KeyI, KeyCode::KeyC, KeyCode::KeyM] {
            game.key(key);
            assert_eq!((runs(&mut game), game.shows("status.paused")), (is_in_camp, !is_in_camp), "{key:?}");
            game.key(key);
            assert!(runs(&mut game));
        }
        if is_in_camp {
            game.embark(WARREN);
        }
    }
}

#[test]
fn nothing_pauses_a_party() {
    let mut game = Scenario::warren().start();
    let guest = game.add_player();
    game.embark(WARREN);
    for key in [KeyCode::KeyI, KeyCode::KeyC, KeyCode::KeyM, KeyCode::Escape] {
        game.key(key);
        assert!(runs(&mut game) && !game.screen_text().contains("Paused"), "{key:?}");
        game.key(key);
    }
    [true, false].into_iter().for_each(|is_focused| game.controls().read(&WindowEvent::Focused(is_focused)));
    assert!(runs(&mut game) && !game.shows("pause"));
    game.disconnect(guest);
    game.key(KeyCode::KeyI);
    assert!(!runs(&mut game));
}

#[test]
fn the_paused_bag_works_while_the_fight_stands_still_and_replays_alike() {
    let mut game = Scenario::yard().recorded().start();
    game.enter_realm();
    let helm = game.give("iron_helm");
    game.spawn("husk", game.hero().pose.at + Vec2::new(0.0, 5.0));
    game.wait(0.5);
    game.key(KeyCode::KeyI);
    let enemies = game.level().enemies.clone();
    game.click(&game.cell_of(helm));
    assert_eq!((game.place_of(helm), &game.level().enemies), (Some(Whereabouts::Equipped(Slot::Helm)), &enemies));
    game.key(KeyCode::KeyI);
    game.wait(1.0);
    assert_ne!(game.level().enemies, enemies);

    let recording = Recording::from_text(game.session().recording().unwrap().to_text()).unwrap();
    let replayed = Scenario::yard().replaying(recording).play_out();
    assert_eq!(replayed.world().state_hash(), game.session().world().state_hash());
}

#[test]
fn the_bag_and_the_sheet_show_no_card_until_the_player_points_or_steers() {
    let mut game = Scenario::yard().start();
    for (open, steer, card) in [
        (Button::Key(KeyCode::KeyI), Button::Key(KeyCode::ArrowRight), "tooltip"),
        (Button::Pad(PadButton::Select), Button::Pad(PadButton::Right), "tooltip"),
        (Button::Key(KeyCode::KeyC), Button::Key(KeyCode::ArrowRight), "sources"),
    ] {
        game.tap(open);
        assert!(!game.watch(0.2, |game| game.shows(card)).contains(&true));
        game.tap(steer);
        assert!(game.shows(card));
        game.tap(open);
    }
}

#[test]
fn the_closing_timer_stays_in_view_over_each_panel() {
    let mut game = Scenario::yard().start();
    game.enter_realm();
    game.win_hold();
    for (key, panel) in [(KeyCode::KeyI, "bag"), (KeyCode::KeyC, "sheet"), (KeyCode::KeyM, "map")] {
        game.key(key);
        assert_eq!(game.text("status.closing"), game.content().phrase("hold.closing", &[("seconds", &3)]));
        let covers =
            |name: &&str| game.widgets(name).iter().any(|it| it.bounds.intersects(game.widget("status").bounds));
        assert!(game.shows(panel) && !["bag", "bag.tabs", "window.title"].iter().any(covers));
        game.key(key);
    }
}
