//! The hero's heavy attacks, skills, flask and poise, and how the weapon classes differ.

use crate::harness::*;
use remnant_rules::{
    content::{Balance, ClassBalance, WeaponClass},
    event::Attack,
    item,
};

const CLASSES: [(&str, WeaponClass); 3] =
    [("arming_sword", WeaponClass::OneHand), ("bastard_sword", WeaponClass::TwoHand), ("longbow", WeaponClass::Ranged)];

fn heavy() -> Intent {
    Intent { heavy: true, aim: Vec2::FORWARD, ..Intent::default() }
}

fn skill() -> Intent {
    Intent { skill: true, aim: Vec2::FORWARD, ..Intent::default() }
}

fn flask() -> Intent {
    Intent { flask: true, ..Intent::default() }
}

fn class(class: WeaponClass) -> &'static ClassBalance {
    CONTENT.balance().class(class)
}

fn armed(weapon: &str) -> Game {
    let mut game = Game::new();
    game.wear(plain(weapon));
    game
}

fn with_balance(edit: impl FnOnce(&mut Balance)) -> Game {
    Game::with(load(&tuned(|balance, _| edit(balance))), camp())
}

/// Taps a button, and waits until all that it began is over.
fn press(game: &mut Game, intent: Intent) -> Vec<Event> {
    let tapped = [game.act(intent), game.act(Intent::default())].concat();
    [tapped, game.until(|game| game.hero().doing == Doing::Idle && game.level().arrows.is_empty())].concat()
}

fn victims(events: &[Event]) -> Vec<ActorId> {
    let mut victims: Vec<_> = hits(events, Origin::Strike).iter().map(|hit| hit.victim).collect();
    victims.sort();
    victims
}

#[test]
fn a_heavy_attack_hits_harder_and_costs_more_with_every_class() {
    for (weapon, kind) in CLASSES {
        let [light, heavy] = [Intent { strike: true, heavy: false, ..heavy() }, heavy()].map(|intent| {
            let mut game = armed(weapon);
            game.spawn("post", AHEAD);
            game.act(intent);
            let spent = 100.0 - game.hero().stamina.now;
            (hits(&press(&mut game, Intent::default()), Origin::Strike)[0].amount, spent)
        });
        assert_near(heavy.0, light.0 * class(kind).heavy.swing.power);
        assert_near(heavy.1, light.1 * class(kind).heavy.stamina);
        assert!(heavy.0 > light.0 * 2.0 && heavy.1 > light.1 * 2.0, "{weapon}");
    }
}

#[test]
fn a_heavy_attack_breaks_poise_that_a_light_one_does_not() {
    for (intent, breaks) in [(Intent { strike: true, heavy: false, ..heavy() }, 0), (heavy(), 1)] {
        let mut game = Game::with(load(&tuned(|_, enemies| enemies[0].poise = 25.0)), camp());
        game.wear(plain("arming_sword"));
        let post = game.spawn("post", AHEAD);
        assert_eq!(count!(press(&mut game, intent), Event::PoiseBroken { victim, .. } if *victim == post), breaks);
    }
}

#[test]
fn heavy_attacks_skills_and_drinks_take_effect_two_fifths_through() {
    for intent in [heavy(), skill(), flask()] {
        let mut game = armed("arming_sword");
        game.wound_to(10.0);
        game.act(intent);
        while count!(game.run(1), Event::Swung { .. } | Event::FlaskDrunk { .. }) == 0 {}
        let (Doing::Heavy(through) | Doing::Skill(through) | Doing::Drinking(through)) = game.hero().doing else {
            panic!("the hero is {:?}", game.hero().doing);
        };
        assert!((0.37..=0.4).contains(&through), "{through}");
    }
}

#[test]
fn every_skill_makes_its_victim_die_bleeding_even_in_one_blow() {
    for (weapon, _) in CLASSES {
        let mut game = Game::with(load(&tuned(|_, enemies| enemies[0].health = 1.0)), camp());
        game.wear(plain(weapon));
        let ring = game.wear(sealed("Desire.Kill.Bleeding", 5, &[]));
        game.spawn("post", at(0.0, 2.0));
        press(&mut game, skill());
        assert_eq!(game.progress(ring), Some(1), "{weapon}");
    }
}

#[test]
fn the_spin_hits_all_round_where_a_heavy_attack_hits_only_ahead() {
    for (intent, reached) in [(skill(), 3), (heavy(), 1)] {
        let mut game = armed("arming_sword");
        let posts = [at(0.0, 2.0), at(0.0, -2.0), at(2.0, 0.0), at(0.0, -6.0)].map(|place| game.spawn("post", place));
        assert_eq!(victims(&press(&mut game, intent)), posts[..reached]);
    }
}

