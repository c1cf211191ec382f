//! Steps the real engine and plugin by hand, with no window, as fast as they will go.

use crate::{
    Failure, Game, Launch, Play,
    data::DataSource,
    library::{Library, Loading},
    render::DrawList,
    session::{Pilot, Setup},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{log::Log, task::TaskPool},
    engine::{ApplicationLoopController, Engine, EngineInitParams, SerializationContext},
    event::Event,
    gui::{UserInterface, constructor::new_widget_constructor_container},
    plugin::{Plugin, PluginContext},
    scene::Scene,
};
use std::{cell::Cell, sync::Arc};

pub struct Host {
    pub engine: Engine,
    running: Cell<bool>,
}

/// Keeps the engine's log off standard output, where results go, and sends its warnings and errors to a listener.
pub fn quieten_log() {
    Log::enable_writing_to_stdout(false);
    Log::set_log_info(false);
}

impl Host {
    /// An engine that knows the game's scripts and data. `prepare` may register scripts of its own.
    pub fn with(data: &DataSource, prepare: impl FnOnce(&Engine)) -> Self {
        quieten_log();
        let task_pool = Arc::new(TaskPool::new());
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: Default::default(),
            serialization_context: Arc::new(SerializationContext::new()),
            widget_constructors: Arc::new(new_widget_constructor_container()),
            dyn_type_constructors: Default::default(),
            resource_manager: ResourceManager::new(Arc::new(data.clone()), task_pool.clone()),
            task_pool,
        })
        .expect("an engine with no window asks nothing of the system");
        engine.add_plugin(Game::default());
        prepare(&engine);
        engine.resource_manager.update_or_load_registry();
        Self { engine, running: Cell::new(true) }
    }

    pub fn new(data: &DataSource) -> Self {
        Self::with(data, |_| {})
    }

    /// Whether a game would open on this data, and run a frame with no fault.
    pub fn try_data(data: &DataSource) -> Result<(), Failure> {
        let (data, content) = (data.reopened(), Arc::new(data.content()?));
        let (mut host, setup) = (Self::new(&data), Setup::fresh(Pilot::Person, &content, 0)?);
        host.begin(Launch { data, content, setup, loading: Loading::Blocking, shots: None })?;
        host.step(0.0);
        host.play().session.faults().first().map_or(Ok(()), |fault| Err(Failure(fault.clone())))
    }

    /// For loading and surveying scenes without playing them on the engine.
    pub fn library(&self, data: &DataSource) -> Library {
        Library::new(data.clone(), self.engine.resource_manager.clone(), Loading::Blocking)
    }

    pub fn begin(&mut self, launch: Launch) -> Result<(), Failure> {
        self.call(0.0, |game, mut context| game.begin(launch, &mut context))?;
        self.step(0.0);
        Ok(())
    }

    /// One frame of this many seconds, in the order that the engine's own executor keeps.
    pub fn step(&mut self, seconds: f32) {
        self.call(seconds, |game, mut context| game.play_mut().into_iter().for_each(|play| play.update(&mut context)));
        // Choosing a character makes a new scene.
        let scene = self.play().scene();
        if !self.engine.has_scripted_scene(scene) {
            self.engine.register_scripted_scene(scene);
        }
        self.engine.update(
            seconds,
            ApplicationLoopController::Headless { running: &self.running },
            &mut 0.0,
            Default::default(),
        );
    }

    /// What a frame would hold, if one were drawn now.
    pub fn draw_list(&mut self) -> DrawList {
        self.call(0.0, |game, context| {
            let play = game.play_mut().expect("the game has begun");
            play.draw_list(&context.scenes[play.scene()])
        })
    }

    /// Whether the game has asked for its window to close.
    pub fn wants_to_close(&self) -> bool {
        !self.running.get()
    }

    /// Tells the plugin that the window has closed, as the executor does.
    pub fn close(&mut self) {
        Log::verify(self.call(0.0, |game, context| game.on_os_event(&Event::LoopExiting, context)));
    }

    /// Only the executor may switch plugins on, so the host lends the plugin a context itself.
    fn call<T>(&mut self, dt: f32, call: impl FnOnce(&mut Game, PluginContext) -> T) -> T {
        let mut game = std::mem::take(self.game_mut());
        let (elapsed_time, engine) = (self.engine.elapsed_time(), &mut self.engine);
        let result = call(
            &mut game,
            PluginContext {
                scenes: &mut engine.scenes,
                resource_manager: &engine.resource_manager,
                user_interfaces: &mut engine.user_interfaces,
                graphics_context: &mut engine.graphics_context,
                dt,
                lag: &mut 0.0,
                serialization_context: &engine.serialization_context,
                widget_constructors: &engine.widget_constructors,
                dyn_type_constructors: &engine.dyn_type_constructors,
                performance_statistics: &Default::default(),
                elapsed_time,
                script_processor: &engine.script_processor,
                loop_controller: ApplicationLoopController::Headless { running: &self.running },
                task_pool: &mut engine.task_pool,
                input_state: &Default::default(),
            },
        );
        *self.game_mut() = game;
        result
    }

    fn game_mut(&mut self) -> &mut Game {
        <dyn Plugin>::cast_mut(&mut *self.engine.plugins_mut()[0]).expect("the game is the first plugin")
    }

    /// # Panics
    /// Before [`Host::begin`].
    pub fn play(&self) -> &Play {
        self.engine.plugins()[0].cast::<Game>().and_then(Game::play).expect("the game has begun")
    }

    pub fn play_mut(&mut self) -> &mut Play {
        self.game_mut().play_mut().expect("the game has begun")
    }

    pub fn scene(&self) -> &Scene {
        &self.engine.scenes[self.play().scene()]
    }

    pub fn ui(&self) -> &UserInterface {
        &self.engine.user_interfaces[self.play().ui()]
    }

    pub fn ui_mut(&mut self) -> &mut UserInterface {
        let ui = self.play().ui();
        &mut self.engine.user_interfaces[ui]
    }
}
