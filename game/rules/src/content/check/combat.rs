//! Checks of what a fight is made from: the hero's attacks and flask, enemies, elite modifiers and hazards.

use super::common::{self, NOT_NEGATIVE, POSITIVE, SHARE, within};
use crate::content::read::{Draft, Entry, Report, Site};
use crate::content::{Balance, Delivery, Elite, EnemyAttack, EnemyKind, HazardKind, Pattern};
use std::ops::RangeInclusive;

/// The seconds that a player needs to answer a warning, and to answer one for a heavy attack or a hazard.
pub const FAIR_WARNING: (f32, f32) = (0.4, 0.8);
/// Of arrows, stacks, summons or stars at once. It bounds the work of a tick.
pub const HANDFUL: f32 = 32.0;
pub const DEGREES: RangeInclusive<f32> = 0.0..=360.0;

pub fn check(draft: &Draft, report: &mut Report) {
    if let Some(balance) = &draft.balance {
        hero(balance, report);
    }
    common::ids(report, "enemy", draft.enemies.iter().map(|it| (&it.id, it.site)));
    common::ids(report, "elite modifier", draft.elites.iter().map(|it| (&it.id, it.site)));
    common::ids(report, "hazard", draft.hazards.iter().map(|it| (&it.id, it.site)));
    for kind in &draft.enemies {
        enemy(kind, report);
        attack(draft, kind, report);
        summons(draft, kind, report);
    }
    draft.elites.iter().for_each(|it| elite(it, report));
    draft.hazards.iter().for_each(|it| hazard(it, report));
}

pub fn all_within(report: &mut Report, site: Site, allowed: RangeInclusive<f32>, fields: &[(&str, f32)]) {
    fields.iter().for_each(|&(field, value)| within(report, site, field, value, allowed.clone()));
}

/// Only a warning, since the game still runs and a designer may be trying it out.
pub fn fair_warning(report: &mut Report, site: Site, field: &str, seconds: f32, least: f32) {
    if seconds < least {
        let message = format!("a warning of {seconds} s is too short to answer");
        report.warn(site.field(field), message, format!("give `{field}` at least {least}"));
    }
}

fn hero(balance: &Entry<Balance>, report: &mut Report) {
    for (field, chain, class) in [
        ("one_hand", &balance.one_hand, &balance.classes.one_hand),
        ("two_hand", &balance.two_hand, &balance.classes.two_hand),
        ("ranged", &balance.ranged, &balance.classes.ranged),
    ] {
        if chain.is_empty() {
            report.error(balance.site.field(field), format!("`{field}` has no swings"), "give it at least one");
        }
        let site = balance.site.field("classes").field(field);
        all_within(report, site, SHARE, &[("pace", class.pace), ("poise_taken", class.poise_taken)]);
        within(report, site, "skill_cooldown_seconds", class.skill_cooldown_seconds, POSITIVE);
        for (site, it) in [(site.field("heavy"), &class.heavy), (site.field("skill"), &class.skill)] {
            all_within(report, site, NOT_NEGATIVE, &[("stamina", it.stamina), ("poise", it.poise)]);
            all_within(report, site, 0.0..=HANDFUL, &[("bleed", it.bleed as f32), ("arrows", it.arrows as f32)]);
        }
    }
    let (site, combat) = (balance.site.field("combat"), &balance.combat);
    within(report, site, "first_dungeon_damage", combat.first_dungeon_damage, SHARE);
    within(report, site, "first_realm_damage", combat.first_realm_damage, SHARE);
    all_within(report, site, SHARE, &[("depth_health", combat.depth_health), ("depth_damage", combat.depth_damage)]);
    combat.menace.iter().for_each(|row| within(report, site, "menace", row.1, POSITIVE));
    if !combat.menace.is_sorted_by(|a, b| a.0 < b.0) {
        report.error(site.field("menace"), "the levels of `menace` do not rise", "list each once, lowest first");
    }
    let (site, flask) = (balance.site.field("flask"), &balance.flask);
    all_within(report, site, SHARE, &[("heals", flask.heals), ("pace", flask.pace)]);
    let refills = [("refill_on_kill", flask.refill_on_kill), ("refill_in_camp", flask.refill_in_camp)];
    all_within(report, site, NOT_NEGATIVE, &refills);
    within(report, site, "charges", flask.charges as f32, 1.0..=HANDFUL);
}

fn enemy(enemy: &Entry<EnemyKind>, report: &mut Report) {
    let site = enemy.site;
    common::written(report, site, "name", &enemy.name);
    report.names_file(site.field("model"), "model", &enemy.model);
    all_within(report, site, POSITIVE, &[("health", enemy.health), ("poise", enemy.poise), ("radius", enemy.radius)]);
    let distances = [("speed", enemy.speed), ("sight", enemy.sight), ("keeps_away", enemy.keeps_away)];
    all_within(report, site, NOT_NEGATIVE, &distances);
    enemy.height.iter().for_each(|&height| within(report, site, "height", height, POSITIVE));
    sound(report, site.field("roar_sound"), enemy.roar_sound.as_deref());
    within(report, site, "worth", enemy.worth as f32, NOT_NEGATIVE);
    within(report, site, "drop_chance", enemy.drop_chance, SHARE);
    for (damage_type, &percent) in &enemy.resistances {
        within(report, site.field("resistances"), &format!("{damage_type:?}"), percent, -1000.0..=100.0);
    }
    if let Some(guard) = enemy.guard {
        let site = site.field("guard");
        within(report, site, "arc_degrees", guard.arc_degrees, DEGREES);
        within(report, site, "stops", guard.stops, 0.0..=100.0);
        within(report, site, "turn_degrees", guard.turn_degrees, POSITIVE);
        within(report, site, "broken_seconds", guard.broken_seconds, NOT_NEGATIVE);
    }
}

