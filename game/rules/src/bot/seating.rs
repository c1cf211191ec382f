//! How a simulation's bots reach its world.

use super::Bot;
use crate::{
    command::Input,
    event::Event,
    save::Save,
    units::PlayerId,
    world::{FIRST_PLAYER, World},
};

/// Each run has a new one.
pub trait Seating {
    /// Brings these characters into a world that was opened with the first of them, and gives their ids in order.
    fn admit(&mut self, world: &mut World, saves: Vec<Save>) -> Result<Vec<PlayerId>, String>;

    /// Lets the bots play, and runs a tick with their commands after these inputs.
    fn tick(&mut self, world: &mut World, bots: &mut [Bot], inputs: Vec<Input>) -> Vec<Event>;
}

/// With nothing between the bots and the world. It holds those who are to join at the next tick.
#[derive(Default)]
pub(super) struct Direct(Vec<Input>);

impl Seating for Direct {
    fn admit(&mut self, _: &mut World, saves: Vec<Save>) -> Result<Vec<PlayerId>, String> {
        let players: Vec<_> = (0..saves.len() as u8).map(PlayerId).collect();
        let others = players.iter().zip(saves).filter(|&(&player, _)| player != FIRST_PLAYER);
        self.0 = others.map(|(&player, save)| Input::Connect(player, save.into())).collect();
        Ok(players)
    }

    fn tick(&mut self, world: &mut World, bots: &mut [Bot], inputs: Vec<Input>) -> Vec<Event> {
        let mut inputs = [std::mem::take(&mut self.0), inputs].concat();
        for bot in bots.iter_mut().filter(|_| Bot::thinks_at(world.ticks())) {
            let client = world.client(bot.player).expect("every bot has joined");
            inputs.extend(bot.play(&client).into_iter().map(|it| Input::Command(client.me(), it)));
        }
        world.tick(&inputs)
    }
}
