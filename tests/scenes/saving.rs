//! Saving and resuming through a profile on disk.

use crate::files::profile;
use remnant_tests::prelude::*;

#[test]
fn quitting_and_resuming_keeps_every_item_and_a_desires_progress() {
    let (_folder, profile) = profile();
    let mut game = Scenario::yard().profile(&profile).start();
    let (remnant, stored) = (game.give_remnant(), game.give("maul"));
    game.give("astral");
    game.equip(remnant);
    game.command(Command::Store(stored));
    game.make_kills(3);
    let (belongings, desire) = (game.belongings().clone(), game.text("hud.desire"));
    game.quit();

    let mut game = Scenario::yard().seed(99).profile(&profile).start();
    assert_eq!((game.belongings(), game.text("hud.desire")), (&belongings, desire));
    assert!(belongings.find(game.give("dagger")).is_none(), "a uid is never used twice");
    game.make_kills(game.kills_wanted(remnant));

    // No quitting this time: the awakening itself was saved.
    drop(game);
    let game = Scenario::yard().profile(&profile).start();
    assert!(game.item(remnant).remnant().unwrap().is_awakened() && !game.shows("hud.desire"));
}

#[test]
fn a_reward_survives_a_crash_before_it_is_taken_and_the_player_is_told_once() {
    let (_folder, profile) = profile();
    let mut game = Scenario::yard().profile(&profile).start();
    game.enter_realm();
    game.win_hold();
    let name = game.text("loot.name");
    drop(game);

    let mut game = Scenario::yard().profile(&profile).start();
    game.step();
    game.assert_says(&game.content().phrase("toast.kept", &[("item", &name)]));
    game.quit();
    let mut game = Scenario::yard().profile(&profile).start();
    game.step();
    assert!(!game.shows("toast") && game.belongings().overflow.len() == 1);
}
