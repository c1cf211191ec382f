//! "New room": a sound room for one of the domains, opened for dressing. Its dungeons use it from then on.

use super::{Panel, open_scene};
use crate::{
    form::{Form, REST, Tone},
    scene::Workspace,
};
use fyroxed_base::Editor;
use remnant_game::scripts::RoomRole;
use remnant_rules::level::LARGEST_ROOM;
use remnant_scaffold::{file_name_for, new_room};

pub struct NewRoom {
    name: String,
    domain: String,
    role: String,
    /// In tiles, as they are listed.
    size: [String; 2],
    refusal: String,
}

impl Default for NewRoom {
    fn default() -> Self {
        let (name, domain, refusal) = Default::default();
        Self { name, domain, role: RoomRole::default().as_ref().into(), size: ["5".into(), "5".into()], refusal }
    }
}

impl Panel for NewRoom {
    fn title(&self) -> &'static str {
        "New room"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((400.0, 280.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        form.text("A lit, walled floor with doors, and all that its role needs.", Tone::Muted);
        if form.labelled("Name", |form| form.field("Name", &mut self.name)) {
            self.refusal.clear();
        }
        form.labelled("Land", |form| form.choice("Domain", workspace.project.domains(), &mut self.domain));
        form.labelled("Role", |form| form.choice("Role", RoomRole::names(), &mut self.role));
        form.labelled("Tiles", |form| {
            form.row(&[REST, REST], |form| {
                for (name, side) in ["Width", "Depth"].into_iter().zip(&mut self.size) {
                    form.choice(name, (3..=LARGEST_ROOM).step_by(2).map(|tiles| tiles.to_string()).collect(), side);
                }
            })
        });
        if form.button("Create", "Writes NAME.rgs among the land's rooms.") {
            let (role, size) =
                (self.role.parse().unwrap_or_default(), self.size.each_ref().map(|it| it.parse().unwrap_or(0)));
            let made = new_room(&workspace.project.data, &file_name_for(&self.name), &self.domain, role, size.into());
            match made {
                Ok(path) => {
                    open_scene(&path, workspace, editor);
                    workspace.tell(Ok(format!("Made {path}.")));
                    self.name.clear();
                    form.close();
                }
                Err(failure) => self.refusal = failure.0,
            }
        }
        form.text(&self.refusal, Tone::Error);
    }
}
