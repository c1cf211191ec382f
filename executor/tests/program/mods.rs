//! `--mod` and `--language`.

use super::*;

pub fn write(folder: &Path, files: &[(&str, &str)]) {
    for (path, text) in files {
        remnant_game::profile::write_atomically(&folder.join(path), text.as_bytes()).unwrap();
    }
}

fn make_mod(here: &Path, id: &str, files: &[(&str, &str)]) {
    let manifest = format!("\u{feff}(id: \"{id}\", name: \"A mod\",\r\nversion: \"1.0.0\")\r\n");
    write(&here.join(id), &[files, &[("mod.ron", &manifest)]].concat());
}

fn shipped(path: &str) -> String {
    DataSource::built_in().read_text(path).unwrap()
}

#[test]
fn mods_are_laid_in_the_order_given_on_either_side_of_the_command() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    for id in ["tin", "zinc"] {
        let base = |base: &str| format!(r#"(id: "{base}", name: "{id}", icon: "art/icons/dagger.png")"#);
        make_mod(here, id, &[("content/bases/ore.ron", &format!("[{}, {}]", base("ore"), base(id)))]);
    }
    for (line, last) in [
        ("--mod tin --mod zinc content", "zinc"),
        ("content --mod zinc --mod ./tin/", "tin"),
        ("--mod tin content --mod=zinc", "zinc"),
        ("--mod zinc content --mod tin", "tin"),
    ] {
        let content = remnant(here, &format!("{line} --json")).json(0);
        let name =
            |id: &str| content["bases"].as_array().unwrap().iter().find(|it| it["id"] == id).map(|it| &it["name"]);
        assert_eq!(["tin", "zinc", "ore"].map(name), [Some(&json!("tin")), Some(&json!("zinc")), Some(&json!(last))]);
    }
}

#[test]
fn a_mod_or_language_that_cannot_be_used_is_refused_with_the_cause() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    make_mod(here, "tin", &[]);
    make_mod(here, "deep", &[("data/content/eras.ron", "[]")]);
    copy_folder(&here.join("tin"), &here.join("copy"));
    write(here, &[("bare/content/eras.ron", "[]"), ("bad/mod.ron", "(id: \"bad\", name: \"Bad\",\nversion: \"one\")")]);
    for (flags, cause) in [
        ("--mod nowhere", "the mod nowhere: there is no such folder"),
        ("--mod tin/mod.ron", "not a folder"),
        ("--mod bare", "the mod bare: it has no `mod.ron`"),
        ("--mod bad", "mod.ron:2: `one` is not a version"),
        ("--mod deep", "nothing reads its `data` folder"),
        ("--mod tin --mod copy", "the mod copy: the id `tin` is already used"),
        ("--mod tin --language tlh", "no text in the language `tlh`"),
    ] {
        remnant(here, &format!("content {flags}")).assert_fails(1, cause);
    }
}

