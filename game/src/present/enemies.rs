//! What the display remembers of each enemy between frames: its clip, its flash, and its body after death.

use super::{Clip, Crowd, Playhead, clips::CHARGE_SHARE, crowd::Figure, floor_point, heading, poses::PoseTable};
use crate::{Failure, session::Session, stage::Library};
use fyrox::{core::algebra::Vector3, fxhash::FxHashMap};
use remnant_rules::{
    content::{Delivery, EnemyKind},
    event::{Event, Origin},
    math::Pose,
    units::{ActorId, LevelId},
    view::{Doing, EnemyView, LevelView},
};
use std::{collections::hash_map::Entry, sync::Arc};

const FLASH_SECONDS: f32 = 0.09;
/// A dummy rocks for this long after a blow.
const WOBBLE_SECONDS: f32 = 0.8;
const RISE_SECONDS: f32 = 0.25;
/// A body lies for the first span, and sinks away over the second.
const CORPSE_SECONDS: (f32, f32) = (2.0, 1.0);

#[derive(Default)]
pub(super) struct Enemies {
    /// By kind, once it has been needed. `None` if its model cannot be used.
    tables: FxHashMap<usize, Option<Arc<PoseTable>>>,
    living: FxHashMap<ActorId, Memory>,
    corpses: Vec<Corpse>,
    frame: u64,
}

#[derive(Clone, Copy)]
struct Memory {
    playhead: Playhead,
    age: f32,
    since_hit: f32,
    stature: f32,
    last_seen: u64,
}

struct Corpse {
    level: LevelId,
    table: Arc<PoseTable>,
    pose: Pose,
    stature: f32,
    playhead: Playhead,
    age: f32,
}

impl Memory {
    fn new(enemy: ActorId) -> Self {
        let playhead = Playhead::starting_at((enemy.0 % 16) as f32 * 0.37);
        Self { playhead, age: 0.0, since_hit: f32::INFINITY, stature: 1.0, last_seen: 0 }
    }
}

/// Elites stand taller than their kind.
pub(super) fn stature(enemy: &EnemyView) -> f32 {
    if enemy.elite.is_some() { 1.2 } else { 1.0 }
}

fn clip(kind: &EnemyKind, enemy: &EnemyView, since_hit: f32) -> Clip {
    match enemy.doing {
        _ if kind.dummy && since_hit < WOBBLE_SECONDS => Clip::Stretched("hit", since_hit / WOBBLE_SECONDS),
        Doing::Recovering(through) if matches!(kind.attack.delivery, Delivery::Charge { .. }) => {
            Clip::Stretched("attack", CHARGE_SHARE + (1.0 - CHARGE_SHARE) * through)
        }
        doing => Clip::of(doing),
    }
}

impl Enemies {
    pub fn advance(
        &mut self,
        library: &mut Library,
        session: &Session,
        events: &[Event],
        seconds: f32,
    ) -> Result<(), Failure> {
        if events.contains(&Event::ContentReloaded) {
            self.tables.clear();
        }
        for event in events {
            match *event {
                Event::Hit(hit) if hit.origin != Origin::Ailment => {
                    self.living.get_mut(&hit.victim).into_iter().for_each(|memory| memory.since_hit = 0.0);
                }
                Event::EnemyDied { level, enemy, kind, pose, .. } => {
                    let Memory { playhead, stature, .. } =
                        self.living.get(&enemy).copied().unwrap_or(Memory::new(enemy));
                    let table = self.tables.get(&kind).cloned().flatten();
                    self.corpses.extend(table.map(|table| Corpse { level, table, pose, stature, playhead, age: 0.0 }));
                }
                _ => {}
            }
        }
        self.frame += 1;
        for enemy in session.view().levels.iter().flat_map(|level| &level.enemies) {
            let memory = self.living.entry(enemy.id).or_insert_with(|| Memory::new(enemy.id));
            // A figure that has just been hit holds its pose, which gives the blow weight.
            if memory.since_hit >= FLASH_SECONDS {
                memory
                    .playhead
                    .advance(seconds, clip(&session.content().enemies()[enemy.kind], enemy, memory.since_hit));
            }
            let (age, since_hit) = (memory.age + seconds, memory.since_hit + seconds);
            *memory = Memory { age, since_hit, stature: stature(enemy), last_seen: self.frame, ..*memory };
        }
        self.living.retain(|_, memory| memory.last_seen == self.frame);
        self.corpses.retain_mut(|corpse| {
            corpse.playhead.advance(seconds, Clip::of(Doing::Dead));
            corpse.age += seconds;
            corpse.age < CORPSE_SECONDS.0 + CORPSE_SECONDS.1
        });
        self.sample_new_kinds(library, session)
    }

    /// A level's kinds are sampled as it comes on stage, which is under the fade. Others wait until one appears.
    fn sample_new_kinds(&mut self, library: &mut Library, session: &Session) -> Result<(), Failure> {
        let (content, levels) = (session.content(), &session.view().levels);
        let spawners = levels.iter().filter_map(|level| session.world().spec(level.id)).flat_map(|spec| &spec.spawners);
        let placed = spawners.filter_map(|spawner| content.enemy(&spawner.enemy));
        let called = placed.flat_map(|kind| [&kind.id].into_iter().chain(kind.summons.as_ref().map(|it| &it.enemy)));
        let expected = called.filter_map(|id| content.enemies().iter().position(|kind| kind.id == *id));
        for kind in expected.chain(levels.iter().flat_map(|level| &level.enemies).map(|enemy| enemy.kind)) {
            if let Entry::Vacant(entry) = self.tables.entry(kind) {
                let (table, path) = (entry.insert(None), &content.enemies()[kind].model);
                let sampled = PoseTable::sample(&library.model(path)?);
                let unusable = |cause| Failure::of(format!("cannot use {path} for an enemy"), cause);
                *table = Some(Arc::new(sampled.map_err(unusable)?));
            }
        }
        Ok(())
    }

    pub fn fill(&self, crowd: &mut Crowd, session: &Session, level: &LevelView) {
        let place = |pose: Pose, stature: f32, sunk: f32| {
            let feet = floor_point(session, level.id, pose.at) - Vector3::y() * sunk;
            heading(pose.facing).to_homogeneous().append_scaling(stature).append_translation(&feet)
        };
        let living = level.enemies.iter().filter_map(|enemy| {
            let (table, memory) = (self.tables.get(&enemy.kind)?.clone()?, self.living.get(&enemy.id)?);
            let transform = place(enemy.pose, memory.stature, 1.5 * (1.0 - memory.age / RISE_SECONDS).max(0.0));
            Some(Figure { table, transform, playhead: memory.playhead, flashes: memory.since_hit < FLASH_SECONDS })
        });
        let fallen = self.corpses.iter().filter(|corpse| corpse.level == level.id).map(|corpse| Figure {
            table: corpse.table.clone(),
            transform: place(corpse.pose, corpse.stature, (corpse.age - CORPSE_SECONDS.0).max(0.0) / CORPSE_SECONDS.1),
            playhead: corpse.playhead,
            flashes: corpse.age < FLASH_SECONDS,
        });
        crowd.figures.clear();
        crowd.figures.extend(living.chain(fallen));
    }
}
