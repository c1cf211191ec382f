//! Checks of the era registry and the Remnant pools. A pool that passes can always be rolled.

use super::common::{self, LOCAL_FIX};
use crate::content::base::Base;
use crate::content::era::{DesireTemplate, Era, RemnantPool};
use crate::content::modifier::ModKind;
use crate::content::problem::did_you_mean;
use crate::content::read::{Draft, Entry, Report, Site};
use crate::content::task::Task;

pub fn check(draft: &Draft, report: &mut Report) {
    common::ids(report, "era", draft.eras.iter().map(|era| (&era.id, era.site)));
    common::ids(report, "Remnant pool", draft.remnant_pools.iter().map(|pool| (&pool.id, pool.site)));
    for row in &draft.eras {
        era(draft, row, report);
    }
    for (index, realm) in draft.realms.iter().enumerate() {
        if let Some(first) = draft.realms[..index].iter().find(|first| first.scene == realm.scene) {
            let message =
                format!("{} already has an entry at {}:{}", realm.scene, first.site.file(), first.site.line());
            report.error(realm.site, message, "keep one of the two");
        }
    }
    for entry in &draft.remnant_pools {
        pool(draft, entry, report);
    }
    if report.read_everything() {
        for base in draft.bases.iter().filter(|base| base.remnant) {
            drops_in_one_era(draft, base, report);
        }
    }
}

fn era(draft: &Draft, era: &Entry<Era>, report: &mut Report) {
    let site = era.site;
    common::written(report, site, "name", &era.name);
    if draft.base(&era.id).is_some() {
        let message = format!("`{}` is also a base, and an item is given by either id", era.id);
        report.error(site.field("id"), message, "rename one of them");
    }
    for (path, site) in common::listed(report, site.field("realms"), &era.realms) {
        report.names_file(site, "realm", path);
    }
    match draft.remnant_pools.iter().find(|pool| pool.id == era.pool) {
        None => {
            let known = draft.remnant_pools.iter().map(|pool| pool.id.as_str());
            report.dangling(site.field("pool"), "Remnant pool", &era.pool, known);
        }
        Some(pool) if pool.era != era.id => {
            let message = format!("the pool `{}` is labelled with the era `{}`, not `{}`", pool.id, pool.era, era.id);
            let fix = format!("name another pool, or write `era: \"{}\"` in {}", era.id, pool.site.file());
            report.error(site.field("pool"), message, fix);
        }
        Some(_) => {}
    }
}

fn pool(draft: &Draft, pool: &Entry<RemnantPool>, report: &mut Report) {
    let site = pool.site;
    if !draft.eras.iter().any(|era| era.id == pool.era) {
        report.dangling(site.field("era"), "era", &pool.era, draft.eras.iter().map(|era| era.id.as_str()));
    }
    let bases = marked_bases(draft, pool, report);
    for (field, ids, slots, kind) in [
        ("echoes", &pool.echoes, pool.echo_slots, ModKind::Echo),
        ("burdens", &pool.burdens, pool.burden_slots, ModKind::Burden),
    ] {
        if ids.len() < slots {
            let message = format!("the pool `{}` has {slots} {kind:?} slots, but lists {}", pool.id, ids.len());
            report.error(site.field(field), message, format!("list more `{field}`, or give it fewer slots"));
        }
        for (modifier, site) in common::modifiers_of_kind(draft, report, site.field(field), ids, kind) {
            if let Some(base) = bases.iter().find(|base| modifier.is_local() && base.weapon.is_none()) {
                let message = format!("`{}` is Local, but can roll on `{}`, which is no weapon", modifier.id, base.id);
                report.error(site, message, LOCAL_FIX);
            }
        }
    }
    if pool.desires.is_empty() {
        let fix = "add one, such as `(task: \"Desire.Kill.Any\", target: 60, text: \"Kill enemies\")`";
        report.error(site.field("desires"), format!("the pool `{}` has no Desire", pool.id), fix);
    }
    for (template, site) in pool.desires.iter().zip(site.field("desires").children()) {
        desire(template, site, report);
    }
    desire(&pool.first_desire, site.field("first_desire"), report);
}

fn marked_bases<'a>(draft: &'a Draft, pool: &Entry<RemnantPool>, report: &mut Report) -> Vec<&'a Base> {
    let list = pool.site.field("bases");
    let (mut marked, mut all_known) = (Vec::new(), true);
    for (id, site) in common::listed(report, list, &pool.bases) {
        match draft.base(id) {
            Some(base) if base.remnant => marked.push(&base.value),
            Some(_) => report.warn(
                site,
                format!("`{id}` has no Remnant marker, so rolls skip it"),
                "give it `remnant: true`, or remove it here",
            ),
            None => {
                all_known = false;
                report.dangling(
                    site,
                    "base",
                    id,
                    draft.bases.iter().filter(|base| base.remnant).map(|base| base.id.as_str()),
                );
            }
        }
    }
    if marked.is_empty() && all_known {
        report.error(
            list,
            format!("the pool `{}` has no marked base", pool.id),
            "list a base that has `remnant: true`",
        );
    }
    marked
}

pub(super) fn desire(desire: &DesireTemplate, site: Site, report: &mut Report) {
    if Task::from_tag(&desire.task).is_none() {
        let fix = did_you_mean(&desire.task, Task::TAGS.map(|(tag, _)| tag));
        report.error(site.field("task"), format!("there is no Desire tag `{}`", desire.task), fix);
    }
    common::written(report, site, "text", &desire.text);
    common::template(report, site.field("text"), &desire.text, &["target"]);
}

fn drops_in_one_era(draft: &Draft, base: &Entry<Base>, report: &mut Report) {
    let lists = |era: &Era| draft.remnant_pools.iter().any(|pool| pool.id == era.pool && pool.bases.contains(&base.id));
    let eras: Vec<&str> = draft.eras.iter().filter(|era| lists(era)).map(|era| era.id.as_str()).collect();
    let site = base.site.field("id");
    if eras.is_empty() {
        report.warn(
            site,
            format!("the Remnant base `{}` drops in no era", base.id),
            "add it to the `bases` of an era's pool",
        );
    } else if eras.len() > 1 {
        let message = format!("the Remnant base `{}` drops in several eras: {}", base.id, eras.join(", "));
        report.warn(site, message, "keep it in one pool, unless it is meant to be shared");
    }
}
