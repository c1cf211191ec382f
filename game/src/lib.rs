//! Remnant Realms as a Fyrox plugin. Scenes say what is placed, the rules decide what happens, and this shows it.

mod appraisal;
pub mod audio;
mod check;
mod clarity;
mod clips;
mod colours;
mod compat;
mod console;
pub mod controls;
pub mod data;
#[doc(hidden)]
pub mod desktop;
mod effects;
mod files;
pub mod host;
pub mod inbox;
mod library;
pub mod mods;
mod outbox;
mod paint;
mod photographer;
mod placement;
mod play;
mod plugin;
mod preview;
pub mod profile;
pub mod render;
mod rigging;
pub mod scripts;
pub mod session;
pub mod settings;
mod skinning;
mod spacing;
pub mod stage;
mod survey;
mod ui;
mod wardrobe;

pub use compat::present;
pub use play::{Launch, Play};
pub use plugin::Game;
pub use preview::{Preview, PreviewFrame};
pub use ui::Screen;

/// A failure, in words for the person running the game.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub String);

impl Failure {
    /// Says what could not be done, and why.
    pub fn of(what: impl std::fmt::Display, cause: impl std::fmt::Display) -> Self {
        Self(format!("{what}: {cause}"))
    }
}
