//! Checks of each modifier: its pool, its values, and where it can roll.

use super::common::{self, LOCAL_FIX};
use super::effects;
use crate::content::bake::{stale_tiers, staleness};
use crate::content::base::Base;
use crate::content::catalogue::is_offered;
use crate::content::modifier::{Effect, ModKind, Modifier, PoolKind};
use crate::content::power::stand_in;
use crate::content::problem::{Place, Problem};
use crate::content::read::{Draft, Entry, Report, Site};
use crate::content::stat::{Attribute, Operation, Stat};
use crate::content::tier::{Tier, ValueRange};
use garde::Validate;
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

pub fn check<'a>(draft: &'a Draft, report: &mut Report) {
    common::ids(report, "modifier", draft.modifiers.iter().map(|modifier| (&modifier.id, modifier.site)));
    let tags: BTreeSet<&str> = draft.bases.iter().flat_map(|base| &base.tags).map(String::as_str).collect();
    // Bases that are alike in all that an affix asks of them count once, or this would take bases times affixes.
    let mut seen = BTreeSet::new();
    let is_new = |base: &&'a Entry<Base>| {
        seen.insert((&base.tags, &base.pools, base.rolls_modifiers(), base.slot.is_some(), base.weapon.is_some()))
    };
    let bases = Vec::from_iter(draft.bases.iter().filter(is_new).map(|base| &base.value));
    for modifier in &draft.modifiers {
        common::written(report, modifier.site, "name", &modifier.name);
        fields_of_its_kind(modifier, report);
        if modifier.effect != stand_in() || !draft.powers.iter().any(|power| power.id == modifier.id) {
            effects::check(modifier, report);
        }
        values(draft, modifier, report);
        if modifier.kind.is_affix() {
            reach(&bases, modifier, &tags, report);
        }
    }
    families(draft, report);
    scaling(draft, report);
    if report.read_everything() {
        unused(draft, report);
    }
}

fn fields_of_its_kind(modifier: &Entry<Modifier>, report: &mut Report) {
    let (site, kind) = (modifier.site, modifier.kind);
    let home = match kind {
        ModKind::Prefix | ModKind::Suffix if !modifier.pool_kind.supplies_affixes() => Some("Loot or Dungeon"),
        ModKind::Echo if modifier.pool_kind != PoolKind::Echo => Some("Echo"),
        ModKind::Burden if modifier.pool_kind != PoolKind::Auxiliary => Some("Auxiliary"),
        _ => None,
    };
    if let Some(home) = home {
        let message = format!("a pool of kind {:?} supplies no {kind:?}", modifier.pool_kind);
        report.error(site.field("kind"), message, format!("move `{}` to a pool of kind {home}", modifier.id));
    }

    let has_window = kind.is_affix() || kind == ModKind::Implicit;
    for (field, given, applies) in [
        ("spawn_weights", !modifier.spawn_weights.is_empty(), kind.is_affix()),
        ("min_level", modifier.min_level != 1, has_window),
        ("max_level", modifier.max_level != 0, has_window),
        ("fixed", modifier.fixed.is_some(), kind == ModKind::Unique && modifier.has_value()),
        (
            "tiers",
            modifier.tiers.keys().any(|tier| tier.number().is_some()),
            modifier.is_tiered() && modifier.has_value(),
        ),
        ("baked_from", modifier.baked_from.is_some(), is_baked(modifier)),
    ] {
        if given && !applies {
            report.error(site.field(field), format!("`{field}` means nothing on this {kind:?}"), "remove it");
        }
    }
    if modifier.max_level != 0 && modifier.min_level > modifier.max_level {
        let message = format!("the minimum level of `{}` is above its maximum", modifier.id);
        report.error(site.field("max_level"), message, "swap them, or write `max_level: 0` for no cap");
    }
}

fn is_baked(modifier: &Modifier) -> bool {
    modifier.is_tiered()
        && matches!(modifier.effect, Effect::Stat { operation: Operation::Flat, target: Stat::WeaponDamage(_), .. })
}

pub(super) fn values(draft: &Draft, modifier: &Entry<Modifier>, report: &mut Report) {
    let site = modifier.site;
    for (tier, &range) in &modifier.tiers {
        common::range(
            report,
            site.field("tiers").field(tier),
            &format!("{tier} of `{}`", modifier.id),
            range,
            Some(modifier.decimals),
        );
    }
    if modifier.fixed.is_none() && modifier.kind == ModKind::Unique && modifier.has_value() {
        report.error(site.field("id"), format!("the Unique `{}` has no value", modifier.id), "add `fixed: ...`");
    }
    if !(modifier.is_tiered() && modifier.has_value()) {
        return;
    }

    let mut stale = None;
    if let Some(from) = &modifier.baked_from {
        let (before, fractions) = (report.problems.len(), site.field("baked_from").field("fractions"));
        all_tiers(&from.fractions, fractions, &modifier.id, report);
        for (tier, &range) in &from.fractions {
            common::range(report, fractions.field(tier), &format!("the {tier} fraction"), range, None);
        }
        if report.problems.len() > before || from.validate().is_err() {
            return;
        }
        stale = staleness(modifier, &stale_tiers(draft, modifier));
    } else if is_baked(modifier) {
        let fix = "add `baked_from: (reference_damage: 13, fractions: {T5: (0.1, 0.2), ...})`, then run `remnant bake`";
        report.error(site.field("tiers"), "flat weapon damage is written as fractions, to follow the level curve", fix);
        return;
    }
    match stale {
        // The old ranges still roll, which is what lets a new curve be tried live before it is baked.
        Some(problem) if Tier::ROLLED.iter().all(|tier| modifier.tiers.contains_key(tier)) => {
            report.bearable.push(problem)
        }
        Some(problem) => report.problems.push(problem),
        None => all_tiers(&modifier.tiers, site.field("tiers"), &modifier.id, report),
    }
}

