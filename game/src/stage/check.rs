//! Checks every level in the data, and the links between files.

use super::Library;
use crate::{Failure, data::CAMP};
use remnant_rules::content::{Content, Place, Problem, did_you_mean};

/// Every problem in the levels, and in the files that the content names. With no content, only what needs none.
pub fn check(library: &mut Library, content: Option<&Content>) -> Vec<Problem> {
    let named = content.into_iter().flat_map(Content::files_named);
    let mut problems: Vec<_> =
        named.filter(|(path, _)| !library.data().is_file(path)).map(|(_, problem)| problem).collect();
    let (rigs, levels): (Vec<_>, Vec<_>) =
        library.data().files("levels", "rgs").into_iter().partition(|path| path.starts_with("levels/lighting/"));
    let unusable =
        |path: &str, cause: Failure| Problem::error(path, Place::File, cause.0, "restore it, or make it again");
    for rig in &rigs {
        match library.check_rig(rig).and_then(|()| library.survey(rig)) {
            Ok(survey) => problems.extend(survey.scene_problems.iter().cloned()),
            Err(cause) => problems.push(unusable(rig, cause)),
        }
    }
    if !levels.iter().any(|level| level == CAMP) {
        problems.push(unusable(CAMP, Failure("the camp is missing".into())));
    }
    for path in &levels {
        let survey = match library.survey(path) {
            Ok(survey) => survey,
            Err(cause) => {
                problems.push(unusable(path, cause));
                continue;
            }
        };
        problems.extend(content.map_or_else(|| survey.scene_problems.clone(), |content| survey.problems(content)));
        if path.starts_with("levels/realms/") && survey.spec.hold.is_none() {
            problems.push(Problem::error(
                path,
                Place::File,
                "the realm has no event",
                "add a node with the HoldGround script",
            ));
        }
        for portal in &survey.spec.portals {
            let mut report =
                |message, fix| problems.push(Problem::error(path, Place::Node(portal.node.clone()), message, fix));
            if !levels.contains(&portal.realm) {
                report(
                    format!("there is no realm `{}`", portal.realm),
                    did_you_mean(&portal.realm, levels.iter().map(String::as_str)),
                );
            }
            if let Some(rig) = &portal.lighting_rig
                && let Err(cause) = library.check_rig(rig)
            {
                report(cause.0, did_you_mean(rig, rigs.iter().map(String::as_str)));
            }
        }
    }
    problems
}
