//! A scene test as it is written in RON. `docs/scene-tests.md` describes each field and step.

use remnant_game::controls::Action;
use remnant_rules::units::ItemLevel;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenTest {
    #[serde(default)]
    pub name: String,
    pub scene: String,
    #[serde(default)]
    pub level: Option<ItemLevel>,
    #[serde(default = "one")]
    pub seed: u64,
    #[serde(default)]
    pub loadout: Option<String>,
    #[serde(default = "one")]
    pub party: usize,
    pub steps: Vec<TestStep>,
}

fn one<T: From<u8>>() -> T {
    1.into()
}

#[derive(Deserialize)]
pub(super) enum Spot {
    /// In metres.
    At(f32, f32),
    Node(String),
    Altar,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum TestStep {
    Wait(f32),
    GoTo(Spot),
    Use(Spot),
    Press(Action),
    Hold(Action, f32),
    Click(String),
    Give(String),
    Equip(String),
    Spawn(String, Spot),
    KillAll,
    Invulnerable(bool),
    EnterPortal,
    StartEncounter,
    WinStage,
    WinEncounter,
    TakeReward,

    Happens {
        event: String,
        /// Words that its details must have.
        #[serde(default)]
        with: String,
        #[serde(default = "one")]
        times: usize,
        /// In seconds.
        #[serde(default)]
        within: f32,
    },
    Never(String),
    Owns(String),
    Lacks(String),
    Shows(String),
    Hides(String),
    Says(String),
    Reaches(Spot),
    CannotReach(Spot),
    IsShut(String),
    IsOpen(String),
    HasFired(String),
    WinRate {
        runs: u32,
        #[serde(default)]
        at_least: f32,
        #[serde(default = "one")]
        at_most: f32,
        #[serde(default)]
        standing_still: bool,
    },
}
