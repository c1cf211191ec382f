//! Checks that mechanics, set pieces, weather, lairs and the Descent's runs name only what exists.

use super::{
    combat::{FAIR_WARNING, fair_warning},
    common::{ids, written},
};
use crate::content::{
    adventure::{Bleed, RunRules},
    did_you_mean,
    mechanic::Mechanic,
    power::Passive,
    read::{Draft, Report, Site},
};

fn known<'a>(report: &mut Report, site: Site, what: &str, id: &str, ids: impl Iterator<Item = &'a String> + Clone) {
    if !ids.clone().any(|known| known == id) {
        report.dangling(site, what, id, ids.map(String::as_str));
    }
}

/// These files only add to enemies, so one whose list of enemies has been replaced still loads, without what they name.
fn present<'a>(report: &mut Report, site: Site, what: &str, id: &str, ids: impl Iterator<Item = &'a String> + Clone) {
    if !ids.clone().any(|known| known == id) {
        report.warn(
            site,
            format!("there is no {what} `{id}`, so this is left out"),
            did_you_mean(id, ids.map(String::as_str)),
        );
    }
}

fn scenes(report: &mut Report, list: Site, scenes: &[String]) {
    scenes.iter().zip(list.children()).for_each(|(path, site)| report.names_file(site, "scene", path));
}

fn boss(draft: &Draft, report: &mut Report, site: Site, id: &str) {
    present(report, site, "boss", id, draft.enemies.iter().filter(|it| it.boss.is_some()).map(|it| &it.id));
}

pub fn check(draft: &Draft, report: &mut Report) {
    mechanics(draft, report);
    ids(report, "set piece", draft.set_pieces.iter().map(|it| (&it.id, it.site)));
    for kind in &draft.set_pieces {
        if kind.scenes.is_empty() {
            report.error(kind.site.field("scenes"), "it lists no scene", "list one, or remove the entry");
        }
        scenes(report, kind.site.field("scenes"), &kind.scenes);
    }
    ids(report, "weather", draft.weather.iter().map(|it| (&it.id, it.site)));
    for weather in &draft.weather {
        report.names_file(weather.site.field("lighting_rig"), "lighting rig", &weather.lighting_rig);
        // A mod may lay a map of its own over these.
        if draft.nodes.iter().all(|node| node.id != weather.id) && draft.last_layer == weather.site.layer() {
            report.warn(
                weather.site.field("id"),
                format!("there is no node `{}`", weather.id),
                "correct it, or remove it",
            );
        }
    }
    ids(report, "lair", draft.lairs.iter().map(|it| (&it.id, it.site)));
    for lair in &draft.lairs {
        boss(draft, report, lair.site.field("id"), &lair.id);
        written(report, lair.site, "line", &lair.line);
        lair.arena.iter().for_each(|path| report.names_file(lair.site.field("arena"), "scene", path));
        for base in lair.unique.iter() {
            let ordinary = draft.bases.iter().filter(|it| !it.remnant).map(|it| &it.id);
            known(report, lair.site.field("unique"), "base", base, ordinary);
        }
    }
    ids(report, "bleed", draft.bleeds.iter().map(|it| (&it.era, it.site)));
    draft.bleeds.iter().for_each(|it| bleed(draft, report, it, it.site));
    draft.runs.iter().for_each(|rules| runs(draft, report, rules, rules.site));
}

fn mechanics(draft: &Draft, report: &mut Report) {
    ids(report, "list of mechanics", draft.mechanics.iter().map(|it| (&it.id, it.site)));
    for entry in &draft.mechanics {
        let owners = draft.elites.iter().map(|it| &it.id).chain(draft.enemies.iter().map(|it| &it.id));
        present(report, entry.site.field("id"), "elite or enemy kind", &entry.id, owners);
        for (mechanic, site) in entry.does.iter().zip(entry.site.field("does").children()) {
            if let Mechanic::Erupts { eruption, .. } | Mechanic::Throes { eruption } = mechanic {
                fair_warning(report, site, "warning_seconds", eruption.warning_seconds, FAIR_WARNING.1);
            }
        }
    }
    for power in &draft.powers {
        for id in power.passives.iter().filter_map(|it| if let Passive::FoesGain(id) = it { Some(id) } else { None }) {
            known(
                report,
                power.site.field("passives"),
                "list of mechanics",
                id,
                draft.mechanics.iter().map(|it| &it.id),
            );
        }
    }
}

fn bleed(draft: &Draft, report: &mut Report, bleed: &Bleed, site: Site) {
    known(report, site.field("era"), "era", &bleed.era, draft.eras.iter().map(|it| &it.id));
    scenes(report, site.field("scenes"), &bleed.scenes);
    for (id, _) in bleed.packs.iter().flat_map(|pack| &pack.members) {
        present(report, site.field("packs"), "enemy kind", id, draft.enemies.iter().map(|it| &it.id));
    }
    for (domain, site) in bleed.domains.iter().zip(site.field("domains").children()) {
        written(report, site, "name", &domain.name);
        report.names_file(site.field("lighting_rig"), "lighting rig", &domain.lighting_rig);
    }
}

fn runs(draft: &Draft, report: &mut Report, rules: &RunRules, site: Site) {
    rules.bleeds.iter().zip(site.field("bleeds").children()).for_each(|(it, site)| bleed(draft, report, it, site));
    if let Some(last) = &rules.last_boss {
        boss(draft, report, site.field("last_boss"), &last.enemy);
        report.names_file(site.field("last_boss"), "lighting rig", &last.lighting_rig);
    }
}