#[test]
fn a_mods_realm_is_checked_and_played_and_its_recording_needs_the_mod_but_no_language() {
    let folder = tempdir().unwrap();
    let (here, realm) = (folder.path(), "levels/realms/tin.rgs");
    let era = format!(r#"(id: "factory", name: "Tin", colour: (9, 9, 9), pool: "factory", realms: ["{realm}"])"#);
    let others = DataSource::built_in().files("levels/realms", "rgs");
    let old_realm = format!(r#"(id: "astral", name: "Astral", colour: (9, 9, 9), pool: "astral", realms: {others:?})"#);
    let scene = shipped("levels/realms/factory.rgs");
    make_mod(here, "tin", &[("content/eras.ron", &format!("[{era}, {old_realm}]")), (realm, &scene)]);
    make_mod(here, "german", &[("content/text/de/all.ftl", "base-sabre-name = Säbel\nelite-swift-name = Flink")]);
    make_mod(here, "french", &[("content/text/fr/all.ftl", "bag-sort = Trier")]);
    let checked = remnant(here, "check --mod tin --mod german --mod french --json").json(0);
    let french = &checked["languages"][0];
    assert_eq!([&checked["problems"], &french["tag"], &french["given"]], [&json!([]), &json!("fr"), &json!(1)]);
    assert!(french["missing"].as_array().unwrap().contains(&json!("base-sabre-name")));

    let played = remnant(here, "autoplay --seed 2 --until awakened --record run.json --mod tin --json").json(0);
    assert!(played["reached"] == true && fs::read_to_string(here.join("run.json")).unwrap().contains(realm));
    let replayed = remnant(here, "replay run.json --mod tin --mod german --language de --json").json(0);
    assert_eq!((&replayed["matched"], &replayed["state_hash"]), (&json!(true), &played["state_hash"]));
    remnant(here, "replay run.json").assert_fails(1, "mod:tin/content/eras.ron");
    assert!(remnant(here, "--language de roll sabre --level 1 --seed 1 --mod german").out.contains("Säbel"));

    write(here, &[("tin/levels/realms/tin.rgs", "not a scene"), ("german/content/text/de/all.ftl", "\nbag-sort = {")]);
    let report = remnant(here, "check --mod tin --mod german");
    let named = ["error: mod:tin/levels/realms/tin.rgs", "error: mod:german/content/text/de/all.ftl:2"];
    assert!(report.status == 1 && named.iter().all(|file| report.out.contains(file)), "{}", report.out);
}

#[test]
fn a_bake_writes_into_the_mod_and_leaves_the_data_alone() {
    const FLAT: &str = "content/modifiers/weapon_flat_damage.ron";
    let folder = tempdir().unwrap();
    let here = folder.path();
    copy_folder(&DataSource::built_in().folder().unwrap().join("content"), &here.join("data/content"));
    let stale = shipped(FLAT).replacen("reference_damage: ", "reference_damage: 1", 1);
    make_mod(here, "tin", &[(FLAT, &stale)]);
    let baked = remnant(here, "bake --data data --mod tin --json").json(0);
    assert_eq!(baked["files"], json!([format!("mod:tin/{FLAT}")]));
    let [ours, theirs] = ["tin", "data"].map(|layer| fs::read_to_string(here.join(layer).join(FLAT)).unwrap());
    assert!(ours != stale && theirs == shipped(FLAT));
    assert_eq!(remnant(here, "bake --check --data data --mod tin").status, 0);
}

#[test]
fn a_mod_is_packed_installed_tested_and_removed() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let test = |id: &str| format!("\u{feff}(scene: \"levels/camp.rgs\",\r\nsteps: [Give(\"tin\"),\r\nOwns(\"{id}\")])");
    let base = r#"(id: "tin", name: "Tin", icon: "art/icons/dagger.png")"#;
    make_mod(
        here,
        "tin",
        &[("content/bases/tin.ron", base), ("tests/a.ron", &test("tin")), ("tests/b.RON", &test("astral"))],
    );
    let has_tin = |flags: &str| {
        remnant(here, &format!("content --json {flags}")).json(0)["bases"].to_string().contains("\"tin\"")
    };
    remnant(here, "mod pack tin --out shared/tin.zip --json").json(0);
    assert_eq!([has_tin(""), has_tin("--mod shared/tin.zip")], [false, true]);
    remnant(here, "mod install shared/tin.zip --json").json(0);
    let listed = json!({"mods": [{"id": "tin", "version": "1.0.0", "enabled": true, "left_out": null}]});
    assert_eq!((remnant(here, "mod list --json").json(0), has_tin("")), (listed, true));

    let tested = remnant(here, "test tin/tests --json").json(1);
    assert_eq!([&tested["passed"], &tested["failed"], &tested["tests"][0]["ok"]], [&json!(1), &json!(1), &json!(true)]);
    assert!(
        tested["tests"][1]["why"].as_str().unwrap().contains("b.RON:3: the hero has no `astral`\nseed 1"),
        "{tested}"
    );
    remnant(here, "test nowhere.ron").assert_fails(1, "nowhere.ron");

    fs::write(here.join("me/mods/torn.zip"), "PK").unwrap();
    assert!(remnant(here, "content").log.contains("`torn` is left out"));
    remnant(here, "mod remove tin --json").json(0);
    remnant(here, "mod remove tin").assert_fails(1, "no mod `tin` is installed");
    assert!(!has_tin(""));
}
