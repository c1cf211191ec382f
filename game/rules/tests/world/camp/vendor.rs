//! Buying, selling, buying back, and when the stock changes.

use super::*;
use remnant_rules::{
    camp::{self, Category, Order, Storage, Work},
    content::{ModKind, Place},
};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

#[test]
fn a_purchase_moves_that_very_item_to_the_bag_for_its_price() {
    let mut game = with_gold(500);
    let (ware, item, price) = game.wares().remove(3);
    let CampEvent::Bought { item: bought, .. } = game.deal(Request::Buy(ware)) else { panic!() };
    assert_eq!((game.item(bought), game.place_of(bought), game.purse()), (&item, Some(Whereabouts::Bag), 500 - price));
    game.is_denied(Request::Buy(ware), Refusal::NoSuchItem);
}

#[test]
fn a_purchase_without_the_gold_or_the_room_is_refused_whole() {
    let (ware, _, price) = with_gold(0).wares().remove(0);
    with_gold(price - 1).is_denied(Request::Buy(ware), Refusal::TooLittleGold);
    with_gold(price).deal(Request::Buy(ware));
    let mut game = with_gold(RICH);
    let sold = game.give(plain("dagger"));
    game.deal(Request::Sell(sold));
    game.fill_bag();
    game.is_denied(Request::Buy(ware), Refusal::BagFull);
    game.is_denied(Request::BuyBack(sold), Refusal::BagFull);
}

#[test]
fn every_stock_has_each_kind_of_equipment_near_the_heros_level_and_no_remnant_base() {
    let above = CONTENT.camp().vendor.levels_above;
    for at in 1..=100 {
        let wares = start(CONTENT.clone(), |character| character.level = level(at)).wares();
        assert_eq!(wares.len(), CONTENT.camp().vendor.stock);
        let kinds: BTreeSet<_> = wares.iter().map(|ware| Category::of(&CONTENT, &ware.1).unwrap()).collect();
        assert_eq!(kinds, Category::iter().collect());
        for (_, item, _) in wares {
            assert!(!CONTENT.base(&item.base).unwrap().remnant && item.remnant().is_none(), "{item:?}");
            assert!((at..=at + above).contains(&item.level.get()), "{item:?}");
            bench::assert_could_have_dropped(&item);
        }
    }
}

#[test]
fn neither_reloading_nor_travelling_nor_waiting_changes_the_stock() {
    let mut game = with_gold(RICH);
    game.deal(Request::Buy(game.wares()[0].0));
    let stock = game.wares();
    game.enter();
    game.leave();
    game.run(600);
    let mut game = game.resumed();
    game.run(5);
    assert_eq!(game.wares(), stock);
}

#[test]
fn the_stock_is_renewed_by_a_level_a_realm_or_enough_kills() {
    let saved = with_gold(0).me().clone();
    let kills = CONTENT.camp().vendor.renew_after_kills;
    let after = |progress: &dyn Fn(&mut Character)| {
        start(CONTENT.clone(), |character| {
            *character = saved.clone();
            progress(character);
        })
    };
    let stock = after(&|_| {}).wares();
    assert_eq!(after(&|it| it.kills += kills - 1).wares(), stock);
    for mut game in [after(&|it| it.kills += kills), after(&|it| it.realms_won += 1), after(&|it| it.level = level(6))]
    {
        assert!(game.wares().iter().all(|new| stock.iter().all(|old| old.1 != new.1)));
        assert_eq!(game.me().kills_until_new_stock(&CONTENT), kills);
        game.is_denied(Request::Buy(stock[0].0), Refusal::NoSuchItem);
    }
}

#[test]
fn nothing_done_after_a_reload_changes_what_the_next_stock_will_be() {
    let next_stock = |drops: u32| {
        let mut game = with_gold(0).resumed();
        for _ in 0..drops {
            let post = game.spawn("post", at(-9.0, -9.0));
            game.send(slay(ME, post));
        }
        game.enter();
        game.command(Command::Interact(Target::Hold));
        game.win();
        assert_eq!(count!(game.leave(), Event::Camp { news: CampEvent::Restocked, .. }), 1);
        game.wares()
    };
    assert_eq!(next_stock(0), next_stock(1));
}

