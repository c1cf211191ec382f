//! "New era": a copy of what an era needs, under a new name and colour.

use super::Panel;
use crate::{
    form::{Form, Tone},
    scene::Workspace,
};
use fyrox::core::color::Color;
use fyroxed_base::Editor;
use remnant_scaffold::new_era;

pub struct NewEra {
    name: String,
    from: String,
    colour: Color,
    refusal: String,
}

impl Default for NewEra {
    fn default() -> Self {
        Self { name: String::new(), from: String::new(), colour: Color::opaque(150, 220, 90), refusal: String::new() }
    }
}

impl Panel for NewEra {
    fn title(&self) -> &'static str {
        "New era"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((440.0, 280.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, _: &mut Editor) {
        form.text(
            "It gets a Remnant pool, two bases with Rites, three Echoes, a creature, a rig and a kit, all copied from \
             another era for you to make over.",
            Tone::Muted,
        );
        if form.labelled("Name", |form| form.field("Name", &mut self.name)) {
            self.refusal.clear();
        }
        form.labelled("Copy from", |form| form.choice("Copy from", workspace.project.eras(), &mut self.from));
        form.labelled("Colour", |form| form.colour("Colour", &mut self.colour));
        if form.button("Create", "Portals lead to it once it has a realm that is no draft.") {
            match new_era(
                &workspace.project.data,
                &self.name,
                &self.from,
                (self.colour.r, self.colour.g, self.colour.b),
            ) {
                Ok(id) => {
                    workspace.project.refresh();
                    workspace.tell(Ok(format!("Made the era {id}. Its entries are in the Content panel.")));
                    workspace.era = id;
                    self.name.clear();
                    form.close();
                }
                Err(failure) => self.refusal = failure.0,
            }
        }
        form.text(&self.refusal, Tone::Error);
    }
}
