//! Answers the world's requests for scenes.

use super::Session;
use crate::library::Library;
use remnant_rules::{command::Input, snapshot::WantedScene};

impl Session {
    pub(super) fn answer_loads(&mut self, library: &mut Library) -> Vec<Input> {
        let wanted: Vec<_> = self.world.wanted_scenes().collect();
        wanted.into_iter().filter_map(|wanted| self.answer_load(library, wanted)).collect()
    }

    fn answer_load(&mut self, library: &mut Library, wanted: WantedScene) -> Option<Input> {
        let surveys = match library.poll_wanted(&wanted)? {
            Ok(surveys) => surveys,
            Err(cause) => return Some(Input::LevelFailed { scene: wanted.scene, cause: cause.0 }),
        };
        let content = self.content().clone();
        // With nowhere to land in a realm, the failed journey says so itself.
        for survey in surveys.iter().filter(|it| wanted.rooms || it.spec.landing_problem().is_none()) {
            survey.problems(&content).iter().for_each(|problem| self.fault(problem));
        }
        Some(if wanted.rooms {
            let rooms = surveys.iter().filter(|it| it.is_a_sound_room(&content)).map(|it| it.spec.clone());
            Input::RoomsLoaded { folder: wanted.scene, rooms: rooms.collect() }
        } else {
            Input::LevelLoaded(Box::new(surveys.first()?.spec.clone()))
        })
    }
}
