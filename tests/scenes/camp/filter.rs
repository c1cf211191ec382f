//! The loot filter's panel.

use super::*;
use remnant_rules::{
    camp::{Category, LootFilter},
    content::Tier,
};

#[test]
fn a_click_hides_a_kind_of_loot_but_never_a_remnant() {
    let mut game = Scenario::yard().start();
    let (spare, remnant) = (bag(&game), game.give_remnant());
    let name = game.item(remnant).name(&game.content());
    spare.iter().chain([&remnant]).for_each(|&item| game.command(Command::Drop(item)));
    game.open(Screen::Bag);
    game.click(&nth(&game, "bag.tab", 2));
    game.widgets("filter.kind").iter().for_each(|kind| game.click(kind));
    assert_eq!(game.level().containers.iter().map(|it| &it.name).collect::<Vec<_>>(), [&name]);
    game.click_on("filter.on");
    assert_eq!(game.level().containers.len(), spare.len() + 1);
    game.click_on("filter.reset");
    assert_eq!(me(&game).ledger.filter, LootFilter::default());
}

#[test]
fn a_pad_sets_every_rule() {
    let mut game = unburdened();
    pad(&mut game, &[Select, LeftBumper, Down, South, Down, Down, South, Down, Right, Right, Right, Down, Left]);
    let hidden = [Category::Ranged].into();
    let wanted =
        LootFilter { paused: false, hidden, hide_outgrown: true, least_affixes: 3, least_tier: Some(Tier::T1) };
    assert_eq!(me(&game).ledger.filter, wanted);
}
