//! Finding, copying and removing the entries of the content, as text.

use crate::{Document, Written, check_name, files::folder, quoted};
use remnant_game::{Failure, data::DataSource, profile::write_atomically};
use remnant_rules::content::{ContentFiles, path_in_layer};
use std::collections::BTreeMap;

/// A kind of entry, by its folder under `content`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntryKind(pub &'static str);

/// Where an entry is written.
#[derive(Clone, Debug)]
pub struct EntryPlace {
    pub document: std::rc::Rc<Document>,
    pub path: Vec<usize>,
}

/// The content's files, with changes that are written all together or not at all.
pub struct ContentEdit<'a> {
    data: &'a DataSource,
    files: ContentFiles,
    /// What each file that has been changed held before. `None` where there was none.
    before: BTreeMap<String, Option<String>>,
}

/// Takes a change back when it is applied, and is then what makes it again.
#[derive(Clone, Debug, Default)]
pub struct Reversal(BTreeMap<String, (Option<String>, Option<String>)>);

impl EntryKind {
    pub const BASES: Self = Self("bases");
    pub const BUILDS: Self = Self("builds");
    pub const ENEMIES: Self = Self("enemies");
    pub const ERAS: Self = Self("eras");
    pub const FIGURES: Self = Self("figures");
    pub const INFLUENCES: Self = Self("influences");
    pub const MECHANICS: Self = Self("mechanics");
    pub const MODIFIERS: Self = Self("modifiers");
    pub const POOLS: Self = Self("remnants");
    pub const POWERS: Self = Self("powers");
    pub const REALMS: Self = Self("realms");

    fn id_field(self) -> &'static str {
        match self {
            Self::INFLUENCES => "era",
            Self::REALMS => "scene",
            _ => "id",
        }
    }

    /// Entries of these kinds that share an id are parts of one thing.
    fn parts(self) -> Vec<Self> {
        match self {
            Self::POWERS | Self::MODIFIERS => vec![Self::MODIFIERS, Self::POWERS],
            Self::ENEMIES => vec![self, Self::MECHANICS, Self::FIGURES],
            _ => vec![self],
        }
    }

    /// By id, each as the last layer gives it. A file that cannot be made out is passed over: `check` names it.
    pub fn entries(self, files: &ContentFiles) -> BTreeMap<String, EntryPlace> {
        let is_of_kind = |file: &str| {
            let rest = path_in_layer(file).strip_prefix("content/").and_then(|rest| rest.strip_prefix(self.0));
            rest.is_some_and(|rest| rest == ".ron" || rest.starts_with('/') && rest.ends_with(".ron"))
        };
        let mut entries = BTreeMap::new();
        for (file, text) in files.iter().filter(|(file, _)| is_of_kind(file)) {
            let Ok(document) = Document::new(file, text.clone()).map(std::rc::Rc::new) else { continue };
            let root = document.root();
            let list = root.field("modifiers").filter(|_| self == Self::MODIFIERS).unwrap_or(root);
            for entry in if list.text().starts_with('[') { list.children().collect() } else { vec![list] } {
                let place = EntryPlace { document: document.clone(), path: entry.path.clone() };
                entries.extend(entry.words_of(self.id_field()).map(|id| (id, place)));
            }
        }
        entries
    }
}

impl EntryPlace {
    pub fn value(&self) -> Written<'_> {
        self.document.at(&self.path).expect("it was found in this very document")
    }
}

/// The name of the last layer's file at this path.
fn own_file(data: &DataSource, path: &str) -> String {
    data.mods().last().map_or_else(|| path.into(), |manifest| manifest.file(path))
}

impl<'a> ContentEdit<'a> {
    pub fn begin(data: &'a DataSource) -> Result<Self, Failure> {
        Ok(Self { data, files: data.content_files()?, before: BTreeMap::new() })
    }

    pub fn files(&self) -> &ContentFiles {
        &self.files
    }

    pub fn find(&self, kind: EntryKind, id: &str) -> Option<EntryPlace> {
        kind.entries(&self.files).remove(id)
    }

    pub(crate) fn known(&self, kind: EntryKind, id: &str) -> Result<EntryPlace, Failure> {
        self.find(kind, id).ok_or_else(|| Failure(format!("there is no `{id}` among the {}", kind.0)))
    }

    fn put(&mut self, file: &str, text: Option<String>) {
        let old = match text {
            Some(text) => self.files.insert(file.into(), text),
            None => self.files.remove(file),
        };
        self.before.entry(file.into()).or_insert(old);
    }

    fn is_own(&self, place: &EntryPlace) -> bool {
        place.document.file() == own_file(self.data, path_in_layer(place.document.file()))
    }

    /// In a file of its own. A modifier joins the pool of the one that it is `like`.
    pub fn add(&mut self, kind: EntryKind, name: &str, text: &str, like: Option<&EntryPlace>) {
        let header = like.filter(|_| kind == EntryKind::MODIFIERS).map(|like| like.document.root());
        let text = header.map_or_else(
            || format!("{text}\n"),
            |header| {
                let [pool, kind] = ["pool", "kind"].map(|field| header.field(field).map_or("", |it| it.text()));
                let entry = text.replace('\n', "\n        ");
                format!("(\n    pool: {pool},\n    kind: {kind},\n    modifiers: [\n        {entry},\n    ],\n)\n")
            },
        );
        let suffixes = [String::new()].into_iter().chain((2..).map(|count| format!("_{count}")));
        let mut files = suffixes.map(|suffix| own_file(self.data, &format!("content/{}/{name}{suffix}.ron", kind.0)));
        let file = files.find(|file| !self.files.contains_key(file)).unwrap_or_default();
        self.put(&file, Some(text));
    }

