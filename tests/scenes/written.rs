//! Scene tests that are written in RON: the shipped ones, and what a failure says.

use remnant_game::data::DataSource;
use remnant_tests::prelude::*;

fn why(steps: &str) -> Option<String> {
    let text =
        format!("(\n    scene: \"levels/realms/factory.rgs\", level: 20, seed: 7,\n    steps: [\n{steps}\n    ],\n)");
    TestFile::new("mine.ron", text).run(&DataSource::built_in()).remove(0).why
}

#[test]
fn every_shipped_realm_has_a_test_and_all_of_them_pass() {
    let data = DataSource::built_in();
    let (files, content) = (TestFile::all_in(&data).unwrap(), data.content().unwrap());
    for realm in content.eras()[..3].iter().flat_map(|era| &era.realms[..4]) {
        assert!(files.iter().any(|file| file.is_about(realm)), "{realm}");
    }
    assert_eq!(String::from_iter(files.iter().flat_map(|file| file.run(&data)).filter_map(|result| result.why)), "");
}

#[test]
fn a_failure_names_its_line_its_seed_and_the_last_events() {
    let why = why("StartEncounter,\nHappens(event: \"WaveFired\", within: 5),\nNever(\"HoldStarted\"),").unwrap();
    assert!(why.starts_with("mine.ron:6: `HoldStarted` has happened\nseed 7, tick "), "{why}");
    assert!(why.contains("last events:") && why.contains("WaveFired"), "{why}");
}

#[test]
fn each_kind_of_expectation_can_fail_and_a_slip_of_the_pen_is_named() {
    for (steps, cause) in [
        (r#"Happens(event: "HoldSucceeded", within: 0.5)"#, "expected 1 of `HoldSucceeded`, and there were 0"),
        (r#"Never("HeroDeid")"#, "HeroDied"),
        (r#"Give("dagger"), Lacks("dagger")"#, "the hero has a `dagger`"),
        (r#"Owns("factory")"#, "the hero has no `factory`"),
        (r#"Press(Pause), Shows("bag")"#, "no widget `bag` is shown, among"),
        (r#"Reaches(At(300, 0))"#, "no path leads there"),
        (r#"CannotReach(Altar)"#, "a path leads there"),
        (r#"IsShut("nowhere")"#, "there is no gate `nowhere`"),
        (r#"WinRate(runs: 1, at_least: 0.5, standing_still: true)"#, "the bot won 0 of 1"),
        (r#"WinRate(runs: 5, at_least: 70)"#, "a share between 0 and 1"),
        (r#"Wait(1)"#, "it expects nothing"),
        (r#"Wiat(1)"#, "mine.ron:4"),
    ] {
        let why = why(steps).unwrap_or_default();
        assert!(why.contains(cause), "{steps}: {why}");
    }
}

#[test]
fn a_file_saved_on_windows_may_hold_several_tests_with_their_own_heroes() {
    let text = r#"[
        (scene: "data/levels/camp.rgs", party: 3, steps: [Happens(event: "PlayerJoined", times: 2, within: 1)]),
        (name: "Dressed", scene: "levels/camp.rgs", loadout: "nobody", steps: [Hides("bag")]),
    ]"#;
    let results = TestFile::new("two.ron", text.replace('\n', "\r\n")).run(&DataSource::built_in());
    assert_eq!((results[0].name.as_str(), &results[0].why, results[1].name.as_str()), ("two.ron:2", &None, "Dressed"));
    assert!(results[1].why.as_ref().unwrap().contains("`nobody`"));
}
