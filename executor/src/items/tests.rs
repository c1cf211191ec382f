//! The commands' output and exit statuses, on the shipped content.

use super::{Call, ItemCommand};
use clap::Parser;
use remnant_rules::content::{Content, ContentFiles};
use remnant_rules::item;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

const FLAT: &str = "content/modifiers/weapon_flat_damage.ron";
const LOADOUT: &str = "content/loadouts/mine.ron";

#[derive(Parser)]
struct Line {
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: ItemCommand,
}

fn shipped() -> ContentFiles {
    remnant_game::data::DataSource::built_in().content_files().unwrap()
}

fn with(file: &str, text: &str) -> ContentFiles {
    shipped().into_iter().chain([(file.into(), text.into())]).collect()
}

/// Gives the status and the log.
fn run_into(out: &mut dyn Write, line: &str, files: &ContentFiles, data_folder: Option<&Path>) -> (u8, String) {
    let Line { json, command } = match Line::try_parse_from(["remnant"].into_iter().chain(line.split(' '))) {
        Ok(line) => line,
        Err(error) => return (error.exit_code() as u8, error.to_string()),
    };
    let mut log = Vec::new();
    let status = Call { files, data_folder, realms: &|_| Vec::new(), json, out, log: &mut log }.run(command);
    (status, String::from_utf8(log).unwrap())
}

/// Gives the status, the results and the log.
fn run(line: &str, files: &ContentFiles, data_folder: Option<&Path>) -> (u8, String, String) {
    let mut out = Vec::new();
    let (status, log) = run_into(&mut out, line, files, data_folder);
    (status, String::from_utf8(out).unwrap(), log)
}

#[track_caller]
fn printed(line: &str) -> String {
    let (status, out, log) = run(line, &shipped(), None);
    assert_eq!((status, log.as_str()), (0, ""));
    out
}

fn parsed(line: &str) -> Value {
    serde_json::from_str(&printed(line)).unwrap()
}

fn with_id<'a>(list: &'a Value, id: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap()
}

#[test]
fn item_i_of_a_run_is_the_one_that_its_own_seed_gives() {
    for source in ["sabre", "--era astral"] {
        let alone = |seed: u64| printed(&format!("roll {source} --level 50 --seed {seed} --json"));
        let run = printed(&format!("roll {source} --level 50 --seed {} --count 3 --json", u64::MAX));
        assert_eq!(run, [alone(u64::MAX), alone(0), alone(1)].concat());
    }
}

#[test]
fn a_json_roll_is_the_item_that_the_game_gives() {
    let content = Content::load(&shipped()).unwrap();
    let item = item::give(&content, "bastard_sword", 40.try_into().unwrap(), 7).unwrap();
    let line = parsed("roll bastard_sword --level 40 --seed 7 --json");
    let number = |value: &Value| value.as_f64().map(|value| value as f32);
    assert_eq!((&line["base"], &line["level"], &line["remnant"]), (&json!("bastard_sword"), &json!(40), &Value::Null));
    assert_eq!(number(&line["quality"]), item.quality);
    assert_eq!(number(&line["damage"]), item::weapon_stats(&content, &item).map(|stats| stats.total_damage()));
    assert_eq!(line["mods"].as_array().unwrap().len(), item.mods.len());
    for rolled in &item.mods {
        let entry = with_id(&line["mods"], &rolled.id);
        assert_eq!(entry["kind"], format!("{:?}", rolled.kind).to_lowercase());
        assert_eq!(entry["family"], content.modifier(&rolled.id).unwrap().family);
        assert_eq!(
            (&entry["tier"], number(&entry["value"])),
            (&json!(rolled.tier.map(|tier| tier as u8)), rolled.value)
        );
    }
}

#[test]
fn keys_that_do_not_apply_are_null_and_not_absent() {
    let line = parsed("roll iron_ring --level 1 --seed 1 --json");
    assert!(["quality", "damage", "remnant"].iter().all(|key| line.get(key) == Some(&Value::Null)));
}

#[test]
fn an_era_roll_is_sealed_but_hides_nothing() {
    let line = parsed("roll --era factory --level 5 --seed 1 --json");
    let remnant = &line["remnant"];
    assert_eq!(
        [&remnant["state"], &remnant["era"], &remnant["desire"]["progress"]],
        [&json!("sealed"), &json!("factory"), &json!(0)]
    );
    assert!(remnant["desire"]["task"].is_string() && remnant["desire"]["target"].is_u64());
    let kinds: Vec<&Value> = line["mods"].as_array().unwrap().iter().map(|entry| &entry["kind"]).collect();
    assert_eq!(kinds[kinds.len() - 3..], ["echo", "echo", "burden"]);
    let tooltip = printed("roll --era factory --level 5 --seed 1");
    assert!(
        tooltip.starts_with(line["name"].as_str().unwrap()) && tooltip.contains("echo_") && !tooltip.contains("???")
    );
}

#[test]
fn many_rolls_give_a_table_with_bars_beside_the_exact_odds() {
    let table = printed("roll iron_helm --level 1 --seed 1 --count 200");
    let row = table.lines().find(|line| line.starts_with("armor_implicit")).unwrap();
    assert!(row.matches("100.00%").count() == 2 && row.ends_with('█'), "{row}");
}