#[test]
fn the_slam_leaps_over_an_enemy_and_hits_round_where_it_lands() {
    let mut game = armed("bastard_sword");
    let posts = [AHEAD, at(0.0, 6.0), at(0.0, -1.5)].map(|place| game.spawn("post", place));
    assert_eq!(victims(&press(&mut game, skill())), posts[..2]);
    assert_near(game.hero().pose.at.z, class(WeaponClass::TwoHand).skill.swing.lunge);
    assert!(game.enemy(posts[0]).pose.at.z < 2.0);
}

#[test]
fn the_fan_spreads_its_arrows_evenly_about_the_aim() {
    let (mut game, fan) = (armed("longbow"), &class(WeaponClass::Ranged).skill);
    game.act(skill());
    assert_eq!(count!(game.until(|game| !game.level().arrows.is_empty()), Event::Loosed { .. }), 1);
    let angles: Vec<_> = game.level().arrows.iter().map(|arrow| arrow.facing.angle().to_degrees()).collect();
    assert_eq!(angles.len(), fan.arrows as usize);
    assert_near(angles[0], -fan.fan_degrees / 2.0);
    angles.windows(2).for_each(|pair| assert_near(pair[1] - pair[0], fan.fan_degrees / (fan.arrows - 1) as f32));
}

#[test]
fn a_heavy_arrow_goes_through_as_many_as_it_pierces_and_hits_each_once() {
    let content = load(&tuned(|balance, enemies| (balance.classes.ranged.heavy.pierce, enemies[0].radius) = (2, 0.6)));
    let mut game = Game::with(content, camp());
    game.wear(plain("longbow"));
    let posts = [3.0, 6.0, 9.0, 12.0].map(|far| game.spawn("post", at(0.0, far)));
    assert_eq!(victims(&press(&mut game, heavy())), posts[..3]);
}

#[test]
fn a_skill_waits_out_its_cooldown_even_across_a_change_of_weapon() {
    let (mut game, seconds) = (armed("arming_sword"), class(WeaponClass::OneHand).skill_cooldown_seconds);
    let began = game.world.ticks();
    press(&mut game, skill());
    game.wear(plain("bastard_sword"));
    assert_near(game.hero().skill_cooldown.now, seconds - Ticks((game.world.ticks() - began - 1) as u32).seconds());
    game.act(skill());
    game.until(|game| matches!(game.hero().doing, Doing::Skill(_)));
    assert_eq!(game.world.ticks() - began - 1, u64::from(Ticks::from_seconds(seconds).0));
}

#[test]
fn neither_a_heavy_attack_nor_a_skill_starts_without_stamina() {
    for intent in [heavy(), skill()] {
        let mut game = with_balance(|balance| balance.dodge.stamina = 99.0);
        game.wear(plain("arming_sword"));
        press(&mut game, Intent { dodge: true, ..Intent::default() });
        game.act(intent);
        assert_eq!((game.hero().doing, game.hero().skill_cooldown.now), (Doing::Idle, 0.0));
    }
}

#[test]
fn a_press_near_the_end_of_a_dodge_is_kept_and_an_early_one_is_not() {
    for intent in [heavy(), skill(), flask()] {
        for (wait, wanted) in [(18, 1), (2, 0)] {
            let mut game = with_balance(|balance| balance.combat.buffer_seconds = 0.2);
            game.wound_to(10.0);
            game.act(Intent { dodge: true, ..Intent::default() });
            game.act(Intent::default());
            game.run(wait);
            let events = [game.act(intent), game.act(Intent::default()), game.run(90)].concat();
            assert_eq!(count!(events, Event::Swung { .. } | Event::FlaskDrunk { .. }), wanted, "{intent:?}");
        }
    }
}

#[test]
fn a_tap_of_heavy_is_never_lost_while_the_light_attack_is_held() {
    for wait in 0..60 {
        let mut game = Game::with(SHIPPED.1.clone(), camp());
        let held = Intent { strike: true, ..Intent::default() };
        game.act(held);
        game.run(wait);
        let events = [game.act(Intent { heavy: true, ..held }), game.act(held), game.run(60)].concat();
        assert_eq!(count!(events, Event::Swung { attack: Attack::Heavy, .. }), 1, "after {wait} ticks");
    }
}

#[test]
fn going_from_a_held_attack_to_a_block_raises_it_as_soon_as_the_blow_has_landed() {
    for wait in 0..60 {
        let mut game = Game::with(SHIPPED.1.clone(), camp());
        game.act(Intent { strike: true, ..Intent::default() });
        game.run(wait);
        game.act(Intent { block: true, ..Intent::default() });
        game.run(14);
        assert_eq!(game.hero().doing, Doing::Blocking, "after {wait} ticks");
    }
}

