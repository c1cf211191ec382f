//! The mods that are installed in a profile: which are on, in what order, and which have to be left out.

mod laying;
mod summary;

pub use laying::LeftOut;
pub(crate) use summary::ModSummary;

use crate::{
    Failure,
    data::{DataSource, Layer, archive},
    files::{decode, names_in, read_at_most, write_atomically},
    profile::Profile,
};
use remnant_rules::content::{ModManifest, read_alone};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const LIST: &str = "mods.ron";

pub struct Mods {
    folder: PathBuf,
    /// The last has the final word.
    installed: Vec<InstalledMod>,
}

#[non_exhaustive]
pub struct InstalledMod {
    /// Its file's name, without `.zip`.
    pub id: String,
    pub is_enabled: bool,
    layer: Result<Layer, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedMod {
    id: String,
    enabled: bool,
}

impl InstalledMod {
    /// Or why its file cannot be read.
    pub fn manifest(&self) -> Result<&ModManifest, &String> {
        self.layer.as_ref().map(|layer| layer.manifest().expect("it is a mod's layer"))
    }
}

/// A mod's folder as the bytes of one zip. The editor's own files, and whatever else is no data, are left out.
pub fn pack(folder: &Path) -> Result<(ModManifest, Vec<u8>), Failure> {
    let refused = |cause| Failure::of(format!("cannot pack {}", folder.display()), cause);
    let layer = Layer::of_mod(folder).map_err(refused)?;
    let (own, manifest) = (DataSource::of_layer(&layer), layer.manifest().expect("it is a mod's layer").clone());
    let paths = own.all_files("").into_iter().filter(|path| archive::is_data(path) && path != "settings.ron");
    let read = |path: String| {
        own.read(&path).map_err(|error| refused(format!("cannot read {path}: {error}"))).map(|it| (path, it))
    };
    let bytes = archive::pack(&paths.map(read).collect::<Result<_, _>>()?).map_err(refused)?;
    // What could not be installed is not worth sharing.
    archive::unpack(&bytes).map_err(refused)?;
    Ok((manifest, bytes))
}

impl Mods {
    /// A zip that has been put in the folder by hand is on, and comes last.
    pub fn open(profile: &Profile) -> Result<Self, Failure> {
        let folder = profile.folder().join("mods");
        let (list, unreadable) =
            (folder.join(LIST), |error| Failure::of(format!("cannot read {}", folder.display()), error));
        let mut names = names_in(&folder).map_err(unreadable)?;
        let listed: Vec<ListedMod> = match names.iter().any(|name| name == LIST) {
            true => decode(&read_at_most(&list, 1).map_err(unreadable)?)
                .map_err(|error| error.in_file(&list.to_string_lossy()))
                .and_then(|text| read_alone(&list.to_string_lossy(), &text))
                .map_err(|problem| Failure::of("the list of mods cannot be read; correct it, or delete it", problem))?,
            false => Vec::new(),
        };
        let entry = |id: &str| listed.iter().enumerate().find(|(_, it)| it.id == id);
        names.retain(|name| name.ends_with(".zip") && !name.starts_with('.'));
        names.sort_by_cached_key(|name| {
            (entry(name.trim_end_matches(".zip")).map_or(usize::MAX, |it| it.0), name.clone())
        });
        let installed = names.iter().map(|name| {
            let id = name.trim_end_matches(".zip").to_owned();
            InstalledMod {
                is_enabled: entry(&id).is_none_or(|it| it.1.enabled),
                layer: Layer::of_mod(&folder.join(name)),
                id,
            }
        });
        Ok(Self { installed: installed.collect(), folder })
    }

    pub fn installed(&self) -> &[InstalledMod] {
        &self.installed
    }

    fn keep(&self) -> Result<(), Failure> {
        let line = |it: &InstalledMod| {
            ron::to_string(&ListedMod { id: it.id.clone(), enabled: it.is_enabled }).unwrap_or_default()
        };
        let lines = String::from_iter(self.installed.iter().map(|it| format!("    {},\n", line(it))));
        write_atomically(&self.folder.join(LIST), format!("[\n{lines}]\n").as_bytes())
    }

    fn place_of(&self, id: &str) -> Result<usize, Failure> {
        self.installed.iter().position(|it| it.id == id).ok_or_else(|| Failure(format!("no mod `{id}` is installed")))
    }

    /// From a zip or a folder. It takes the place of an installed mod with its id.
    pub fn install(&mut self, path: &Path) -> Result<ModManifest, Failure> {
        let refused = |cause: String| Failure::of(format!("cannot install {}", path.display()), cause);
        let manifest = Layer::of_mod(path).map_err(refused)?.manifest().expect("it is a mod's layer").clone();
        let bytes = match path.is_dir() {
            true => pack(path)?.1,
            false => read_at_most(path, archive::LARGEST_MOD_MB).map_err(|error| refused(error.to_string()))?,
        };
        let file = self.folder.join(format!("{}.zip", manifest.id));
        write_atomically(&file, &bytes)?;
        let new = InstalledMod { id: manifest.id.clone(), is_enabled: true, layer: Layer::of_mod(&file) };
        match self.place_of(&manifest.id) {
            Ok(old) => self.installed[old] = new,
            Err(_) => self.installed.push(new),
        }
        self.keep().map(|()| manifest)
    }

    pub fn remove(&mut self, id: &str) -> Result<(), Failure> {
        let (place, file) = (self.place_of(id)?, self.folder.join(format!("{id}.zip")));
        std::fs::remove_file(&file).map_err(|error| Failure::of(format!("cannot remove {}", file.display()), error))?;
        self.installed.remove(place);
        self.keep()
    }

    pub fn set_enabled(&mut self, id: &str, is_enabled: bool) -> Result<(), Failure> {
        let place = self.place_of(id)?;
        self.installed[place].is_enabled = is_enabled;
        self.keep()
    }

    /// Moves it this many places toward the end.
    pub fn shift(&mut self, id: &str, by: isize) -> Result<(), Failure> {
        let place = self.place_of(id)?;
        let moved = self.installed.remove(place);
        self.installed.insert(place.saturating_add_signed(by).min(self.installed.len()), moved);
        self.keep()
    }
}
