//! The Fyrox editor with the Remnant plugin: placing, checking, previewing and playing levels, and the item tools.
//!
//! It decides nothing for itself. Problems, ground, rolls, odds and simulations all come from the game's own code.

mod dock;
mod form;
mod inspector;
mod panels;
mod plugin;
mod project;
mod scene;

use fyrox::core::algebra::Vector2;
use fyroxed_base::{Editor, StartupData, settings::Settings};
use remnant_game::{
    Failure, Game,
    data::{DataSource, data_path},
};
use std::path::Path;

/// The checkout that this editor was built from, whose game its Play button runs.
fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the editor's package is inside the workspace")
}

/// An editor on one scene of a project: a folder with `data` in it, and by default the checkout.
///
/// The engine finds files from the working directory, so this moves there, and a process can hold only one editor.
pub fn open(project: Option<&Path>, scene: &str) -> Result<Editor, Failure> {
    let (folder, scene) = (project.unwrap_or(checkout()), data_path(scene));
    let data = DataSource::at(&folder.join("data"))?;
    if !scene.ends_with(".rgs") || !data.is_file(&scene) {
        return Err(Failure(format!("there is no scene {scene} in {}", folder.join("data").display())));
    }
    std::env::set_current_dir(folder).map_err(|error| Failure::of(folder.display(), error))?;
    let scenes = vec![Path::new("data").join(scene)];
    let startup = StartupData { working_directory: Default::default(), scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), first_settings());
    editor.add_game_plugin(Game::default());
    let plugin = plugin::Remnant::new(data, &mut editor);
    editor.add_editor_plugin(plugin);
    Ok(editor)
}

/// What a designer starts with, until the editor has saved settings of their own.
fn first_settings() -> Settings {
    let mut settings = Settings::default();
    settings.windows.window_size = Vector2::new(1600.0, 900.0);
    // On a level of kit pieces these are thousands of lines, which hide the gizmos.
    settings.debugging.show_physics = false;
    settings.debugging.show_bounds = false;
    settings.debugging.show_light_bounds = false;
    settings.graphics.draw_grid = false;
    settings.graphics.quality = remnant_game::stage::quality();
    settings
}
