//! Whatever powers a hero has, a tick's work is bounded.

use super::*;
use remnant_rules::{
    content::Trigger,
    limits::{MOST_CONSTRUCTS, MOST_WORK},
    rng::{Rng, Stream},
};
use strum::IntoEnumIterator;

fn effects(rng: &mut Rng, depth: u32) -> String {
    Vec::from_iter((0..=rng.below(2)).map(|_| effect(rng, depth))).join(", ")
}

fn effect(rng: &mut Rng, depth: u32) -> String {
    let leaves = *rng.pick(&["", "leaves: Bleed,", "leaves: Chill,", "mark: \"mark\","]).unwrap();
    let hit = format!(
        "hit: (power: {:?}, poise: 9.0, knock_back: {:?}, {leaves})",
        rng.between(0.0, 0.3),
        rng.between(-2.0, 2.0)
    );
    let spot = *rng.pick(&["Here", "Wearer", "Foe", "Aim"]).unwrap();
    match rng.below(if depth == 0 { 10 } else { 14 }) {
        0 => format!("Smite({hit})"),
        1 | 2 => format!("Burst(at: {spot}, radius: 9.0, {hit})"),
        3 => format!("Beam(length: 20.0, width: 9.0, {hit})"),
        4 => format!("Chain(count: 32, range: 9.0, {hit})"),
        5 => format!(
            "Missiles(at: {spot}, count: 32, fan: 360.0, speed: 30.0, range: 9.0, pierce: 9, returns: true, {hit})"
        ),
        6 => "Spread(radius: 9.0), Execute(share: 0.2)".into(),
        7 => "Heal(share: 0.1), Shield(share: 0.01, seconds: 1.0), Hurt(share: 0.5)".into(),
        8 => "Hasten(seconds: 9.0), Stamina(share: 1.0), Refill(share: 1.0)".into(),
        9 => "Suffer(status: Ignite, share: 0.01), Vanish(seconds: 0.05)".into(),
        10 => format!("Dash(distance: 1.0, {hit}, ending: [{}])", effects(rng, depth - 1)),
        11 => format!("Spend(what: Ailment(Bleed), effects: [{}])", effects(rng, depth - 1)),
        12 => format!(
            "Allies(count: 32, most: 32, seconds: 9.0, speed: 9.0, reach: 3.0, pulse: 0.1, effects: [{}])",
            effects(rng, depth - 1)
        ),
        _ => format!(
            "Zone(at: {spot}, radius: 9.0, seconds: 0.5, pulse: 0.1, most: 32, {hit}, effects: [{0}], ending: [{0}])",
            effects(rng, depth - 1)
        ),
    }
}

#[test]
fn random_powers_against_a_crowd_end_every_tick_within_the_bound() {
    let (triggers, mut busiest) = (Vec::from_iter(Trigger::iter()), 0);
    for seed in 0..24 {
        let mut rng = Rng::new(seed, Stream::Combat);
        let mut powers = vec![written("mark", "Mark(seconds: 2.0, most: 9, burns: 0.1, slows: 0.2)", "")];
        for index in 0..10 {
            let rule = format!("(on: {:?}, effects: [{}])", rng.pick(&triggers).unwrap(), effects(&mut rng, 2));
            powers.push(written(&format!("p{index}"), "Innate", &format!("rules: [{rule}]")));
        }
        let mut game = Game::with(load(&files_with(&powers, |it| it.hero.stamina_rest_seconds = 0.0)), camp());
        for tick in 0..150 {
            let client = game.client(ME);
            let area = Circle { centre: client.hero().pose.at, radius: 4.0 };
            let spawn = Cheat::Spawn { enemy: "imp".into(), count: 60 - client.level().enemies.len() as u32, area };
            let [strike, heavy, skill, dodge, block, flask] =
                [0.8, 0.05, 0.05, 0.03, 0.2, 0.02].map(|it| rng.chance(it));
            let intent = Intent {
                aim: Vec2::from_angle(tick as f32),
                strike,
                heavy,
                skill,
                dodge,
                block,
                flask,
                ..Intent::default()
            };
            game.world.tick(&[Input::Cheat(ME, spawn), Input::Command(ME, Command::Act(intent))]);
            let seen = game.seen();
            let procs = seen.hits.iter().filter(|it| it.1.origin == Origin::Proc).count();
            let acted = seen.news.iter().filter(|it| matches!(it, PowerEvent::Acted { .. })).count();
            assert!(procs <= MOST_WORK as usize && acted <= MOST_WORK as usize + 1, "seed {seed}: {procs}, {acted}");
            assert!(game.constructs().len() <= MOST_CONSTRUCTS, "seed {seed}");
            assert!(
                game.hero().pose.at.is_finite() && seen.hits.iter().all(|it| it.1.amount.is_finite()),
                "seed {seed}"
            );
            busiest = busiest.max(procs);
        }
    }
    assert!(busiest > MOST_WORK as usize / 2, "no seed came near the bound: {busiest}");
}
