//! Recording a game, and playing it again.

use crate::{harness::*, saves::garbled};
use remnant_rules::{
    replay::{Recording, ReplayError, Tape},
    rng::{Rng, Stream},
};

fn walk(x: f32) -> Input {
    Input::Command(ME, Command::Act(Intent { movement: at(x, x), ..Intent::default() }))
}

/// A trip to a realm that is won, with a content reload and an unusable input on the way. Also gives the last hash.
fn recorded() -> (Recording, u64) {
    let mut game = Game::new();
    let mut recording = Recording::begin(&CONTENT, &FILES, opening(&CONTENT, camp()));
    for tick in 0..260 {
        let inputs = match tick {
            5 => vec![walk(0.7)],
            9 => vec![walk(f32::NAN)],
            60 => vec![walk(0.0), Input::Command(ME, Command::Interact(Target::Portal(0)))],
            90 => vec![Input::Command(ME, Command::Interact(Target::Hold))],
            99 => vec![Input::ReloadContent(tuned(|balance, _| balance.hero.health = 123.0))],
            _ => game.answers(),
        };
        game.world.tick(&inputs);
        recording.note(&inputs, &game.world);
    }
    assert!(matches!(game.level().hold, Some(HoldView::Closing { .. })));
    (recording, game.world.state_hash())
}

#[test]
fn a_recording_survives_being_stored_and_replays_to_the_same_state() {
    let (recording, hash) = recorded();
    let stored = Recording::from_text(recording.to_text()).unwrap();
    assert_eq!(stored, recording);
    let verdict = stored.replay(CONTENT.clone(), &FILES).unwrap();
    assert_eq!((verdict.first_difference, verdict.ticks, verdict.state_hash), (None, 260, hash));
    assert_eq!(Vec::from_iter(stored.levels().cloned()), [camp(), realm()]);
}

#[test]
fn one_changed_input_is_named_by_its_tick() {
    let (recording, _) = recorded();
    let other_realm = Input::LevelLoaded(realm_with(|hold| hold.closing = Ticks(999)).into());
    for (tick, inputs) in [(5, vec![walk(0.69)]), (61, vec![other_realm]), (90, vec![]), (259, vec![walk(0.1)])] {
        let mut changed = recording.clone();
        changed.inputs.insert(tick, inputs);
        assert_eq!(changed.replay(CONTENT.clone(), &FILES).unwrap().first_difference, Some(tick));
    }
}

#[test]
fn other_content_is_refused_by_file_name() {
    let files = tuned(|_, enemies| enemies[0].health += 1.0);
    let refusal = recorded().0.replay(load(&files), &files);
    assert!(matches!(refusal, Err(ReplayError::OtherContent(differing)) if differing == ["content/enemies.ron"]));
}

#[test]
fn a_new_comment_does_not_make_the_content_other() {
    let mut files = FILES.clone();
    files.get_mut("content/eras.ron").unwrap().insert_str(0, "// A note.\n");
    assert_eq!(recorded().0.replay(load(&files), &files).unwrap().first_difference, None);
}

#[test]
fn a_damaged_recording_or_one_from_another_release_is_refused() {
    let text = recorded().0.to_text();
    assert!(matches!(Recording::from_text(&text[..text.len() / 2]), Err(ReplayError::Damaged(_))));
    let old = text.replacen(env!("CARGO_PKG_VERSION"), "0.0.0", 1);
    assert!(matches!(Recording::from_text(&old), Err(ReplayError::OtherVersion(version)) if version == "0.0.0"));
}

#[test]
fn a_recording_with_bytes_cut_or_flipped_is_refused_or_replayed_and_never_panics() {
    let (mut recording, mut rng) = (recorded().0, Rng::new(8, Stream::Layout));
    // Content files would be most of the bytes, and have a test of their own.
    recording.inputs.remove(&99);
    let (whole, mut replayed) = (recording.to_text().into_bytes(), 0);
    for _ in 0..3000 {
        let Ok(damaged) = Recording::from_text(garbled(&whole, &mut rng)) else { continue };
        // As `remnant replay` does, by surveying the scenes.
        if damaged.levels().eq(recording.levels()) {
            replayed += usize::from(damaged.replay(CONTENT.clone(), &FILES).is_ok());
        }
    }
    assert!(replayed > 20, "only {replayed} got as far as a replay");
}

#[test]
fn a_tape_makes_a_recording_that_holds_the_tick_in_progress_and_notices_a_change_at_its_next_hash() {
    let mut game = Game::new();
    let (mut tape, mut pieces) = (Tape::begin(&CONTENT, &FILES, opening(&CONTENT, camp())), String::new());
    for tick in 0..700 {
        let inputs = Vec::from_iter((tick % 100 == 5).then(|| walk(tick as f32 / 7000.0)));
        pieces += &tape.before_tick(&inputs);
        game.world.tick(&inputs);
        tape.after_tick(&game.world);
    }
    pieces += &tape.before_tick(&[walk(-0.5)]);
    game.send(walk(-0.5));
    let (head, tail) = tape.ends();
    let mut recording = Recording::from_text(head + &pieces + &tail).unwrap();
    let verdict = recording.replay(CONTENT.clone(), &FILES).unwrap();
    assert_eq!((verdict.first_difference, verdict.ticks, verdict.state_hash), (None, 701, game.world.state_hash()));
    recording.inputs.remove(&505);
    assert_eq!(recording.replay(CONTENT.clone(), &FILES).unwrap().first_difference, Some(599));
}
