//! What the Mods screen says of each mod.

use super::{LeftOut, Mods};
use crate::{check::check_scene, data::DataSource, library::Library};
use remnant_rules::content::{Content, Outline, Problem, path_in_layer};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default)]
pub(crate) struct ModSummary {
    pub id: String,
    pub name: String,
    pub version: String,
    pub description: String,
    pub is_enabled: bool,
    pub left_out: Option<String>,
    pub problems: Vec<String>,
    /// The ids of entries, and the paths of files.
    pub replaces: Vec<String>,
    /// Each one's scene and name.
    pub realms: Vec<(String, String)>,
}

/// The kind and id of each entry in some data's content. A file that is one whole table counts as an entry.
fn entries(data: &DataSource) -> BTreeSet<(String, String)> {
    let mut all = BTreeSet::new();
    for (file, text) in data.content_files().unwrap_or_default() {
        let (Some(path), Ok(root)) = (path_in_layer(&file).strip_prefix("content/"), Outline::of(&file, &text)) else {
            continue;
        };
        let (kind, is_whole) = (path.split(['/', '.']).next().unwrap_or_default(), !path.contains('/'));
        let field = |of: &Outline, name: &str| {
            of.children.iter().find(|it| it.key.clone().is_some_and(|key| text[key] == *name)).cloned()
        };
        let list = field(&root, "modifiers").unwrap_or(root);
        let ids = list.children.iter().chain([&list]).filter_map(|entry| field(entry, "id"));
        let mut ids = Vec::from_iter(ids.map(|id| text[id.span].trim_matches('"').to_owned()));
        ids.extend(
            (is_whole && text[list.span].starts_with('(') && ids.is_empty() && kind != "atlas").then(|| path.into()),
        );
        all.extend(ids.into_iter().map(|id| (kind.into(), id)));
    }
    all
}

fn in_brief(problem: &Problem) -> String {
    format!("{}: {}", path_in_layer(&problem.file), problem.message)
}

impl Mods {
    /// `library` is on the data that they have been laid over, and `content` is from there.
    pub(crate) fn summaries(&self, left_out: &[LeftOut], library: &mut Library, content: &Content) -> Vec<ModSummary> {
        let (data, mut summaries) = (library.data().clone(), Vec::new());
        for it in &self.installed {
            let left_out = left_out.iter().find(|out| out.id == it.id).map(|out| out.why.clone());
            let mut summary = ModSummary {
                id: it.id.clone(),
                name: it.id.clone(),
                is_enabled: it.is_enabled,
                left_out,
                ..Default::default()
            };
            if let (Ok(layer), Ok(manifest)) = (&it.layer, it.manifest()) {
                (summary.name, summary.version) = (manifest.name.clone(), manifest.version.to_string());
                summary.description.clone_from(&manifest.description);
                let (own, under) = (DataSource::of_layer(layer), data.under(&manifest.id));
                summary.replaces.extend(entries(&own).intersection(&entries(&under)).map(|(_, id)| id.clone()));
                summary.replaces.extend(under.hidden_by(layer));
                let missing = content.files_named().into_iter().filter(|(path, _)| !data.is_file(path)).map(|it| it.1);
                let problems = content.warnings().iter().cloned().chain(missing);
                summary
                    .problems
                    .extend(problems.filter(|it| it.file.starts_with(&manifest.file(""))).map(|it| in_brief(&it)));
                for scene in
                    own.files("levels", "rgs").into_iter().filter(|_| data.mods().any(|on| on.id == manifest.id))
                {
                    summary.note_scene(scene, library, content);
                }
            }
            summaries.push(summary);
        }
        summaries
    }
}

impl ModSummary {
    fn note_scene(&mut self, scene: String, library: &mut Library, content: &Content) {
        let survey = match library.survey(&scene) {
            Ok(survey) => survey,
            Err(cause) => return self.problems.push(format!("{scene}: {cause}")),
        };
        self.problems.extend(check_scene(&survey, library, Some(content)).iter().map(in_brief));
        if survey.spec.hold.is_some() {
            let file = scene.rsplit('/').next().unwrap_or_default().trim_end_matches(".rgs");
            let name = content.scene_words(
                &scene,
                "name",
                Some(survey.logic().name.as_str()).filter(|it| !it.is_empty()).unwrap_or(file),
            );
            self.realms.push((scene, name));
        }
    }
}
