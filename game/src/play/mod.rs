//! A game being played on the engine: the fixed clock, and the order in which a frame is made.

mod data;
mod drawing;
mod menus;
mod online;
mod presenter;
mod steering;
mod window;

use crate::{
    Failure,
    audio::Speaker,
    controls::Controls,
    data::DataSource,
    library::{Library, Loading},
    mods::LeftOut,
    outbox::Outgoing,
    photographer::Photographer,
    scripts::{Board, ScriptOutput},
    session::{Session, Setup},
    settings::{Settings, SettingsStore, SettingsWriter},
    stage::Stage,
    ui::{Interface, Scenery},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    engine::{ApplicationLoopController, GraphicsContext},
    gui::UserInterface,
    plugin::PluginContext,
    scene::Scene,
};
use presenter::Presenter;
use remnant_rules::{
    client::Client,
    command::{Command, Input, Intent},
    content::Content,
    event::{AttributedEvent, Event},
    units::TICK,
};
use std::{path::PathBuf, sync::Arc, time::Instant};

/// The most game time that one slow frame may catch up on. Past it, the game slows down.
const MAX_CATCH_UP: f32 = 0.25;

/// Keeps rounding from turning one tick a frame into none and then two.
const ROUNDING: f32 = TICK * 0.001;

/// Everything needed to begin.
pub struct Launch {
    pub data: DataSource,
    pub content: Arc<Content>,
    pub setup: Setup,
    pub loading: Loading,
    /// A folder for pictures of the run's key moments. Only those frames are drawn.
    pub shots: Option<PathBuf>,
}

pub struct Play {
    pub session: Session,
    pub controls: Controls,
    /// Whether the player reports ready as soon as a new place is on stage. Tests turn it off to lag.
    pub reports_ready: bool,
    /// The game as this frame shows it. The stage, the presenter, the interface and the scripts see nothing else.
    shown: Arc<Client>,
    library: Library,
    stage: Stage,
    presenter: Presenter,
    interface: Interface,
    photographer: Option<Photographer>,
    store: Option<SettingsStore>,
    writer: SettingsWriter,
    window: window::WindowState,
    pub(crate) speaker: Option<Speaker>,
    scene: Handle<Scene>,
    ui: Handle<UserInterface>,
    /// What happened in the ticks of this frame.
    events: Vec<Event>,
    /// How far the last tick is ahead of real time, in seconds. A frame is drawn that much short of it.
    ahead: f32,
    faults_told: usize,
    frames_drawn: u64,
    last_intent: Intent,
    lookup: Option<online::Lookup>,
    left_out: Vec<LeftOut>,
    /// The setting, as it was last followed.
    language: Option<String>,
    /// Says whether the game would start on some data. It needs another engine, which only the launcher can make.
    tries_data: fn(&DataSource) -> Result<(), Failure>,
}

impl Play {
    pub(crate) fn begin(launch: Launch, context: &mut PluginContext) -> Result<Self, Failure> {
        let mut library = Library::new(launch.data, context.resource_manager.clone(), launch.loading);
        if matches!(context.loop_controller, ApplicationLoopController::ActiveEventLoop(_)) {
            Interface::read_ahead(&mut library);
            Stage::read_ahead(&mut library);
        }
        let session = Session::open(launch.setup, launch.content, &mut library)?;
        let mut scene = Scene::new();
        let mut presenter = Presenter::new(&mut scene, &mut library)?;
        presenter.is_posing = launch.shots.is_some();
        let Settings { window, resolution, .. } = Settings::default();
        let ui = UserInterface::new(Vector2::new(1280.0, 720.0));
        let mut interface = Interface::default();
        (interface.is_played, interface.is_a_trial) = (session.is_played_by_a_person(), !session.is_kept());
        Ok(Self {
            shown: Arc::new(session.client().clone()),
            session,
            controls: Controls::default(),
            reports_ready: true,
            library,
            stage: Stage::default(),
            presenter,
            interface,
            photographer: launch.shots.map(Photographer::new),
            store: None,
            writer: SettingsWriter::default(),
            window: window::WindowState::opened_as(window, resolution),
            speaker: None,
            scene: context.scenes.add(scene),
            ui: context.user_interfaces.add(ui),
            events: Vec::new(),
            ahead: 0.0,
            faults_told: 0,
            frames_drawn: 0,
            last_intent: Intent::default(),
            lookup: None,
            left_out: Vec::new(),
            language: None,
            tries_data: |_| Ok(()),
        })
    }

