//! The six Echoes, and the bases that they stand on.

use crate::harness::*;

fn wearing(echoes: &[&str]) -> Game {
    let mut game = Game::new();
    echoes.iter().for_each(|id| _ = game.wear(echo(id)));
    game
}

/// Which of so many strikes, counted from 1, set off a proc's damage. A strike is listed once for each victim.
fn bursts(game: &mut Game, strikes: u32) -> Vec<u32> {
    (1..=strikes).flat_map(|strike| vec![strike; hits(&game.strike(), Origin::Proc).len()]).collect()
}

#[test]
fn pressure_release_vents_a_nova_round_the_wearer_at_its_cap() {
    let Ability::PressureBuilder { hits: cap, radius, power, .. } = ability("echo_pressure_release") else { panic!() };
    let mut game = wearing(&["echo_pressure_release"]);
    let places = [AHEAD, at(0.0, 0.5 - radius), at(0.0, radius + 1.2)];
    let [ahead, behind, _beyond] = places.map(|place| game.spawn("post", place));
    assert_eq!(bursts(&mut game, cap - 1), [0; 0]);
    assert_eq!(game.hero().charges[0].count, cap - 1);
    let nova = hits(&game.strike(), Origin::Proc);
    assert_eq!(Vec::from_iter(nova.iter().map(|hit| hit.victim)), [ahead, behind]);
    assert_near(nova[0].amount, BLOW * power);
    assert_eq!(game.hero().charges[0].count, 0);
}

#[test]
fn static_charge_bursts_on_every_fourth_hit() {
    let mut game = wearing(&["echo_static_charge"]);
    game.spawn("post", AHEAD);
    assert_eq!(bursts(&mut game, 4), [4]);
    game.teleport(game.level().enemies[0].pose.at - AHEAD);
    assert_eq!(bursts(&mut game, 7), [4]);
}

#[test]
fn static_charge_is_electric_and_centred_on_the_victim() {
    let mut game = wearing(&["echo_static_charge"]);
    let post = game.spawn("post", AHEAD);
    let stood = game.enemy(post).pose.at;
    let events = game.strikes(4);
    assert_eq!(hits(&events, Origin::Proc)[0].damage_type, DamageType::Electric);
    assert_eq!(count!(events, Event::AbilityFired { area, .. } if area.centre == stood), 1);
}

#[test]
fn a_miss_builds_no_pressure_and_a_strike_on_many_builds_one() {
    let mut game = wearing(&["echo_static_charge"]);
    game.strikes(2);
    game.spawn("post", at(-0.5, 1.5));
    game.spawn("post", at(0.5, 1.5));
    assert_eq!(hits(&game.strike(), Origin::Strike).len(), 2);
    assert_eq!(game.hero().charges[0].count, 1);
}

#[test]
fn two_copies_of_an_echo_each_keep_their_own_count() {
    let mut game = wearing(&["echo_static_charge"]);
    game.spawn("post", at(0.0, 1.0));
    game.strike();
    game.wear(echo("echo_static_charge"));
    assert_eq!(bursts(&mut game, 4), [3, 4]);
}

#[test]
fn hemorrhage_cascade_bursts_all_bleed_as_physical_at_the_fifth_stack() {
    let Ability::StatusCascade { power, .. } = ability("echo_hemorrhage_cascade") else { panic!() };
    let mut game = wearing(&["echo_hemorrhage_cascade"]);
    let post = game.spawn("post", AHEAD);
    assert_eq!((bursts(&mut game, 4), game.enemy(post).statuses), (vec![], vec![(Status::Bleed, 4)]));
    let [burst] = hits(&game.strike(), Origin::Proc)[..] else { panic!("one burst was due") };
    assert_near(burst.amount, BLOW * power * 5.0);
    assert_eq!((burst.damage_type, game.enemy(post).statuses), (DamageType::Physical, vec![]));
}

#[test]
fn two_cascades_both_add_stacks_but_each_stack_is_spent_once() {
    let mut game = wearing(&["echo_hemorrhage_cascade"; 2]);
    let post = game.spawn("post", AHEAD);
    assert_eq!((bursts(&mut game, 5), game.enemy(post).statuses), (vec![3, 5], vec![]));
}

