//! The bot, recordings, and the engine's agreement with the rules.

use remnant_game::session::{Ending, Session};
use remnant_rules::{
    command::Intent,
    replay::{Recording, Verdict},
};
use remnant_tests::prelude::*;

fn verdict(session: &Session) -> Verdict {
    let Some(Ending::Replayed(verdict)) = session.ending() else { panic!("the replay has not ended") };
    verdict
}

/// A short game by a person, through the keys, the bag and the console.
fn recorded_game() -> Recording {
    let mut game = Scenario::yard().recorded().start();
    game.hold_down(Action::Left, 0.3);
    game.console("give maul 5 1");
    game.press(Action::Bag);
    game.click(&game.widget("bag.cell"));
    game.press(Action::Bag);
    game.console("reload");
    game.enter_realm();
    game.console("spawn cogling 4");
    game.hold_down(Action::Strike, 1.5);
    Recording::from_text(game.session().recording().unwrap().to_text()).unwrap()
}

#[test]
fn the_bot_awakens_a_remnant_on_twenty_seeds_in_the_shipped_scenes() {
    for (seed, session) in (1..).zip(Scenario::shipped().played_by_the_bot().play_out_seeds(1..=20)) {
        assert_eq!((session.ending(), session.awakened_remnants()), (Some(Ending::Reached), 1), "seed {seed}");
    }
}

#[test]
fn the_engine_reaches_the_same_state_as_the_rules_alone() {
    let scenario = || Scenario::shipped().seed(3).played_by_the_bot();
    let alone = scenario().play_out();
    let mut game = scenario().start();
    // Long frames keep it quick. That they change nothing is the next test.
    (0..=alone.world().ticks() / 15 + 1).for_each(|_| game.frame(0.25));
    assert_eq!(game.session().ending(), Some(Ending::Reached));
    assert_eq!(game.session().world().state_hash(), alone.world().state_hash());
}

#[test]
fn frame_rate_does_not_change_the_result() {
    let recording = recorded_game();
    let alone = verdict(&Scenario::yard().replaying(recording.clone()).play_out());
    assert_eq!((alone.first_difference, alone.ticks), (None, recording.ticks()));
    for frames in [&[1.0 / 144.0][..], &[1.0 / 24.0], &[0.002, 0.25, 0.0, 0.031]] {
        let (mut game, mut clock) = (Scenario::yard().replaying(recording.clone()).start(), 0.0);
        for &seconds in frames.iter().cycle().take(5000) {
            if game.session().ending().is_none() {
                game.frame(seconds);
                clock += seconds;
            }
        }
        assert_eq!(verdict(game.session()), alone, "frames of {frames:?}");
        assert!((clock - alone.ticks as f32 / 60.0).abs() < 0.26, "frames of {frames:?} took {clock} s");
    }
}

#[test]
fn frame_rate_does_not_change_how_far_a_held_key_walks() {
    let walked = [30, 60, 240].map(|rate| {
        let mut game = Scenario::yard().start();
        game.host.play_mut().controls.press(Action::Left);
        (0..rate).for_each(|_| game.frame(1.0 / rate as f32));
        assert!(game.figure().global_position().x > 2.0);
        (game.ticks(), game.session().world().state_hash())
    });
    assert_eq!(walked, [walked[1]; 3]);
}

#[test]
fn one_changed_input_is_found_at_its_tick() {
    let mut recording = recorded_game();
    let mut inputs =
        recording.inputs.iter_mut().flat_map(|(&tick, inputs)| inputs.iter_mut().map(move |it| (tick, it)));
    let strike = inputs.find_map(|(tick, input)| match input {
        Input::Command(_, Command::Act(Intent { strike: strike @ true, .. })) => Some((tick, strike)),
        _ => None,
    });
    let (tick, strike) = strike.unwrap();
    *strike = false;
    let mut game = Scenario::yard().replaying(recording.clone()).start();
    game.until("the replay has ended", 600, |game| game.session().ending().is_some());
    assert_eq!(verdict(game.session()).first_difference, Some(tick));
    assert_eq!(verdict(&Scenario::yard().replaying(recording).play_out()), verdict(game.session()));
}
