//! Runs every warning forward to the guest's own tick, so that a dodge that looks in time is in time.

use super::PredictionData;
use crate::{
    content::{Content, Delivery},
    math::{Pose, Shape},
    snapshot::{Doing, EnemySnapshot, EruptionView, HazardPhase, LevelSnapshot, ShotView},
    units::Ticks,
};

/// `shown` has the same things as `newest`, which may have been blended back.
pub(super) fn advance(
    content: &Content,
    shown: &mut LevelSnapshot,
    newest: &LevelSnapshot,
    prediction_data: &PredictionData,
    ticks: u32,
) {
    let shots = newest.shots.iter().zip(&prediction_data.shots).filter_map(|(&shot, &flight)| {
        let through = shot.pose.at.distance(shot.lane.from) / shot.lane.length();
        flown(shot, through + share(ticks, flight))
    });
    shown.shots = shots.collect();
    for (shown_enemy, enemy) in shown.enemies.iter_mut().zip(&newest.enemies) {
        shown.shots.extend(attack(content, shown_enemy, enemy, ticks));
    }
    let mut lengths = prediction_data.hazards.iter();
    for (shown, hazard) in shown.hazards.iter_mut().zip(&newest.hazards) {
        if hazard.phase != HazardPhase::Resting {
            shown.phase = lengths.next().and_then(|&it| later(hazard.phase, it, ticks)).unwrap_or(HazardPhase::Resting);
        }
    }
    let eruptions = newest.eruptions.iter().zip(&prediction_data.eruptions);
    shown.eruptions = Vec::from_iter(eruptions.filter_map(|(&eruption, &lengths)| {
        Some(EruptionView { phase: later(eruption.phase, lengths, ticks)?, ..eruption })
    }));
}

fn share(ticks: u32, whole: Ticks) -> f32 {
    ticks as f32 / whole.0.max(1) as f32
}

fn flown(shot: ShotView, through: f32) -> Option<ShotView> {
    (through < 1.0).then(|| ShotView { pose: Pose { at: shot.lane.point(through), ..shot.pose }, ..shot })
}

/// `None` once it is over.
fn later(phase: HazardPhase, (warning, active): (Ticks, Ticks), ticks: u32) -> Option<HazardPhase> {
    let (warning, active) = (warning.0 as f32, active.0.max(1) as f32);
    let elapsed = match phase {
        HazardPhase::Warning(through) => through * warning,
        HazardPhase::Active(through) => warning + through * active,
        HazardPhase::Resting => return None,
    };
    match elapsed.round() + ticks as f32 {
        elapsed if elapsed < warning => Some(HazardPhase::Warning(elapsed / warning)),
        elapsed => Some(HazardPhase::Active((elapsed - warning) / active)).filter(|_| elapsed < warning + active),
    }
}

/// Gives the shot that the enemy has loosed by then, and that the host has not yet told of.
fn attack(content: &Content, shown: &mut EnemySnapshot, enemy: &EnemySnapshot, ticks: u32) -> Option<ShotView> {
    let attack = content.enemies()[enemy.kind].attack_at(enemy.attack);
    // A charger has been shown at its lane's end already, and must not slide back.
    if matches!((attack.delivery, enemy.doing), (Delivery::Charge { .. }, Doing::Recovering(_))) {
        shown.pose = enemy.pose;
    }
    let shape = enemy.telegraph.filter(|_| !enemy.is_held)?;
    let run = match (attack.delivery, shape) {
        (Delivery::Charge { speed } | Delivery::Shot { speed }, Shape::Lane(lane)) => Some((lane, lane.time_at(speed))),
        _ => None,
    };
    let windup = Ticks::from_seconds(attack.windup_seconds).0;
    let elapsed = match enemy.doing {
        Doing::WindingUp(through) => (through * windup as f32).round() as u32,
        Doing::Charging(through) => windup.saturating_add((through * run?.1.0 as f32).round() as u32),
        _ => return None,
    };
    let Some(since) = elapsed.saturating_add(ticks).checked_sub(windup) else {
        shown.doing = Doing::WindingUp(share(elapsed + ticks, Ticks(windup)));
        return None;
    };
    (shown.doing, shown.telegraph) = (Doing::Recovering(0.0), None);
    let (lane, through) = run.map(|(lane, length)| (lane, share(since, length)))?;
    if matches!(attack.delivery, Delivery::Shot { .. }) {
        let pose = Pose { at: lane.from, facing: lane.direction() };
        return flown(ShotView { pose, lane, damage_type: attack.damage_type }, through);
    }
    shown.pose.at = lane.point(through.min(1.0));
    if through < 1.0 {
        (shown.doing, shown.telegraph) = (Doing::Charging(through), Some(shape));
    }
    None
}
