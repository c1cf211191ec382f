//! The story in the game, and the difficulties.

use remnant_rules::level::Station;
use remnant_tests::prelude::*;

#[test]
fn a_new_character_is_told_the_opening_while_free_to_walk() {
    let mut game = Scenario::shipped().start();
    let start = game.hero().pose.at;
    game.hold_down(Action::Down, 0.5);
    assert_ne!(game.hero().pose.at, start);
    let mut told = game.watch(30.0, |game| game.texts("caption.words").concat());
    told.dedup();
    assert_eq!(
        told,
        ["opening.first", "opening.second", "opening.third", ""].map(|key| game.content().text(key).to_owned())
    );
}

#[test]
fn a_realm_is_named_and_says_its_line_in_the_players_language() {
    let words = "scene-arena-name = Der Prüfstand\n";
    let mut game = Scenario::trial(&["hold"]).file("content/text/en/arena.ftl", words).start();
    game.enter_realm();
    game.wait(0.5);
    assert!(game.text("banner").contains("Der Prüfstand") && game.text("hud.place").contains("Der Prüfstand"));
    assert_eq!(game.text("caption.words"), "Nothing was made here.");
}

#[test]
fn the_camp_gains_a_gift_from_each_era_that_is_won() {
    let mut game = Scenario::shipped().start();
    let gifts = |game: &Run| ["factory gift", "drowned gift", "astral gift"].map(|gift| game.has_fired(gift));
    game.step();
    assert_eq!(gifts(&game), [false; 3]);
    game.give("drowned");
    game.wait(0.1);
    assert_eq!(gifts(&game), [false, true, false]);
}

#[test]
fn the_map_table_changes_the_difficulty_and_so_the_enemies() {
    let mut game = Scenario::yard().start();
    let health = |game: &mut Run| {
        let enemy = game.spawn("husk", Vec2::new(-20.0, 20.0));
        game.level().enemies.iter().find(|it| it.id == enemy).unwrap().health.max
    };
    let usual = health(&mut game);
    game.open_station(Station::Map);
    assert!(game.text("map.difficulty").contains("Seeker"));
    game.hover(&game.widget("map.difficulty"));
    game.key(fyrox::keyboard::KeyCode::ArrowRight);
    game.step();
    assert!(game.text("map.difficulty").contains("Oathbound"));
    assert!((health(&mut game) / usual - 1.35).abs() < 0.01);
    game.press(Action::Back);
    game.enter_realm();
    let sent = game.send(Input::Command(FIRST_PLAYER, Command::ChooseDifficulty("wanderer".into())));
    assert!(sent.iter().any(|it| matches!(it, Event::Refused { why: Refusal::NotInCamp, .. })));
}
