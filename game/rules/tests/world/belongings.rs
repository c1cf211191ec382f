//! Moving items between the hands, the bag and the stash.

use crate::harness::*;

#[track_caller]
fn assert_refused_whole(game: &mut Game, command: Command, why: Refusal) {
    let before = game.belongings().clone();
    assert_eq!(refusals(&game.command(command)), [why]);
    assert_eq!(game.belongings(), &before);
}

fn place(game: &Game, item: ItemUid) -> Whereabouts {
    game.belongings().find(item).unwrap().0
}

#[test]
fn a_move_that_does_not_fit_is_refused_whole() {
    let mut game = Game::new();
    let sword = game.wear(plain("arming_sword"));
    game.wear(plain("buckler"));
    let [stored, _] = [(); 2].map(|()| {
        let ring = game.give(plain("iron_ring"));
        game.command(Command::Store(ring));
        ring
    });
    let (maul, shard) = (game.give(plain("maul")), game.give(plain("ember_shard")));
    game.fill_bag();
    assert_refused_whole(&mut game, Command::Equip { item: maul, slot: None }, Refusal::BagFull);
    assert_refused_whole(&mut game, Command::Equip { item: maul, slot: Some(Slot::Helm) }, Refusal::DoesNotFit);
    assert_refused_whole(&mut game, Command::Equip { item: shard, slot: None }, Refusal::DoesNotFit);
    assert_refused_whole(&mut game, Command::Unequip(sword), Refusal::BagFull);
    assert_refused_whole(&mut game, Command::Retrieve(stored), Refusal::BagFull);
    assert_refused_whole(&mut game, Command::Store(maul), Refusal::StashFull);
}

#[test]
fn a_straight_swap_needs_no_room_in_the_bag() {
    let mut game = Game::new();
    let (sword, dagger) = (game.wear(plain("arming_sword")), game.give(plain("dagger")));
    game.fill_bag();
    game.command(Command::Equip { item: dagger, slot: None });
    assert_eq!((place(&game, sword), place(&game, dagger)), (Whereabouts::Bag, Whereabouts::Equipped(Slot::Weapon)));
}

#[test]
fn a_two_handed_weapon_and_a_shield_displace_each_other() {
    let mut game = Game::new();
    let (shield, maul) = (game.wear(plain("buckler")), game.wear(plain("maul")));
    assert_eq!(place(&game, shield), Whereabouts::Bag);
    game.command(Command::Equip { item: shield, slot: None });
    assert_eq!(place(&game, maul), Whereabouts::Bag);
}

#[test]
fn the_stash_is_out_of_reach_in_a_realm() {
    let mut game = Game::new();
    let ring = game.give(plain("iron_ring"));
    game.enter();
    assert_refused_whole(&mut game, Command::Store(ring), Refusal::StashIsInCamp);
}

#[test]
fn every_change_to_an_item_or_its_place_announces_itself() {
    let mut game = Game::new();
    let item = game.give(sealed(ANY, 2, &[]));
    let mut announces = |change: &dyn Fn(&mut Game) -> Vec<Event>, wanted: Event| {
        let before = game.hero().belongings_revision;
        assert!(change(&mut game).contains(&wanted), "{wanted:?}");
        assert!(game.hero().belongings_revision > before, "{wanted:?}");
    };
    let (player, moved) = (ME, || Event::ItemMoved { player: ME, item });
    announces(&|game| game.command(Command::Equip { item, slot: None }), moved());
    announces(&Game::kill, Event::DesireAdvanced { player, item, progress: 1, target: 2 });
    announces(&Game::kill, Event::ItemAwakened { player, item });
    announces(&|game| game.command(Command::Unequip(item)), moved());
    announces(&|game| game.command(Command::Drop(item)), moved());
    announces(&Game::pick_up, Event::ItemTaken { player, item });
}
