//! A run of the Descent: its doors, its haul, and how it ends.

use super::{circumstances, kill_everything};
use remnant_rules::dungeon::Destination;
use remnant_tests::prelude::*;

fn at_depth(depth: u32) -> Run {
    arrive(Scenario::shipped().start(), depth)
}

fn arrive(mut game: Run, depth: u32) -> Run {
    game.cheat(Cheat::Embark(Destination::Descent(depth)));
    game.finish_travelling();
    game.cheat(Cheat::Invulnerable(true));
    game
}

/// Gives the boon and the curse.
fn go_down(game: &mut Run) -> Vec<String> {
    kill_everything(game);
    let doors = game.client().level().logic.doors.clone();
    assert_eq!(doors.len(), 3);
    game.use_what_is_at(doors[1].at);
    game.finish_travelling();
    doors[1].powers.clone()
}

fn haul(game: &Run) -> Option<u64> {
    game.client().character().ledger.exploits.run.as_ref().map(|run| run.gold)
}

#[test]
fn doors_add_boons_and_curses_until_the_exit_banks_the_haul() {
    let mut game = at_depth(1);
    let mut taken = go_down(&mut game);
    let first = haul(&game).unwrap();
    taken.extend(go_down(&mut game));
    let (mut held, second) = (circumstances(&game), haul(&game).unwrap());
    [&mut held, &mut taken].into_iter().for_each(|ids| ids.sort());
    assert!(held == taken && second > first * 2 && game.text("hud.haul").contains(&second.to_string()));
    assert_eq!(game.level().destination, Some(Destination::Descent(3)));

    kill_everything(&mut game);
    game.stand_near(game.spec().exits[0].at);
    game.wait(1.0);
    let gold = game.belongings().gold;
    game.press(Action::Interact);
    game.finish_travelling();
    assert!(game.belongings().gold > gold + second);
    assert_eq!(
        (haul(&game), circumstances(&game), game.client().character().ledger.exploits.longest_run),
        (None, vec![], 3)
    );
}

#[test]
fn a_run_that_is_quit_goes_on_at_its_depth() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = Scenario::shipped().profile(&remnant_game::profile::Profile::at(folder.path()));
    let mut game = arrive(scenario.clone().start(), 1);
    let taken = go_down(&mut game);
    let staked = haul(&game);
    game.quit();
    let game = scenario.start();
    assert_eq!((haul(&game), circumstances(&game)), (staked, vec![]));
    assert_eq!(circumstances(&arrive(game, 2)), taken);
}

#[test]
fn death_forfeits_the_haul_and_nothing_that_is_carried() {
    let mut game = at_depth(1);
    go_down(&mut game);
    game.cheat(Cheat::Invulnerable(false));
    let carried = game.belongings().clone();
    game.die();
    game.wait(0.5);
    game.assert_says("Your run is over");
    game.finish_travelling();
    assert_eq!((haul(&game), circumstances(&game), game.belongings()), (None, vec![], &carried));
}

#[test]
fn an_era_bleeds_into_each_depth_and_the_last_hour_waits_at_twenty() {
    let game = at_depth(2);
    game.assert_says("The Flooded Crypt");
    assert!(game.client().logic().set_pieces.iter().any(|it| it.scene.starts_with("prefabs/drowned/bleed")));
    assert_eq!(at_depth(20).spec().boss.as_ref().unwrap().enemy, "last_hour");
}
