//! Loot, gold, experience and cleared nodes: whose they are.

use super::*;
use remnant_rules::level::ChestSpec;

fn loot(game: &Game, player: PlayerId) -> (Vec<Item>, Vec<u64>) {
    let level = game.client(player).level().clone();
    (
        level.containers.into_iter().map(|it| (*it.item).clone()).collect(),
        level.gold.iter().map(|pile| pile.amount).collect(),
    )
}

fn by_a_chest() -> Game {
    let pose = remnant_rules::math::Pose { at: AHEAD, facing: Vec2::FORWARD };
    Game::at(LevelSpec { chests: vec![ChestSpec { node: "Chest".into(), pose, rich: true }], ..camp() })
}

#[test]
fn a_players_loot_is_the_same_whoever_else_is_there() {
    let found = |others: &[PlayerId]| {
        let mut game = by_a_chest();
        others.iter().for_each(|&player| drop(game.send(Input::Connect(player, guest(player.0.into())))));
        game.command(Command::Interact(Target::Chest(0)));
        for _ in 0..3 {
            let post = game.spawn("post", at(-12.0, -12.0));
            game.send(slay(ME, post));
        }
        game
    };
    let (alone, pair, four) = (found(&[]), found(&[FRIEND]), found(&PARTY[1..]));
    assert!(loot(&alone, ME).0.len() > 3 && !loot(&alone, ME).1.is_empty());
    assert_eq!(loot(&alone, ME), loot(&four, ME));
    assert_eq!(loot(&pair, FRIEND), loot(&four, FRIEND));
    assert_ne!(loot(&pair, FRIEND), loot(&pair, ME));
}

#[test]
fn nobody_can_take_anothers_items_or_gold() {
    let mut game = by_a_chest();
    game.send(Input::Connect(FRIEND, guest(1)));
    game.command(Command::Interact(Target::Chest(0)));
    game.teleport(at(-12.0, -12.0));
    let (mine, client) = (loot(&game, ME), game.client(ME));
    for pile in &client.level().gold {
        game.put(FRIEND, pile.at);
        game.run(60);
    }
    for container in &client.level().containers {
        game.put(FRIEND, container.at);
        assert_eq!(
            refusals(&game.by(FRIEND, Command::Interact(Target::Container(container.id)))),
            [Refusal::OutOfReach]
        );
    }
    assert_eq!(loot(&game, ME), mine);
    assert!(game.world.belongings(FRIEND).unwrap().gold > 0, "their own lay there too");
}

#[test]
fn a_kill_pays_nobody_in_another_level() {
    let mut game = Game::party_of(2);
    game.enter();
    let post = game.spawn("post", at(-12.0, -12.0));
    assert_eq!(count!(game.send(slay(ME, post)), Event::LootDropped { .. }), 1);
}

#[test]
fn a_cleared_node_counts_for_each_player_there_who_had_it_open() {
    let atlas = CONTENT.atlas();
    let second = Destination::Node(atlas.nodes[0].unlocks[0].clone());
    let mut game = Game::new();
    for player in [FRIEND, THIRD, FOURTH] {
        let mut save = guest(player.0.into());
        save.character.journey.cleared.insert(atlas.nodes[0].id.clone());
        game.send(Input::Connect(player, save));
    }
    game.by(FRIEND, Command::Embark(second.clone()));
    game.by(FOURTH, Command::DeclineCall);
    game.others_answer(Command::AcceptCall);
    game.arrive();
    game.teleport(game.client(ME).spec().exits[0].at);
    game.command(Command::Interact(Target::Exit(0)));
    let cleared = PARTY.map(|player| game.world.character(player).unwrap().journey.is_cleared(&second));
    assert_eq!(cleared, [false, true, true, false]);
    game.put(THIRD, game.client(THIRD).spec().exits[0].at);
    assert_eq!(count!(game.by(THIRD, Command::Interact(Target::Exit(0))), Event::NodeCleared { .. }), 0);
}

#[test]
fn a_node_does_not_open_for_those_who_are_left_when_its_caller_drops_out() {
    let locked = Destination::Node(CONTENT.atlas().nodes[0].unlocks[0].clone());
    let mut game = Game::party_of(2);
    game.send(Input::Cheat(FRIEND, Cheat::Embark(locked.clone())));
    game.others_answer(Command::AcceptCall);
    game.send(Input::Disconnect(FRIEND));
    game.arrive();
    game.teleport(game.client(ME).spec().exits[0].at);
    assert_eq!(count!(game.command(Command::Interact(Target::Exit(0))), Event::NodeCleared { .. }), 0);
}
