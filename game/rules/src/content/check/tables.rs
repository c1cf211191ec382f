//! Checks of the single tables: balance, generation and text.

use super::common;
use crate::content::ability::Ability;
use crate::content::balance::Balance;
use crate::content::generation::Generation;
use crate::content::modifier::{Effect, ModKind};
use crate::content::read::{Draft, Entry, Report};
use crate::content::stat::Status;
use std::collections::BTreeMap;

pub fn check(draft: &Draft, report: &mut Report) {
    starting_gear(draft, report);
    if let Some(balance) = &draft.balance {
        cascades(draft, balance, report);
    }
    text(draft, report);
    if let Some(table) = &draft.generation {
        generation(draft, table, report);
    }
}

fn starting_gear(draft: &Draft, report: &mut Report) {
    let Some(balance) = &draft.balance else { return };
    let lists = [
        ("starting_gear", &balance.starting_gear),
        ("spare_gear", &balance.spare_gear),
        ("playtest_gear", &balance.playtest_gear),
    ];
    for (id, site) in lists.into_iter().flat_map(|(field, ids)| ids.iter().zip(balance.site.field(field).children())) {
        match draft.base(id) {
            None => report.dangling(site, "base", id, draft.bases.iter().map(|base| base.id.as_str())),
            Some(base) if base.remnant || base.slot.is_none() => {
                report.error(
                    site,
                    format!("a hero cannot start with `{id}`"),
                    "name equipment that is not a Remnant base",
                );
            }
            Some(_) => {}
        }
    }
}

fn cascades(draft: &Draft, balance: &Balance, report: &mut Report) {
    for modifier in &draft.modifiers {
        let Effect::Ability(Ability::StatusCascade { status, stacks, .. }) = modifier.effect else { continue };
        let ailment = match status {
            Status::Bleed => &balance.bleed,
            Status::Ignite => &balance.ignite,
            Status::Chill => &balance.chill,
            Status::Shock => &balance.shock,
        };
        if stacks > ailment.max_stacks {
            let message =
                format!("`{}` would never burst: {status:?} stacks only to {}", modifier.id, ailment.max_stacks);
            let fix = "lower `stacks`, or raise that ailment's `max_stacks` in content/balance.ron";
            report.error(modifier.site.field("effect"), message, fix);
        }
    }
}

fn text(draft: &Draft, report: &mut Report) {
    let mut seen = BTreeMap::new();
    for site in draft.text.iter().flat_map(|table| table.site.children()) {
        if let Some(key) = site.key()
            && let Some(first) = seen.insert((site.layer(), key), site)
        {
            let message = format!("the text `{key}` is already given at {}:{}", first.file(), first.line());
            report.error(site, message, "keep one of the two");
        }
    }
}

fn generation(draft: &Draft, table: &Entry<Generation>, report: &mut Report) {
    let limits = table.site.field("affix_limits");
    if !table.affix_limits.contains_key(&1) {
        report.error(limits, "`affix_limits` has no row for level 1", "add `1: 1`");
    }
    let (least, most) = table.scaling_count;
    if least > most {
        let message = format!("a weapon cannot have from {least} to {most} scaling modifiers");
        report.error(table.site.field("scaling_count"), message, "give the least and then the most");
    }
    let scaling = draft.modifiers.iter().filter(|modifier| modifier.kind == ModKind::Scaling);
    let decimals = scaling.map(|modifier| modifier.decimals).min();
    for (rank, row) in &table.ranks {
        let site = table.site.field("ranks").field(format!("{rank:?}"));
        common::range(report, site, &format!("rank {rank:?}"), row.percent_per_point, decimals);
    }
}
