//! What a player meets in ordinary play: leaving, pausing, the reveal, judging items and being told what happened.

mod comparing;
mod guidance;
mod leaving;
mod pausing;
mod reveal;
mod skills;
mod tidying;

use fyrox::keyboard::KeyCode;
use remnant_game::controls::Button;
use remnant_rules::{
    content::ModKind,
    item::{self, Item},
    level::Station,
};
use remnant_tests::prelude::*;

fn in_the_warren() -> Run {
    let mut game = Scenario::warren().start();
    game.embark(WARREN);
    game
}

fn rolled(game: &Run, id: &str, level: u32, seed: u64) -> Item {
    item::give(&game.content(), id, level.try_into().unwrap(), seed).unwrap()
}

/// The names of a Remnant's Echoes and Burdens.
fn secrets(game: &Run, remnant: &Item) -> Vec<String> {
    let sealed = remnant.all_mods().filter(|rolled| matches!(rolled.kind, ModKind::Echo | ModKind::Burden));
    sealed.map(|rolled| game.content().modifier(&rolled.id).unwrap().name.clone()).collect()
}

fn hold(game: &mut Run, button: Button, seconds: f32) {
    game.controls().set(button, true);
    game.wait(seconds);
    game.controls().set(button, false);
    game.wait(0.05);
}

/// Where a point of the hero's level is drawn.
fn pixel_at(game: &Run, at: Vec2) -> fyrox::core::algebra::Vector2<f32> {
    game.pixel_of(Vector3::from(game.level().offset) + Vector3::new(at.x, 0.4, at.z))
}

#[track_caller]
fn assert_fits(game: &Run, names: &[&str]) {
    assert_eq!(game.misfits(names), [""; 0]);
}
