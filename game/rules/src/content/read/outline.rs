//! The bracket structure of a RON file, with the place of every value.
//!
//! The `ron` crate gives values but not where they stood, and stops at its first error. The outline lets each entry be
//! parsed alone, lets a problem name its line, and lets a tool change one value and leave the comments as they are.

use crate::content::problem::{Place, Problem};
use std::ops::Range;

const DEEPEST: usize = 32;

/// One value. Ranges are of bytes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outline {
    /// The field name or map key before the colon.
    pub key: Option<Range<usize>>,
    pub span: Range<usize>,
    /// Where the value starts.
    pub line: usize,
    /// What stands between its brackets.
    pub children: Vec<Outline>,
}

impl Outline {
    /// Of a whole file's text. `file` is what a problem calls it.
    pub fn of(file: &str, text: &str) -> Result<Self, Problem> {
        outline(text).map_err(|fault| Problem::error(file, Place::Line(fault.line), fault.message, fault.fix))
    }
}

/// A mistake after which the rest of the file cannot be made out.
#[derive(Debug)]
pub struct OutlineError {
    pub line: usize,
    pub message: String,
    pub fix: &'static str,
}

pub fn outline(text: &str) -> Result<Outline, OutlineError> {
    let mut scanner = Scanner { text, at: 0, line: 1 };
    scanner.skip_blank()?;
    while scanner.rest().starts_with("#!") {
        while scanner.bump().is_some_and(|letter| letter != ']') {}
        scanner.skip_blank()?;
    }
    let root = scanner.value(0)?;
    match scanner.peek() {
        Some(stray) => Err(scanner.fault(
            format!("`{stray}` stands outside the file's outer brackets"),
            "remove it, or look above for a bracket that closes too early",
        )),
        None if root.span.is_empty() => Err(scanner.fault("the file is empty".into(), "fill it in, or delete it")),
        None => Ok(root),
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

impl Scanner<'_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn bump(&mut self) -> Option<char> {
        let letter = self.peek()?;
        self.at += letter.len_utf8();
        self.line += usize::from(letter == '\n');
        Some(letter)
    }

    fn fault(&self, message: String, fix: &'static str) -> OutlineError {
        OutlineError { line: self.line, message, fix }
    }

    fn skip_blank(&mut self) -> Result<(), OutlineError> {
        loop {
            if self.rest().starts_with("//") {
                while self.bump().is_some_and(|letter| letter != '\n') {}
            } else if self.rest().starts_with("/*") {
                self.block_comment()?;
            } else if self.peek().is_some_and(|letter| letter.is_whitespace() || letter == '\u{feff}') {
                self.bump();
            } else {
                return Ok(());
            }
        }
    }

    fn block_comment(&mut self) -> Result<(), OutlineError> {
        let unclosed = self.fault("this `/*` comment never ends".into(), "end it with `*/`");
        let mut depth = 0;
        loop {
            if self.rest().starts_with("/*") {
                depth += 1;
                self.at += 2;
            } else if self.rest().starts_with("*/") {
                depth -= 1;
                self.at += 2;
            } else if self.bump().is_none() {
                return Err(unclosed);
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    /// Reads up to the next comma or closing bracket.
    fn value(&mut self, depth: usize) -> Result<Outline, OutlineError> {
        let mut node = Outline { key: None, span: self.at..self.at, line: self.line, children: Vec::new() };
        let mut bracketed = false;
        loop {
            match self.peek() {
                None | Some(',' | ')' | ']' | '}') => return Ok(node),
                Some(':') if node.key.is_none() && depth > 0 => {
                    self.bump();
                    self.skip_blank()?;
                    node =
                        Outline { key: Some(node.span), span: self.at..self.at, line: self.line, children: Vec::new() };
                    bracketed = false;
                    continue;
                }
                Some('"') => self.string()?,
                Some('r') if self.raw_string(node.span.is_empty())? => {}
                Some(quote @ ('“' | '”' | '„' | '‘' | '’' | '«' | '»')) => {
                    return Err(self.fault(format!("{quote} is a curly quote"), "put text between straight quotes: \""));
                }
                Some('#') if node.span.is_empty() => {
                    return Err(self.fault("`#` does not start a comment".into(), "start it with `//`"));
                }
                Some(open @ ('(' | '[' | '{')) => {
                    let optional = &self.text[node.span.clone()] == "Some";
                    let mut children = self.group(open, depth)?;
                    if !std::mem::replace(&mut bracketed, true) {
                        node.children =
                            if optional && children.len() == 1 { children.remove(0).children } else { children };
                    }
                }
                Some(_) => drop(self.bump()),
            }
            node.span.end = self.at;
            self.skip_blank()?;
        }
    }

    fn string(&mut self) -> Result<(), OutlineError> {
        self.bump();
        loop {
            match self.peek() {
                Some('"') => break,
                Some('\\') => drop(self.bump()),
                None | Some('\n') => {
                    let message = "a piece of text is not closed on this line".into();
                    return Err(self.fault(message, "put a straight quote (\", not a curly quote) at both of its ends"));
                }
                Some(_) => {}
            }
            self.bump();
        }
        self.bump();
        Ok(())
    }

    /// Passes over one such as `r#"..."#`, if one starts here. It has no escapes, and may hold several lines.
    fn raw_string(&mut self, may_start: bool) -> Result<bool, OutlineError> {
        let after = self.rest()[1..].trim_start_matches('#');
        if !may_start || !after.starts_with('"') {
            return Ok(false);
        }
        let opening = self.rest().len() - after.len() + 1;
        let closing = format!("\"{}", "#".repeat(opening - 2));
        let unclosed = || self.fault(format!("a raw string is never closed by {closing}"), "close it");
        let end = self.at + opening + after[1..].find(&closing).ok_or_else(unclosed)? + closing.len();
        while self.at < end {
            self.bump();
        }
        Ok(true)
    }

    fn group(&mut self, open: char, depth: usize) -> Result<Vec<Outline>, OutlineError> {
        if depth >= DEEPEST {
            return Err(self.fault(format!("brackets nest more than {DEEPEST} deep"), "close the brackets above"));
        }
        let opened = self.line;
        let mut children = Vec::new();
        self.bump();
        loop {
            self.skip_blank()?;
            let child = self.value(depth + 1)?;
            if child.key.is_some() || !child.span.is_empty() {
                children.push(child);
            }
            let (line, message) = match (open, self.bump()) {
                (_, Some(',')) => continue,
                ('(', Some(')')) | ('[', Some(']')) | ('{', Some('}')) => return Ok(children),
                (_, None) => (opened, format!("this `{open}` is never closed")),
                // An entry that lacks its `)` swallows the rest of the list, so the mistake is nearer its start.
                ('(', Some(close)) => {
                    (opened, format!("this `(` is still open at the `{close}` on line {}", self.line))
                }
                (_, Some(close)) => (self.line, format!("this `{close}` does not match the `{open}` on line {opened}")),
            };
            return Err(OutlineError { line, message, fix: "add the missing bracket, or remove the extra one" });
        }
    }
}
