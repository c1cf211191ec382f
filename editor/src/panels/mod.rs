//! The Remnant panels. Each describes itself to a form, and acts on the input that the form hands back.

mod build_lab;
mod composer;
mod content;
mod item_card;
mod item_manager;
mod lighting;
mod measuring;
mod new_era;
mod new_realm;
mod new_room;
mod own_models;
mod palette;
mod playtest;
mod problems;
mod realms;
mod roll_simulator;
mod scene_tests;
mod sharing;
mod simulation;
mod trigger;
mod waves;

use crate::{form::Form, project::scene_file, scene::Workspace};
use fyroxed_base::{Editor, Message};

pub trait Panel {
    /// Also its window's name in a saved layout.
    fn title(&self) -> &'static str;

    /// The size of its floating window. `None` for one that is docked from the start.
    fn floats_at(&self) -> Option<(f32, f32)> {
        None
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor);

    /// Runs in every frame, shown or not, and says whether the panel must be drawn again.
    fn follow(&mut self, _workspace: &mut Workspace, _editor: &mut Editor) -> bool {
        false
    }

    /// Whether it is waiting for work on another thread.
    fn is_busy(&self) -> bool {
        false
    }
}

/// In the menu's order.
pub fn all() -> Vec<Box<dyn Panel>> {
    vec![
        Box::new(new_realm::NewRealm::default()),
        Box::new(new_room::NewRoom::default()),
        Box::new(new_era::NewEra::default()),
        Box::new(content::ContentForms::default()),
        Box::new(sharing::Sharing::default()),
        Box::new(build_lab::BuildLab::default()),
        Box::new(item_manager::ItemManager::default()),
        Box::new(roll_simulator::RollSimulator::default()),
        Box::new(composer::Composer::default()),
        Box::new(realms::Realms::default()),
        Box::new(palette::Palette::default()),
        Box::new(waves::Waves::default()),
        Box::new(trigger::TriggerPanel::default()),
        Box::new(lighting::LightingPanel::default()),
        Box::new(problems::Problems),
        Box::new(playtest::Playtest::default()),
    ]
}

/// Opens a scene of the project's, even one that has just been written.
fn open_scene(path: &str, workspace: &mut Workspace, editor: &Editor) {
    workspace.project.refresh();
    editor.message_sender.send(Message::LoadScene(scene_file(&workspace.project.data, path)));
}
