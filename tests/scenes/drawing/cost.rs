//! Draw calls and triangles follow what is in view, and not the size of the crowd or the level.

use remnant_rules::{dungeon::Destination, math::Circle};
use remnant_tests::prelude::*;

fn add_coglings(game: &mut Run, count: u32, centre: Vec2) {
    game.cheat(Cheat::Spawn { enemy: "cogling".into(), count, area: Circle { centre, radius: 5.0 } });
}

#[test]
fn two_hundred_enemies_of_a_kind_take_as_many_draw_calls_as_one() {
    let [one, many] = [1, 200].map(|count| {
        let mut game = Scenario::yard().open(ARENA).start();
        let centre = game.hero().pose.at + Vec2::new(7.5, 2.0);
        add_coglings(&mut game, count, centre);
        game.draw_list()
    });
    assert_eq!((one.enemies(), many.enemies(), many.draw_calls()), (1, 200, one.draw_calls()));
    assert!(many.triangles() > one.triangles() * 5);
}

#[test]
fn enemies_out_of_view_are_not_drawn() {
    let mut game = Scenario::yard().open(ARENA).start();
    add_coglings(&mut game, 20, Vec2::new(0.0, 22.0));
    assert_eq!(game.crowd().poses().len(), 20);
    assert_eq!(game.draw_list().enemies(), 0);
}

#[test]
fn a_dungeon_of_ten_times_the_rooms_draws_about_as_much() {
    let [small, large] = [8, 80].map(|rooms| {
        let scenario = Scenario::warren();
        let atlas = scenario.data().read_text("content/atlas.ron").unwrap();
        let mut game =
            scenario.file("content/atlas.ron", atlas.replacen("rooms: 8,", &format!("rooms: {rooms},"), 1)).start();
        game.cheat(Cheat::Embark(Destination::Node(WARREN.into())));
        game.finish_travelling();
        assert!(game.spec().layout.as_ref().unwrap().rooms.len() >= rooms);
        game.draw_list()
    });
    assert!(small.triangles() > 1000, "the surroundings should be in view");
    assert!(large.draw_calls() < small.draw_calls() * 2, "{} against {}", large.draw_calls(), small.draw_calls());
    assert!(large.triangles() < small.triangles() * 2, "{} against {}", large.triangles(), small.triangles());
}
