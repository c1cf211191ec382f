//! Checks that a modifier's effect is one that the game reads, and that its text can be filled.

use super::common::{self, LARGEST, NOT_NEGATIVE, POSITIVE, SHARE, within};
use crate::content::ability::Ability;
use crate::content::modifier::{Effect, ModKind, Modifier};
use crate::content::read::{Entry, Report, Site};
use crate::content::stat::{Condition, Scope, Stat};

pub fn check(modifier: &Entry<Modifier>, report: &mut Report) {
    let site = modifier.site.field("effect");
    match &modifier.effect {
        Effect::Ability(granted) => ability(granted, site.entry(0), report),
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

fn ability(ability: &Ability, site: Site, report: &mut Report) {
    let count = || 1.0..=LARGEST;
    match *ability {
        Ability::PressureBuilder { hits, radius, power, knock_back, .. } => {
            within(report, site, "knock_back", knock_back, -LARGEST..=LARGEST);
            within(report, site, "hits", hits as f32, count());
            within(report, site, "radius", radius, POSITIVE);
            within(report, site, "power", power, POSITIVE);
        }
        Ability::StatusCascade { stacks, power, .. } => {
            within(report, site, "stacks", stacks as f32, count());
            within(report, site, "power", power, POSITIVE);
        }
        Ability::OnDamaged { chance, .. } => within(report, site, "chance", chance, SHARE),
        Ability::OnCrit { .. } => {}
        Ability::OnKill { heal: None, boon: None } => {
            report.error(site, "this OnKill does nothing", "give it a `heal`, a `boon`, or both");
        }
        Ability::OnKill { heal, boon } => {
            if let Some(heal) = heal {
                within(report, site.field("heal"), "at_or_below", heal.at_or_below, SHARE);
                within(report, site.field("heal"), "restores", heal.restores, SHARE);
            }
            if let Some(boon) = boon {
                within(report, site.field("boon"), "seconds", boon.seconds, POSITIVE);
                within(report, site.field("boon"), "max_stacks", boon.max_stacks as f32, count());
                within(report, site.field("boon"), "power", boon.power, NOT_NEGATIVE);
                within(report, site.field("boon"), "drain", boon.drain, SHARE);
            }
        }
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
