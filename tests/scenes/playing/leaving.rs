//! The key that leaves, the way back, and the maps.

use super::*;

#[test]
fn taps_do_not_leave_a_dungeon_or_a_realm_but_a_held_key_or_button_does() {
    for button in [Button::Key(KeyCode::KeyT), Button::Pad(PadButton::Down)] {
        let mut game = in_the_warren();
        game.enter_realm();
        for words in ["Its portal will not open again", "You can come back"] {
            (0..30).for_each(|_| game.tap(button));
            hold(&mut game, button, 0.5);
            assert!(game.text("leaving").contains(words) && game.view().transition.is_none());
            assert_fits(&game, &["leaving"]);
            hold(&mut game, button, 0.9);
            game.finish_travelling();
            assert!(!game.shows("leaving"));
        }
        assert!(game.hero().in_camp);
    }
}

#[test]
fn a_slow_frame_does_not_turn_a_tap_into_a_hold() {
    let mut game = in_the_warren();
    [true, false].into_iter().for_each(|is_down| game.controls().set(Button::Key(KeyCode::KeyT), is_down));
    game.frame(5.0);
    game.wait(1.0);
    assert!(game.view().transition.is_none() && !game.hero().in_camp);
}

#[test]
fn the_world_map_goes_back_by_mouse_keys_or_pad_to_the_dungeon_as_it_was() {
    let mut game = in_the_warren();
    game.go_to_room(remnant_rules::level::Role::Treasure);
    game.use_what_is_at(game.spec().chests[0].pose.at);
    let (dungeon, stood) = (game.level().id, game.hero().pose.at);
    let ways: [fn(&mut Run); 3] =
        [|game| game.click_on("map.go_back"), |game| game.key(KeyCode::Enter), |game| game.pad(PadButton::South)];
    for go_back in ways {
        game.return_to_camp();
        game.key(KeyCode::KeyM);
        assert_fits(&game, &["map.state", "map.go_back", "map.set_out"]);
        go_back(&mut game);
        game.finish_travelling();
        assert_eq!((game.level().id, game.hero().pose.at), (dungeon, stood));
        let lids = game.nodes_under(game.node_with::<Chest>()).filter(|it| CHEST_NODES.contains(&it.name()));
        assert_eq!(Vec::from_iter(lids.filter(|it| it.visibility()).map(|it| it.name())), ["Open"]);
    }
}

#[test]
fn the_world_map_warns_before_setting_out_closes_the_dungeon_that_waits() {
    let mut game = in_the_warren();
    game.use_what_is_at(game.spec().exits[0].at);
    game.finish_travelling();
    game.embark(LAIR);
    game.return_to_camp();
    game.key(KeyCode::KeyM);
    assert!(!game.shows("map.closes"));
    game.click_on("map.node");
    assert!(game.text("map.closes").contains("The Lair") && !game.shows("map.go_back"));
    game.click_on("map.set_out");
    game.finish_travelling();
    assert!(game.client().snapshot().way_back.is_none() && game.view().levels.len() == 2);
}

#[test]
fn in_a_dungeon_the_map_key_shows_that_dungeon_large() {
    let mut game = in_the_warren();
    let small = game.widget("minimap.floor").bounds;
    game.key(KeyCode::KeyM);
    let large = game.widget("minimap.floor").bounds;
    assert!(large.h() > small.h() * 2.5 && large.contains(game.widget("minimap.portal").bounds.center()));
    assert_fits(&game, &["dungeon_map", "status"]);
    game.key(KeyCode::KeyM);
    assert!(!game.shows("dungeon_map"));

    game.pad(PadButton::Up);
    game.pad(PadButton::South);
    assert_eq!(game.text("map.state"), game.content().text("map.away"));
    assert!(!game.shows("map.set_out"), "no button is offered that could only refuse");
}
