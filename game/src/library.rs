//! Loads scenes, models and textures, with a deadline and a named cause, and keeps them and their surveys.

use crate::{
    Failure,
    data::{DataSource, guard_loaders},
    scripts::Cast,
    survey::{Survey, survey},
};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager, state::ResourceState, untyped::UntypedResource},
    resource::{
        model::{Model, ModelResource},
        texture::{Texture, TextureResource},
    },
    scene::sound::SoundBuffer,
};
use remnant_rules::{
    content::{Content, Place, Problem},
    level::Role,
    snapshot::WantedScene,
};
use std::{
    collections::HashMap,
    panic::resume_unwind,
    path::Path,
    rc::Rc,
    thread::JoinHandle,
    time::{Duration, Instant},
};
use strum::IntoEnumIterator;

/// The last resort, for a load that neither ends nor fails.
const DEADLINE: Duration = Duration::from_secs(60);

/// A dungeon draws on this many of its domain's rooms, so that a domain of hundreds opens as quickly as any.
const ROOMS_AT_ONCE: usize = 48;

/// How a realm is loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loading {
    /// Behind the fade, taking as many ticks as it needs.
    Background,
    /// Within one tick, so that a run does not depend on the machine's speed.
    Blocking,
}

pub struct Library {
    data: DataSource,
    resources: ResourceManager,
    loading: Loading,
    /// Each with the time it was asked for. Holding them stops the engine from unloading them.
    requested: HashMap<String, (UntypedResource, Instant)>,
    surveys: HashMap<String, Rc<Survey>>,
    surveying: HashMap<String, JoinHandle<Survey>>,
}

/// `None` while it is loading.
type Poll<T> = Option<Result<T, Failure>>;

fn wait<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    loop {
        match poll() {
            Some(answer) => return answer,
            None => std::thread::sleep(Duration::from_micros(500)),
        }
    }
}

impl Library {
    pub fn new(data: DataSource, resources: ResourceManager, loading: Loading) -> Self {
        guard_loaders(&resources);
        Self { data, resources, loading, requested: HashMap::new(), surveys: HashMap::new(), surveying: HashMap::new() }
    }

    pub fn data(&self) -> &DataSource {
        &self.data
    }

    /// The same files, in another language.
    pub(crate) fn set_data(&mut self, data: DataSource) {
        self.data = data;
    }

    pub(crate) fn loading(&self) -> Loading {
        self.loading
    }

    pub(crate) fn poll<T: TypedResourceData>(&mut self, path: &str) -> Poll<Resource<T>> {
        if !self.requested.contains_key(path) {
            // The engine panics on a path that leaves the folder or has the wrong extension.
            if !self.data.is_file(path) {
                return Some(Err(Failure("there is no such file in the data folder".into())));
            }
            let Some(resource) = self.resources.try_request::<T>(Path::new("data").join(path)) else {
                return Some(Err(Failure("it is the wrong kind of file".into())));
            };
            self.requested.insert(path.into(), (resource.into_untyped(), Instant::now()));
        }
        let (resource, since) = &self.requested[path];
        let failure = match &resource.lock().state {
            ResourceState::Ok { .. } => None,
            ResourceState::LoadError { error, .. } => {
                let cause = error.to_string();
                let is_plain = ["it is damaged", "it is larger", "it is Opus", "it needs", "it refers"]
                    .iter()
                    .any(|it| cause.starts_with(it));
                Some(if is_plain { Failure(cause) } else { Failure::of("it is damaged", cause) })
            }
            _ if since.elapsed() < DEADLINE => return None,
            _ => Some(Failure(format!("it had not loaded after {} seconds", DEADLINE.as_secs()))),
        };
        Some(failure.map_or_else(|| resource.try_cast().ok_or(Failure("it is the wrong kind of file".into())), Err))
    }

    /// Waits for a resource.
    pub fn load<T: TypedResourceData>(&mut self, path: &str) -> Result<Resource<T>, Failure> {
        wait(|| self.poll(path)).map_err(|cause| Failure::of(format!("cannot load {path}"), cause))
    }

    pub fn model(&mut self, path: &str) -> Result<ModelResource, Failure> {
        self.load(path)
    }

    pub fn texture(&mut self, path: &str) -> Result<TextureResource, Failure> {
        self.load(path)
    }

    /// Tries every prefab, model, picture and sound, whether or not a level uses it.
    pub fn unloadable_files(&mut self) -> Vec<Problem> {
        let models =
            [self.data.files("prefabs", "rgs"), self.data.files("", "glb"), self.data.files("", "gltf")].concat();
        let mut problems = self.unloadable::<Model>(models);
        problems.extend(self.unloadable::<Texture>(self.data.files("", "png")));
        problems.extend(self.unloadable::<SoundBuffer>(self.data.files("", "ogg")));
        problems
    }

