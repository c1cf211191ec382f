//! What a boss has beyond an enemy's mind: phases, and a turn of attacks in each.

use super::Enemy;
use crate::{
    content::{BossPhase, EnemyKind},
    units::Ticks,
    view::BossView,
};
use serde::Serialize;

/// A boss passes over an attack that it has tried for this long to bring to bear.
const PATIENCE: Ticks = Ticks(75);

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Stage {
    /// `None` until its first roar.
    phase: Option<usize>,
    turn: usize,
    trying: Ticks,
}

impl Enemy {
    pub fn is_boss(&self) -> bool {
        self.stage.is_some()
    }

    pub fn phase<'a>(&self, kind: &'a EnemyKind) -> Option<&'a BossPhase> {
        kind.boss.as_ref()?.phases.get(self.stage?.phase?)
    }

    /// Begins the next phase if its health calls for a later one, and gives its number. None is ever skipped.
    pub(super) fn enter_due_phase(&mut self, kind: &EnemyKind) -> Option<usize> {
        let (boss, stage) = (kind.boss.as_ref()?, self.stage.as_mut()?);
        let next = stage.phase.map_or(0, |phase| phase + 1);
        (next <= boss.phase_at(self.body.health.fraction())).then(|| {
            *stage = Stage { phase: Some(next), ..Stage::default() };
            next
        })
    }

    /// Settles which attack it is trying for in this tick.
    pub(super) fn choose_attack(&mut self, kind: &EnemyKind) {
        let (Some(boss), Some(stage)) = (&kind.boss, &mut self.stage) else { return };
        stage.trying = if self.cooldown > Ticks::ZERO { Ticks::ZERO } else { stage.trying + Ticks(1) };
        if stage.trying > PATIENCE {
            (stage.turn, stage.trying) = (stage.turn + 1, Ticks::ZERO);
        }
        self.attack = stage.phase.and_then(|phase| boss.attack_for(phase, stage.turn)).unwrap_or(0);
    }

    pub(super) fn end_turn(&mut self) {
        if let Some(stage) = &mut self.stage {
            (stage.turn, stage.trying) = (stage.turn + 1, Ticks::ZERO);
        }
    }

    pub fn boss_view(&self, kind: &EnemyKind) -> Option<BossView> {
        let marks = kind.boss.as_ref()?.phases.iter().skip(1).map(|phase| phase.from).collect();
        Some(BossView { name: kind.name.clone(), phase: self.stage?.phase.unwrap_or(0), marks })
    }
}
