//! Plays scenarios on the real engine and plugin, with no window. `docs/testing.md` is the manual.
//!
//! A [`Scenario`] says what is played, and a [`Run`] is the game being played. Whatever goes wrong panics.

mod acting;
mod compat;
mod dungeons;
mod encounters;
mod fixtures;
mod guests;
mod nodes;
mod run;
mod scenario;
mod scene;
mod widgets;
mod written;

pub use fixtures::{
    ARENA, BOSS_ROOM, DAY, FIGHT_ROOM, FORGE, GATEHOUSE, GOALS, LAIR, MOSS, START_ROOM, STEAM, TREASURE_ROOM, WARREN,
    YARD,
};
pub use nodes::{node_named, node_with};
pub use run::Run;
pub use scenario::Scenario;
pub use scene::Lighting;
pub use widgets::Widget;
pub use written::{TestFile, TestResult};

/// What most scenarios need.
pub mod prelude {
    pub use crate::*;
    pub use fyrox::{
        core::{algebra::Vector3, color::Color},
        graph::SceneGraph,
    };
    pub use remnant_game::{
        Screen,
        controls::{Action, PadButton},
        data::CAMP,
        scripts::*,
    };
    pub use remnant_net::Conditions;
    pub use remnant_rules::{
        belongings::{Slot, Whereabouts},
        command::{Cheat, Command, Input},
        event::{Event, Refusal},
        math::Vec2,
        units::ItemLevel,
        world::FIRST_PLAYER,
    };
}

/// Unwraps with the error's own words, which name the cause.
#[track_caller]
fn sound<T>(result: Result<T, impl std::fmt::Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
