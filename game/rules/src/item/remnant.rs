//! A Remnant's own state: its seal, the Desire that breaks it, and what lies behind it.

use super::rolled::RolledMod;
use crate::content::{DesireTemplate, RemnantPool, Task, fill};
use serde::{Deserialize, Serialize};

/// A kill meets the low-health Desire strictly below this share of the wearer's health.
const LOW_HEALTH: f32 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RemnantState {
    /// That of the pool it was rolled from.
    pub era: String,
    pub pool: String,
    /// Echoes, then Burdens.
    mods: Vec<RolledMod>,
    seal: Seal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Seal {
    Sealed(Desire),
    Awakened,
}

/// The item's own copy, which later changes to its pool do not reach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desire {
    pub task: String,
    pub progress: u32,
    pub target: u32,
    template: String,
}

impl RemnantState {
    pub(super) fn sealed(pool: &RemnantPool, mods: Vec<RolledMod>, desire: &DesireTemplate) -> Self {
        let desire =
            Desire { task: desire.task.clone(), progress: 0, target: desire.target, template: desire.text.clone() };
        Self { era: pool.era.clone(), pool: pool.id.clone(), mods, seal: Seal::Sealed(desire) }
    }

    pub(super) fn mods(&self) -> &[RolledMod] {
        &self.mods
    }

    /// Only a sealed Remnant has one.
    pub fn desire(&self) -> Option<&Desire> {
        match &self.seal {
            Seal::Sealed(desire) => Some(desire),
            Seal::Awakened => None,
        }
    }

    pub fn is_awakened(&self) -> bool {
        self.seal == Seal::Awakened
    }

    /// Counts one kill, and says whether the Desire is met. It does not awaken: on-kill effects come between the two.
    pub fn feed(&mut self) -> bool {
        let Seal::Sealed(desire) = &mut self.seal else { return false };
        desire.progress = desire.progress.saturating_add(1).min(desire.target);
        desire.progress == desire.target
    }

    /// For good: nothing seals a Remnant again.
    pub fn awaken(&mut self) {
        self.seal = Seal::Awakened;
    }
}

impl Desire {
    /// What it asks for, without the count.
    pub fn text(&self) -> String {
        fill(&self.template, &[("target", self.target)])
    }
}

/// An unknown task counts every kill, so that no saved Remnant is stuck. The caller logs it: see [`is_known_desire`].
pub fn kill_meets_desire(task: &str, victim_bleeding: bool, wearer_health_fraction: f32) -> bool {
    match Task::from_tag(task) {
        Some(Task::Bleeding) => victim_bleeding,
        Some(Task::LowHealth) => wearer_health_fraction < LOW_HEALTH,
        Some(Task::Any) | None => true,
    }
}

pub fn is_known_desire(task: &str) -> bool {
    Task::from_tag(task).is_some()
}