    /// The one running scene, which holds every level's instance.
    pub fn scene(&self) -> Handle<Scene> {
        self.scene
    }

    pub fn ui(&self) -> Handle<UserInterface> {
        self.ui
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The game as the latest frame shows it.
    pub fn client(&self) -> &Client {
        &self.shown
    }

    /// All that happened in the latest frame, to anyone.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Saves the next frame under this name, if the launch named a folder for pictures.
    pub fn take_picture(&mut self, name: &str) {
        self.photographer.iter_mut().for_each(|photographer| photographer.ask_for(name));
    }

    /// From now on no picture is taken unasked, and no tick is skipped, so that pictures can be frames of a film.
    #[doc(hidden)]
    pub fn start_filming(&mut self) {
        self.photographer.iter_mut().for_each(|photographer| photographer.is_filming = true);
    }

    #[doc(hidden)]
    pub fn frames_drawn(&self) -> u64 {
        self.frames_drawn
    }

    pub fn is_taking_a_picture(&self) -> bool {
        self.photographer.as_ref().is_some_and(Photographer::is_busy)
    }

    pub(crate) fn update(&mut self, context: &mut PluginContext) {
        self.events.clear();
        *context.lag = context.lag.min(MAX_CATCH_UP);
        let ui = &mut context.user_interfaces[self.ui];
        let mut runs = true;
        if let Some(photographer) = &mut self.photographer {
            match photographer.expose(context.graphics_context, ui, context.resource_manager, &mut self.interface) {
                Ok(()) => runs = !photographer.is_posing(),
                Err(failure) => self.session.fault(failure),
            }
            // The engine draws once it has caught up, so staying behind skips ahead without drawing.
            *context.lag = if photographer.wants_a_frame() { 0.0 } else { context.dt * 2.5 };
        }
        let (was_paused, data) = (self.interface.pauses_game(&self.shown), self.library.data());
        self.controls.advance(context.dt, self.interface.is_in_the_world());
        self.interface.handle_presses(ui, &mut self.controls, &self.shown, data);
        let quits = self.interface.take_departure().is_some_and(|departure| self.depart(departure, context));
        self.follow_settings();
        self.follow_the_window(context.graphics_context, context.dt);
        self.follow_language();
        self.serve_network_requests();
        if quits || runs && self.session.ending().is_some() {
            *context.lag = 0.0;
            context.loop_controller.exit();
            runs = false;
        }
        if was_paused {
            self.controls.forget_taps();
        }

        let hurries =
            !self.interface.is_played && self.photographer.as_ref().is_some_and(|it| it.can_hurry(&self.shown));
        let stride = if hurries { MAX_CATCH_UP } else { context.dt.min(MAX_CATCH_UP) };
        let is_paused = self.interface.pauses_game(&self.shown);
        let seconds = if runs && !is_paused { stride } else { 0.0 };
        let was_a_guest = self.session.is_a_guest();
        self.tick_for(seconds, runs && is_paused);
        self.follow_the_network(was_a_guest, context);
        self.interface.follow(&self.shown, seconds, context.dt);
        self.pass_on_notices();
        self.present(context, seconds);
        if let Some(photographer) = &mut self.photographer {
            photographer.watch(&self.shown, self.session.ending().is_some(), &mut self.interface);
        }
    }

    /// Ticks until the game is at or just past the frame's moment, which then lies between two snapshots.
    fn tick_for(&mut self, seconds: f32, is_paused: bool) {
        let (outgoing, mut seen) = (self.interface.take_outgoing(), Vec::new());
        let asks_while_paused = is_paused && !outgoing.is_empty() && self.session.is_played_by_a_person();
        outgoing.into_iter().for_each(|outgoing| self.session.send_own(outgoing));
        // What is done in the bag has to happen at once, though nothing else may move.
        if asks_while_paused {
            self.session.send(Input::Paused);
            self.tick(&mut seen);
        }
        self.ahead -= seconds;
        while self.ahead < -ROUNDING && self.session.ending().is_none() {
            self.ahead += TICK;
            self.steer();
            self.tick(&mut seen);
        }
        self.shown = Arc::new(self.session.frame(1.0 - self.ahead / TICK, seen));
    }

    fn tick(&mut self, seen: &mut Vec<AttributedEvent>) {
        let began = Instant::now();
        self.events.extend(self.session.tick(&mut self.library));
        self.presenter.meter.note_tick(began.elapsed());
        seen.extend_from_slice(&self.session.client().snapshot().events);
    }

    fn pass_on_notices(&mut self) {
        self.session.take_notices().into_iter().for_each(|words| self.interface.notify(words));
        let told = std::mem::replace(&mut self.faults_told, self.session.faults().len());
        self.session.faults()[told..].iter().for_each(|fault| self.interface.warn(fault.clone()));
        self.interface.is_unsaved = self.session.save_failure().is_some();
    }

    /// Gives the player's commands for one tick.
    fn steer(&mut self) {
        if !self.session.is_played_by_a_person() {
            return;
        }
        let (client, hands) = (self.session.client(), (&self.controls, &self.interface, &self.presenter.camera));
        let intent = steering::intent(hands, client.hero(), client.level(), self.last_intent.aim);
        let slots = Vec::from_iter(steering::pressed_slots(&self.controls, &self.interface, client.hero()));
        let ping =
            self.interface.take_ping().then(|| steering::spot(&self.controls, &self.presenter.camera, client.hero()));
        let is_awaited = client.snapshot().transition.as_ref().is_some_and(|it| it.waiting_for.contains(&client.me()));
        if is_awaited && self.reports_ready && self.stage.root_of(client.level().id).is_some() {
            self.session.send_own(Outgoing::Command(Command::Ready));
        }
        if std::mem::replace(&mut self.last_intent, intent) != intent {
            self.session.send_own(Outgoing::Command(Command::Act(intent)));
        }
        slots.into_iter().for_each(|slot| self.session.send_own(Outgoing::Command(Command::UseSkill(slot))));
        ping.into_iter().for_each(|spot| self.session.send_own(Outgoing::Command(Command::Ping(spot))));
        self.controls.forget_taps();
    }

    /// Makes the scene, the sound and the interface follow the frame.
    fn present(&mut self, context: &mut PluginContext, seconds: f32) {
        let Self { session, shown: client, presenter, library, stage, interface, controls, speaker, .. } = self;
        speaker.take_if(|speaker| speaker.is_lost());
        let (ui, scene) = (&mut context.user_interfaces[self.ui], &mut context.scenes[self.scene]);
        let size = match &context.graphics_context {
            GraphicsContext::Initialized(graphics) => graphics.renderer.get_frame_bounds(),
            GraphicsContext::Uninitialized(_) => ui.screen_size(),
        };
        presenter.camera.plunge = presenter.effects.mood.passage.map_or(0.0, |(_, cover)| cover);
        presenter.camera.frame(scene, client, size, controls.take_zoom(), seconds);
        presenter.audio.theme = interface.backdrop();
        interface.take_sounds().into_iter().for_each(|name| presenter.audio.play(name));
        let outcomes = [
            stage.follow(scene, library, client, presenter.camera.node()),
            presenter.show(scene, library, client, stage, seconds),
            presenter.sound_out(scene, library, speaker.as_mut(), context.dt),
        ];
        let ScriptOutput { pins: pinned, portals, faults, .. } =
            Board::exchange(scene, stage.script_input(client.clone(), seconds));
        portals.into_iter().for_each(|(foot, colour)| presenter.effects.portal_motes(client, foot, colour, seconds));
        // While the engine catches up, only its last update is seen. A panel is always drawn, since presses need it.
        let is_seen = *context.lag < context.dt * 2.0 || context.dt == 0.0 || !interface.is_in_the_world();
        let (camera, reading) = (&presenter.camera, presenter.meter.reading());
        let (appraisals, is_in_passage) = (&presenter.appraisals, presenter.effects.mood.passage.is_some());
        let scenery = Scenery { client, camera, reading, appraisals, is_in_passage, pinned, controls, library };
        let drawn = is_seen.then(|| interface.draw(ui, scenery));
        outcomes
            .into_iter()
            .chain(drawn)
            .filter_map(Result::err)
            .chain(faults)
            .for_each(|failure| session.fault(failure));
    }

    /// Draws the scene into the picture that the interface shows, unless a backdrop hides it.
    pub(crate) fn draw(&mut self, context: &mut PluginContext) {
        let drawn = match self.interface.backdrop() {
            None => self.draw_scene(context),
            Some(_) => self.prepare_to_draw(context),
        };
        drawn.unwrap_or_else(|failure| self.session.fault(failure));
        for ui in context.user_interfaces.iter_mut() {
            let screen = ui.screen_size();
            crate::ui::painter::batches::merge(&mut ui.drawing_context.render_data, screen);
        }
        self.frames_drawn += 1;
        self.photographer.iter_mut().for_each(Photographer::note_frame_drawn);
    }
}
