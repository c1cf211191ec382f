//! Quality, render scale, shake and flash.

use remnant_game::render::{Display, Quality, is_software};
use remnant_tests::prelude::*;

#[test]
fn a_software_renderer_gets_the_lowest_preset_and_a_smaller_scene_unless_the_player_says_otherwise() {
    assert!(is_software("llvmpipe (LLVM 15.0.6, 256 bits)") && !is_software("NVIDIA GeForce RTX 3060/PCIe/SSE2"));
    let chosen = |display: Display, on_software| {
        let preset = display.preset(on_software, 720.0);
        (preset.quality, preset.scale)
    };
    assert_eq!(chosen(Display::default(), true), (Quality::Lowest, 0.5));
    assert_eq!(chosen(Display::default(), false).0, Quality::High);
    let own = Display { quality: Quality::Medium, render_scale: Some(0.75), ..Display::default() };
    assert_eq!(chosen(own, true), (Quality::Medium, 0.75));
}

#[test]
fn a_render_scale_that_makes_no_sense_still_gives_a_picture() {
    for (written, used) in [(-3.0, 0.25), (1e9, 1.0), (f32::NAN, 1.0)] {
        let display = Display { quality: Quality::Low, render_scale: Some(written), ..Display::default() };
        assert_eq!(display.preset(false, 720.0).scale, used);
    }
}

#[test]
fn the_lowest_preset_casts_no_shadows_and_grounds_figures_with_blots() {
    let mut game = Scenario::yard().start();
    game.spawn("husk", Vec2::new(-5.0, 3.0));
    let [lowest, high] = [Quality::Lowest, Quality::High].map(|quality| {
        game.host.play_mut().set_display(Display { quality, ..Display::default() });
        game.step();
        game.draw_list()
    });
    assert!(lowest.triangles() * 3 < high.triangles() * 2);
    assert_eq!(lowest.sprites("pool").len(), high.sprites("pool").len() + 1);
}

#[test]
fn with_shake_and_flash_at_nothing_a_blow_neither_moves_the_camera_nor_reddens_the_picture() {
    let [full, none] = [1.0, 0.0].map(|strength| {
        let mut game = Scenario::yard().start();
        game.host.play_mut().set_display(Display { shake: strength, flash: strength, ..Display::default() });
        game.spawn("husk", Vec2::new(0.0, 1.5));
        game.until("it strikes", 300, |game| game.hero().health.fraction() < 1.0);
        let hurt = game.draw_list().mood()[0];
        let sway = game.watch(0.1, |game| game.camera().global_position().x);
        let turns = sway.windows(3).filter(|it| (it[1] - it[0]) * (it[2] - it[1]) < -1e-5).count();
        (hurt > 0.0, turns > 0)
    });
    assert_eq!((full, none), ((true, true), (false, false)));
}
