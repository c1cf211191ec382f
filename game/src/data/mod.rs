//! The one source of game data: a base, and the mods laid over it. Reading it writes nothing into it.

pub(crate) mod archive;
mod io;
mod layer;
mod layering;
mod loaders;
mod model;
mod scene_file;
mod tree;

pub(crate) use layer::Layer;
pub(crate) use layering::unmet_need;
pub(crate) use loaders::{guard_loaders, why_lost};
pub(crate) use model::{FINISH, GLOW_IS_A_MASK};
pub use model::{Flaw, Glb};

use crate::{Failure, files::decode};
use include_dir::Dir;
use layer::{CONTENT, LayerRole, Store, names_under};
use remnant_rules::content::{Content, ContentFiles, ModManifest, Problem, choose_language};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::{Arc, Mutex},
};

/// The home level of every ordinary game.
pub const CAMP: &str = "levels/camp.rgs";

/// In any case. Those that the rules cannot read are still passed on, to be named in a warning.
const CONTENT_ENDINGS: [&str; 4] = [".ron", ".ftl", ".ron.txt", ".ftl.txt"];

/// Paths into it are relative and use `/`, such as `levels/camp.rgs`. Clones share their overlay.
#[derive(Clone, Debug)]
pub struct DataSource {
    /// A file comes from the last that has it. Exactly one is the base.
    layers: Vec<Layer>,
    language: Option<String>,
    /// Files held in memory, in front of the layers: the engine's own writes, and tests' fixtures.
    overlay: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
}

#[cfg(debug_assertions)]
const EMBEDDED: Option<&Dir> = None;
#[cfg(not(debug_assertions))]
const EMBEDDED: Option<&Dir> = Some(&include_dir::include_dir!("$CARGO_MANIFEST_DIR/../data"));

fn files_in(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let own = folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    own.chain(folder.dirs().flat_map(files_in)).collect()
}

fn stays_inside(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, std::path::Component::Normal(_)))
}

/// A path as a designer may type it, in the form that the data source uses.
pub fn data_path(typed: &str) -> String {
    let path = typed.trim().replace('\\', "/");
    path.trim_start_matches("./").trim_start_matches("data/").into()
}

impl DataSource {
    fn on(store: Store) -> Self {
        Self { layers: vec![Layer { store, role: LayerRole::Base }], language: None, overlay: Arc::default() }
    }

    /// The checkout that built a dev binary, or the copy embedded in a release build.
    pub fn built_in() -> Self {
        let checkout = Store::Folder(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data"));
        EMBEDDED.map_or(Self::on(checkout), |root| Self::embedded(files_in(root)))
    }

    /// From files that are part of the program, by their paths.
    pub fn embedded(files: impl IntoIterator<Item = (String, &'static [u8])>) -> Self {
        Self::on(Store::Embedded(Arc::new(files.into_iter().collect())))
    }

    /// Nothing comes from the built-in data but what the folder lacks under `added/`.
    pub fn at(folder: &Path) -> Result<Self, Failure> {
        let what = format!("cannot use the data folder {}", folder.display());
        let folder = folder.canonicalize().map_err(|error| Failure::of(&what, error))?;
        if !folder.join(CONTENT).is_dir() {
            return Err(Failure::of(what, "it has no `content` folder in it"));
        }
        let mut data = Self::on(Store::Folder(folder));
        data.layers.insert(0, Layer { store: Self::built_in().base().clone(), role: LayerRole::Fallback });
        Ok(data)
    }

    /// Lays a mod, a folder or a zip, over all that is here so far.
    pub fn with_mod(mut self, folder: &Path) -> Result<Self, Failure> {
        let refused = |cause| Failure::of(format!("cannot use the mod {}", folder.display()), cause);
        let layer = Layer::of_mod(folder).map_err(refused)?;
        for other in &self.layers {
            if let (Some(theirs), Some(ours)) = (other.manifest(), layer.manifest())
                && theirs.id == ours.id
            {
                let place = other.store.folder().map_or(theirs.name.clone(), |folder| folder.display().to_string());
                return Err(refused(format!("the id `{}` is already used by the mod {place}", ours.id)));
            }
        }
        self.layers.push(layer);
        Ok(self)
    }

    /// The content will be in this language, such as `de`. A tag that no layer has is an error when it loads.
    pub fn in_language(self, tag: &str) -> Self {
        Self { language: Some(tag.into()), ..self }
    }

    /// The same files, without what has been written in memory.
    pub fn reopened(&self) -> Self {
        Self { overlay: Arc::default(), ..self.clone() }
    }

    fn base(&self) -> &Store {
        &self.layers.iter().find(|layer| matches!(layer.role, LayerRole::Base)).expect("every source has a base").store
    }

    /// The base's. `None` for the embedded copy.
    pub fn folder(&self) -> Option<&Path> {
        self.base().folder()
    }

    /// The base's folder if it has one, and then each mod's. Tools write only into the last.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        let own = self.layers.iter().filter(|layer| !matches!(layer.role, LayerRole::Fallback));
        own.filter_map(|layer| layer.store.folder())
    }

    fn layer_with(&self, path: &str) -> Option<&Layer> {
        self.layers.iter().rfind(|layer| layer.may_supply(path) && layer.store.is_file(path))
    }

    /// Whether both files are there, and come from one layer.
    pub(crate) fn are_together(&self, one: &str, other: &str) -> bool {
        self.layer_with(one).zip(self.layer_with(other)).is_some_and(|(one, other)| std::ptr::eq(one, other))
    }

    /// What to call a file in a problem: its path, with the mod that it comes from.
    pub fn name_of(&self, path: &str) -> String {
        self.layer_with(path).and_then(Layer::manifest).map_or_else(|| path.into(), |manifest| manifest.file(path))
    }

    fn overlay(&self) -> std::sync::MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.overlay.lock().expect("nothing panics while it holds the overlay")
    }

