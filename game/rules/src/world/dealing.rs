//! Carries out a player's dealings in camp.

use super::World;
use crate::{camp::Request, event::Refusal, units::PlayerId};

impl World {
    pub(super) fn deal(&mut self, _player: PlayerId, request: &Request) -> Result<(), Refusal> {
        match *request {}
    }
}
