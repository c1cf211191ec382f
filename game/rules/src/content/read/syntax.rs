//! Parsing one value, and saying in a designer's words why that failed.

use super::source::Site;
use crate::content::problem::{Problem, did_you_mean};
use ron::error::{Error, SpannedError};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// Parses `text`, which stands for `site` line for line.
pub fn parse<T: DeserializeOwned>(site: Site, text: &str) -> Result<T, Problem> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| explain(site, text, &error))
}

/// The text of `site` with the entries of `list` taken out, so that one bad entry does not hide the others.
pub fn without_entries(site: Site, list: Site) -> String {
    let (text, start) = (site.text(), site.span().start);
    let (Some(first), Some(last)) = (list.children().next(), list.children().next_back()) else { return text.into() };
    let entries = first.span().start - start..last.span().end - start;
    let lines = "\n".repeat(text[entries.clone()].matches('\n').count());
    format!("{}(){lines}{}", &text[..entries.start], &text[entries.end..])
}

/// The text of `site` with spaces in place of one field of each of `entries`, so that the field can be read apart.
pub fn without_field<'a>(site: Site, entries: impl IntoIterator<Item = Site<'a>>, field: &str) -> String {
    let (mut text, offset) = (site.text().to_owned(), site.span().start);
    for entry in entries.into_iter().filter(|entry| entry.text().ends_with(')')) {
        let mut from_field = entry.children().skip_while(|child| child.key() != Some(field));
        let Some(found) = from_field.next() else { continue };
        let span = found.start() - offset..from_field.next().map_or(entry.span().end - 1, Site::start) - offset;
        let blank: String = text[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        text.replace_range(span, &blank);
    }
    text
}

/// Finds what RON would let through in silence: a key given twice, and a number that is not finite.
pub fn lint(site: Site, problems: &mut Vec<Problem>) {
    let digits = site.text().trim_end_matches("f32").trim_end_matches("f64");
    if site.children().next().is_none() && digits.replace('_', "").parse().is_ok_and(|number: f32| !number.is_finite())
    {
        problems.push(site.error(format!("`{}` is not a finite number", site.text()), "write an ordinary number"));
    }
    let mut seen = BTreeMap::new();
    for child in site.children() {
        if let Some(key) = child.key()
            && let Some(first) = seen.insert(key, child.line())
        {
            problems.push(child.error(format!("`{key}` is already given on line {first}"), "keep one of the two"));
        }
        lint(child, problems);
    }
}

fn explain(site: Site, text: &str, error: &SpannedError) -> Problem {
    let end = error.span.end;
    let before: String = (text.split_inclusive('\n').take(end.line).enumerate())
        .flat_map(|(index, line)| line.chars().take(if index + 1 == end.line { end.col - 1 } else { usize::MAX }))
        .collect();
    let after = text[before.len()..].trim_start();
    let mut line = site.line() + end.line - 1;
    let (message, fix): (String, String) = match &error.code {
        Error::NoSuchStructField { expected, found, .. }
            if !found.starts_with(|first: char| first.is_ascii_digit()) =>
        {
            (format!("there is no field `{found}` here"), did_you_mean(found, expected.iter().copied()))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            (format!("`{found}` is not one of the choices here"), did_you_mean(found, expected.iter().copied()))
        }
        Error::MissingStructField { field, .. } => {
            line = innermost(site, site.span().start + before.len()).line();
            (format!("the field `{field}` is missing"), format!("add `{field}: ...`"))
        }
        _ if has_decimal_comma(text.lines().nth(end.line - 1).unwrap_or_default()) => {
            ("a number is written with a decimal comma".into(), "use a point, as in 1.5".into())
        }
        Error::ExpectedInteger | Error::IntegerOutOfBounds | Error::InvalidIntegerDigit { .. } => not_whole(),
        Error::ExpectedComma | Error::TrailingCharacters if after.starts_with('.') => not_whole(),
        Error::ExpectedComma | Error::TrailingCharacters => {
            line = site.line() + last_written_line(&before);
            let found: String = after.chars().take_while(|letter| !letter.is_whitespace()).take(24).collect();
            (format!("a comma was expected before `{found}`"), "add the comma, or remove what does not belong".into())
        }
        Error::InvalidEscape(_) => (
            "a backslash in text starts an escape, such as \\n".into(),
            "write a path with forward slashes on every system, such as \"art/icons/sabre.png\"".into(),
        ),
        Error::ExpectedFloat => ("a number was expected".into(), "write it bare, with no quotes or unit".into()),
        Error::ExpectedString => ("text was expected".into(), "put it between straight quotes: \"".into()),
        Error::ExpectedBoolean => ("`true` or `false` was expected".into(), "write one of them, with no quotes".into()),
        Error::ExpectedIdentifier if after.starts_with('"') => {
            ("a bare word was expected, not text".into(), "take the quotes off".into())
        }
        Error::ExpectedArray => ("a list was expected".into(), "put the entries between `[` and `]`".into()),
        Error::ExpectedMap => ("a table was expected".into(), "write it as `{key: value, ...}`".into()),
        Error::ExpectedMapColon => ("a colon was expected".into(), "write it as `name: value`".into()),
        Error::ExpectedNamedStructLike("ValueRange") => {
            ("a range was expected".into(), "write it as `(least, greatest)`".into())
        }
        Error::SuggestRawIdentifier(found) | Error::InvalidIdentifier(found) => {
            (format!("a word was expected, not `{found}`"), "write a name, such as T5 for a tier".into())
        }
        other => (other.to_string(), "compare it with a neighbouring entry, or see docs/content.md".into()),
    };
    site.error_on_line(line, message, fix)
}

fn not_whole() -> (String, String) {
    ("this is not a whole number in the range allowed".into(), "write it with no point, minus sign or quotes".into())
}

/// The smallest bracketed value that `offset` lies in.
fn innermost(site: Site, offset: usize) -> Site {
    let holds = |child: &Site| child.span().contains(&offset) && child.text().ends_with(')');
    site.children().find(holds).map_or(site, |child| innermost(child, offset))
}

/// How many lines down the last one is that holds more than a comment.
fn last_written_line(text: &str) -> usize {
    let written = |line: &str| !line.trim().is_empty() && !line.trim().starts_with("//");
    text.lines().enumerate().filter(|(_, line)| written(line)).last().map_or(0, |(index, _)| index)
}

fn has_decimal_comma(line: &str) -> bool {
    line.as_bytes().windows(3).any(|run| run[0].is_ascii_digit() && run[1] == b',' && run[2].is_ascii_digit())
}