    /// `change` is given the entry's document and its path there. A mod first takes a copy of an entry under it.
    pub fn change(
        &mut self,
        (kind, id): (EntryKind, &str),
        change: impl FnOnce(&mut Document, &[usize]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut place = self.known(kind, id)?;
        if !self.is_own(&place) {
            self.add(kind, &crate::file_name_for(id), &place.value().unindented(), Some(&place));
            place = self.known(kind, id)?;
        }
        let mut document = (*place.document).clone();
        change(&mut document, &place.path)?;
        self.put(document.file(), Some(document.text().into()));
        Ok(())
    }

    /// Copies an entry and its parts. `renames` are ids, each with what it becomes, and begin with the entry's own.
    pub fn copy(&mut self, kind: EntryKind, renames: &[(&str, &str)], name: &str) -> Result<(), Failure> {
        let &(old, new) = renames.first().ok_or(Failure("nothing is named to copy".into()))?;
        check_name(new)?;
        self.known(kind, old)?;
        if kind.parts().into_iter().any(|part| self.find(part, new).is_some()) {
            return Err(Failure(format!("the id `{new}` is taken; use another name")));
        }
        for (part, place) in Vec::from_iter(kind.parts().into_iter().filter_map(|it| Some((it, self.find(it, old)?)))) {
            let rename = |text: String, &(old, new): &(&str, &str)| text.replace(&quoted(old), &quoted(new));
            let mut copy = Document::new(new, renames.iter().fold(place.value().unindented(), rename))?;
            if copy.root().field("name").is_some() {
                copy.set(&[], "name", &quoted(name))?;
            }
            self.add(part, new, copy.text(), Some(&place));
        }
        Ok(())
    }

    /// Takes out an entry and its parts, and its place in any Remnant pool.
    pub fn remove(&mut self, kind: EntryKind, id: &str) -> Result<(), Failure> {
        let places = Vec::from_iter(kind.parts().into_iter().filter_map(|part| self.find(part, id)));
        if !places.iter().any(|place| self.is_own(place)) {
            return Err(Failure(format!("`{id}` is not this mod's own, and a mod can remove nothing")));
        }
        for place in Vec::from_iter(places.into_iter().filter(|place| self.is_own(place))) {
            let (mut document, parent) = ((*place.document).clone(), place.path.split_last().map(|it| it.1));
            let is_last = parent.map_or(Ok(true), |it| document.at(it).map(|list| list.children().count() == 1))?;
            if !is_last {
                document.remove(&place.path)?;
            }
            self.put(document.file(), (!is_last).then(|| document.text().into()));
        }
        if self.find(kind, id).is_none() {
            ["bases", "echoes", "burdens"].into_iter().try_for_each(|list| self.move_to_pool(list, id, None))?;
        }
        Ok(())
    }

    /// Makes one Remnant pool, or none, the only one whose `list` has this id.
    pub fn move_to_pool(&mut self, list: &str, id: &str, pool: Option<&str>) -> Result<(), Failure> {
        for (other, place) in EntryKind::POOLS.entries(&self.files) {
            let index = place.value().list_of(list).iter().position(|known| known == id);
            if index.is_some() == (pool == Some(&other)) {
                continue;
            }
            self.change((EntryKind::POOLS, &other), |document, entry| {
                let path = document.at(entry)?.field(list).map(|list| list.path);
                let path = path.ok_or_else(|| Failure(format!("the pool `{other}` has no `{list}`")))?;
                match index {
                    Some(index) => document.remove(&[&path[..], &[index]].concat()),
                    None => document.append(&path, &quoted(id)),
                }
            })?;
        }
        Ok(())
    }

    pub fn write(mut self) -> Result<Reversal, Failure> {
        let changes = self.before.into_iter().map(|(file, before)| {
            let after = self.files.remove(&file);
            (path_in_layer(&file).to_owned(), (before, after))
        });
        Reversal(changes.collect()).apply(self.data)
    }
}

impl Reversal {
    /// Refused if another program has changed one of its files since.
    pub fn apply(&self, data: &DataSource) -> Result<Self, Failure> {
        let (root, now) = (folder(data)?, data.content_files()?);
        if let Some((path, _)) = self.0.iter().find(|(path, (held, _))| now.get(&own_file(data, path)) != held.as_ref())
        {
            return Err(Failure(format!("{path} has been changed elsewhere since, so it is left as it is")));
        }
        for (path, (_, text)) in &self.0 {
            match text {
                Some(text) => write_atomically(&root.join(path), text.as_bytes())?,
                None => std::fs::remove_file(root.join(path))
                    .map_err(|it| Failure::of(format!("cannot remove {path}"), it))?,
            }
        }
        Ok(Self(self.0.iter().map(|(path, (was, is))| (path.clone(), (is.clone(), was.clone()))).collect()))
    }
}
