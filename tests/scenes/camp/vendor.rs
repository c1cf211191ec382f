//! The vendor's panel.

use super::*;

fn wares(game: &Run) -> Vec<(Item, u64)> {
    me(game).ledger.vendor.on_offer(&game.content()).map(|(ware, price)| (ware.item.clone(), price)).collect()
}

#[test]
fn the_mouse_buys_sells_and_buys_back_at_the_prices_shown() {
    let mut game = unburdened();
    enrich(&mut game);
    game.open_station(Station::Vendor);
    let (gold, (item, price)) = (game.belongings().gold, wares(&game).remove(2));
    game.hover(&nth(&game, "vendor.ware", 2));
    assert_eq!(
        [game.text("tooltip.price"), nth(&game, "vendor.price", 2).text],
        [price.to_string(), price.to_string()]
    );
    game.click(&nth(&game, "vendor.ware", 2));
    let bought = bag(&game)[0];
    assert_eq!((game.item(bought), game.text("gold")), (&item, (gold - price).to_string()));

    game.hover(&game.cell_of(bought));
    let offered: u64 = game.text("tooltip.price").parse().unwrap();
    game.right_click(&game.cell_of(bought));
    assert_eq!((game.place_of(bought), game.belongings().gold), (Some(BuyBack), gold - price + offered));
    game.drag(&game.cell_of(bought), &game.widget("bag.cell"));
    assert_eq!((game.place_of(bought), game.belongings().gold), (Some(Bag), gold - price));
    game.drag(&game.widget("weapon"), &game.widget("vendor.ware"));
    assert!(!game.belongings().worn.contains_key(&Slot::Weapon) && bag(&game) == [bought]);
}

#[test]
fn a_pad_buys_sells_and_buys_back() {
    let mut game = unburdened();
    enrich(&mut game);
    game.open_station(Station::Vendor);
    let wanted = wares(&game).remove(13).0;
    pad(&mut game, &[Down, Down, Right, South]);
    let bought = bag(&game)[0];
    assert_eq!(game.item(bought), &wanted);
    pad(&mut game, &[Right, Right, Right, Right, Right, West]);
    assert_eq!(game.place_of(bought), Some(BuyBack));
    pad(&mut game, &[RightBumper, LeftBumper, Down, Down, Down, South]);
    assert_eq!(game.place_of(bought), Some(Bag));
}

#[test]
fn a_ware_that_costs_too_much_says_so_and_stays() {
    let mut game = unburdened();
    game.open_station(Station::Vendor);
    game.click_on("vendor.ware");
    game.assert_says(game.content().text("tooltip.too_dear"));
    game.assert_says(&Refusal::TooLittleGold.text(&game.content()));
    assert_eq!(bag(&game), []);
}

#[test]
fn a_remnant_sold_long_ago_is_on_a_later_page() {
    let mut game = unburdened();
    let remnant = game.give_remnant();
    game.command(Command::Camp(Request::Sell(remnant)));
    (0..20).for_each(|_| enrich(&mut game));
    game.open_station(Station::Vendor);
    let pager = game.widget("vendor.sold_page").bounds;
    let back =
        Widget { bounds: fyrox::core::math::Rect::new(pager.x(), pager.y(), 16.0, pager.h()), ..game.widget("vendor") };
    game.click(&back);
    game.click_on("vendor.sold");
    assert_eq!(bag(&game), [remnant]);
}
