//! Parties of two to four.

mod calls;
mod clients;
mod downed;
mod holds;
mod rejoining;
mod spoils;
mod travel;

use crate::{dungeons::ROOMS, harness::*};
use remnant_rules::dungeon::Destination;

pub const THIRD: PlayerId = PlayerId(2);
pub const FOURTH: PlayerId = PlayerId(3);
pub const PARTY: [PlayerId; 4] = [ME, FRIEND, THIRD, FOURTH];

pub fn first_node() -> Destination {
    Destination::Node(CONTENT.atlas().nodes[0].id.clone())
}

fn seconds(seconds: f32) -> u32 {
    Ticks::from_seconds(seconds).0
}

/// A bare-handed character with streams of their own.
pub fn guest(seed: u64) -> Box<Save> {
    Save::wearing(&CONTENT, seed, anchor(), &[]).unwrap().into()
}

impl Game {
    pub fn party_of(size: usize) -> Self {
        let mut game = Self::new();
        game.world.tick(&Vec::from_iter(PARTY[1..size].iter().map(|&it| Input::Connect(it, guest(it.0.into())))));
        game
    }

    pub fn by(&mut self, player: PlayerId, command: Command) -> Vec<Event> {
        self.send(Input::Command(player, command))
    }

    pub fn hero_of(&self, player: PlayerId) -> HeroView {
        self.view().hero(player).unwrap().clone()
    }

    pub fn put(&mut self, player: PlayerId, at: Vec2) {
        assert_eq!(refusals(&self.send(Input::Cheat(player, Cheat::Teleport(at)))), []);
    }

    pub fn fell(&mut self, player: PlayerId) -> Vec<Event> {
        let target = self.hero_of(player).actor;
        self.send(Input::Cheat(player, Cheat::Damage { target, amount: 1e6, credited: false }))
    }

    pub fn call_to_the_portal(&mut self) -> Vec<Event> {
        self.teleport(PORTAL.at);
        self.command(Command::Interact(Target::Portal(0)))
    }

    pub fn enter_together(&mut self) -> Vec<Event> {
        [self.call_to_the_portal(), self.others_answer(Command::AcceptCall), self.arrive()].concat()
    }

    /// The others in camp give this answer.
    pub fn set_out(&mut self, caller: PlayerId, to: Destination, answer: Command) -> Vec<Event> {
        [self.by(caller, Command::Embark(to)), self.others_answer(answer), self.arrive()].concat()
    }

    /// A party that has just started the hold of this realm.
    pub fn party_holding(size: usize, realm: LevelSpec) -> Self {
        let mut game = Self { realm, ..Self::party_of(size) };
        game.enter_together();
        game.command(Command::Interact(Target::Hold));
        game
    }

    /// What the host answers when this scene is wanted.
    pub fn load_for(&self, wanted: remnant_rules::view::WantedScene) -> Input {
        match wanted.rooms {
            true => Input::RoomsLoaded { folder: wanted.scene, rooms: ROOMS.clone() },
            false => Input::LevelLoaded(LevelSpec { scene: wanted.scene, ..self.realm.clone() }.into()),
        }
    }
}
