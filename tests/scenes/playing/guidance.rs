//! The objective, lessons, and the recap of a death.

use super::*;
use remnant_rules::dungeon::Destination;

#[test]
fn an_unwanted_sealed_remnant_never_takes_the_objectives_place() {
    let mut game = in_the_warren();
    let step = game.text("hud.objective");
    let remnant = game.give_remnant();
    assert!(game.text("hud.objective") == step && game.text("hud.advice").contains("wear the Remnant"));
    game.equip(remnant);
    game.make_kills(game.kills_wanted(remnant));
    game.read_the_awakening();
    game.give("drowned");
    assert!(game.text("hud.objective") == step && !game.shows("hud.advice"), "one awakening has taught it");
}

#[test]
fn a_hero_whose_shield_has_put_their_weapon_away_is_told() {
    let mut game = in_the_warren();
    let [sword, shield] = ["bastard_sword", "buckler"].map(|base| game.give(base));
    game.equip(sword);
    assert!(!game.shows("hud.advice"));
    game.equip(shield);
    assert!(game.text("hud.advice").contains("no weapon"));
}

#[test]
fn the_objective_names_the_next_place_and_after_the_ending_the_next_depth() {
    let mut game = Scenario::shipped().start();
    let content = game.content();
    let atlas = content.atlas();
    assert!(game.text("hud.objective").contains(&atlas.nodes[0].name));
    game.embark(&atlas.nodes[0].id);
    game.return_to_camp();
    assert!(game.text("hud.objective").contains("waits as you left it"));
    game.cheat(Cheat::Invulnerable(true));
    game.embark(&atlas.nodes.iter().find(|node| node.ending).unwrap().id);
    while let Some(boss) = game.level().enemies.iter().find(|enemy| enemy.boss.is_some()) {
        game.kill(boss.id);
    }
    game.use_what_is_at(game.spec().exits[0].at);
    game.finish_travelling();
    game.open(Screen::Map);
    let depth = format!("{} 1", atlas.expedition(&Destination::Descent(1)).unwrap().name);
    assert_eq!(game.text("map.name"), depth);
    game.key(KeyCode::Escape);
    assert!(game.text("hud.objective").contains(&depth));
}

#[test]
fn the_objective_names_the_control_that_enters_a_portal() {
    let mut game = Scenario::yard().start();
    assert!(game.text("hud.objective").contains("press E to enter"));
    let portal = game.spec().portals[0].pose.at;
    game.teleport(portal.x, portal.z);
    game.pad(PadButton::West);
    assert!(game.text("hud.objective").contains("press A to enter"));
    game.pad(PadButton::South);
    assert!(game.view().transition.is_some());
}

#[test]
fn an_ignored_lesson_keeps_clear_of_the_hero_and_gives_way_to_the_next() {
    let mut game = Scenario::yard().start();
    game.cheat(Cheat::Invulnerable(true));
    [Action::Up, Action::Strike, Action::Dodge, Action::Heavy].into_iter().for_each(|it| game.press(it));
    game.spawn("foreman", game.hero().pose.at + Vec2::new(0.0, 2.0));
    let mut taught = Vec::new();
    for _ in 0..60 {
        game.wait(0.5);
        for lesson in game.widgets("lesson") {
            let hero = pixel_at(&game, game.hero().pose.at);
            assert!(!lesson.bounds.inflate(250.0, 250.0).contains(hero), "{lesson:?}");
            taught.push(lesson.text.lines().nth(1).unwrap().to_owned());
        }
    }
    let halves = |name: &str| taught.iter().filter(|it| *it == name).count();
    assert!((15..=22).contains(&halves("Block")) && halves("Skill") > 0 && !game.shows("lesson"), "{taught:?}");
}

#[test]
fn a_lesson_that_is_followed_after_it_has_gone_is_not_taught_again() {
    let mut game = Scenario::yard().start();
    game.press(Action::Up);
    game.cheat(Cheat::Experience(1000));
    game.until("the sheet is taught", 600, |game| game.texts("lesson").concat().contains("points"));
    game.command(Command::SpendAllPoints(remnant_rules::content::Attribute::Dread));
    game.until("the lesson has gone", 600, |game| !game.texts("lesson").concat().contains("points"));
    [Action::Sheet, Action::Back].into_iter().for_each(|it| game.press(it));
    game.cheat(Cheat::Experience(5000));
    for _ in 0..30 {
        game.wait(0.5);
        assert!(game.hero().unspent_points > 0 && !game.texts("lesson").concat().contains("points"));
    }
}

#[test]
fn a_hero_who_is_down_is_taught_nothing() {
    let mut game = Scenario::yard().start();
    game.add_player();
    game.until("the first lesson comes", 120, |game| game.shows("lesson"));
    game.die();
    game.wait(0.2);
    assert!(game.shows("downed") && !game.shows("lesson"));
}

#[test]
fn a_death_says_what_dealt_the_last_blow_and_what_hurt_most() {
    let mut game = Scenario::yard().start();
    let foreman = game.content().enemy("foreman").unwrap().name.clone();
    game.damage(game.hero().actor, game.hero().health.max - 1.0);
    game.spawn("foreman", game.hero().pose.at + Vec2::new(0.0, 1.5));
    game.until("the hero dies", 600, |game| game.shows("death"));
    assert_eq!(game.text("recap.last"), format!("Felled by {foreman}"));
    let sources = game.texts("recap.source");
    assert!(sources.len() == 2 && sources[1].starts_with(&format!("{foreman}\n1 hit")), "{sources:?}");
    assert_fits(&game, &["recap", "death"]);
    game.finish_travelling();
    game.cheat(Cheat::Invulnerable(true));
    game.wait(3.0);
    assert!(game.shows("recap") && !game.shows("death"), "it stays to be read");
    game.until("it has gone", 300, |game| !game.shows("recap"));
}

#[test]
fn a_hazard_that_kills_is_named() {
    let mut game = Scenario::yard().open(STEAM).start();
    let at = game.spec().hazards[0].area.centre;
    game.teleport(at.x, at.z);
    game.until("it gives its warning", 1200, |game| game.events().any(|it| matches!(it, Event::HazardWarned { .. })));
    game.damage(game.hero().actor, game.hero().health.now - 1.0);
    game.until("the hero dies", 600, |game| game.shows("recap"));
    assert_eq!(game.text("recap.last"), "Felled by Steam Vent");
}
