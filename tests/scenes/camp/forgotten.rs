//! Items whose base or modifier the content has lost, on every panel.

use super::*;

#[test]
fn an_item_with_no_base_is_shown_stored_and_kept_by_every_panel() {
    let mut game = unburdened();
    enrich(&mut game);
    let mut lost = rolled(&game, "factory", 70, 1);
    lost.base = "lost_lantern".into();
    let (content, uid) = (game.content(), game.receive(lost.clone()));
    let refusal = Refusal::Forgotten.text(&content);
    game.open_station(Station::Vendor);
    game.right_click(&game.cell_of(uid));
    assert!(game.text("tooltip.name").contains("lost_lantern") && game.shows("cell.inert"));
    assert!(game.shows("tooltip.inert") && !game.shows("tooltip.price") && !game.shows("comparison"));
    game.assert_says(&refusal);

    game.open_station(Station::Bench);
    game.click(&game.cell_of(uid));
    game.click_on("bench.job");
    assert_eq!(game.text("bench.obstacle"), refusal);

    game.open_station(Station::Stash);
    game.right_click(&game.cell_of(uid));
    game.click_on("stash.sort");
    game.click_on("stash.search");
    game.type_text("lantern");
    game.click_on("stash.cell");
    assert_eq!((game.place_of(uid), game.item(uid)), (Some(Bag), &lost));
}

#[test]
fn a_lost_modifier_is_a_grey_line_that_the_bench_leaves_alone() {
    let mut game = unburdened();
    enrich(&mut game);
    let mut helm = rolled(&game, "iron_helm", 5, 1);
    helm.mods[1].id = "lost_charm".into();
    let uid = game.receive(helm.clone());
    game.equip(uid);
    game.open_station(Station::Bench);
    game.click(&game.cell_of(uid));
    assert!(game.text("bench.prefix").contains("lost_charm") && game.text("tooltip.inert").contains("lost_charm"));
    game.widgets("bench.job").iter().for_each(|job| game.click(job));
    assert_eq!(game.item(uid), &helm);
}