#[test]
fn odds_name_every_modifier_that_rolls() {
    let chances = &parsed("odds foremans_wrench --level 80 --json")["chances"];
    for line in printed("roll foremans_wrench --level 80 --seed 1 --count 200 --json").lines() {
        for entry in serde_json::from_str::<Value>(line).unwrap()["mods"].as_array().unwrap() {
            assert!(
                chances[entry["id"].as_str().unwrap()].as_f64().is_some_and(|chance| chance > 0.0 && chance <= 1.0)
            );
        }
    }
    assert_eq!(parsed("odds ember_shard --level 1 --json")["chances"], json!({}));
    assert!(printed("odds --era factory --level 1").contains("echo_static_charge"));
}

#[test]
fn content_lists_bases_modifiers_eras_and_enemies() {
    let content = parsed("content --json");
    let (ring, flat) = (with_id(&content["bases"], "iron_ring"), with_id(&content["modifiers"], "flat_fire"));
    assert_eq!([&ring["weapon"], &ring["remnant"], &ring["supports_modifiers"]], [false, false, true]);
    assert!(ring["tags"][0].is_string() && ring["implicits"][0].is_string());
    assert!(ring["candidates"].as_array().unwrap().contains(&json!("flat_fire")), "candidates come before any filter");
    assert_eq!([&flat["kind"], &flat["family"], &flat["pool"]], ["prefix", "flat_fire", "loot"]);
    assert!(flat["min_level"] == 1 && flat["max_level"] == 0 && flat["spawn_weights"]["one_hand"].is_u64());
    assert!(flat["tiers"]["5"][1].as_u64() < flat["tiers"]["1"][0].as_u64());
    let pools: BTreeSet<&str> =
        content["modifiers"].as_array().unwrap().iter().map(|one| one["pool"].as_str().unwrap()).collect();
    assert_eq!(pools, ["loot", "dungeon", "echo", "auxiliary"].into());
    let factory = with_id(&content["eras"], "factory");
    assert!(
        factory["bases"][0].is_string() && factory["realms"][0].is_string() && content["enemies"][0]["id"].is_string()
    );
    assert!(printed("content").lines().any(|line| line.starts_with("boiler_heart") && line.contains("factory")));
}

#[test]
fn a_wrong_call_exits_with_2_and_says_why() {
    for (line, why) in [
        ("roll sabr --level 1 --seed 1", "did you mean `sabre`"),
        ("roll factory --level 1 --seed 1", "did you mean `--era factory`"),
        ("odds --era factroy --level 1", "did you mean `factory`"),
        ("roll sabre --level 0 --seed 1", "from 1 to 1000"),
        ("roll sabre --level 1.5 --seed 1", "whole numbers"),
        ("roll sabre --level 1 --seed 1 --count 0", "--count"),
        ("roll sabre --era factory --level 1 --seed 1", "cannot be used with"),
        ("roll --level 1 --seed 1", "required"),
    ] {
        let (status, out, log) = run(line, &shipped(), None);
        assert!(status == 2 && out.is_empty() && log.contains(why), "{line}: {status} {log}");
    }
}

#[test]
fn content_problems_go_to_the_log_and_only_errors_exit_with_1() {
    let (status, out, log) = run("content --json", &with("content/bases/mine.ron", "[\n(idd: 1)]"), None);
    assert!(status == 1 && out.is_empty() && log.contains("content/bases/mine.ron:2"), "{log}");
    let (status, out, log) = run("content --json", &with("content/stray.ron", "[]"), None);
    assert!(status == 0 && out.starts_with('{') && log.starts_with("warning: content/stray.ron"), "{log}");
}

#[test]
fn a_closed_pipe_ends_a_run_quietly_and_a_full_disk_does_not() {
    struct Failing(io::ErrorKind);
    impl Write for Failing {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(self.0.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    // This would never end if items were gathered before they were printed.
    let endless = format!("roll sabre --level 1 --seed 1 --json --count {}", u64::MAX);
    assert_eq!(run_into(&mut Failing(io::ErrorKind::BrokenPipe), &endless, &shipped(), None), (0, String::new()));
    assert_eq!(run_into(&mut Failing(io::ErrorKind::StorageFull), &endless, &shipped(), None).0, 1);
}

#[test]
fn bake_rewrites_a_stale_file_but_not_when_checking_or_built_in() {
    let good = &shipped()[FLAT];
    let stale = with(FLAT, &good.replacen("tiers: {T5: (", "tiers: {T5: (-", 1));
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (Some(folder.path()), folder.path().join(FLAT));
    assert!(run("bake", &stale, data).2.contains("cannot write"));
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();

    let (status, out, _) = run("bake --check", &stale, data);
    assert!(status == 1 && out.contains("is stale") && !path.exists(), "{out}");
    assert_eq!(run("bake", &stale, None).0, 2);
    assert_eq!(run("bake", &stale, data).0, 0);
    assert_eq!(&std::fs::read_to_string(path).unwrap(), good);
    assert_eq!(parsed("bake --check --json")["mended"], json!([]));
}

#[test]
fn loadouts_exit_with_1_until_nothing_is_left_to_mend() {
    let illegal =
        r#"(id: "mine", items: [(base: "iron_helm", level: 1, mods: [(id: "armor_implicit", tier: T1, value: 40)])])"#;
    let files = with(LOADOUT, illegal);
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (Some(folder.path()), folder.path().join(LOADOUT));
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    assert_eq!([run("loadouts migrate", &files, data).0, run("loadouts repair --check", &files, data).0], [1, 1]);
    assert!(!path.exists());
    assert_eq!(run("loadouts repair", &files, data).0, 0);
    let repaired = with(LOADOUT, &std::fs::read_to_string(path).unwrap());
    assert_eq!(run("loadouts repair --check", &repaired, data).0, 0);
}
