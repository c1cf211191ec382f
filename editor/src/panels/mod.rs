//! The Remnant panels. Each describes itself to a form, and acts on the input that the form hands back.

mod composer;
mod item_card;
mod item_manager;
mod new_realm;
mod new_room;
mod palette;
mod playtest;
mod problems;
mod roll_simulator;
mod waves;

use crate::{form::Form, scene::Workspace};
use fyroxed_base::Editor;

pub trait Panel {
    /// Also its window's name in a saved layout.
    fn title(&self) -> &'static str;

    /// The size of its floating window. `None` for one that is docked from the start.
    fn floats_at(&self) -> Option<(f32, f32)> {
        None
    }

    fn show(&mut self, form: &mut Form, workspace: &mut Workspace, editor: &mut Editor);

    /// Runs in every frame, shown or not, and says whether the panel must be drawn again.
    fn follow(&mut self, _desk: &mut Workspace, _editor: &mut Editor) -> bool {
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
        Box::new(item_manager::ItemManager::default()),
        Box::new(roll_simulator::RollSimulator::default()),
        Box::new(composer::Composer::default()),
        Box::new(palette::Palette::default()),
        Box::new(waves::Waves::default()),
        Box::new(problems::Problems),
        Box::new(playtest::Playtest::default()),
    ]
}
