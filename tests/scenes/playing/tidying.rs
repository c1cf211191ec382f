//! Spending many points, locking items and selling the rest.

use super::*;
use fyrox::event::MouseButton;
use remnant_rules::camp::Request;

#[test]
fn a_held_press_spends_point_after_point_and_the_other_button_spends_them_all() {
    let mut game = Scenario::yard().start();
    game.cheat(Cheat::Experience(1_000_000));
    game.open(Screen::Sheet);
    let points = game.hero().unspent_points;
    for (spend, all) in [
        (Button::Mouse(MouseButton::Left), Button::Mouse(MouseButton::Right)),
        (Button::Key(KeyCode::Enter), Button::Key(KeyCode::KeyF)),
        (Button::Pad(PadButton::South), Button::Pad(PadButton::West)),
    ] {
        game.hover(&game.widget("sheet.attribute"));
        hold(&mut game, spend, 0.2);
        assert_eq!(game.hero().unspent_points, points - 1);
        hold(&mut game, spend, 1.0);
        let left = game.hero().unspent_points;
        game.wait(0.5);
        assert!((12..=16).contains(&(points - left)) && game.hero().unspent_points == left, "{points} to {left}");
        assert_fits(&game, &["bag.hints"]);
        game.tap(all);
        assert_eq!(game.hero().unspent_points, 0);
        game.click_on("sheet.reset");
    }
    hold(&mut game, Button::Key(KeyCode::ArrowUp), 0.05);
    hold(&mut game, Button::Key(KeyCode::Enter), 0.5 + points as f32 * 0.06);
    assert!(game.hero().unspent_points == 0 && !game.events().any(|it| matches!(it, Event::Refused { .. })));
}

#[test]
fn the_mouse_locks_what_is_to_be_kept_and_sells_the_rest_after_a_question() {
    let mut game = Scenario::yard().start();
    game.empty_bag();
    let [helm, boots, remnant] = ["iron_helm", "trail_boots", "factory"].map(|id| game.give(id));
    game.fill_bag();
    game.open_station(Station::Vendor);
    game.drag(&game.cell_of(helm), &game.widget("bag.lock"));
    game.click_on("bag.lock");
    game.click(&game.cell_of(boots));
    assert_fits(&game, &["bag", "vendor"]);
    game.click_on("bag.lock");
    assert_eq!(game.widgets("cell.lock").len(), 2);
    game.right_click(&game.cell_of(helm));
    game.assert_says(&Refusal::Locked.text(&game.content()));

    let (spare, gold) = (game.belongings().bag.len() - 3, game.belongings().gold);
    game.click_on("vendor.sell_all");
    game.click_on("question_no");
    assert_eq!(game.belongings().gold, gold);
    game.click_on("vendor.sell_all");
    let asked = game.text("question");
    assert_fits(&game, &["question"]);
    game.click_on("question_yes");
    assert!(
        asked.contains(&format!("{spare} items from your bag for {} gold", game.belongings().gold - gold)),
        "{asked}"
    );
    assert_eq!(Vec::from_iter(game.belongings().bag.iter().map(|it| it.uid)), [helm, boots, remnant]);
}

#[test]
fn a_pad_locks_and_sells_the_rest() {
    use PadButton::*;
    let mut game = Scenario::yard().start();
    game.empty_bag();
    let [ring, helm] = ["iron_ring", "iron_helm"].map(|id| game.give(id));
    game.open(Screen::Bag);
    [Right, Down, Down, Down, Down, South, Up, Up, Up, Up, Left, South].into_iter().for_each(|it| game.pad(it));
    assert!(game.item(helm).is_locked() && game.place_of(helm) == Some(Whereabouts::Bag));

    game.open_station(Station::Vendor);
    [Right, Right, Right, Right, Down, Down, Down, South, Right, South].into_iter().for_each(|it| game.pad(it));
    assert_eq!([ring, helm].map(|it| game.place_of(it)), [Whereabouts::BuyBack, Whereabouts::Bag].map(Some));
}

#[test]
fn a_locked_item_that_is_dragged_away_stays_worn() {
    let mut game = Scenario::yard().start();
    let sword = game.belongings().worn[&Slot::Weapon].uid;
    game.command(Command::Camp(Request::SetLock(sword, true)));
    game.open_station(Station::Vendor);
    for onto in ["vendor.ware", "bag.ground"] {
        game.drag(&game.widget("weapon"), &game.widget(onto));
        assert_eq!(game.place_of(sword), Some(Whereabouts::Equipped(Slot::Weapon)));
    }
    game.assert_says(&Refusal::Locked.text(&game.content()));
}
