//! One run of the game, with nothing drawn: the world, who is playing it, its loads, its saves and its recording.

mod autosave;
mod loading;
mod pilot;
mod setup;

pub use pilot::{Ending, Pilot};
pub use setup::Setup;

use crate::{Failure, inbox::Inbox, profile::crash::BlackBox, stage::Library};
use autosave::Autosave;
use fyrox::core::log::Log;
use pilot::Errand;
use remnant_rules::{
    belongings::Belongings,
    command::{Cheat, Command, Input},
    content::Content,
    dungeon,
    event::Event,
    replay::{Recording, Tape},
    view::View,
    world::{FIRST_PLAYER, Opening, World},
};
use std::sync::Arc;

/// A playtest looks in its inbox once in this many ticks.
const INBOX_EVERY: u64 = 15;

pub struct Session {
    world: World,
    view: View,
    pilot: Pilot,
    errand: Errand,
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
        let home = dungeon::showcase(&content, &survey.spec, level).unwrap_or_else(|| survey.spec.clone());
        let opening = Opening { save: setup.save, home, level };
        let recording = match setup.record {
            true => Some(Recording::begin(&content, &library.data().content_files()?, opening.clone())),
            false => None,
        };
        let tape = || Some(Tape::begin(&content, &library.data().content_files().ok()?, opening.clone()));
        let black_box = if matches!(setup.pilot, Pilot::Replay(_)) { None } else { BlackBox::begin(tape) };
        let problems = survey.problems(&content);
        let world = World::open(content, opening).map_err(|problem| Failure(problem.to_string()))?;
        let mut session = Self {
            view: world.view(),
            world,
            pilot: setup.pilot,
            errand: Errand::new(),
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
        while session.ending.is_none() && !session.is_played_by_a_person() {
            session.tick(library);
        }
        Ok(session)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn content(&self) -> &Arc<Content> {
        self.world.content()
    }

    pub fn belongings(&self) -> &Belongings {
        self.world.belongings(FIRST_PLAYER).expect("the first player's character outlasts their leaving")
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_ref()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn awakened_remnants(&self) -> usize {
        self.belongings().all().filter(|(_, owned)| owned.item.remnant().is_some_and(|it| it.is_awakened())).count()
    }

    pub(crate) fn is_played_by_a_person(&self) -> bool {
        matches!(self.pilot, Pilot::Person)
    }

    /// Queues an input for the next tick.
    pub fn send(&mut self, input: Input) {
        self.queued.push(input);
    }

    pub(crate) fn command(&mut self, command: Command) {
        self.send(Input::Command(FIRST_PLAYER, command));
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
        let mut inputs = std::mem::take(&mut self.queued);
        inputs.extend(self.read_inbox());
        match &self.pilot {
            Pilot::Replay(recording) => inputs = recording.inputs_at(self.world.ticks()).to_vec(),
            Pilot::Person => inputs.extend(self.answer_load(library)),
            _ => {
                inputs.extend(self.answer_load(library));
                let commands = self.errand.bot.think(&self.world, &self.view);
                inputs.extend(commands.into_iter().map(|command| Input::Command(FIRST_PLAYER, command)));
            }
        }
        self.black_box.iter().for_each(|black_box| black_box.before_tick(&inputs));
        let events = self.world.tick(&inputs);
        self.black_box.iter().for_each(|black_box| black_box.after_tick(&self.world));
        self.view = self.world.view();
        if let Some(recording) = &mut self.recording {
            recording.note(&inputs, &self.world);
        }
        events.iter().for_each(|event| self.notice(event));
        self.ending = self.ending.or_else(|| self.judge());
        self.autosave(&inputs, &events);
        if self.ending.is_some()
            && let Err(failure) = self.save()
        {
            self.fault(failure);
        }
        events
    }

    /// An item waits in the inbox for as long as the world would refuse it.
    fn read_inbox(&mut self) -> Option<Input> {
        let inbox = self.inbox.as_ref().filter(|_| self.world.ticks().is_multiple_of(INBOX_EVERY))?;
        let is_here = self.view.transition.is_none() && self.view.hero(FIRST_PLAYER).is_some();
        if !is_here || self.belongings().bag_is_full(self.content()) {
            return None;
        }
        let item = inbox.take()?.map_err(|failure| self.fault(failure)).ok()?;
        Some(Input::Cheat(FIRST_PLAYER, Cheat::Receive(Box::new(item))))
    }

    fn notice(&mut self, event: &Event) {
        self.errand.notice(&self.world, event);
        match event {
            Event::Fault { message } => self.fault(message),
            Event::TravelFailed { scene, cause, .. } => self.fault(format!("cannot enter {scene}: {cause}")),
            _ => {}
        }
    }
}
