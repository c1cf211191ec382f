//! How each kind of goal advances in a tick.

use crate::{
    actor::Allegiance,
    combat::Arena,
    event::{Event, LevelEvent},
    level::{EncounterPhase, Goal, HUNT_PARTS, PARTS, RunningStage, along},
    math::Circle,
    units::Ticks,
};

/// An anchor has been left once it has stood empty this long, so that a dodge out and back does not lose it.
const ANCHOR_GRACE: Ticks = Ticks(75);

impl Arena<'_> {
    /// Says whether the goal of the running stage is met.
    pub(super) fn advance_goal(&mut self) -> bool {
        let Some((running, _)) = self.level.stage() else { return false };
        let (spec, mut running, rings) = (self.level.spec.clone(), running.clone(), self.level.rings());
        let goal = &spec.logic.stages[running.index].goal;
        let needed = self.level.needed(goal);
        match goal {
            Goal::Hold { .. } => running.counts[0] += self.manning(rings[0]),
            Goal::Escort { path, .. } => {
                let next = running.counts[0] + self.manning(rings[0]);
                let ahead = along(path, next as f32 / needed.max(1) as f32);
                if self.level.ground.is_walkable(ahead) || !spec.ground.is_walkable(ahead) {
                    running.counts[0] = next;
                }
            }
            Goal::Anchors { .. } => self.advance_anchors(&mut running, &rings, needed),
            Goal::Feed { .. } => self.advance_feeding(&mut running, &rings, needed),
            Goal::Hunt { spawner } => running.counts[0] = self.hunted(*spawner),
        }
        let is_met = running.counts.iter().all(|&count| count >= needed);
        self.level.encounter = EncounterPhase::Running(running);
        is_met
    }

    /// The parts of a tick that a ring earns: all of them with every standing hero in it.
    fn manning(&self, ring: Circle) -> u32 {
        let inside = self.standing().filter(|hero| ring.contains(hero.body.pose.at)).count();
        PARTS * inside as u32 / self.standing().count().max(1) as u32
    }

    fn advance_anchors(&mut self, running: &mut RunningStage, rings: &[Circle], needed: u32) {
        for (part, &ring) in rings.iter().enumerate() {
            let (earned, count) = (self.manning(ring), &mut running.counts[part]);
            running.empty[part] = if earned == 0 { running.empty[part] + Ticks(1) } else { Ticks::ZERO };
            if *count >= needed {
                continue;
            }
            *count += earned;
            if *count >= needed {
                self.tell_level(LevelEvent::RingFilled { at: ring.centre });
            } else if *count > 0 && running.empty[part] > ANCHOR_GRACE {
                *count = 0;
                self.tell_level(LevelEvent::RingLost { at: ring.centre });
            }
        }
    }

    /// Only a kill that a hero is credited with counts, so that hazards cannot feed a ring for one who waits.
    fn advance_feeding(&mut self, running: &mut RunningStage, rings: &[Circle], needed: u32) {
        let kills = self.events.iter().filter_map(|event| match event {
            Event::EnemyDied { level, pose, credited, .. } if *level == self.level.id && !credited.is_empty() => {
                Some(pose.at)
            }
            _ => None,
        });
        for from in kills.collect::<Vec<_>>() {
            let mut hungry = rings.iter().zip(&mut running.counts).filter(|(_, count)| **count < needed);
            let Some((ring, count)) = hungry.find(|(ring, _)| ring.contains(from)) else { continue };
            *count += 1;
            let at = ring.centre;
            self.tell_level(if *count < needed { LevelEvent::Fed { from, at } } else { LevelEvent::RingFilled { at } });
        }
    }

    fn hunted(&self, spawner: usize) -> u32 {
        let champion = self.level.enemies.iter().find(|enemy| enemy.allegiance == Allegiance::Champion);
        match champion {
            Some(champion) => ((1.0 - champion.body.health.fraction()) * (HUNT_PARTS - 1) as f32) as u32,
            None if self.level.is_cleared_of(spawner) => HUNT_PARTS,
            None => 0,
        }
    }
}
