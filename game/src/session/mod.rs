//! One run of the game, with nothing drawn: the world, who is playing it, its loads, its saves and its recording.

mod loading;
mod pilot;

pub use pilot::{Ending, Pilot};

use crate::{Failure, data::CAMP, inbox::Inbox, profile::Profile, stage::Library};
use fyrox::core::log::Log;
use pilot::Errand;
use remnant_rules::{
    belongings::Belongings,
    command::{Cheat, Command, Input},
    content::Content,
    event::Event,
    replay::Recording,
    save::Save,
    units::ItemLevel,
    view::View,
    world::{FIRST_PLAYER, Opening, World},
};
use std::sync::Arc;

/// A playtest looks in its inbox once in this many ticks.
const INBOX_EVERY: u64 = 15;

/// How a session begins.
pub struct Setup {
    pub pilot: Pilot,
    pub save: Save,
    /// The scene to start in.
    pub home: String,
    /// `None` takes the camp's level.
    pub level: Option<ItemLevel>,
    /// Where to save. With none, nothing is kept.
    pub profile: Option<Profile>,
    /// Where a playtest finds the items that the editor sends.
    pub inbox: Option<Inbox>,
    pub record: bool,
}

pub struct Session {
    world: World,
    view: View,
    pilot: Pilot,
    errand: Errand,
    queued: Vec<Input>,
    profile: Option<Profile>,
    inbox: Option<Inbox>,
    recording: Option<Recording>,
    ending: Option<Ending>,
    faults: Vec<String>,
}

impl Setup {
    /// An ordinary game from the camp, neither saved nor recorded.
    pub fn new(pilot: Pilot, save: Save) -> Self {
        Self { pilot, save, home: CAMP.into(), level: None, profile: None, inbox: None, record: false }
    }

    /// With a new character.
    pub fn fresh(pilot: Pilot, content: &Content, seed: u64) -> Result<Self, Failure> {
        Ok(Self::new(pilot, Save::new(content, seed).map_err(|error| Failure::of("cannot make a hero", error))?))
    }

    /// With the profile's character, or a new one if it has none, and saving there.
    pub fn resuming(pilot: Pilot, profile: Profile, content: &Content, seed: u64) -> Result<Self, Failure> {
        let setup = match profile.load()? {
            Some(save) => Self::new(pilot, save),
            None => Self::fresh(pilot, content, seed)?,
        };
        Ok(Self { profile: Some(profile), ..setup })
    }

    pub fn replaying(recording: Recording) -> Self {
        let Opening { save, home, level } = recording.opening.clone();
        Self { home: home.scene, level: Some(level), ..Self::new(Pilot::Replay(Box::new(recording)), save) }
    }
}

impl Session {
    pub fn open(setup: Setup, content: Arc<Content>, library: &mut Library) -> Result<Self, Failure> {
        let survey =
            library.survey(&setup.home).map_err(|cause| Failure::of(format!("cannot open {}", setup.home), cause))?;
        let level = setup.level.unwrap_or(content.balance().camp_level);
        let opening = Opening { save: setup.save, home: survey.spec.clone(), level };
        let recording = match setup.record {
            true => Some(Recording::begin(&content, &library.data().content_files()?, opening.clone())),
            false => None,
        };
        let problems = survey.problems(&content);
        let world = World::open(content, opening).map_err(|problem| Failure(problem.to_string()))?;
        let mut session = Self {
            view: world.view(),
            world,
            pilot: setup.pilot,
            errand: Errand::new(),
            queued: Vec::new(),
            profile: setup.profile,
            inbox: setup.inbox,
            recording,
            ending: None,
            faults: Vec::new(),
        };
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

    pub fn tick(&mut self, library: &mut Library) -> Vec<Event> {
        let mut inputs = std::mem::take(&mut self.queued);
        inputs.extend(self.read_inbox());
        match &self.pilot {
            Pilot::Replay(recording) => inputs = recording.inputs_at(self.world.ticks()).to_vec(),
            Pilot::Person => inputs.extend(self.answer_load(library)),
            Pilot::Bot { .. } => {
                inputs.extend(self.answer_load(library));
                let commands = self.errand.bot.think(&self.world, &self.view);
                inputs.extend(commands.into_iter().map(|command| Input::Command(FIRST_PLAYER, command)));
            }
        }
        let events = self.world.tick(&inputs);
        self.view = self.world.view();
        if let Some(recording) = &mut self.recording {
            recording.note(&inputs, &self.world);
        }
        events.iter().for_each(|event| self.notice(event));
        self.ending = self.ending.or_else(|| self.judge());
        if (events.iter().any(is_worth_saving) || self.ending.is_some())
            && let Err(failure) = self.save()
        {
            self.fault(failure);
        }
        events
    }

    /// Writes the first player's save as of the last tick.
    pub fn save(&self) -> Result<(), Failure> {
        self.profile.iter().zip(self.world.save(FIRST_PLAYER)).try_for_each(|(profile, save)| profile.store(&save))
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

fn is_worth_saving(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        ItemTaken { .. }
            | ItemMoved { .. }
            | ItemAwakened { .. }
            | HoldSucceeded { .. }
            | RealmEntered { .. }
            | RealmLeft { .. }
            | CampRenewed
            | PlayerLeft { .. }
    )
}
