//! The eras' hazards. Their numbers are read from the content.

use crate::harness::*;
use remnant_rules::{
    content::{HazardKind, Pattern},
    level::HazardSpec,
    math::Shape,
    view::{HazardPhase, HazardView},
};

const DELAY: u32 = 30;

fn hazard(kind: &str, area: Circle) -> HazardSpec {
    HazardSpec { node: "Hazard".into(), kind: kind.into(), area, delay: Ticks(DELAY) }
}

fn kind(id: &str) -> &'static HazardKind {
    &CONTENT.hazards()[CONTENT.hazard_index(id).unwrap()]
}

/// A hero in a level with no event, as the hazard gives its first warning.
fn warned(kind: &str) -> (Game, Vec<HazardView>) {
    let area = Circle { centre: at(1.0, 1.0), radius: 7.0 };
    let mut game = Game::at(LevelSpec { hazards: vec![hazard(kind, area)], ..camp() });
    assert_eq!(game.level().hazards[0].shape, Shape::Circle(area));
    game.until(|game| !is_resting(game));
    let views = game.level().hazards;
    (game, views)
}

fn is_resting(game: &Game) -> bool {
    game.level().hazards.iter().all(|it| it.phase == HazardPhase::Resting)
}

#[test]
fn every_hazard_warns_on_time_then_hurts_a_hero_who_stays_put_and_comes_again() {
    for kind in CONTENT.hazards() {
        let (mut game, views) = warned(&kind.id);
        let since = game.world.ticks();
        assert_eq!((since, views[0].phase), (u64::from(DELAY) + 1, HazardPhase::Warning(0.0)));
        let events = game.until(|game| matches!(game.level().hazards[0].phase, HazardPhase::Active(_)));
        assert_eq!(game.world.ticks() - since - 1, u64::from(Ticks::from_seconds(kind.warning_seconds).0));
        assert_eq!(count!(events, Event::HazardFired { hazard: 0, area, .. } if *area == views[0].shape), 1);
        let first = hits(&[events, game.until(is_resting)].concat(), Origin::Hazard)[0];
        assert_eq!((first.amount, first.damage_type), (kind.damage, kind.damage_type));
        game.until(|game| !is_resting(game));
        assert_eq!(game.world.ticks() - since, u64::from(Ticks::from_seconds(kind.every_seconds).0));
    }
}

#[test]
fn every_hazard_hurts_once_just_inside_its_shape_and_never_just_outside() {
    for (kind, past) in CONTENT.hazards().iter().flat_map(|kind| [(kind, -0.03), (kind, 0.03)]) {
        let (mut game, views) = warned(&kind.id);
        let edges = (0..16).map(|turn| match views[0].shape {
            Shape::Circle(it) => it.centre + Vec2::from_angle(turn as f32) * (it.radius + past),
            Shape::Sector(_) => panic!("no hazard is a sector"),
            Shape::Lane(it) => it.point(0.9) + it.direction().perpendicular() * (it.half_width + past),
        });
        let mut clear = edges.filter(|&place| views[1..].iter().all(|other| other.shape.clearance(place) > 1.5));
        game.teleport(clear.next().unwrap());
        assert_eq!(hits(&game.until(is_resting), Origin::Hazard).len(), usize::from(past < 0.0), "{}", kind.id);
    }
}

#[test]
fn the_tide_hurts_only_as_its_front_passes_and_carries_the_hero_with_it() {
    let (mut game, views) = warned("tide");
    let Shape::Lane(lane) = views[0].shape else { panic!("it is no lane") };
    game.teleport(lane.point(0.5));
    game.until(|game| game.health() < HEALTH);
    assert!(matches!(game.level().hazards[0].phase, HazardPhase::Active(through) if (0.49..0.53).contains(&through)));
    assert_eq!(hits(&game.until(is_resting), Origin::Hazard), []);
    assert!(game.hero().pose.at.distance(lane.point(0.5) + lane.direction() * kind("tide").knock_back) < 0.05);
}

