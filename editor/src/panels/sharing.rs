//! "Export mod": what the mod says of itself, and the one file that it is shared as.

use super::Panel;
use crate::{
    form::{Form, Tone},
    scene::Workspace,
};
use fyroxed_base::Editor;
use remnant_game::{
    Failure, mods,
    profile::{read_text, write_atomically},
};
use remnant_rules::content::{ModManifest, Severity};
use remnant_scaffold::{Document, quoted};
use std::path::Path;

const MANIFEST: &str = "mod.ron";

#[derive(Default)]
pub struct Sharing {
    outcome: Option<Result<String, Failure>>,
}

fn manifest(folder: &Path) -> Result<(ModManifest, Document), Failure> {
    let text = read_text(&folder.join(MANIFEST))?;
    Ok((ModManifest::read(MANIFEST, &text).map_err(|it| Failure(it.to_string()))?, Document::new(MANIFEST, text)?))
}

fn set(folder: &Path, field: &str, words: &str) -> Result<String, Failure> {
    let (_, mut document) = manifest(folder)?;
    document.set(&[], field, &quoted(words))?;
    ModManifest::read(MANIFEST, document.text()).map_err(|it| Failure(format!("{}; {}.", it.message, it.fix)))?;
    write_atomically(&folder.join(MANIFEST), document.text().as_bytes()).map(|()| String::new())
}

fn export(folder: &Path, workspace: &Workspace, editor: &Editor) -> Result<String, Failure> {
    if editor.scenes.iter().any(|scene| scene.need_save()) {
        return Err(Failure("Save the open scenes first.".into()));
    }
    if let Some(error) = workspace.project.problems().into_iter().find(|it| it.severity == Severity::Error) {
        return Err(Failure::of(
            format!("Mend the errors in Problems first, such as this in {}", error.file),
            &error.message,
        ));
    }
    let (manifest, bytes) = mods::pack(folder)?;
    let file = folder.with_file_name(format!("{}-{}.zip", manifest.id, manifest.version));
    write_atomically(&file, &bytes)?;
    Ok(format!("Exported {} ({} KB).", file.display(), bytes.len().div_ceil(1024)))
}

impl Panel for Sharing {
    fn title(&self) -> &'static str {
        "Export mod"
    }

    fn floats_at(&self) -> Option<(f32, f32)> {
        Some((520.0, 280.0))
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor) {
        let Some(folder) = workspace.project.data.folders().last().filter(|_| workspace.project.is_a_mod()) else {
            return form
                .text("This is the game's own data. To make a mod, start the editor with --mod FOLDER.", Tone::Plain);
        };
        let ModManifest { name, version, description, .. } = match manifest(folder) {
            Ok((manifest, _)) => manifest,
            Err(failure) => return form.text(failure.0, Tone::Error),
        };
        form.text("One zip beside the mod's folder. Players install it from Mods, on the title screen.", Tone::Muted);
        for (label, mut words) in [("Name", name), ("Version", version.to_string()), ("Description", description)] {
            if form.labelled(label, |form| form.finished_field(label, &mut words)) {
                self.outcome = Some(set(folder, &label.to_lowercase(), &words));
            }
        }
        if form.button("Export", "It holds only the mod's own files, and none of the game's.") {
            self.outcome = Some(export(folder, workspace, editor));
        }
        match &self.outcome {
            Some(Ok(news)) => form.text(news, Tone::Good),
            Some(Err(failure)) => form.text(&failure.0, Tone::Error),
            None => {}
        }
    }
}
