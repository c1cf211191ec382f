//! Checks a boss's attacks and phases.

use super::combat::{DEGREES, FAIR_WARNING, HANDFUL, all_within, blow, fair_warning, summoned};
use super::common::{self, NOT_NEGATIVE, POSITIVE, within};
use crate::content::read::{Draft, Report, Site};
use crate::content::{Boss, Delivery, Eruption, Spread};

/// How many pairs of wind-up and attack clips a boss's figure has.
const CLIP_SETS: f32 = 3.0;

pub fn check(draft: &Draft, boss: &Boss, site: Site, report: &mut Report) {
    within(report, site, "roar_seconds", boss.roar_seconds, 0.0..=60.0);
    let attacks = || boss.attacks.iter().enumerate().map(|(index, it)| (it, site.field("attacks").entry(index)));
    common::ids(report, "attack", attacks().map(|(attack, site)| (&attack.id, site)));
    for (attack, site) in attacks() {
        within(report, site, "clip_set", attack.clip_set.into(), 1.0..=CLIP_SETS);
        blow(draft, &attack.blow, site.field("blow"), report);
        if attack.blow.delivery == Delivery::Blast {
            let message = "a Blast would destroy the boss, and nobody would be credited";
            report.error(site.field("blow").field("delivery"), message, "use `Sweep(arc_degrees: 360.0)`");
        }
        attack.eruption.iter().for_each(|it| eruption(it, site.field("eruption"), report));
    }
    let falls = boss.phases.is_sorted_by(|a, b| a.from > b.from) && boss.phases.iter().all(|it| it.from > 0.0);
    if boss.phases.first().is_none_or(|first| first.from != 1.0) || !falls {
        let fix = "begin with `from: 1.0`, and give each later phase a smaller share above 0";
        report.error(site.field("phases"), "the phases do not follow the boss's health down from full", fix);
    }
    for (index, phase) in boss.phases.iter().enumerate() {
        let site = site.field("phases").entry(index);
        all_within(report, site, 0.1..=100.0, &[("speed", phase.speed), ("rest", phase.rest)]);
        if phase.attacks.is_empty() {
            report.error(site.field("attacks"), "this phase has no attacks", "list at least one");
        }
        let known = || boss.attacks.iter().map(|attack| attack.id.as_str());
        for (turn, id) in phase.attacks.iter().enumerate().filter(|(_, id)| !known().any(|it| it == *id)) {
            report.dangling(site.field("attacks").entry(turn), "attack", id, known());
        }
        for (call, (enemy, count)) in phase.calls.iter().enumerate() {
            within(report, site, "calls", *count as f32, 1.0..=HANDFUL);
            summoned(draft, enemy, site.field("calls").entry(call), report);
        }
    }
}

fn eruption(eruption: &Eruption, site: Site, report: &mut Report) {
    within(report, site, "count", eruption.count as f32, 1.0..=HANDFUL);
    all_within(report, site, NOT_NEGATIVE, &[("damage", eruption.damage), ("poise_damage", eruption.poise_damage)]);
    let times = [("warning_seconds", eruption.warning_seconds), ("apart_seconds", eruption.apart_seconds)];
    all_within(report, site, 0.0..=60.0, &times);
    fair_warning(report, site, "warning_seconds", eruption.warning_seconds, FAIR_WARNING.1);
    let site = site.field("spread");
    match eruption.spread {
        Spread::Rain { radius, within } => {
            all_within(report, site, POSITIVE, &[("radius", radius), ("within", within)])
        }
        Spread::Trail { radius } => within(report, site, "radius", radius, POSITIVE),
        Spread::Rings { width, gap } => all_within(report, site, POSITIVE, &[("width", width), ("gap", gap)]),
        Spread::Fan { arc_degrees, length, half_width, speed } => {
            within(report, site, "arc_degrees", arc_degrees, DEGREES);
            all_within(report, site, POSITIVE, &[("length", length), ("half_width", half_width), ("speed", speed)]);
        }
    }
}
