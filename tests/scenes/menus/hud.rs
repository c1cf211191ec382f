//! The HUD, teaching prompts, the death screen and the awakening's card.

use super::*;
use fyrox::keyboard::KeyCode;

fn lesson(game: &Run) -> Option<String> {
    game.texts("lesson").first().map(|words| words.lines().take(2).collect::<Vec<_>>().join(": "))
}

fn wearing_a_remnant() -> (Run, u32) {
    let mut game = Scenario::yard().start();
    let remnant = game.give_remnant();
    game.equip(remnant);
    let wanted = game.kills_wanted(remnant);
    (game, wanted)
}

/// Whether each Echo, and then the Burden, has been revealed.
fn revealed(game: &Run) -> Vec<bool> {
    [game.texts("tooltip.echo"), game.texts("tooltip.burden")].concat().iter().map(|line| line != "???").collect()
}

#[test]
fn each_control_is_taught_when_it_is_needed_with_its_binding_and_never_again() {
    let (_folder, profile) = empty_profile();
    let mut game = with_settings_of(&profile);
    assert_eq!(lesson(&game).unwrap(), "W A S D: Move");
    game.pad(PadButton::West);
    assert_eq!(lesson(&game).unwrap(), "Left stick: Move");
    game.key(KeyCode::KeyW);
    game.wait(2.0);
    assert_eq!(lesson(&game), None, "nothing else is needed yet");
    game.damage(game.hero().actor, game.hero().health.max * 0.6);
    assert_eq!(lesson(&game).unwrap(), "R: Flask");
    game.key(KeyCode::KeyR);

    let mut game = with_settings_of(&profile);
    game.wait(2.0);
    game.damage(game.hero().actor, game.hero().health.max * 0.6);
    assert_eq!(lesson(&game), None);
    game.open(Screen::Settings);
    game.click(&game.widgets("settings_tab")[2]);
    game.click_on("settings.teach_again");
    game.click_on("menu.back");
    assert_eq!(lesson(&game).unwrap(), "W A S D: Move");
}

#[test]
fn a_desire_gives_a_cue_at_each_quarter_and_at_no_other_kill() {
    let (mut game, wanted) = wearing_a_remnant();
    let mut cues = Vec::new();
    for kills in 1..wanted {
        game.make_kills(1);
        cues.extend(game.texts("desire_cue").into_iter().map(|cue| (kills, cue)));
        game.until("the cue has gone", 300, |game| !game.shows("desire_cue"));
    }
    let cue = |quarter: u32| {
        ((wanted * quarter).div_ceil(4), game.content().text(&format!("hud.quarter_{quarter}")).to_owned())
    };
    assert_eq!(cues, [1, 2, 3].map(cue));
}

#[test]
fn the_awakenings_card_waits_for_a_lull_and_shows_the_echoes_one_by_one_and_the_burden_last() {
    let (mut game, wanted) = wearing_a_remnant();
    game.cheat(Cheat::Invulnerable(true));
    let foe = game.spawn("foreman", Vec2::new(0.0, 4.0));
    game.make_kills(wanted);
    game.wait(2.0);
    assert!(!game.shows("awakening") && !game.hero().charges.is_empty(), "it has woken, but the fight goes on");
    game.kill(foe);
    game.until("the card comes", 60, |game| game.shows("awakening"));
    let mut stages = game.watch(5.0, revealed);
    stages.dedup();
    assert_eq!(stages, [[false; 3], [true, false, false], [true, true, false], [true; 3]]);
    game.until("it goes by itself", 600, |game| !game.shows("awakening"));
}

#[test]
fn the_awakenings_card_can_be_skipped() {
    let (mut game, wanted) = wearing_a_remnant();
    game.make_kills(wanted);
    game.until("the card comes", 60, |game| game.shows("awakening"));
    game.key(KeyCode::KeyE);
    assert_eq!(revealed(&game), [true; 3]);
    game.pad(PadButton::South);
    assert!(!game.shows("awakening"));
}

#[test]
fn death_closes_the_bag_says_what_becomes_of_the_hero_and_passes() {
    let mut game = Scenario::yard().start();
    game.press(Action::Bag);
    game.die();
    assert!(game.shows("death") && !game.shows("bag"));
    game.finish_travelling();
    game.enter_realm();
    game.die();
    assert!(game.text("death").contains(game.content().text("death.realm")));
    game.finish_travelling();
    assert!(game.shows("death"));
    game.until("it has gone", 120, |game| !game.shows("death"));
}

#[test]
fn the_hud_follows_the_level_the_flask_the_skill_and_gold() {
    let mut game = Scenario::yard().start();
    game.cheat(Cheat::Experience(1000));
    assert_eq!(game.text("hud_level"), game.hero().hero_level.get().to_string());
    assert_eq!(game.text("hud_points"), format!("+{}", game.hero().unspent_points));
    assert!(game.text("banner").starts_with(&format!("Level {}\n", game.hero().hero_level.get())));

    game.press(Action::Skill);
    game.until("the skill cools down", 60, |game| game.shows("hud_cooldown"));
    game.wait(1.5);
    let charges: u32 = game.text("hud_flask").parse().unwrap();
    game.spawn("foreman", Vec2::new(0.0, 6.0));
    game.damage(game.hero().actor, 20.0);
    game.press(Action::Flask);
    game.until("a charge is spent", 90, |game| game.text("hud_flask") == (charges - 1).to_string());
    assert_eq!(game.text("hud_gold"), game.belongings().gold.to_string());
}

#[test]
fn a_boss_has_a_bar_while_it_fights() {
    let mut game = Scenario::yard().start();
    game.cheat(Cheat::Invulnerable(true));
    let boss = game.spawn("hollow_stag", Vec2::new(0.0, 5.0));
    game.until("its bar comes", 120, |game| game.shows("boss"));
    game.wait(3.0);
    let (full, health) =
        (game.widget("boss_health").bounds.w(), game.level().enemies.iter().find(|it| it.id == boss).unwrap().health);
    game.damage(boss, health.max * 0.25);
    assert!((game.widget("boss_health").bounds.w() / full - 0.75).abs() < 0.01);
    assert_eq!(game.text("boss_name"), game.content().enemy("hollow_stag").unwrap().name);
    game.kill(boss);
    assert!(!game.shows("boss"));
}
