//! The list that reading and checking add their findings to.

use super::source::Site;
use crate::content::problem::{Problem, Severity, did_you_mean};

#[derive(Default)]
pub struct Report {
    pub problems: Vec<Problem>,
    /// Errors that must be put right, but that leave the content fit to play meanwhile.
    pub bearable: Vec<Problem>,
    pub files_named: Vec<(String, Problem)>,
    /// Text that would not parse. What it may define is not reported again as missing.
    pub(super) unread: Vec<String>,
}

impl Report {
    pub fn error(&mut self, site: Site, message: impl Into<String>, fix: impl Into<String>) {
        self.problems.push(site.error(message, fix));
    }

    pub fn warn(&mut self, site: Site, message: impl Into<String>, fix: impl Into<String>) {
        self.problems.push(Problem { severity: Severity::Warning, ..site.error(message, fix) });
    }

    /// Whether everything parsed. Until then, nothing can be called unused.
    pub fn read_everything(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn dangling<'a>(&mut self, site: Site, what: &str, id: &str, known: impl IntoIterator<Item = &'a str>) {
        let quoted = format!("\"{id}");
        // Text that is too large to keep, in curly quotes or wrongly encoded cannot be searched.
        let may_define = |text: &String| text.contains(&quoted) || text.is_empty() || text.contains(['“', '\0']);
        if id.is_empty() || !self.unread.iter().any(may_define) {
            self.error(site, format!("there is no {what} `{id}`"), did_you_mean(id, known));
        }
    }

    /// Notes a path, for a caller that can look at the disk.
    pub fn names_file(&mut self, site: Site, what: &str, path: &str) {
        if path.contains(|it: char| it == '\\' || it == ':' || it.is_control())
            || path.split('/').any(|part| part.is_empty() || part == "..")
        {
            let fix = "write it from the data folder down, with forward slashes, such as \"art/icons/sabre.png\"";
            self.error(site, format!("`{}` is not a path inside the data folder", site.text().trim_matches('"')), fix);
        } else {
            let missing = site
                .error(format!("the {what} `{path}` is not in the data folder"), "add the file, or correct the path");
            self.files_named.push((path.into(), missing));
        }
    }

    pub fn sorted(mut self) -> Vec<Problem> {
        self.problems.append(&mut self.bearable);
        self.problems.sort_by(|a, b| (a.severity, &a.file, &a.place).cmp(&(b.severity, &b.file, &b.place)));
        self.problems
    }
}
