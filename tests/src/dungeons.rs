//! A player's moves in a dungeon.

use crate::Run;
use remnant_rules::{
    command::{Cheat, Command},
    dungeon::{Destination, PlacedRoom},
    level::Role,
};

impl Run {
    /// Sets out for a node of the world map, open or not, with everyone in camp, and waits to arrive.
    #[track_caller]
    pub fn embark(&mut self, node: &str) {
        self.cheat(Cheat::Embark(Destination::Node(node.into())));
        self.answer_call(Command::AcceptCall);
        self.finish_travelling();
        assert!(self.level().destination.is_some(), "the hero is in no dungeon\n{}", self.report());
    }

    /// The rooms of the level that the hero is in.
    pub fn rooms(&self) -> &[PlacedRoom] {
        self.spec().layout.as_ref().map_or(&[], |layout| &layout.rooms)
    }

    /// Teleports to the middle of the first room of a role.
    #[track_caller]
    pub fn go_to_room(&mut self, role: Role) {
        let room =
            self.rooms().iter().find(|room| room.role == role).unwrap_or_else(|| panic!("there is no {role:?} room"));
        let at = self.spec().ground.standing_room(room.centre(), 12.0).unwrap_or(room.centre());
        self.teleport(at.x, at.z);
    }
}
