//! How far a level's encounter has come.

use super::{Goal, Level, StageSpec, Waves};
use crate::{
    math::{Circle, Vec2},
    units::Ticks,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize)]
pub(crate) enum EncounterPhase {
    Waiting,
    Running(RunningStage),
    /// It is won. At zero, the players leave.
    Closing {
        left: Ticks,
    },
    /// It is lost. At zero, any who are still there leave.
    Failed {
        left: Ticks,
    },
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct RunningStage {
    /// An index into the logic's stages.
    pub index: usize,
    /// One for each part of its goal.
    pub counts: Vec<u32>,
    /// How long each part's ring has stood empty.
    pub empty: Vec<Ticks>,
    pub waves: Waves,
    pub elapsed: Ticks,
}

/// A choice that stands somewhere in a level: a Vow, a door of the Descent, or a shrine's loan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    pub at: Vec2,
    /// The ids of what it grants. Where there are two, the second is the price of the first.
    pub powers: Vec<String>,
    /// The base that a Vow names.
    pub base: Option<String>,
}

impl RunningStage {
    pub fn begin(index: usize, stage: &StageSpec) -> Self {
        let (parts, waves) = (stage.goal.parts(), Waves::begin(&stage.schedule));
        Self { index, counts: vec![0; parts], empty: vec![Ticks::ZERO; parts], waves, elapsed: Ticks::ZERO }
    }
}

impl EncounterPhase {
    /// Long enough to read why it was lost.
    pub const FAILED: Self = Self::Failed { left: Ticks(240) };

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub fn is_won(&self) -> bool {
        matches!(self, Self::Closing { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Closing { .. } | Self::Failed { .. })
    }

    pub fn has_closed(&self) -> bool {
        matches!(self, Self::Closing { left: Ticks::ZERO } | Self::Failed { left: Ticks::ZERO })
    }
}

impl Level {
    pub fn stage(&self) -> Option<(&RunningStage, &StageSpec)> {
        let EncounterPhase::Running(running) = &self.encounter else { return None };
        Some((running, &self.spec.logic.stages[running.index]))
    }

    /// The count that fills each part of a goal here.
    pub fn needed(&self, goal: &Goal) -> u32 {
        goal.needed(self.pressure.party_waves)
    }

    /// How much of a stage has been done, from 0 to 1. `None` if it has not begun.
    pub fn progress_of(&self, stage: usize) -> Option<f32> {
        match self.stage() {
            Some((running, spec)) if running.index == stage => {
                let needed = self.needed(&spec.goal).max(1);
                let done: f32 = running.counts.iter().map(|&count| count.min(needed) as f32 / needed as f32).sum();
                Some(done / running.counts.len().max(1) as f32)
            }
            Some((running, _)) => (running.index > stage).then_some(1.0),
            None => self.encounter.is_won().then_some(1.0),
        }
    }

    /// Those of the stage that is running, as they stand now.
    pub fn rings(&self) -> Vec<Circle> {
        let Some((running, stage)) = self.stage() else { return Vec::new() };
        let rings = stage.goal.rings(self.progress_of(running.index).unwrap_or(0.0));
        rings.into_iter().map(|ring| Circle { radius: ring.radius * self.pressure.rings, ..ring }).collect()
    }
}
