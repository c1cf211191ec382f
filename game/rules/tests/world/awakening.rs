//! Awakening, the gate on Echoes and Burdens, and what equipment applies.

use crate::harness::*;
use remnant_rules::item::{LineStyle, Reveal, tooltip};

const FERVOR: (&str, f32) = ("echo_killing_fervor", 0.0);
const STATIC: (&str, f32) = ("echo_static_charge", 0.0);
const HOLLOWED: (&str, f32) = ("burden_hollowed", -20.0);

fn counts(game: &Game) -> Vec<u32> {
    game.hero().charges.iter().map(|charge| charge.count).collect()
}

fn stride(game: &mut Game) -> f32 {
    let from = game.hero().pose.at;
    game.act(Intent { movement: at(1.0, 0.0), ..Intent::default() });
    game.act(Intent::default());
    game.hero().pose.at.distance(from) * 60.0
}

#[test]
fn at_the_target_echoes_and_burden_switch_on_together_once_and_for_good() {
    let mut game = Game::new();
    let ring = game.wear(sealed(ANY, 2, &[STATIC, FERVOR, HOLLOWED]));
    assert_eq!(count!(game.kill(), Event::ItemAwakened { .. }), 0);
    assert_eq!((counts(&game).len(), game.hero().health.max), (0, HEALTH));
    assert_eq!(count!(game.kill(), Event::ItemAwakened { player: ME, item } if *item == ring), 1);
    assert_eq!(counts(&game).len(), 2);
    assert_near(game.hero().health.max, 80.0);

    game.command(Command::Unequip(ring));
    game.command(Command::Equip { item: ring, slot: None });
    assert_eq!(count!(game.kill(), Event::ItemAwakened { .. } | Event::DesireAdvanced { .. }), 0);
    assert_eq!((game.progress(ring), counts(&game).len()), (None, 2));
}

#[test]
fn a_kill_advances_desires_then_runs_the_active_on_kill_effects_then_awakens() {
    let mut game = Game::new();
    game.wear(sealed(ANY, 1, &[FERVOR]));
    game.wear(awakened(&[FERVOR]));
    let mut events = game.kill();
    events.retain(|event| !matches!(event, Event::Power { .. }));
    assert!(
        matches!(
            events[..],
            [
                Event::Hit(_),
                Event::EnemyDied { .. },
                Event::DesireAdvanced { .. },
                Event::AbilityFired { .. },
                Event::ItemAwakened { .. }
            ]
        ),
        "{events:#?}"
    );
    assert_eq!(counts(&game), [0, 1], "the kill that wakes an Echo does not fire it");
}

#[test]
fn kills_resolve_one_at_a_time_in_actor_order() {
    let mut game = Game::new();
    game.wear(sealed(ANY, 1, &[FERVOR]));
    let [first, second] = [2.0, 4.0].map(|x| game.spawn("post", at(x, 0.0)));
    let events = game.world.tick(&[slay(ME, second), slay(ME, first)]);
    let died =
        events.iter().filter_map(|event| if let Event::EnemyDied { enemy, .. } = event { Some(*enemy) } else { None });
    assert_eq!(Vec::from_iter(died), [first, second]);
    assert_eq!(counts(&game), [1], "the second kill finds the Echo awake");
}

#[test]
fn ordinary_modifiers_apply_while_sealed_and_still_only_once_after_awakening() {
    let mut game = Game::new();
    let mut ring = sealed(ANY, 1, &[]);
    ring.mods = item("iron_ring", &[("max_health", 50.0)]).mods;
    game.wear(ring);
    assert_eq!(game.hero().health.max, 150.0);
    game.kill();
    assert_eq!(game.hero().health.max, 150.0);
}

#[test]
fn awakening_applies_that_items_modifiers_afresh_and_leaves_other_items_alone() {
    let mut game = Game::new();
    let mut ring = sealed(ANY, 1, &[]);
    ring.mods = item("iron_ring", &[STATIC]).mods;
    game.wear(ring);
    game.wear(awakened(&[STATIC]));
    game.spawn("post", AHEAD);
    game.strikes(2);
    assert_eq!(counts(&game), [2, 2]);
    game.kill();
    assert_eq!(counts(&game), [0, 2]);
}

#[test]
fn no_echo_acts_while_it_is_sealed_or_in_the_bag() {
    let all = CONTENT.modifiers().iter().filter(|it| it.id.starts_with("echo_")).map(|it| (it.id.as_str(), 0.0));
    let all: Vec<_> = all.collect();
    let mut game = Game::new();
    game.wear(sealed(ANY, 99, &all));
    game.give(awakened(&all));
    let biter = game.spawn("biter", AHEAD);
    let mut events = [game.strikes(15), game.until(|game| game.health() <= 30.0)].concat();
    assert_eq!(game.enemy(biter).statuses, []);
    events.extend(game.send(slay(ME, biter)));
    assert_eq!((count!(events, Event::AbilityFired { .. }), counts(&game), game.health()), (0, vec![], 30.0));
}

