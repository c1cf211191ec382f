//! The state of a level's gates, triggers and hazards.

use super::{Blueprint, Offer};
use crate::{
    ground::Regions,
    math::Vec2,
    units::{PlayerId, Ticks},
};
use serde::Serialize;

/// Each list follows the blueprint's.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Switches {
    pub gates: Vec<GateState>,
    pub triggers: Vec<TriggerState>,
    /// How long each hazard has been running. `None` while it is stopped.
    pub hazards: Vec<Option<Ticks>>,
    /// Whether each spawner has fired.
    pub spawners: Vec<bool>,
    /// The triggers that lend.
    pub loans: Vec<Loan>,
    /// The ground's parts with every gate shut that wants to be. It is worked out again when that changes.
    #[serde(skip)]
    pub regions: Option<Regions>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct GateState {
    pub order: GateOrder,
    pub is_shut: bool,
}

/// What a gate was last told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum GateOrder {
    Open,
    /// As it was placed: everyone lands on one side of it.
    StayShut,
    /// To be shut while the whole party is on the side of this point.
    ShutIn(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum TriggerState {
    Waiting,
    /// Its cause has come, and its delay has this long to run.
    Due(Ticks),
    Fired,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Loan {
    pub trigger: usize,
    pub offer: Offer,
    pub taken_by: Vec<PlayerId>,
}

impl Switches {
    pub fn of(level: &Blueprint) -> Self {
        let gate = |is_shut| GateState { order: if is_shut { GateOrder::StayShut } else { GateOrder::Open }, is_shut };
        let hazard = |index| (!level.logic.controls_hazard(index)).then_some(Ticks::ZERO);
        Self {
            gates: level.logic.gates.iter().map(|it| gate(it.starts_shut)).collect(),
            triggers: vec![TriggerState::Waiting; level.logic.triggers.len()],
            hazards: (0..level.hazards.len()).map(hazard).collect(),
            spawners: vec![false; level.spawners.len()],
            loans: Vec::new(),
            regions: None,
        }
    }

    /// Whether a gate has shut behind the party.
    pub fn has_shut_in(&self) -> bool {
        self.gates.iter().any(|gate| gate.is_shut && matches!(gate.order, GateOrder::ShutIn(_)))
    }
}
