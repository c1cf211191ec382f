//! `serve` and `join` as processes on loopback, and bots on a simulated link.

use super::*;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

/// It is killed when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn start(folder: &Path, line: &str) -> Running {
    let mut command = Command::new(env!("CARGO_BIN_EXE_remnant"));
    command.current_dir(folder).args(line.split_whitespace()).stdout(Stdio::piped()).stderr(Stdio::piped());
    Running(command.spawn().unwrap())
}

fn next_line(from: impl std::io::Read) -> String {
    BufReader::new(from).lines().next().unwrap().unwrap()
}

#[test]
fn a_server_admits_a_bot_refuses_its_copy_and_another_mod_and_ends_when_it_is_empty() {
    let folder = tempdir().unwrap();
    let at = folder.path();
    let mut server = start(at, "serve --listen 127.0.0.1:0 --password oak-tide --until-empty --json --profile host");
    let ready: Value = serde_json::from_str(&next_line(server.0.stdout.as_mut().unwrap())).unwrap();
    let address = ready["listening"].as_str().unwrap();
    remnant(at, &format!("serve --listen {address} --password oak")).assert_fails(1, "Another program is listening");

    let join = format!("join {address} --password Oak-Tide --bot --seed 1 --until awakened");
    let guest = start(at, &format!("{join} --profile first"));
    assert!(next_line(server.0.stderr.as_mut().unwrap()).ends_with("has joined."));
    let backup = at.join("first/saves/1/before-joining-0001.json");
    while !backup.exists() {
        std::thread::yield_now();
    }
    fs::create_dir_all(at.join("me/saves/1")).unwrap();
    fs::copy(backup, at.join("me/saves/1/save-000001.json")).unwrap();
    remnant(at, &join).assert_fails(1, "already in that game");
    fs::create_dir(at.join("tin")).unwrap();
    fs::write(at.join("tin/mod.ron"), r#"(id: "tin", name: "Tin", version: "1.2.0")"#).unwrap();
    remnant(at, &format!("{join} --mod tin")).assert_fails(1, "Turn off Tin 1.2.0.");

    drop(guest);
    assert!(server.0.wait().unwrap().success());
}

#[test]
fn a_wrong_call_is_named() {
    let folder = tempdir().unwrap();
    remnant(folder.path(), "join 127.0.0.1:9 --password oak --bot").assert_fails(2, "--seed");
    remnant(folder.path(), "serve --listen 127.0.0.1:0 --password=-").assert_fails(2, "cannot be blank");
    remnant(folder.path(), "join 127.0.0.1:x --password oak").assert_fails(1, "\"x\" is not a port");
    remnant(folder.path(), "simulate factory --level 1 --seeds 1 --loss 80").assert_fails(2, "from 0 to 50");
}

#[test]
fn bots_on_a_poor_link_each_awaken_a_remnant_and_the_hosts_recording_replays() {
    let folder = tempdir().unwrap();
    let line = "autoplay --seed 5 --until awakened --party 2 --lag 150 --loss 5 --record party.json --json";
    let played = remnant(folder.path(), line).json(0);
    assert!(played["party"] == 2 && played["heroes"].as_array().unwrap().iter().all(|hero| hero["awakened"] != 0));
    assert_eq!(remnant(folder.path(), "replay party.json --json").json(0)["state_hash"], played["state_hash"]);
    assert!(remnant(folder.path(), "profile").out.contains("awakened"));
}

#[test]
fn a_simulation_on_a_link_is_repeatable_and_the_benchmark_gives_its_keys() {
    let folder = tempdir().unwrap();
    let simulate = |flags| {
        remnant(folder.path(), &format!("simulate factory --level 5 --seeds 2 --party 2 --json {flags}")).json(0)
    };
    let lagged = simulate("--lag 150 --loss 5");
    assert!(lagged == simulate("--lag 150 --loss 5") && lagged["runs"] != simulate("")["runs"]);
    let measured = remnant(folder.path(), "bench net --enemies 20 --party 2 --ticks 60 --json").json(0);
    for key in ["bytes_per_second_in", "bytes_per_second_out", "host_tick_ms_p50"] {
        assert!(measured[key].as_f64().unwrap() > 0.0, "{measured}");
    }
}
