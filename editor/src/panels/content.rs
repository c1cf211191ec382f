//! The Content panel: any entry in a form, and new ones as copies.

use super::{Panel, measuring::Measuring};
use crate::{
    content::{KINDS, show_entry},
    form::{Form, REST, Tone},
    scene::Workspace,
};
use fyroxed_base::Editor;
use remnant_game::Failure;
use remnant_scaffold::{EntryKind, file_name_for, quoted};

const NO_ERA: &str = "";

#[derive(Default)]
pub struct ContentForms {
    kind: String,
    id: String,
    /// Of the next copy.
    name: String,
    measuring: Measuring,
}

/// The list of a Remnant pool that an entry belongs in, if any does.
fn pool_list(workspace: &Workspace, kind: EntryKind, id: &str) -> Option<&'static str> {
    let place = workspace.project.entry(kind, id)?;
    let word = |field| place.value().field(field).map(|it| it.text().to_owned());
    match (word("kind").as_deref(), word("remnant").as_deref()) {
        (Some("Echo"), _) => Some("echoes"),
        (Some("Burden"), _) => Some("burdens"),
        (_, Some("true")) => Some("bases"),
        _ => None,
    }
}

/// The row that makes a copy of an entry, or deletes it. `id` follows.
pub fn copy_or_delete(
    form: &mut Form,
    workspace: &mut Workspace,
    (kind, id): (EntryKind, &mut String),
    name: &mut String,
) {
    form.row(&[92.0, REST, 96.0, 70.0], |form| {
        form.text("A copy, named", Tone::Muted);
        form.field("New name", name);
        if form.button("Make a copy", "In a file of its own. Its id comes from the name.") {
            let prefix = id
                .split_once('_')
                .map(|it| it.0)
                .filter(|it| ["echo", "burden", "rite", "skill", "memory"].contains(it));
            let new = prefix.map_or(file_name_for(name), |prefix| format!("{prefix}_{}", file_name_for(name)));
            let made = match name.trim() {
                "" => Err(Failure("Type a name for the copy.".into())),
                name => workspace.project.edit_content(|edit| edit.copy(kind, &[(id, &new)], name)),
            };
            if made.is_ok() {
                (*id, *name) = (new, String::new());
            }
            workspace.tell(made.map(|()| format!("Made {id}.")));
        }
        if form.button("Delete", "Undo, above, brings it back.") {
            let outcome = workspace.project.edit_content(|edit| edit.remove(kind, id));
            workspace.tell(outcome.map(|()| format!("Deleted {id}.")));
        }
    });
}

pub fn undo_and_redo(form: &mut Form, workspace: &mut Workspace) {
    for (list, label) in ["Undo", "Redo"].into_iter().enumerate() {
        if form.button(label, "Of the changes to content, which are saved as they are made.") {
            let outcome = workspace.project.step_through_history(list);
            workspace.tell(outcome.map(|()| format!("{label}ne.")));
        }
    }
}

impl Panel for ContentForms {
    fn title(&self) -> &'static str {
        "Content"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((620.0, 620.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, _: &mut Editor) {
        let kind = form.row(&[150.0, REST, 52.0, 52.0], |form| {
            form.choice("Kind", KINDS.iter().map(|it| it.0.into()).collect(), &mut self.kind);
            let kind = KINDS.iter().find(|it| it.0 == self.kind).unwrap_or(&KINDS[0]).1;
            form.choice("Entry", kind.entries(&workspace.project.content_files).into_keys().collect(), &mut self.id);
            undo_and_redo(form, workspace);
            kind
        });
        copy_or_delete(form, workspace, (kind, &mut self.id), &mut self.name);
        form.column(|form| self.belonging(form, workspace, kind));
        form.column(|form| {
            if [EntryKind::POWERS, EntryKind::MODIFIERS].contains(&kind) {
                self.measuring.show_verdict(form, workspace, &self.id);
            }
        });
        form.column(|form| show_entry(form, workspace, kind, &self.id));
    }

    fn follow(&mut self, _: &mut Workspace, _: &mut Editor) -> bool {
        self.measuring.poll()
    }

    fn is_busy(&self) -> bool {
        self.measuring.is_busy()
    }
}

impl ContentForms {
    /// What ties an entry to others: a Remnant's part to its pool, and an enemy to its figure.
    fn belonging(&mut self, form: &mut Form, workspace: &mut Workspace, kind: EntryKind) {
        if let Some(list) = pool_list(workspace, kind, &self.id) {
            let pools = EntryKind::POOLS.entries(&workspace.project.content_files);
            let own = pools.iter().find(|(_, pool)| pool.value().list_of(list).contains(&self.id));
            let mut pool = own.map_or(NO_ERA, |it| it.0).to_owned();
            let choices = [NO_ERA.into()].into_iter().chain(pools.into_keys()).collect();
            if form.labelled("Found in era", |form| form.pick("Found in era", choices, &mut pool)) {
                let moved = workspace.project.edit_content(|edit| edit.move_to_pool(list, &self.id, Some(&pool)));
                workspace.tell(moved.map(|()| format!("Moved {}.", self.id)));
            }
        }
        if kind == EntryKind::ENEMIES
            && form.button("Its figure...", "The scale, clips and hidden parts of a model from outside.")
        {
            let (id, figures) = (&self.id, EntryKind::FIGURES);
            if workspace.project.entry(figures, id).is_none() {
                let made = workspace.project.edit_content(|edit| {
                    edit.add(figures, id, &format!("(id: {})", quoted(id)), None);
                    Ok(())
                });
                workspace.tell(made.map(|()| format!("Made a figure for {id}.")));
            }
            KINDS.iter().filter(|it| it.1 == figures).for_each(|it| self.kind = it.0.into());
        }
    }
}
