//! Holds every number to the range that its field declares.

use crate::content::atlas::Atlas;
use crate::content::range::{Step, outliers};
use crate::content::read::{Draft, Entry, Report, Site};
use garde::Validate;

pub fn check(draft: &Draft, report: &mut Report) {
    each(&draft.balance, report);
    atlas(draft, report);
    each(&draft.domains, report);
    each(&draft.nodes, report);
    each(&draft.camp, report);
    each(&draft.growth, report);
    each(&draft.party, report);
    each(&draft.crafting, report);
    each(&draft.desires, report);
    each(&draft.trials, report);
    each(&draft.bleeds, report);
    each(&draft.influences, report);
    each(&draft.mechanics, report);
    each(&draft.set_pieces, report);
    each(&draft.runs, report);
    each(&draft.enemies, report);
    each(&draft.elites, report);
    each(&draft.hazards, report);
    each(&draft.figures, report);
    each(&draft.curve, report);
    each(&draft.generation, report);
    each(&draft.bases, report);
    each(&draft.modifiers, report);
    each(&draft.powers, report);
    each(&draft.eras, report);
    each(&draft.remnant_pools, report);
    each(&draft.loadouts, report);
    for pool in &draft.pools {
        one(&pool.tier_levels, pool.site.field("tier_levels"), report);
    }
}

/// Its own numbers, each in the layer that gave it.
fn atlas(draft: &Draft, report: &mut Report) {
    let Some(atlas) = &draft.atlas else { return };
    let giving = |field| draft.atlas_part_with(field).unwrap_or(atlas.site);
    let bare = Atlas { domains: Vec::new(), nodes: Vec::new(), descent: None, ..atlas.value.clone() };
    one(&bare, giving("camp"), report);
    atlas.descent.iter().for_each(|descent| one(descent, giving("descent").field("descent"), report));
}

fn each<'a, T: Validate<Context = ()> + 'a>(entries: impl IntoIterator<Item = &'a Entry<'a, T>>, report: &mut Report) {
    entries.into_iter().for_each(|entry| one(&entry.value, entry.site, report));
}

fn one(value: &impl Validate<Context = ()>, site: Site, report: &mut Report) {
    for outlier in outliers(value) {
        let site = outlier.path.iter().fold(site, |site, step| match step {
            Step::Key(key) => site.field(key),
            Step::Index(index) => site.entry(*index),
        });
        report.error(site, outlier.message(), outlier.fix);
    }
}
