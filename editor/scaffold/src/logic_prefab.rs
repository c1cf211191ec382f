//! The prefabs that carry the scripts of a level's logic.

use crate::{Light, Scaffold, blank_scene, script_on_root};
use fyrox::scene::Scene;
use remnant_game::{Failure, scripts::*};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
#[non_exhaustive]
pub enum LogicPrefab {
    Encounter,
    Hold,
    Escort,
    Anchors,
    Feed,
    Hunt,
    Gate,
    Trigger,
}

impl LogicPrefab {
    /// Where the prefab is kept, under the data folder.
    pub fn path(self) -> &'static str {
        match self {
            Self::Encounter => "prefabs/encounter.rgs",
            Self::Hold => "prefabs/hold_goal.rgs",
            Self::Escort => "prefabs/escort_goal.rgs",
            Self::Anchors => "prefabs/anchors_goal.rgs",
            Self::Feed => "prefabs/feed_goal.rgs",
            Self::Hunt => "prefabs/hunt_goal.rgs",
            Self::Gate => "prefabs/gate.rgs",
            Self::Trigger => "prefabs/trigger.rgs",
        }
    }
}

impl Scaffold {
    pub fn logic_prefab(&mut self, prefab: LogicPrefab) -> Result<Scene, Failure> {
        let mut scene = if prefab == LogicPrefab::Encounter { self.prop("altar")? } else { blank_scene() };
        match prefab {
            LogicPrefab::Encounter => {
                script_on_root(&mut scene, Encounter::default());
                self.glow(&mut scene, "sigil", 4.8, None)?;
                Light { at: (0.0, 4.5, 0.0), color: (255, 236, 210), radius: 10.0, intensity: 1.2 }.build(&mut scene);
            }
            LogicPrefab::Hold => script_on_root(&mut scene, HoldGoal::default()),
            LogicPrefab::Escort => script_on_root(&mut scene, EscortGoal::default()),
            LogicPrefab::Anchors => script_on_root(&mut scene, AnchorsGoal::default()),
            LogicPrefab::Feed => script_on_root(&mut scene, FeedGoal::default()),
            LogicPrefab::Hunt => script_on_root(&mut scene, HuntGoal::default()),
            LogicPrefab::Gate => script_on_root(&mut scene, Gate::default()),
            LogicPrefab::Trigger => script_on_root(&mut scene, LevelTrigger::default()),
        }
        Ok(scene)
    }
}
