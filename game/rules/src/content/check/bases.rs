//! Checks of each base.

use super::common::{self, LOCAL_FIX};
use crate::content::base::{Base, SlotKind, WeaponBase};
use crate::content::modifier::ModKind;
use crate::content::problem::did_you_mean;
use crate::content::read::{Draft, Entry, Report, Site};
use crate::content::stat::Attribute;
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

const ARMOUR_IMPLICIT: &str = "armor_implicit";

pub fn check(draft: &Draft, report: &mut Report) {
    common::ids(report, "base", draft.bases.iter().map(|base| (&base.id, base.site)));
    let weighted: BTreeSet<&str> =
        draft.modifiers.iter().flat_map(|modifier| modifier.spawn_weights.keys()).map(String::as_str).collect();
    for base in &draft.bases {
        let site = base.site;
        common::written(report, site, "name", &base.name);
        report.names_file(site.field("icon"), "icon", &base.icon);
        if let Some(look) = &base.look {
            report.names_file(site.field("look"), "model", look);
        }
        for (tag, site) in common::listed(report, site.field("tags"), &base.tags) {
            if report.read_everything() && !weighted.contains(tag) {
                let message = format!("no affix has a weight for the tag `{tag}`");
                report.warn(site, message, did_you_mean(tag, weighted.iter().copied()));
            }
        }
        slot(base, report);
        if let Some(stats) = &base.weapon {
            weapon(draft, stats, site.field("weapon"), report);
        }
        pools(draft, base, report);
        listed_modifiers(draft, base, report);
        if base.remnant {
            remnant(draft, base, report);
        }
    }
}

fn slot(base: &Entry<Base>, report: &mut Report) {
    let (site, id) = (base.site.field("slot"), &base.id);
    let equipment_fields = !(base.pools.is_empty() && base.implicits.is_empty() && base.uniques.is_empty());
    match base.slot {
        None if equipment_fields || base.remnant || base.weapon.is_some() => {
            report.error(site, format!("`{id}` is written like equipment, but has no slot"), "add `slot: ...`");
        }
        Some(SlotKind::Weapon) if base.weapon.is_none() => {
            report.error(
                site,
                format!("the weapon `{id}` has no damage"),
                "add `weapon: (class: ..., damage: ..., ...)`",
            );
        }
        Some(slot) if slot != SlotKind::Weapon && base.weapon.is_some() => {
            report.error(
                site,
                format!("`{id}` has weapon numbers, but is worn as {slot:?}"),
                "write `slot: Weapon`, or remove `weapon`",
            );
        }
        Some(slot) if slot.is_armour() && base.supports_modifiers && base.implicits != [ARMOUR_IMPLICIT] => {
            let message =
                format!("`{id}` is armour, and only one implicit is picked, so another would cost it its armour");
            report.error(base.site.field("implicits"), message, format!("write `implicits: [\"{ARMOUR_IMPLICIT}\"]`"));
        }
        _ => {}
    }
}

fn weapon(draft: &Draft, weapon: &WeaponBase, site: Site, report: &mut Report) {
    if weapon.damage.is_empty() {
        report.error(
            site.field("damage"),
            "this weapon deals no damage",
            "write, for example, `damage: {Physical: 13}`",
        );
    }
    let has_row = |rank| draft.generation.as_ref().is_none_or(|table| table.ranks.contains_key(rank));
    for attribute in Attribute::iter() {
        let (message, fix) = match weapon.ranks.get(&attribute) {
            None => (
                format!("this weapon has no rank for {attribute:?}"),
                format!("add `{attribute:?}: D`, or a better rank"),
            ),
            Some(rank) if !has_row(rank) => (
                format!("rank {rank:?} has no row in content/generation.ron"),
                "add the row, or use another rank".into(),
            ),
            Some(_) => continue,
        };
        report.error(site.field("ranks"), message, fix);
    }
}

fn pools(draft: &Draft, base: &Entry<Base>, report: &mut Report) {
    let suppliers = || draft.pools.iter().filter(|pool| pool.kind.supplies_affixes()).map(|pool| pool.pool.as_str());
    for (id, site) in common::listed(report, base.site.field("pools"), &base.pools) {
        match draft.pools.iter().find(|pool| pool.pool == id) {
            None => report.dangling(site, "modifier pool", id, suppliers()),
            Some(pool) if !pool.kind.supplies_affixes() => {
                let message = format!("`{id}` is of kind {:?}, and supplies no prefixes or suffixes", pool.kind);
                report.error(site, message, "name only Loot and Dungeon pools");
            }
            Some(_) => {}
        }
    }
    if base.rolls_modifiers() && (base.pools.is_empty() || base.tags.is_empty()) {
        let fix = "give it both `pools` and `tags`, or write `supports_modifiers: false`";
        report.warn(base.site.field("id"), format!("no affix can roll on `{}`", base.id), fix);
    }
}

fn listed_modifiers(draft: &Draft, base: &Entry<Base>, report: &mut Report) {
    let uniques = common::modifiers_of_kind(draft, report, base.site.field("uniques"), &base.uniques, ModKind::Unique);
    let implicits =
        common::modifiers_of_kind(draft, report, base.site.field("implicits"), &base.implicits, ModKind::Implicit);
    for (index, &(modifier, site)) in uniques.iter().chain(&implicits).enumerate() {
        if modifier.is_local() && base.weapon.is_none() && base.slot != Some(SlotKind::Weapon) {
            report.error(site, format!("`{}` is Local, but `{}` is no weapon", modifier.id, base.id), LOCAL_FIX);
        }
        if let Some((unique, _)) = uniques.iter().take(index).find(|(unique, _)| unique.family == modifier.family) {
            let message =
                format!("`{}` repeats the family of `{}`, which this base always has", modifier.id, unique.id);
            report.error(site, message, "remove one, or give it another family");
        }
    }
}

fn remnant(draft: &Draft, base: &Entry<Base>, report: &mut Report) {
    if base.lore.as_ref().is_none_or(|lore| lore.trim().is_empty()) {
        report.error(
            base.site.field("remnant"),
            format!("the Remnant base `{}` has no lore", base.id),
            "add `lore: \"...\"`",
        );
    }
    for other in draft.bases.iter().filter(|other| other.id != base.id && (!other.remnant || other.id < base.id)) {
        if other.name == base.name {
            let message = format!("the Remnant base `{}` has the name of `{}`", base.id, other.id);
            report.error(base.site.field("name"), message, "give it a name of its own");
        }
        // A borrowed icon is a fair stand-in while the art is being made.
        if other.icon == base.icon {
            let message = format!("the Remnant base `{}` has the icon of `{}`", base.id, other.id);
            report.warn(base.site.field("icon"), message, "give it an icon of its own");
        }
    }
}
