//! Checks of the files that scenes and content are made from: models, figures, sounds and their ids.

use super::unusable;
use crate::{data::DataSource, library::Library, rigging::Rigging};
use remnant_rules::content::{Content, Place, Problem};
use std::collections::BTreeMap;

/// What keeps a model from loading, and what the renderer would leave out of it.
pub fn check_models(data: &DataSource) -> Vec<Problem> {
    let check = |path: &String| match data.model(path) {
        Ok(model) => {
            let flaws = model.flaws().into_iter().filter(|flaw| !flaw.can_be_repaired());
            let undrawn = model.undrawn().into_iter();
            (flaws.map(|flaw| Problem::error(path, Place::File, flaw.to_string(), flaw.fix())))
                .chain(undrawn.map(|what| Problem::warning(path, Place::File, what, "export it again without that")))
                .collect()
        }
        Err(cause) => vec![unusable(path, cause)],
    };
    [data.files("", "glb"), data.files("", "gltf")].iter().flatten().flat_map(check).collect()
}

/// Reads each enemy's model as the game does. One that is missing or will not load is reported with the other files.
pub(super) fn check_figures(library: &mut Library, content: &Content) -> Vec<Problem> {
    let check = |kind: &remnant_rules::content::EnemyKind| {
        let model = library.model(&kind.model).ok()?;
        let cause = Rigging::of(&model.data_ref().get_scene().graph, content.figure(&kind.id)).err()?;
        let fix = format!("give `{}` an entry in content/figures, or correct the one that it has", kind.id);
        Some(Problem::error(&kind.model, Place::File, format!("the enemy `{}` cannot use it: {cause}", kind.id), fix))
    };
    content.enemies().iter().filter_map(check).collect()
}

/// Scenes know a file by its id alone, so of two that share one, either may be lost.
pub(super) fn check_ids(data: &DataSource) -> Vec<Problem> {
    let (mut owners, mut problems) = (BTreeMap::new(), Vec::new());
    for meta in data.files("", "meta") {
        let (path, text) = (meta.trim_end_matches(".meta").to_owned(), data.read_text(&meta).unwrap_or_default());
        let Some(id) = text.split('"').nth(1).filter(|_| data.is_file(&path)) else { continue };
        if let Some(other) = owners.insert(id.to_owned(), path.clone()) {
            let message = format!("it has the same id as {}, so scenes may show either", data.name_of(&other));
            problems.push(Problem::error(
                path,
                Place::File,
                message,
                "delete the `.meta` beside whichever is the copy",
            ));
        }
    }
    problems
}
