//! Changing one value of a RON file, and leaving every other byte, comments included, as its author wrote it.

use remnant_game::Failure;
use remnant_rules::content::Outline;
use std::ops::Range;

/// A value is found by the index of each child on the way to it from the file's root.
#[derive(Clone, Debug)]
pub struct Document {
    file: String,
    text: String,
    root: Outline,
}

/// One value in a document.
#[derive(Clone, Debug)]
pub struct Written<'a> {
    text: &'a str,
    outline: &'a Outline,
    pub path: Vec<usize>,
}

/// As RON writes it.
pub fn quoted(words: &str) -> String {
    format!("\"{}\"", words.replace('\\', "\\\\").replace('"', "\\\"").replace(['\n', '\r'], " "))
}

impl<'a> Written<'a> {
    /// Without any `Some(` round it.
    pub fn text(&self) -> &'a str {
        let text = &self.text[self.outline.span.clone()];
        text.strip_prefix("Some(").and_then(|inner| inner.strip_suffix(')')).map_or(text, str::trim)
    }

    /// `None` for anything but a piece of text.
    pub fn words(&self) -> Option<String> {
        ron::from_str(self.text()).ok()
    }

    /// As it is written, with any quotes.
    pub fn key(&self) -> Option<&'a str> {
        Some(&self.text[self.outline.key.clone()?])
    }

    /// The word before its bracket.
    pub fn variant(&self) -> &'a str {
        self.text().split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default()
    }

    /// The first and the last, counted from 1.
    pub fn lines(&self) -> (usize, usize) {
        (self.outline.line, self.outline.line + self.text().matches('\n').count())
    }

    pub fn children(&self) -> impl Iterator<Item = Written<'a>> + use<'a> {
        let (text, path) = (self.text, self.path.clone());
        let child = move |(index, outline)| Written { text, outline, path: [&path[..], &[index]].concat() };
        self.outline.children.iter().enumerate().map(child)
    }

    pub fn field(&self, name: &str) -> Option<Self> {
        self.children().find(|child| child.key().is_some_and(|key| key.trim_matches('"') == name))
    }

    pub fn words_of(&self, field: &str) -> Option<String> {
        self.field(field)?.words()
    }

    /// The pieces of text in a field that is a list.
    pub fn list_of(&self, field: &str) -> Vec<String> {
        self.field(field).iter().flat_map(Self::children).filter_map(|it| it.words()).collect()
    }

    /// Its text, as it would stand at the left margin.
    pub fn unindented(&self) -> String {
        let indent = indent_at(self.text, self.outline.span.start);
        self.text().replace("\r\n", "\n").replace(&format!("\n{indent}"), "\n")
    }
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..at];
    &line[..line.len() - line.trim_start().len()]
}

fn start_of(outline: &Outline) -> usize {
    outline.key.as_ref().unwrap_or(&outline.span).start
}

impl Document {
    /// `file` is what an error calls it.
    pub fn new(file: &str, text: String) -> Result<Self, Failure> {
        let root = Outline::of(file, &text).map_err(|problem| Failure(problem.to_string()))?;
        Ok(Self { file: file.into(), text, root })
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Written<'_> {
        Written { text: &self.text, outline: &self.root, path: Vec::new() }
    }

    pub fn at(&self, path: &[usize]) -> Result<Written<'_>, Failure> {
        let found = path.iter().try_fold(self.root(), |value, &index| value.children().nth(index));
        found.ok_or_else(|| Failure(format!("{} has changed meanwhile; try again", self.file)))
    }

    /// A change that would break the file's brackets is refused.
    fn splice(&mut self, edits: &[(Range<usize>, String)]) -> Result<(), Failure> {
        let mut text = self.text.clone();
        for (span, with) in edits.iter().rev() {
            let with = if self.text.contains("\r\n") { with.replace('\n', "\r\n") } else { with.clone() };
            text.replace_range(span.clone(), &with);
        }
        *self = Self::new(&self.file, text)?;
        Ok(())
    }

    pub fn replace(&mut self, path: &[usize], with: &str) -> Result<(), Failure> {
        let span = self.at(path)?.outline.span.clone();
        self.splice(&[(span, with.into())])
    }

    /// Gives a field this value, adding the field if it is missing.
    pub fn set(&mut self, path: &[usize], field: &str, with: &str) -> Result<(), Failure> {
        match self.at(path)?.field(field).map(|known| known.path) {
            Some(known) => self.replace(&known, with),
            None => self.append(path, &format!("{field}: {with}")),
        }
    }

    /// Adds a last child, on a line of its own if the closing bracket has one.
    pub fn append(&mut self, path: &[usize], child: &str) -> Result<(), Failure> {
        let value = self.at(path)?;
        let (span, last) = (value.outline.span.clone(), value.outline.children.last());
        if !value.text().ends_with([')', ']', '}']) {
            return self.splice(&[(span.end..span.end, format!("({child})"))]);
        }
        let wrapping = self.text[span.clone()].rfind(value.text()).unwrap_or(0);
        let close = span.start + wrapping + value.text().len() - 1;
        let Some(last) = last else { return self.splice(&[(close..close, child.into())]) };
        let (end, line) = (last.span.end, line_start(&self.text, close));
        if !self.text[line..close].trim().is_empty() {
            return self.splice(&[(end..end, format!(", {child}"))]);
        }
        let comma = if self.text[end..].trim_start().starts_with(',') { "" } else { "," };
        let indent = indent_at(&self.text, start_of(last));
        let child = child.replace('\n', &format!("\n{indent}"));
        self.splice(&[(end..end, comma.into()), (line..line, format!("{indent}{child},\n"))])
    }

    /// Takes a child out with its key and its comma, and its line too if nothing else is on it.
    pub fn remove(&mut self, path: &[usize]) -> Result<(), Failure> {
        let (text, outline) = (&self.text, self.at(path)?.outline);
        let (mut start, mut end) = (start_of(outline), outline.span.end);
        match text[end..].trim_start().strip_prefix(',') {
            Some(rest) => end = text.len() - rest.trim_start_matches(' ').len(),
            None => start = text[..start].strip_suffix(", ").map_or(start, str::len),
        }
        let line_end = text[end..].find('\n').map_or(text.len(), |newline| end + newline + 1);
        if text[end..line_end].trim().is_empty() {
            let is_alone = text[line_start(text, start)..start].trim().is_empty();
            (start, end) =
                if is_alone { (line_start(text, start), line_end) } else { (text[..start].trim_end().len(), end) };
        }
        self.splice(&[(start..end, String::new())])
    }
}
