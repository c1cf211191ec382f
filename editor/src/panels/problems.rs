//! The live list of what `remnant check` would say about the open level, the content and the models.

use super::Panel;
use crate::{
    form::{Form, REST, Tone},
    scene::{Edit, Level, Workspace},
};
use fyroxed_base::Editor;
use remnant_rules::content::{Place, Problem, Severity};
use remnant_scaffold::repair_model;

pub struct Problems;

fn tone(problem: &Problem) -> Tone {
    if problem.severity == Severity::Error { Tone::Error } else { Tone::Warning }
}

fn words(problem: &Problem, in_open_scene: bool) -> String {
    let place = match &problem.place {
        Place::Node(node) => format!("{node}: "),
        Place::Line(line) => format!("{}:{line}: ", problem.file),
        Place::File if in_open_scene => String::new(),
        Place::File => format!("{}: ", problem.file),
    };
    format!("{place}{}\nFix: {}", problem.message, problem.fix)
}

impl Panel for Problems {
    fn title(&self) -> &'static str {
        "Problems"
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        match Level::open(editor).zip(workspace.reading.as_ref()) {
            None => form.text("No level is open.", Tone::Muted),
            Some((_, reading)) if !reading.is_level => form.text("This scene is not a level.", Tone::Muted),
            Some((_, reading)) if reading.problems.is_empty() && workspace.project.content.is_none() => {
                form.text("The level cannot be fully checked until the content has no errors.", Tone::Muted)
            }
            Some((_, reading)) if reading.problems.is_empty() => form.text("No problems in this level.", Tone::Good),
            Some((level, reading)) => {
                form.text(format!("Problems in this level: {}", reading.problems.len()), Tone::Heading);
                for problem in &reading.problems {
                    let nodes = reading.survey.nodes_blamed(problem, &level.scene.graph);
                    let is_selected = !nodes.is_empty() && nodes == level.selected;
                    let tone = if is_selected { Tone::Plain } else { tone(problem) };
                    if form.entry(&words(problem, true), tone, is_selected) && !nodes.is_empty() {
                        let mut edit = Edit::default();
                        edit.select(nodes);
                        edit.commit("Change Selection", &level);
                    }
                }
            }
        }
        for problem in &workspace.project.content_problems {
            form.text(words(problem, false), tone(problem));
        }
        for problem in workspace.project.model_problems.clone() {
            form.row(&[REST, 70.0], |form| {
                form.text(words(&problem, false), tone(&problem));
                if form.button("Repair", "Rewrites the file, so that the engine reads it rightly.") {
                    let repaired = repair_model(&workspace.project.data, &problem.file);
                    workspace.project.refresh();
                    workspace.tell(repaired.map(|()| format!("Repaired {}.", problem.file)));
                }
            });
        }
    }
}
