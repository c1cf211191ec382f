//! What the loot filter hides, and what it never can.

use super::*;
use remnant_rules::{
    camp::{Category, LootFilter},
    content::Tier,
};
use strum::IntoEnumIterator;

fn strictest() -> LootFilter {
    let hidden = Category::iter().collect();
    LootFilter { paused: false, hidden, hide_outgrown: true, least_affixes: usize::MAX, least_tier: Some(Tier::T1) }
}

fn hiding(category: Category) -> LootFilter {
    LootFilter { hidden: [category].into(), ..LootFilter::default() }
}

#[test]
fn a_hidden_item_is_neither_seen_nor_picked_up_and_comes_back_with_the_filter() {
    let mut game = with_gold(0);
    let ring = game.give(plain("iron_ring"));
    game.command(Command::Drop(ring));
    let target = game.hero().focus.unwrap();
    game.deal(Request::SetFilter(hiding(Category::Ring)));
    assert_eq!((game.level().containers.len(), game.hero().focus), (0, None));
    assert_eq!(refusals(&game.command(Command::Interact(target))), [Refusal::OutOfReach]);
    assert_eq!(game.resumed().me().ledger.filter, hiding(Category::Ring));
    game.deal(Request::SetFilter(LootFilter { paused: true, ..hiding(Category::Ring) }));
    game.pick_up();
    assert_eq!(game.place_of(ring), Some(Whereabouts::Bag));
}

#[test]
fn no_filter_hides_a_remnant() {
    let mut game = with_gold(0);
    game.deal(Request::SetFilter(strictest()));
    for (era, seed) in CONTENT.eras().iter().flat_map(|era| (0..20).map(move |seed| (era, seed))) {
        let mut remnant = rolled(&era.id, 1, seed);
        assert!(game.me().wants_to_see(&CONTENT, &remnant));
        remnant.remnant_mut().unwrap().awaken();
        assert!(game.me().wants_to_see(&CONTENT, &remnant));
    }
    game.enter();
    game.command(Command::Interact(Target::Hold));
    game.win();
    game.pick_up();
    assert!(game.belongings().bag[0].item.remnant().is_some());
}

#[test]
fn each_rule_hides_just_what_it_says() {
    let mut game = with_gold(0);
    let shows = |game: &Game, filter: &LootFilter, item: &Item| filter.shows(&CONTENT, game.belongings(), item);
    for base in CONTENT.bases().iter().filter(|base| !base.remnant) {
        let item = rolled(&base.id, 5, 1);
        assert!(shows(&game, &LootFilter::default(), &item));
        let hidden_by: Vec<_> = Category::iter().filter(|&it| !shows(&game, &hiding(it), &item)).collect();
        assert_eq!(hidden_by.iter().map(|it| it.slot()).collect::<Vec<_>>(), Vec::from_iter(base.slot));
    }
    assert!(
        !shows(&game, &hiding(Category::Ranged), &plain("longbow"))
            && shows(&game, &hiding(Category::Ranged), &plain("maul"))
    );

    let affixes = |least_affixes| LootFilter { least_affixes, ..LootFilter::default() };
    let mut ring = rolled("iron_ring", 10, 1);
    assert!(shows(&game, &affixes(2), &ring) && !shows(&game, &affixes(3), &ring));
    let tier = |tier| LootFilter { least_tier: Some(tier), ..LootFilter::default() };
    ring.mods.last_mut().unwrap().tier = Some(Tier::T3);
    assert_eq!([Tier::T4, Tier::T3, Tier::T2].map(|it| shows(&game, &tier(it), &ring)), [true, true, false]);

    let outgrown = LootFilter { hide_outgrown: true, ..LootFilter::default() };
    game.wear(rolled("iron_ring", 20, 1));
    assert!(shows(&game, &outgrown, &ring), "the other hand is bare");
    game.wear(rolled("iron_ring", 11, 1));
    assert!(!shows(&game, &outgrown, &ring) && shows(&game, &outgrown, &rolled("iron_ring", 11, 2)));
}

#[test]
fn one_players_filter_hides_nothing_from_another() {
    let mut game = with_gold(0);
    game.deal(Request::SetFilter(strictest()));
    game.join();
    for player in [ME, FRIEND] {
        game.send(Input::Cheat(player, Cheat::Receive(plain("iron_ring").into())));
        game.send(Input::Command(player, Command::Drop(game.world.belongings(player).unwrap().bag[0].uid)));
    }
    assert!(game.hero().focus.is_none() && game.view().hero(FRIEND).unwrap().focus.is_some());
    assert_eq!([ME, FRIEND].map(|player| game.client(player).level().containers.len()), [0, 1]);
}
