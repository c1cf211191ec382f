//! What is on its way to hurt someone: enemies' attacks, hazards, and heroes' arrows.

use crate::{
    actor::Lineage,
    content::{DamageType, Delivery, Eruption, EruptionLook, HazardKind, Special, Spread, Status},
    math::{Pose, Shape, Vec2},
    units::{ActorId, PlayerId, Ticks},
};
use serde::Serialize;

/// How far an enemy's attack knocks a hero back, and how far a charge does.
pub(crate) const KNOCK_BACK: (f32, f32) = (0.35, 1.6);

/// The depth of the front that runs down a lane, beyond its last step. Nobody can run through it between two ticks.
const FRONT_DEPTH: f32 = 0.6;

/// How long a patch of an eruption hurts. A dodge outlasts it.
const ERUPTING: Ticks = Ticks(6);

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Danger {
    pub cause: Cause,
    pub shape: Shape,
    pub damage_type: DamageType,
    pub elapsed: Ticks,
    pub warning: Ticks,
    pub active: Ticks,
    pub damage: f32,
    pub poise: f32,
    pub knock_back: f32,
    pub inflict: Option<Status>,
    /// The share of the damage that enemies take.
    pub enemy_share: f32,
    /// It hurts each body once.
    pub struck: Vec<ActorId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Cause {
    /// `from` is where a shield has to face. Its `kind` is kept, since a shot outlives its archer.
    Enemy { id: ActorId, kind: usize, from: Vec2, delivery: Delivery },
    /// An index into the spec's hazards.
    Hazard(usize),
    /// It is called off if its boss falls.
    Eruption { by: ActorId, look: EruptionLook },
}

impl Danger {
    pub fn of_hazard(hazard: usize, kind: &HazardKind, scale: f32, shape: Shape, lateness: Ticks) -> Self {
        Self {
            cause: Cause::Hazard(hazard),
            shape,
            damage_type: kind.damage_type,
            elapsed: Ticks::ZERO,
            warning: Ticks::from_seconds(kind.warning_seconds) + lateness,
            active: Ticks::from_seconds(kind.active_seconds).max(Ticks(1)),
            damage: kind.damage * scale,
            poise: kind.poise_damage,
            knock_back: kind.knock_back,
            inflict: kind.inflict,
            enemy_share: kind.enemy_share,
            struck: Vec::new(),
        }
    }

    pub fn of_eruption(by: ActorId, eruption: &Eruption, scale: f32, shape: Shape, turn: u32) -> Self {
        Self {
            cause: Cause::Eruption { by, look: eruption.look },
            shape,
            damage_type: eruption.damage_type,
            elapsed: Ticks::ZERO,
            warning: Ticks::from_seconds(eruption.warning_seconds + eruption.apart_seconds * turn as f32),
            active: match (eruption.spread, shape) {
                (Spread::Fan { speed, .. }, Shape::Lane(lane)) => lane.time_at(speed),
                _ => ERUPTING,
            },
            damage: eruption.damage * scale,
            poise: eruption.poise_damage,
            knock_back: KNOCK_BACK.0,
            inflict: eruption.inflict,
            enemy_share: 0.0,
            struck: Vec::new(),
        }
    }

    /// How far through its active time it is, from 0 to 1.
    pub fn through(&self) -> f32 {
        (self.elapsed - self.warning).fraction_of(self.active)
    }

    /// The direction that it throws a body in, if it reaches that body now.
    pub fn reaches(&self, id: ActorId, at: Vec2) -> Option<Vec2> {
        if !self.shape.contains(at) || self.struck.contains(&id) {
            return None;
        }
        match (self.shape, self.cause) {
            (Shape::Lane(lane), _) => {
                let behind_the_front = lane.length() * self.through() - (at - lane.from).dot(lane.direction());
                let depth = lane.length() / self.active.0 as f32 + FRONT_DEPTH;
                (-1e-3..=depth).contains(&behind_the_front).then(|| lane.direction())
            }
            (_, Cause::Enemy { from, .. }) => Some((at - from).direction().unwrap_or_default()),
            (shape, _) => Some((at - shape.centre()).direction().unwrap_or_default()),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Arrow {
    /// No other arrow of its level has it.
    pub id: u32,
    pub pose: Pose,
    pub by: PlayerId,
    /// Its swing's reach is the distance left to fly.
    pub numbers: Special,
    pub lineage: Lineage,
    /// The enemies that it has gone through.
    pub pierced: Vec<ActorId>,
}
