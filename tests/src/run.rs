//! A game being played: its clock, its history, its faults, and the report that a failure prints.

use crate::sound;
use remnant_game::{data::DataSource, host::Host, session::Session};
use remnant_net::SimulatedNetwork;
use remnant_rules::{
    belongings::{Belongings, Whereabouts},
    client::Client,
    command::{Command, Input},
    content::Content,
    event::Event,
    item::Item,
    level::LevelSpec,
    units::{ItemUid, PlayerId, TICK, Ticks},
    view::{HeroView, LevelView, View},
    world::FIRST_PLAYER,
};
use std::{fmt::Write, sync::Arc};

const EVENTS_REPORTED: usize = 20;
/// The screen is searched for missing text this often, in frames.
const PROOFREAD_EVERY: u64 = 8;

/// What a run keeps of the scenario that it started from.
pub(crate) struct Origin {
    pub seed: u64,
    pub data: DataSource,
    /// Starts the same scene for a new character with this seed.
    pub start_a_stranger: Box<dyn Fn(u64) -> Run>,
}

pub(crate) struct Party {
    pub network: SimulatedNetwork,
    pub guests: Vec<Run>,
}

impl Party {
    fn has(&self, player: PlayerId) -> bool {
        self.guests.iter().any(|guest| guest.player == player)
    }

    fn frame(&mut self, seconds: f32) {
        self.network.tick();
        self.guests.iter_mut().for_each(|guest| guest.frame(seconds));
    }
}

/// Dropping it fails the test if the game has logged a fault that the test has not claimed.
pub struct Run {
    pub host: Host,
    pub(crate) origin: Origin,
    /// Present once it has a guest.
    pub(crate) party: Option<Party>,
    /// Whom `hero`, `give`, `teleport` and the like are about.
    pub(crate) player: PlayerId,
    lagging: Vec<PlayerId>,
    history: Vec<(u64, Event)>,
    claimed: Vec<String>,
    frames: u64,
}

impl Run {
    pub(crate) fn new(host: Host, origin: Origin) -> Self {
        let (lagging, history, claimed) = Default::default();
        let mut run = Self { host, origin, party: None, player: FIRST_PLAYER, lagging, history, claimed, frames: 0 };
        // A frame of no length lets the scripts' first work reach the screen before the first tick.
        run.frame(0.0);
        run
    }

    /// One frame of any length.
    pub fn frame(&mut self, seconds: f32) {
        let awaited = self.session().view().transition.iter().flat_map(|transition| transition.waiting_for.clone());
        let has_no_engine = |it: &PlayerId| *it != FIRST_PLAYER && self.party.iter().all(|party| !party.has(*it));
        let ready: Vec<_> = awaited.filter(|it| has_no_engine(it) && !self.lagging.contains(it)).collect();
        self.party.iter_mut().for_each(|party| party.frame(seconds));
        ready.into_iter().for_each(|player| self.host.play_mut().session.send(Input::Command(player, Command::Ready)));
        self.host.step(seconds);
        let tick = self.ticks();
        self.history.extend(self.host.play().events().iter().map(|event| (tick, event.clone())));
        self.frames += 1;
        if self.frames.is_multiple_of(PROOFREAD_EVERY) {
            self.proofread();
        }
    }

