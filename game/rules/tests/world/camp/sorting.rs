//! Sorting, arranging and searching.

use super::*;
use remnant_rules::camp::{self, Order, Storage};

fn bases(items: &[remnant_rules::belongings::Owned]) -> Vec<&str> {
    items.iter().map(|owned| owned.item.base.as_str()).collect()
}

#[test]
fn each_order_puts_remnants_first_and_then_does_what_it_says() {
    let mut game = roomy(0);
    let at_level = |base, at| {
        let mut item = plain(base);
        item.level = level(at);
        item
    };
    let dear = item("iron_helm", &[("armour", 2.0), ("dread", 1.0), ("clarity", 1.0)]);
    for item in [at_level("buckler", 2), at_level("iron_ring", 9), dear, sealed(ANY, 1, &[]), at_level("sabre", 1)] {
        let uid = game.give(item.clone());
        game.command(Command::Store(uid));
        game.give(item);
    }
    for (order, wanted) in [
        (Order::Kind, ["governor_ring", "sabre", "buckler", "iron_helm", "iron_ring"]),
        (Order::Level, ["governor_ring", "iron_ring", "iron_helm", "buckler", "sabre"]),
        (Order::Worth, ["governor_ring", "iron_helm", "iron_ring", "buckler", "sabre"]),
        (Order::Name, ["governor_ring", "buckler", "iron_ring", "iron_helm", "sabre"]),
    ] {
        let stash = game.belongings().stash.clone();
        game.deal(Request::Sort(Storage::Bag, order));
        assert_eq!((bases(&game.belongings().bag), &game.belongings().stash), (wanted.to_vec(), &stash), "{order:?}");
        game.deal(Request::Sort(Storage::Stash, order));
        assert_eq!(bases(&game.belongings().stash), wanted, "{order:?}");
    }
}

#[test]
fn arranging_swaps_two_items_or_sends_one_to_the_end() {
    let mut game = with_gold(0);
    let [dagger, ..] = ["dagger", "maul", "sabre"].map(|base| game.give(plain(base)));
    game.deal(Request::Arrange(dagger, 1));
    assert_eq!(bases(&game.belongings().bag), ["maul", "dagger", "sabre"]);
    game.deal(Request::Arrange(dagger, usize::MAX));
    assert_eq!(bases(&game.belongings().bag), ["maul", "sabre", "dagger"]);
    game.command(Command::Equip { item: dagger, slot: None });
    game.is_denied(Request::Arrange(dagger, 0), Refusal::NoSuchItem);
}

#[test]
fn a_search_finds_every_word_in_any_case_and_order() {
    let helm = item("iron_helm", &[("resist_fire", 9.0)]);
    let finds = |search| camp::matches_search(&CONTENT, &helm, search);
    assert!(["", "  ", "IRON", "fire helm", "salaman"].map(finds) == [true; 5]);
    assert!(["ring", "fire cold", "{name}"].map(finds) == [false; 3]);
}

#[test]
fn a_search_does_not_see_through_a_seal() {
    let mods = [("echo_static_charge", 0.0), ("burden_waning", 5.0)];
    for search in ["static", "spark", "waning"] {
        assert!(!camp::matches_search(&CONTENT, &sealed(ANY, 9, &mods), search));
        assert!(camp::matches_search(&CONTENT, &awakened(&mods), search));
    }
}

#[test]
fn the_overflow_takes_any_number_of_remnants() {
    let mut game = with_gold(0);
    for _ in 0..100 {
        let remnant = game.give(sealed(ANY, 9, &[]));
        game.command(Command::Drop(remnant));
    }
    assert_eq!(game.resumed().belongings().overflow.len(), 100);
}
