//! Parsing entries one at a time, so that a bad one does not hide the others.

use super::report::Report;
use super::source::Site;
use super::syntax::{lint, parse, without_entries};
use serde::de::{DeserializeOwned, IgnoredAny};

/// A value, and where it was written.
pub struct Entry<'a, T> {
    pub value: T,
    pub site: Site<'a>,
}

impl<T> std::ops::Deref for Entry<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

/// Parses `text`, which stands for `site` line for line.
pub fn entry<'a, T: DeserializeOwned>(site: Site<'a>, text: &str, report: &mut Report) -> Option<Entry<'a, T>> {
    match parse(site, text) {
        Ok(value) => Some(Entry { value, site }),
        Err(problem) => {
            report.problems.push(problem);
            report.unread.push(site.text().into());
            None
        }
    }
}

/// Lints `part`. If it fails, all of `whole` counts as unread.
pub fn is_clean(part: Site, whole: Site, report: &mut Report) -> bool {
    let before = report.problems.len();
    lint(part, &mut report.problems);
    let clean = report.problems.len() == before;
    if !clean {
        report.unread.push(whole.text().into());
    }
    clean
}

pub fn one<'a, T: DeserializeOwned>(site: Site<'a>, report: &mut Report) -> Option<Entry<'a, T>> {
    if is_clean(site, site, report) { entry(site, site.text(), report) } else { None }
}

/// The entries of a file that holds a list of them, or just one.
pub fn sites<'a>(root: Site<'a>, report: &mut Report) -> Vec<Site<'a>> {
    if !root.text().starts_with('[') {
        return vec![root];
    }
    entry::<Vec<IgnoredAny>>(root, &without_entries(root, root), report).iter().flat_map(|_| root.children()).collect()
}

pub fn list<'a, T: DeserializeOwned>(root: Site<'a>, report: &mut Report) -> Vec<Entry<'a, T>> {
    sites(root, report).into_iter().filter_map(|site| one(site, report)).collect()
}
