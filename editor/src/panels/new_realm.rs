//! "New realm": a playable scene from the template, registered under an era and opened.

use super::Panel;
use crate::{
    form::{Form, Tone},
    scene::Workspace,
};
use fyrox::core::log::Log;
use fyroxed_base::{Editor, Message};
use remnant_scaffold::new_realm;
use std::path::Path;

#[derive(Default)]
pub struct NewRealm {
    name: String,
    era: String,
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
        form.text("A railed floor with a start, a hold and three waves, ready to play.", Tone::Muted);
        if form.labelled("Name", |form| form.field("Name", &mut self.name)) {
            self.refusal.clear();
        }
        form.labelled("Era", |form| form.choice("Era", workspace.project.eras(), &mut self.era));
        if form.button("Create", "Writes levels/realms/NAME.rgs, and lists it in content/eras.ron.") {
            // The scaffold's own engine quietens the log, which the editor's shares.
            let logs_info = Log::is_logging_info();
            let made = new_realm(&workspace.project.data, self.name.trim(), &self.era);
            Log::set_log_info(logs_info);
            match made {
                Ok(path) => {
                    workspace.project.refresh();
                    editor.message_sender.send(Message::LoadScene(Path::new("data").join(&path)));
                    workspace.tell(Ok(format!("Made {path}, in the era {}.", self.era)));
                    self.name.clear();
                    form.close();
                }
                Err(failure) => self.refusal = failure.0,
            }
        }
        form.text(&self.refusal, Tone::Error);
    }
}
