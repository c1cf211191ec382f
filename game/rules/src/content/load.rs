//! The one way in: read every file, run every check, and only then build the content.

use super::catalogue::{Content, Tables};
use super::check;
use super::crafting::CraftingRules;
use super::curve::Curve;
use super::influence;
use super::language;
use super::modifier::{Effect, Modifier};
use super::party::PartyRules;
use super::power::{Power, PowerKind, built_in_skills};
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
        let (strings, languages) = language::gather(draft, tables.as_mut(), &mut report);
        let sound = report.problems.iter().all(|problem| problem.severity == Severity::Warning);
        let Some(tables) = tables.filter(|_| sound) else { return Err(report.sorted()) };
        let mut content = Self::new(tables, strings, std::mem::take(&mut report.files_named));
        content.languages = languages;
        check::loadouts(draft, &content, &mut report);
        check::builds(draft, &content, &mut report);
        content.warnings = report.sorted();
        Ok(content)
    }
}

fn tables(draft: &Draft) -> Option<Tables> {
    fn values<T: Clone>(entries: &[Entry<T>]) -> Vec<T> {
        entries.iter().map(|entry| entry.value.clone()).collect()
    }
    fn join<T: Clone>(list: &mut Vec<T>, entries: &[Entry<T>], id: fn(&T) -> &String) {
        for entry in entries {
            match list.iter_mut().find(|known| id(known) == id(entry)) {
                Some(known) => known.clone_from(entry),
                None => list.push(entry.value.clone()),
            }
        }
    }
    let influences = influence::affixes(draft);
    let mut crafting = draft.crafting.as_ref().map_or_else(CraftingRules::built_in, |rules| rules.value.clone());
    let mut runs = draft.runs.as_ref().map(|rules| rules.value.clone()).unwrap_or_default();
    join(&mut crafting.deepening.desires, &draft.desires, |it| &it.id);
    join(&mut crafting.deepening.trials, &draft.trials, |it| &it.id);
    join(&mut runs.bleeds, &draft.bleeds, |it| &it.era);
    Some(Tables {
        balance: draft.balance.as_ref()?.value.clone(),
        atlas: draft.atlas.as_ref()?.value.clone(),
        camp: draft.camp.as_ref()?.value.clone(),
        growth: draft.growth.as_ref()?.value.clone(),
        party: draft.party.as_ref().map_or_else(PartyRules::built_in, |party| party.value),
        crafting,
        mechanics: values(&draft.mechanics),
        set_pieces: values(&draft.set_pieces),
        weather: values(&draft.weather),
        lairs: values(&draft.lairs),
        runs,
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
        builds: values(&draft.builds),
        powers: powers(draft, &influences)?,
        influences,
        figures: values(&draft.figures),
        realms: values(&draft.realms),
    })
}

/// Those that are written, those that modifiers' abilities come to, and the class skills if there are no others.
fn powers(draft: &Draft, influences: &[Modifier]) -> Option<Vec<Power>> {
    let mut powers: Vec<_> = draft.powers.iter().map(|power| power.value.clone()).collect();
    for mut skill in built_in_skills() {
        if !powers.iter().any(|power| power.id == skill.id || power.kind == skill.kind) {
            skill.complete(draft.balance.as_ref()?);
            powers.push(skill);
        }
    }
    let written = powers.len();
    for modifier in draft.modifiers.iter().map(|entry| &entry.value).chain(influences) {
        let Effect::Ability(ability) = &modifier.effect else { continue };
        let place = powers[..written].iter().position(|power| power.id == modifier.id).unwrap_or_else(|| {
            powers.push(Power::of_modifier(modifier));
            powers.len() - 1
        });
        powers[place].take_on(ability);
    }
    powers.iter_mut().for_each(|power| power.colour = power.colour.or_else(|| era_colour(draft, power)));
    Some(powers)
}

/// That of the first era whose Remnants give this Echo or Rite.
fn era_colour(draft: &Draft, power: &Power) -> Option<(u8, u8, u8)> {
    let pool = draft.remnant_pools.iter().find(|pool| match &power.kind {
        PowerKind::Echo => pool.echoes.contains(&power.id),
        PowerKind::Rite { base } => pool.bases.contains(base),
        _ => false,
    })?;
    draft.eras.iter().find(|era| era.id == pool.era).map(|era| era.colour)
}
