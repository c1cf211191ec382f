//! The bot's way to the ending, on the shipped scenes.

use remnant_game::{
    host::Host,
    session::{Ending, Pilot, Session, Setup},
};
use remnant_rules::units::TICKS_PER_SECOND;
use remnant_tests::prelude::*;
use std::sync::Arc;

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;

#[test]
fn the_bot_finishes_the_game_in_good_time_and_wins_a_realm_of_each_era() {
    let data = Scenario::shipped().data().clone();
    let (host, content) = (Host::new(&data), Arc::new(data.content().unwrap()));
    let setup = Setup::fresh(Pilot::Campaign { depth: 0, patience: 120 * MINUTE }, &content, 1).unwrap();
    let session = Session::open_and_play_out(setup, content.clone(), &mut host.library(&data)).unwrap();
    let chronicle = session.chronicle();
    assert_eq!((session.ending(), session.faults()), (Some(Ending::Reached), &[][..]), "{chronicle:#?}");
    assert!(session.world().ticks() >= 30 * MINUTE, "{chronicle:#?}");
    assert!(chronicle.first_awakening_seconds.is_some_and(|seconds| seconds < 15.0 * 60.0), "{chronicle:#?}");
    assert_eq!(chronicle.eras_won.len(), content.eras().len());
}
