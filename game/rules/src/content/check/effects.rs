//! Checks that a modifier's effect is one that the game reads, and that its text can be filled.

use super::common;
use crate::content::ability::Ability;
use crate::content::modifier::{Effect, ModKind, Modifier};
use crate::content::read::{Entry, Report, Site};
use crate::content::stat::{Condition, Scope, Stat};

pub fn check(modifier: &Entry<Modifier>, report: &mut Report) {
    let site = modifier.site.field("effect");
    match &modifier.effect {
        Effect::Ability(Ability::OnKill { heal: None, boon: None }) => {
            let fix = "give it a `heal`, a `boon`, or both; with no `effect`, write a power of the same id";
            report.error(site.entry(0), "this OnKill does nothing", fix);
        }
        Effect::Ability(_) => {}
        Effect::Stat { scope, operation, target, when } => {
            if !target.scopes().contains(scope) {
                let fix = format!("write `scope: {:?}`", target.scopes()[0]);
                report.error(site.field("scope"), format!("a {scope:?} {target:?} would do nothing"), fix);
            }
            if !target.operations().contains(operation) {
                let fix = format!("write `operation: {:?}`", target.operations()[0]);
                report.error(
                    site.field("operation"),
                    format!("{target:?} does not take the operation {operation:?}"),
                    fix,
                );
            }
            condition(when, *scope, *target, site.field("when"), report);
        }
    }
    if matches!(modifier.effect, Effect::Stat { target: Stat::Scaling(_), .. }) != (modifier.kind == ModKind::Scaling) {
        report.error(site, "the kind Scaling and the target Scaling go together", "use both, or neither");
    }
    text(modifier, report);
}

fn condition(when: &Condition, scope: Scope, target: Stat, site: Site, report: &mut Report) {
    if *when == Condition::default() {
        return;
    }
    if scope == Scope::Local {
        report.error(
            site,
            "a Local modifier is part of the weapon, and cannot depend on its wearer",
            "remove `when`, or make it Global",
        );
    } else if matches!(target, Stat::DamageAgainst(_)) {
        report.error(site, "DamageAgainst tests the victim, and takes no wearer condition", "remove `when`");
    }
    for tag in when.require.iter().filter(|tag| when.ignore.contains(tag)) {
        report.error(
            site,
            format!("{tag:?} is both required and ignored, so this never applies"),
            "keep it in one list",
        );
    }
}

fn text(modifier: &Entry<Modifier>, report: &mut Report) {
    let (text, site) = (&modifier.text, modifier.site.field("text"));
    let known: Vec<&str> = modifier.arguments(0.0, str::to_owned).iter().map(|(name, _)| *name).collect();
    common::template(report, site, text, &known);
    if !modifier.has_value() {
        common::written(report, modifier.site, "text", text);
        if text.contains(|letter: char| letter.is_ascii_digit()) {
            let fix = format!("use a placeholder: {}", known.join(", "));
            report.warn(site, "a number written into this text will not follow the ability's own", fix);
        }
    } else if !text.contains('{') {
        report.error(site, "this text does not show the value", "put `{value}` or `{+value}` in it");
    } else if ["+{value}", "-{value}", "+{+value}", "-{+value}"].iter().any(|signed| text.contains(signed)) {
        report.error(
            site,
            "a value prints its own sign, and this text adds another",
            "write `{+value}` with no sign before it",
        );
    }
}
