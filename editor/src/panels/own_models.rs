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
        form.text("A .glb or .gltf file, or a folder of them:", Tone::Muted);
        form.row(&[REST, 28.0, 58.0], |form| {
            form.field("Model file", &mut self.outside_model);
            workspace.wants_a_file |= form.button("...", "Choose a file.");
            let is_chosen = workspace.chosen_file.take().map(|file| self.outside_model = file.display().to_string());
            let tip =
                "Copies it to the models folder, with its pictures. The Log says what was repaired or is not drawn.";
            if form.button("Import", tip) || is_chosen.is_some() {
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
        let typed = Path::new(self.outside_model.trim().trim_matches(['"', '\'']));
        let mut files = match std::fs::read_dir(typed) {
            Ok(folder) => folder.flatten().map(|entry| entry.path()).filter(|path| is_model(path)).collect(),
            Err(_) => vec![typed.to_owned()],
        };
        files.sort();
        let (mut repaired, mut refusals) = (0, Vec::new());
        for file in &files {
            match import_model(&workspace.project.data, file) {
                Ok((path, flaws)) => {
                    flaws.iter().for_each(|flaw| Log::warn(format!("{path}: {flaw}")));
                    repaired += usize::from(!flaws.is_empty());
                }
                Err(failure) => refusals.push(failure.0),
            }
        }
        workspace.project.refresh();
        let news = format!("Models imported: {}. With notes in the Log: {repaired}.", files.len() - refusals.len());
        if files.is_empty() {
            Err(Failure(format!("There is no .glb or .gltf file in {}.", typed.display())))
        } else if refusals.is_empty() {
            self.outside_model.clear();
            Ok(news)
        } else {
            Err(Failure(format!("{news} Refused: {}", refusals.join("; "))))
        }
    }
}

fn is_model(path: &Path) -> bool {
    path.extension().is_some_and(|extension| ["glb", "gltf"].iter().any(|it| extension.eq_ignore_ascii_case(it)))
}
