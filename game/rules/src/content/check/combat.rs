//! Checks of what a fight is made from: enemies, elite modifiers and hazards.

use super::common;
use crate::content::read::{Draft, Entry, Report, Site};
use crate::content::{EnemyAttack, EnemyKind};

/// The seconds that a player needs to answer a warning, and to answer one for a heavy attack or a hazard.
pub const FAIR_WARNING: (f32, f32) = (0.4, 0.8);

pub fn check(draft: &Draft, report: &mut Report) {
    common::ids(report, "enemy", draft.enemies.iter().map(|it| (&it.id, it.site)));
    common::ids(report, "elite modifier", draft.elites.iter().map(|it| (&it.id, it.site)));
    common::ids(report, "hazard", draft.hazards.iter().map(|it| (&it.id, it.site)));
    for kind in &draft.enemies {
        enemy(kind, report);
        attack(draft, kind, report);
        if let Some(summons) = &kind.summons {
            summoned(draft, &summons.enemy, kind.site.field("summons").field("enemy"), report);
        }
    }
    common::ids(report, "figure", draft.figures.iter().map(|it| (&it.id, it.site)));
    for figure in draft.figures.iter().filter(|figure| !draft.enemies.iter().any(|kind| kind.id == figure.id)) {
        report.dangling(figure.site.field("id"), "enemy", &figure.id, draft.enemies.iter().map(|it| it.id.as_str()));
    }
    for elite in &draft.elites {
        common::written(report, elite.site, "name", &elite.name);
    }
    for hazard in &draft.hazards {
        fair_warning(report, hazard.site, "warning_seconds", hazard.warning_seconds, FAIR_WARNING.1);
    }
}

/// Only a warning, since the game still runs and a designer may be trying it out.
pub fn fair_warning(report: &mut Report, site: Site, field: &str, seconds: f32, least: f32) {
    if seconds < least {
        let message = format!("a warning of {seconds} s is too short to answer");
        report.warn(site.field(field), message, format!("give `{field}` at least {least}"));
    }
}

fn enemy(enemy: &Entry<EnemyKind>, report: &mut Report) {
    let site = enemy.site;
    common::written(report, site, "name", &enemy.name);
    report.names_file(site.field("model"), "model", &enemy.model);
    sound(report, site.field("roar_sound"), enemy.roar_sound.as_deref());
}

pub fn sound(report: &mut Report, site: Site, name: Option<&str>) {
    if let Some(name) = name {
        let folder = if name.starts_with("added/") { "" } else { "art/sounds/" };
        report.names_file(site, "sound", &format!("{folder}{name}.ogg"));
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
    sound(report, site.field("sound"), attack.sound.as_deref());
    let is_heavy = draft.balance.as_ref().is_some_and(|balance| attack.is_heavy(balance));
    let least = if is_heavy { FAIR_WARNING.1 } else { FAIR_WARNING.0 };
    fair_warning(report, site, "windup_seconds", attack.windup_seconds, least);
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