fn sound(report: &mut Report, site: Site, name: Option<&str>) {
    if let Some(name) = name {
        report.names_file(site, "sound", &format!("art/sounds/{name}.ogg"));
    }
}

fn attack(draft: &Draft, enemy: &Entry<EnemyKind>, report: &mut Report) {
    if enemy.dummy {
        return;
    }
    if let Some(boss) = &enemy.boss {
        if let Some(site) = enemy.site.find("attack").filter(|_| enemy.attack != EnemyAttack::default()) {
            report.error(site, "a boss never makes this attack", "move it into the boss's `attacks`");
        }
        return super::bosses::check(draft, boss, enemy.site.field("boss"), report);
    }
    let Some(site) = enemy.site.find("attack") else {
        return report.error(enemy.site, format!("`{}` has no attack", enemy.id), "give it one, or set `dummy: true`");
    };
    blow(draft, &enemy.attack, site, report);
}

pub fn blow(draft: &Draft, attack: &EnemyAttack, site: Site, report: &mut Report) {
    let numbers = [
        ("damage", attack.damage),
        ("poise_damage", attack.poise_damage),
        ("reach", attack.reach),
        ("radius", attack.radius),
        ("windup_seconds", attack.windup_seconds),
        ("recovery_seconds", attack.recovery_seconds),
        ("cooldown_seconds", attack.cooldown_seconds),
    ];
    all_within(report, site, NOT_NEGATIVE, &numbers);
    sound(report, site.field("sound"), attack.sound.as_deref());
    if let Delivery::Shot { speed } | Delivery::Charge { speed } = attack.delivery {
        within(report, site.field("delivery"), "speed", speed, POSITIVE);
    }
    if let Delivery::Sweep { arc_degrees } = attack.delivery {
        within(report, site.field("delivery"), "arc_degrees", arc_degrees, DEGREES);
    }
    let is_heavy = draft.balance.as_ref().is_some_and(|balance| attack.is_heavy(balance));
    let least = if is_heavy { FAIR_WARNING.1 } else { FAIR_WARNING.0 };
    fair_warning(report, site, "windup_seconds", attack.windup_seconds, least);
}

fn summons(draft: &Draft, enemy: &Entry<EnemyKind>, report: &mut Report) {
    let (Some(summons), site) = (&enemy.summons, enemy.site.field("summons")) else { return };
    all_within(report, site, 1.0..=HANDFUL, &[("count", summons.count as f32), ("most", summons.most as f32)]);
    let times = [("windup_seconds", summons.windup_seconds), ("cooldown_seconds", summons.cooldown_seconds)];
    all_within(report, site, NOT_NEGATIVE, &times);
    summoned(draft, &summons.enemy, site.field("enemy"), report);
}

pub fn summoned(draft: &Draft, id: &str, site: Site, report: &mut Report) {
    match draft.enemies.iter().find(|it| it.id == id) {
        None => report.dangling(site, "enemy", id, draft.enemies.iter().map(|it| it.id.as_str())),
        Some(summoned) if summoned.summons.is_some() || summoned.boss.is_some() => {
            let message = format!("`{}` summons too, so the crowd could grow without end", summoned.id);
            report.error(site, message, "summon a kind that has no `summons` and is no boss");
        }
        Some(_) => {}
    }
}

fn elite(elite: &Entry<Elite>, report: &mut Report) {
    common::written(report, elite.site, "name", &elite.name);
    let Elite { health, poise, damage, speed, area, rest, mending, .. } = elite.value;
    let multipliers =
        [("health", health), ("poise", poise), ("damage", damage), ("speed", speed), ("area", area), ("rest", rest)];
    all_within(report, elite.site, 0.1..=100.0, &multipliers);
    within(report, elite.site, "mending", mending, SHARE);
}

fn hazard(hazard: &Entry<HazardKind>, report: &mut Report) {
    let site = hazard.site;
    let numbers = [
        ("damage", hazard.damage),
        ("poise_damage", hazard.poise_damage),
        ("knock_back", hazard.knock_back),
        ("enemy_share", hazard.enemy_share),
    ];
    all_within(report, site, NOT_NEGATIVE, &numbers);
    let times = [("warning_seconds", hazard.warning_seconds), ("active_seconds", hazard.active_seconds)];
    all_within(report, site, 0.0..=60.0, &times);
    within(report, site, "every_seconds", hazard.every_seconds, 0.5..=3600.0);
    fair_warning(report, site, "warning_seconds", hazard.warning_seconds, FAIR_WARNING.1);
    let site = site.field("pattern");
    match hazard.pattern {
        Pattern::Vent => {}
        Pattern::Sweep { half_width } => within(report, site, "half_width", half_width, POSITIVE),
        Pattern::Rain { count, radius, apart_seconds } => {
            within(report, site, "count", count as f32, 1.0..=HANDFUL);
            within(report, site, "radius", radius, POSITIVE);
            within(report, site, "apart_seconds", apart_seconds, 0.0..=10.0);
        }
    }
}
