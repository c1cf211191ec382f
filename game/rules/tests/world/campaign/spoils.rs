//! Gold, chests, and where drops land.

use super::*;
use remnant_rules::{level::ChestSpec, math::Pose};

fn chest(place: Vec2, facing: Vec2, rich: bool) -> ChestSpec {
    ChestSpec { node: "Chest".into(), pose: Pose { at: place, facing }, rich }
}

#[test]
fn kills_leave_gold_at_the_authored_rate_and_size() {
    let (mut game, rules, kills) = (field(vec![]), CAMPAIGN.growth(), 600);
    let (lying, mut piles) = (|game: &Game| game.level().gold.iter().map(|pile| pile.amount).sum::<u64>(), Vec::new());
    for _ in 0..kills {
        let (prize, before) = (game.spawn("prize", at(20.0, 20.0)), lying(&game));
        game.send(slay(ME, prize));
        piles.extend(Some((lying(&game) - before) as f32 / WORTH as f32).filter(|&dropped| dropped > 0.0));
    }
    assert!(game.level().gold.len() < 40, "on crowded ground, gold joins the piles that are there");
    assert!((piles.len() as f32 / kills as f32 - rules.gold_chance).abs() < 0.06, "{}", piles.len());
    assert!(piles.iter().all(|pile| (pile - 1.0).abs() <= rules.gold_variance + 0.05));
    assert!(piles.iter().any(|&pile| pile < 0.9) && piles.iter().any(|&pile| pile > 1.1));
}

#[test]
fn gold_is_seen_to_fall_and_is_then_taken_once_by_walking_near() {
    let mut game = Game::at(LevelSpec { chests: vec![chest(AHEAD, at(0.0, -1.0), false)], ..camp() });
    game.join();
    game.command(Command::Interact(Target::Chest(0)));
    let (piles, before) = (game.level().gold, game.belongings().gold);
    assert_eq!(count!(game.run(10), Event::GoldTaken { .. }), 0);
    game.send(Input::Cheat(FRIEND, Cheat::Teleport(at(10.0, 10.0))));
    game.teleport(at(-10.0, -10.0));
    game.run(120);
    assert_eq!(game.level().gold, piles);
    game.world.tick(&[ME, FRIEND].map(|player| Input::Cheat(player, Cheat::Teleport(Vec2::ZERO))));
    let purses = game.belongings().gold + game.world.belongings(FRIEND).unwrap().gold;
    assert_eq!((purses - 2 * before, game.level().gold), (piles.iter().map(|pile| pile.amount).sum(), vec![]));
}

#[test]
fn a_chest_spills_its_hoard_once_and_all_on_this_side_of_the_wall_that_it_faces() {
    for (rich, hoard) in [(false, CONTENT.growth().chest), (true, CONTENT.growth().rich_chest)] {
        let chests = vec![chest(at(0.0, 0.5), Vec2::FORWARD, rich)];
        let home = LevelSpec { chests, ..camp_with([wall(at(-12.0, 1.5), at(12.0, 3.5))]) };
        let mut game = Game::at(home.clone());
        let events = [(); 2].map(|()| game.command(Command::Interact(Target::Chest(0)))).concat();
        assert_eq!(count!(events, Event::LootDropped { .. }) as u32, hoard.items + hoard.piles);
        let level = game.level();
        assert_eq!((level.containers.len() as u32, level.gold.len() as u32), (hoard.items, hoard.piles));
        for place in level.containers.iter().map(|it| it.at).chain(level.gold.iter().map(|it| it.at)) {
            assert!(place.z < 1.5 && home.ground.standing_room(place, 0.0) == Some(place), "{place:?}");
        }
    }
}

#[test]
fn more_drops_than_a_nook_has_room_for_all_land_in_it() {
    let walls = [
        ((-9.0, 1.0), (9.0, 9.0)),
        ((-9.0, -9.0), (9.0, -1.0)),
        ((1.0, -9.0), (9.0, 9.0)),
        ((-9.0, -9.0), (-1.0, 9.0)),
    ];
    let ground = camp_with(walls.map(|(low, high)| wall(at(low.0, low.1), at(high.0, high.1)))).ground;
    let chests = vec![chest(at(2.0, 0.0), at(1.0, 0.0), true); 6];
    let mut game = Game::at(LevelSpec { chests, ground: ground.clone(), ..camp() });
    (0..6).for_each(|chest| _ = game.command(Command::Interact(Target::Chest(chest))));
    assert_eq!(game.level().containers.len() as u32, 6 * CONTENT.growth().rich_chest.items);
    assert!(game.level().containers.iter().all(|it| ground.standing_room(it.at, 0.0) == Some(it.at)));
}
