//! The English that is compiled in. A data folder from an older release lacks every message added since.

use super::line::{StringTable, key_of};
use super::parse::Parsed;
use super::scope::Scope;
use fluent_syntax::ast::{Comment, Entry};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::LazyLock;
use unic_langid::LanguageIdentifier;

const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

pub static ENGLISH: LazyLock<English> = LazyLock::new(English::read);

pub struct English {
    pub tag: LanguageIdentifier,
    pub files: Vec<Parsed>,
    pub table: StringTable,
    /// By key.
    pub variables: BTreeMap<String, Variables>,
}

/// Those of one message, by their names in Fluent.
#[derive(Clone, Default)]
pub struct Variables {
    /// What the English shows.
    pub shown: BTreeSet<String>,
    /// What the game fills in, which may be more.
    pub given: BTreeSet<String>,
}

impl Variables {
    pub fn showing<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let shown: BTreeSet<String> = names.into_iter().map(String::from).collect();
        Self { given: shown.clone(), shown }
    }
}

impl English {
    /// A mistake is passed over here, and reported when the same file is read from the data folder.
    fn read() -> Self {
        let tag = "en".parse().expect("it is a language's tag");
        let files: Vec<Parsed> = FILES.iter().map(|text| Parsed::new(text).0).collect();
        let (mut table, mut variables) = (StringTable::default(), BTreeMap::new());
        let scope = Scope::new(&tag, &files);
        for file in &files {
            let mut mentioned = mentioned_variables(file.resource.source());
            for (id, line) in scope.lines(file) {
                let Ok((line, uses)) = line else { continue };
                let mut known = Variables::showing(uses.variables);
                known.given.extend(mentioned.remove(id).unwrap_or_default());
                variables.insert(key_of(id), known);
                table.0.insert(key_of(id), line);
            }
        }
        Self { tag, files, table, variables }
    }
}

/// For each message, the `$variables` that its comment or its group's comment names.
fn mentioned_variables(source: &str) -> BTreeMap<&str, Vec<String>> {
    let names = |comment: &Comment<&str>| -> Vec<String> {
        let after_signs = comment.content.iter().flat_map(|line| line.split('$').skip(1));
        let ends_name = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
        after_signs.filter_map(|rest| rest.split(ends_name).next()).map(String::from).collect()
    };
    let (mut mentioned, mut of_group) = (BTreeMap::new(), Vec::new());
    for entry in fluent_syntax::parser::parse(source).unwrap_or_else(|(partly, _)| partly).body {
        match entry {
            Entry::GroupComment(comment) => of_group = names(&comment),
            Entry::Message(message) => {
                let own = message.comment.iter().flat_map(names);
                mentioned.insert(message.id.name, own.chain(of_group.iter().cloned()).collect());
            }
            _ => {}
        }
    }
    mentioned
}

/// For a caller that has no content.
pub fn built_in_phrase(key: &str, arguments: &[(&str, impl Display)]) -> String {
    ENGLISH.table.line(key).map_or_else(|| key.into(), |line| line.fill(arguments))
}
