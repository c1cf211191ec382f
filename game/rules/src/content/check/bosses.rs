//! Checks a boss's attacks and phases.

use super::combat::{FAIR_WARNING, blow, fair_warning, summoned};
use super::common;
use crate::content::read::{Draft, Report, Site};
use crate::content::{Boss, Delivery};

pub fn check(draft: &Draft, boss: &Boss, site: Site, report: &mut Report) {
    let attacks = || boss.attacks.iter().enumerate().map(|(index, it)| (it, site.field("attacks").entry(index)));
    common::ids(report, "attack", attacks().map(|(attack, site)| (&attack.id, site)));
    for (attack, site) in attacks() {
        blow(draft, &attack.blow, site.field("blow"), report);
        if attack.blow.delivery == Delivery::Blast {
            let message = "a Blast would destroy the boss, and nobody would be credited";
            report.error(site.field("blow").field("delivery"), message, "use `Sweep(arc_degrees: 360.0)`");
        }
        if let Some(it) = attack.eruption {
            fair_warning(report, site.field("eruption"), "warning_seconds", it.warning_seconds, FAIR_WARNING.1);
        }
    }
    let falls = boss.phases.is_sorted_by(|a, b| a.from > b.from);
    if boss.phases.first().is_none_or(|first| first.from != 1.0) || !falls {
        let fix = "begin with `from: 1.0`, and give each later phase a smaller share above 0";
        report.error(site.field("phases"), "the phases do not follow the boss's health down from full", fix);
    }
    for (index, phase) in boss.phases.iter().enumerate() {
        let site = site.field("phases").entry(index);
        if phase.attacks.is_empty() {
            report.error(site.field("attacks"), "this phase has no attacks", "list at least one");
        }
        let known = || boss.attacks.iter().map(|attack| attack.id.as_str());
        for (turn, id) in phase.attacks.iter().enumerate().filter(|(_, id)| !known().any(|it| it == *id)) {
            report.dangling(site.field("attacks").entry(turn), "attack", id, known());
        }
        for (call, (enemy, _)) in phase.calls.iter().enumerate() {
            summoned(draft, enemy, site.field("calls").entry(call), report);
        }
    }
}
