//! Each goal's success, failure, leaving, death and disconnect, and what sets it apart from the others.

use super::remnants;
use remnant_rules::{event::LevelEvent, snapshot::HoldView};
use remnant_tests::prelude::*;

fn begun(goals: &[&str]) -> Run {
    let mut game = Scenario::trial(goals).start();
    game.enter_realm();
    game.start_encounter();
    game.step();
    game
}

fn progress(game: &Run) -> f32 {
    game.stage().unwrap().progress
}

fn assert_is_home_with_nothing(game: &mut Run) {
    game.finish_travelling();
    assert!(game.instance(ARENA).is_none() && !game.shows("goal") && !game.shows("place"));
    assert_eq!((remnants(game), game.client().character().realms_won), (0, 0));
}

macro_rules! for_each_goal {
    ($($goal:ident),*) => {$(
        mod $goal {
            use super::*;
            const GOAL: &str = stringify!($goal);

            #[test]
            fn success_pays_one_remnant_and_clears_the_field() {
                let mut game = begun(&[GOAL]);
                game.wait(2.0);
                assert!(game.shows("goal") && game.goal().name() == GOAL && !game.level().enemies.is_empty());
                game.win_stage();
                game.step();
                assert!(game.level().enemies.is_empty() && game.text("goal.title").contains("closes"));
                game.take_reward();
                game.return_to_camp();
                assert_eq!((remnants(&game), game.client().character().realms_won), (1, 1));
            }

            #[test]
            fn waiting_wins_nothing_and_the_time_limit_fails_it() {
                let mut game = begun(&[GOAL]);
                game.cheat(Cheat::Invulnerable(true));
                game.wait(11.0);
                assert_eq!((progress(&game), game.text("goal.time")), (0.0, "0:01 left".into()));
                game.wait(2.0);
                game.assert_says("Too late");
                game.until("the realm closes", 600, |game| game.view().transition.is_some());
                assert_is_home_with_nothing(&mut game);
            }

            #[test]
            fn leaving_gives_it_up() {
                let mut game = begun(&[GOAL]);
                game.command(Command::ReturnToCamp);
                assert_is_home_with_nothing(&mut game);
            }

            #[test]
            fn death_ends_it() {
                let mut game = begun(&[GOAL]);
                let level = game.hero().level;
                game.die();
                game.until("the fade begins", 60, |game| game.view().transition.is_some());
                assert_is_home_with_nothing(&mut game);
                assert!(game.happened(&Event::HoldFailed { level }));
            }

            #[test]
            fn it_goes_on_when_one_player_disconnects_and_pays_only_the_other() {
                let mut game = Scenario::trial(&[GOAL]).start();
                let guest = game.add_player();
                game.use_portal_together();
                game.finish_travelling();
                game.as_player(guest, Run::start_encounter);
                game.wait(1.5);
                game.disconnect(guest);
                game.win_stage();
                assert_eq!(game.level().containers.len(), 1);
                game.take_reward();
            }

            #[test]
            fn its_realm_goes_when_its_last_player_disconnects() {
                let mut game = Scenario::trial(&[GOAL]).start();
                let guest = game.add_player();
                game.as_player(guest, |game| {
                    game.enter_realm();
                    game.start_encounter();
                });
                game.disconnect(guest);
                game.step();
                assert_eq!(game.view().levels.len(), 1);
            }
        }
    )*};
}

for_each_goal!(hold, escort, anchors, feed, hunt);

#[test]
fn an_escort_moves_only_with_a_hero_and_its_piece_goes_with_it() {
    let mut game = begun(&["escort"]);
    let piece = |game: &Run| {
        let node = game.nodes_under(game.node_with::<EscortGoal>()).find(|node| node.name() == ESCORTED_NODE).unwrap();
        node.global_position() - game.level_root().global_position()
    };
    game.step();
    assert_eq!((game.text("goal.title"), piece(&game).x), ("It has stopped".into(), 0.0));
    game.teleport(0.0, 10.0);
    game.wait(3.0);
    let stopped = game.stage().unwrap().rings[0].area.centre;
    assert!((2.5..3.6).contains(&stopped.x), "it should stop as it leaves the hero behind, and is at {stopped:?}");
    assert!((piece(&game).x - stopped.x).abs() < 0.05);
}

