//! Checks every level and model in the data, and the links between files.

mod files;
mod project;
mod routes;

pub use files::check_models;
pub use project::check_project;

use crate::{
    Failure,
    data::{CAMP, DataSource, data_path, sound_path},
};
use crate::{library::Library, survey::Survey};
use remnant_rules::{
    content::{Content, Place, Problem, Severity, did_you_mean},
    level::TriggerAction,
};
use routes::check_routes;

const RIGS: &str = "levels/lighting/";

/// The lighting rigs, and the levels.
fn scenes(data: &DataSource) -> (Vec<String>, Vec<String>) {
    data.files("levels", "rgs").into_iter().partition(|path| path.starts_with(RIGS))
}

fn unusable(path: &str, cause: Failure) -> Problem {
    Problem::error(path, Place::File, cause.0, "restore it, or make it again")
}

/// Every problem in the levels, and in the files that the content names. With no content, only what needs none.
pub fn check(library: &mut Library, content: Option<&Content>) -> Vec<Problem> {
    let named = content.into_iter().flat_map(Content::files_named);
    let mut problems: Vec<_> =
        named.filter(|(path, _)| !library.data().is_file(path)).map(|(_, problem)| problem).collect();
    let (rigs, levels) = scenes(library.data());
    for rig in &rigs {
        match library.survey(rig) {
            Ok(survey) => problems.extend(check_scene(&survey, library, content)),
            Err(cause) => problems.push(unusable(rig, cause)),
        }
    }
    if !levels.iter().any(|level| level == CAMP) {
        problems.push(unusable(CAMP, Failure("the camp is missing".into())));
    }
    // One that is missing has been reported with the content's other files.
    let set_pieces = content.into_iter().flat_map(Content::set_piece_scenes).filter(|it| !levels.contains(it));
    for path in levels.iter().chain(Vec::from_iter(set_pieces.filter(|path| library.data().is_file(path)))) {
        match library.survey(path) {
            Ok(survey) => problems.extend(check_level(&survey, library, content)),
            Err(cause) => problems.push(unusable(path, cause)),
        }
    }
    problems.extend(content.map(|content| check_routes(library, content, &levels)).unwrap_or_default());
    problems.extend(check_models(library.data()));
    problems.extend(files::check_ids(library.data()));
    problems.extend(content.map(|content| files::check_figures(library, content)).unwrap_or_default());
    problems
}

/// Every problem in a level, a set piece or a rig, which need not have been saved. Any other scene has none.
pub fn check_scene(survey: &Survey, library: &mut Library, content: Option<&Content>) -> Vec<Problem> {
    let path = &survey.spec.scene;
    if path.starts_with(RIGS) {
        let cause =
            || Failure(format!("the lighting rig {path} cannot be used: no node in it has the LightingRig script"));
        let bare = survey.cast.rigs.is_empty().then(|| unusable(path, cause()));
        return survey
            .scene_problems
            .iter()
            .cloned()
            .chain(bare)
            .chain(missing_files(survey, library.data()))
            .collect();
    }
    let is_a_level = !path.starts_with("prefabs/") || content.is_some_and(|it| it.set_piece_scenes().contains(&path));
    if is_a_level { check_level(survey, library, content) } else { Vec::new() }
}

fn missing_files(survey: &Survey, data: &DataSource) -> Vec<Problem> {
    let played = survey.logic().triggers.iter().flat_map(|trigger| {
        trigger.actions.iter().filter_map(|action| match action {
            TriggerAction::Play(name) => Some((trigger.node.clone(), "sound", sound_path(name))),
            _ => None,
        })
    });
    let missing = survey.files_named.iter().cloned().chain(played);
    let missing = missing.filter(|(.., path)| !data.is_file(&data_path(path)) || !path.ends_with(".ogg"));
    let problem = |(node, what, path): (String, &str, String)| {
        let fix = did_you_mean(&path, data.files("", "ogg").iter().map(String::as_str));
        Problem::error(
            &survey.spec.scene,
            Place::Node(node),
            format!("there is no {what} {}", path.escape_debug()),
            fix,
        )
    };
    missing.map(problem).collect()
}

/// Every problem in one level, which need not have been saved.
pub fn check_level(survey: &Survey, library: &mut Library, content: Option<&Content>) -> Vec<Problem> {
    let (path, (rigs, levels)) = (&survey.spec.scene, scenes(library.data()));
    let mut problems = content.map_or_else(|| survey.scene_problems.clone(), |content| survey.problems(content));
    if path.starts_with("levels/realms/") && survey.spec.hold.is_none() {
        let fix = "add a node with the Encounter or the HoldGround script";
        problems.push(Problem::error(path, Place::File, "the realm has no hold", fix));
    }
    if content.is_some_and(|content| content.atlas().domain_of(path).is_some()) && survey.spec.room.is_none() {
        let message = "the scene is among a domain's rooms, and is no room";
        problems.push(Problem::error(path, Place::File, message, "add a node with the Room script, or move the file"));
    }
    for portal in &survey.spec.portals {
        let mut report =
            |message, fix| problems.push(Problem::error(path, Place::Node(portal.node.clone()), message, fix));
        let is_left_to_the_dungeon = portal.realm.is_empty() && survey.spec.room.is_some();
        if !is_left_to_the_dungeon && !levels.contains(&portal.realm) {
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
    problems.extend(missing_files(survey, library.data()));
    problems.extend(doubts(survey, content));
    if content.is_some_and(|content| content.is_draft(path)) {
        problems.iter_mut().for_each(|problem| problem.severity = Severity::Warning);
    }
    problems
}

/// What plays without a fault, and is unlikely to be meant.
fn doubts(survey: &Survey, content: Option<&Content>) -> Vec<Problem> {
    let mut doubts = Vec::new();
    let Some(hold) = &survey.spec.hold else { return doubts };
    let mut doubt = |node: &str, message: String, fix: &str| {
        doubts.push(Problem::warning(&survey.spec.scene, Place::Node(node.into()), message, fix));
    };
    if let Some(content) = content
        && let Some(pool) = hold.reward_pool.as_ref().and_then(|pool| content.remnant_pool(pool))
        && pool.era != hold.era
    {
        let message = format!("the pool `{}` is of the era `{}`, and the hold of `{}`", pool.id, pool.era, hold.era);
        doubt(&hold.node, message, "choose a pool of the hold's era, or none");
    }
    let schedules = survey.logic().stages.iter().map(|stage| &stage.schedule);
    for (schedule, wave) in schedules.flat_map(|it| it.waves.iter().map(move |wave| (it, wave))) {
        if wave.spawners.iter().all(|&spawner| survey.spec.spawners[spawner].count == 0) {
            let message = format!("the wave at {} s brings no enemies", wave.at.seconds());
            doubt(&schedule.node, message, "give it a spawner with a count above 0, or remove it");
        }
    }
    doubts
}
