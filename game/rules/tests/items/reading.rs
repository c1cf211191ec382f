//! Files as people really save and mistype them.

use crate::support::*;
use remnant_rules::content::{Content, Place, did_you_mean};
use remnant_rules::rng::{Rng, Stream};

#[test]
fn a_misspelt_field_or_word_is_an_error_with_a_suggestion() {
    refused(LOOT, "min_level: 30", "min_levle: 30", &["no field `min_levle`", "did you mean `min_level`"]);
    refused(LOOT, "ignore: [Moving]", "ignor: [Moving]", &["did you mean `ignore`"]);
    refused(LOOT, "target: PoiseDamage", "target: PoiseDamge", &["did you mean `PoiseDamage`"]);
    refused(LOOT, "kind: Loot", "kind: loot", &["`Loot`", "Capitals"]);
    refused(LOOT, "tier_levels", "tier_level", &["did you mean `tier_levels`"]);
    refused(BASES, "slot: Helm", "slot: Hat", &["use one of: Amulet, Body"]);
    refused(ECHOES, "hits: 4", "hit: 4", &["did you mean `hits`"]);
}

#[test]
fn slips_of_punctuation_are_named_on_their_line() {
    refused(BASES, "speed: 1.2", "speed: 1,2", &["decimal comma"]);
    refused(LOOT, "T5: (0.1, 0.3)", "T5: (0,1, 0,3)", &["decimal comma"]);
    refused(BASES, r#""Sword""#, "“Sword”", &["curly quote"]);
    refused(BASES, r#"look: "sword.glb""#, r#"look: "sword.glb”"#, &["not closed", "curly"]);
    refused(BASES, "slot: Weapon,", "slot: Weapon", &["comma"]);
    refused(BASES, "drop_weight: 0),", "drop_weight: 0)", &["comma"]);
    refused(BASES, "drop_weight: 0),", "drop_weight: 0,", &["`(` is still open"]);
    refused(BASES, "drop_weight: 0),", "drop_weight: 0)),", &["does not match"]);
    refused(BASES, "drop_weight: 0", "drop_weight: 0.5", &["whole number"]);
    refused(BASES, "drop_weight: 0", "drop_weight: -1", &["whole number"]);
    refused(BASES, "speed: 1.2", r#"speed: "1.2""#, &["a number was expected"]);
    refused(BASES, "slot: Helm", r#"slot: "Helm""#, &["take the quotes off"]);
    refused(BASES, r#"name: "Helm""#, "name: Helm", &["text was expected"]);
    refused(BASES, r#"tags: ["helm"]"#, r#"tags: "helm""#, &["a list was expected"]);
    refused(BASES, r#"name: "Pebble", "#, "", &["`name` is missing"]);
    refused(BASES, r#"(id: "pebble""#, "# Rubble\n(id: \"pebble\"", &["`//`"]);
    refused(BASES, "slot: Helm", "slot = Helm", &["colon"]);
    refused(DEEP, "T5: (1, 3)", "T5: 1-3", &["a range was expected"]);
    refused(DEEP, "T5: (1, 3)", "5: (1, 3)", &["such as T5"]);
    refused(ERAS, "(90, 0, 200)", "(90, 0, 300)", &["whole number"]);
}

#[test]
fn a_key_given_twice_is_an_error() {
    refused(DEEP, "T4: (4, 6)", "T5: (4, 6)", &["`T5` is already given"]);
    refused(LOOT, "T4: 15", "T5: 15", &["`T5` is already given"]);
    let twice = Files::fixture()
        .with("content/text/items.ron", r#"{"item.and": " + "}"#)
        .with("content/text/more.ron", r#"{"item.and": " & "}"#);
    only_error(&twice, &["`item.and` is already given at content/text/items.ron"]);
}

#[test]
fn a_number_that_is_not_finite_is_an_error_in_any_file() {
    refused(DEEP, "(13, 15)", "(13, inf)", &["not a finite number"]);
    refused(BASES, "speed: 1.2", "speed: 1e99", &["not a finite number"]);
    refused(CURVE, "0.28", "NaN", &["not a finite number"]);
    refused("content/balance.ron", "interact_range: ", "interact_range: -inf, // ", &["not a finite number"]);
}

#[test]
fn every_problem_is_listed_at_once_and_none_twice() {
    let files = Files::fixture()
        .edit(LOOT, "min_level: 30", "min_levle: 30")
        .edit(LOOT, "min_level: 20", "min_level: twenty")
        .edit(DEEP, "(4, 6)", "(6, 4)")
        .edit(BASES, "speed: 0.9", "sped: 0.9")
        .edit(DUSK, "echo_nova", "echo_noav");
    let problems = Content::load(&files.0).unwrap_err();
    let places: Vec<&str> = problems.iter().map(|problem| problem.file.as_str()).collect();
    assert_eq!(places, [BASES, DEEP, LOOT, LOOT, DUSK], "{}", list(&problems));
}

#[test]
fn a_problem_prints_its_file_line_text_and_fix() {
    let problem = only_error(&Files::fixture().edit(DUSK, "relic_ring", "relic_rnig"), &[]);
    let expected = "error: content/remnants/dusk.ron:4: there is no base `relic_rnig`
    | bases: [\"relic_rnig\"],
    fix: did you mean `relic_ring`?";
    assert_eq!(problem.to_string(), expected);
}

#[test]
fn layout_and_comments_do_not_change_the_fingerprint_but_values_do() {
    let mut files = Files::fixture().edit(BASES, "slot: Helm", "slot: Some(Helm) /* a (comment */");
    for text in files.0.values_mut() {
        *text = format!("\u{feff}// Примечание: \"[\r\n\r\n{}", text.replace('\n', "\r\n"));
    }
    assert_eq!(files.load().fingerprint(), FIXTURE.fingerprint());
    assert_ne!(Files::fixture().edit(DEEP, "(13, 15)", "(13, 16)").load().fingerprint(), FIXTURE.fingerprint());
}

#[test]
fn a_missing_empty_stray_huge_or_deeply_nested_file_is_named() {
    let file = "content/generation.ron";
    assert_eq!(only_error(&Files::fixture().without(file), &["missing"]).place, Place::File);
    only_error(&Files::fixture().with(file, "// Nothing yet.\n"), &["empty"]);
    only_error(&Files::fixture().with(file, &"[".repeat(100_000)), &["nest"]);
    only_error(&Files::fixture().with(file, &" ".repeat(5 << 20)), &["larger than 4 MB"]);
    only(&Files::fixture().with("content/base/mine.ron", "[]").problems(), &["nothing reads this file"]);
}

#[test]
fn the_files_that_content_names_come_with_the_problem_to_report() {
    let named = FIXTURE.files_named();
    for (path, file) in [("sword.png", BASES), ("sword.glb", BASES), ("levels/dawn.rgs", ERAS)] {
        let (_, problem) = named.iter().find(|(named, _)| named == path).unwrap();
        assert!(problem.file == file && problem.excerpt.as_ref().unwrap().contains(path));
    }
    refused(BASES, "sword.png", "../sword.png", &["not a path inside the data folder"]);
}

#[test]
fn a_word_like_no_other_gets_the_list_of_choices() {
    assert_eq!(did_you_mean("zzz", ["b", "a"]), "use one of: a, b");
    assert_eq!(did_you_mean("bastard", ["bastard_sword", "buckler"]), "did you mean `bastard_sword`?");
}

#[test]
fn cut_or_garbled_content_never_panics_and_what_loads_can_be_rolled() {
    let (fixture, mut rng) = (Files::fixture(), Rng::new(1, Stream::Layout));
    let names: Vec<&String> = fixture.0.keys().collect();
    let mut loaded = 0;
    for _ in 0..600 {
        let file = *rng.pick(&names).unwrap();
        let mut letters: Vec<char> = fixture.0[file].chars().collect();
        let at = rng.below(letters.len() as u64) as usize;
        match rng.below(4) {
            0 => letters.truncate(at),
            1 => drop(letters.remove(at)),
            _ => letters[at] = *rng.pick(&"()[]{},:\"\\/*#!-.09eé“ \n".chars().collect::<Vec<_>>()).unwrap(),
        }
        let files = fixture.clone().with(file, &String::from_iter(letters));
        match Content::load(&files.0) {
            Ok(content) => {
                assert!(content.eras().iter().all(|era| remnants(&content, &era.id, 70, 2).len() == 2));
                loaded += 1;
            }
            Err(problems) => assert!(!problems.is_empty() && problems.iter().all(|problem| !problem.fix.is_empty())),
        }
    }
    assert!((30..570).contains(&loaded), "{loaded}");
}
