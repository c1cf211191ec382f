//! A save and a realm of each format version. They are never made again, and must always load.

use super::*;
use remnant_game::profile::write_atomically;
use remnant_rules::save::FORMAT_VERSION;
use remnant_tests::prelude::*;
use serde_json::Value;
use std::collections::BTreeSet;

fn fixture(version: u32, file: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("fixtures/formats/{version}/{file}"));
    fs::read(&path).unwrap_or_else(|error| panic!("format version {version} needs {}: {error}", path.display()))
}

/// A renamed field that has a default would still load, and lose its value in silence.
fn assert_holds(new: &Value, old: &Value, place: &str) {
    match old {
        Value::Object(old) => old.iter().for_each(|(key, old)| assert_holds(&new[key], old, &format!("{place}.{key}"))),
        Value::Array(old) => (0..).zip(old).for_each(|(at, old)| assert_holds(&new[at], old, &format!("{place}.{at}"))),
        _ => assert_eq!(new, old, "{place}"),
    }
}

#[test]
fn the_save_of_the_current_format_loses_nothing_in_being_read_and_written() {
    let old = fixture(FORMAT_VERSION, "save.json");
    let new = Save::from_text(&old).unwrap().to_text();
    let [new, old] = [new.as_bytes(), &old].map(|text| serde_json::from_slice::<Value>(text).unwrap());
    assert_holds(&new["save"], &old["save"], "save");
}

#[test]
fn a_save_of_the_first_format_loses_only_its_sentences_and_its_desires_read_as_before() {
    fn take_sentences(value: &mut Value, taken: &mut Vec<String>) {
        match value {
            Value::Object(fields) => {
                taken.extend(fields.remove("template").map(|text| text.as_str().unwrap().to_owned()));
                fields.values_mut().for_each(|value| take_sentences(value, taken));
            }
            Value::Array(values) => values.iter_mut().for_each(|value| take_sentences(value, taken)),
            _ => {}
        }
    }
    let (old, mut sentences) = (fixture(1, "save.json"), Vec::new());
    let new = Save::from_text(&old).unwrap().to_text();
    let mut old: Value = serde_json::from_slice(&old).unwrap();
    take_sentences(&mut old, &mut sentences);
    assert_holds(&serde_json::from_str::<Value>(&new).unwrap()["save"], &old["save"], "save");
    assert!(sentences.len() == 3 && !sentences.iter().any(|sentence| new.contains(sentence)), "{new}");

    let belongings = Save::from_text(new).unwrap().character.belongings;
    let shown = belongings.all().filter_map(|(_, owned)| owned.item.remnant()?.desire_text(&CONTENT));
    assert_eq!(BTreeSet::from_iter(shown), BTreeSet::from_iter(sentences));
}

#[test]
fn a_save_of_every_format_loads_with_crlf_line_ends_or_a_byte_order_mark_but_not_with_another_change() {
    for version in 1..=FORMAT_VERSION {
        let text = String::from_utf8(fixture(version, "save.json")).unwrap();
        let crlf = text.replace('\n', "\r\n");
        for converted in [format!("\u{feff}{text}"), format!("\u{feff}{crlf}"), crlf] {
            assert_eq!(Save::from_text(&converted).unwrap(), Save::from_text(&text).unwrap());
            assert!(Save::from_text(converted.replace("15942", "15943")).is_err());
        }
    }
}

#[test]
fn the_character_of_every_format_wins_the_realm_of_that_format() {
    for version in 1..=FORMAT_VERSION {
        let (_folder, profile) = profile();
        write_atomically(&profile.saves_folder().join("1/save-000001.json"), &fixture(version, "save.json")).unwrap();
        let saved = profile.load(FIRST).unwrap().save.character;
        assert_eq!((saved.name.as_str(), saved.level.get(), saved.belongings.gold), ("Ýrsa {the} First", 30, 15942));
        let desire = saved.belongings.worn[&Slot::Weapon].item.remnant().unwrap().desire().unwrap();
        assert_eq!((desire.progress, desire.target, saved.belongings.all().count()), (66, 250, 15));
        assert_eq!((saved.journey.cleared.len(), saved.journey.ended), (12, true));

        let mut game = Scenario::yard().file(ARENA, fixture(version, "realm.rgs")).profile(&profile).start();
        game.enter_realm();
        let (spec, hold) = (game.spec(), game.spec().hold.as_ref().unwrap());
        assert_eq!((hold.ring.radius, hold.target.seconds(), hold.schedule.repeat_every.seconds()), (4.5, 3.0, 7.0));
        assert_eq!((spec.spawners[0].count, spec.hazards[0].area.radius, hold.schedule.waves.len()), (2, 1.5, 1));
        game.win_hold();
        let reward = game.take_reward();
        assert_eq!(game.item(reward).remnant().unwrap().era, "drowned");
    }
}

#[test]
fn a_host_lets_in_the_character_of_each_format() {
    let content = Scenario::shipped().data().content().unwrap();
    for version in 1..=FORMAT_VERSION {
        assert_eq!(Save::from_text(fixture(version, "save.json")).unwrap().forgery(&content), None, "{version}");
    }
}
