//! The real `remnant` program, run as a person or a script would run it.

#[path = "program/mods.rs"]
mod mods;
#[path = "program/online.rs"]
mod online;
#[path = "program/released.rs"]
mod released;

use remnant_game::{
    data::DataSource,
    profile::Profile,
    session::{Pilot, Setup},
};
use serde_json::{Value, json};
use std::{fs, path::Path, process::Command};
use tempfile::tempdir;

struct Ran {
    status: i32,
    out: String,
    log: String,
}

impl Ran {
    /// All of standard output must be one JSON value.
    #[track_caller]
    fn json(&self, status: i32) -> Value {
        assert_eq!(self.status, status, "{}{}", self.out, self.log);
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error} in:\n{}", self.out))
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, ""), "{}", self.log);
        assert!(self.log.contains(cause), "{}", self.log);
    }
}

/// Runs in a folder, with no display, and with its profile in that folder's `me`.
fn remnant(folder: &Path, line: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_remnant"));
    command.current_dir(folder).args(line.split_whitespace()).args(["--profile", "me"]);
    let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").output();
    let (output, text) = (output.unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), log: text(output.stderr) }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

fn edit(file: &Path, change: impl FnOnce(String) -> String) {
    fs::write(file, change(fs::read_to_string(file).unwrap())).unwrap();
}

#[test]
fn a_recorded_autoplay_is_saved_and_replays_until_an_input_is_changed() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let played = remnant(here, "autoplay --seed 2 --until awakened --record runs/two.json --json");
    let report = played.json(0);
    assert_eq!((&report["reached"], &report["awakened"], played.log.as_str()), (&true.into(), &1.into(), ""));
    assert!(["ticks", "kills", "realms_won"].iter().all(|key| report[key].as_u64().unwrap() > 0));
    assert!(report["deaths"].is_u64());
    assert_eq!([&report["remnants_worn"], &report["echoes_seen"]], [1, 2]);

    let profile = remnant(here, "profile --json").json(0);
    assert!(profile["format_version"].is_u64() && profile["gold"].is_u64());
    let items = profile["items"].as_array().unwrap();
    let awakened = items.iter().find(|item| item["remnant"]["state"] == "awakened").unwrap();
    assert!(awakened["place"] == "equipped" && awakened["uid"].is_u64());
    assert!(awakened["remnant"]["rank"] == 1 && awakened["corrupted"] == false && profile["shards"].is_object());
    assert!(remnant(here, "profile").out.contains("(awakened)"));

    fs::remove_dir_all(here.join("me")).unwrap();
    let replayed = remnant(here, "replay runs/two.json --json").json(0);
    assert_eq!(replayed["matched"], true);
    assert_eq!((&replayed["ticks"], &replayed["state_hash"]), (&report["ticks"], &report["state_hash"]));

    edit(&here.join("runs/two.json"), |text| text.replacen("\"strike\":true", "\"strike\":false", 1));
    let replayed = remnant(here, "replay runs/two.json --json").json(1);
    assert!(replayed["matched"] == false && replayed["first_difference"].as_u64() < report["ticks"].as_u64());
    let left: Vec<_> = fs::read_dir(here).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, ["runs"], "a replay touches no save, and the engine makes no folder of its own");
}

#[test]
fn check_reads_a_relative_data_folder_and_lists_content_and_scene_problems_together() {
    let folder = tempdir().unwrap();
    let (here, data) = (folder.path().join("elsewhere"), folder.path().join("mod"));
    fs::create_dir(&here).unwrap();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data"), &data);
    let clean = remnant(&here, "check --data ../mod --json");
    assert_eq!((clean.json(0), clean.log.as_str()), (serde_json::json!({"ok": true, "problems": []}), ""));

    edit(&data.join("content/bases/weapons.ron"), |text| text.replacen("slot: Weapon", "slot: Wepon", 1));
    fs::write(data.join("levels/realms/factory.rgs"), "not a scene").unwrap();
    fs::remove_file(data.join("prefabs/portal.rgs.meta")).unwrap();
    fs::write(data.join("art/icons/dagger.png"), b"\x89PNG").unwrap();
    fs::write(data.join("prefabs/hero.rgs"), "FTAX:0;").unwrap();
    let report = remnant(&here, "--data ../mod check --json").json(1);
    let files: Vec<_> = report["problems"].as_array().unwrap().iter().map(|problem| &problem["file"]).collect();
    let broken = ["content/bases/weapons.ron", "levels/realms/factory.rgs", "art/icons/dagger.png", "prefabs/hero.rgs"];
    for file in broken {
        assert!(files.contains(&&file.into()), "{report}");
    }
    assert!(report.to_string().contains("`.meta`"), "{report}");
    assert!(!data.join("prefabs/portal.rgs.meta").exists() && fs::read_dir(&here).unwrap().next().is_none());
    remnant(&here, "autoplay --seed 1 --until awakened --data ../mod").assert_fails(1, "Wepon");
}

