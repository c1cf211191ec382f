//! The powers that a hero has for where they are, and not for what they own.

use super::Hero;
use crate::{
    character::{Character, DescentRun},
    content::{Content, Power},
    units::LevelId,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Circumstances {
    /// Of the encounter that is running.
    pub vow: Option<String>,
    /// What shrines have lent, each with its shrine's level.
    pub loans: Vec<(LevelId, String)>,
    /// They are in the depth that their run has reached, or in a realm of it.
    pub is_on_a_run: bool,
}

impl Circumstances {
    /// One that the content has lost is left out.
    pub fn powers<'a>(&self, content: &'a Content, character: &Character) -> Vec<&'a Power> {
        let run = character.ledger.exploits.run.iter().filter(|_| self.is_on_a_run);
        let ids = (self.vow.iter().chain(self.loans.iter().map(|(_, id)| id)))
            .chain(run.flat_map(|run| run.boons.iter().chain(&run.curses)));
        ids.filter_map(|id| content.power(id)).collect()
    }
}

impl Hero {
    /// The run that they are on now.
    pub fn run(&self) -> Option<&DescentRun> {
        self.character.ledger.exploits.run.as_ref().filter(|_| self.circumstances.is_on_a_run)
    }
}
