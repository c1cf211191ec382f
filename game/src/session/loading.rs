//! Answers the world's requests for scenes.

use super::Session;
use crate::{library::Library, survey::Survey};
use remnant_rules::{command::Input, snapshot::WantedScene};
use std::rc::Rc;

impl Session {
    pub(super) fn answer_loads(&mut self, library: &mut Library) -> Vec<Input> {
        let wanted: Vec<_> = self.world.wanted_scenes().collect();
        wanted.into_iter().filter_map(|wanted| self.answer_load(library, wanted)).collect()
    }

    fn answer_load(&mut self, library: &mut Library, wanted: WantedScene) -> Option<Input> {
        let surveys = match library.poll_wanted(&wanted, self.content())? {
            Ok(surveys) => surveys,
            Err(cause) => return Some(Input::LevelFailed { scene: wanted.scene, cause: cause.0 }),
        };
        let content = self.content().clone();
        // With nowhere to land in a realm, the failed journey says so itself.
        for survey in surveys.iter().filter(|it| wanted.rooms || it.spec.landing_problem().is_none()) {
            survey.problems(&content).iter().for_each(|problem| self.fault(problem));
        }
        // Only sound scenes go into dungeons, so that a slip in one cannot wall a player in.
        let is_usable = |it: &&Rc<Survey>| !wanted.rooms || it.problems(&content).is_empty();
        let scenes = surveys.iter().filter(is_usable).map(|it| it.blueprint()).collect();
        Some(Input::ScenesLoaded { wanted: wanted.scene, scenes })
    }
}
