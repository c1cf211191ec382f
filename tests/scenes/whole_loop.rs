//! From the camp to an awakening, with the keys and the mouse.

use remnant_tests::prelude::*;

#[test]
fn a_remnant_won_in_a_realm_awakens_at_home() {
    let mut game = Scenario::yard().seed(7).start();
    game.enter_realm();
    game.win_hold();
    let remnant = game.take_reward();
    game.return_to_camp();
    game.equip(remnant);
    game.make_kills(game.kills_wanted(remnant));
    game.until("the card comes", 120, |game| game.shows("awakening"));
    assert!(game.text("awakening").contains(&game.item(remnant).name(&game.content())));
    assert!(game.instance(ARENA).is_none());
}

fn an_echo_has_fired(game: &Run) -> bool {
    game.events().any(|event| matches!(event, Event::AbilityFired { modifier, .. } if modifier.starts_with("echo_")))
}

#[test]
fn the_whole_loop_plays_on_the_shipped_scenes_and_the_hud_names_each_next_step() {
    let mut game = Scenario::shipped().start();
    let (content, camp_lighting) = (game.content(), game.lighting());
    let is_told = |game: &Run, step: &str| {
        let place = &content.atlas().nodes[0].name;
        let words = content.phrase(&format!("objective.{step}"), &[("camp", &"T"), ("use", &"E"), ("place", place)]);
        assert_eq!(game.text("hud.objective"), words);
    };
    game.cheat(Cheat::Invulnerable(true));
    is_told(&game, "next_place");
    game.embark(&content.atlas().nodes[0].id);
    let dungeon_lighting = game.lighting();
    assert_ne!(dungeon_lighting, camp_lighting);
    is_told(&game, "enter_portal");

    game.enter_realm();
    let realm = game.level().scene.clone();
    assert!(game.instance(&realm).is_some());
    assert_ne!(game.lighting(), dungeon_lighting);
    is_told(&game, "altar");
    game.start_hold();
    is_told(&game, "hold");
    game.until("a wave stands in the realm", 1200, |game| game.crowd().poses().len() > 0);
    game.win_hold();
    is_told(&game, "take");
    let remnant = game.take_reward();
    is_told(&game, "leave");

    game.press(Action::ReturnToCamp);
    game.finish_travelling();
    assert!(game.instance(&realm).is_none());
    assert_eq!(game.lighting(), dungeon_lighting);
    assert_eq!(game.text("hud.advice"), content.phrase("objective.wear", &[("bag", &"I")]));
    game.press(Action::Bag);
    game.click(&game.cell_of(remnant));
    game.press(Action::Bag);
    is_told(&game, "exit");
    game.use_what_is_at(game.spec().exits[0].at);
    game.finish_travelling();
    assert_eq!(game.lighting(), camp_lighting);

    let wanted = game.kills_wanted(remnant);
    game.make_kills(wanted - 1);
    assert!(game.text("hud.desire").ends_with(&format!("{} / {wanted}", wanted - 1)));
    assert!(!game.shows("awakening") && !an_echo_has_fired(&game));
    game.make_kills(1);
    game.until("the card comes", 120, |game| game.shows("awakening"));
    game.press(Action::Interact);
    assert!(!game.shows("hud.desire"));

    for _ in 0..20 {
        game.spawn("foreman", game.hero().pose.at);
    }
    game.host.play_mut().controls.press(Action::Strike);
    game.until("an Echo fires", 1800, an_echo_has_fired);
    let echoes = game.item(remnant).all_mods().filter(|rolled| rolled.id.starts_with("echo_"));
    let names: Vec<_> = echoes.map(|rolled| &content.modifier(&rolled.id).unwrap().name).collect();
    assert!(game.texts("number").iter().any(|floating| names.contains(&floating)), "{}", game.screen_text());
}
