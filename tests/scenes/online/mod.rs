//! Games of several machines, each with its own engine or session.

mod cuts;
mod guest;
mod screens;

use remnant_game::profile::Profile;
use remnant_rules::units::PlayerId;
use remnant_tests::prelude::*;
use tempfile::TempDir;

/// In ticks: longer than any round trip here.
const A_WHILE: u32 = 90;

fn poor_link() -> Conditions {
    Conditions::new(150.0, 5.0)
}

fn empty_profile() -> (TempDir, Profile) {
    let folder = tempfile::tempdir().unwrap();
    let profile = Profile::at(folder.path());
    (folder, profile)
}

fn with_a_guest(scenario: Scenario) -> (Run, PlayerId) {
    let mut host = scenario.start();
    host.network().set_conditions(poor_link());
    let guest = host.add_guest();
    host.wait(1.0);
    (host, guest)
}
