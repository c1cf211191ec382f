//! An enemy's state: what it is, why it is here, and what has been done to it.

use super::{Body, Lineage, Mark, Quirks, boss::BossState, marks::Marked, meter::Meter, mind::Mind};
use crate::{
    content::{Content, Elite, EnemyKind},
    math::{Pose, Vec2},
    units::{ActorId, ItemLevel, PlayerId, Ticks},
};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Enemy {
    /// An index into the content's enemies.
    pub kind: usize,
    /// Without its name, which differs by language and so is no part of the state.
    pub elite: Option<Box<Elite>>,
    pub body: Body,
    pub allegiance: Allegiance,
    /// An index into the level's spawners, if it came from one.
    pub spawner: Option<usize>,
    pub quirks: Quirks,
    /// Everyone who has hurt it, in order.
    pub contributors: Vec<PlayerId>,
    /// Whose blow it took last, and what led to that.
    pub last_blow: Option<(PlayerId, Lineage)>,
    /// Who threw or pulled it, for as long as a hazard's kill is theirs.
    pub thrown: Option<(PlayerId, Ticks)>,
    pub marks: Vec<Mark>,
    pub marked: Marked,
    /// A training dummy has one.
    pub meter: Option<Meter>,
    /// How long it has been ready to attack, with no token to be had.
    pub waited: Ticks,
    /// Which of its kind's attacks it is making, or will make next.
    pub attack: usize,
    /// A boss has one.
    pub(super) boss_state: Option<BossState>,
    pub(super) mind: Mind,
    pub(super) cooldown: Ticks,
    pub(super) summons_cooldown: Ticks,
    /// Until its shield is up again.
    pub(super) guard_down: Ticks,
}

/// Why an enemy is here, which decides what it knows and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Allegiance {
    /// Of an ambient spawner's pack.
    Roaming {
        spawner: usize,
    },
    /// Of a pack that sleeps until one of them sees a hero or is hurt.
    Pack {
        pack: u32,
    },
    Wave,
    /// Of a repeated wave, or left by one that split.
    Repeat,
    /// What a Hunt is for.
    Champion,
    /// Of a spawner that a trigger fired.
    Called,
    Summoned {
        by: ActorId,
    },
    /// Called by a cheat.
    Loose,
}

impl Allegiance {
    /// Enemies that come without end give nothing, so that they cannot be farmed.
    pub fn pays(self) -> bool {
        !matches!(self, Self::Repeat | Self::Summoned { .. })
    }
}

impl Enemy {
    pub fn new(
        content: &Content,
        kind: usize,
        level: ItemLevel,
        id: ActorId,
        pose: Pose,
        allegiance: Allegiance,
    ) -> Self {
        let EnemyKind { radius, health, poise, dummy, .. } = content.enemies()[kind];
        // A dummy never turns, so it is set down facing the camera.
        let pose = if dummy { Pose { facing: Vec2::new(0.0, -1.0), ..pose } } else { pose };
        Self {
            kind,
            elite: None,
            body: Body::new(id, pose, radius, health * content.level_scale(level), poise),
            allegiance,
            spawner: None,
            quirks: Quirks::default(),
            contributors: Vec::new(),
            last_blow: None,
            thrown: None,
            marks: Vec::new(),
            marked: Marked::default(),
            meter: dummy.then(Meter::default),
            waited: Ticks::ZERO,
            attack: 0,
            boss_state: content.enemies()[kind].boss.as_ref().map(|_| BossState::default()),
            mind: if matches!(allegiance, Allegiance::Pack { .. }) && !dummy { Mind::Asleep } else { Mind::Unaware },
            cooldown: Ticks::ZERO,
            summons_cooldown: Ticks::ZERO,
            guard_down: Ticks::ZERO,
        }
    }

    pub fn promote(&mut self, elite: &Elite) {
        self.body.health.resize(self.body.health.max * elite.health);
        self.body.poise.resize(self.body.poise.max * elite.poise);
        self.elite = Some(Box::new(Elite { name: String::new(), ..elite.clone() }));
    }

    /// Its elite modifier, or the one that changes nothing.
    pub fn traits(&self) -> &Elite {
        self.elite.as_deref().unwrap_or(Elite::NONE)
    }

    pub fn is_dummy(&self) -> bool {
        self.meter.is_some()
    }

    pub fn is_guarding(&self, kind: &EnemyKind) -> bool {
        kind.guard.is_some() && self.guard_down == Ticks::ZERO
    }

    /// The percent of a strike from this place that its shield stops, if it does.
    pub fn guard_against(&self, kind: &EnemyKind, from: Vec2) -> Option<f32> {
        let (guard, pose) = (kind.guard.filter(|_| self.is_guarding(kind))?, self.body.pose);
        (from - pose.at).is_within_arc(pose.facing, guard.arc_degrees).then_some(guard.stops)
    }

    pub fn provoke(&mut self, by: PlayerId) {
        if !self.contributors.contains(&by) {
            self.contributors.push(by);
        }
        if matches!(self.mind, Mind::Unaware) && !self.is_dummy() {
            self.mind = Mind::Chasing { moving: false };
        }
    }

    pub fn is_asleep(&self) -> bool {
        matches!(self.mind, Mind::Asleep)
    }

    pub fn is_staggered(&self) -> bool {
        matches!(self.mind, Mind::Staggered { .. })
    }

    pub fn is_elite(&self) -> bool {
        self.elite.is_some() || self.is_boss()
    }

    pub fn wake(&mut self) {
        if self.is_asleep() {
            self.mind = Mind::Chasing { moving: false };
        }
    }

    /// Takes poise, and says whether that staggered it.
    pub fn shake(&mut self, kind: &EnemyKind, poise: f32) -> bool {
        let broke = !matches!(self.mind, Mind::Charging { .. } | Mind::Roaring { .. }) && self.body.lose_poise(poise);
        if broke {
            self.mind = Mind::Staggered { elapsed: Ticks::ZERO };
            self.guard_down = Ticks::from_seconds(kind.guard.map_or(0.0, |guard| guard.broken_seconds));
        }
        broke
    }
}
