//! The whole loop, played by the bot with the shipped numbers.

use crate::harness::*;
use remnant_rules::{bot::Bot, units::ItemLevel};

#[test]
fn the_bot_wins_a_remnant_wears_it_and_awakens_it() {
    let content = &SHIPPED.1;
    let enemy = &content.enemies()[0].id;
    let hunting_ground = spawner(enemy, 3, at(-9.0, -9.0), SpawnTrigger::Ambient { respawn: Some(Ticks(120)) });
    let home = LevelSpec { spawners: vec![hunting_ground], ..camp_with([wall(at(0.0, 2.0), at(6.0, 3.0))]) };
    let mut realm = realm_with(|hold| (hold.target, hold.closing) = (Ticks(900), Ticks(600)));
    realm.spawners[0].enemy = enemy.clone();

    for seed in 0..10 {
        let opening = Opening { save: Save::new(content, seed).unwrap(), home: home.clone(), level: ItemLevel::FIRST };
        let mut game = Game { world: World::open(content.clone(), opening).unwrap(), realm: realm.clone() };
        let mut bot = Bot::new(ME);
        let awakened = (0..Ticks::from_seconds(600.0).0).any(|_| {
            let commands = bot.think(&game.world, &game.view()).into_iter().map(|command| Input::Command(ME, command));
            let loads = game.answers().into_iter().filter(|answer| matches!(answer, Input::LevelLoaded(_)));
            count!(game.world.tick(&Vec::from_iter(commands.chain(loads))), Event::ItemAwakened { .. }) > 0
        });
        assert!(awakened, "seed {seed} ended at {:#?}", game.hero());
    }
}
