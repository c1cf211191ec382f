//! What a boss has beyond an enemy's mind: phases, and a turn of attacks in each.

use super::Enemy;
use crate::{
    content::{BossPhase, EnemyKind},
    units::Ticks,
};
use serde::Serialize;

/// A boss passes over an attack that it has tried for this long to bring to bear.
const PATIENCE: Ticks = Ticks(75);

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct BossState {
    /// `None` until its first roar.
    phase: Option<usize>,
    turn: usize,
    trying: Ticks,
}

impl Enemy {
    pub fn is_boss(&self) -> bool {
        self.boss_state.is_some()
    }

    pub fn phase<'a>(&self, kind: &'a EnemyKind) -> Option<&'a BossPhase> {
        kind.boss.as_ref()?.phases.get(self.boss_state?.phase?)
    }

    /// Begins the next phase if its health calls for a later one, and gives its number. None is ever skipped.
    pub(super) fn enter_due_phase(&mut self, kind: &EnemyKind) -> Option<usize> {
        let (boss, boss_state) = (kind.boss.as_ref()?, self.boss_state.as_mut()?);
        let next = boss_state.phase.map_or(0, |phase| phase + 1);
        (next <= boss.phase_at(self.body.health.fraction())).then(|| {
            *boss_state = BossState { phase: Some(next), ..BossState::default() };
            next
        })
    }

    /// Settles which attack it is trying for in this tick.
    pub(super) fn choose_attack(&mut self, kind: &EnemyKind) {
        let (Some(boss), Some(boss_state)) = (&kind.boss, &mut self.boss_state) else { return };
        boss_state.trying = if self.cooldown > Ticks::ZERO { Ticks::ZERO } else { boss_state.trying + Ticks(1) };
        if boss_state.trying > PATIENCE {
            (boss_state.turn, boss_state.trying) = (boss_state.turn + 1, Ticks::ZERO);
        }
        self.attack = boss_state.phase.and_then(|phase| boss.attack_for(phase, boss_state.turn)).unwrap_or(0);
    }

    pub(super) fn end_turn(&mut self) {
        if let Some(boss_state) = &mut self.boss_state {
            (boss_state.turn, boss_state.trying) = (boss_state.turn + 1, Ticks::ZERO);
        }
    }

    /// `None` for any other enemy.
    pub fn boss_phase(&self) -> Option<usize> {
        Some(self.boss_state?.phase.unwrap_or(0))
    }
}
