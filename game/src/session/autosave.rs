//! When a session saves, and the thread that does the writing so that no frame waits for the disk.

use super::Session;
use crate::{
    Failure,
    profile::{Backups, OpenCharacter, ProfileError},
};
use remnant_rules::{
    command::{Command, Input},
    event::Event,
    save::{Character, Save},
    units::TICKS_PER_SECOND,
    world::FIRST_PLAYER,
};
use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread::JoinHandle,
};

/// Kills, experience and Desires wait at most this many ticks to be saved. A failed write is tried again as often.
const LONGEST_UNSAVED: u64 = 5 * TICKS_PER_SECOND as u64;

type Written = Result<(), ProfileError>;
/// A save, and whoever is waiting for it.
type WriteRequest = (Save, Option<Sender<Written>>);

pub(super) struct Autosave {
    backups: Backups,
    requests: Sender<WriteRequest>,
    outcomes: Receiver<Written>,
    /// As last sent to the thread.
    sent: Option<Character>,
    was_travelling: bool,
    failure: Option<String>,
    /// Last, so that it is dropped after `requests` has closed.
    _writer: Joined,
}

/// Dropping it waits for the last write, and so for the character's lock to be free.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        _ = self.0.take().map(JoinHandle::join);
    }
}

/// A slow disk gets only the newest of the saves that are waiting.
fn write(mut character: OpenCharacter, requests: Receiver<WriteRequest>, outcomes: Sender<Written>) {
    let mut stored = None;
    while let Ok(first) = requests.recv() {
        let (mut saves, waiting): (Vec<_>, Vec<_>) = [first].into_iter().chain(requests.try_iter()).unzip();
        let newest = saves.pop();
        let outcome = newest.iter().filter(|_| newest != stored).try_for_each(|save| character.store(save));
        stored = newest.filter(|_| outcome.is_ok());
        for listener in [&outcomes].into_iter().chain(waiting.iter().flatten()) {
            _ = listener.send(outcome.clone());
        }
    }
}

impl Autosave {
    pub fn begin(character: OpenCharacter) -> Self {
        let ((requests, to_write), (written, outcomes)) = (channel(), channel());
        let backups = character.backups();
        let writer = std::thread::spawn(move || write(character, to_write, written));
        Self {
            backups,
            requests,
            outcomes,
            sent: None,
            was_travelling: false,
            failure: None,
            _writer: Joined(Some(writer)),
        }
    }
}

/// Whatever a player does on purpose, other than moving and fighting.
pub(super) fn is_a_decision(input: &Input) -> bool {
    matches!(input, Input::Command(FIRST_PLAYER, command) if !matches!(command, Command::Act(_) | Command::UseSkill(_) | Command::Ready))
}

fn is_a_milestone(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        ItemTaken { .. }
            | ItemMoved { .. }
            | ItemAwakened { .. }
            | RankReached { .. }
            | HoldSucceeded { .. }
            | RemnantKept { .. }
            | RemnantForfeited { .. }
            | HeroDied { .. }
            | GoldTaken { .. }
            | LevelGained { .. }
            | Camp { .. }
            | PlayerLeft { .. }
    )
}

impl Session {
    /// Writes this machine's player's save as of the last tick, and waits until it is on the disk.
    pub fn save(&self) -> Result<(), Failure> {
        let Some((autosave, save)) = self.autosave.as_ref().zip(self.own_save()) else { return Ok(()) };
        let (reply, outcome) = channel();
        _ = autosave.requests.send((save, Some(reply)));
        let outcome = outcome.recv().map_err(|_| Failure::of("cannot save", "the thread that writes has stopped"))?;
        outcome.map_err(|error| error.failure(self.content()))
    }

    /// A host can do as it likes with a guest's character, so nothing from it is saved until a copy is safe.
    pub(super) fn back_up_before_joining(&mut self) {
        let Some((autosave, save)) = self.autosave.as_ref().zip(self.world.save(FIRST_PLAYER)) else { return };
        if let Err(error) = autosave.backups.keep(&save) {
            self.fault(error.text(self.world.content()));
            self.networking = super::Networking::None;
        }
    }

    /// Why the latest save could not be written, for as long as none has been since.
    pub fn save_failure(&self) -> Option<&str> {
        self.autosave.as_ref()?.failure.as_deref()
    }

    /// Hands the end of this tick to the thread, if it is worth saving.
    pub(super) fn autosave(&mut self, has_decided: bool) {
        let (Some(autosave), now) = (&mut self.autosave, self.client.character()) else { return };
        let is_travelling = self.client.is_travelling();
        let has_set_off_or_arrived = std::mem::replace(&mut autosave.was_travelling, is_travelling) != is_travelling;
        let is_due = self.ticks.is_multiple_of(LONGEST_UNSAVED);
        let is_worth_saving = has_set_off_or_arrived
            || has_decided
            || self.client.events().any(is_a_milestone)
            || autosave.sent.as_ref().is_none_or(|sent| is_due && sent != now)
            || autosave.failure.is_some() && is_due;
        if is_worth_saving && let Some((save, autosave)) = self.own_save().zip(self.autosave.as_mut()) {
            autosave.sent = Some(now.clone());
            _ = autosave.requests.send((save, None));
        }
        self.take_write_outcomes();
    }

    fn take_write_outcomes(&mut self) {
        let Some(autosave) = &mut self.autosave else { return };
        let Some(outcome) = autosave.outcomes.try_iter().last() else { return };
        let content = self.world.content();
        let failure = outcome.err().map(|error| error.text(content));
        match (std::mem::replace(&mut autosave.failure, failure.clone()), failure) {
            (_, Some(failure)) => self.fault(failure),
            (Some(_), None) => self.notices.push(content.text("saves.mended").into()),
            (None, None) => {}
        }
    }
}
