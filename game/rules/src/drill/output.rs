//! Where a hero's damage comes from, on one target and on a crowd.

use super::{Targets, gain, routine::Routine, run_noting};
use crate::{
    actor::Hero,
    character::Streams,
    content::{Content, RollError},
    math::{Pose, Vec2},
    save::Save,
    units::{ActorId, ItemLevel, LevelId, PlayerId},
};
use std::collections::BTreeMap;

/// Damage a second, by `light`, `heavy`, an ailment's name or a power's id.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DamageOutput {
    pub on_one: BTreeMap<String, f32>,
    pub on_a_crowd: BTreeMap<String, f32>,
}

/// Of a playtest's hero who has this power, in the routine that [`gain_of`](super::gain_of) gives it.
pub fn output_with_power(
    content: &Content,
    id: &str,
    level: ItemLevel,
    seeds: &[u64],
) -> Result<DamageOutput, RollError> {
    let setup = gain::DrillSetup::of(content, id);
    let with = [&setup.without[..], &[id]].concat();
    output(content, setup.routine, seeds, |seed| gain::hero(content, (level, setup.class, seed), &with))
}

/// Of a hero who wears this build or loadout, and does whatever its Echoes answer to.
pub fn output_of_build(
    content: &Content,
    id: &str,
    level: ItemLevel,
    seeds: &[u64],
) -> Result<DamageOutput, RollError> {
    let planned = content.builds().iter().filter(|build| build.id == id).flat_map(|build| &build.remnants);
    let routine = gain::routine_for(planned.flat_map(|it| &it.echoes).filter_map(|echo| content.power(echo)));
    output(content, routine, seeds, |seed| {
        let mut save = Save::geared(content, seed, level)?;
        save.dress(content, id)?;
        let pose = Pose { at: Vec2::ZERO, facing: Vec2::FORWARD };
        Ok(Hero::new(content, PlayerId(0), ActorId(0), (save.character, Streams::new(seed)), LevelId(0), pose))
    })
}

fn output(
    content: &Content,
    routine: Routine,
    seeds: &[u64],
    hero: impl Fn(u64) -> Result<Hero, RollError>,
) -> Result<DamageOutput, RollError> {
    let mut output = DamageOutput::default();
    for &seed in seeds {
        for (targets, sums) in [(Targets::Champion, &mut output.on_one), (Targets::Crowd, &mut output.on_a_crowd)] {
            run_noting(content, hero(seed)?, (targets, routine, seed), &mut |source, amount| {
                let Some(name) = source.name(content) else { return };
                *sums.entry(name.into()).or_default() += amount / seeds.len() as f32;
            });
        }
    }
    Ok(output)
}
