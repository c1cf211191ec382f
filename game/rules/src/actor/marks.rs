//! The marks that powers leave on enemies.

use super::{Enemy, Lineage, Maker};
use crate::{
    content::{Content, PowerKind},
    units::Ticks,
};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Mark {
    /// An index into the content's powers.
    pub power: usize,
    pub maker: Maker,
    pub lineage: Lineage,
    pub stacks: u32,
    pub age: Ticks,
    pub left: Ticks,
    /// The strongest hit that has fed it.
    pub hit: f32,
}

/// What all of an enemy's marks come to.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Marked {
    pub burns: bool,
    pub takes: f32,
    pub deals: f32,
    pub slows: f32,
    pub holds: bool,
}

impl Enemy {
    /// Adds the new one's stacks, and renews them all.
    pub fn mark(&mut self, content: &Content, new: Mark) {
        let PowerKind::Mark { seconds, most, .. } = content.powers()[new.power].kind else { return };
        let left = Ticks::from_seconds(seconds);
        match self.marks.iter_mut().find(|old| old.power == new.power) {
            Some(old) => {
                *old = Mark {
                    stacks: most.min(old.stacks + new.stacks),
                    age: old.age,
                    left,
                    hit: old.hit.max(new.hit),
                    ..new
                }
            }
            None => self.marks.push(Mark { age: Ticks::ZERO, left, ..new }),
        }
        self.total_marks(content);
    }

    pub fn total_marks(&mut self, content: &Content) {
        let mut all = Marked::default();
        for mark in &self.marks {
            if let PowerKind::Mark { burns, takes, deals, slows, holds, .. } = content.powers()[mark.power].kind {
                let stacks = mark.stacks as f32;
                (all.burns, all.holds) = (all.burns || burns > 0.0, all.holds || holds && !self.is_boss());
                (all.takes, all.deals, all.slows) =
                    (all.takes + takes * stacks, all.deals + deals * stacks, all.slows + slows * stacks);
            }
        }
        let most = content.balance().combat.max_mitigation;
        self.marked = Marked { deals: all.deals.min(most), slows: all.slows.min(most), ..all };
    }

    pub fn is_ailing(&self) -> bool {
        self.body.is_ailing() || self.marked.burns
    }

    /// A charge that has set off runs on, since its danger does.
    pub fn is_held(&self) -> bool {
        self.marked.holds && !self.is_charging()
    }
}
