//! Content files with their outlines, and a cursor that points at one value in one of them.

use super::outline::{Fault, Node, outline};
use crate::content::problem::{Place, Problem};
use std::collections::BTreeMap;
use std::ops::Range;

/// The text of each file, by its path under the data folder, such as `content/eras.ron`.
pub type ContentFiles = BTreeMap<String, String>;

/// Hundreds of times the largest shipped file.
const LARGEST_FILE: usize = 4 << 20;
const LONGEST_EXCERPT: usize = 160;

pub struct Sources<'a>(pub(super) Vec<Source<'a>>);

pub(super) struct Source<'a> {
    pub file: &'a str,
    pub text: &'a str,
    root: Result<Node, Problem>,
    line_starts: Vec<usize>,
}

impl<'a> Sources<'a> {
    pub fn scan(files: &'a ContentFiles) -> Self {
        Self(files.iter().map(|(file, text)| Source::scan(file, text)).collect())
    }
}

impl<'a> Source<'a> {
    pub fn scan(file: &'a str, text: &'a str) -> Self {
        if text.len() > LARGEST_FILE {
            let message = format!("the file is larger than {} MB", LARGEST_FILE >> 20);
            let root = Err(Problem::error(file, Place::File, message, "split it into several files"));
            return Self { file, text: "", root, line_starts: Vec::new() };
        }
        let line_starts: Vec<usize> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let root = check_letters(text).and_then(|()| outline(text)).map_err(|fault| Problem {
            excerpt: excerpt(text, &line_starts, fault.line),
            ..Problem::error(file, Place::Line(fault.line), fault.message, fault.fix)
        });
        Self { file, text, root, line_starts }
    }

    pub fn root(&self) -> Result<Site<'_>, &Problem> {
        self.root.as_ref().map(|node| Site { source: self, node })
    }
}

/// Bytes that were not text have been decoded as U+FFFD, and UTF-16 with no mark as letters between zeros.
fn check_letters(text: &str) -> Result<(), Fault> {
    let lone_return = || text.find('\r').filter(|_| !text.contains('\n'));
    let (at, message, fix) = match (text.find(['\u{fffd}', '\0']), lone_return()) {
        (Some(at), _) => (at, "this line is not UTF-8 text", "save the file as UTF-8"),
        (_, Some(at)) => (at, "its lines end in CR alone", "save the file with LF or CRLF line endings"),
        _ => return Ok(()),
    };
    Err(Fault { line: text[..at].matches('\n').count() + 1, message: message.into(), fix })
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
    source: &'a Source<'a>,
    node: &'a Node,
}

impl<'a> Site<'a> {
    pub fn file(self) -> &'a str {
        self.source.file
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

    pub(super) fn file_text(self) -> &'a str {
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

    pub fn error(self, message: impl Into<String>, fix: impl Into<String>) -> Problem {
        self.error_on_line(self.line(), message, fix)
    }

    pub(super) fn error_on_line(self, line: usize, message: impl Into<String>, fix: impl Into<String>) -> Problem {
        Problem {
            excerpt: excerpt(self.source.text, &self.source.line_starts, line),
            ..Problem::error(self.file(), Place::Line(line), message, fix)
        }
    }
}