    fn unloadable<T: TypedResourceData>(&mut self, paths: Vec<String>) -> Vec<Problem> {
        let problem = |path: String| {
            let cause = wait(|| self.poll::<T>(&path)).err()?;
            let (message, fix) = cause.0.rsplit_once("; ").unwrap_or((&cause.0, "restore it, or make it again"));
            Some(Problem::error(path, Place::File, message, fix))
        };
        paths.into_iter().filter_map(problem).collect()
    }

    fn poll_survey(&mut self, scene: &str) -> Poll<Rc<Survey>> {
        if let Some(survey) = self.surveys.get(scene) {
            return Some(Ok(survey.clone()));
        }
        if !self.surveying.contains_key(scene) {
            let (model, name) = match self.poll::<Model>(scene)? {
                Ok(model) => (model, scene.to_owned()),
                Err(failure) => return Some(Err(failure)),
            };
            // Finding a scene's ground takes several frames.
            let thread = std::thread::spawn(move || {
                let model = model.data_ref();
                let graph = &model.get_scene().graph;
                survey(&name, graph, graph.get_root())
            });
            self.surveying.insert(scene.into(), thread);
        }
        self.surveying.get(scene).filter(|thread| self.loading == Loading::Blocking || thread.is_finished())?;
        let survey = Rc::new(self.surveying.remove(scene)?.join().unwrap_or_else(|panic| resume_unwind(panic)));
        self.surveys.insert(scene.into(), survey.clone());
        Some(Ok(survey))
    }

    /// Waits for a scene, and surveys it once.
    pub fn survey(&mut self, scene: &str) -> Result<Rc<Survey>, Failure> {
        wait(|| self.poll_survey(scene))
    }

    fn poll_rig(&mut self, path: &str) -> Poll<()> {
        let checked = self.poll::<Model>(path)?.and_then(|model| {
            let model = model.data_ref();
            let graph = &model.get_scene().graph;
            let has_rig = !Cast::of(graph, graph.get_root()).rigs.is_empty();
            has_rig.then_some(()).ok_or(Failure("no node in it has the LightingRig script".into()))
        });
        Some(checked.map_err(|cause| Failure::of(format!("the lighting rig {path} cannot be used"), cause)))
    }

    pub(crate) fn check_rig(&mut self, path: &str) -> Result<(), Failure> {
        wait(|| self.poll_rig(path))
    }

    fn poll_surveys(&mut self, scenes: &[String], names_them: bool) -> Poll<Vec<Rc<Survey>>> {
        // Each is polled before any is waited for, so that they load side by side.
        let polled: Vec<_> = scenes.iter().map(|scene| Some((scene, self.poll_survey(scene)?))).collect();
        let named = |(scene, survey): (&String, Result<_, Failure>)| {
            survey.map_err(|cause| if names_them { Failure::of(scene, cause) } else { cause })
        };
        Some(polled.into_iter().map(|it| it.map(named)).collect::<Option<Vec<_>>>()?.into_iter().collect())
    }

    /// A batch of a folder's rooms that `seed` picks, and further batches until there is a room of every role.
    fn poll_rooms(&mut self, mut rooms: Vec<String>, seed: u64) -> Poll<Vec<Rc<Survey>>> {
        rooms.sort_by_cached_key(|room| xxhash_rust::xxh3::xxh3_64_with_seed(room.as_bytes(), seed));
        let mut surveys = Vec::new();
        for batch in rooms.chunks(ROOMS_AT_ONCE) {
            match self.poll_surveys(batch, true)? {
                Ok(more) => surveys.extend(more),
                failed => return Some(failed),
            }
            let has = |role| surveys.iter().any(|it| it.spec.room.as_ref().is_some_and(|room| room.role == role));
            if Role::iter().filter(|&role| role != Role::Passage).all(has) {
                break;
            }
        }
        surveys.sort_by(|one, other| one.spec.scene.cmp(&other.spec.scene));
        Some(Ok(surveys))
    }

    /// The survey of a realm, or of a folder's rooms and each set piece, once they and the rig have all loaded.
    pub(crate) fn poll_wanted(&mut self, wanted: &WantedScene, content: &Content, seed: u64) -> Poll<Vec<Rc<Survey>>> {
        let loading = self.loading;
        let (rooms, others) = match wanted.rooms {
            true => (self.data.files(&wanted.scene, "rgs"), content.set_piece_scenes().into_iter().cloned().collect()),
            false => (Vec::new(), vec![wanted.scene.clone()]),
        };
        let mut poll = || {
            let rig = wanted.lighting_rig.as_ref().map_or(Some(Ok(())), |rig| self.poll_rig(rig));
            let (rooms, others) = (self.poll_rooms(rooms.clone(), seed), self.poll_surveys(&others, wanted.rooms));
            let (rig, rooms, others) = (rig?, rooms?, others?);
            Some(rig.and_then(|()| Ok([rooms?, others?].concat())))
        };
        if loading == Loading::Blocking { Some(wait(poll)) } else { poll() }
    }
}
