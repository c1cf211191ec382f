//! What the panels share: the project, the open level's survey, the tool in hand, and the line of news.

use super::{Brush, Reading, Thumbnails};
use crate::project::Project;
use fyrox::core::log::Log;
use remnant_game::Failure;
use remnant_rules::math::Vec2;

pub struct Workspace {
    pub project: Project,
    /// `None` while no scene is open.
    pub reading: Option<Reading>,
    pub brush: Brush,
    /// The stage whose waves are shown, as an index into the encounter's list.
    pub stage: usize,
    /// The wave that new enemy spawners join, as an index into the wave spawner's list.
    pub wave: usize,
    /// The era that was last made or chosen, which a new realm is for.
    pub era: String,
    pub view: View,
    pub thumbnails: Thumbnails,
    /// Where heroes fell in the last simulation of this scene.
    pub deaths: Vec<Vec2>,
    /// A place that has been clicked for a playtest to begin at.
    pub play_from: Option<Vec2>,
    /// The title of a panel that should come to the front.
    pub wanted_panel: Option<&'static str>,
    /// Whether the picker of models should open, and the file that it has given.
    pub wants_a_file: bool,
    pub chosen_file: Option<std::path::PathBuf>,
    /// Shown beside the menus, with whether it is a warning.
    pub news: (String, bool),
}

/// What the scene view shows.
pub struct View {
    pub gizmos: bool,
    pub labels: bool,
    pub ground: bool,
    pub lighting: bool,
    /// The game's renderer, in place of the engine's.
    pub game_look: bool,
    pub game_camera: bool,
}

impl Workspace {
    pub fn new(project: Project) -> Self {
        Self {
            project,
            reading: None,
            brush: Brush::default(),
            stage: 0,
            wave: 0,
            era: String::new(),
            view: View {
                gizmos: true,
                labels: true,
                ground: false,
                lighting: true,
                game_look: true,
                game_camera: false,
            },
            thumbnails: Thumbnails::default(),
            deaths: Vec::new(),
            play_from: None,
            wanted_panel: None,
            wants_a_file: false,
            chosen_file: None,
            news: Default::default(),
        }
    }

    /// Turns the palette to a level that has just been opened: its kit, and its commonest enemy.
    pub fn suit_the_level(&mut self) {
        let Some(reading) = &self.reading else { return };
        let (brush, spawners) = (&mut self.brush, &reading.survey.spec.spawners);
        reading.kit(&self.project).into_iter().for_each(|kit| brush.kit = kit);
        let commonest =
            spawners.iter().max_by_key(|it| spawners.iter().filter(|other| other.enemy == it.enemy).count());
        commonest.into_iter().for_each(|spawner| brush.enemy.clone_from(&spawner.enemy));
        (brush.storey, brush.scattered) = Default::default();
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
