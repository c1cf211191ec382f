//! Answers the world's requests for scenes.

use super::Session;
use crate::stage::Library;
use remnant_rules::command::Input;

impl Session {
    pub(super) fn answer_load(&mut self, library: &mut Library) -> Option<Input> {
        let wanted = self.view.transition.as_ref()?.wanted.clone()?;
        Some(match library.poll_realm(&wanted)? {
            Ok(survey) => {
                // With nowhere to land, the failed journey says so itself.
                if survey.spec.landing_problem().is_none() {
                    survey.problems(self.content()).iter().for_each(|problem| self.fault(problem));
                }
                Input::LevelLoaded(Box::new(survey.spec.clone()))
            }
            Err(cause) => Input::LevelFailed { scene: wanted.scene, cause: cause.0 },
        })
    }
}
