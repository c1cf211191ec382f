//! How mods and the choice of language travel in [`ContentFiles`], so that whatever carries the files carries them too.
//!
//! A mod's files are under `mod:ID/`. Two entries are not files: `mods` lists the ids in order, and `language` is a tag.

use super::problem::Problem;
use super::read::{ContentFiles, SourceFile};
use semver::{Version, VersionReq};
use serde::Deserialize;
use std::collections::BTreeMap;

const PREFIX: &str = "mod:";
const MODS: &str = "mods";
const LANGUAGE: &str = "language";

/// What a mod says of itself, in its `mod.ron`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ModManifest {
    pub id: String,
    pub name: String,
    pub version: Version,
    /// A line or two for the list of mods.
    pub description: String,
    /// The ids of the mods that must lie under it, each with the versions that will do.
    pub depends: BTreeMap<String, VersionReq>,
}

impl ModManifest {
    /// `file` is what a problem calls it.
    pub fn read(file: &str, text: &str) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Written {
            id: String,
            name: String,
            version: String,
            #[serde(default)]
            description: String,
            #[serde(default)]
            depends: BTreeMap<String, String>,
        }
        let source = SourceFile::scan(file, text);
        let (Written { id, name, version, description, depends }, site) = source.value()?;
        if id.is_empty() || !id.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-')) {
            let fix = "use only small letters, digits, underscores and hyphens";
            return Err(site.field("id").error(format!("`{id}` cannot be a mod's id"), fix));
        }
        if name.trim().is_empty() {
            return Err(site.field("name").error("`name` is blank", "write what the player should read"));
        }
        let version = version.parse().map_err(|cause| {
            let message = format!("`{version}` is not a version: {cause}");
            site.field("version").error(message, "write three numbers, as in \"1.0.0\"")
        })?;
        let wanted = |(id, versions): (String, String)| {
            let versions = versions.parse().map_err(|cause| {
                let message = format!("`{versions}` is not a range of versions: {cause}");
                site.field("depends").field(&id).error(message, "write the least that will do, as in \"1.2\"")
            })?;
            Ok((id, versions))
        };
        let depends = depends.into_iter().map(wanted).collect::<Result<_, Problem>>()?;
        Ok(Self { id, name, version, description, depends })
    }

    /// What one of this mod's files is called in [`ContentFiles`] and in problems.
    pub fn file(&self, path: &str) -> String {
        format!("{PREFIX}{}/{path}", self.id)
    }

    /// Adds this mod as the last layer. `own` are its files, by their paths under its folder.
    pub fn lay_over(&self, files: &mut ContentFiles, own: ContentFiles) {
        files.entry(MODS.into()).or_default().push_str(&format!("{}\n", self.id));
        files.extend(own.into_iter().map(|(path, text)| (self.file(&path), text)));
    }
}

/// Makes these files load in a language, such as `de`.
pub fn choose_language(files: &mut ContentFiles, tag: &str) {
    files.insert(LANGUAGE.into(), tag.into());
}

/// A file's path under the folder of its own layer.
pub fn path_in_layer(file: &str) -> &str {
    in_mod(file).map_or(file, |(_, path)| path)
}

fn in_mod(file: &str) -> Option<(&str, &str)> {
    file.strip_prefix(PREFIX)?.split_once('/')
}

/// The entries that are not files. Layers are counted from the base data, which is 0.
pub struct Layers<'a> {
    mods: Vec<&'a str>,
    pub language: Option<&'a str>,
}

impl<'a> Layers<'a> {
    pub fn of(files: &'a ContentFiles) -> Self {
        let mods = files.get(MODS).into_iter().flat_map(|ids| ids.lines()).collect();
        Self { mods, language: files.get(LANGUAGE).map(String::as_str) }
    }

    pub fn last(&self) -> usize {
        self.mods.len()
    }

    /// `None` for what is no file of any layer.
    pub fn holding(&self, file: &str) -> Option<usize> {
        match in_mod(file) {
            Some((id, _)) => self.mods.iter().position(|known| *known == id).map(|index| index + 1),
            None => (file != MODS && file != LANGUAGE).then_some(0),
        }
    }
}
