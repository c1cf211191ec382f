//! Checking the text of every layer and language, and gathering the chosen language's into one string table.
//!
//! No mistake in a message stops the game: the line that it would have overridden stands in.

use super::english::{ENGLISH, Variables};
use super::entries;
use super::line::{Line, SIGNED_VALUE, StringTable, key_of, variable_of};
use super::parse::{Parsed, SyntaxFlaw};
use super::scope::{Broken, Scope, Uses, id_of};
use super::stretch::{STRETCHED, stretch};
use crate::content::catalogue::Tables;
use crate::content::layers::path_in_layer;
use crate::content::problem::{Place, Problem, Severity, did_you_mean};
use crate::content::read::{Draft, Entry, Report, Site};
use crate::content::text::placeholders;
use std::collections::{BTreeMap, BTreeSet};
use unic_langid::LanguageIdentifier;

const FOLDER: &str = "content/text";
/// Any key on a keyboard may be named, and English names only some.
const BUTTONS: &str = "button.";
/// The words in scenes have their English there.
const SCENES: &str = "scene.";
const OWN_NAME: &str = "language.name";

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Language {
    pub tag: String,
    /// What it calls itself, in its message `language-name`, or else its tag.
    pub name: String,
    /// The ids of the messages that it has, and that can be shown.
    pub given: BTreeSet<String>,
    /// The ids of those that English stands in for.
    pub missing: Vec<String>,
}

struct File<'a> {
    site: Site<'a>,
    tag: LanguageIdentifier,
    parsed: Parsed,
}

impl File<'_> {
    fn error(&self, name: &str, message: impl Into<String>, fix: impl Into<String>) -> Problem {
        self.site.error_on_line(self.parsed.line_of(name).unwrap_or(1), message, fix)
    }
}

struct Gatherer<'a> {
    table: StringTable,
    /// Of each key that has English.
    variables: BTreeMap<String, Variables>,
    /// Whether every entry is known, so that a message can be called unused.
    is_complete: bool,
    /// The plain words of each sound message, by language and key.
    given: BTreeMap<LanguageIdentifier, BTreeMap<String, String>>,
    report: &'a mut Report,
}

/// `tables` is `None` if a file that they need could not be read.
pub fn gather(draft: &Draft, tables: Option<&mut Tables>, report: &mut Report) -> (StringTable, Vec<Language>) {
    let files: Vec<File> = draft.fluent_files.iter().filter_map(|&site| read(site, report)).collect();
    repeats(&files, report);
    // By tag, which puts a language before its regions.
    let tags: BTreeSet<&LanguageIdentifier> = files.iter().map(|file| &file.tag).chain([&ENGLISH.tag]).collect();
    let chosen = chosen(draft.language, &tags, report);
    let of = |tag: &LanguageIdentifier| files.iter().filter(|file| file.tag == *tag).collect::<Vec<_>>();

    let (mut table, mut variables) = (ENGLISH.table.clone(), ENGLISH.variables.clone());
    let is_complete = tables.is_some() && report.read_everything();
    if let Some(tables) = tables {
        entries::enter(tables, &mut table, &mut variables);
    }
    let mut gatherer = Gatherer { table, variables, is_complete, given: BTreeMap::new(), report };

    let english = of(&ENGLISH.tag);
    let english_files = || ENGLISH.files.iter().chain(english.iter().map(|file| &file.parsed));
    let scope = Scope::new(&ENGLISH.tag, english_files());
    for layer in 0..=draft.last_layer {
        for file in english.iter().filter(|file| file.site.layer() == layer) {
            gatherer.add_file(file, &scope, true);
        }
        draft.text.iter().filter(|table| table.site.layer() == layer).for_each(|table| gatherer.add_table(table));
    }
    for &tag in tags.iter().filter(|&&tag| *tag != ENGLISH.tag) {
        let wider: Vec<&File> = tags.iter().filter(|other| covers(other, tag)).flat_map(|other| of(other)).collect();
        let scope = Scope::new(tag, english_files().chain(wider.iter().map(|file| &file.parsed)));
        let own = of(tag);
        let referred_to = own.iter().flat_map(|file| gatherer.add_file(file, &scope, covers(tag, &chosen))).collect();
        // A mod may take away what the game's own translations speak of.
        let answerable = own.iter().filter(|file| file.site.layer() > 0 || draft.last_layer == 0);
        answerable.for_each(|file| gatherer.unused(file, &referred_to));
    }
    let others = tags.iter().filter(|&&tag| *tag != ENGLISH.tag);
    let languages = [&ENGLISH.tag].iter().chain(others).map(|tag| gatherer.language(tag)).collect();
    if chosen == STRETCHED {
        stretch(&mut gatherer.table);
    }
    (gatherer.table, languages)
}

