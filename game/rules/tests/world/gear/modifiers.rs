//! Every modifier changes how a fight goes, and modifiers combine by the stat rules.

use super::{carriers::*, sparring::*};
use crate::harness::*;
use remnant_rules::content::{Effect, Scope, SlotKind, Stat};

fn blows(game: &mut Game, count: u32) -> Vec<f32> {
    hits(&game.strikes(count), Origin::Strike).iter().map(|hit| hit.amount).collect()
}

fn wearing(rings: [&[(&str, f32)]; 2]) -> Game {
    let mut game = Game::new();
    rings.into_iter().for_each(|mods| _ = game.wear(item("iron_ring", mods)));
    game
}

#[test]
fn every_modifier_at_its_mildest_moves_the_result_of_a_fight_the_way_that_it_says() {
    let mut idle = Vec::new();
    for modifier in modifiers() {
        let item = carrier(modifier, None).unwrap_or_else(|| panic!("no item can have {}", modifier.id));
        let bout = Bout::for_modifier(modifier, item.slot);
        let [with, without] = [item.with, item.without].map(|item| bout.wearing(&woken(item)));
        let falls = (item.value < 0.0) != bout.inverse;
        if if falls { with >= without } else { with <= without } {
            idle.push(format!(
                "{} at {}: {:?} is {with}, and {without} without",
                modifier.id, item.value, bout.measure
            ));
        }
    }
    assert!(idle.is_empty(), "{idle:#?}");
}

#[test]
fn every_resistance_meets_that_damage_from_a_shipped_enemy_or_hazard() {
    let attacks = shipped().enemies().iter().map(|enemy| (enemy.attack.damage_type, enemy.attack.damage));
    let sources = attacks.chain(shipped().hazards().iter().map(|hazard| (hazard.damage_type, hazard.damage)));
    let dealt: Vec<_> = sources.filter(|source| source.1 > 0.0).map(|source| source.0).collect();
    for modifier in shipped().modifiers() {
        if let Effect::Stat { target: Stat::Resistance(resisted), .. } = modifier.effect {
            assert!(dealt.contains(&resisted), "nothing deals {resisted:?} damage, so {} is a dead roll", modifier.id);
        }
    }
}

#[test]
fn a_conditional_modifier_does_nothing_once_any_one_of_its_tags_is_wrong() {
    let mut tried = 0;
    for modifier in shipped().modifiers() {
        let Effect::Stat { when, .. } = &modifier.effect else { continue };
        let wrong = when.require.iter().map(|&tag| (tag, false)).chain(when.ignore.iter().map(|&tag| (tag, true)));
        for (tag, on) in wrong {
            let item = carrier(modifier, None).unwrap();
            let bout = Bout::for_modifier(modifier, item.slot).with_tag(tag, on);
            let [with, without] = [item.with, item.without].map(|item| bout.wearing(&woken(item)));
            assert!(with == without && with > 0.0, "{} with {tag:?} {on}: {with} against {without}", modifier.id);
            tried += 1;
        }
    }
    assert!(tried >= 15);
}

#[test]
fn the_least_attack_speed_lands_more_blows_with_every_weapon_that_can_roll_it() {
    let quickens =
        |effect: &Effect| matches!(effect, Effect::Stat { scope: Scope::Local, target: Stat::AttackSpeed, .. });
    for modifier in shipped().modifiers().iter().filter(|modifier| quickens(&modifier.effect)) {
        let bout = Bout::for_modifier(modifier, SlotKind::Weapon);
        for item in shipped().bases().iter().filter_map(|base| carried_by(base, modifier)) {
            let (with, without) = (bout.wearing(&item.with), bout.wearing(&item.without));
            let wanted = without * (1.0 + item.value / 100.0);
            assert!((with - wanted).abs() <= 1.5, "{} on {}: {with} blows, not {wanted}", modifier.id, item.with.base);
        }
    }
}

#[test]
fn damage_against_a_status_tests_the_victim_and_not_the_wearer_or_a_bystander() {
    let mut game = Game::with(load(&tuned(|_, enemies| enemies[1].attack.inflict = Some(Status::Bleed))), camp());
    game.wear(item("iron_ring", &[("against_bleed", 50.0), ("against_ignite", 900.0)]));
    let barbs = game.wear(item("iron_ring", &[("bleed_chance", 100.0)]));
    let bleeding = game.spawn("post", at(-0.5, 1.5));
    game.strike();
    game.command(Command::Unequip(barbs));
    let biter = game.spawn("biter", at(0.0, -1.5));
    game.until(|game| !game.hero().statuses.is_empty());
    game.send(slay(ME, biter));
    let whole = game.spawn("post", at(0.5, 1.5));
    let landed = hits(&game.strike(), Origin::Strike);
    let dealt = [bleeding, whole].map(|post| landed.iter().find(|hit| hit.victim == post).unwrap().amount);
    assert_eq!(dealt, [BLOW * 1.5, BLOW]);
}

#[test]
fn damage_dealt_is_one_plus_its_sum_with_burdens_and_boons() {
    let Ability::OnKill { boon: Some(boon), .. } = ability("echo_killing_fervor") else { panic!() };
    let mut game = Game::new();
    game.wear(item("iron_ring", &[("damage_dealt", 50.0), ("damage_standing", 30.0)]));
    game.wear(awakened(&[("burden_waning", -20.0), ("echo_killing_fervor", 0.0)]));
    game.spawn("post", AHEAD);
    assert_near(blows(&mut game, 1)[0], BLOW * 1.8);
    game.wound_to(90.0);
    assert_near(blows(&mut game, 1)[0], BLOW * 1.6);
    game.kill();
    assert_near(blows(&mut game, 1)[0], BLOW * (1.6 + boon.power));
}

#[test]
fn damage_taken_and_stamina_cost_are_one_plus_their_sums() {
    let mut game = wearing([
        &[("damage_taken", -50.0), ("stamina_cost", -50.0)],
        &[("damage_taken", 20.0), ("stamina_cost", 10.0)],
    ]);
    game.spawn("biter", AHEAD);
    game.until(|game| game.health() < HEALTH);
    assert_near(HEALTH - game.health(), BLOW * 0.7);
    game.act(Intent { dodge: true, ..Intent::default() });
    assert_near(100.0 - game.hero().stamina.now, CONTENT.balance().dodge.stamina * 0.6);
}

#[test]
fn an_increase_raises_only_its_own_part_of_a_mixed_hit() {
    let mut game = wearing([&[("increased_fire", 100.0)], &[("increased_fire", 50.0), ("increased_cold", 900.0)]]);
    game.wear(item("arming_sword", &[("flat_fire", 4.0)]));
    game.spawn("post", AHEAD);
    let steel = CONTENT.base("arming_sword").unwrap().weapon.as_ref().unwrap().damage[&DamageType::Physical];
    assert_near(blows(&mut game, 1)[0], steel + 4.0 * 2.5);
}

#[test]
fn low_health_begins_just_below_its_share_and_full_health_ends_at_a_scratch() {
    let low = HEALTH * CONTENT.balance().hero.low_share;
    let mut game = wearing([&[("damage_at_full_health", 50.0)], &[("damage_at_low_health", 100.0)]]);
    game.spawn("post", AHEAD);
    for (health, wanted) in [(HEALTH, 1.5), (HEALTH - 0.01, 1.0), (low + 0.01, 1.0), (low - 0.01, 2.0)] {
        game.wound_to(health);
        assert_near(blows(&mut game, 1)[0], BLOW * wanted);
    }
}
