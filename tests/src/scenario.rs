//! What is to be played: the data, the changes made to it in memory, the scene to open and the seed.

use crate::{Run, YARD, fixtures, node_with, run::Origin, sound};
use fyrox::{
    core::{
        reflect::{Reflect, ResolvePath},
        type_traits::TypeUuidProvider,
    },
    engine::Engine,
    graph::SceneGraph,
    scene::Scene,
    script::ScriptTrait,
};
use remnant_game::{
    Failure, Launch,
    data::{CAMP, DataSource, data_path},
    host::Host,
    profile::Profile,
    session::{Pilot, Session, Setup},
    stage::{self, Loading},
};
use remnant_rules::{
    content::Problem,
    level::{Blueprint, LevelSpec},
    replay::Recording,
    units::ItemLevel,
};
use remnant_scaffold::{Scaffold, scene_text};
use std::{any::type_name, sync::Arc};

/// Half an hour of play.
const BOT_PATIENCE: u64 = 108_000;

/// Clones share their data, and so each other's later edits.
#[derive(Clone)]
#[must_use = "a scenario does nothing until it is started"]
pub struct Scenario {
    data: DataSource,
    home: String,
    seed: u64,
    pilot: Pilot,
    profile: Option<Profile>,
    record: bool,
    loading: Loading,
    own_scripts: Vec<fn(&Engine)>,
    /// The level, the loadout and the party's size, in place of a new character.
    gear: Option<(Option<ItemLevel>, Option<String>, usize)>,
}

impl Scenario {
    /// The game as it ships, from the camp.
    pub fn shipped() -> Self {
        Self::on(DataSource::built_in())
    }

    /// From the camp of another data folder.
    pub fn on(data: DataSource) -> Self {
        Self {
            data,
            home: CAMP.into(),
            seed: 1,
            pilot: Pilot::Person,
            profile: None,
            record: false,
            loading: Loading::Blocking,
            own_scripts: Vec::new(),
            gear: None,
        }
    }

    /// The shipped data and the fixtures, from the [`YARD`].
    pub fn yard() -> Self {
        let scenario = Self::shipped().open(YARD);
        fixtures::add_all(&scenario.data);
        scenario
    }

    /// The yard, with a small domain whose nodes [`WARREN`](crate::WARREN) and [`LAIR`](crate::LAIR) come first on the map.
    pub fn warren() -> Self {
        let scenario = Self::yard();
        fixtures::add_warren(&scenario.data);
        scenario
    }

    /// The yard, whose [`ARENA`](crate::ARENA) is an encounter of these [`GOALS`](crate::GOALS), in this order.
    #[track_caller]
    pub fn trial(goals: &[&str]) -> Self {
        Self::yard().scene(crate::ARENA, &fixtures::trial_plan(goals))
    }

