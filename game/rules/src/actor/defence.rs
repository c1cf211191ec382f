//! The timing of a hero's dodges and blocks, and what else keeps a blow off them.

use super::{Activity, Hero};
use crate::{
    content::{Balance, Factor, Passive},
    ground::Ground,
    math::Vec2,
    units::{TICK, Ticks},
};
use serde::{Deserialize, Serialize};

/// In metres a second.
const DASH_SPEED: f32 = 30.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Defences {
    /// How long the guard has been up, or down.
    guard_up: Ticks,
    guard_down: Ticks,
    /// Where the running dodge began, until a blow has fallen there or on the hero.
    pub dodged_from: Option<Vec2>,
    pub(super) dodge_rest: Ticks,
    /// Until something can hit them again.
    pub vanished: Ticks,
    /// The step of each tick of a dash, and how many are left.
    pub dash: (Vec2, Ticks),
}

impl Hero {
    pub(super) fn time_defences(&mut self) {
        let it = &mut self.defences;
        if self.action == Activity::Block {
            it.guard_up.count_up();
        } else if std::mem::take(&mut it.guard_up) > Ticks::ZERO {
            it.guard_down = Ticks::ZERO;
        } else {
            it.guard_down.count_up();
        }
        it.dodge_rest.count_down();
        it.vanished.count_down();
    }

    /// Sets off ahead, or backward for a negative distance, and gives where that will end.
    pub fn dash(&mut self, ground: &Ground, distance: f32) -> Vec2 {
        let (at, way) = (self.body.pose.at, self.body.pose.facing * distance.signum());
        let to = at + way * ground.clear_run(at, way, distance.abs());
        let length = Ticks((at.distance(to) / (DASH_SPEED * TICK)).ceil() as u32).max(Ticks(1));
        self.defences.dash = ((to - at) * (1.0 / length.0 as f32), length);
        self.defences.vanished = self.defences.vanished.max(length + Ticks(1));
        to
    }

    pub fn is_dodging_safely(&self, balance: &Balance) -> bool {
        matches!(self.action, Activity::Dodge { elapsed } if elapsed.seconds() <= balance.dodge.safe_seconds)
    }

    pub fn is_safe(&self, balance: &Balance) -> bool {
        self.is_dodging_safely(balance) || self.defences.vanished > Ticks::ZERO || self.invulnerable
    }

    fn is_in_time(&self, elapsed: Ticks, seconds: f32) -> bool {
        elapsed <= Ticks::from_seconds(seconds * self.equipment.factor(Factor::PerfectWindow, None))
    }

    pub fn dodge_is_perfect(&self) -> bool {
        let Activity::Dodge { elapsed } = self.action else { return false };
        let mut changes = self.equipment.changes.iter();
        changes.any(|it| matches!(*it, Passive::PerfectDodge { seconds } if self.is_in_time(elapsed, seconds)))
    }

    /// A guard must have been down for a while, or tapping the key would make every block perfect.
    pub fn block_is_perfect(&self) -> bool {
        let Defences { guard_up, guard_down, .. } = self.defences;
        self.equipment.changes.iter().any(|it| {
            matches!(*it, Passive::PerfectBlock { seconds, rest }
                if self.is_in_time(guard_up, seconds) && guard_down.seconds() >= rest)
        })
    }

    /// Gives what gets past the shields. The one with least time left takes it first.
    pub fn absorb(&mut self, mut damage: f32) -> f32 {
        while damage > 0.0 {
            let shields = self.equipment.grants.iter_mut().map(|grant| &mut grant.shield).filter(|it| it.0 > 0.0);
            let Some((left, _)) = shields.min_by_key(|shield| shield.1) else { break };
            let taken = damage.min(*left);
            (damage, *left) = (damage - taken, *left - taken);
        }
        damage
    }
}