#[test]
fn ember_feedback_ignites_the_attacker_of_about_one_blow_in_four() {
    let hasty = tuned(|_, enemies| {
        let attack = &mut enemies[1].attack;
        (attack.damage, attack.windup_seconds, attack.recovery_seconds, attack.cooldown_seconds) =
            (0.01, 0.0, 0.0, 0.0);
    });
    let mut game = Game::with(load(&hasty), camp());
    game.wear(echo("echo_ember_feedback"));
    let (biter, post) = (game.spawn("biter", AHEAD), game.spawn("post", at(0.0, 3.0)));
    let events = game.run(6000);
    let (blows, fired) = (hits(&events, Origin::Strike).len(), count!(events, Event::AbilityFired { .. }));
    assert!(blows > 1500 && (0.22..0.28).contains(&(fired as f32 / blows as f32)), "{fired} of {blows}");
    assert!(matches!(game.enemy(biter).statuses[..], [(Status::Ignite, _)]) && game.enemy(post).statuses.is_empty());
    assert!(hits(&events, Origin::Ailment).iter().all(|hit| hit.damage_type == DamageType::Fire));
}

#[test]
fn vital_surge_restores_a_tenth_at_exactly_35_percent_and_nothing_above() {
    let mut game = wearing(&["echo_vital_surge"]);
    game.wound_to(35.25);
    game.kill();
    assert_eq!(game.health(), 35.25);
    game.wound_to(35.0);
    game.kill();
    assert_near(game.health(), 45.0);
}

#[test]
fn two_vital_surges_both_heal_on_one_kill() {
    let mut game = wearing(&["echo_vital_surge"; 2]);
    game.wound_to(30.0);
    game.kill();
    assert_near(game.health(), 50.0);
}

#[test]
fn an_on_kill_heal_does_not_raise_the_dead() {
    let mut game = wearing(&["echo_vital_surge"]);
    let post = game.spawn("post", AHEAD);
    assert_eq!(count!(game.world.tick(&[hurt(game.hero().actor, 1e6), slay(ME, post)]), Event::HeroDied { .. }), 1);
}

#[test]
fn killing_fervor_stacks_power_and_a_drain_up_to_its_limit_and_both_end_together() {
    let Ability::OnKill { boon: Some(boon), .. } = ability("echo_killing_fervor") else { panic!() };
    let mut game = wearing(&["echo_killing_fervor"]);
    game.spawn("post", AHEAD);
    let assert_stacks = |game: &mut Game, stacks: u32| {
        assert_near(hits(&game.strike(), Origin::Strike)[0].amount, BLOW * (1.0 + boon.power * stacks as f32));
        let before = game.health();
        game.run(30);
        assert_near((before - game.health()) * 2.0, HEALTH * boon.drain * stacks as f32);
    };
    for kills in 1..=boon.max_stacks + 1 {
        game.kill();
        assert_stacks(&mut game, kills.min(boon.max_stacks));
    }
    game.run(Ticks::from_seconds(boon.seconds).0);
    assert_stacks(&mut game, 0);
}

#[test]
fn the_health_threshold_gates_the_heal_and_never_the_boon() {
    let Ability::OnKill { heal: Some(heal), .. } = ability("echo_second_dawn") else { panic!() };
    let mut game = wearing(&["echo_second_dawn"]);
    let above = HEALTH * heal.at_or_below + 1.0;
    game.wound_to(above);
    game.kill();
    assert!(game.hero().charges[0].count == 1 && game.health() <= above + 1e-3);
}

#[test]
fn a_procs_damage_sets_off_no_proc() {
    let mut game = wearing(&["echo_static_charge", "echo_hemorrhage_cascade"]);
    game.spawn("post", AHEAD);
    let Ability::PressureBuilder { radius, .. } = ability("echo_static_charge") else { panic!() };
    let beyond_reach = game.spawn("post", game.level().enemies[0].pose.at + at(0.0, radius - 0.2));
    assert!(hits(&game.strikes(4), Origin::Proc).iter().any(|hit| hit.victim == beyond_reach));
    assert_eq!((game.enemy(beyond_reach).statuses, game.hero().charges[0].count), (vec![], 0));
}
