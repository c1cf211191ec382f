//! The Fyrox editor with the Remnant plugin: placing, checking, previewing and playing levels, and the item tools.
//!
//! It decides nothing for itself. Problems, ground, rolls, odds and simulations all come from the game's own code.

mod checker;
mod content;
mod dock;
mod form;
mod inspector;
mod job;
mod panels;
mod plugin;
mod project;
mod scene;

use fyrox::core::{algebra::Vector2, log::Log};
use fyroxed_base::{Editor, StartupData, settings::Settings};
use remnant_game::{
    Failure, Game,
    data::{DataSource, data_path},
    profile::write_atomically,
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
    // The engine would make up an id, and scenes that the scaffold wrote know the file by the one that its path implies.
    let is_a_resource = |path: &String| [".glb", ".gltf", ".rgs", ".ogg"].iter().any(|ending| path.ends_with(ending));
    for path in data.all_files("").into_iter().filter(|it| is_a_resource(it) && !data.is_file(&format!("{it}.meta"))) {
        write_atomically(&folder.join(format!("data/{path}.meta")), DataSource::implied_meta(&path).as_bytes())?;
    }
    start(data, folder, Some(&scene))
}

/// An editor on a mod's folder, over the game's own data. A folder that is missing or empty becomes a new mod.
///
/// With no scene named, it opens the mod's first level, if it has one.
pub fn open_mod(folder: &Path, scene: Option<&str>) -> Result<Editor, Failure> {
    if std::fs::read_dir(folder).map_or(!folder.exists(), |mut files| files.next().is_none()) {
        remnant_scaffold::new_mod(folder)?;
    }
    let data = DataSource::built_in().with_mod(folder)?;
    let is_its_own = |scene: &String| scene.ends_with(".rgs") && folder.join(scene).is_file();
    match scene.map(data_path) {
        Some(scene) if !is_its_own(&scene) => {
            Err(Failure(format!("there is no scene {scene} in {}", folder.display())))
        }
        named => {
            let realms_first = [data.files("levels/realms", "rgs"), data.files("levels", "rgs")].concat();
            let scene = named.or_else(|| realms_first.into_iter().find(is_its_own));
            start(data, folder, scene.as_deref())
        }
    }
}

fn start(data: DataSource, folder: &Path, scene: Option<&str>) -> Result<Editor, Failure> {
    // Each check loads every file, and would say so.
    Log::set_log_info(false);
    std::env::set_current_dir(folder).map_err(|error| Failure::of(folder.display(), error))?;
    let scenes = Vec::from_iter(scene.map(|scene| project::scene_file(&data, scene)));
    let startup = StartupData { working_directory: Default::default(), scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), first_settings());
    if data.mods().next().is_some() {
        // The engine knows only one folder, so it reads the layers as the game does.
        data.attach(&editor.engine.resource_manager);
        editor.engine.resource_manager.update_or_load_registry();
    }
    editor.add_game_plugin(Game::default());
    let plugin = plugin::Remnant::new(data, &mut editor);
    editor.add_editor_plugin(plugin);
    Ok(editor)
}

/// What a designer starts with, until the editor has saved settings of their own.
fn first_settings() -> Settings {
    let mut settings = Settings::default();
    settings.windows.window_size = Vector2::new(1280.0, 720.0);
    // On a level of kit pieces these are thousands of lines, which hide the gizmos.
    settings.debugging.show_physics = false;
    settings.debugging.show_bounds = false;
    settings.debugging.show_light_bounds = false;
    settings.graphics.draw_grid = false;
    settings.graphics.z_far = 600.0;
    settings.camera.zoom_range = 1.0..300.0;
    settings.camera.zoom_speed = 3.0;
    settings.graphics.quality = remnant_game::stage::quality();
    settings
}
