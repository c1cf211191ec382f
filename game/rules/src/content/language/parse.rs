//! Parsing one Fluent file, and finding the line of anything in it.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use std::sync::Arc;

/// The parser recurses at each, with no limit of its own.
const MOST_BRACKETS: usize = 200;

/// Something wrong in a Fluent file.
pub struct SyntaxFlaw {
    pub line: usize,
    pub message: String,
    pub fix: String,
}

pub struct Parsed {
    pub resource: Arc<FluentResource>,
    line_starts: Vec<usize>,
}

impl Parsed {
    /// Keeps the messages that are sound.
    pub fn new(text: &str) -> (Self, Vec<SyntaxFlaw>) {
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let unparsable = beyond_the_parser(&text);
        if unparsable.is_some() {
            text.clear();
        }
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let (resource, errors) = FluentResource::try_new(text).map_or_else(|partly| partly, |all| (all, Vec::new()));
        let parsed = Self { resource: Arc::new(resource), line_starts };
        let flaws = errors.into_iter().map(|error| {
            // A brace that is left open is noticed only in the next message.
            let entry = error.slice.unwrap_or(error.pos.clone());
            let written = parsed.resource.source().get(entry.clone()).unwrap_or_default().trim_end();
            SyntaxFlaw {
                line: parsed.line_at(error.pos.start.min(entry.start + written.len())),
                message: format!("this is not Fluent: {}", error.kind),
                fix: "write `id = words and { $variable }`, indent its further lines, and start a comment with `#`"
                    .into(),
            }
        });
        let flaws = unparsable.into_iter().chain(flaws).collect();
        (parsed, flaws)
    }

    pub fn message_ids(&self) -> impl Iterator<Item = &str> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// `None` for a name that was parsed from another file.
    pub fn line_of(&self, name: &str) -> Option<usize> {
        let source = self.resource.source();
        let offset = name.as_ptr().addr().checked_sub(source.as_ptr().addr())?;
        (offset < source.len()).then(|| self.line_at(offset))
    }
}

/// What would crash the parser.
fn beyond_the_parser(text: &str) -> Option<SyntaxFlaw> {
    let is_id = |word: &str| {
        !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"_-".contains(&letter))
    };
    let mut brackets = 0;
    for (line, written) in (1..).zip(text.lines()).filter(|(_, written)| !written.starts_with('#')) {
        let flaw = |message: &str, fix: &str| Some(SyntaxFlaw { line, message: message.into(), fix: fix.into() });
        if written.split_once('=').is_some_and(|(id, _)| is_id(id.trim_end())) {
            brackets = 0;
        }
        brackets += written.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            return flaw("this message has too many brackets, so the file is not read", "make it simpler");
        }
        // It quotes a bad escape by bytes, and so may cut a letter in two.
        let cuts_a_letter = |(escape, digits): (&str, usize)| {
            let mut ends = written.split(escape).skip(1).map(|rest| rest.bytes().take(digits));
            ends.any(|mut end| end.find(|byte| !byte.is_ascii_hexdigit()).is_some_and(|byte| !byte.is_ascii()))
        };
        if [("\\u", 4), ("\\U", 6)].into_iter().any(cuts_a_letter) {
            return flaw("this escape lacks digits, so the file is not read", "write the letter itself");
        }
    }
    None
}
