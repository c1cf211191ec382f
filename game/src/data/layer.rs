//! One layer of the data: where its files are kept, and which of them it may supply.

use super::archive::{LARGEST_MOD_MB, Unpacked, is_data, unpack};
use crate::files::{decode, read_at_most};
use remnant_rules::content::ModManifest;
use std::{
    collections::BTreeMap,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Dozens of times the largest shipped scene.
const LARGEST_FILE_MB: u64 = 128;
const MANIFEST: &str = "mod.ron";
/// Holds what the code names and the first release lacked.
const ADDED: &str = "added";
pub(super) const CONTENT: &str = "content";

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub(super) store: Store,
    pub(super) role: LayerRole,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Store {
    Folder(PathBuf),
    Embedded(Arc<BTreeMap<String, &'static [u8]>>),
    Packed(Arc<Unpacked>),
}

#[derive(Clone, Debug)]
pub(super) enum LayerRole {
    /// The built-in data, under another data folder.
    Fallback,
    Base,
    Mod(ModManifest),
    /// A mod from the profile.
    Installed(ModManifest),
}

/// A link could lead a mod to any file of the user's.
fn first_link(folder: &Path) -> Option<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).min_depth(1).into_iter();
    let read = entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')).flatten();
    read.into_iter().find(walkdir::DirEntry::path_is_symlink).map(walkdir::DirEntry::into_path)
}

impl Layer {
    pub fn of_mod(folder: &Path) -> Result<Self, String> {
        let path = folder.canonicalize().map_err(|error| match error.kind() {
            ErrorKind::NotFound => "there is no such folder or file".into(),
            _ => error.to_string(),
        })?;
        let store = match path.is_dir() {
            true => first_link(&path)
                .map_or(Ok(Store::Folder(path)), |link| Err(format!("{} in it is a link", link.display())))?,
            false if path.ends_with(MANIFEST) => {
                return Err(format!("it is not a folder; name the folder that holds its `{MANIFEST}`"));
            }
            false => {
                Store::Packed(Arc::new(unpack(&read_at_most(&path, LARGEST_MOD_MB).map_err(|it| it.to_string())?)?))
            }
        };
        let bytes = store.read(MANIFEST).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                format!(r#"it has no `{MANIFEST}`; the least is (id: "tin", name: "Tin", version: "1.0.0")"#)
            }
            _ => format!("cannot read its `{MANIFEST}`: {error}"),
        })?;
        let file = folder.join(MANIFEST).to_string_lossy().into_owned();
        let manifest = (decode(&bytes).map_err(|error| error.in_file(&file)))
            .and_then(|text| ModManifest::read(&file, &text))
            .map_err(|problem| format!("its `{MANIFEST}` is wrong\n{problem}"))?;
        if !store.names(&format!("data/{CONTENT}/")).is_empty() {
            return Err(format!("nothing reads its `data` folder; move what is in that up beside `{MANIFEST}`"));
        }
        Ok(Self { store, role: LayerRole::Mod(manifest) })
    }

    pub fn manifest(&self) -> Option<&ModManifest> {
        if let LayerRole::Mod(manifest) | LayerRole::Installed(manifest) = &self.role { Some(manifest) } else { None }
    }

    /// A mod's content file hides no other, since the rules merge them by id.
    pub fn may_supply(&self, path: &str) -> bool {
        let top = path.split('/').next();
        match self.role {
            LayerRole::Fallback => top == Some(ADDED),
            LayerRole::Base => true,
            // A name with no ending is a folder's. Nothing hidden is read, since links there are not looked for.
            _ => {
                top != Some(CONTENT)
                    && (is_data(path) || Path::new(path).extension().is_none())
                    && !path.split('/').any(|it| it.starts_with('.'))
            }
        }
    }
}

impl Store {
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Folder(folder) => Some(folder),
            Self::Embedded(_) | Self::Packed(_) => None,
        }
    }

    pub fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        match self {
            Self::Folder(folder) => read_at_most(&folder.join(path), LARGEST_FILE_MB),
            Self::Embedded(files) => files.get(path).map(|bytes| bytes.to_vec()).ok_or(ErrorKind::NotFound.into()),
            Self::Packed(files) => files.get(path).cloned().ok_or(ErrorKind::NotFound.into()),
        }
    }

    pub fn is_file(&self, path: &str) -> bool {
        match self {
            Self::Folder(folder) => folder.join(path).is_file() && is_in_its_own_case(folder, path),
            Self::Embedded(files) => files.contains_key(path),
            Self::Packed(files) => files.contains_key(path),
        }
    }

    /// The names in a folder, which is empty or ends in `/`.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        match self {
            Self::Folder(root) => {
                let entries = std::fs::read_dir(root.join(prefix)).into_iter().flatten().flatten();
                entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
            }
            Self::Embedded(files) => names_under(files, prefix),
            Self::Packed(files) => names_under(files, prefix),
        }
    }
}

/// Windows and macOS find a file by any case, and the installed game and Linux do not.
fn is_in_its_own_case(folder: &Path, path: &str) -> bool {
    let is_another_case = |real: PathBuf| {
        let real = real.to_string_lossy().replace('\\', "/");
        real.to_lowercase().ends_with(&path.to_lowercase()) && !real.ends_with(path)
    };
    cfg!(target_os = "linux") || !folder.join(path).canonicalize().is_ok_and(is_another_case)
}

/// The next part of each path that starts with a prefix.
pub(super) fn names_under<T>(files: &BTreeMap<String, T>, prefix: &str) -> Vec<String> {
    let from_prefix = files.range(prefix.to_owned()..);
    from_prefix.map_while(|(path, _)| Some(path.strip_prefix(prefix)?.split('/').next()?.into())).collect()
}
