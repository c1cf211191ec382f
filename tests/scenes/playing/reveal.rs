//! An awakening's card is the first to name what was sealed.

use super::*;
use remnant_rules::units::ItemUid;

/// A Remnant has just woken, in a fight with one enemy.
fn woken_in_a_fight() -> (Run, ItemUid, Vec<String>) {
    let mut game = Scenario::yard().start();
    game.cheat(Cheat::Invulnerable(true));
    game.empty_bag();
    let remnant = game.give_remnant();
    game.equip(remnant);
    game.spawn("hollow_stag", Vec2::new(0.0, 1.5));
    game.make_kills(game.kills_wanted(remnant));
    assert!(game.item(remnant).remnant().unwrap().is_awakened());
    let secrets = secrets(&game, game.item(remnant));
    (game, remnant, secrets)
}

fn named(game: &Run, secrets: &[String]) -> usize {
    let screen = game.screen_text();
    secrets.iter().filter(|secret| screen.contains(secret.as_str())).count()
}

#[test]
fn no_panel_names_an_echo_or_a_burden_before_the_card() {
    let (mut game, remnant, secrets) = woken_in_a_fight();
    let rival = game.receive(rolled(&game, &game.item(remnant).base.clone(), 1, 1));
    let stations = [Station::Vendor, Station::Stash, Station::Bench].map(Screen::Station);
    for screen in [Screen::Bag, Screen::Sheet].into_iter().chain(stations) {
        game.open(screen);
        for widget in [remnant, rival].map(|it| game.cell_of(it)).into_iter().chain(game.widgets("sheet.stat")) {
            game.hover(&widget);
            assert_eq!(named(&game, &secrets), 0, "{screen:?}: {}", game.screen_text());
        }
    }
    game.open_station(Station::Codex);
    assert_eq!(named(&game, &secrets), 0);
    game.key(KeyCode::Escape);

    game.command(Command::Unequip(remnant));
    game.command(Command::Drop(remnant));
    game.controls().press(Action::Details);
    game.point_at(pixel_at(&game, game.level().containers.last().unwrap().at));
    assert_eq!(game.texts("tooltip.echo"), ["???", "???"]);
    game.controls().release(Action::Details);

    game.level().enemies.clone().iter().for_each(|enemy| game.kill(enemy.id));
    game.read_the_awakening();
    game.open_station(Station::Codex);
    assert_eq!(named(&game, &secrets), 2);
}

#[test]
fn the_hud_and_the_world_name_nothing_that_the_card_has_not() {
    let (mut game, _, secrets) = woken_in_a_fight();
    let fired = |game: &Run| {
        game.events().any(|it| matches!(it, Event::AbilityFired { modifier, .. } if game.content().is_echo(modifier)))
    };
    game.pad(PadButton::West);
    game.controls().press(Action::Strike);
    game.until("an Echo fires", 1800, |game| {
        assert_eq!(named(game, &secrets), 0);
        fired(game)
    });
    game.controls().release(Action::Strike);
    assert_eq!(game.watch(0.3, |game| named(game, &secrets)).into_iter().max(), Some(0));

    game.level().enemies.clone().iter().for_each(|enemy| game.kill(enemy.id));
    game.until("the card has told all", 600, |game| {
        let card = game.texts("awakening").concat();
        let told = secrets.iter().filter(|secret| card.contains(secret.as_str())).count();
        assert_eq!(named(game, &secrets), told);
        told == secrets.len()
    });
    assert!(game.shows("hud.echo"));
}

#[test]
fn the_use_key_reaches_only_the_card() {
    let (mut game, ..) = woken_in_a_fight();
    game.level().enemies.clone().iter().for_each(|enemy| game.kill(enemy.id));
    let portal = game.spec().portals[0].pose.at;
    game.teleport(portal.x, portal.z);
    game.until("the card comes", 120, |game| game.shows("awakening"));
    assert!(game.hero().focus.is_some() && !game.shows("prompt"));
    game.key(KeyCode::KeyE);
    game.pad(PadButton::South);
    assert!(!game.shows("awakening") && game.shows("prompt") && game.view().transition.is_none());
    game.key(KeyCode::KeyE);
    assert!(game.view().transition.is_some());
}
