//! What is left when the process is killed, or panics. Each test starts itself again as the victim.

use super::*;
use remnant_game::profile::{ProfileError, crash};
use remnant_rules::{
    belongings::Owned,
    replay::Recording,
    rng::{Rng, Stream},
};
use remnant_tests::prelude::*;
use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    time::Duration,
};

const VICTIMS_PROFILE: &str = "REMNANT_TEST_VICTIMS_PROFILE";

fn victim(test: &str, folder: &Path) -> std::process::Command {
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", &format!("files::processes::{test}"), "--nocapture"]).env(VICTIMS_PROFILE, folder);
    command.stdout(Stdio::null()).stderr(Stdio::piped());
    command
}

/// Moves an item and saves, over and over. It counts its saves in gold, and says when each is done.
fn save_for_ever(profile: &Profile) -> ! {
    let (mut open, loaded) = profile.open(FIRST).unwrap();
    let mut save = loaded.save;
    loop {
        let it = &mut save.character.belongings;
        it.gold += 1;
        it.stash.extend(it.bag.pop());
        it.overflow.insert(0, it.stash.remove(0));
        it.bag.splice(..0, it.overflow.pop());
        open.store(&save).unwrap();
        eprintln!("{}", save.character.belongings.gold);
    }
}

fn items(save: &Save) -> Vec<Owned> {
    let mut items = Vec::from_iter(save.character.belongings.all().map(|(_, owned)| owned.clone()));
    items.sort_by_key(|owned| owned.uid);
    items
}

#[test]
fn killed_at_200_moments_while_saving_a_character_always_loads_with_each_item_once() {
    if let Some(folder) = std::env::var_os(VICTIMS_PROFILE) {
        save_for_ever(&Profile::at(folder));
    }
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(8, Stream::Layout));
    let (profile, mut first) = (Profile::at(folder.path()), Save::geared(&CONTENT, 1, ItemLevel::MAX).unwrap());
    let it = &mut first.character.belongings;
    it.stash.extend(std::mem::take(&mut it.worn).into_values());
    it.overflow.extend(it.stash.pop());
    profile.create(&first).unwrap();
    let mut caught_in_mid_write = 0;
    for _ in 0..200 {
        let test = "killed_at_200_moments_while_saving_a_character_always_loads_with_each_item_once";
        let mut victim = victim(test, folder.path()).spawn().unwrap();
        let mut said = BufReader::new(victim.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first_done = said.next().unwrap();
        let second_copy = profile.open(FIRST).err();
        std::thread::sleep(Duration::from_micros(rng.below(10_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last_done: u64 = said.last().unwrap_or(first_done).parse().unwrap();
        caught_in_mid_write += saves(&profile).iter().filter(|file| file.extension().unwrap() != "json").count();

        let (_open, loaded) = profile.open(FIRST).unwrap();
        assert_eq!(
            (second_copy, loaded.damaged, items(&loaded.save)),
            (Some(ProfileError::InUse), vec![], items(&first))
        );
        assert!(loaded.save.character.belongings.gold >= last_done, "a finished save was lost");
        assert!(saves(&profile).len() <= 7, "files are piling up: {:?}", saves(&profile));
    }
    println!("{caught_in_mid_write} of 200 kills came in mid-write");
    assert!(caught_in_mid_write > 0);
}

#[test]
fn a_panic_leaves_a_log_and_a_recording_that_replays_and_says_where() {
    if let Some(folder) = std::env::var_os(VICTIMS_PROFILE) {
        crash::report_panics_in(Profile::at(folder).logs_folder());
        crash::remember("warning: an omen".into());
        let mut game = Scenario::yard().start();
        game.hold_down(Action::Left, 0.5);
        // Enough input to pass what the recording keeps in memory.
        let files = game.data().content_files().unwrap();
        (0..15).for_each(|_| _ = game.send(Input::ReloadContent(files.clone())));
        game.enter_realm();
        game.until("a hash is on the tape", 700, |game| game.ticks() > 600);
        game.hold_down(Action::Up, 0.2);
        panic!("a bug at {} {}", game.ticks(), game.session().world().state_hash());
    }
    let folder = tempfile::tempdir().unwrap();
    let ended = victim("a_panic_leaves_a_log_and_a_recording_that_replays_and_says_where", folder.path()).output();
    let (said, left) = (String::from_utf8(ended.unwrap().stderr).unwrap(), contents(&folder.path().join("logs")));
    let [(log_file, log), (recording_file, recording)] = Vec::from_iter(left).try_into().unwrap();
    assert_mentions(&said, &["crashed", log_file.to_str().unwrap(), recording_file.to_str().unwrap()]);
    assert!(recording.len() > 1 << 20);

    let replay = Scenario::yard().replaying(Recording::from_text(recording).unwrap()).play_out();
    let cause = format!("a bug at {} {}", replay.world().ticks(), replay.world().state_hash());
    assert_mentions(&String::from_utf8(log).unwrap(), &[&cause, "processes.rs", "an omen"]);
}
