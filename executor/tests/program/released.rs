//! A data folder that was copied from the first release and edited. `tests/fixtures/released-data` explains its files.

use super::{mods::write, *};
use std::path::PathBuf;

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("tests").join("fixtures/released-data")
}

/// It has the release's files and no others.
fn edited_copy(to: &Path) {
    let today = DataSource::built_in();
    for file in fs::read_to_string(fixture().join("files.txt")).unwrap().lines() {
        let bytes = fs::read(fixture().join(file)).or_else(|_| today.read(file));
        fs::create_dir_all(to.join(file).parent().unwrap()).unwrap();
        fs::write(to.join(file), bytes.unwrap_or_else(|_| panic!("put the release's {file} in the fixture"))).unwrap();
    }
    edit(&to.join("content/bases/weapons.ron"), |text| text.replace("Bastard Sword", "Long Blade"));
    edit(&to.join("content/remnants/factory.ron"), |text| text.replace("the quota", "the quota of {target}"));
    edit(&to.join("content/text/items.ron"), |text| text.replace("{kind}, level {level}", "Stufe {level}: {kind}"));
    fs::remove_file(to.join("content/bases/materials.ron")).unwrap();
    let cudgel = r#"[(id: "cudgel", name: "Cudgel", slot: Weapon, icon: "art/icons/maul.png", look: "art/gear/mace.glb",
        weapon: (class: OneHand, damage: {Physical: 12}, speed: 1, poise_damage: 9, stamina_cost: 6, ranks: {Ferocity: A, Clarity: D, Dread: C}),
        tags: ["weapon", "one_hand"], pools: ["loot"], implicits: ["implicit_keen"])]"#;
    write(to, &[("content/bases/mine.ron", cudgel)]);
}

/// Keys may have been added since.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => old.iter().all(|(key, old)| holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn an_edited_copy_of_the_released_data_passes_check_rolls_as_it_did_and_plays() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    edited_copy(&here.join("old"));
    assert_eq!(remnant(here, "check --data old --json").json(0)["problems"], json!([]));

    let pinned = fs::read_to_string(fixture().join("rolls.txt")).unwrap().replace("\r\n", "\n");
    let items = |lines: &str| Value::Array(lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect());
    for (line, then) in pinned.split("\n\n").map(|part| part.split_once('\n').unwrap()) {
        let now = remnant(here, &format!("{line} --data old --json")).out;
        assert!(holds(&items(&now), &items(then)), "`{line}` gave\n{now}\nin place of\n{then}");
    }
    remnant(here, "roll ember_shard --level 1 --seed 1 --data old").assert_fails(2, "there is no base");
    let listed = remnant(here, "content --data old --json").json(0);
    assert_eq!(listed["bases"].as_array().unwrap().len(), 44, "a later release's bases stay out");
    assert!(remnant(here, "roll cudgel --level 7 --seed 1 --data old").out.contains("Stufe 7: One-handed weapon"));

    let played = remnant(here, "autoplay --seed 2 --until awakened --data old --json");
    assert_eq!((&played.json(0)["reached"], played.log.as_str()), (&json!(true), ""));
}