#[test]
fn a_sale_can_be_undone_for_what_it_paid() {
    let mut game = with_gold(0);
    let item = rolled("sabre", 40, 1);
    let uid = game.give(item.clone());
    game.deal(Request::Sell(uid));
    assert_eq!(Some(game.purse()), camp::sale_price(&CONTENT, &item));
    assert!(0 < game.purse() && game.purse() < camp::worth(&CONTENT, &item).unwrap());
    game.is_denied(Request::Sell(uid), Refusal::NoSuchItem);
    assert_eq!(refusals(&game.command(Command::Equip { item: uid, slot: None })), [Refusal::NoSuchItem]);
    let mut game = game.resumed();
    game.deal(Request::BuyBack(uid));
    assert_eq!((game.purse(), game.item(uid), game.place_of(uid)), (0, &item, Some(Whereabouts::Bag)));
}

#[test]
fn a_sold_remnant_outlasts_any_number_of_later_sales() {
    let mut game = with_gold(0);
    let mut sell = |item| {
        let uid = game.give(item);
        game.deal(Request::Sell(uid));
        uid
    };
    let (remnant, kept) = (sell(sealed(ANY, 5, &[])), CONTENT.camp().vendor.buy_back);
    let rings: Vec<_> = (0..kept * 3).map(|_| sell(plain("iron_ring"))).collect();
    let left: Vec<_> = game.belongings().buy_back.iter().map(|sold| sold.owned.uid).collect();
    assert_eq!(left, rings.into_iter().rev().take(kept).chain([remnant]).collect::<Vec<_>>());
    game.resumed().deal(Request::BuyBack(remnant));
}

#[test]
fn a_price_gives_nothing_behind_a_seal_away() {
    let worth = |mods: &[(&str, f32)]| camp::worth(&CONTENT, &sealed(ANY, 5, mods));
    assert_eq!(worth(&[]), worth(&[("echo_static_charge", 0.0), ("burden_waning", 9.0)]));
}

#[test]
fn the_services_are_shut_outside_camp_but_the_bag_and_the_filter_are_not() {
    let mut game = with_gold(RICH);
    let (ware, sold, kept) = (game.wares()[0].0, game.give(plain("dagger")), game.give(rolled("sabre", 80, 1)));
    let stored = game.give(plain("iron_ring"));
    game.command(Command::Store(stored));
    game.deal(Request::Sell(sold));
    game.enter();
    let add = Request::Craft(kept, Work::Add(ModKind::Prefix));
    for request in [Request::Buy(ware), Request::Sell(kept), Request::BuyBack(sold), add] {
        game.is_denied(request, Refusal::NotInCamp);
    }
    game.is_denied(Request::Sort(Storage::Stash, Order::Name), Refusal::StashIsInCamp);
    game.is_denied(Request::Arrange(stored, 0), Refusal::StashIsInCamp);
    game.deal(Request::Sort(Storage::Bag, Order::Name));
    game.deal(Request::SetFilter(Default::default()));
}

#[test]
fn a_new_hero_can_take_up_every_weapon_class_without_spending() {
    let content = SHIPPED.1.clone();
    let mut game = start(content.clone(), |character| *character = Save::new(&content, 1).unwrap().character);
    let mut classes = BTreeSet::from([game.hero().weapon]);
    for owned in game.belongings().bag.clone() {
        game.command(Command::Equip { item: owned.uid, slot: None });
        classes.insert(game.hero().weapon);
    }
    assert_eq!(classes, remnant_rules::content::WeaponClass::iter().collect());
}

#[test]
fn a_vendor_who_pays_more_than_he_asks_is_an_error_on_its_line() {
    let (mut files, file) = (FILES.clone(), "content/camp.ron");
    let (before, after) = files[file].split_once("pays: ").unwrap();
    let line = before.lines().count();
    files.insert(file.into(), format!("{before}pays: 1.5,{}", after.split_once(',').unwrap().1));
    let problems = Content::load(&files).unwrap_err();
    let problem = problems.iter().find(|problem| problem.file == file).unwrap();
    assert_eq!((&problem.place, problem.message.as_str()), (&Place::Line(line), "`pays` cannot be 1.5"));
}
