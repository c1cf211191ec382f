//! Moving items about the bag and the hero.

use super::*;

#[test]
fn a_drag_wears_an_item_in_the_slot_it_lands_on_and_takes_it_off_again() {
    let mut game = unburdened();
    let [ring, other] = ["iron_ring", "garnet_ring"].map(|base| game.give(base));
    game.open(Screen::Bag);
    game.drag(&game.cell_of(ring), &game.widget("right_ring"));
    assert_eq!(game.place_of(ring), Some(Equipped(Slot::RightRing)));
    game.click(&game.cell_of(other));
    game.drag(&game.cell_of(ring), &game.widget("left_ring"));
    assert_eq!(
        [ring, other].map(|it| game.place_of(it)),
        [Slot::LeftRing, Slot::RightRing].map(|it| Some(Equipped(it)))
    );
    game.drag(&game.cell_of(ring), &nth(&game, "bag.cell", 9));
    assert_eq!(bag(&game), [ring]);
}

#[test]
fn a_drag_to_the_wrong_slot_or_to_nowhere_changes_nothing() {
    let mut game = unburdened();
    let helm = game.give("iron_helm");
    game.open(Screen::Bag);
    let before = game.belongings().clone();
    game.drag(&game.cell_of(helm), &game.widget("boots"));
    game.assert_says(&Refusal::DoesNotFit.text(&game.content()));
    game.drag_between(game.cell_of(helm).bounds.center(), game.host.ui().screen_size() * 0.3);
    assert_eq!(game.belongings(), &before);
}

#[test]
fn dragging_reorders_the_bag_or_drops_an_item_and_the_button_sorts_it() {
    let mut game = unburdened();
    let [ring, helm, maul] = ["iron_ring", "iron_helm", "maul"].map(|base| game.give(base));
    game.open(Screen::Bag);
    game.drag(&game.cell_of(ring), &game.cell_of(helm));
    assert_eq!(bag(&game), [helm, ring, maul]);
    game.click_on("bag.sort");
    assert_eq!(bag(&game), [maul, helm, ring]);
    game.drag(&game.cell_of(helm), &game.widget("bag.ground"));
    assert_eq!(bag(&game), [maul, ring]);
}

#[test]
fn a_pad_carries_an_item_to_a_slot_and_shows_where_it_fits() {
    let mut game = unburdened();
    let [helm, boots, maul] = ["iron_helm", "trail_boots", "maul"].map(|base| game.give(base));
    pad(&mut game, &[Select, Right, RightTrigger]);
    assert!(game.shows("dragged") && !game.shows("tooltip"));
    assert!(game.widget("boots").bounds.contains(game.widget("slot.fits").bounds.center()));
    pad(&mut game, &[Up, Right, Down, South]);
    assert_eq!(game.place_of(boots), Some(Equipped(Slot::Boots)));
    pad(&mut game, &[Down, RightStick]);
    assert_eq!(bag(&game), [maul, helm]);
    game.pad(East);
    assert!(!game.shows("bag"));
}
