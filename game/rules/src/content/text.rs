//! Templates with `{name}` placeholders, and the way numbers are written into them.

use std::fmt::{Display, Write};

/// Splits off the text before the first placeholder, its name, and the text after it.
fn split(template: &str) -> Option<(&str, &str, &str)> {
    let open = template.find('{')?;
    let close = open + template[open..].find('}')?;
    let open = template[..close].rfind('{')?;
    Some((&template[..open], &template[open + 1..close], &template[close + 1..]))
}

/// Fills in one pass, so braces inside an argument stay plain text. An unknown placeholder is left as written.
pub(crate) fn fill(mut template: &str, arguments: &[(&str, impl Display)]) -> String {
    let mut filled = String::with_capacity(template.len());
    while let Some((before, name, after)) = split(template) {
        // Writing to a string cannot fail.
        let _ = match arguments.iter().find(|(known, _)| *known == name) {
            Some((_, argument)) => write!(filled, "{before}{argument}"),
            None => write!(filled, "{before}{{{name}}}"),
        };
        template = after;
    }
    filled + template
}

pub(super) fn placeholders(mut template: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (_, name, after) = split(template)?;
        template = after;
        Some(name)
    })
}

/// A number rounded to at most `decimals` places, with no trailing zeros.
pub(crate) fn figure(number: f32, decimals: u8) -> String {
    let written = format!("{number:.*}", usize::from(decimals));
    match if decimals == 0 { written.as_str() } else { written.trim_end_matches('0').trim_end_matches('.') } {
        "-0" => "0".into(),
        trimmed => trimmed.into(),
    }
}