#[test]
fn a_wrong_call_exits_with_2() {
    let folder = tempdir().unwrap();
    for (line, cause) in [
        ("autoplay --until awakened", "--seed"),
        ("autoplay --seed 1 --until bored", "bored"),
        ("chekc", "check"),
        ("--size 9x9", "1280x720"),
        ("--override-scene levels/camp.rgs check", "--override-scene"),
        ("roll bastard_swrod --level 1 --seed 1", "bastard_sword"),
    ] {
        remnant(folder.path(), line).assert_fails(2, cause);
    }
}

#[test]
fn a_problem_exits_with_1_and_names_its_cause_on_standard_error() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    fs::write(here.join("torn.json"), "{\"game_ver").unwrap();
    remnant(here, "profile --json").assert_fails(1, "no saved character");
    remnant(here, "replay lost.json --json").assert_fails(1, "lost.json");
    remnant(here, "replay torn.json --json").assert_fails(1, "not a whole recording");
    fs::File::create(here.join("huge.json")).unwrap().set_len(1025 << 20).unwrap();
    remnant(here, "replay huge.json --json").assert_fails(1, "larger than 1024 MB");
    remnant(here, "replay . --json").assert_fails(1, "not an ordinary file");
    remnant(here, "check --data nowhere --json").assert_fails(1, "nowhere");
    remnant(here, "check --data . --json").assert_fails(1, "no `content` folder");

    let save = here.join("me/saves/1/save-000001.json");
    fs::create_dir_all(save.parent().unwrap()).unwrap();
    fs::write(&save, "{").unwrap();
    remnant(here, "autoplay --seed 1 --until awakened --json").assert_fails(1, "damaged");
    assert_eq!(fs::read_to_string(save).unwrap(), "{");
}

#[test]
fn profile_reads_any_character_falls_back_to_a_backup_and_changes_nothing() {
    let folder = tempdir().unwrap();
    let (here, content) = (folder.path(), DataSource::built_in().content().unwrap());
    let profile = Profile::at(here.join("me"));
    Setup::creating(Pilot::Person, &profile, "Ash", &content, 1).unwrap();
    let playing = Setup::creating(Pilot::Person, &profile, "{name}", &content, 2).unwrap();
    let torn = here.join("me/saves/2/save-000002.json");
    fs::write(&torn, "{").unwrap();

    let ran = remnant(here, "profile --json");
    let listed = json!([{"id": 2, "name": "{name}", "level": 1}, {"id": 1, "name": "Ash", "level": 1}]);
    assert_eq!((&ran.json(0)["name"], &ran.json(0)["characters"]), (&"{name}".into(), &listed));
    assert!(ran.log.contains("damaged") && ran.log.contains("save-000002.json") && torn.exists(), "{}", ran.log);
    assert_eq!(remnant(here, "profile --character 1 --json").json(0)["name"], "Ash");
    remnant(here, "profile --character 3").assert_fails(1, "no saved character");
    remnant(here, "autoplay --seed 1 --until awakened").assert_fails(1, "Another running copy");
    drop(playing);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so_and_names_every_command_that_needs_none() {
    let folder = tempdir().unwrap();
    let (ran, help) = (remnant(folder.path(), ""), remnant(folder.path(), "--help").out);
    ran.assert_fails(1, "no display");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = Vec::from_iter(listed.map_while(|line| line.split_whitespace().next()).filter(|it| *it != "help"));
    assert!(commands.len() > 10 && commands.iter().all(|command| ran.log.contains(command)), "{commands:?}");
    assert!(ran.log.lines().count() == 1 && fs::read_dir(folder.path()).unwrap().next().is_none(), "{}", ran.log);
}

#[test]
fn a_party_of_bots_each_awaken_a_remnant_and_only_the_first_is_saved() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let report = remnant(here, "autoplay --seed 4 --until awakened --party 3 --record party.json --json").json(0);
    let heroes = report["heroes"].as_array().unwrap();
    assert_eq!((&report["reached"], &report["party"], heroes.len()), (&true.into(), &3.into(), 3));
    assert!(heroes.iter().all(|hero| hero["awakened"].as_u64().unwrap() > 0), "{heroes:?}");
    assert_eq!(Profile::at(here.join("me")).ids().unwrap().len(), 1);
    assert_eq!(remnant(here, "replay party.json --json").json(0)["state_hash"], report["state_hash"].as_str().unwrap());
    remnant(here, "autoplay --seed 4 --until awakened --party 5").assert_fails(2, "from 1 to 4");
}

