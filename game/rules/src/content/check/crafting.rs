//! Checks of Desire chains, Corruption's table and the pools of influence.

use super::{common, effects, modifiers, remnants};
use crate::content::crafting::{CorruptionOutcome, DeeperDesire};
use crate::content::era::DesireTemplate;
use crate::content::influence::InfluencePool;
use crate::content::modifier::{ModKind, Modifier};
use crate::content::read::{Draft, Entry, Report, Site};

pub fn check(draft: &Draft, report: &mut Report) {
    influences(draft, report);
    let mut desires = Vec::from_iter(draft.desires.iter().map(|it| (&it.value, it.site)));
    let mut trials = Vec::from_iter(draft.trials.iter().map(|it| (&it.value, it.site)));
    common::ids(report, "Desire", desires.iter().chain(&trials).map(|(it, site)| (&it.id, *site)));
    if let Some(rules) = &draft.crafting {
        let (site, deepening) = (rules.site.field("deepening"), &rules.deepening);
        let lists = [(&deepening.desires, site.field("desires")), (&deepening.trials, site.field("trials"))];
        let [of_eras, of_burdens] = lists.map(|(list, site)| Vec::from_iter(list.iter().zip(site.children())));
        common::ids(report, "Desire", of_eras.iter().chain(&of_burdens).map(|(it, site)| (&it.id, *site)));
        for (_, site) in lists.into_iter().filter(|(list, _)| list.iter().all(|it| !it.only.is_empty())) {
            let message = "this list has no default, so some Remnants could not be deepened";
            report.error(site, message, "add one with no `only`");
        }
        desires.extend(of_eras);
        trials.extend(of_burdens);
        corruption(&rules.corruption, rules.site.field("corruption"), report);
    }
    for &(DeeperDesire { task, target, text, .. }, site) in desires.iter().chain(&trials) {
        remnants::desire(&DesireTemplate { task: task.clone(), target: *target, text: text.clone() }, site, report);
    }
    for (desire, site) in desires {
        for (id, site) in common::listed(report, site.field("only"), &desire.only) {
            known_era(draft, id, site, report);
        }
    }
    for (trial, site) in trials {
        common::modifiers_of_kind(draft, report, site.field("only"), &trial.only, ModKind::Burden);
    }
}

fn known_era(draft: &Draft, id: &str, site: Site, report: &mut Report) {
    if !draft.eras.iter().any(|era| era.id == id) {
        report.dangling(site, "era", id, draft.eras.iter().map(|era| era.id.as_str()));
    }
}

fn corruption(outcomes: &[CorruptionOutcome], list: Site, report: &mut Report) {
    common::ids(report, "outcome", outcomes.iter().map(|outcome| &outcome.id).zip(list.children()));
    for (outcome, site) in outcomes.iter().zip(list.children()) {
        common::written(report, site, "name", &outcome.name);
        if outcome.changes.is_empty() {
            report.error(site.field("changes"), "this outcome changes nothing", "list a change, such as `GainAffix`");
        }
    }
}

fn influences(draft: &Draft, report: &mut Report) {
    fn entries<'a>(pool: &Entry<'a, InfluencePool>) -> Vec<Entry<'a, Modifier>> {
        let sites = pool.site.field("modifiers").children();
        pool.modifiers.iter().zip(sites).map(|(affix, site)| Entry { value: affix.clone(), site }).collect()
    }
    for (index, pool) in draft.influences.iter().enumerate() {
        known_era(draft, &pool.era, pool.site.field("era"), report);
        if draft.influences[..index].iter().any(|earlier| earlier.era == pool.era) {
            let message = format!("the era `{}` already has a pool of influence", pool.era);
            report.error(pool.site.field("era"), message, "put its affixes in one list");
        }
    }
    let affixes: Vec<_> = draft.influences.iter().flat_map(entries).collect();
    common::ids(report, "modifier", affixes.iter().map(|affix| (&affix.id, affix.site)));
    affixes.iter().for_each(|affix| influence(draft, affix, report));
}

fn influence(draft: &Draft, affix: &Entry<Modifier>, report: &mut Report) {
    let site = affix.site;
    if let Some(other) = draft.modifier(&affix.id) {
        let message = format!("the modifier `{}` is already defined in {}", affix.id, other.site.file());
        report.error(site.field("id"), message, "give this one an id of its own");
    }
    if !affix.kind.is_affix() {
        return report.error(site.field("kind"), "influence is an affix", "write `kind: Prefix` or `kind: Suffix`");
    }
    if affix.is_local() {
        return report.error(site.field("effect"), "influence cannot be Local", "use a Global stat, or an ability");
    }
    common::written(report, site, "name", &affix.name);
    effects::check(affix, report);
    modifiers::values(draft, affix, report);
    let tags = || draft.bases.iter().flat_map(|base| &base.tags).map(String::as_str);
    for tag in affix.spawn_weights.keys().filter(|tag| !tags().any(|known| known == *tag)) {
        report.dangling(site.field("spawn_weights").field(tag), "base with the tag", tag, tags());
    }
    if affix.spawn_weights.values().all(|&weight| weight == 0) {
        let fix = "give it a positive weight for a base's tag, as in `spawn_weights: {\"weapon\": 1}`";
        report.error(site.field("spawn_weights"), format!("no item can take `{}`", affix.id), fix);
    }
}
