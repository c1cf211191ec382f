//! Reading a RON file that is no part of the content, such as the settings, with the same care and messages.

use super::source::{Site, SourceFile};
use super::syntax::{lint, parse};
use crate::content::problem::Problem;
use serde::de::DeserializeOwned;

/// The value in one file's text, or the first thing wrong with it.
pub fn read_alone<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Problem> {
    SourceFile::scan(file, text).value().map(|(value, _)| value)
}

impl SourceFile<'_> {
    pub fn value<T: DeserializeOwned>(&self) -> Result<(T, Site<'_>), Problem> {
        let root = self.root().map_err(Problem::clone)?;
        let mut problems = Vec::new();
        lint(root, &mut problems);
        problems.into_iter().next().map_or_else(|| Ok((parse(root, root.text())?, root)), Err)
    }
}
