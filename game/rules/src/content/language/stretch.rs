//! The pseudo-language: English that is a third longer and has accents, to try layouts with.

use super::line::{Line, StringTable};

/// By convention, the region XA is for this.
pub const STRETCHED: &str = "en-XA";
/// These are read by the program, or name keys.
const LEFT_ALONE: [&str; 3] = ["keyboard.letters", "button.", "language."];
/// One letter in this many is doubled.
const EVERY: usize = 3;

pub fn stretch(table: &mut StringTable) {
    for (_, line) in table.0.iter_mut().filter(|(key, _)| !LEFT_ALONE.iter().any(|start| key.starts_with(start))) {
        *line = Line::template(&stretched(&line.plain));
    }
}

fn stretched(words: &str) -> String {
    let (mut longer, mut is_placeholder, mut letters) = (String::new(), false, 0);
    for letter in words.chars() {
        is_placeholder = letter == '{' || is_placeholder && letter != '}';
        if is_placeholder || !letter.is_alphabetic() {
            longer.push(letter);
            continue;
        }
        letters += 1;
        let accented = "aeiouAOU".chars().zip("äéïöüÄÖÜ".chars()).find(|pair| pair.0 == letter);
        let letter = accented.map_or(letter, |pair| pair.1);
        longer.extend(std::iter::repeat_n(letter, if letters % EVERY == 0 { 2 } else { 1 }));
    }
    longer
}
