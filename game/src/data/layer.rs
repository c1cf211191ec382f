//! One layer of the data: where its files are kept, and which of them it may supply.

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
pub(super) struct Layer {
    pub store: Store,
    pub role: LayerRole,
}

#[derive(Clone, Debug)]
pub(super) enum Store {
    Folder(PathBuf),
    Embedded(Arc<BTreeMap<String, &'static [u8]>>),
}

#[derive(Clone, Debug)]
pub(super) enum LayerRole {
    /// The built-in data, under another data folder.
    Fallback,
    Base,
    Mod(ModManifest),
}

impl Layer {
    pub fn of_mod(folder: &Path) -> Result<Self, String> {
        let store = Store::Folder(folder.canonicalize().map_err(|error| match error.kind() {
            ErrorKind::NotFound => "there is no such folder".into(),
            _ => error.to_string(),
        })?);
        if !folder.is_dir() {
            return Err(format!("it is not a folder; name the folder that holds its `{MANIFEST}`"));
        }
        let bytes = store.read(MANIFEST).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                format!(r#"it has no `{MANIFEST}`; the least is (id: "tin", name: "Tin", version: "1.0.0")"#)
            }
            _ => format!("cannot read its `{MANIFEST}`: {error}"),
        })?;
        let manifest = ModManifest::read(&folder.join(MANIFEST).to_string_lossy(), &decode(&bytes))
            .map_err(|problem| format!("its `{MANIFEST}` is wrong\n{problem}"))?;
        if folder.join("data").join(CONTENT).is_dir() {
            return Err(format!("nothing reads its `data` folder; move what is in that up beside `{MANIFEST}`"));
        }
        Ok(Self { store, role: LayerRole::Mod(manifest) })
    }

    pub fn manifest(&self) -> Option<&ModManifest> {
        if let LayerRole::Mod(manifest) = &self.role { Some(manifest) } else { None }
    }

    /// A mod's content file hides no other, since the rules merge them by id.
    pub fn may_supply(&self, path: &str) -> bool {
        let top = path.split('/').next();
        match self.role {
            LayerRole::Fallback => top == Some(ADDED),
            LayerRole::Base => true,
            LayerRole::Mod(_) => top != Some(CONTENT),
        }
    }
}

impl Store {
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Folder(folder) => Some(folder),
            Self::Embedded(_) => None,
        }
    }

    pub fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        match self {
            Self::Folder(folder) => read_at_most(&folder.join(path), LARGEST_FILE_MB),
            Self::Embedded(files) => files.get(path).map(|bytes| bytes.to_vec()).ok_or(ErrorKind::NotFound.into()),
        }
    }

    pub fn is_file(&self, path: &str) -> bool {
        match self {
            Self::Folder(folder) => folder.join(path).is_file(),
            Self::Embedded(files) => files.contains_key(path),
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
        }
    }
}

/// The next part of each path that starts with a prefix.
pub(super) fn names_under<T>(files: &BTreeMap<String, T>, prefix: &str) -> Vec<String> {
    let from_prefix = files.range(prefix.to_owned()..);
    from_prefix.map_while(|(path, _)| Some(path.strip_prefix(prefix)?.split('/').next()?.into())).collect()
}
