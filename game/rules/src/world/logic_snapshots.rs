//! Builds the snapshots of a level's encounter and logic.

use super::World;
use crate::{
    actor::Allegiance,
    level::{EncounterPhase, Goal, Level, PARTS, TriggerState},
    snapshot::*,
    units::{PlayerId, TICK, Ticks},
};

impl World {
    pub(super) fn hold_view(&self, level: &Level) -> Option<HoldView> {
        level.spec.hold.as_ref()?;
        Some(match &level.encounter {
            EncounterPhase::Waiting => HoldView::Waiting,
            EncounterPhase::Running(running) => {
                let (stage, seen) = (&level.spec.logic.stages[running.index], self.stage_snapshot(level)?);
                let target = stage.goal.length();
                let progress = match stage.goal.is_timed() {
                    true => running.counts.iter().map(|count| count / PARTS).sum::<u32>().min(target.0),
                    false => (target.0 as f32 * seen.progress) as u32,
                };
                HoldView::Holding {
                    progress: Ticks(progress),
                    target,
                    paused: matches!(stage.goal, Goal::Hold { .. } | Goal::Escort { .. }) && !seen.rings[0].is_manned,
                    next_wave: running.waves.until_next(&stage.schedule),
                }
            }
            EncounterPhase::Closing { left } => HoldView::Closing { left: *left },
            EncounterPhase::Failed { .. } => HoldView::Over,
        })
    }

    pub(super) fn stage_snapshot(&self, level: &Level) -> Option<StageSnapshot> {
        let (running, stage) = level.stage()?;
        let needed = level.needed(&stage.goal);
        let unit = if matches!(stage.goal, Goal::Feed { .. }) { 1.0 } else { TICK / PARTS as f32 };
        let rings = level.rings().into_iter().zip(&running.counts).map(|(area, &count)| RingSnapshot {
            area,
            fill: Gauge { now: count.min(needed) as f32 * unit, max: needed as f32 * unit },
            is_manned: self.playing_in(level.id).any(|hero| !hero.has_fallen() && area.contains(hero.body.pose.at)),
        });
        Some(StageSnapshot {
            index: running.index,
            progress: level.progress_of(running.index)?,
            rings: rings.collect(),
            time_left: stage.limit.map(|limit| limit - running.elapsed),
            champion: level.enemies.iter().find(|it| it.allegiance == Allegiance::Champion).map(|it| it.body.id),
        })
    }
}

/// With the loans that no player has taken for whom `is_shown` holds.
pub(super) fn logic_snapshot(level: &Level, is_shown: impl Fn(PlayerId) -> bool) -> LogicSnapshot {
    let loans = level.switches.loans.iter().filter(|loan| !loan.taken_by.iter().any(|&player| is_shown(player)));
    LogicSnapshot {
        gates: level.switches.gates.iter().map(|gate| gate.is_shut).collect(),
        is_shut_in: level.switches.has_shut_in(),
        fired: level.switches.triggers.iter().map(|&state| state == TriggerState::Fired).collect(),
        vows: level.vows.clone(),
        vow_taken: level.vow_taken,
        doors: level.doors.iter().filter(|_| !level.boss_lives()).cloned().collect(),
        loans: loans.map(|loan| (loan.trigger, loan.offer.clone())).collect(),
    }
}
