//! The schedule of a hold's or a stage's waves.

use super::prelude::*;
use remnant_rules::level::{Schedule, Wave};

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d03")]
#[visit(optional)]
pub struct WaveSpawner {
    /// In any order. Each fires once, on the time since the hold started.
    pub waves: InheritableVariable<Vec<WaveEntry>>,
    /// If the hold outlasts the waves, the last comes again this often. Its enemies then give nothing.
    pub repeat_seconds: InheritableVariable<f32>,
    /// Repeats add no enemy beyond this many living.
    pub living_cap: InheritableVariable<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6f1d2c80-7b0e-4f0a-8a55-1c9e5a3b7d0a")]
#[visit(optional)]
pub struct WaveEntry {
    /// The time since the hold started.
    pub at_seconds: f32,
    /// The nodes with the EnemySpawner script that it fires.
    pub spawners: Vec<Handle<Node>>,
}

impl Default for WaveSpawner {
    fn default() -> Self {
        Self { waves: Default::default(), repeat_seconds: 20.0.into(), living_cap: 24.into() }
    }
}

impl WaveSpawner {
    pub(crate) fn spec(&self, node: Handle<Node>, level: &mut Surveyor) -> Schedule {
        let mut waves = Vec::new();
        for entry in self.waves.iter() {
            let index = |spawner| level.cast.spawners.iter().position(|known| known == spawner);
            let spawners: Vec<_> = entry.spawners.iter().filter_map(index).collect();
            if spawners.len() < entry.spawners.len() {
                let message =
                    format!("the wave at {} s names something that is not an enemy spawner", entry.at_seconds);
                level.report(node, message, "point it at a node with the EnemySpawner script, or remove that entry");
            }
            waves.push(Wave {
                at: Ticks::from_seconds(level.amount(node, "at_seconds", entry.at_seconds, LONGEST)),
                spawners,
            });
        }
        let repeat_every = Ticks::from_seconds(level.amount(node, "repeat_seconds", *self.repeat_seconds, LONGEST));
        Schedule { node: level.name(node), waves, repeat_every, living_cap: *self.living_cap }
    }
}

impl ScriptTrait for WaveSpawner {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        run_frame(context, |frame| {
            let here = frame.place_here(|cast| &cast.wave_spawners).map(|(level, _)| level);
            let running = frame.client.level().stage.as_ref().map_or(0, |stage| stage.index);
            let stage = here.and(frame.client.logic().stages.get(running));
            let is_in_use = stage.is_some_and(|stage| stage.schedule.node == frame.scene.graph[frame.node].name());
            for event in frame.client.events().filter(|_| is_in_use) {
                if let Event::WaveFired { level, wave, repeated } = *event
                    && Some(level) == here
                {
                    frame.announce(News::WaveFired { wave, repeated });
                }
            }
            Ok(())
        })
    }
}