#[test]
fn an_anchor_that_is_left_starts_again_and_a_full_one_stays_full() {
    let mut game = begun(&["anchors"]);
    game.teleport(0.0, 10.0);
    game.wait(0.6);
    game.teleport(0.0, 0.0);
    game.wait(0.5);
    assert!(progress(&game) > 0.25, "a dodge out and back loses nothing");
    game.wait(1.0);
    assert_eq!(progress(&game), 0.0);
    game.teleport(0.0, 10.0);
    game.wait(1.1);
    game.teleport(0.0, 0.0);
    game.wait(2.0);
    assert_eq!(
        (progress(&game), game.text("goal.title"), game.widgets("place").len()),
        (0.5, "Anchors: 1 of 2".into(), 1)
    );
}

#[test]
fn only_a_heros_kill_inside_a_hungry_ring_feeds_it() {
    let mut game = begun(&["feed"]);
    game.kill_at(Vec2::new(5.0, 10.0));
    let by_nobody = game.spawn("husk", Vec2::new(0.0, 10.0));
    game.cheat(Cheat::Damage { target: by_nobody, amount: 1e6, credited: false });
    assert_eq!(progress(&game), 0.0);
    (0..3).for_each(|_| game.kill_at(Vec2::new(0.0, 10.0)));
    game.step();
    assert_eq!(game.text("goal.title"), "Fed: 2 of 4");
}

#[test]
fn a_hunt_is_won_only_by_its_champions_death() {
    let mut game = begun(&["hunt"]);
    game.wait(1.5);
    game.kill_at(Vec2::new(5.0, 5.0));
    game.step();
    assert!(game.stage().is_some() && game.text("place").contains("Sporecap"));
    let champion = game.stage().unwrap().champion.unwrap();
    let health = game.level().enemies.iter().find(|it| it.id == champion).unwrap().health.max;
    game.damage(champion, health / 2.0);
    assert!((progress(&game) - 0.5).abs() < 0.01);
}

#[test]
fn stages_run_in_order_and_only_the_last_pays() {
    let mut game = begun(&GOALS);
    let level = game.hero().level;
    for (stage, goal) in GOALS.into_iter().enumerate() {
        game.step();
        assert_eq!((game.goal().name(), game.text("goal.stage")), (goal, format!("Stage {} of 5", stage + 1)));
        assert!(game.level().containers.iter().all(|it| !it.is_reward));
        game.win_stage();
        assert!(game.happened(&Event::Level { level, news: LevelEvent::StageWon { stage } }));
    }
    assert!(matches!(game.level().hold, Some(HoldView::Closing { .. })));
    assert_eq!(game.level().containers.iter().filter(|it| it.is_reward).count(), 1);
}

#[test]
fn the_bot_wins_every_goal_from_its_data_alone() {
    let plan = r#"[
        Put("fixture/floor", (0.0, 0.0), 0.0), Start((20.0, -20.0), 0.0),
        Row(pieces: ["fixture/wall"], from: (-24.0, 4.0), to: (8.0, 4.0), count: 5, yaw: 0.0),
        Spawner(name: "a", at: (-20.0, 20.0), enemy: "mote", count: 3, radius: 1.0),
        Spawner(name: "b", at: (-20.0, -20.0), enemy: "sporecap", count: 1, radius: 1.0),
        Stage(name: "1", goal: Anchors(places: [(-20.0, 12.0), (-20.0, -4.0)], radius: 2.5, seconds: 3.0), repeat_seconds: 9.0, waves: []),
        Stage(name: "2", goal: Feed(places: [(20.0, 20.0), (0.0, -15.0)], radius: 3.5, kills: 2), repeat_seconds: 6.0, waves: [(1.0, ["a"])]),
        Stage(name: "3", goal: Escort(path: [(0.0, -8.0), (18.0, 0.0), (0.0, 12.0)], radius: 3.0, speed: 2.0), repeat_seconds: 9.0, waves: []),
        Stage(name: "4", goal: Hunt("b"), repeat_seconds: 9.0, waves: []),
        Stage(name: "5", goal: Hold(at: (-9.0, 20.0), radius: 2.0, seconds: 3.0), repeat_seconds: 9.0, waves: []),
        Encounter(at: (9.0, -20.0), era: "factory", name: "", line: "", stages: ["1", "2", "3", "4", "5"]),
    ]"#;
    let scenario = Scenario::yard().scene(ARENA, plan);
    let (content, realm) = (scenario.data().content().unwrap().into(), scenario.blueprint(ARENA));
    let (trial, sample) = (remnant_rules::bot::Trial::new(ItemLevel::FIRST, 4), remnant_rules::bot::Sample::new(1, 1));
    assert_eq!(remnant_rules::bot::simulate_sample(&content, &realm, trial, &sample).unwrap().summary.win_rate(), 1.0);
}
