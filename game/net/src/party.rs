//! A simulation's bots as guests, through the whole protocol on a simulated network.

use crate::{
    authority::Authority,
    guest::Guest,
    handshake::Edition,
    password::Key,
    simulated::{Conditions, SimulatedNetwork},
};
use remnant_rules::{
    bot::{Bot, Seating},
    command::Input,
    content::Content,
    event::Event,
    save::Save,
    units::PlayerId,
    world::World,
};
use renetcode::generate_random_bytes;

pub struct SimulatedParty {
    pub(crate) network: SimulatedNetwork,
    pub(crate) key: Key,
    pub(crate) edition: Edition,
    pub(crate) authority: Authority,
    pub(crate) guests: Vec<Guest>,
}

impl SimulatedParty {
    pub fn new(content: &Content, conditions: Conditions, seed: u64) -> Self {
        let network = SimulatedNetwork::new(conditions, seed);
        let (key, edition) = (Key(generate_random_bytes()), Edition::new(content, Vec::new(), 0));
        let authority = Authority::open(network.listen(), &key, edition.clone());
        Self { network, key, edition, authority, guests: Vec::new() }
    }

    /// Runs the game until the guest is in it, or has been turned away.
    pub(crate) fn add(&mut self, world: &mut World, save: &Save) -> &Guest {
        let (content, last) = (world.content().clone(), self.guests.len());
        self.guests.push(Guest::open(self.network.dial(), &self.key, self.edition.clone(), content, save));
        while self.guests[last].client().is_none() && self.guests[last].dismissal().is_none() {
            self.tick(world, &mut [], Vec::new());
        }
        &self.guests[last]
    }
}

impl Seating for SimulatedParty {
    fn admit(&mut self, world: &mut World, saves: Vec<Save>) -> Result<Vec<PlayerId>, String> {
        world.tick(&Vec::from_iter(world.players().map(Input::Disconnect)));
        let seat = |save| {
            let guest = self.add(world, save);
            guest.client().map(|client| client.me()).ok_or_else(|| guest.dismissal_text().unwrap_or_default())
        };
        saves.iter().map(seat).collect()
    }

    fn tick(&mut self, world: &mut World, bots: &mut [Bot], mut inputs: Vec<Input>) -> Vec<Event> {
        self.network.tick();
        self.guests.iter_mut().zip(bots).for_each(|(guest, bot)| guest.let_play(bot));
        self.guests.iter_mut().for_each(Guest::tick);
        inputs.extend(self.authority.inputs(world));
        let events = world.tick(&inputs);
        self.authority.publish(world);
        events
    }
}
