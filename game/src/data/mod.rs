//! The one source of game data. Reading it writes nothing into it.

mod glb;
mod io;
mod loaders;
mod scene_file;
mod tree;

pub use glb::{Flaw, Glb};
pub(crate) use loaders::{guard_loaders, why_lost};

use crate::{
    Failure,
    profile::{decode, read_at_most},
};
use include_dir::Dir;
use remnant_rules::content::{Content, ContentFiles, Problem};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

/// The home level of every ordinary game.
pub const CAMP: &str = "levels/camp.rgs";

/// Dozens of times the largest shipped scene.
const LARGEST_FILE_MB: u64 = 128;

/// Paths into it are relative and use `/`, such as `levels/camp.rgs`. Clones share their overlay.
#[derive(Clone, Debug)]
pub struct DataSource {
    base: Base,
    /// Files held in memory, in front of the base: the engine's own writes, and tests' fixtures.
    overlay: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
}

#[derive(Clone, Debug)]
enum Base {
    Folder(PathBuf),
    Embedded(Arc<BTreeMap<String, &'static [u8]>>),
}

#[cfg(debug_assertions)]
const EMBEDDED: Option<&Dir> = None;
#[cfg(not(debug_assertions))]
const EMBEDDED: Option<&Dir> = Some(&include_dir::include_dir!("$CARGO_MANIFEST_DIR/../data"));

fn files_in(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let own = folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents()));
    own.chain(folder.dirs().flat_map(files_in)).collect()
}

/// The next part of each path that starts with a prefix.
fn names_under<T>(files: &BTreeMap<String, T>, prefix: &str) -> Vec<String> {
    let from_prefix = files.range(prefix.to_owned()..);
    from_prefix.map_while(|(path, _)| Some(path.strip_prefix(prefix)?.split('/').next()?.into())).collect()
}

/// A path as a designer may type it, in the form that the data source uses.
pub fn data_path(typed: &str) -> String {
    let path = typed.trim().replace('\\', "/");
    path.trim_start_matches("./").trim_start_matches("data/").into()
}

impl DataSource {
    /// The checkout that built a dev binary, or the copy embedded in a release build.
    pub fn built_in() -> Self {
        let checkout = Base::Folder(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("data"));
        EMBEDDED.map_or(Self { base: checkout, overlay: Arc::default() }, |root| Self::embedded(files_in(root)))
    }

    /// From files that are part of the program, by their paths.
    pub fn embedded(files: impl IntoIterator<Item = (String, &'static [u8])>) -> Self {
        Self { base: Base::Embedded(Arc::new(files.into_iter().collect())), overlay: Arc::default() }
    }

    pub fn at(folder: &Path) -> Result<Self, Failure> {
        let what = format!("cannot use the data folder {}", folder.display());
        let folder = folder.canonicalize().map_err(|error| Failure::of(&what, error))?;
        if !folder.join("content").is_dir() {
            return Err(Failure::of(what, "it has no `content` folder in it"));
        }
        Ok(Self { base: Base::Folder(folder), overlay: Arc::default() })
    }

    /// `None` for the embedded copy.
    pub fn folder(&self) -> Option<&Path> {
        match &self.base {
            Base::Folder(folder) => Some(folder),
            Base::Embedded(_) => None,
        }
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
        match &self.base {
            Base::Folder(folder) => read_at_most(&folder.join(path), LARGEST_FILE_MB),
            Base::Embedded(files) => files.get(path).map(|bytes| bytes.to_vec()).ok_or(ErrorKind::NotFound.into()),
        }
    }

    pub fn read_text(&self, path: &str) -> Result<String, Failure> {
        self.read(path).map(|bytes| decode(&bytes)).map_err(|error| Failure::of(format!("cannot read {path}"), error))
    }

    pub fn is_file(&self, path: &str) -> bool {
        let stays_inside = Path::new(path).components().all(|part| matches!(part, std::path::Component::Normal(_)));
        let in_base = || match &self.base {
            Base::Folder(folder) => folder.join(path).is_file(),
            Base::Embedded(files) => files.contains_key(path),
        };
        stays_inside && (self.overlay().contains_key(path) || in_base())
    }

    /// The files and folders directly inside a folder. The root is the empty path.
    fn entries(&self, folder: &str) -> BTreeSet<String> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let name = |path: &Path| Some(path.file_name()?.to_str()?.to_owned());
        let mut names: Vec<String> = match &self.base {
            Base::Folder(root) => std::fs::read_dir(root.join(folder))
                .into_iter()
                .flatten()
                .flatten()
                .filter_map(|it| name(&it.path()))
                .collect(),
            Base::Embedded(files) => names_under(files, &prefix),
        };
        names.extend(names_under(&self.overlay(), &prefix));
        // Editors leave hidden lock and backup files beside the real ones.
        names.into_iter().filter(|name| !name.starts_with('.')).map(|name| format!("{prefix}{name}")).collect()
    }

    /// Every file under a folder with this extension, in order.
    pub fn files(&self, folder: &str, extension: &str) -> Vec<String> {
        let found = self.entries(folder).into_iter().flat_map(|path| match self.is_file(&path) {
            true => {
                Vec::from_iter(Path::new(&path).extension().is_some_and(|it| it == extension).then_some(path.clone()))
            }
            false => self.files(&path, extension),
        });
        found.collect()
    }

    pub fn content_files(&self) -> Result<ContentFiles, Failure> {
        self.files("content", "ron").into_iter().map(|path| self.read_text(&path).map(|text| (path, text))).collect()
    }

    pub fn content(&self) -> Result<Content, Failure> {
        Content::load(&self.content_files()?).map_err(|problems| {
            let lines: Vec<_> = problems.iter().map(Problem::to_string).collect();
            Failure(format!("the content cannot be used:\n{}", lines.join("\n")))
        })
    }
}
