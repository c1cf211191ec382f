//! A guest's commands on their way to the host. They are numbered, and sent again until the host has them, so each is
//! carried out once and in order. They name no player, and there is no way to write a cheat in them.

use crate::{
    clock::Arrival,
    limits::{DECISIONS_A_SECOND, LARGEST_BATCH, LONGEST_LEAD, MOST_WAITING, SECOND},
    packing::{from_binary, to_binary},
};
use remnant_rules::command::{Command, Intent, SKILL_SLOTS};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// What the rest of a message may take, in bytes.
const HEADING: usize = 40;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct CommandBatch {
    pub step: u64,
    /// The latest that the guest has.
    pub update: Option<u64>,
    /// The number of the first command. Each has the tick that it is meant for.
    pub first: u64,
    pub commands: Vec<(u64, Command)>,
}

impl CommandBatch {
    pub fn read(message: &[u8]) -> Option<Self> {
        (message.len() <= LARGEST_BATCH).then(|| from_binary(message))?
    }
}

/// How far the host has got with a guest's commands. Each is a count of them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub received: u64,
    pub carried_out: u64,
    pub arrival: Option<Arrival>,
}

/// Anything but moving and fighting.
pub fn is_a_decision(command: &Command) -> bool {
    !matches!(command, Command::Act(_) | Command::UseSkill(_))
}

/// The guest's commands that no update has answered yet.
#[derive(Default)]
pub(crate) struct Outbox {
    pub unanswered: VecDeque<(u64, Command)>,
    receipt: Receipt,
}

impl Outbox {
    /// One that would fit in no message is dropped. The game makes none such.
    pub fn push(&mut self, tick: u64, command: Command) {
        if to_binary(&(tick, &command)).len() <= LARGEST_BATCH - HEADING {
            self.unanswered.push_back((tick, command));
        }
    }

    /// Gives whether a decision has been answered.
    pub fn receive(&mut self, receipt: Receipt) -> bool {
        let answered = receipt.carried_out.saturating_sub(self.receipt.carried_out).min(self.unanswered.len() as u64);
        self.receipt = Receipt { carried_out: self.receipt.carried_out + answered, ..receipt };
        self.unanswered.drain(..answered as usize).filter(|(_, command)| is_a_decision(command)).count() > 0
    }

    pub fn batch(&self, step: u64, update: Option<u64>) -> Vec<u8> {
        let received = self.receipt.received.saturating_sub(self.receipt.carried_out).min(self.unanswered.len() as u64);
        let mut length = HEADING;
        let fitting = self.unanswered.iter().skip(received as usize).take_while(|command| {
            length += to_binary(command).len();
            length <= LARGEST_BATCH
        });
        to_binary(&CommandBatch {
            step,
            update,
            first: self.receipt.carried_out + received,
            commands: fitting.cloned().collect(),
        })
    }
}

/// One guest's commands at the host, waiting for their ticks.
#[derive(Default)]
pub(crate) struct Inbox {
    waiting: VecDeque<(u64, Command)>,
    received: u64,
    /// The slowest offset since the last receipt, and the latest step with the tick that it came on.
    arrivals: Option<(i64, (u64, u64))>,
    /// The tick by which every decision so far is paid for.
    paid_by: u64,
    /// The guest's latest intent, while the hero has a blend of several.
    owed: Option<Intent>,
}

impl Inbox {
    pub fn take_in(&mut self, CommandBatch { step, first, commands, .. }: CommandBatch, now: u64) {
        let offset = (now as i64).saturating_sub_unsigned(step);
        let (slowest, latest) = self.arrivals.unwrap_or((offset, (step, now)));
        self.arrivals = Some((slowest.max(offset), latest.max((step, now))));
        let Some(known) = self.received.checked_sub(first) else { return };
        for (tick, command) in commands.into_iter().skip(known as usize).take(MOST_WAITING - self.waiting.len()) {
            self.waiting.push_back((tick.min(now + LONGEST_LEAD), command));
            self.received += 1;
        }
    }

    /// An intent only sets how a hero will spend their ticks, so no number of them makes one any faster.
    pub fn due(&mut self, now: u64) -> Vec<Command> {
        let (mut due, mut intents) = (Vec::new(), Vec::new());
        let can_pay = |paid_by: u64, command: &Command| !is_a_decision(command) || paid_by < now + SECOND;
        while let Some((_, command)) = self.waiting.pop_front_if(|(tick, it)| *tick <= now && can_pay(self.paid_by, it))
        {
            match command {
                Command::Act(intent) => intents.push(intent),
                Command::UseSkill(slot) if slot >= SKILL_SLOTS || due.contains(&command) => {}
                Command::UseSkill(_) => due.push(command),
                decision => {
                    self.paid_by = self.paid_by.max(now) + SECOND / DECISIONS_A_SECOND;
                    due.push(decision);
                }
            }
        }
        // Late intents come in a bunch, and a button that one of them tapped still counts for a tick.
        let blend = intents.iter().copied().reduce(|earlier, later| Intent {
            strike: earlier.strike || later.strike,
            heavy: earlier.heavy || later.heavy,
            skill: earlier.skill || later.skill,
            dodge: earlier.dodge || later.dodge,
            flask: earlier.flask || later.flask,
            ..later
        });
        let owed = std::mem::replace(&mut self.owed, intents.pop().filter(|_| !intents.is_empty()));
        blend.or(owed).map(Command::Act).into_iter().chain(due).collect()
    }

    pub fn receipt(&mut self, now: u64) -> Receipt {
        let arrival = self.arrivals.take().map(|(offset, (step, came))| Arrival { offset, step, held: now - came });
        Receipt { received: self.received, carried_out: self.received - self.waiting.len() as u64, arrival }
    }
}