fn all_tiers(ranges: &BTreeMap<Tier, ValueRange>, site: Site, id: &str, report: &mut Report) {
    let missing: Vec<String> =
        Tier::ROLLED.iter().filter(|tier| !ranges.contains_key(tier)).map(Tier::to_string).collect();
    if let Some(first) = missing.first() {
        let fix = format!("give each of the five tiers a range, as in `{first}: (1, 3)`");
        report.error(site, format!("`{id}` has no range for {}", missing.join(", ")), fix);
    }
}

fn reach(all: &[&Base], modifier: &Entry<Modifier>, tags: &BTreeSet<&str>, report: &mut Report) {
    let (before, site) = (report.problems.len(), modifier.site.field("spawn_weights"));
    for tag in modifier.spawn_weights.keys().filter(|tag| !tags.contains(tag.as_str())) {
        report.dangling(site.field(tag), "base with the tag", tag, tags.iter().copied());
    }
    let mut bases =
        all.iter().filter(|base| is_offered(modifier, base) && modifier.spawn_weight(&base.tags) > 0).peekable();
    let explained = report.problems.len() > before
        || !modifier.pool_kind.supplies_affixes()
        || all.iter().all(|base| !base.pools.contains(&modifier.pool));
    if bases.peek().is_none() && !explained && report.read_everything() {
        let fix =
            format!("give it a positive weight for a tag of a base that has \"{}\" in its `pools`", modifier.pool);
        report.error(site, format!("`{}` can roll on nothing", modifier.id), fix);
    }
    if modifier.is_local()
        && let Some(base) = bases.find(|base| base.slot.is_some() && base.weapon.is_none())
    {
        report.error(
            site,
            format!("`{}` is Local, but can roll on `{}`, which is no weapon", modifier.id, base.id),
            LOCAL_FIX,
        );
    }
}

/// Scaling, Echoes and Burdens are drawn apart from the rest, so only a family of their own keeps an item from repeating one.
fn families(draft: &Draft, report: &mut Report) {
    let apart =
        |modifier: &&Entry<Modifier>| matches!(modifier.kind, ModKind::Scaling | ModKind::Echo | ModKind::Burden);
    for modifier in draft.modifiers.iter().filter(apart) {
        if let Some(other) =
            draft.modifiers.iter().find(|other| other.family == modifier.family && other.id != modifier.id)
        {
            let message = format!("the {:?} `{}` shares its family with `{}`", modifier.kind, modifier.id, other.id);
            report.error(
                modifier.site.field("family"),
                message,
                "give it a family of its own, by leaving `family` out",
            );
        }
    }
}

fn scaling(draft: &Draft, report: &mut Report) {
    for attribute in Attribute::iter() {
        let mut found = draft.modifiers.iter().filter(
            |modifier| matches!(modifier.effect, Effect::Stat { target, .. } if target == Stat::Scaling(attribute)),
        );
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                let message = format!("`{}` already scales with {attribute:?}", first.id);
                report.error(second.site.field("effect"), message, "keep one Scaling modifier for each attribute");
            }
            (None, _) if report.read_everything() => {
                let message = format!("no modifier makes weapons scale with {attribute:?}");
                let fix = format!("add one of kind Scaling, with the target Scaling({attribute:?})");
                report.problems.push(Problem::error("content/modifiers", Place::File, message, fix));
            }
            _ => {}
        }
    }
}

fn unused(draft: &Draft, report: &mut Report) {
    let by_bases = draft.bases.iter().flat_map(|base| base.implicits.iter().chain(&base.uniques));
    let by_pools = draft.remnant_pools.iter().flat_map(|pool| pool.echoes.iter().chain(&pool.burdens));
    let listed: BTreeSet<&String> = by_bases.chain(by_pools).collect();
    for modifier in draft.modifiers.iter().filter(|modifier| !listed.contains(&modifier.id)) {
        let list = match modifier.kind {
            ModKind::Implicit => "a base's `implicits`",
            ModKind::Unique => "a base's `uniques`",
            ModKind::Echo => "a Remnant pool's `echoes`",
            ModKind::Burden => "a Remnant pool's `burdens`",
            ModKind::Prefix | ModKind::Suffix | ModKind::Scaling => continue,
        };
        report.warn(
            modifier.site.field("id"),
            format!("no item can have `{}`", modifier.id),
            format!("add it to {list}"),
        );
    }
}
