//! The Fyrox plugin. It registers the scripts, and passes the engine's calls to the game being played.

use crate::{Failure, Launch, Play, scripts};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, visitor::prelude::*},
    event::Event,
    gui::{UserInterface, inspector::editors::PropertyEditorDefinitionContainer, message::UiMessage},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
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
}

type OnExit = Box<dyn FnOnce(Result<&Play, Failure>)>;

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Game").finish_non_exhaustive()
    }
}

impl Game {
    /// `on_exit` is called when the window closes, or at once if the game cannot begin.
    pub fn new(launch: Launch, on_exit: impl FnOnce(Result<&Play, Failure>) + 'static) -> Self {
        Self { launch: Some(launch), play: None, on_exit: Some(Box::new(on_exit)) }
    }

    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        self.play.as_mut()
    }

    pub(crate) fn begin(&mut self, launch: Launch, context: &mut PluginContext) -> Result<(), Failure> {
        self.play = Some(Play::begin(launch, context)?);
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
        if let Some(Err(failure)) = self.launch.take().map(|launch| self.begin(launch, &mut context)) {
            self.on_exit.take().into_iter().for_each(|on_exit| on_exit(Err(failure.clone())));
            context.loop_controller.exit();
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.play.iter_mut().for_each(|play| play.update(context));
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _context: PluginContext) -> GameResult {
        match (event, &mut self.play) {
            (Event::WindowEvent { event, .. }, Some(play)) => play.controls.read(event),
            (Event::LoopExiting, Some(play)) => {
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

    fn before_rendering(&mut self, _context: PluginContext) -> GameResult {
        self.play.iter_mut().for_each(Play::note_frame_drawn);
        Ok(())
    }

    fn on_ui_message(&mut self, _: &mut PluginContext, message: &UiMessage, _: Handle<UserInterface>) -> GameResult {
        self.play.iter_mut().for_each(|play| play.hear_widget(message));
        Ok(())
    }
}
