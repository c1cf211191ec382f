//! Whatever hides the hero is cut away, and nothing else is.

use remnant_tests::prelude::*;

const PLACE: &str = "levels/grove.rgs";

/// One model at the origin.
fn with(model: &str) -> Run {
    let plan = format!(
        r#"[Put("fixture/floor", (0.0, 0.0), 0.0), Start((0.0, -12.0), 0.0), Model("{model}", (0.0, 0.0), 0.0)]"#
    );
    Scenario::yard().scene(PLACE, &plan).open(PLACE).start()
}

fn cut_from(game: &mut Run, x: f32, z: f32) -> usize {
    game.teleport(x, z);
    game.wait(0.4);
    game.draw_list().pieces_cut()
}

#[test]
fn a_tree_is_cut_only_while_it_stands_between_the_camera_and_the_hero() {
    let mut game = with("art/kits/camp/pine_tall.glb");
    assert_eq!(cut_from(&mut game, 0.0, 2.5), 1);
    for (x, z, place) in [(0.0, -3.0, "before it"), (6.0, 2.5, "beside it"), (0.0, 11.0, "far behind it")] {
        assert_eq!(cut_from(&mut game, x, z), 0, "{place}");
    }
}

#[test]
fn what_is_too_low_to_hide_the_hero_is_left_whole() {
    assert_eq!(cut_from(&mut with("art/kits/camp/log_seat.glb"), 0.0, 0.7), 0);
}
