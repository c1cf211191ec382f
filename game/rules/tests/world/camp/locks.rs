//! Locks, and selling all that is not locked.

use super::*;
use remnant_rules::camp::sale_price;

#[test]
fn a_locked_item_is_neither_sold_nor_dropped_and_stays_locked_in_a_save() {
    let mut game = roomy(0);
    let ring = game.give(plain("iron_ring"));
    let unlocked = game.world.save(ME).unwrap().to_text();
    assert_eq!(game.deal(Request::SetLock(ring, true)), CampEvent::LockSet { item: ring, locked: true });
    game.is_denied(Request::Sell(ring), Refusal::Locked);
    game.is_denied(Request::SellUnlocked, Refusal::NothingToSell);
    assert_eq!(refusals(&game.command(Command::Drop(ring))), [Refusal::Locked]);
    assert!(game.resumed().item(ring).is_locked() && !unlocked.contains("locked"));

    game.enter();
    game.deal(Request::SetLock(ring, false));
    game.is_denied(Request::SellUnlocked, Refusal::NotInCamp);
    assert_eq!((refusals(&game.command(Command::Drop(ring))), game.place_of(ring)), (vec![], None));
}

#[test]
fn a_bulk_sale_spares_remnants_and_what_is_locked_or_worn_and_the_dearest_can_be_bought_back() {
    let mut game = roomy(0);
    let (worn, remnant) = (game.wear(plain("iron_helm")), game.give(sealed(ANY, 5, &[])));
    let locked = game.give(plain("iron_ring"));
    game.deal(Request::SetLock(locked, true));
    let spare = Vec::from_iter((1..=20).rev().map(|step| game.give(rolled("iron_ring", step * 10, 1))));
    let price = spare.iter().map(|&ring| sale_price(&CONTENT, game.item(ring)).unwrap()).sum();

    assert_eq!(game.deal(Request::SellUnlocked), CampEvent::SoldUnlocked { count: 20, price });
    assert_eq!((game.purse(), game.belongings().bag.len()), (price, 2));
    let places = [worn, remnant, locked, spare[0], spare[19]].map(|item| game.place_of(item));
    let [helm, bag, sold] = [Whereabouts::Equipped(Slot::Helm), Whereabouts::Bag, Whereabouts::BuyBack].map(Some);
    assert_eq!(places, [helm, bag, bag, sold, None]);
}

#[test]
fn a_bulk_sale_that_the_purse_cannot_hold_is_refused_whole() {
    let price = sale_price(&CONTENT, &plain("iron_ring")).unwrap();
    let mut game = roomy(u64::MAX - price);
    game.give(plain("iron_ring"));
    game.give(plain("iron_ring"));
    game.is_denied(Request::SellUnlocked, Refusal::BadNumber);
}
