//! The Realms panel: the open realm's name, line and era, whether it is a draft, and the way to every other level.

use super::{Panel, open_scene};
use crate::{
    form::{Form, REST, Tone},
    project::{scene_file, stem},
    scene::{Edit, Level, Workspace},
};
use fyroxed_base::{Editor, Message};
use remnant_game::{
    Failure,
    scripts::{Encounter, HoldGround},
};
use remnant_scaffold::{delete_realm, duplicate_realm, list_realm, write_resource};

#[derive(Default)]
pub struct Realms {
    /// The realm whose Delete has been pressed once.
    doomed: String,
}

/// The name, line and era that are written on a realm's altar.
type Title = [String; 3];

fn title(level: &Level) -> Option<Title> {
    let hold = level
        .cast()
        .holds
        .first()
        .and_then(|&it| level.script::<HoldGround>(it))
        .map(|it| [&it.name, &it.line, &it.era]);
    let altar = level
        .logic()
        .encounters
        .first()
        .and_then(|&it| level.script::<Encounter>(it))
        .map(|it| [&it.name, &it.line, &it.era]);
    Some(altar.or(hold)?.map(|words| words.to_string()))
}

fn retitle(level: &mut Level, [name, line, era]: Title) {
    let mut edit = Edit::default();
    for (node, mut hold) in
        level.cast().holds.into_iter().filter_map(|it| Some((it, level.script::<HoldGround>(it)?.clone())))
    {
        (*hold.name, *hold.line, *hold.era) = (name.clone(), line.clone(), era.clone());
        edit.set_script(node, hold);
    }
    for (node, mut altar) in
        level.logic().encounters.into_iter().filter_map(|it| Some((it, level.script::<Encounter>(it)?.clone())))
    {
        (*altar.name, *altar.line, *altar.era) = (name.clone(), line.clone(), era.clone());
        edit.set_script(node, altar);
    }
    edit.commit("Change the realm's title", level);
}

impl Panel for Realms {
    fn title(&self) -> &'static str {
        "Realms"
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let mut path = Level::open(editor).map(|level| level.path).unwrap_or_default();
        let levels = workspace.project.files(".rgs").filter(|it| it.starts_with("levels/")).cloned().collect();
        if form.labelled("Open", |form| form.pick("Open", levels, &mut path)) {
            let outcome = take_over(&path, workspace).inspect(|_| open_scene(&path, workspace, editor));
            return workspace.tell(outcome);
        }
        form.column(|form| match Level::open(editor).as_ref().and_then(title) {
            Some(title) if path.starts_with("levels/realms/") => self.realm(form, (&path, title), workspace, editor),
            _ => form.text("Open a realm to name, copy or delete it.", Tone::Muted),
        });
    }
}

/// A mod changes one of the game's scenes by holding a copy of it.
fn take_over(path: &str, workspace: &mut Workspace) -> Result<String, Failure> {
    if workspace.project.owns(path) {
        return Ok(format!("Opened {path}."));
    }
    let data = &workspace.project.data;
    write_resource(data, path, &data.read(path).map_err(|error| Failure::of(format!("cannot read {path}"), error))?)?;
    Ok(format!("Copied {path} into the mod, where it takes the place of the game's."))
}

impl Realms {
    fn realm(&mut self, form: &mut Form, (path, old): (&str, Title), workspace: &mut Workspace, editor: &mut Editor) {
        let [mut name, mut line, mut era] = old.clone();
        let mut is_draft = workspace.project.content.as_ref().is_some_and(|content| content.is_draft(path));
        form.labelled("Name", |form| form.finished_field("Name", &mut name));
        form.labelled("Line", |form| form.finished_field("Line", &mut line));
        let is_moved = form.labelled("Era", |form| form.pick("Era", workspace.project.eras(), &mut era));
        if form.named_check("Draft", "A draft: no portal leads to it", &mut is_draft) || is_moved {
            let listed = list_realm(&workspace.project.data, path, &era, is_draft);
            workspace.project.refresh();
            era = if listed.is_ok() { era } else { old[2].clone() };
            let news = if is_draft {
                format!("It is a draft for the era {era}.")
            } else {
                format!("The portals of the era {era} lead to it.")
            };
            workspace.tell(listed.map(|()| news));
        }
        let new = [name, line, era];
        if let Some(mut level) = Level::open(editor).filter(|_| new != old) {
            retitle(&mut level, new);
        }
        form.row(&[REST, REST], |form| {
            if form.button("Duplicate", "Copies it as it was last saved, as a draft, and opens the copy.") {
                let name = format!("{} copy", if old[0].is_empty() { stem(path) } else { &old[0] });
                let copy = duplicate_realm(&workspace.project.data, path, &name, &old[2]);
                copy.iter().for_each(|copy| open_scene(copy, workspace, editor));
                workspace.tell(copy.map(|copy| format!("Made {copy}.")));
            }
            let is_armed = self.doomed == path;
            if form.named_button("Delete", if is_armed { "Really delete" } else { "Delete" }) {
                self.doomed = if is_armed { String::new() } else { path.into() };
                if is_armed {
                    let outcome = delete(path, workspace, editor);
                    workspace.tell(outcome);
                }
            }
        });
    }
}

fn delete(path: &str, workspace: &mut Workspace, editor: &Editor) -> Result<String, Failure> {
    let (kept, file) = (delete_realm(&workspace.project.data, path)?, scene_file(&workspace.project.data, path));
    for entry in editor.scenes.entries.iter().filter(|entry| entry.path.as_ref() == Some(&file)) {
        editor.message_sender.send(Message::CloseScene(entry.id));
    }
    workspace.project.refresh();
    Ok(format!("Deleted {path}. Its file is kept in {}.", kept.display()))
}
