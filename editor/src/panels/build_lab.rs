//! The Build Lab: compose a build or change a power, and measure it beside the others.

use super::{
    Panel,
    content::{copy_or_delete, undo_and_redo},
    item_card,
    measuring::Measuring,
};
use crate::{
    content::show_entry,
    form::{Form, REST},
    scene::Workspace,
};
use fyroxed_base::Editor;
use remnant_rules::bot::measurable_powers;
use remnant_scaffold::EntryKind;

#[derive(Default)]
pub struct BuildLab {
    shows_powers: bool,
    id: String,
    /// Of the next copy.
    name: String,
    measuring: Measuring,
}

impl Panel for BuildLab {
    fn title(&self) -> &'static str {
        "Build Lab"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((1000.0, 620.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, _: &mut Editor) {
        let Some(content) = item_card::content(form, workspace) else { return };
        form.row(&[90.0, 90.0, REST, 52.0, 52.0], |form| {
            self.shows_powers &= !form.toggle("Builds", "", !self.shows_powers);
            self.shows_powers |= form.toggle("Powers", "", self.shows_powers);
            let ids = match self.shows_powers {
                true => measurable_powers(&content).into_iter().map(|it| it.0.into()).collect(),
                false => EntryKind::BUILDS.entries(&workspace.project.content_files).into_keys().collect(),
            };
            form.choice("Entry", ids, &mut self.id);
            undo_and_redo(form, workspace);
        });
        let kind = match self.shows_powers {
            // Where a modifier has the id too, that holds its numbers.
            true if workspace.project.entry(EntryKind::MODIFIERS, &self.id).is_some() => EntryKind::MODIFIERS,
            true => EntryKind::POWERS,
            false => EntryKind::BUILDS,
        };
        form.row(&[REST, 430.0], |form| {
            form.column(|form| {
                copy_or_delete(form, workspace, (kind, &mut self.id), &mut self.name);
                show_entry(form, workspace, kind, &self.id);
            });
            form.column(|form| {
                self.measuring.show_verdict(form, workspace, &self.id);
                self.measuring.show_details(form, &self.id);
            });
        });
    }

    fn follow(&mut self, _: &mut Workspace, _: &mut Editor) -> bool {
        self.measuring.poll()
    }

    fn is_busy(&self) -> bool {
        self.measuring.is_busy()
    }
}