/// As `de` covers both itself and `de-AT`.
fn covers(wide: &LanguageIdentifier, narrow: &LanguageIdentifier) -> bool {
    wide.matches(narrow, true, false)
}

fn chosen(asked: Option<&str>, tags: &BTreeSet<&LanguageIdentifier>, report: &mut Report) -> LanguageIdentifier {
    let Some(asked) = asked else { return ENGLISH.tag.clone() };
    let known = asked.parse().ok().filter(|asked| tags.iter().any(|tag| covers(tag, asked)));
    known.unwrap_or_else(|| {
        let tags: Vec<String> = tags.iter().map(ToString::to_string).collect();
        let fix = format!("use one of: {}; or add a mod that has it", tags.join(", "));
        let message = format!("there is no text in the language `{asked}`");
        report.problems.push(Problem::error(FOLDER, Place::File, message, fix));
        ENGLISH.tag.clone()
    })
}

fn read<'a>(site: Site<'a>, report: &mut Report) -> Option<File<'a>> {
    let folder =
        path_in_layer(site.file()).strip_prefix(FOLDER).and_then(|rest| rest.strip_prefix('/')?.split_once('/'));
    let tag = folder.and_then(|(tag, _)| tag.parse::<LanguageIdentifier>().ok());
    let Some(tag) = tag.filter(|tag| !tag.language.is_empty()) else {
        let fix = format!("move it into a folder named by its language's tag, such as {FOLDER}/en");
        report.problems.push(Problem::warning(site.file(), Place::File, "nothing reads this file", fix));
        return None;
    };
    let unreadable = site.check_letters().err();
    let (parsed, flaws) = Parsed::new(if unreadable.is_some() { "" } else { site.file_text() });
    report.bearable.extend(unreadable);
    report
        .bearable
        .extend(flaws.into_iter().map(|SyntaxFlaw { line, message, fix }| site.error_on_line(line, message, fix)));
    Some(File { site, tag, parsed })
}

fn repeats(files: &[File], report: &mut Report) {
    let mut seen = BTreeMap::new();
    for file in files {
        for id in file.parsed.resource.entries().filter_map(id_of) {
            let place = (file.site.file(), file.parsed.line_of(id).unwrap_or(1));
            if let Some((first, line)) = seen.insert((file.site.layer(), &file.tag, id), place) {
                let message = format!("the message `{id}` is already given at {first}:{line}");
                report.bearable.push(file.error(id, message, "keep one of the two"));
            }
        }
    }
}

fn warning(problem: Problem) -> Problem {
    Problem { severity: Severity::Warning, ..problem }
}

impl Variables {
    fn unknown<'a>(&self, used: &BTreeSet<&'a str>) -> Option<(&'a str, String)> {
        let name = used.iter().find(|&&name| !self.given.contains(name))?;
        let known = self.given.iter().map(String::as_str);
        Some((name, if self.given.is_empty() { "remove it".into() } else { did_you_mean(name, known) }))
    }

    fn lost(&self, used: &BTreeSet<&str>) -> Option<&String> {
        let alike = |a: &str, b: &str| a == b || [a, b].iter().all(|name| ["value", SIGNED_VALUE].contains(name));
        self.shown.iter().find(|shown| !used.iter().any(|name| alike(name, shown)))
    }
}

