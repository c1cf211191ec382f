//! A tick of a paused game.

use crate::harness::*;

/// Whether an enemy moves in ticks that say that the game is paused.
fn moves(mut game: Game) -> bool {
    let (biter, helm) = (game.spawn("biter", at(0.0, 4.0)), game.give(plain("iron_helm")));
    let before = game.enemy(biter);
    game.world.tick(&[Input::Command(ME, Command::Equip { item: helm, slot: None }), Input::Paused]);
    assert_eq!(game.belongings().worn[&Slot::Helm].uid, helm);
    (0..120).for_each(|_| _ = game.send(Input::Paused));
    game.enemy(biter) != before
}

#[test]
fn commands_are_carried_out_and_only_a_solo_game_stands_still() {
    assert_eq!([1, 2].map(|size| moves(Game::party_of(size))), [false, true]);
}
