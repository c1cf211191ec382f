//! The stash's panel.

use super::*;

fn stored(game: &Run) -> Vec<&str> {
    game.belongings().stash.iter().map(|owned| owned.item.base.as_str()).collect()
}

fn stocked() -> Run {
    let mut game = unburdened();
    for (base, level) in [("iron_ring", 9), ("maul", 2), ("buckler", 5)] {
        let item = game.receive(rolled(&game, base, level, 1));
        game.command(Command::Store(item));
    }
    game.open_station(Station::Stash);
    game
}

#[test]
fn the_mouse_stores_takes_sorts_and_dresses_from_the_stash() {
    let mut game = stocked();
    let dagger = game.give("dagger");
    game.right_click(&game.cell_of(dagger));
    assert_eq!(game.place_of(dagger), Some(Stash));
    game.click(&nth(&game, "stash.sort", 0));
    assert_eq!(stored(&game), ["dagger", "maul", "buckler", "iron_ring"]);
    game.click(&nth(&game, "stash.sort", 1));
    assert_eq!(stored(&game), ["iron_ring", "buckler", "maul", "dagger"]);
    game.drag(&game.cell_of(dagger), &game.widget("weapon"));
    assert_eq!(game.place_of(dagger), Some(Equipped(Slot::Weapon)));
    game.drag(&game.cell_of(dagger), &nth(&game, "stash.cell", 20));
    game.click(&game.cell_of(dagger));
    assert_eq!(game.place_of(dagger), Some(Bag));
}

#[test]
fn typing_narrows_the_stash_and_a_click_takes_what_is_shown() {
    let mut game = stocked();
    game.click_on("stash.search");
    game.type_text("BUCK");
    game.step();
    assert_eq!(game.text("stash.count"), game.content().phrase("stash.found", &[("count", &1)]));
    game.click_on("stash.cell");
    assert_eq!(stored(&game), ["iron_ring", "maul"]);
    game.click_on("stash.clear");
    game.click_on("stash.cell");
    assert_eq!(stored(&game), ["maul"]);
}

#[test]
fn a_pad_sorts_searches_takes_and_stores() {
    let mut game = stocked();
    game.pad(RightStick);
    assert_eq!(stored(&game), ["maul", "buckler", "iron_ring"]);
    pad(&mut game, &[Up, South]);
    assert!(game.shows("keyboard"));
    pad(&mut game, &[South, East]);
    assert_eq!(game.text("stash.search").chars().count(), 1);
    pad(&mut game, &[Right, South, RightBumper, LeftBumper, Right, South]);
    assert_eq!(stored(&game), ["maul", "iron_ring"]);
    pad(&mut game, &[Down, Down, Down, Right, Right, Right, Right, Right, Right, Right, West]);
    assert_eq!(stored(&game), ["maul", "iron_ring", "buckler"]);
}

#[test]
fn every_remnant_in_a_long_overflow_can_be_reached() {
    let mut game = unburdened();
    game.enter_realm();
    for _ in 0..20 {
        let remnant = game.give_remnant();
        game.command(Command::Drop(remnant));
    }
    game.return_to_camp();
    game.open_station(Station::Stash);
    let last = game.belongings().overflow[19].uid;
    (0..2).for_each(|_| game.click_on("overflow.page"));
    game.click(&nth(&game, "overflow.cell", 3));
    assert_eq!(bag(&game), [last]);
}

#[test]
fn a_stations_panel_closes_when_the_hero_travels() {
    let mut game = stocked();
    game.command(Command::ReturnToCamp);
    game.step();
    assert!(!game.shows("stash"));
}