impl Gatherer<'_> {
    fn language(&self, tag: &LanguageIdentifier) -> Language {
        let wider = self.given.iter().filter(|(other, _)| covers(other, tag));
        let given: BTreeMap<&String, &String> = wider.flat_map(|(_, lines)| lines).collect();
        let is_english = covers(&ENGLISH.tag, tag);
        let missing = self.variables.keys().filter(|key| !is_english && !given.contains_key(key));
        let name = given.iter().find(|(key, _)| **key == OWN_NAME).map(|(_, name)| name.to_string());
        Language {
            tag: tag.to_string(),
            name: name.unwrap_or_else(|| if *tag == ENGLISH.tag { "English".into() } else { tag.to_string() }),
            given: given.keys().map(|key| key.replace('.', "-")).collect(),
            missing: missing.map(|key| key.replace('.', "-")).collect(),
        }
    }

    /// Gives the ids of the messages that this file's refer to.
    fn add_file<'a>(&mut self, file: &'a File, scope: &Scope<'a>, is_shown: bool) -> BTreeSet<&'a str> {
        let mut referred_to = BTreeSet::new();
        for (id, line) in scope.lines(&file.parsed) {
            match line.and_then(|(line, uses)| self.check(file, id, &uses).map(|()| (line, uses))) {
                Ok((line, uses)) => {
                    referred_to.extend(uses.messages);
                    self.given.entry(file.tag.clone()).or_default().insert(key_of(id), line.plain.clone());
                    if is_shown {
                        self.table.0.insert(key_of(id), line);
                    }
                }
                Err(Broken { at, message, fix }) => {
                    let at = at.filter(|name| file.parsed.line_of(name).is_some()).unwrap_or(id);
                    self.report.bearable.push(file.error(at, format!("`{id}` cannot be shown: {message}"), fix));
                }
            }
        }
        referred_to
    }

    fn check<'a>(&mut self, file: &File, id: &str, uses: &Uses<'a>) -> Result<(), Broken<'a>> {
        let Some(known) = self.variables.get(&key_of(id)) else {
            if file.tag == ENGLISH.tag {
                self.variables.insert(key_of(id), Variables::showing(uses.variables.iter().copied()));
            }
            return Ok(());
        };
        if let Some((name, fix)) = known.unknown(&uses.variables) {
            return Err(Broken { at: Some(name), message: format!("nothing fills `${name}` in it"), fix });
        }
        if let Some(name) = known.lost(&uses.variables) {
            let (message, fix) = (format!("`{id}` does not show `${name}`"), format!("put `{{ ${name} }}` in it"));
            self.report.problems.push(warning(file.error(id, message, fix)));
        }
        Ok(())
    }

    /// A RON table has no language. Its mistakes only warn, since the first release let them pass.
    fn add_table(&mut self, table: &Entry<BTreeMap<String, String>>) {
        let sites: BTreeMap<&str, Site> = table.site.children().filter_map(|site| Some((site.key()?, site))).collect();
        for (key, words) in table.iter() {
            let site = sites.get(key.as_str()).copied().unwrap_or(table.site);
            let used: BTreeSet<&str> = placeholders(words).map(variable_of).collect();
            if let Some(known) = self.variables.get(&key_of(key)) {
                if let Some((name, fix)) = known.unknown(&used) {
                    self.report.warn(site, format!("`{key}` cannot be shown: nothing fills `{{{name}}}` in it"), fix);
                    continue;
                }
                if let Some(name) = known.lost(&used) {
                    self.report.warn(site, format!("`{key}` does not show `{{{name}}}`"), "put that in it");
                }
            }
            self.table.0.insert(key_of(key), Line::template(words));
        }
    }

    /// A translation's message that has no English is most likely misspelt.
    fn unused(&mut self, file: &File, referred_to: &BTreeSet<&str>) {
        for id in file.parsed.message_ids().filter(|id| self.is_complete && !referred_to.contains(id)) {
            let key = key_of(id);
            if !self.variables.contains_key(&key) && ![BUTTONS, SCENES, OWN_NAME].iter().any(|it| key.starts_with(it)) {
                let ids: Vec<String> = self.variables.keys().map(|key| key.replace('.', "-")).collect();
                let fix = did_you_mean(id, ids.iter().map(String::as_str));
                self.report.problems.push(warning(file.error(id, format!("nothing shows the message `{id}`"), fix)));
            }
        }
    }
}
