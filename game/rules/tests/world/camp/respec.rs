//! Spending every point at once, and what moving them would do for a weapon.

use super::*;
use remnant_rules::{
    camp::{Outfit, respec_for},
    content::Attribute,
};

fn with_points() -> Game {
    let mut game = roomy(0);
    game.send(Input::Cheat(ME, Cheat::Experience(100_000)));
    game
}

#[test]
fn one_command_spends_every_point() {
    let mut game = with_points();
    let (points, all) = (game.hero().unspent_points, Command::SpendAllPoints(Attribute::Dread));
    game.command(Command::SpendPoint(Attribute::Clarity));
    game.command(all.clone());
    assert_eq!((game.me().growth.spent(Attribute::Dread), game.hero().unspent_points), (points - 1, 0));
    assert_eq!(refusals(&game.command(all)), [Refusal::NoPoints]);
}

#[test]
fn a_respec_is_foretold_only_for_a_weapon_that_would_gain_and_comes_true() {
    let mut game = with_points();
    let (content, bow) = (game.world.content().clone(), rolled("longbow", 20, 1));
    assert!(respec_for(&content, game.me(), &bow).is_none(), "no point is spent");
    game.command(Command::SpendAllPoints(Attribute::Ferocity));
    assert!(respec_for(&content, game.me(), &plain("iron_ring")).is_none());
    let (attribute, moved) = respec_for(&content, game.me(), &bow).unwrap();
    let foretold = Outfit::of(&content, &moved).trying(&bow, Slot::Weapon).hit();

    game.wear(bow.clone());
    assert!(Outfit::of(&content, game.me()).hit() < foretold);
    game.command(Command::ResetPoints);
    game.command(Command::SpendAllPoints(attribute));
    assert_near(Outfit::of(&content, game.me()).hit(), foretold);
    assert!(respec_for(&content, game.me(), &bow).is_none());
}
