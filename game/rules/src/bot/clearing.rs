//! A simulation's run in one room, which is won when its last enemy falls.

use super::{Bot, Measurement, Run, RunEnding, Sample, Seating, SimulationError, Trial, simulation::PATIENCE};
use crate::{
    content::Content,
    dungeon,
    event::Event,
    level::Blueprint,
    units::Ticks,
    world::{Opening, World},
};
use std::{collections::BTreeMap, sync::Arc};

pub(super) fn play(
    content: &Arc<Content>,
    room: &Blueprint,
    (trial, sample): (Trial, &Sample),
    (seed, seating): (u64, &mut dyn Seating),
    measurement: &mut Measurement,
) -> Result<Run, SimulationError> {
    let unplayable = |cause| SimulationError::Unplayable { scene: room.scene.clone(), cause };
    let alone = dungeon::showcase_with_logic(content, room, trial.level);
    let Blueprint { spec: home, logic, .. } = alone.ok_or_else(|| unplayable("it is no domain's room".into()))?;
    if home.spawners.is_empty() {
        return Err(unplayable("it has no enemies to clear".into()));
    }
    let saves = trial.party(content, seed, sample)?;
    let opening = Opening { save: saves[0].clone(), home, level: trial.level };
    let mut world = World::open_with_logic(content.clone(), opening, logic).map_err(|it| unplayable(it.message))?;
    let players = seating.admit(&mut world, saves).map_err(unplayable)?;
    let mut bots: Vec<Bot> = players.iter().map(|&player| trial.bot(player, sample)).collect();
    let (mut run, mut health) = (Run::unfinished(seed), BTreeMap::new());
    for tick in 0..PATIENCE.0 * 2 {
        run.note_health(&world);
        for event in seating.tick(&mut world, &mut bots, Vec::new()) {
            run.note(&event);
            if let Event::HeroDied { .. } = event {
                (run.ending, run.lowest_health) = (RunEnding::Died, 0.0);
            }
        }
        measurement.note(&world, &mut health, 1.0 / (sample.party as f32 * trial.seeds as f32));
        run.seconds = Ticks(tick).seconds();
        let is_clear = world.levels().all(|level| level.enemies.is_empty() && level.arrivals.is_empty());
        if is_clear && run.kills > 0 && run.ending == RunEnding::Stalled {
            run.ending = RunEnding::Won;
        }
        if run.ending != RunEnding::Stalled {
            break;
        }
    }
    Ok(run)
}