#[test]
fn the_tide_can_be_dodged_through_but_not_walked_through_or_blocked() {
    for (dodge, block) in [(true, false), (false, false), (false, true)] {
        let (mut game, views) = warned("tide");
        let Shape::Lane(lane) = views[0].shape else { panic!("it is no lane") };
        game.teleport(lane.point(0.6));
        game.until(|game| matches!(game.level().hazards[0].phase, HazardPhase::Active(through) if through > 0.5));
        let against = lane.direction() * -1.0;
        game.act(Intent { movement: against, aim: against, dodge, block, ..Intent::default() });
        game.until(is_resting);
        assert_eq!(game.health(), if dodge { HEALTH } else { HEALTH - kind("tide").damage });
    }
}

#[test]
fn stars_fall_one_after_another_and_the_first_on_the_hero() {
    let (mut game, views) = warned("falling_star");
    let Pattern::Rain { count, .. } = kind("falling_star").pattern else { panic!("it is no rain") };
    assert_eq!((views.len(), views[0].shape.centre()), (count as usize, game.hero().pose.at));
    let fired: Vec<_> = (0..240).map(|_| count!(game.run(1), Event::HazardFired { .. })).filter(|&it| it > 0).collect();
    assert_eq!(fired, vec![1; count as usize]);
}

#[test]
fn a_hazards_kill_credits_no_one() {
    let (mut game, _) = warned("steam_vent");
    let (ring, post) = (game.wear(sealed(ANY, 5, &[])), game.spawn("post", at(3.0, 3.0)));
    game.send(Input::Cheat(ME, Cheat::Damage { target: post, amount: 999.0, credited: true }));
    assert_eq!(count!(game.until(is_resting), Event::EnemyDied { credited, .. } if credited.is_empty()), 1);
    assert_eq!((game.progress(ring), game.level().containers.len()), (Some(0), 0));
}

#[test]
fn a_realms_hazards_run_only_while_its_hold_does() {
    let realm = realm_with(|hold| hold.target = Ticks(DELAY + 20));
    let mut game = Game { realm: LevelSpec { hazards: vec![hazard("steam_vent", RING)], ..realm }, ..Game::new() };
    assert_eq!(count!([game.enter(), game.run(200)].concat(), Event::HazardWarned { .. }), 0);
    game.command(Command::Interact(Target::Hold));
    assert_eq!(count!(game.win(), Event::HazardWarned { .. }), 1);
    assert!(is_resting(&game));
    assert_eq!(count!(game.run(CLOSING - 10), Event::HazardWarned { .. } | Event::HazardFired { .. }), 0);
}

#[test]
fn a_level_names_an_unknown_hazard_or_elite_and_a_hazard_off_the_ground() {
    let mut realm = realm();
    realm.hazards = vec![hazard("tyde", RING), hazard("tide", Circle { centre: at(90.0, 0.0), radius: 3.0 })];
    realm.spawners[0].elite = Some("brutl".into());
    let found: Vec<_> = realm.problems(&CONTENT).iter().map(ToString::to_string).collect();
    assert_eq!(found.len(), 3, "{found:?}");
    for (problem, words) in found.iter().zip(["did you mean `brutal`", "did you mean `tide`", "no walkable ground"]) {
        assert!(problem.contains(words), "{problem}");
    }
    assert_eq!(count!(Game::holding(realm).win(), Event::HoldSucceeded { .. }), 1);
}

#[test]
fn the_validator_refuses_a_hazard_that_never_rests() {
    let mut files = FILES.clone();
    let restless = HazardKind { every_seconds: 0.0, ..kind("tide").clone() };
    files.insert("content/hazards.ron".into(), ron::to_string(&[restless][..]).unwrap());
    assert!(Content::load(&files).unwrap_err()[0].message.contains("`every_seconds` cannot be 0"));
}
