//! All that `remnant check` reports, which the editor's Problems panel shows too.

use super::check;
use crate::{Failure, library::Library};
use remnant_rules::content::{Content, Problem};

/// Every problem in the content, the scenes and the other files, each named with the mod that it is in.
pub fn check_project(library: &mut Library) -> Result<Vec<Problem>, Failure> {
    let content = Content::load(&library.data().content_files()?);
    // Broken content does not hide what is wrong in the scenes themselves.
    let in_levels = check(library, content.as_ref().ok());
    let mut problems = content.map_or_else(|problems| problems, |content| content.warnings().to_vec());
    problems.extend(in_levels);
    for problem in library.unloadable_files() {
        if !problems.iter().any(|known| known.file == problem.file) {
            problems.push(problem);
        }
    }
    problems.iter_mut().for_each(|problem| problem.file = library.data().name_of(&problem.file));
    Ok(problems)
}
