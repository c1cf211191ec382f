//! Frames that are drawn between ticks, at the rates that monitors have.

use remnant_tests::prelude::*;

const RATES: [f32; 6] = [59.94, 60.0, 75.0, 144.0, 165.0, 240.0];

/// What is seen after each frame of a span.
fn film<T>(game: &mut Run, rate: f32, seconds: f32, look: impl Fn(&mut Run) -> T) -> Vec<T> {
    let frames = (0..(rate * seconds) as u32).map(|_| {
        game.frame(1.0 / rate);
        look(game)
    });
    frames.collect()
}

#[track_caller]
fn assert_even(what: &str, rate: f32, places: &[Vector3<f32>]) {
    let steps: Vec<_> = places.windows(2).map(|pair| (pair[1] - pair[0]).norm()).collect();
    let mean = steps.iter().sum::<f32>() / steps.len() as f32;
    assert!(steps.len() > 5 && mean > 0.0, "{what} did not move at {rate} Hz");
    assert!(steps.iter().all(|step| (step / mean - 1.0).abs() < 0.05), "{what} at {rate} Hz: {steps:?}");
}

#[test]
fn a_hero_at_steady_speed_and_the_camera_move_as_far_in_every_frame() {
    for rate in RATES {
        let mut game = Scenario::yard().start();
        game.teleport(-8.0, -3.0);
        game.wait(1.0);
        game.controls().press(Action::Left);
        film(&mut game, rate, 0.8, |_| ());
        let seen = film(&mut game, rate, 1.0, |it| (it.figure().global_position(), it.camera().global_position()));
        let (figure, camera): (Vec<_>, Vec<_>) = seen.into_iter().unzip();
        assert_even("the hero", rate, &figure);
        assert_even("the camera", rate, &camera);
    }
}

#[test]
fn enemies_and_their_poses_move_in_every_frame() {
    for rate in RATES {
        let mut game = Scenario::yard().start();
        game.teleport(-6.0, -3.0);
        game.spawn("husk", Vec2::new(6.0, -3.0));
        game.wait(0.8);
        let seen = film(&mut game, rate, 0.5, |game| {
            let at = game.host.play().client().level().enemies[0].pose.at;
            (Vector3::new(at.x, 0.0, at.z), game.crowd().poses().next().unwrap())
        });
        assert_even("the enemy", rate, &Vec::from_iter(seen.iter().map(|it| it.0)));
        assert!(seen.windows(2).all(|pair| pair[0].1 != pair[1].1), "a pose was held at {rate} Hz");
    }
}

#[test]
fn a_pinned_widget_keeps_pace_with_the_ground_under_it() {
    for rate in RATES {
        let mut game = Scenario::shipped().start();
        game.controls().press(Action::Left);
        let seen = film(&mut game, rate, 0.6, |game| {
            let station = game.node_with::<Station>().global_position() + Vector3::y() * 3.3;
            (game.widgets("label").first().map(|it| it.bounds.center().x), game.pixel_of(station).x)
        });
        let pinned: Vec<_> = seen.iter().filter_map(|&(label, ground)| Some(label? - ground)).collect();
        assert!(pinned.len() > 30 && (seen[0].1 - seen[seen.len() - 1].1).abs() > 50.0);
        assert!(pinned.iter().all(|off| off.abs() <= 2.0), "at {rate} Hz: {pinned:?}");
    }
}

#[test]
fn the_state_is_the_same_at_every_rate() {
    const TICKS: u64 = 600;
    let hashes = RATES.map(|rate| {
        let mut game = Scenario::yard().played_by_the_bot().start();
        game.spawn("husk", game.hero().pose.at + Vec2::new(0.0, 1.5));
        while game.ticks() < TICKS - 2 {
            game.frame(1.0 / rate);
        }
        // No frame this short can run two ticks.
        while game.ticks() < TICKS {
            game.frame(0.001);
        }
        assert!(game.events().any(|it| matches!(it, Event::Hit(_))), "the bot has fought by now");
        game.session().world().state_hash()
    });
    assert_eq!(hashes, [hashes[0]; RATES.len()]);
}
