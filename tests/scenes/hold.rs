//! The event as a player sees it: its prompt, ring and widget, and what becomes of its reward.

use remnant_tests::prelude::*;

fn arena() -> Run {
    Scenario::yard().open(ARENA).start()
}

fn won() -> Run {
    let mut game = Scenario::yard().start();
    game.enter_realm();
    game.win_hold();
    game.step();
    game
}

fn fill(game: &Run) -> f32 {
    game.widget("hold.fill").bounds.w()
}

fn says_seconds(game: &Run, key: &str, seconds: u32) -> bool {
    game.text("hold.title") == game.content().phrase(key, &[("seconds", &seconds)])
}

fn changes<T: PartialEq>(seen: &[T]) -> usize {
    seen.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

fn remnants(game: &Run) -> Vec<Whereabouts> {
    game.belongings().all().filter(|(_, owned)| owned.item.remnant().is_some()).map(|(place, _)| place).collect()
}

#[test]
fn a_portals_prompt_shows_only_within_reach_and_names_its_era() {
    let mut game = Scenario::yard().edit::<Portal>(YARD, |it| *it.realm = "levels/realms/astral.rgs".into()).start();
    game.wait(0.1);
    assert!(!game.shows("prompt"));
    let (content, start, portal) = (game.content(), game.hero().pose.at, game.spec().portals[0].clone());
    let era = content.eras().iter().find(|era| era.realms.contains(&portal.realm)).unwrap();
    game.teleport(portal.pose.at.x, portal.pose.at.z);
    game.step();
    assert_eq!(game.text("prompt"), format!("E\n{}", content.phrase("prompt.portal", &[("era", &era.name)])));
    game.teleport(start.x, start.z);
    game.step();
    assert!(!game.shows("prompt"));
}

#[test]
fn starting_the_event_swaps_its_prompt_for_the_widget() {
    let mut game = arena();
    game.teleport(0.0, -2.0);
    game.step();
    assert!(game.text("prompt").contains(game.content().text("prompt.hold")) && !game.shows("hold"));
    game.press(Action::Interact);
    game.step();
    assert!(!game.shows("prompt") && says_seconds(&game, "hold.holding", 4));
}

#[test]
fn the_widget_stands_over_the_altar_as_the_hero_moves() {
    let mut game = arena();
    game.start_hold();
    for x in [-3.0, 3.0] {
        game.teleport(x, -3.0);
        game.wait(1.0);
        let altar = game.pixel_of(game.node_with::<HoldGround>().global_position());
        let widget = game.widget("hold").bounds.center();
        assert!((widget.x - altar.x).abs() < 60.0 && widget.y < altar.y, "{widget} is not over {altar}");
    }
}

#[test]
fn the_widget_fills_evenly() {
    let mut game = arena();
    game.start_hold();
    let widths = game.watch(3.9, fill);
    assert!(widths.is_sorted() && widths[0] < 5.0);
    let (one_second, three_seconds) = (widths[60], widths[180]);
    assert!(one_second > 20.0 && (three_seconds / one_second - 3.0).abs() < 0.15, "{widths:?}");
}

#[test]
fn leaving_the_ring_pauses_the_widget_and_never_resets_it() {
    let mut game = arena();
    game.start_hold();
    game.wait(1.0);
    let (colour, ring) = (game.widget("hold.fill").fill, game.glow_hue::<HoldGround>());
    game.teleport(0.0, -5.6);
    game.step();
    let paused_at = fill(&game);
    assert!(paused_at > 20.0 && game.watch(1.5, fill).iter().all(|&width| width == paused_at));
    assert_eq!(game.text("hold.title"), game.content().text("hold.paused"));
    assert!(game.widget("hold.fill").fill != colour && (game.glow_hue::<HoldGround>() - ring).norm() > 0.2);
    assert_eq!(game.crowd().poses().len(), 2, "the waves do not wait");

    game.teleport(0.0, -4.4);
    game.wait(1.0);
    assert!((fill(&game) / paused_at - 2.0).abs() < 0.15);
    assert_eq!(game.widget("hold.fill").fill, colour);
}

#[test]
fn the_widget_pulses_only_in_the_final_stretch() {
    let mut game = arena();
    game.start_hold();
    let colour = |game: &Run| game.widget("hold.fill").fill;
    assert_eq!(changes(&game.watch(2.9, colour)), 0);
    game.wait(0.2);
    assert!(says_seconds(&game, "hold.final", 1));
    let brightness = game.watch(0.8, |game| colour(game).b);
    assert!(!brightness.is_sorted() && !brightness.iter().rev().is_sorted(), "{brightness:?}");
}

#[test]
fn the_widget_flashes_only_when_a_wave_is_near() {
    let mut game = arena();
    game.start_hold();
    let edge = |game: &Run| (game.shows("hold.wave"), game.widget("hold").ink);
    let calm = game.watch(0.45, edge);
    assert!(changes(&calm) == 0 && !calm[0].0);
    game.wait(0.1);
    let near = game.watch(0.4, edge);
    assert!(near.iter().all(|&(warns, _)| warns) && changes(&near) >= 2, "{near:?}");
    game.wait(0.1);
    assert!(game.watch(0.3, edge).iter().all(|seen| *seen == calm[0]));
}

#[test]
fn winning_clears_the_waves_and_sets_out_one_reward() {
    let mut game = arena();
    game.start_hold();
    game.wait(3.5);
    assert_eq!(game.crowd().poses().len(), 3);
    let containers =
        |game: &Run| game.nodes_under(game.level_root()).filter(|it| it.name().ends_with("reliquary.glb")).count();
    assert_eq!(containers(&game), 0);
    game.win_hold();
    assert_eq!((game.crowd().poses().len(), containers(&game)), (0, 1));
    let label = game.text("loot.name");
    let remnant = game.take_reward();
    assert_eq!(label, game.item(remnant).name(&game.content()));
    assert!(containers(&game) == 0 && !game.shows("loot.name"));
}

#[test]
fn ordinary_loot_has_no_label_while_the_hold_is_under_way() {
    let mut game = arena();
    let spare = game.belongings().bag[0].uid;
    game.command(Command::Drop(spare));
    assert!(game.shows("loot.name"));
    game.start_hold();
    assert!(game.crowd().poses().len() == 0 && !game.shows("loot.name"));
}

#[test]
fn the_widget_counts_down_to_the_realms_closing() {
    let mut game = won();
    game.take_reward();
    for seconds in [3, 2, 1] {
        assert!(says_seconds(&game, "hold.closing", seconds) && game.fade() == 0.0, "{}", game.text("hold.title"));
        game.wait(1.0);
    }
    game.finish_travelling();
    assert!(game.instance(ARENA).is_none() && !game.shows("hold"));
    assert!(game.happened(&Event::RealmLeft { player: FIRST_PLAYER, success: true }));
}

#[test]
fn leaving_a_reward_behind_takes_two_presses() {
    let mut game = won();
    game.press(Action::ReturnToCamp);
    game.assert_says(&game.content().phrase("toast.leaving", &[("camp", &"T")]));
    assert!(game.watch(0.5, Run::fade).iter().all(|&fade| fade == 0.0));
    game.press(Action::ReturnToCamp);
    game.finish_travelling();
    game.assert_says(game.content().text("toast.forfeited"));
    assert_eq!(remnants(&game), []);
}

#[test]
fn a_warning_that_has_faded_must_be_given_again() {
    let scenario = Scenario::yard().edit::<HoldGround>(ARENA, |hold| *hold.closing_seconds = 60.0);
    let mut game = scenario.open(ARENA).start();
    game.win_hold();
    game.press(Action::ReturnToCamp);
    game.until("the warning has gone", 1200, |game| !game.shows("toast"));
    game.press(Action::ReturnToCamp);
    assert!(game.shows("toast") && game.view().transition.is_none());
}

#[test]
fn with_the_reward_taken_one_press_leaves() {
    let mut game = won();
    game.take_reward();
    game.press(Action::ReturnToCamp);
    game.finish_travelling();
    assert_eq!(remnants(&game), [Whereabouts::Bag]);
}

#[test]
fn with_a_full_bag_the_reward_waits_in_the_overflow_when_the_realm_closes() {
    let mut game = won();
    let (content, name) = (game.content(), game.text("loot.name"));
    game.fill_bag();
    assert_eq!(game.text("hud.objective"), content.text("objective.bag_full"));
    game.until("the realm has closed", 600, |game| game.instance(ARENA).is_none());
    game.assert_says(&content.phrase("toast.kept", &[("item", &name)]));

    game.open_station(remnant_rules::level::Station::Stash);
    game.click(&game.widget("overflow.cell"));
    game.assert_says(&Refusal::BagFull.text(&content));
    assert_eq!(remnants(&game), [Whereabouts::Overflow]);
    game.right_click(&game.widget("bag.cell"));
    game.click(&game.widget("overflow.cell"));
    assert_eq!(remnants(&game), [Whereabouts::Bag]);
}

#[test]
fn dying_after_the_win_keeps_the_reward() {
    let mut game = won();
    game.die();
    game.finish_travelling();
    assert_eq!(remnants(&game), [Whereabouts::Overflow]);
    assert_eq!(game.text("hud.advice"), game.content().phrase("objective.overflow", &[("bag", &"I")]));
}

#[test]
fn a_characters_first_remnant_has_an_echo_that_fires_from_plain_hits() {
    for seed in 0..8 {
        let mut game = Scenario::yard().seed(seed).start();
        game.enter_realm();
        game.win_hold();
        let reward = game.take_reward();
        let from_hits = ["echo_pressure_release", "echo_static_charge", "echo_hemorrhage_cascade"];
        assert!(game.item(reward).all_mods().any(|rolled| from_hits.contains(&rolled.id.as_str())), "seed {seed}");
    }
}
