//! Drills: short fights on an empty field, in which a hero follows a fixed routine. They run the combat code itself,
//! to find what a character deals and what a power adds.

mod gain;
mod output;
mod routine;

pub use gain::gain_of;
pub use output::{DamageOutput, output_of_build, output_with_power};

use crate::{
    actor::{Allegiance, Enemy, Hero},
    combat::{Arena, SharedStreams},
    content::Content,
    event::{DamageSource, Event, EventLog},
    level::{ActorIds, Blueprint, Level, LevelSpec},
    math::{Pose, Vec2},
    rng::{Rng, Stream},
    units::{LevelId, Ticks},
};
use routine::Routine;
use std::sync::{Arc, LazyLock};

/// Skills that all start ready would flatter a short drill, so its first seconds are not counted.
const WARM_UP: u64 = 5 * 60;
const LENGTH: u64 = 40 * 60;
/// On one dummy, for the sheet: a slow skill's last use is then too small a part to skew it.
const LONG: u64 = 100 * 60;
const CROWD: usize = 5;
/// Health is set back this often, so that nobody dies and a heal always has room.
const ROUND: u64 = 10 * 60;

static FIELD: LazyLock<Arc<Blueprint>> =
    LazyLock::new(|| Arc::new(LevelSpec::open_field("the drill's field", 36.0).into()));

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Targets {
    Dummy,
    Dummies,
    /// One that is slow to die. Like those below, it is of the content's first kind, and another follows it.
    Champion,
    Crowd,
    /// They stand far apart, and do nothing.
    Scattered,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    /// A second. Damage past an enemy's last health is left out.
    pub dealt: f32,
    /// In shares of the hero's health: all that they lost, and that less all that they regained.
    pub lost: f32,
    pub harm: f32,
}

struct Drill<'a> {
    arena: Arena<'a>,
    targets: Targets,
    ids: ActorIds,
}

/// What a hero deals in a second, with light attacks held and each skill used as it comes back.
pub(crate) fn damage_per_second(content: &Content, hero: &Hero, targets: Targets) -> f32 {
    run(content, hero.clone(), targets, Routine::PLAIN, 0).dealt
}

fn run(content: &Content, hero: Hero, targets: Targets, routine: Routine, seed: u64) -> Tally {
    run_noting(content, hero, (targets, routine, seed), &mut |_, _| {})
}

/// `note` is given each blow that counts, as damage a second.
fn run_noting(
    content: &Content,
    mut hero: Hero,
    (targets, routine, seed): (Targets, Routine, u64),
    note: &mut dyn FnMut(DamageSource, f32),
) -> Tally {
    let mut level = Level::open(LevelId(0), FIELD.clone(), hero.character.level, None);
    level.longest_chase = 7.0;
    let mut streams = SharedStreams { combat: Rng::new(seed, Stream::Combat), layout: Rng::new(seed, Stream::Layout) };
    let (events, unknown_desires) = (&mut EventLog::default(), &mut Vec::new());
    (hero.luck, hero.character.realms_won) = (Some(Default::default()), 1);
    let (level, heroes, streams) = (&mut level, vec![&mut hero], &mut streams);
    let arena = Arena { content, level, is_camp: false, heroes, streams, events, unknown_desires };
    let (mut drill, mut tally) = (Drill { arena, targets, ids: ActorIds::default() }, Tally::default());
    let length = if targets == Targets::Dummy { LONG } else { LENGTH };
    for tick in 0..WARM_UP + length {
        if tick == WARM_UP {
            tally = Tally::default();
        }
        drill.step(tick, routine, &mut tally, &mut |source, amount| {
            if tick >= WARM_UP {
                note(source, amount / Ticks(length as u32).seconds());
            }
        });
    }
    Tally { dealt: tally.dealt / Ticks(length as u32).seconds(), ..tally }
}

impl Drill<'_> {
    fn step(&mut self, tick: u64, routine: Routine, tally: &mut Tally, note: &mut dyn FnMut(DamageSource, f32)) {
        self.refill(tick);
        let Arena { content, level, heroes, .. } = &mut self.arena;
        let hero = &mut *heroes[0];
        if tick.is_multiple_of(ROUND) || hero.body.health.fraction() < 0.1 {
            hero.body.health.now = hero.body.health.max * routine.health;
        }
        if routine.is_spent && tick.is_multiple_of(ROUND) {
            hero.stamina.now = 0.0;
        }
        hero.join_fight(content.balance());
        routine.direct(content, hero, &level.enemies, tick);
        let health = hero.body.health.fraction();
        let mut left: Vec<_> = level.enemies.iter().map(|it| (it.body.id, it.body.health.now, it.is_dummy())).collect();

        self.arena.fight(tick);
        for told in self.arena.events.take() {
            if let Event::Hit(hit) = told.event
                && let Some((_, left, is_dummy)) = left.iter_mut().find(|it| it.0 == hit.victim)
            {
                let amount = if *is_dummy { hit.amount } else { hit.amount.min(left.max(0.0)) };
                told.source.into_iter().for_each(|source| note(source, amount));
                tally.dealt += amount;
                *left -= hit.amount;
            }
        }
        let change = health - self.arena.heroes[0].body.health.fraction();
        (tally.harm, tally.lost) = (tally.harm + change, tally.lost + change.max(0.0));
    }

    /// Brings the targets back up to their number.
    fn refill(&mut self, tick: u64) {
        let (count, health) = match self.targets {
            Targets::Dummy => (1, 1.0),
            Targets::Champion => (1, 10.0),
            Targets::Dummies => (CROWD, 1.0),
            Targets::Crowd => (CROWD, 2.0),
            Targets::Scattered => (2, 1.0),
        };
        let is_still = matches!(self.targets, Targets::Dummy | Targets::Dummies);
        let (content, level) = (self.arena.content, &mut *self.arena.level);
        let dummy = content.enemies().iter().position(|kind| kind.dummy).filter(|_| is_still);
        for index in (level.enemies.len()..count).take_while(|_| tick.is_multiple_of(15)) {
            let turn = self.arena.streams.layout.between(0.0, std::f32::consts::TAU);
            let at = match self.targets {
                Targets::Dummy | Targets::Dummies if index == 0 => Vec2::new(0.0, 2.0),
                Targets::Dummy | Targets::Dummies => {
                    Vec2::new(0.0, 2.0) + Vec2::from_angle(index as f32 * 1.57 + 0.8) * 1.5
                }
                Targets::Scattered => Vec2::from_angle(turn) * 7.0,
                // Toward the middle, so that the fight never drifts to an edge.
                _ => (self.arena.heroes[0].body.pose.at * 0.85).capped(10.0) + Vec2::from_angle(turn) * 3.5,
            };
            let (id, pose) = (self.ids.next(), Pose { at, facing: Vec2::FORWARD });
            let mut enemy = Enemy::new(content, dummy.unwrap_or(0), level.level, id, pose, Allegiance::Repeat);
            enemy.body.health.resize(enemy.body.health.max * health);
            if self.targets == Targets::Champion {
                enemy.body.poise.resize(enemy.body.poise.max * 5.0);
            }
            enemy.meter = is_still.then(Default::default);
            enemy.marked.holds = self.targets == Targets::Scattered;
            level.enemies.push(enemy);
        }
    }
}
