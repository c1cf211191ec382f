//! Content files with their outlines, and a cursor that points at one value in one of them.

use super::outline::{Outline, OutlineError, outline};
use crate::content::layers::{Layers, path_in_layer};
use crate::content::problem::{Place, Problem};
use std::collections::BTreeMap;
use std::ops::Range;

/// The text of each file, by its path under the data folder, such as `content/eras.ron`.
///
/// [`ModManifest::lay_over`](crate::content::ModManifest::lay_over) adds a mod's files, and
/// [`choose_language`](crate::content::choose_language) a language.
pub type ContentFiles = BTreeMap<String, String>;

/// Hundreds of times the largest shipped file.
const LARGEST_FILE: usize = 4 << 20;
const LONGEST_EXCERPT: usize = 160;

pub struct SourceFiles<'a> {
    /// Layer by layer.
    pub(super) all: Vec<SourceFile<'a>>,
    pub(super) layers: Layers<'a>,
}

pub struct SourceFile<'a> {
    pub file: &'a str,
    pub layer: usize,
    pub text: &'a str,
    root: Result<Outline, Problem>,
    line_starts: Vec<usize>,
}

impl<'a> SourceFiles<'a> {
    pub fn scan(files: &'a ContentFiles) -> Self {
        let layers = Layers::of(files);
        let scan = |(file, text): (&'a String, &'a String)| {
            Some(SourceFile { layer: layers.holding(file)?, ..SourceFile::scan(file, text) })
        };
        let mut all: Vec<SourceFile> = files.iter().filter_map(scan).collect();
        all.sort_by_key(|source| source.layer);
        Self { all, layers }
    }
}

impl<'a> SourceFile<'a> {
    pub fn scan(file: &'a str, text: &'a str) -> Self {
        if text.len() > LARGEST_FILE {
            let message = format!("the file is larger than {} MB", LARGEST_FILE >> 20);
            let root = Err(Problem::error(file, Place::File, message, "split it into several files"));
            return Self { file, layer: 0, text: "", root, line_starts: Vec::new() };
        }
        let line_starts: Vec<usize> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        // A Fluent file has lines to point at but no outline, and is checked as it is parsed.
        let blank = Outline { key: None, span: 0..0, line: 1, children: Vec::new() };
        let root = if is_fluent(file) { Ok(blank) } else { check_letters(text).and_then(|()| outline(text)) };
        let root = root.map_err(|fault| Problem {
            excerpt: excerpt(text, &line_starts, fault.line),
            ..Problem::error(file, Place::Line(fault.line), fault.message, fault.fix)
        });
        Self { file, layer: 0, text, root, line_starts }
    }

    /// Under its layer's folder.
    pub fn path(&self) -> &'a str {
        path_in_layer(self.file)
    }

    pub fn root(&self) -> Result<Site<'_>, &Problem> {
        self.root.as_ref().map(|node| Site { source: self, node })
    }
}

pub fn is_fluent(file: &str) -> bool {
    file.ends_with(".ftl")
}

/// UTF-16 with no mark is valid UTF-8, of letters between zeros.
fn check_letters(text: &str) -> Result<(), OutlineError> {
    let lone_return = || text.find('\r').filter(|_| !text.contains('\n'));
    let (at, message, fix) = match (text.find('\0'), lone_return()) {
        (Some(at), _) => (at, "this line is not UTF-8 text", "save the file as UTF-8"),
        (_, Some(at)) => (at, "its lines end in CR alone", "save the file with LF or CRLF line endings"),
        _ => return Ok(()),
    };
    Err(OutlineError { line: text[..at].matches('\n').count() + 1, message: message.into(), fix })
}

fn excerpt(text: &str, line_starts: &[usize], line: usize) -> Option<Box<str>> {
    let written = text[*line_starts.get(line - 1)?..].lines().next()?.trim_start_matches('\u{feff}').trim();
    let mut excerpt: String = written.chars().take(LONGEST_EXCERPT).collect();
    if excerpt.len() < written.len() {
        excerpt.push_str("...");
    }
    excerpt.retain(|letter| letter == '\t' || !letter.is_control());
    (!excerpt.is_empty()).then(|| excerpt.into())
}

/// One value in a file.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    source: &'a SourceFile<'a>,
    node: &'a Outline,
}

impl<'a> Site<'a> {
    pub fn file(self) -> &'a str {
        self.source.file
    }

    /// The base data is 0, and the mods follow in order.
    pub fn layer(self) -> usize {
        self.source.layer
    }

    /// Where it starts, with its key.
    pub(super) fn start(self) -> usize {
        self.node.key.as_ref().unwrap_or(&self.node.span).start
    }

    pub fn line(self) -> usize {
        self.node.line
    }

    pub fn span(self) -> Range<usize> {
        self.node.span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.source.text[self.span()]
    }

    pub fn file_text(self) -> &'a str {
        self.source.text
    }

    /// The name of its field, or its key in a map.
    pub fn key(self) -> Option<&'a str> {
        Some(self.source.text[self.node.key.clone()?].trim_matches('"'))
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Site<'a>> {
        self.node.children.iter().map(move |node| Self { node, ..self })
    }

    pub fn find(self, key: &str) -> Option<Self> {
        self.children().find(|child| child.key() == Some(key))
    }

    /// A field or a map's value. One that was left out is blamed on its parent.
    pub fn field(self, key: impl ToString) -> Self {
        self.find(&key.to_string()).unwrap_or(self)
    }

    pub fn entry(self, index: usize) -> Self {
        self.node.children.get(index).map_or(self, |node| Self { node, ..self })
    }

    /// Of its whole file.
    pub fn check_letters(self) -> Result<(), Problem> {
        check_letters(self.source.text).map_err(|fault| self.error_on_line(fault.line, fault.message, fault.fix))
    }

    pub fn error(self, message: impl Into<String>, fix: impl Into<String>) -> Problem {
        self.error_on_line(self.line(), message, fix)
    }

    pub fn error_on_line(self, line: usize, message: impl Into<String>, fix: impl Into<String>) -> Problem {
        Problem {
            excerpt: excerpt(self.source.text, &self.source.line_starts, line),
            ..Problem::error(self.file(), Place::Line(line), message, fix)
        }
    }
}
