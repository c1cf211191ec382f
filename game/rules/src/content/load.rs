//! The one way in: read every file, run every check, and only then build the content.

use super::catalogue::{Content, Tables};
use super::check;
use super::curve::Curve;
use super::language;
use super::party::PartyRules;
use super::problem::{Problem, Severity};
use super::read::{ContentFiles, Draft, Entry, Report, SourceFiles};

impl Content {
    /// Fails on any error but a stale bake or a broken message, and then lists every problem.
    pub fn load(files: &ContentFiles) -> Result<Self, Vec<Problem>> {
        let sources = SourceFiles::scan(files);
        let mut report = Report::default();
        let draft = Draft::read(&sources, &mut report);
        Self::build(&draft, report)
    }

    pub(super) fn build(draft: &Draft, mut report: Report) -> Result<Self, Vec<Problem>> {
        check::all(draft, &mut report);
        let mut tables = tables(draft);
        let strings = language::gather(draft, tables.as_mut(), &mut report);
        let sound = report.problems.iter().all(|problem| problem.severity == Severity::Warning);
        let Some(tables) = tables.filter(|_| sound) else { return Err(report.sorted()) };
        let mut content = Self::new(tables, strings, std::mem::take(&mut report.files_named));
        check::loadouts(draft, &content, &mut report);
        content.warnings = report.sorted();
        Ok(content)
    }
}

fn tables(draft: &Draft) -> Option<Tables> {
    fn values<T: Clone>(entries: &[Entry<T>]) -> Vec<T> {
        entries.iter().map(|entry| entry.value.clone()).collect()
    }
    Some(Tables {
        balance: draft.balance.as_ref()?.value.clone(),
        atlas: draft.atlas.as_ref()?.value.clone(),
        camp: draft.camp.as_ref()?.value.clone(),
        growth: draft.growth.as_ref()?.value.clone(),
        party: draft.party.as_ref().map_or_else(PartyRules::built_in, |party| party.value),
        enemies: values(&draft.enemies),
        elites: values(&draft.elites),
        hazards: values(&draft.hazards),
        curve: draft.curve.as_ref().map_or(Curve::FLAT, |curve| curve.value),
        generation: draft.generation.as_ref()?.value.clone(),
        tier_map: draft.tier_map().map(|pool| pool.tier_levels.clone()).unwrap_or_default(),
        bases: values(&draft.bases),
        modifiers: values(&draft.modifiers),
        eras: values(&draft.eras),
        remnant_pools: values(&draft.remnant_pools),
        loadouts: values(&draft.loadouts),
    })
}