    /// Starts in this scene, as a playtest does.
    pub fn open(self, scene: &str) -> Self {
        Self { home: scene.into(), ..self }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Heroes in ordinary gear or a loadout, as in a playtest. All but the first are bots.
    pub fn geared(self, level: Option<ItemLevel>, loadout: Option<&str>, party: usize) -> Self {
        Self { gear: Some((level, loadout.map(String::from), party)), ..self }
    }

    /// Such as `de`, or the stretched `en-XA`.
    pub fn language(self, tag: &str) -> Self {
        Self { data: self.data.clone().in_language(tag), ..self }
    }

    /// Resumes from this profile, and saves there.
    pub fn profile(self, profile: &Profile) -> Self {
        Self { profile: Some(profile.clone()), ..self }
    }

    /// The same data and scene for a person with a new character, which is neither saved nor recorded.
    fn for_a_stranger(&self, seed: u64) -> Self {
        Self { seed, pilot: Pilot::Person, profile: None, record: false, gear: None, ..self.clone() }
    }

    pub fn played_by_the_bot(self) -> Self {
        Self { pilot: Pilot::Bot { patience: BOT_PATIENCE }, ..self }
    }

    pub fn replaying(self, recording: Recording) -> Self {
        Self { pilot: Pilot::Replay(Box::new(recording)), ..self }
    }

    pub fn recorded(self) -> Self {
        Self { record: true, ..self }
    }

    /// Loads realms as the window does. The number of ticks that a fade takes then depends on the machine.
    pub fn loading_in_the_background(self) -> Self {
        Self { loading: Loading::Background, ..self }
    }

    /// Registers a script of the test's own. Put it in a scene last, since later edits could not read it.
    pub fn with_script<S: ScriptTrait + TypeUuidProvider + Default>(mut self) -> Self {
        self.own_scripts.push(|engine| _ = engine.serialization_context.script_constructors.add::<S>(type_name::<S>()));
        self
    }

    pub fn data(&self) -> &DataSource {
        &self.data
    }

    /// Adds or replaces a file.
    pub fn file(self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.data.overlay_file(path, bytes);
        self
    }

    /// Adds or replaces a scene, laid out from the text of a scaffold plan.
    #[track_caller]
    pub fn scene(self, path: &str, plan: &str) -> Self {
        let mut scaffold = Scaffold::new(&self.data);
        let mut scene = fixtures::lay_out(&mut scaffold, plan);
        fixtures::add_scene(&self.data, path, &sound(scene_text(&mut scene)));
        self
    }

    /// Opens a saved scene as the editor does, changes it and saves it again.
    #[track_caller]
    pub fn edit_scene(self, path: &str, change: impl FnOnce(&mut Scene)) -> Self {
        let mut scaffold = Scaffold::new(&self.data);
        let mut scene = sound(scaffold.open(path));
        change(&mut scene);
        self.file(path, sound(scene_text(&mut scene)))
    }

    /// Changes the first script of a kind in a saved scene.
    #[track_caller]
    pub fn edit<S: ScriptTrait>(self, path: &str, change: impl FnOnce(&mut S)) -> Self {
        self.edit_scene(path, |scene| change(script_in(scene)))
    }

    /// Sets a field of the first script of a kind by its path, as the Inspector does.
    #[track_caller]
    pub fn set<S: ScriptTrait, V: Reflect>(self, path: &str, field: &str, value: impl FnOnce(&mut Scene) -> V) -> Self {
        self.edit_scene(path, |scene| {
            let mut value = Some(Box::new(value(scene)) as Box<dyn Reflect>);
            (script_in::<S>(scene) as &mut dyn Reflect).resolve_path_mut(field, &mut |found| {
                let was_set = sound(found).set(value.take().expect("a path leads to one field")).is_ok();
                assert!(was_set, "`{field}` does not hold a {}", type_name::<V>());
            });
        })
    }

    /// Deletes the first node that carries a script from a saved scene.
    #[track_caller]
    pub fn without<S: ScriptTrait>(self, path: &str) -> Self {
        self.edit_scene(path, |scene| scene.graph.remove_node(node_with::<S>(scene)))
    }

    #[track_caller]
    pub fn start(self) -> Run {
        sound(self.try_start())
    }

    pub fn try_start(self) -> Result<Run, Failure> {
        let mut host = self.host();
        let mut launch = self.launch(self.seed)?;
        let mut bots = Vec::new();
        if let Some((level, loadout, party)) = &self.gear {
            (launch.setup, bots) =
                Setup::trying(&self.home, (*level, loadout.as_deref(), *party), &launch.content, Some(self.seed))?;
        }
        host.begin(launch)?;
        bots.into_iter().for_each(|save| _ = host.play_mut().session.add_companion(save));
        let (seed, data) = (self.seed, self.data.clone());
        let start_a_stranger = Box::new(move |seed| self.for_a_stranger(seed).start());
        Ok(Run::new(host, Origin { seed, data, start_a_stranger }))
    }

    /// Plays a bot or a replay to its end on the rules alone. The scenes are surveyed, but nothing is staged.
    #[track_caller]
    pub fn play_out(self) -> Session {
        self.play_out_seeds([self.seed]).remove(0)
    }

    /// The same for each of many seeds, with the scenes loaded only once.
    #[track_caller]
    pub fn play_out_seeds(&self, seeds: impl IntoIterator<Item = u64>) -> Vec<Session> {
        let host = self.host();
        let (mut library, mut sessions) = (host.library(&self.data), Vec::new());
        for seed in seeds {
            let Launch { content, setup, .. } = sound(self.launch(seed));
            let session = sound(Session::open_and_play_out(setup, content, &mut library));
            assert!(session.faults().is_empty(), "faults with seed {seed}: {:#?}", session.faults());
            sessions.push(session);
        }
        sessions
    }

    /// The spec of every scene in a folder.
    #[track_caller]
    pub fn specs_in(&self, folder: &str) -> Vec<LevelSpec> {
        let host = self.host();
        let mut library = host.library(&self.data);
        self.data.files(folder, "rgs").iter().map(|path| sound(library.survey(path)).spec.clone()).collect()
    }

    /// A scene as the rules see it, with its logic.
    #[track_caller]
    pub fn blueprint(&self, scene: &str) -> Blueprint {
        self.survey(scene).blueprint()
    }

    #[track_caller]
    pub(crate) fn survey(&self, scene: &str) -> std::rc::Rc<stage::Survey> {
        let survey = self.host().library(&self.data).survey(&data_path(scene));
        sound(survey.map_err(|cause| Failure::of(format!("cannot open {scene}"), cause)))
    }

    /// What `remnant check` finds in the levels.
    #[track_caller]
    pub fn problems(&self) -> Vec<Problem> {
        stage::check(&mut self.host().library(&self.data), Some(&sound(self.data.content())))
    }

    /// The same for one level, which is much quicker.
    #[track_caller]
    pub fn problems_in(&self, scene: &str) -> Vec<Problem> {
        let host = self.host();
        let mut library = host.library(&self.data);
        let survey = sound(library.survey(scene));
        stage::check_level(&survey, &mut library, Some(&sound(self.data.content())))
    }

    fn host(&self) -> Host {
        Host::with(&self.data, |engine| self.own_scripts.iter().for_each(|register| register(engine)))
    }

    fn launch(&self, seed: u64) -> Result<Launch, Failure> {
        let Self { data, home, pilot, profile, record, loading, .. } = self.clone();
        let content = Arc::new(data.content()?);
        let setup = match (pilot, profile) {
            (Pilot::Replay(recording), _) => Setup::replaying(*recording),
            (pilot, Some(profile)) => Setup { home, record, ..Setup::resuming(pilot, profile, &content, seed)? },
            (pilot, None) => Setup { home, record, ..Setup::fresh(pilot, &content, seed)? },
        };
        Ok(Launch { data, content, setup, loading, shots: None })
    }
}

#[track_caller]
fn script_in<S: ScriptTrait>(scene: &mut Scene) -> &mut S {
    let node = node_with::<S>(scene);
    scene.graph[node].try_get_script_mut().expect("it was found by its script")
}
