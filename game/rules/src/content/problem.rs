//! What is wrong with authored data, where it is, and how to put it right.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Place {
    /// Counted from 1.
    Line(usize),
    /// A scene node, by name.
    Node(String),
    File,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub severity: Severity,
    /// Relative to the data folder.
    pub file: String,
    pub place: Place,
    pub message: String,
    pub fix: String,
    /// The offending line as it is written, where there is one.
    #[serde(default)]
    pub excerpt: Option<Box<str>>,
}

impl Problem {
    pub fn error(file: impl Into<String>, place: Place, message: impl Into<String>, fix: impl Into<String>) -> Self {
        let (file, message, fix) = (file.into(), message.into(), fix.into());
        Self { severity: Severity::Error, file, place, message, fix, excerpt: None }
    }

    pub fn warning(file: impl Into<String>, place: Place, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, place, message, fix) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        write!(out, "{severity}: {}", self.file)?;
        match &self.place {
            Place::Line(line) => write!(out, ":{line}")?,
            Place::Node(node) => write!(out, ", node \"{node}\"")?,
            Place::File => {}
        }
        write!(out, ": {}", self.message)?;
        if let Some(excerpt) = &self.excerpt {
            write!(out, "\n    | {excerpt}")?;
        }
        write!(out, "\n    fix: {}", self.fix)
    }
}

/// The fix for an unknown word: the known one that it most resembles, or else what is known.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 12;
    const RESEMBLES: f64 = 0.6;

    let mut known: Vec<&str> = known.into_iter().collect();
    known.sort_unstable();
    known.dedup();
    // Comparing costs the product of the lengths, and no id is this long.
    let lower: String = word.to_lowercase().chars().take(80).collect();
    let likeness = |other: &str| {
        let other = other.to_lowercase();
        let spelling = strsim::normalized_damerau_levenshtein(&lower, &other);
        if lower.len() >= 3 && other.contains(&lower) { spelling.max(RESEMBLES) } else { spelling }
    };
    let nearest = known.iter().rev().map(|&other| (likeness(other), other)).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        None => "there are none to choose from: add one".into(),
        Some((_, other)) if other.to_lowercase() == lower => format!("did you mean `{other}`? Capitals matter"),
        Some((likeness, other)) if likeness >= RESEMBLES => format!("did you mean `{other}`?"),
        Some(_) if known.len() > MOST_LISTED => {
            format!("use one of: {} and {} more", known[..MOST_LISTED].join(", "), known.len() - MOST_LISTED)
        }
        Some(_) => format!("use one of: {}", known.join(", ")),
    }
}
