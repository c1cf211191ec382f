//! The world map and the minimap, through their real widgets.

use remnant_rules::{dungeon::Destination, level::Role};
use remnant_tests::prelude::*;

#[test]
fn the_map_table_opens_the_map_and_its_button_sets_out() {
    let mut game = Scenario::shipped().start();
    let table = game.spec().stations.iter().find(|it| it.station == remnant_rules::level::Station::Map).unwrap().at;
    game.use_what_is_at(table);
    game.wait(0.3);
    assert_eq!(game.text("map.name"), "Mossgate");
    game.assert_says("Always holds a portal");
    game.click(&game.widget("map.set_out"));
    game.finish_travelling();
    assert_eq!(game.level().destination, Some(Destination::Node("mossgate".into())));
    assert!(!game.shows("map") && game.text("hud.place").contains("Mossgate"));
}

#[test]
fn a_locked_node_says_so_and_cannot_be_set_out_for() {
    let mut game = Scenario::warren().start();
    game.press(Action::Map);
    game.wait(0.3);
    game.click(&game.widgets("map.node")[1]);
    assert_eq!(game.text("map.name"), "The Lair");
    game.assert_says("Clear a place whose road leads here.");
    game.click(&game.widget("map.set_out"));
    game.wait(0.2);
    game.assert_says("not yet open");
    assert!(game.view().transition.is_none() && game.shows("map"));
}

#[test]
fn the_map_opens_on_the_next_node_and_one_press_sets_out_for_it() {
    let mut game = Scenario::warren().start();
    game.embark(WARREN);
    game.use_what_is_at(game.spec().exits[0].at);
    game.finish_travelling();
    game.press(Action::Map);
    game.wait(0.3);
    game.press(Action::Confirm);
    game.finish_travelling();
    assert_eq!(game.level().destination, Some(Destination::Node(LAIR.into())));
}

#[test]
fn the_minimap_marks_the_portal_at_once_and_the_rest_as_it_is_found() {
    let mut game = Scenario::warren().start();
    assert!(!game.shows("minimap"));
    game.embark(WARREN);
    game.cheat(Cheat::Invulnerable(true));
    let marks = |game: &Run| ["portal", "chest", "exit"].map(|mark| game.shows(&format!("minimap.{mark}")));
    assert_eq!(marks(&game), [true, false, false]);
    assert!(game.widget("minimap").bounds.contains(game.widget("minimap.portal").bounds.center()));
    for role in [Role::Treasure, Role::Exit] {
        game.go_to_room(role);
    }
    game.wait(0.1);
    assert_eq!(marks(&game), [true, true, true]);
    let (map, portal) = (game.widget("minimap").bounds, game.widget("minimap.portal").bounds);
    assert!(map.contains(portal.center()));
    game.enter_realm();
    game.return_to_camp();
    assert_eq!(marks(&game), [false, true, true]);
}