    /// One frame of one tick.
    pub fn step(&mut self) {
        self.frame(TICK);
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..Ticks::from_seconds(seconds).0).for_each(|_| self.step());
    }

    /// What is seen after each tick of a span.
    pub fn watch<T>(&mut self, seconds: f32, mut look: impl FnMut(&Self) -> T) -> Vec<T> {
        let seen = (0..Ticks::from_seconds(seconds).0).map(|_| {
            self.step();
            look(self)
        });
        seen.collect()
    }

    /// Steps until a condition holds, and gives the ticks that it took. Fails after `limit` ticks.
    #[track_caller]
    pub fn until(&mut self, what: &str, limit: u32, mut holds: impl FnMut(&Self) -> bool) -> u32 {
        for waited in 0..=limit {
            if holds(self) {
                return waited;
            }
            self.step();
        }
        panic!("waited {limit} ticks in vain until {what}");
    }

    /// Queues any input and steps once. Gives what happened, a refusal included.
    pub fn send(&mut self, input: Input) -> &[Event] {
        self.host.play_mut().session.send(input);
        self.step();
        self.host.play().events()
    }

    /// A lagging player does not report ready, so a fade waits for them.
    pub fn set_lagging(&mut self, player: PlayerId, lags: bool) {
        self.lagging.retain(|&other| other != player);
        self.lagging.extend(lags.then_some(player));
        self.host.play_mut().reports_ready = !self.lagging.contains(&FIRST_PLAYER);
    }

    /// Everything that has happened, oldest first.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.history.iter().map(|(_, event)| event)
    }

    pub fn happened(&self, event: &Event) -> bool {
        self.events().any(|past| past == event)
    }

    /// Expects a fault with all of these words in it.
    #[track_caller]
    pub fn claim_fault(&mut self, words: &[&str]) -> String {
        let fault = self.unclaimed().find(|fault| words.iter().all(|word| fault.contains(word))).cloned();
        let fault = sound(fault.ok_or_else(|| format!("no unclaimed fault mentions {words:?}")));
        self.claimed.push(fault.clone());
        fault
    }

    fn unclaimed(&self) -> impl Iterator<Item = &String> {
        self.session().faults().iter().filter(|fault| !self.claimed.contains(fault))
    }

    /// The seed, the faults and the last events.
    pub fn report(&self) -> String {
        let mut report = format!("seed {}, tick {}\n", self.origin.seed, self.ticks());
        self.unclaimed().for_each(|fault| _ = writeln!(report, "unclaimed fault: {fault}"));
        report.push_str("last events:\n");
        for (tick, event) in &self.history[self.history.len().saturating_sub(EVENTS_REPORTED)..] {
            _ = writeln!(report, "{tick:>7}  {event:?}");
        }
        report
    }

    /// Files overlaid on it are seen by the console's `reload`.
    pub fn data(&self) -> &DataSource {
        &self.origin.data
    }

    pub fn session(&self) -> &Session {
        &self.host.play().session
    }

    pub fn content(&self) -> Arc<Content> {
        self.session().content().clone()
    }

    pub fn ticks(&self) -> u64 {
        self.session().ticks()
    }

    #[track_caller]
    pub fn view(&self) -> &View {
        assert!(!self.session().is_a_guest(), "a guest has no world; ask its `client`, or its host");
        self.session().view()
    }

    /// All that the player knows.
    #[track_caller]
    pub fn client(&self) -> Client {
        let own = self.session().is_a_guest().then(|| self.session().client().clone());
        own.or_else(|| self.session().world().client(self.player)).expect("the player should have joined")
    }

    #[track_caller]
    pub fn hero(&self) -> &HeroView {
        self.view().hero(self.player).expect("the player should be in the game")
    }

    /// The level that the hero is in.
    #[track_caller]
    pub fn level(&self) -> &LevelView {
        self.view().level_of(self.player).expect("the player should be in the game")
    }

    /// What the survey found in the hero's level.
    #[track_caller]
    pub fn spec(&self) -> &LevelSpec {
        self.session().world().spec(self.hero().level).expect("a hero's level has a spec")
    }

    #[track_caller]
    pub fn belongings(&self) -> &Belongings {
        let own = self.session().is_a_guest().then(|| self.session().belongings());
        own.or_else(|| self.session().world().belongings(self.player)).expect("the player should have joined")
    }

    #[track_caller]
    pub fn item(&self, item: ItemUid) -> &Item {
        &self.belongings().find(item).expect("the player should own the item").1.item
    }

    pub fn place_of(&self, item: ItemUid) -> Option<Whereabouts> {
        self.belongings().find(item).map(|(place, _)| place)
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.report());
        } else if self.unclaimed().next().is_some() {
            panic!("the game logged a fault that the test did not claim\n{}", self.report());
        }
    }
}