#[test]
fn a_burden_is_felt_only_while_it_is_awake_and_worn() {
    let mut game = Game::new();
    let ring = game.wear(sealed(ANY, 1, &[("burden_seized_joints", -25.0)]));
    assert_near(stride(&mut game), 6.0);
    game.kill();
    assert_near(stride(&mut game), 4.5);
    game.command(Command::Unequip(ring));
    assert_near(stride(&mut game), 6.0);
}

#[test]
fn unequipping_removes_an_items_stacks_drain_and_procs() {
    let mut game = Game::new();
    let ring = game.wear(awakened(&[STATIC, FERVOR]));
    game.spawn("post", AHEAD);
    game.strikes(3);
    game.kill();
    assert_eq!(counts(&game), [3, 1]);
    game.command(Command::Unequip(ring));
    let health = game.health();
    let events = game.strikes(8);
    assert!(hits(&events, Origin::Strike).iter().all(|hit| hit.amount == BLOW));
    assert_eq!((count!(events, Event::AbilityFired { .. }), game.health()), (0, health));
    game.command(Command::Equip { item: ring, slot: None });
    assert_eq!(counts(&game), [0, 0]);
}

#[test]
fn a_change_of_maximum_health_or_stamina_keeps_the_fraction() {
    let mut game = Game::new();
    game.wound_to(40.0);
    game.act(Intent { dodge: true, ..Intent::default() });
    game.act(Intent::default());
    let ring = game.wear(item("iron_ring", &[("max_health", 100.0), ("max_stamina", 50.0)]));
    assert_near(game.health(), 80.0);
    assert_near(game.hero().stamina.now, 90.0);
    game.command(Command::Unequip(ring));
    assert_near(game.health(), 40.0);
    assert_near(game.hero().stamina.now, 60.0);
}

#[test]
fn no_drain_or_burden_takes_health_below_one() {
    for burden in [("burden_slow_leak", -500.0), ("health_on_kill", -500.0), ("burden_hollowed", -80.0), FERVOR] {
        let mut game = Game::new();
        game.wound_to(1.001);
        game.wear(awakened(&[burden]));
        let events = [game.kill(), game.run(120)].concat();
        assert_eq!((game.health(), count!(events, Event::HeroDied { .. })), (1.0, 0), "{burden:?}");
    }
}

#[test]
fn no_maximum_or_multiplier_falls_to_zero() {
    let mut game = Game::new();
    let ruin =
        ["burden_hollowed", "max_stamina", "burden_seized_joints", "damage_dealt", "damage_taken", "attack_speed"];
    game.wear(awakened(&ruin.map(|id| (id, -900.0))));
    assert!(game.hero().health.max >= 1.0 && game.hero().stamina.max >= 1.0 && stride(&mut game) > 0.0);
    game.spawn("biter", AHEAD);
    let blows = hits(&game.strike(), Origin::Strike);
    assert!(
        blows.iter().any(|hit| hit.victim == game.hero().actor)
            && blows.iter().any(|hit| hit.victim != game.hero().actor)
    );
    assert!(blows.iter().all(|hit| hit.amount > 0.0));
}

#[test]
fn the_tooltip_hides_what_is_sealed_follows_the_desire_and_reveals_all_on_awakening() {
    let mut game = Game::new();
    let ring = game.wear(sealed(ANY, 2, &[STATIC, FERVOR, HOLLOWED]));
    let lines = |game: &Game| -> Vec<String> {
        let lines = tooltip(&CONTENT, game.item(ring), Reveal::Player).into_iter();
        lines
            .filter(|it| matches!(it.style, LineStyle::Echo | LineStyle::Burden | LineStyle::Desire))
            .map(|it| it.text)
            .collect()
    };
    game.kill();
    assert_eq!(lines(&game)[..3], ["???"; 3]);
    assert!(lines(&game)[3].contains("Kill things") && lines(&game)[3].ends_with("1 / 2"));
    game.kill();
    let names = [STATIC, FERVOR, HOLLOWED].map(|(id, _)| &CONTENT.modifier(id).unwrap().name);
    assert_eq!(lines(&game).len(), 3);
    assert!(lines(&game).iter().zip(names).all(|(line, name)| line.contains(name)));
}

#[test]
fn neither_the_view_nor_an_event_gives_a_sealed_modifier_away() {
    let mut game = Game::new();
    let mods = [STATIC, FERVOR, HOLLOWED];
    game.wear(sealed(ANY, 9, &mods));
    let dropped = game.give(sealed(ANY, 9, &mods));
    game.spawn("post", AHEAD);
    let events = [game.command(Command::Drop(dropped)), game.strikes(4), game.kill()].concat();
    let shown = format!("{events:?} {:?}", game.view());
    for (id, _) in mods {
        assert!(!shown.contains(id) && !shown.contains(&CONTENT.modifier(id).unwrap().name), "{id}");
    }
}
