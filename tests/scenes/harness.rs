//! The harness's own promises.

use remnant_tests::prelude::*;

fn broken_portal() -> Run {
    let mut game = Scenario::yard().file(ARENA, "not a scene").start();
    game.use_portal();
    game.finish_travelling();
    game
}

#[test]
#[should_panic(expected = "unclaimed fault: cannot enter levels/realms/arena.rgs")]
fn a_fault_that_is_not_claimed_fails_the_test() {
    broken_portal();
}

#[test]
#[should_panic(expected = "no unclaimed fault mentions")]
fn claiming_a_fault_that_never_came_fails_the_test() {
    Scenario::yard().start().claim_fault(&["anything"]);
}

#[test]
#[should_panic(expected = "waited 5 ticks in vain until the hero is in a realm")]
fn a_condition_that_never_holds_fails_at_its_limit() {
    Scenario::yard().start().until("the hero is in a realm", 5, |game| game.instance(ARENA).is_some());
}

#[test]
#[should_panic(expected = "was refused: BadCheat")]
fn a_step_that_is_refused_fails_the_test() {
    Scenario::yard().start().teleport(500.0, 0.0);
}

#[test]
#[should_panic(expected = "the string table has a gap")]
fn a_text_key_on_the_screen_fails_the_test() {
    Scenario::yard().file("content/text/gap.ron", r#"{"lesson.move": "lesson.move"}"#).start().wait(0.5);
}

#[test]
fn the_report_gives_the_seed_and_only_the_last_events() {
    let mut game = Scenario::yard().seed(77).start();
    game.make_kills(15);
    game.give("dagger");
    let report = game.report();
    assert!(report.starts_with("seed 77, tick 31\n"), "{report}");
    assert!(report.lines().last().unwrap().contains("ItemTaken") && !report.contains("PlayerJoined"), "{report}");
}

#[test]
fn the_seed_decides_the_game() {
    let [first, again, other] = [5, 5, 6].map(|seed| Scenario::yard().seed(seed).start().belongings().clone());
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn the_manuals_scenarios_are_real_tests() {
    let tests = [include_str!("whole_loop.rs"), include_str!("survey.rs")].concat();
    let blocks = include_str!("../../docs/testing.md").split("```rust\n").skip(1);
    let shown: Vec<_> = blocks.filter_map(|block| block.split("```").next()).collect();
    assert!(!shown.is_empty());
    assert_eq!(shown.iter().find(|block| !tests.contains(**block)), None);
}
