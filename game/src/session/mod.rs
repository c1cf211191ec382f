//! One run of the game, with nothing drawn: the world, who is playing it, its loads, its saves and its recording.

mod addresses;
mod autosave;
mod loading;
mod online;
mod pilot;
mod setup;

pub use addresses::{address_failure, listen_at};
pub use online::OnlineState;
pub use pilot::{Ending, Pilot};
pub use setup::Setup;

use crate::{Failure, inbox::Inbox, library::Library, outbox::Outgoing, profile::crash::BlackBox};
use autosave::Autosave;
use fyrox::core::log::Log;
use online::Networking;
use pilot::BotRun;
use remnant_rules::{
    belongings::Belongings,
    client::Client,
    command::{Cheat, Input},
    content::Content,
    dungeon,
    event::{AttributedEvent, Event},
    level::Blueprint,
    replay::{Recording, Tape},
    snapshot::Snapshot,
    view::View,
    world::{FIRST_PLAYER, Opening, World},
};
use std::{cell::OnceCell, sync::Arc};

/// A playtest looks in its inbox once in this many ticks.
const INBOX_EVERY: u64 = 15;

pub struct Session {
    world: World,
    networking: Networking,
    /// Those that it has run, as a guest too.
    ticks: u64,
    /// That of the player whose machine this is.
    client: Client,
    /// That player's snapshot of the tick before.
    earlier: Snapshot,
    /// Made only if someone asks.
    view: OnceCell<View>,
    pilot: Pilot,
    bot_run: BotRun,
    queued: Vec<Input>,
    autosave: Option<Autosave>,
    notices: Vec<String>,
    inbox: Option<Inbox>,
    recording: Option<Recording>,
    black_box: Option<BlackBox>,
    ending: Option<Ending>,
    faults: Vec<String>,
}

impl Session {
    pub fn open(setup: Setup, content: Arc<Content>, library: &mut Library) -> Result<Self, Failure> {
        let survey =
            library.survey(&setup.home).map_err(|cause| Failure::of(format!("cannot open {}", setup.home), cause))?;
        let level = setup.level.unwrap_or(content.balance().camp_level);
        let own = survey.blueprint();
        let Blueprint { spec: home, logic, .. } = dungeon::showcase_with_logic(&content, &own, level).unwrap_or(own);
        let opening = Opening { save: setup.save, home, level };
        let begin = || -> Result<_, Failure> {
            let mut recording = Recording::begin(&content, &library.data().content_files()?, opening.clone());
            recording.home_logic = logic.clone();
            Ok(recording)
        };
        let (recording, tape) = (setup.record.then(begin).transpose()?, || begin().ok().map(Tape::of));
        let black_box = if matches!(setup.pilot, Pilot::Replay(_)) { None } else { BlackBox::begin(tape) };
        let problems = survey.problems(&content);
        let world = World::open_with_logic(content, opening, logic).map_err(|problem| Failure(problem.to_string()))?;
        let client = world.client(FIRST_PLAYER).expect("a world opens with its first player");
        let mut session = Self {
            earlier: client.snapshot().clone(),
            client,
            view: OnceCell::new(),
            world,
            networking: Networking::None,
            ticks: 0,
            pilot: setup.pilot,
            bot_run: BotRun::new(FIRST_PLAYER),
            queued: Vec::new(),
            autosave: setup.character.map(Autosave::begin),
            notices: setup.notices,
            inbox: setup.inbox,
            recording,
            black_box,
            ending: None,
            faults: Vec::new(),
        };
        session.notices.iter().for_each(Log::warn);
        problems.iter().for_each(|problem| session.fault(problem));
        Ok(session)
    }

    /// Runs a bot or a replay to its end on the rules alone, which is far quicker than the engine.
    pub fn open_and_play_out(setup: Setup, content: Arc<Content>, library: &mut Library) -> Result<Self, Failure> {
        let mut session = Self::open(setup, content, library)?;
        session.play_out(library);
        Ok(session)
    }

    /// The same, for a session that is open.
    pub fn play_out(&mut self, library: &mut Library) {
        while self.ending.is_none() && !self.is_played_by_a_person() {
            self.tick(library);
        }
    }

    /// This machine's own. A guest's stands still, and says nothing of the game that it is in.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The world's. A guest has only its own character, and gives a hash of their save.
    pub fn state_hash(&self) -> u64 {
        let save = self.guest().and_then(|guest| guest.save());
        save.map_or_else(|| self.world.state_hash(), |save| xxhash_rust::xxh3::xxh3_64(save.to_text().as_bytes()))
    }

