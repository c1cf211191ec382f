//! The Fyrox plugin. It registers the scripts, and passes the engine's calls to the game being played.

use crate::{Failure, Launch, Play, audio::Speaker, controls::Pads, scripts, settings::SettingsStore};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::Event,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use remnant_rules::save::Save;
use std::sync::Arc;

/// The default one only registers scripts, which is all that the editor and the surveys need.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    launch: Option<Launch>,
    #[visit(skip)]
    #[reflect(hidden)]
    play: Option<Play>,
    #[visit(skip)]
    #[reflect(hidden)]
    on_exit: Option<OnExit>,
    /// With whether to open at the title screen.
    #[visit(skip)]
    #[reflect(hidden)]
    store: Option<(SettingsStore, bool)>,
    #[visit(skip)]
    #[reflect(hidden)]
    pads: Option<Pads>,
    #[visit(skip)]
    #[reflect(hidden)]
    director: Option<Director>,
    #[visit(skip)]
    #[reflect(hidden)]
    companions: Vec<Save>,
}

type Director = Box<dyn FnMut(&mut Play) -> bool>;
type OnExit = Box<dyn FnOnce(Result<&Play, Failure>)>;

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Game").finish_non_exhaustive()
    }
}

impl Game {
    /// `on_exit` is called when the window closes, or at once if the game cannot begin.
    pub fn new(launch: Launch, on_exit: impl FnOnce(Result<&Play, Failure>) + 'static) -> Self {
        Self { launch: Some(launch), on_exit: Some(Box::new(on_exit)), ..Self::default() }
    }

    /// Plays with a profile's settings, and keeps changes to them.
    pub fn with_settings(self, store: SettingsStore) -> Self {
        Self { store: Some((store, false)), ..self }
    }

    /// The same, and opens at the title screen. The launch's own character is never played.
    pub fn at_title(self, store: SettingsStore) -> Self {
        Self { store: Some((store, true)), ..self }
    }

    /// A bot plays each of these characters beside the launch's own.
    pub fn with_companions(self, companions: Vec<Save>) -> Self {
        Self { companions, ..self }
    }

    /// The director is called before each update, and ends the run by giving false.
    pub fn directed_by(self, director: impl FnMut(&mut Play) -> bool + 'static) -> Self {
        Self { director: Some(Box::new(director)), ..self }
    }

    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        self.play.as_mut()
    }

    pub(crate) fn begin(&mut self, launch: Launch, context: &mut PluginContext) -> Result<(), Failure> {
        let play = self.play.insert(Play::begin(launch, context)?);
        self.companions.drain(..).for_each(|save| _ = play.session.add_companion(save));
        match self.store.take() {
            Some((store, true)) => play.open_title(store),
            Some((store, false)) => play.use_settings(store),
            None => {}
        }
        Ok(())
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_property_editors(&editors);
    }

    fn init(&mut self, _scene_path: Option<&str>, mut context: PluginContext) -> GameResult {
        self.pads = self.launch.as_ref().and_then(|_| Pads::open());
        if let Some(Err(failure)) = self.launch.take().map(|launch| self.begin(launch, &mut context)) {
            self.on_exit.take().into_iter().for_each(|on_exit| on_exit(Err(failure.clone())));
            context.loop_controller.exit();
        }
        self.play.iter_mut().for_each(|play| play.speaker = Speaker::open());
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(play) = &mut self.play {
            self.pads.iter_mut().for_each(|pads| pads.read(&mut play.controls));
            if self.director.as_mut().is_none_or(|director| director(play)) {
                play.update(context);
            } else {
                *context.lag = 0.0;
                context.loop_controller.exit();
            }
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _context: PluginContext) -> GameResult {
        match (event, &mut self.play) {
            (Event::WindowEvent { event, .. }, Some(play)) => play.controls.read(event),
            (Event::LoopExiting, Some(play)) => {
                crate::desktop::hold_back_sticky_keys(false);
                play.keep_settings(true);
                let outcome = play.session.save().map(|()| &*play);
                if let Some(on_exit) = self.on_exit.take() {
                    on_exit(outcome);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        crate::stage::prepare_renderer(&mut context.graphics_context.as_initialized_mut().renderer)
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        self.play.iter_mut().for_each(|play| play.draw(&mut context));
        Ok(())
    }
}
