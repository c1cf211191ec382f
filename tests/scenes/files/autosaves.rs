//! What reaches the disk with no quitting, and so would survive a crash.

use super::*;
use remnant_rules::{
    camp::{Order, Request, Storage, Work},
    content::{Attribute, ModKind},
};
use remnant_tests::prelude::*;
use std::time::Duration;

/// Waits for the writing thread, and runs no tick meanwhile.
#[track_caller]
fn assert_saved(game: &Run, profile: &Profile) {
    let now = game.session().world().save(FIRST_PLAYER).unwrap().character;
    for _ in 0..4000 {
        if profile.load(FIRST).unwrap().save.character == now {
            return;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(profile.load(FIRST).unwrap().save.character, now);
}

#[test]
fn every_dealing_in_camp_is_saved_in_its_own_tick() {
    let (_folder, profile) = profile();
    profile.create(&hero("Ash", 1_000_000)).unwrap();
    let mut game = Scenario::yard().profile(&profile).start();
    let (helm, maul) = (game.give("iron_helm"), game.give("maul"));
    game.cheat(Cheat::Experience(5000));
    assert_saved(&game, &profile);
    let ware =
        game.session().world().character(FIRST_PLAYER).unwrap().ledger.vendor.on_offer(&CONTENT).next().unwrap().0.id;
    let prefix = game.item(maul).all_mods().find(|rolled| rolled.kind == ModKind::Prefix).unwrap().id.clone();
    for command in [
        Command::SpendPoint(Attribute::Dread),
        Command::Equip { item: helm, slot: None },
        Command::Store(maul),
        Command::Retrieve(maul),
        Command::Camp(Request::Buy(ware)),
        Command::Camp(Request::Sell(maul)),
        Command::Camp(Request::BuyBack(maul)),
        Command::Camp(Request::Craft(maul, Work::Reroll(prefix))),
        Command::Camp(Request::Arrange(maul, 0)),
        Command::Camp(Request::Sort(Storage::Bag, Order::Kind)),
        Command::Drop(maul),
    ] {
        let before = game.session().world().save(FIRST_PLAYER);
        game.command(command.clone());
        assert_ne!(game.session().world().save(FIRST_PLAYER), before, "{command:?} changed nothing");
        assert_saved(&game, &profile);
    }
    assert!(game.ticks() < 60, "the regular save has had no chance to stand in");
}

#[test]
fn gold_is_saved_as_it_is_picked_up_and_kills_within_five_seconds() {
    let (_folder, profile) = profile();
    let mut game = Scenario::yard().profile(&profile).start();
    let purse = game.belongings().gold;
    while game.level().gold.is_empty() {
        game.make_kills(1);
    }
    let pile = game.level().gold[0].at;
    game.teleport(pile.x, pile.z);
    game.until("the gold is taken", 120, |game| game.belongings().gold > purse);
    assert_saved(&game, &profile);
    game.make_kills(1);
    game.wait(5.0);
    assert_saved(&game, &profile);
}

#[test]
fn a_crash_in_a_dungeon_resumes_in_camp_with_what_was_earned_there() {
    let (_folder, profile) = profile();
    let mut game = Scenario::shipped().profile(&profile).start();
    game.step();
    game.cheat(Cheat::Experience(1));
    let first = game.session().world().character(FIRST_PLAYER).unwrap().journey.next(CONTENT.atlas());
    game.cheat(Cheat::Embark(first));
    assert_saved(&game, &profile);
    game.finish_travelling();
    game.make_kills(3);
    let found = game.give("maul");
    assert!(!game.level().is_camp());
    let earned = game.session().world().character(FIRST_PLAYER).cloned().unwrap();
    drop(game);

    let game = Scenario::shipped().profile(&profile).start();
    assert!(game.level().is_camp() && game.place_of(found) == Some(Whereabouts::Bag) && earned.kills > 0);
    assert_eq!(game.session().world().character(FIRST_PLAYER), Some(&earned));
}