#[test]
fn a_simulation_starts_at_the_seed_asked_for_and_a_party_kills_more() {
    let folder = tempdir().unwrap();
    let runs =
        |flags| remnant(folder.path(), &format!("simulate factory --level 5 --json {flags}")).json(0)["runs"].take();
    let (from_one, from_two, party) =
        (runs("--seeds 2"), runs("--seeds 1 --first-seed 2"), runs("--seeds 1 --party 4"));
    assert_eq!((&from_two[0]["seed"], &from_two[0]), (&2.into(), &from_one[1]));
    assert!(party[0]["kills"].as_u64().unwrap() > from_one[0]["kills"].as_u64().unwrap());
}

#[test]
fn a_sweep_measures_what_is_asked_for_and_a_build_fights_with_its_own_powers() {
    let folder = tempdir().unwrap();
    let ask = |line: &str| remnant(folder.path(), &format!("{line} --level 20 --seeds 1 --json")).json(0);
    let build = &ask("sweep --only engineer")["builds"][0];
    let shares = build["damage_shares"].as_object().unwrap();
    assert!((shares.values().map(|share| share.as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 0.01);
    assert!(shares.contains_key("rite_sentry") && build["clear_seconds"].as_f64().unwrap() > 5.0);
    let power = &ask("sweep --only echo_static_charge")["powers"][0];
    assert!(power["kind"] == "echo" && power["gain"].as_f64().unwrap() > 0.05);
    let unknown = remnant(folder.path(), "simulate factory --level 20 --seeds 1 --loadout enginer");
    assert!(unknown.status != 0 && unknown.log.contains("engineer"), "{}", unknown.log);
}

#[cfg(target_os = "linux")]
#[test]
fn a_recording_goes_through_a_link_and_what_cannot_be_written_is_a_failure_and_no_crash() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    fs::write(here.join("plain"), "").unwrap();
    remnant(here, "autoplay --seed 1 --until awakened --record plain/run.json").assert_fails(1, "plain/run.json");
    assert!(!here.join("me/saves").exists());
    std::os::unix::fs::symlink("plain", here.join("link")).unwrap();
    remnant(here, "autoplay --seed 1 --until awakened --record link --json").json(0);
    assert!(here.join("link").is_symlink() && fs::metadata(here.join("plain")).unwrap().len() > 1000);

    let full = || fs::File::options().write(true).open("/dev/full").unwrap();
    for line in ["profile", "mod remove nobody"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_remnant"));
        command.current_dir(here).args(line.split(' ')).args(["--profile", "me"]);
        assert_eq!(command.stdout(full()).stderr(full()).status().unwrap().code(), Some(1), "{line}");
    }
    assert!(!here.join("me/logs").exists());
    for line in ["simulate bronze --level 5 --seeds 1", "odds --era bronze --level 5"] {
        remnant(here, line).assert_fails(2, "bronze");
    }
}
