//! Enemies are most of an update. What moves all the time is rounded to whole numbers, and sent as columns of small
//! differences. The rest, with the exact shape of a warning, is sent only when it changes.

use remnant_rules::{
    math::{Pose, Vec2},
    snapshot::{Doing, EnemySnapshot},
    units::ActorId,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, f32::consts::TAU};

const STEPS_A_METRE: f32 = 64.0;
const STEPS_A_TURN: f32 = 128.0;
const STEPS_OF_PROGRESS: f32 = 255.0;
const COLUMNS: usize = 5;
/// Any other stays with the rest.
const DOINGS: [fn(f32) -> Doing; 6] =
    [|_| Doing::Moving, Doing::WindingUp, Doing::Charging, Doing::Recovering, Doing::Staggered, Doing::Roaring];

#[derive(Clone)]
pub(super) struct Row {
    rest: EnemySnapshot,
    /// X, Z, facing, a place in `DOINGS` or -1, and progress.
    numbers: [i32; COLUMNS],
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct EnemyChanges {
    gone: Vec<ActorId>,
    /// The new ones too.
    changed: Vec<EnemySnapshot>,
    columns: [Vec<i32>; COLUMNS],
}

impl Row {
    pub fn of(mut rest: EnemySnapshot) -> Self {
        use Doing::*;
        let through = match rest.doing {
            WindingUp(it) | Charging(it) | Recovering(it) | Staggered(it) | Roaring(it) => it,
            _ => 0.0,
        };
        let doing = DOINGS.iter().position(|doing| doing(through) == rest.doing);
        rest.doing = doing.map_or(rest.doing, |_| Idle);
        let Pose { at, facing } = std::mem::replace(&mut rest.pose, Pose { at: Vec2::ZERO, facing: Vec2::ZERO });
        let [x, z] = [at.x, at.z].map(|metres| metres * STEPS_A_METRE);
        let doing = doing.map_or(-1.0, |place| place as f32);
        let numbers = [x, z, facing.angle() / TAU * STEPS_A_TURN, doing, through * STEPS_OF_PROGRESS];
        Self { rest, numbers: numbers.map(|number| number.round() as i32) }
    }

    pub fn enemy(&self) -> EnemySnapshot {
        let ([x, z, facing, _, through], mut enemy) = (self.numbers.map(|number| number as f32), self.rest.clone());
        enemy.pose.at = Vec2::new(x, z) * (1.0 / STEPS_A_METRE);
        enemy.pose.facing = Vec2::from_angle(facing / STEPS_A_TURN * TAU);
        let doing = usize::try_from(self.numbers[3]).ok().and_then(|place| DOINGS.get(place));
        enemy.doing = doing.map_or(enemy.doing, |doing| doing((through / STEPS_OF_PROGRESS).clamp(0.0, 1.0)));
        enemy
    }

    pub fn id(&self) -> ActorId {
        self.rest.id
    }
}

impl EnemyChanges {
    /// Both lists are in order of id.
    pub fn between(earlier: &[Row], later: &[Row]) -> Self {
        let (mut changes, mut earlier) = (Self::default(), earlier.iter().peekable());
        for row in later {
            changes.gone.extend(std::iter::from_fn(|| earlier.next_if(|old| old.id() < row.id())).map(Row::id));
            let old = earlier.next_if(|old| old.id() == row.id());
            if old.is_none_or(|old| old.rest != row.rest) {
                changes.changed.push(row.rest.clone());
            }
            let before = old.map_or([0; COLUMNS], |old| old.numbers);
            for (column, (now, before)) in changes.columns.iter_mut().zip(row.numbers.into_iter().zip(before)) {
                column.push(now.wrapping_sub(before));
            }
        }
        changes.gone.extend(earlier.map(Row::id));
        changes
    }

    pub fn applied_to(self, earlier: &[Row]) -> Option<Vec<Row>> {
        let mut rows: BTreeMap<_, _> = earlier.iter().map(|row| (row.id(), row.clone())).collect();
        self.gone.iter().for_each(|id| _ = rows.remove(id));
        for rest in self.changed {
            let numbers = rows.get(&rest.id).map_or([0; COLUMNS], |row| row.numbers);
            rows.insert(rest.id, Row { rest, numbers });
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        for (place, column) in self.columns.iter().enumerate() {
            (column.len() == rows.len()).then_some(())?;
            rows.iter_mut().zip(column).for_each(|(row, &by)| row.numbers[place] = row.numbers[place].wrapping_add(by));
        }
        Some(rows)
    }
}
