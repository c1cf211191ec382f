//! The protocol on a simulated network, with the shipped content on an open field.

mod abuse;
mod admission;
mod playing;
mod sockets;

use crate::*;
use remnant_rules::{
    bot::Seating,
    client::Client,
    command::{Cheat, Command, Input, Intent},
    content::{Content, ContentFiles},
    event::Event,
    level::LevelSpec,
    math::{Circle, Vec2},
    save::Save,
    units::{ItemLevel, PlayerId},
    world::{Opening, World},
};
use std::{
    fs,
    path::Path,
    sync::{Arc, LazyLock},
};

fn read_folder(data: &Path, folder: &str, files: &mut ContentFiles) {
    for entry in fs::read_dir(data.join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_folder(data, &path, files);
        } else if path.ends_with(".ron") {
            files.insert(path, fs::read_to_string(entry.path()).unwrap());
        }
    }
}

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mut files = ContentFiles::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data"), "content", &mut files);
    Arc::new(Content::load(&files).unwrap())
});

fn poor_link() -> Conditions {
    Conditions::new(150.0, 5.0)
}

fn level() -> ItemLevel {
    20.try_into().unwrap()
}

fn hero(seed: u64) -> Save {
    Save::geared(&CONTENT, seed, level()).unwrap()
}

fn field() -> World {
    let home = LevelSpec::open_field("field", 120.0);
    World::open(CONTENT.clone(), Opening { save: hero(0), home, level: level() }).unwrap()
}

fn walking(x: f32, z: f32) -> Command {
    Command::Act(Intent { movement: Vec2::new(x, z), ..Intent::default() })
}

/// A host with a hero of its own, and its guests.
struct Game {
    world: World,
    party: SimulatedParty,
}

impl Game {
    fn new(guests: u64, conditions: Conditions, seed: u64) -> Self {
        let mut game = Self { world: field(), party: SimulatedParty::new(&CONTENT, conditions, seed) };
        (1..=guests).for_each(|seed| assert_eq!(game.add(&hero(seed)), None));
        game.wait(60);
        game
    }

    fn add(&mut self, save: &Save) -> Option<Dismissal> {
        self.party.add(&mut self.world, save).dismissal().cloned()
    }

    fn send(&mut self, inputs: Vec<Input>) -> Vec<Event> {
        self.party.tick(&mut self.world, &mut [], inputs)
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.send(Vec::new())).collect()
    }

    fn guest(&mut self, place: usize) -> &mut Guest {
        &mut self.party.guests[place]
    }

    fn seen(&self, place: usize) -> &Client {
        self.party.guests[place].client().unwrap()
    }

    /// The host's own client for that guest.
    fn truth(&self, place: usize) -> Client {
        self.world.client(self.seen(place).me()).unwrap()
    }

    fn cheat(&mut self, place: usize, cheat: Cheat) -> Vec<Event> {
        self.send(vec![Input::Cheat(self.seen(place).me(), cheat)])
    }

    fn spawn(&mut self, enemy: &str, count: u32, centre: Vec2, radius: f32) {
        self.cheat(0, Cheat::Spawn { enemy: enemy.into(), count, area: Circle { centre, radius } });
    }
}
