//! Changing single values in content files, and leaving every other byte as its author wrote it.

use super::source::Site;
use crate::content::problem::Problem;
use std::collections::BTreeMap;
use std::ops::Range;

/// What a tool would do to the content. Writing it is the caller's business.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rewrite {
    /// The new text of each file that changes. All are in the last layer.
    pub files: BTreeMap<String, String>,
    /// What the new text puts right.
    pub mended: Vec<Problem>,
    /// What is still wrong afterwards.
    pub remaining: Vec<Problem>,
}

#[derive(Default)]
pub struct Edits<'a>(BTreeMap<&'a str, FileEdits<'a>>);

struct FileEdits<'a> {
    text: &'a str,
    splices: Vec<(Range<usize>, String)>,
}

impl<'a> Edits<'a> {
    pub fn replace(&mut self, site: Site<'a>, with: impl ToString) {
        self.splice(site, site.span(), with.to_string());
    }

    /// Adds a field or entry after `site`, on a line of its own if `site` starts one.
    pub fn add_after(&mut self, site: Site<'a>, entry: &str) {
        let text = site.file_text();
        let line = text[..site.span().start].rsplit('\n').next().unwrap_or_default();
        let indent = &line[..line.len() - line.trim_start().len()];
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let starts_line = line.trim_start().starts_with(site.key().unwrap_or_default());
        let gap = if starts_line { format!("{newline}{indent}") } else { " ".into() };
        self.splice(site, site.span().end..site.span().end, format!(",{gap}{entry}"));
    }

    /// Takes an entry out of its list with its comma, and its line too if nothing else is on it.
    pub fn remove(&mut self, site: Site<'a>) {
        let (text, Range { mut start, mut end }) = (site.file_text(), site.span());
        if let Some(rest) = text[end..].trim_start().strip_prefix(',') {
            end = text.len() - rest.trim_start_matches(' ').len();
        }
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[end..].find('\n').map_or(text.len(), |at| end + at + 1);
        if text[line_start..start].trim().is_empty() && text[end..line_end].trim().is_empty() {
            (start, end) = (line_start, line_end);
        }
        self.splice(site, start..end, String::new());
    }

    fn splice(&mut self, site: Site<'a>, span: Range<usize>, with: String) {
        let file = self.0.entry(site.file()).or_insert(FileEdits { text: site.file_text(), splices: Vec::new() });
        file.splices.push((span, with));
    }

    pub fn apply(self) -> BTreeMap<String, String> {
        let rewritten = |FileEdits { text, mut splices }| {
            splices.sort_by_key(|(span, _)| span.start);
            let (mut new, mut copied) = (String::new(), 0);
            for (span, with) in splices {
                new += &text[copied..span.start];
                new += &with;
                copied = span.end;
            }
            new + &text[copied..]
        };
        self.0.into_iter().map(|(file, edits)| (file.into(), rewritten(edits))).collect()
    }
}
