//! The live list of all that `remnant check` would say, with the open scene as it stands and not as it was saved.

use super::Panel;
use crate::{
    form::{Form, Tone, problem_tone, problem_words},
    scene::{Edit, Level, Workspace},
};
use fyroxed_base::Editor;
use remnant_rules::content::{Problem, path_in_layer};

/// A longer list is slow to lay out. A missing file can have hundreds of consequences.
const MOST_LISTED: usize = 80;

pub struct Problems;

impl Panel for Problems {
    fn title(&self) -> &'static str {
        "Problems"
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let (project, mut level) = (&workspace.project, Level::open(editor));
        let open = level.as_ref().map(|level| level.path.clone()).filter(|_| workspace.reading.is_some());
        let is_outdated = |it: &&Problem| {
            open.as_deref() == Some(path_in_layer(&it.file)) && project.checker.findings.of_scenes.contains(it)
        };
        let others = Vec::from_iter(project.problems().into_iter().filter(|it| !is_outdated(it)).cloned());
        let own = workspace.reading.as_ref().map_or(&[][..], |reading| &reading.problems);
        let is_unchecked = project.checker.is_put_off();
        match (own.len() + others.len(), project.checker.is_busy()) {
            (0, false) if is_unchecked => form.text("No problems in this scene.", Tone::Good),
            (0, true) => form.text("No problems in this scene. Checking the other files...", Tone::Muted),
            (0, false) => form.text("No problems in this scene, or in any other file.", Tone::Good),
            (_, true) => {
                form.text(format!("Problems in this scene: {}. Checking the other files...", own.len()), Tone::Heading)
            }
            _ => {
                form.text(format!("Problems in this scene: {}. Elsewhere: {}.", own.len(), others.len()), Tone::Heading)
            }
        }
        form.column(|form| {
            let Some((level, reading)) = level.as_mut().zip(workspace.reading.as_ref()) else { return };
            for problem in own {
                let nodes = reading.survey.nodes_blamed(problem, &level.scene.graph);
                let is_selected = !nodes.is_empty() && nodes == level.selected;
                let tone = if is_selected { Tone::Plain } else { problem_tone(problem) };
                if form.entry(&problem_words(problem, false), tone, is_selected) && !nodes.is_empty() {
                    let mut edit = Edit::default();
                    edit.select(nodes);
                    edit.commit("Change Selection", level);
                }
            }
        });
        if is_unchecked && form.button("Check the other files", "") {
            workspace.project.checker.send();
        }
        for problem in others.iter().take(MOST_LISTED) {
            form.text(problem_words(problem, true), problem_tone(problem));
        }
    }
}
