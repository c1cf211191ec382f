//! What the panels share: the project, the open level's survey, the tool in hand, and the line of news.

use super::{Brush, Reading};
use crate::project::Project;
use fyrox::core::log::Log;
use remnant_game::Failure;

pub struct Workspace {
    pub project: Project,
    /// `None` while no scene is open.
    pub reading: Option<Reading>,
    pub brush: Brush,
    /// The stage whose waves are shown, as an index into the encounter's list.
    pub stage: usize,
    /// The wave that new enemy spawners join, as an index into the wave spawner's list.
    pub wave: usize,
    pub shows_gizmos: bool,
    pub shows_ground: bool,
    pub previews_lighting: bool,
    /// Shown beside the menus, with whether it is a warning.
    pub news: (String, bool),
}

impl Workspace {
    pub fn new(project: Project) -> Self {
        Self {
            project,
            reading: None,
            brush: Brush::default(),
            stage: 0,
            wave: 0,
            shows_gizmos: true,
            shows_ground: false,
            previews_lighting: true,
            news: Default::default(),
        }
    }

    pub fn warn(&mut self, warning: String) {
        Log::warn(&warning);
        self.news = (warning, true);
    }

    /// Says what an action did, or why it could not.
    pub fn tell(&mut self, outcome: Result<String, Failure>) {
        match outcome {
            Ok(news) => self.news = (news, false),
            Err(failure) => self.warn(failure.0),
        }
    }
}
