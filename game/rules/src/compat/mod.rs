//! What earlier releases offered and the game no longer uses itself. Programs that were written against them do.

pub mod view;
mod viewing;

pub mod growth {
    pub use crate::character::Growth;
}

use crate::{
    bot::{Bot, Chronicle},
    command::Command,
    event::Event,
    units::PlayerId,
    world::World,
};

impl Chronicle {
    /// [`Chronicle::note_seen`], for a caller that holds the whole world.
    pub fn note(&mut self, world: &World, me: PlayerId, event: &Event) {
        world.client(me).iter().for_each(|client| self.note_seen(client, event));
    }
}

impl Bot {
    /// [`Bot::play`], for a caller that holds the whole world.
    pub fn think(&mut self, world: &World, _view: &view::View) -> Vec<Command> {
        let is_due = Self::thinks_at(world.ticks()) || world.is_travelling(self.player());
        is_due.then(|| world.client(self.player())).flatten().map_or(Vec::new(), |client| self.play(&client))
    }
}
