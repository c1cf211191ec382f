//! What the display remembers of each enemy between frames: its clip, its flash, and its body after death.

use super::{Clip, Crowd, Playhead, crowd::Figure, floor_point, heading, poses::PoseTable};
use crate::{Failure, session::Session, stage::Library};
use fyrox::{
    core::algebra::{Matrix4, Vector3},
    fxhash::FxHashMap,
};
use remnant_rules::{
    event::{Event, Origin},
    math::Pose,
    units::{ActorId, LevelId},
    view::{Doing, LevelView},
};
use std::sync::Arc;

const FLASH_SECONDS: f32 = 0.09;
const RISE_SECONDS: f32 = 0.25;
/// A body lies for the first span, and sinks away over the second.
const CORPSE_SECONDS: (f32, f32) = (2.0, 1.0);

#[derive(Default)]
pub(super) struct Enemies {
    /// One for each of the content's kinds, or none until they are sampled.
    tables: Vec<Arc<PoseTable>>,
    living: FxHashMap<ActorId, Memory>,
    corpses: Vec<Corpse>,
    frame: u64,
}

#[derive(Clone, Copy)]
struct Memory {
    playhead: Playhead,
    age: f32,
    flash_left: f32,
    last_seen: u64,
}

struct Corpse {
    level: LevelId,
    table: Arc<PoseTable>,
    pose: Pose,
    playhead: Playhead,
    age: f32,
}

impl Enemies {
    pub fn advance(
        &mut self,
        library: &mut Library,
        session: &Session,
        events: &[Event],
        seconds: f32,
    ) -> Result<(), Failure> {
        if self.frame == 0 || events.contains(&Event::ContentReloaded) {
            (self.frame, self.tables) = (1, Vec::new());
            let mut sample = |path: &str| {
                let table = PoseTable::sample(&library.model(path)?);
                table.map(Arc::new).map_err(|cause| Failure::of(format!("cannot use {path} for an enemy"), cause))
            };
            self.tables =
                session.content().enemies().iter().map(|kind| sample(&kind.model)).collect::<Result<_, _>>()?;
        }
        for event in events {
            match *event {
                Event::Hit(hit) if hit.origin != Origin::Ailment => {
                    self.living.get_mut(&hit.victim).into_iter().for_each(|memory| memory.flash_left = FLASH_SECONDS);
                }
                Event::EnemyDied { level, enemy, kind, pose, .. } => {
                    let playhead = self.living.get(&enemy).map_or_else(Playhead::default, |memory| memory.playhead);
                    let table = self.tables.get(kind).cloned();
                    self.corpses.extend(table.map(|table| Corpse { level, table, pose, playhead, age: 0.0 }));
                }
                _ => {}
            }
        }
        self.frame += 1;
        for enemy in session.view().levels.iter().flat_map(|level| &level.enemies) {
            let playhead = Playhead::starting_at((enemy.id.0 % 16) as f32 * 0.37);
            let memory =
                self.living.entry(enemy.id).or_insert(Memory { playhead, age: 0.0, flash_left: 0.0, last_seen: 0 });
            // A figure that has just been hit holds its pose, which gives the blow weight.
            if memory.flash_left <= 0.0 {
                memory.playhead.advance(seconds, Clip::of(enemy.doing));
            }
            (memory.age, memory.flash_left, memory.last_seen) =
                (memory.age + seconds, memory.flash_left - seconds, self.frame);
        }
        self.living.retain(|_, memory| memory.last_seen == self.frame);
        self.corpses.retain_mut(|corpse| {
            corpse.playhead.advance(seconds, Clip::of(Doing::Dead));
            corpse.age += seconds;
            corpse.age < CORPSE_SECONDS.0 + CORPSE_SECONDS.1
        });
        Ok(())
    }

    pub fn fill(&self, crowd: &mut Crowd, session: &Session, level: &LevelView) {
        let place = |pose: Pose, sunk: f32| {
            let feet = floor_point(session, level.id, pose.at) - Vector3::y() * sunk;
            heading(pose.facing).to_homogeneous().append_translation(&feet) as Matrix4<f32>
        };
        let living = level.enemies.iter().filter_map(|enemy| {
            let (table, memory) = (self.tables.get(enemy.kind)?.clone(), self.living.get(&enemy.id)?);
            let transform = place(enemy.pose, 1.5 * (1.0 - memory.age / RISE_SECONDS).max(0.0));
            Some(Figure { table, transform, playhead: memory.playhead, flashes: memory.flash_left > 0.0 })
        });
        let fallen = self.corpses.iter().filter(|corpse| corpse.level == level.id).map(|corpse| Figure {
            table: corpse.table.clone(),
            transform: place(corpse.pose, (corpse.age - CORPSE_SECONDS.0).max(0.0) / CORPSE_SECONDS.1),
            playhead: corpse.playhead,
            flashes: corpse.age < FLASH_SECONDS,
        });
        crowd.figures.clear();
        crowd.figures.extend(living.chain(fallen));
    }
}