#[test]
fn only_an_archer_can_walk_while_attacking() {
    for (weapon, kind) in CLASSES {
        let mut game = armed(weapon);
        game.act(Intent { movement: at(1.0, 0.0), ..heavy() });
        game.run(20);
        assert_eq!(game.hero().pose.at.x > 0.5, kind == WeaponClass::Ranged, "{weapon}");
    }
}

#[test]
fn a_two_handed_attack_goes_on_through_a_blow_that_staggers_the_others() {
    for (weapon, kind) in CLASSES {
        let mut game = Game::with(load(&tuned(|_, enemies| enemies[1].attack.poise_damage = 30.0)), camp());
        game.wear(plain(weapon));
        let biter = game.spawn("biter", AHEAD);
        game.until(|game| matches!(game.enemy(biter).doing, Doing::WindingUp(through) if through > 0.9));
        game.act(heavy());
        game.until(|game| game.health() < HEALTH);
        assert_eq!(matches!(game.hero().doing, Doing::Heavy(_)), kind == WeaponClass::TwoHand, "{weapon}");
        assert_eq!(game.hero().poise.fraction() < 1.0, kind == WeaponClass::TwoHand, "{weapon}");
    }
}

#[test]
fn a_tap_of_the_flask_waits_out_a_stagger() {
    let mut game = Game::with(
        load(&tuned(|balance, enemies| {
            balance.combat.buffer_seconds = 0.2;
            (enemies[1].attack.poise_damage, enemies[1].attack.cooldown_seconds) = (30.0, 5.0);
        })),
        camp(),
    );
    game.spawn("biter", AHEAD);
    game.until(|game| matches!(game.hero().doing, Doing::Staggered(_)));
    let events = [game.act(flask()), game.act(Intent::default()), game.run(70)].concat();
    assert_eq!(count!(events, Event::FlaskDrunk { .. }), 1);
}

fn in_a_realm() -> Game {
    let mut game = Game::new();
    game.enter();
    game
}

#[test]
fn a_flask_heals_its_share_for_each_charge_and_then_is_empty() {
    let (mut game, numbers) = (in_a_realm(), &CONTENT.balance().flask);
    for left in (0..numbers.charges).rev() {
        game.wound_to(10.0);
        press(&mut game, flask());
        assert_near(game.health(), 10.0 + HEALTH * numbers.heals);
        assert_eq!(game.hero().flask.now, left as f32);
    }
    assert_eq!(count!(press(&mut game, flask()), Event::FlaskDrunk { .. }), 0);
}

#[test]
fn no_charge_is_spent_at_full_health_or_on_a_drink_that_is_cut_short() {
    let mut game = in_a_realm();
    press(&mut game, flask());
    game.wound_to(10.0);
    game.act(flask());
    press(&mut game, Intent { dodge: true, ..Intent::default() });
    assert_eq!((game.health(), game.hero().flask.fraction()), (10.0, 1.0));
}

#[test]
fn a_flask_refills_on_kills_and_in_camp_but_not_by_waiting_in_a_realm() {
    let (mut game, numbers) = (in_a_realm(), &CONTENT.balance().flask);
    game.wound_to(10.0);
    press(&mut game, flask());
    game.run(300);
    game.kill();
    assert_near(game.hero().flask.now, numbers.charges as f32 - 1.0 + numbers.refill_on_kill);
    game.leave();
    game.run(120);
    assert_eq!(game.hero().flask.fraction(), 1.0);
}

#[test]
fn a_playtested_hold_gives_no_more_rest_than_a_real_one() {
    let content = load(&tuned(|balance, _| balance.hero.rest_healing = 0.5));
    let mut game = Game::with(content, realm());
    game.command(Command::Interact(Target::Hold));
    game.wound_to(10.0);
    game.run(TARGET - 10);
    assert_eq!(game.health(), 10.0);
}

#[test]
fn a_new_character_has_a_weapon_of_every_class_and_a_geared_one_fills_every_slot() {
    let content = &SHIPPED.1;
    let new = Save::new(content, 1).unwrap().character.belongings;
    let mut classes: Vec<_> = new.all().filter_map(|it| Some(item::weapon_stats(content, &it.1.item)?.class)).collect();
    classes.sort();
    assert_eq!(classes, CLASSES.map(|row| row.1));

    let geared = Save::geared(content, 1, level(40)).unwrap().character;
    assert_eq!((geared.level, geared.belongings.worn.len()), (level(40), 9));
    assert!(geared.belongings.all().all(|(_, owned)| owned.item.level == level(40)));
}
