//! One power as one hero has it, with its counters. All that the power has made goes when its grant does.

use crate::{
    content::{Content, Power, PowerKind, Requirement, Status},
    units::{ItemUid, PlayerId, Ticks},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Grant {
    /// No other grant of its hero's has had it.
    pub number: u32,
    /// An index into the content's powers. `id` finds it again after a reload.
    pub power: usize,
    pub id: String,
    /// The worn item whose modifier it is, if it is one.
    pub item: Option<ItemUid>,
    /// One for each of the power's rules.
    pub rules: Vec<RuleState>,
    /// The stacks of its buff, and how long they last.
    pub buff: (u32, Ticks),
    /// The damage that its shield will still take, and how long that lasts.
    pub shield: (f32, Ticks),
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct RuleState {
    pub count: u32,
    pub resting: Ticks,
}

/// The grant that something in a level belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Maker {
    pub player: PlayerId,
    pub grant: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub item: ItemUid,
    pub modifier: String,
    /// Hits built up, stacks of a buff, or a cascade's stacks on the last enemy hit.
    pub count: u32,
    /// Zero for an Echo with nothing to count.
    pub full: u32,
}

impl Grant {
    pub fn age(&mut self) {
        self.rules.iter_mut().for_each(|rule| _ = rule.resting.count_down());
        if self.buff.1.count_down() {
            self.buff.0 = 0;
        }
        if self.shield.1.count_down() {
            self.shield.0 = 0.0;
        }
    }

    /// What an Echo is building toward. `stacks` gives those of a status on the last enemy hit.
    pub fn charge(&self, content: &Content, stacks: impl Fn(Status) -> u32) -> Option<Charge> {
        let power: &Power = Some(&content.powers()[self.power]).filter(|power| power.kind == PowerKind::Echo)?;
        let mut rules = power.rules.iter().zip(&self.rules);
        let counted = rules.find(|(rule, _)| rule.every > 1).map(|(rule, state)| (state.count, rule.every));
        let cascade = power.rules.iter().flat_map(|rule| &rule.when).find_map(|it| match *it {
            Requirement::FoeHas { status, stacks: full @ 2.. } => Some((stacks(status), full)),
            _ => None,
        });
        let buff = power.buff.as_ref().map(|buff| (self.buff.0, buff.most));
        let (count, full) = counted.or(cascade).or(buff).unwrap_or_default();
        Some(Charge { item: self.item?, modifier: self.id.clone(), count: count.min(full), full })
    }
}
