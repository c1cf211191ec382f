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
        // It differs from one visit to the next, and stays the same while a load goes on.
        let seed = self.client.character().kills;
        let surveys = match library.poll_wanted(&wanted, self.content(), seed)? {
            Ok(surveys) => surveys,
            Err(cause) => return Some(Input::LevelFailed { scene: wanted.scene, cause: cause.0 }),
        };
        let content = self.content().clone();
        // With nowhere to land in a realm, the failed journey says so itself.
        let mut scenes = Vec::new();
        for survey in surveys {
            let is_judged = wanted.rooms || survey.spec.landing_problem().is_none();
            let problems = if is_judged { survey.problems(&content) } else { Vec::new() };
            problems.iter().for_each(|problem| self.fault(problem));
            // Only sound scenes go into dungeons, so that a slip in one cannot wall a player in.
            scenes.extend((!wanted.rooms || problems.is_empty()).then(|| survey.blueprint()));
        }
        Some(Input::ScenesLoaded { wanted: wanted.scene, scenes })
    }
}
