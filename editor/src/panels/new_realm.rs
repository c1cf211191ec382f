//! "New realm": a playable draft, made of its era's kit, and opened.

use super::{Panel, open_scene};
use crate::{
    form::{Form, Tone},
    scene::Workspace,
};
use fyroxed_base::Editor;
use remnant_scaffold::draft_realm;

#[derive(Default)]
pub struct NewRealm {
    name: String,
    refusal: String,
}

impl Panel for NewRealm {
    fn title(&self) -> &'static str {
        "New realm"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((400.0, 220.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        form.text(
            "A walled floor with a start, a hold and three waves. It is a draft until you say otherwise.",
            Tone::Muted,
        );
        if form.labelled("Name", |form| form.field("Name", &mut self.name)) {
            self.refusal.clear();
        }
        form.labelled("Era", |form| form.choice("Era", workspace.project.eras(), &mut workspace.era));
        if form.button("Create", "Writes a scene in levels/realms, and its entry in content/realms.") {
            match draft_realm(&workspace.project.data, &self.name, &workspace.era) {
                Ok(path) => {
                    open_scene(&path, workspace, editor);
                    workspace.tell(Ok(format!("Made {path}, a draft for the era {}.", workspace.era)));
                    self.name.clear();
                    form.close();
                }
                Err(failure) => self.refusal = failure.0,
            }
        }
        form.text(&self.refusal, Tone::Error);
    }
}
