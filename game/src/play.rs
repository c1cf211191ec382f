//! A game being played on the engine: the fixed clock, and the order in which a frame is made.

use crate::{
    Failure,
    controls::{Action, Controls},
    data::DataSource,
    photographer::Photographer,
    present::Presenter,
    session::{Session, Setup},
    stage::{Library, Loading, Stage},
    ui::Interface,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    engine::GraphicsContext,
    gui::{UserInterface, message::UiMessage},
    plugin::PluginContext,
    scene::Scene,
};
use remnant_rules::{
    command::{Command, Intent},
    content::Content,
    event::Event,
    math::Vec2,
    units::TICK,
    world::FIRST_PLAYER,
};
use std::{path::PathBuf, sync::Arc};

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
        let presenter = Presenter::new(&mut scene, &mut library)?;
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
        if runs && self.session.ending().is_some() || self.interface.wants_to_quit() {
            *context.lag = 0.0;
            context.loop_controller.exit();
            runs = false;
        }

        self.interface.obey(&mut self.controls, &mut self.session, &self.library);
        let seconds = if runs && !self.interface.pauses_game() { context.dt } else { 0.0 };
        self.owed += seconds;
        // The margin keeps rounding from turning one tick a frame into none and then two.
        while self.owed >= TICK * 0.999 && self.session.ending().is_none() {
            self.owed = (self.owed - TICK).max(0.0);
            self.steer();
            self.events.extend(self.session.tick(&mut self.library));
        }

        let size = match &context.graphics_context {
            GraphicsContext::Initialized(graphics) => graphics.renderer.get_frame_bounds(),
            GraphicsContext::Uninitialized(_) => ui.screen_size(),
        };
        let scene = &mut context.scenes[self.scene];
        self.presenter.camera.frame(scene, &self.session, size, self.controls.take_zoom(), seconds);
        let staged = self.stage.follow(scene, &mut self.library, &self.session, self.presenter.camera.node());
        let shown = self.presenter.show(scene, &mut self.library, &self.session, &self.stage, &self.events, seconds);
        let drawn =
            self.interface.draw(ui, &mut self.library, &self.session, &self.presenter.camera, &self.events, seconds);
        [staged, shown, drawn].into_iter().filter_map(Result::err).for_each(|failure| self.session.fault(failure));
        if let Some(photographer) = &mut self.photographer {
            photographer.watch(&self.session, &self.events, &mut self.interface);
        }
    }

    /// Turns the controls into the first player's commands for one tick.
    fn steer(&mut self) {
        let view = self.session.view();
        let Some(hero) = view.hero(FIRST_PLAYER).filter(|_| self.session.is_played_by_a_person()) else { return };
        let down = |action| self.controls.is_down(action) && self.interface.lets_through(action);
        let axis = |more, less| f32::from(down(more)) - f32::from(down(less));
        let [strike, heavy, skill, flask, block, dodge] =
            [Action::Strike, Action::Heavy, Action::Skill, Action::Flask, Action::Block, Action::Dodge].map(down);
        // The camera looks along +Z, which puts +X on the left.
        let movement = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        let aim = self.presenter.camera.aim(self.controls.cursor).map_or(Vec2::ZERO, |at| at - hero.pose.at);
        // A buffered strike keeps the aim that it was asked for with.
        let aim = if strike || heavy || skill || block { aim } else { self.last_intent.aim };
        let intent = Intent { movement: movement.capped(1.0), aim, strike, heavy, skill, flask, block, dodge };
        let is_awaited = view.transition.as_ref().is_some_and(|it| it.waiting_for.contains(&FIRST_PLAYER));
        if is_awaited && self.reports_ready && self.stage.root_of(hero.level).is_some() {
            self.session.command(Command::Ready);
        }
        if std::mem::replace(&mut self.last_intent, intent) != intent {
            self.session.command(Command::Act(intent));
        }
        self.controls.forget_taps();
    }

    pub(crate) fn hear_widget(&mut self, message: &UiMessage) {
        self.interface.hear(message, &mut self.session);
    }

    pub(crate) fn note_frame_drawn(&mut self) {
        self.photographer.iter_mut().for_each(Photographer::note_frame_drawn);
    }
}
