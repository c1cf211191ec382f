//! The bench's panel.

use super::*;
use remnant_rules::content::ModKind;

fn affixes(game: &Run, item: ItemUid, channel: ModKind) -> Vec<(String, bool)> {
    game.item(item).affixes().filter(|it| it.kind == channel).map(|it| (it.id.clone(), it.crafted)).collect()
}

/// The bench, and in the bag a ring with room for more of both.
fn workshop() -> (Run, ItemUid) {
    let mut game = unburdened();
    (0..6).for_each(|_| enrich(&mut game));
    let ring = (0..).map(|seed| rolled(&game, "iron_ring", 70, seed)).find(|it| it.affixes().count() == 2).unwrap();
    let ring = game.receive(ring);
    game.open_station(Station::Bench);
    (game, ring)
}

#[test]
fn the_mouse_rerolls_tempers_adds_and_removes_at_the_prices_shown() {
    let (mut game, ring) = workshop();
    game.click(&game.cell_of(ring));
    assert_eq!((game.text("bench.name"), game.place_of(ring)), (game.item(ring).name(&game.content()), Some(Bag)));
    let prefixes = affixes(&game, ring, ModKind::Prefix);
    game.click_on("bench.suffix");
    let mut job = |index| {
        let (button, gold) = (nth(&game, "bench.job", index), game.belongings().gold);
        game.click(&button);
        assert_eq!(button.text.lines().last().unwrap(), (gold - game.belongings().gold).to_string());
        affixes(&game, ring, ModKind::Suffix)
    };
    let (tempered, rerolled, added, removed) = (job(1), job(0), job(2), job(3));
    assert!(tempered[0].1 && rerolled[0].0 != tempered[0].0);
    assert_eq!((added.len(), &added[..1], &removed[..]), (2, &rerolled[..], &added[1..]));
    assert_eq!(affixes(&game, ring, ModKind::Prefix), prefixes);
    assert!(game.text("tooltip").contains(&game.text("tooltip.crafted")));
    assert_eq!(game.text("bench.obstacle"), Refusal::LastAffix.text(&game.content()));
}

#[test]
fn a_pad_chooses_an_item_and_works_on_it() {
    let (mut game, ring) = workshop();
    pad(&mut game, &[Down, Right, South]);
    assert_eq!(game.text("bench.name"), game.item(ring).name(&game.content()));
    pad(&mut game, &[RightBumper, LeftBumper, Down, Down, Down, South, Down, Down, Down, Left, Left, Left, South]);
    assert!(affixes(&game, ring, ModKind::Suffix)[0].1 && !affixes(&game, ring, ModKind::Prefix)[0].1);
}

#[test]
fn the_bench_starts_with_the_weapon_and_lists_nothing_of_a_remnant_but_its_affixes() {
    let (mut game, _) = workshop();
    assert_eq!(game.text("bench.name"), game.belongings().worn[&Slot::Weapon].item.name(&game.content()));
    let remnant = game.give_remnant();
    game.drag(&game.cell_of(remnant), &game.widget("bench.item"));
    assert_eq!(game.text("bench.name"), game.item(remnant).name(&game.content()));
    assert_eq!([game.widgets("bench.prefix").len(), game.widgets("bench.suffix").len()], [1, 1]);
    assert_eq!(game.texts("tooltip.echo"), ["???", "???"]);
}
