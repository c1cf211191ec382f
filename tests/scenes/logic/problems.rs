//! What `check` finds in a level's logic.

use remnant_rules::content::Place;
use remnant_tests::prelude::*;

const GATED: &str = r#"
    Put("fixture/floor", (0.0, 0.0), 0.0), Start((0.0, -6.0), 0.0),
    Row(pieces: ["fixture/wall"], from: (6.0, 0.0), to: (30.0, 0.0), count: 4, yaw: 0.0),
    Row(pieces: ["fixture/wall"], from: (-6.0, 0.0), to: (-30.0, 0.0), count: 4, yaw: 0.0),
    Gate(name: "gate", piece: "factory/gate", at: (0.0, 0.0), yaw: 0.0, width: 4.0, shut: true),
    Stage(name: "beyond", goal: Hold(at: (0.0, 12.0), radius: 3.0, seconds: 5.0), repeat_seconds: 9.0, waves: []),
    Encounter(at: (8.0, -8.0), era: "factory", name: "", line: "", stages: ["beyond"]),"#;

/// Those of the arena, each as its node and its message.
fn problems(scenario: Scenario) -> Vec<String> {
    let in_the_arena = scenario.problems_in(ARENA).into_iter();
    in_the_arena
        .map(|it| if let Place::Node(node) = it.place { format!("{node}: {}", it.message) } else { it.message })
        .collect()
}

fn with_trigger(at: f32, when: &str, then: &str) -> Vec<String> {
    let trigger = format!("Trigger(name: \"trigger\", at: (-8.0, {at:?}), when: {when}, then: [{then}])");
    problems(Scenario::yard().scene(ARENA, &format!("[{GATED} {trigger}]")))
}

#[test]
fn a_gate_that_a_reachable_trigger_opens_is_sound() {
    assert_eq!(with_trigger(-8.0, "Enter(2.0)", "Open(\"gate\")"), [""; 0]);
    assert_eq!(with_trigger(8.0, "StageStarts(\"beyond\")", "Open(\"gate\")"), [""; 0]);
}

#[test]
fn a_lever_behind_its_own_gate_is_found_with_all_that_it_cuts_off() {
    let expected = [
        "gate: this gate never opens",
        "trigger: this trigger cannot fire: no hero can get to it",
        "beyond: this goal cannot be reached",
    ];
    assert_eq!(with_trigger(8.0, "Use(\"Pull\")", "Open(\"gate\")"), expected);
}

#[test]
fn a_gate_that_waits_for_the_goal_behind_it_is_found() {
    let found = with_trigger(-8.0, "StageEnds(\"beyond\")", "Open(\"gate\")");
    assert!(found.contains(&"trigger: this trigger cannot fire: its stage never gets that far".into()), "{found:?}");
}

#[test]
fn a_trigger_that_names_what_is_not_there_says_so() {
    let opens = "Open(\"gate\")";
    assert_eq!(
        with_trigger(-8.0, "Enter(2.0)", &format!("{opens}, Play(\"bel\")")),
        ["trigger: there is no sound art/sounds/bel.ogg"]
    );
    assert_eq!(
        with_trigger(-8.0, "Enter(2.0)", &format!("{opens}, Start(\"gate\")")),
        ["trigger: it names something that is not a hazard"]
    );
    assert!(
        with_trigger(-8.0, "BossFalls", opens)
            .contains(&"trigger: this trigger cannot fire: there is no boss here".into())
    );
}

#[test]
fn each_goal_names_what_is_wrong_with_it() {
    let hunt = Scenario::trial(&["hunt"]).edit::<HuntGoal>(ARENA, |goal| *goal.champion = Default::default());
    assert!(problems(hunt).contains(&"hunt: the hunt has no champion".into()));
    let feed = Scenario::trial(&["feed"]).edit::<FeedGoal>(ARENA, |goal| *goal.wave_spawner = Default::default());
    assert!(problems(feed).contains(&"feed: nothing comes to be killed".into()));
    let escort = Scenario::trial(&["escort"]).edit::<EscortGoal>(ARENA, |goal| *goal.speed = 0.5);
    assert!(problems(escort).contains(&"escort: its time limit is too short for it ever to be met".into()));
    let anchors = Scenario::trial(&["anchors"]).edit_scene(ARENA, |scene| {
        let place = node_named(scene, "place 2");
        scene.graph[place].local_transform_mut().set_position(Vector3::new(90.0, 0.0, 0.0));
    });
    assert!(problems(anchors).contains(&"anchors: this goal cannot be reached".into()));
    let hold = problems(Scenario::trial(&["hold"]).edit::<Encounter>(ARENA, |it| it.stages.clear()));
    assert!(
        hold.contains(&"hold: this goal is in no encounter".into())
            && hold.contains(&"encounter: the encounter has no stages".into())
    );
}
