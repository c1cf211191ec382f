//! Packs, bosses, spoils and growth, and the bot's way to the ending.

mod bosses;
mod growth;
mod packs;
mod playthrough;
mod spoils;

use crate::harness::*;
use remnant_rules::level::SpawnerSpec;
use std::sync::{Arc, LazyLock};

/// What a `prize` is worth.
const WORTH: u32 = 10;

/// The plain enemies, a `prize` that stands still and pays, and the shipped ones.
static CAMPAIGN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    load(&tuned(|balance, enemies| {
        balance.hero.dungeon_healing = 0.0;
        let mut prize = enemies[0].clone();
        (prize.id, prize.worth, prize.drop_chance) = ("prize".into(), WORTH, 0.0);
        enemies.extend(SHIPPED.1.enemies().iter().cloned().chain([prize]));
    }))
});

fn pack(pack: u32, enemy: &str, count: u32, centre: Vec2) -> SpawnerSpec {
    spawner(enemy, count, centre, SpawnTrigger::Pack { pack })
}

fn field(spawners: Vec<SpawnerSpec>) -> Game {
    Game::with(CAMPAIGN.clone(), LevelSpec { spawners, ..LevelSpec::open_field("levels/camp.rgs", 80.0) })
}

fn cheat(game: &mut Game, cheat: Cheat) -> Vec<Event> {
    game.send(Input::Cheat(ME, cheat))
}