    /// The whole world, for tests and tools.
    pub fn view(&self) -> &View {
        self.view.get_or_init(|| self.world.view())
    }

    /// What this machine's player knows, as of the last tick.
    pub fn client(&self) -> &Client {
        &self.client
    }

    /// The same, `through` of the way from the tick before to the last.
    pub(crate) fn frame(&self, through: f32, events: Vec<AttributedEvent>) -> Client {
        self.client.frame(&self.earlier, through, events)
    }

    pub fn content(&self) -> &Arc<Content> {
        self.world.content()
    }

    pub fn belongings(&self) -> &Belongings {
        self.client.belongings()
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn awakened_remnants(&self) -> usize {
        self.client.character().awakened_remnants()
    }

    /// Whether its character is saved.
    pub(crate) fn is_kept(&self) -> bool {
        self.autosave.is_some()
    }

    pub(crate) fn is_played_by_a_person(&self) -> bool {
        matches!(self.pilot, Pilot::Person)
    }

    /// Queues an input for the next tick.
    pub fn send(&mut self, input: Input) {
        self.queued.push(input);
    }

    /// The same, in the name of this machine's player.
    pub(crate) fn send_own(&mut self, outgoing: Outgoing) {
        self.send(match outgoing {
            Outgoing::Command(command) => Input::Command(FIRST_PLAYER, command),
            Outgoing::Cheat(cheat) => Input::Cheat(FIRST_PLAYER, cheat),
            Outgoing::Reload(files) => Input::ReloadContent(files),
        });
    }

    /// Logs an error that play carries on past. The engine drops scripts' errors when it has no window, so all come here.
    pub(crate) fn fault(&mut self, fault: impl ToString) {
        let fault = fault.to_string();
        if !self.faults.contains(&fault) {
            Log::err(&fault);
            self.faults.push(fault);
        }
    }

    /// Every distinct error so far.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// Sentences for the player that have not been shown yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub fn tick(&mut self, library: &mut Library) -> Vec<Event> {
        self.ticks += 1;
        if let Some(events) = self.tick_as_a_guest() {
            return events;
        }
        let mut inputs = std::mem::take(&mut self.queued);
        inputs.extend(self.read_inbox());
        match &self.pilot {
            Pilot::Replay(recording) => inputs = recording.inputs_at(self.world.ticks()).to_vec(),
            _ => {
                inputs.extend(self.answer_loads(library));
                inputs.extend(self.bots_commands());
                inputs = self.inputs_with_the_network(inputs);
            }
        }
        self.black_box.iter().for_each(|black_box| black_box.before_tick(&inputs));
        let events = self.world.tick(&inputs);
        self.black_box.iter().for_each(|black_box| black_box.with_tape(|tape| tape.after_tick(&self.world)));
        self.publish();
        (self.earlier, self.view) = (self.world.update_client(&mut self.client), OnceCell::new());
        if let Some(recording) = &mut self.recording {
            recording.note(&inputs, &self.world);
        }
        events.iter().for_each(|event| self.notice(event));
        self.conclude_the_tick(inputs.iter().any(autosave::is_a_decision));
        events
    }

    /// What follows from the client alone, whoever has the world.
    fn conclude_the_tick(&mut self, has_decided: bool) {
        self.bot_run.notice(&self.client, self.ticks);
        let had_ended = self.ending.is_some();
        self.ending = self.ending.or_else(|| self.judge());
        self.autosave(has_decided);
        if self.ending.is_some()
            && !had_ended
            && let Err(failure) = self.save()
        {
            self.fault(failure);
        }
    }

    /// An item waits in the inbox for as long as the world would refuse it.
    fn read_inbox(&mut self) -> Option<Input> {
        let inbox = self.inbox.as_ref().filter(|_| self.world.ticks().is_multiple_of(INBOX_EVERY))?;
        let is_here = !self.client.is_travelling() && self.client.level().hero(FIRST_PLAYER).is_some();
        if !is_here || self.belongings().bag_is_full(self.content()) {
            return None;
        }
        let item = inbox.take()?.map_err(|failure| self.fault(failure)).ok()?;
        Some(Input::Cheat(FIRST_PLAYER, Cheat::Receive(Box::new(item))))
    }

    fn notice(&mut self, event: &Event) {
        match event {
            Event::Fault { message } => self.fault(message),
            Event::TravelFailed { scene, cause, .. } => self.fault(format!("cannot enter {scene}: {cause}")),
            _ => {}
        }
    }
}
