//! The part of the palette that brings in models from outside.

use crate::{
    form::{Form, REST, Tone},
    scene::{Role, Workspace},
};
use fyrox::core::log::Log;
use remnant_game::Failure;
use remnant_scaffold::import_model;
use std::path::Path;

const SCENERY: &str = "Scenery";

#[derive(Default)]
pub struct OwnModels {
    /// The file or folder to import, as it is typed.
    outside_model: String,
}

impl OwnModels {
    pub fn show(&mut self, form: &mut Form, workspace: &mut Workspace) {
        form.text("The path of a .glb file, or a folder of them:", Tone::Muted);
        form.row(&[REST, 64.0], |form| {
            form.field("Model file", &mut self.outside_model);
            if form.button(
                "Import",
                "Copies it to data/models, repaired where the engine would misread it. The Log says how.",
            ) {
                let outcome = self.import(workspace);
                workspace.tell(outcome);
            }
        });
        let mut name = workspace.brush.role.map_or(SCENERY, Role::name).to_owned();
        let names = [SCENERY, Role::Floor.name(), Role::Wall.name()].map(String::from).into();
        form.labelled("Place as", |form| form.choice("Place as", names, &mut name));
        workspace.brush.role = [Role::Floor, Role::Wall].into_iter().find(|role| role.name() == name);
    }

    /// One model that is refused does not keep out the others.
    fn import(&mut self, workspace: &mut Workspace) -> Result<String, Failure> {
        let typed = Path::new(self.outside_model.trim());
        let mut files = match std::fs::read_dir(typed) {
            Ok(folder) => folder.flatten().map(|entry| entry.path()).filter(|path| is_model(path)).collect(),
            Err(_) => vec![typed.to_owned()],
        };
        files.sort();
        let (mut repaired, mut refusals) = (0, Vec::new());
        for file in &files {
            match import_model(&workspace.project.data, file) {
                Ok((path, flaws)) => {
                    flaws.iter().for_each(|flaw| Log::warn(format!("Repaired {path}: {flaw}")));
                    repaired += usize::from(!flaws.is_empty());
                }
                Err(failure) => refusals.push(failure.0),
            }
        }
        workspace.project.refresh();
        let news = format!("Models imported: {}. Repaired: {repaired}.", files.len() - refusals.len());
        if files.is_empty() {
            Err(Failure(format!("There is no .glb file in {}.", typed.display())))
        } else if refusals.is_empty() {
            self.outside_model.clear();
            Ok(news)
        } else {
            Err(Failure(format!("{news} Refused: {}", refusals.join("; "))))
        }
    }
}

fn is_model(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("glb"))
}