    /// Adds or hides a file, in memory only. An engine that is already running will not know of a new one.
    pub fn overlay_file(&self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.overlay().insert(path.into(), bytes.into());
    }

    pub fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        if let Some(bytes) = self.overlay().get(path) {
            return Ok(bytes.clone());
        }
        if !stays_inside(path) {
            return Err(std::io::Error::new(std::io::ErrorKind::InvalidInput, "it is outside the data folder"));
        }
        self.layer_with(path).map_or(self.base(), |layer| &layer.store).read(path)
    }

    /// The `.meta` that a file has while it has none of its own. Its id comes from its path, so scenes keep finding it.
    pub fn implied_meta(path: &str) -> String {
        let id = fyrox::core::Uuid::from_u128(xxhash_rust::xxh3::xxh3_128(path.as_bytes()));
        format!("(\n    resource_id: \"{id}\",\n)")
    }

    pub fn read_text(&self, path: &str) -> Result<String, Failure> {
        let bytes = self.read(path).map_err(|error| Failure::of(format!("cannot read {path}"), error))?;
        decode(&bytes).map_err(|error| Failure(error.in_file(path).to_string()))
    }

    pub fn is_file(&self, path: &str) -> bool {
        stays_inside(path) && (self.overlay().contains_key(path) || self.layer_with(path).is_some())
    }

    /// The files and folders directly inside a folder. The root is the empty path.
    fn entries(&self, folder: &str) -> BTreeSet<String> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let mut names = names_under(&self.overlay(), &prefix);
        for layer in &self.layers {
            let own = layer.store.names(&prefix).into_iter();
            names.extend(own.filter(|name| layer.may_supply(&format!("{prefix}{name}"))));
        }
        // Editors leave hidden lock and backup files beside the real ones.
        names.into_iter().filter(|name| !name.starts_with('.')).map(|name| format!("{prefix}{name}")).collect()
    }

    /// Every file under a folder, in order. The root is the empty path.
    pub fn all_files(&self, folder: &str) -> Vec<String> {
        let within = |path: String| if self.is_file(&path) { vec![path] } else { self.all_files(&path) };
        self.entries(folder).into_iter().flat_map(within).collect()
    }

    /// Every file under a folder with this extension, in order.
    pub fn files(&self, folder: &str, extension: &str) -> Vec<String> {
        let has_extension = |path: &String| Path::new(path).extension().is_some_and(|it| it == extension);
        self.all_files(folder).into_iter().filter(has_extension).collect()
    }

    /// In order.
    pub fn mods(&self) -> impl Iterator<Item = &ModManifest> {
        self.layers.iter().filter_map(Layer::manifest)
    }

    /// With their versions, in order.
    pub(crate) fn mod_names(&self) -> Vec<String> {
        self.mods().map(|it| format!("{} {}", it.name, it.version)).collect()
    }

    /// A hash of every level and prefab. Line ends do not count, since a checkout may change them.
    pub(crate) fn scenes_digest(&self) -> Result<u64, Failure> {
        let mut hash = xxhash_rust::xxh3::Xxh3::new();
        for path in ["levels", "prefabs"].into_iter().flat_map(|folder| self.files(folder, "rgs")) {
            let bytes = self.read(&path).map_err(|error| Failure::of(format!("cannot read {path}"), error))?;
            hash.update(path.as_bytes());
            String::from_utf8_lossy(&bytes).split('\r').for_each(|piece| hash.update(piece.as_bytes()));
        }
        Ok(hash.digest())
    }

    /// Those of every layer, with the choice of language.
    pub fn content_files(&self) -> Result<ContentFiles, Failure> {
        let mut files = self.base_content_files()?;
        for (manifest, store) in self.layers.iter().filter_map(|layer| Some((layer.manifest()?, &layer.store))) {
            let own = Self::on(store.clone()).base_content_files();
            manifest.lay_over(&mut files, own.map_err(|it| Failure::of(format!("in the mod `{}`", manifest.id), it))?);
        }
        self.language.iter().for_each(|tag| choose_language(&mut files, tag));
        Ok(files)
    }

    fn base_content_files(&self) -> Result<ContentFiles, Failure> {
        let is_content = |path: &String| CONTENT_ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending));
        let paths = self.all_files(CONTENT).into_iter().filter(is_content);
        let read = |path: String| {
            let bytes = self.read(&path).map_err(|error| Failure::of(format!("cannot read {path}"), error))?;
            // The reader refuses a zero by its line, and so lists this with the other files' problems.
            Ok((path, decode(&bytes).unwrap_or_else(|error| "\n".repeat(error.line - 1) + "\0")))
        };
        paths.map(read).collect()
    }

    pub fn content(&self) -> Result<Content, Failure> {
        Content::load(&self.content_files()?).map_err(|problems| {
            let lines: Vec<_> = problems.iter().map(Problem::to_string).collect();
            Failure(format!("the content cannot be used:\n{}", lines.join("\n")))
        })
    }
}

/// The file of a sound, which is named as in `art/sounds` or by a path under `added`, with no ending.
pub(crate) fn sound_path(name: &str) -> String {
    if name.starts_with("added/") { format!("{name}.ogg") } else { format!("art/sounds/{name}.ogg") }
}
