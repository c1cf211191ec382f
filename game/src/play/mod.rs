//! A game being played on the engine: the fixed clock, and the order in which a frame is made.

mod home;
mod steering;

use crate::{
    Failure,
    controls::Controls,
    data::DataSource,
    photographer::Photographer,
    present::Presenter,
    session::{Session, Setup},
    settings::{Home, Settings, WindowMode},
    stage::{Library, Loading, Stage},
    ui::{Interface, Scenery},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    engine::GraphicsContext,
    gui::UserInterface,
    plugin::PluginContext,
    scene::Scene,
};
use remnant_rules::{
    command::{Command, Intent},
    content::Content,
    event::Event,
    units::TICK,
    world::FIRST_PLAYER,
};
use std::{path::PathBuf, sync::Arc, time::Instant};

/// The most game time that one slow frame may catch up on. Past it, the game slows down.
const MAX_CATCH_UP: f32 = 0.25;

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
    /// Whether the first player reports ready as soon as a new place is on stage. Tests turn it off to lag.
    pub reports_ready: bool,
    pub(crate) library: Library,
    pub(crate) stage: Stage,
    pub(crate) presenter: Presenter,
    pub(crate) interface: Interface,
    photographer: Option<Photographer>,
    home: Option<Home>,
    /// The mode and size that the window was last given.
    window: Option<(WindowMode, (u32, u32))>,
    shows_cursor: bool,
    scene: Handle<Scene>,
    ui: Handle<UserInterface>,
    /// What happened in the ticks of this frame.
    events: Vec<Event>,
    /// Real time that has not yet become ticks.
    owed: f32,
    last_intent: Intent,
}

impl Play {
    pub(crate) fn begin(launch: Launch, context: &mut PluginContext) -> Result<Self, Failure> {
        let mut library = Library::new(launch.data, context.resource_manager.clone(), launch.loading);
        let session = Session::open(launch.setup, launch.content, &mut library)?;
        let mut scene = Scene::new();
        let mut presenter = Presenter::new(&mut scene, &mut library)?;
        presenter.is_posing = launch.shots.is_some();
        let Settings { window, resolution, .. } = Settings::default();
        let ui = UserInterface::new(Vector2::new(1280.0, 720.0));
        Ok(Self {
            session,
            controls: Controls::default(),
            reports_ready: true,
            library,
            stage: Stage::default(),
            presenter,
            interface: Interface::default(),
            photographer: launch.shots.map(Photographer::new),
            home: None,
            shows_cursor: true,
            window: Some((window, resolution)),
            scene: context.scenes.add(scene),
            ui: context.user_interfaces.add(ui),
            events: Vec::new(),
            owed: 0.0,
            last_intent: Intent::default(),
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

    /// What happened in the latest frame.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Saves the next frame under this name, if the launch named a folder for pictures.
    pub fn take_picture(&mut self, name: &str) {
        self.photographer.iter_mut().for_each(|photographer| photographer.ask_for(name));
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
        let (was_paused, data) = (self.interface.pauses_game(), self.library.data());
        self.controls.advance(context.dt, self.interface.is_in_the_world());
        self.interface.obey(ui, &mut self.controls, &mut self.session, data);
        let quits = self.interface.take_departure().is_some_and(|departure| self.depart(departure, context));
        self.follow_settings(context.graphics_context);
        if quits || runs && self.session.ending().is_some() {
            *context.lag = 0.0;
            context.loop_controller.exit();
            runs = false;
        }
        if was_paused {
            self.controls.forget_taps();
        }

        let hurries = self.photographer.as_ref().is_some_and(|photographer| photographer.can_hurry(&self.session));
        let stride = if hurries { MAX_CATCH_UP } else { context.dt };
        let seconds = if runs && !self.interface.pauses_game() { stride } else { 0.0 };
        self.tick_for(seconds);
        self.interface.follow(&mut self.session, &self.events, seconds, context.dt);
        self.present(context, seconds);
        if let Some(photographer) = &mut self.photographer {
            photographer.watch(&self.session, &self.events, &mut self.interface);
        }
    }

    fn tick_for(&mut self, seconds: f32) {
        self.owed += seconds.min(MAX_CATCH_UP);
        // The margin keeps rounding from turning one tick a frame into none and then two.
        while self.owed >= TICK * 0.999 && self.session.ending().is_none() {
            self.owed = (self.owed - TICK).max(0.0);
            self.steer();
            let began = Instant::now();
            self.events.extend(self.session.tick(&mut self.library));
            self.presenter.meter.note_tick(began.elapsed());
        }
    }

    /// Gives the first player's commands for one tick.
    fn steer(&mut self) {
        let view = self.session.view();
        let here = view.hero(FIRST_PLAYER).zip(view.level_of(FIRST_PLAYER));
        let Some((hero, level)) = here.filter(|_| self.session.is_played_by_a_person()) else { return };
        let hands = (&self.controls, &self.interface, &self.presenter.camera);
        let intent = steering::intent(hands, hero, level, self.last_intent.aim);
        let is_awaited = view.transition.as_ref().is_some_and(|it| it.waiting_for.contains(&FIRST_PLAYER));
        if is_awaited && self.reports_ready && self.stage.root_of(hero.level).is_some() {
            self.session.command(Command::Ready);
        }
        if std::mem::replace(&mut self.last_intent, intent) != intent {
            self.session.command(Command::Act(intent));
        }
        self.controls.forget_taps();
    }

    /// Makes the scene, the sound and the interface follow the session.
    fn present(&mut self, context: &mut PluginContext, seconds: f32) {
        let Self { session, presenter, library, stage, interface, controls, events, .. } = self;
        let (ui, scene) = (&mut context.user_interfaces[self.ui], &mut context.scenes[self.scene]);
        let size = match &context.graphics_context {
            GraphicsContext::Initialized(graphics) => graphics.renderer.get_frame_bounds(),
            GraphicsContext::Uninitialized(_) => ui.screen_size(),
        };
        presenter.camera.frame(scene, session, size, controls.take_zoom(), seconds);
        presenter.audio.theme = interface.backdrop();
        interface.take_sounds().into_iter().for_each(|name| presenter.audio.play(name));
        let outcomes = [
            stage.follow(scene, library, session, presenter.camera.node()),
            presenter.show(scene, library, session, stage, events, seconds),
            presenter.sound_out(scene, library, context.dt),
        ];
        // While the engine catches up, only its last update is seen. A panel is always drawn, since presses need it.
        let is_seen = *context.lag < context.dt * 2.0 || context.dt == 0.0 || !interface.is_in_the_world();
        let drawn = is_seen.then(|| interface.draw(ui, Scenery { session, presenter, controls, library }));
        interface.forget_pins();
        outcomes.into_iter().chain(drawn).filter_map(Result::err).for_each(|failure| session.fault(failure));
    }

    /// Draws the scene into the picture that the interface shows, unless a backdrop hides it.
    pub(crate) fn paint(&mut self, context: &mut PluginContext) {
        if self.interface.backdrop().is_none()
            && let Err(failure) = self.paint_scene(context)
        {
            self.session.fault(failure);
        }
        self.photographer.iter_mut().for_each(Photographer::note_frame_drawn);
    }
}
