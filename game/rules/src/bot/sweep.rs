//! What `remnant sweep` and the editor's Build Lab measure: how a build fares, and which powers can be compared.

use super::{RunEnding, Sample, SimulationError, Trial, clear_seconds, simulate_sample};
use crate::{
    content::{Content, ModKind, PowerKind},
    level::Blueprint,
};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BuildResult {
    pub wins: usize,
    /// `None` if it cleared nothing.
    pub clear_seconds: Option<f32>,
    /// Over all of the runs, by source.
    pub damage_dealt: BTreeMap<String, f32>,
}

/// A build or a loadout plays the trial's seeds, which are shared out among the realms.
pub fn measure_build(
    content: &Arc<Content>,
    id: &str,
    realms: &[Blueprint],
    (trial, first_seed): (Trial, u64),
) -> Result<BuildResult, SimulationError> {
    let (mut wins, mut dealt, mut clears) = (0, BTreeMap::<String, f32>::new(), vec![Vec::new(); realms.len()]);
    for (run, realm) in (0..trial.seeds).zip((0..realms.len()).cycle()) {
        let (trial, mut sample) = (Trial { seeds: 1, ..trial }, Sample::new(first_seed.wrapping_add(run.into()), 1));
        sample.loadout = Some(id.into());
        let hold = simulate_sample(content, &realms[realm], trial, &sample)?;
        wins += hold.summary.count(RunEnding::Won);
        hold.damage_dealt.into_iter().for_each(|(source, amount)| *dealt.entry(source).or_default() += amount);
        clears[realm].extend(clear_seconds(content, &realms[realm], trial, &sample)?);
    }
    // Realm by realm, so that dying in a long one does not make a build look fast.
    let mean = |all: &[f32]| (!all.is_empty()).then(|| all.iter().sum::<f32>() / all.len() as f32);
    let clear_seconds = mean(&Vec::from_iter(clears.iter().filter_map(|times| mean(times))));
    Ok(BuildResult { wins, clear_seconds, damage_dealt: dealt })
}

/// The id and kind of all that a player can choose or find.
pub fn measurable_powers(content: &Content) -> Vec<(&str, &'static str)> {
    // Vows, curses and difficulties change a level and not a hero, so no drill shows them.
    let is_a_trial =
        |kind: &PowerKind| matches!(kind, PowerKind::Vow { .. } | PowerKind::Curse | PowerKind::Difficulty);
    let chosen = content
        .powers()
        .iter()
        .filter(|it| !matches!(it.kind, PowerKind::Innate | PowerKind::Mark { .. }) && !is_a_trial(&it.kind));
    let plain = content.modifiers().iter().filter(|it| matches!(it.kind, ModKind::Echo | ModKind::Burden));
    let plain = plain.filter(|it| content.power(&it.id).is_none()).map(|it| (it.id.as_str(), it.kind.into()));
    chosen.map(|power| (power.id.as_str(), (&power.kind).into())).chain(plain).collect()
}
