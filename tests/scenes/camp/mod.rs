//! The camp's panels, the character sheet and the loot filter, through the real widgets.

mod bench;
mod codex;
mod dragging;
mod filter;
mod forgotten;
mod layout;
mod remnants;
mod sheet;
mod stash;
mod tooltips;
mod vendor;

use remnant_rules::{
    camp::Request,
    item::{self, Item},
    level::Station,
    save::Character,
    units::ItemUid,
};
use remnant_tests::prelude::*;
use {PadButton::*, Whereabouts::*};

fn rolled(game: &Run, id: &str, level: u32, seed: u64) -> Item {
    item::give(&game.content(), id, level.try_into().unwrap(), seed).unwrap()
}

fn me(game: &Run) -> &Character {
    game.session().world().character(FIRST_PLAYER).unwrap()
}

/// A hero in the yard with an empty bag.
fn unburdened() -> Run {
    let mut game = Scenario::yard().start();
    game.empty_bag();
    game
}

/// Sells one very good ring.
fn enrich(game: &mut Run) {
    let ring = game.receive(rolled(game, "iron_ring", 1000, 1));
    game.command(Command::Camp(Request::Sell(ring)));
}

fn pad(game: &mut Run, buttons: &[PadButton]) {
    buttons.iter().for_each(|&button| game.pad(button));
}

fn nth(game: &Run, name: &str, index: usize) -> Widget {
    game.widgets(name).swap_remove(index)
}

fn bag(game: &Run) -> Vec<ItemUid> {
    game.belongings().bag.iter().map(|owned| owned.uid).collect()
}

#[test]
fn each_station_of_the_shipped_camp_opens_its_panel_and_back_closes_it() {
    let mut game = Scenario::shipped().start();
    for (station, panel) in
        [(Station::Vendor, "vendor"), (Station::Stash, "stash"), (Station::Bench, "bench"), (Station::Codex, "codex")]
    {
        let at = game.spec().stations.iter().find(|placed| placed.station == station).unwrap().at;
        game.use_what_is_at(at);
        game.step();
        assert!(game.shows(panel), "{station:?}");
        game.pad(East);
        assert!(!game.shows(panel), "{station:?}");
    }
}
