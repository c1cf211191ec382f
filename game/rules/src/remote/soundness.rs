//! Whether what a host has sent holds together: every index that the display or the bot follows leads somewhere.

use super::PredictionData;
use crate::{
    character::LONGEST_NAME,
    command::Target,
    content::Content,
    event::{AttributedEvent, DamageSource, Event, LevelEvent, PowerEvent},
    level::{Blueprint, Goal, SpawnSource, TriggerAction},
    math::{Pose, Vec2},
    snapshot::{HeroSnapshot, LevelSnapshot, Purpose, Snapshot},
    talk::{LONGEST_LINE, is_plain},
    units::LevelId,
};
use std::{collections::BTreeMap, sync::Arc};

/// No level reaches this many metres from its middle.
const FARTHEST: f32 = 10_000.0;
/// No room is this many metres across.
const WIDEST_ROOM: f32 = 1000.0;

type Levels = BTreeMap<LevelId, Arc<Blueprint>>;

fn is_near(at: Vec2) -> bool {
    at.length() < FARTHEST
}

fn is_placed(pose: Pose) -> bool {
    is_near(pose.at) && pose.facing.length() < 2.0
}

fn is_plain_text(text: &str, longest: usize) -> bool {
    text.chars().count() <= longest && text.chars().all(is_plain)
}

impl Blueprint {
    /// For one that has come from another machine.
    pub fn is_sound(&self) -> bool {
        let (rooms, spawners) = (self.layout.as_ref().map_or(&[][..], |it| &it.rooms), self.spawners.len());
        let mut spawned = self.logic.actions().filter_map(|action| match action {
            TriggerAction::Spawn(SpawnSource::Spawner(spawner)) => Some(spawner),
            _ => None,
        });
        self.ground.is_whole()
            && spawned.all(|&spawner| spawner < spawners)
            && self.logic.stages.iter().all(|it| !matches!(it.goal, Goal::Hunt { spawner } if spawner >= spawners))
            && self.logic.gates.iter().all(|it| is_near(it.span.from) && is_near(it.span.to))
            && self.logic.gates.iter().all(|it| it.span.length() + it.span.half_width.abs() < WIDEST_ROOM)
            && self.layout.is_none() == rooms.is_empty()
            && rooms.iter().all(|it| it.half_extent.length() < WIDEST_ROOM && is_near(it.centre()))
            && rooms.iter().flat_map(|room| &room.links).all(|&link| link < rooms.len())
    }
}

pub(super) fn is_sound(
    content: &Content,
    snapshot: &Snapshot,
    prediction_data: &PredictionData,
    levels: &Levels,
) -> bool {
    let Snapshot { hero, level, instances, .. } = snapshot;
    let Some(here) = levels.get(&level.id) else { return false };
    let is_called_soundly = |purpose: &Purpose| !matches!(*purpose, Purpose::Portal(it) if it >= here.portals.len());
    instances.iter().map(|it| &it.id).eq(levels.keys())
        && instances.iter().flat_map(|it| it.offset).all(f32::is_finite)
        && snapshot.tick < u64::from(u32::MAX)
        && hero.level == level.id
        && snapshot.call.iter().all(|call| is_called_soundly(&call.purpose))
        && snapshot.transition.iter().all(|it| (0.0..=1.0).contains(&it.cover))
        && snapshot.allies.iter().all(|ally| is_plain_text(&ally.name, LONGEST_NAME))
        && prediction_data.hero.is_sound()
        && prediction_data.usable.iter().map(|it| it.target).chain(hero.focus).all(|it| exists(it, level, here))
        && hero_is_sound(content, hero)
        && level_fits(level, here)
        && actors_are_sound(content, level)
        && snapshot.events.iter().all(|event| event_is_sound(content, event, levels))
}

fn exists(target: Target, level: &LevelSnapshot, here: &Blueprint) -> bool {
    match target {
        Target::Portal(it) => it < here.portals.len(),
        Target::Chest(it) => it < here.chests.len(),
        Target::Exit(it) => it < here.exits.len(),
        Target::Station(it) => it < here.stations.len(),
        Target::Trigger(it) => it < here.logic.triggers.len(),
        Target::Vow(it) => it < level.logic.vows.len(),
        Target::Door(it) => it < level.logic.doors.len(),
        Target::Hold | Target::Container(_) => true,
    }
}

fn hero_is_sound(content: &Content, hero: &HeroSnapshot) -> bool {
    let skills = hero.skills.iter().flatten().map(|skill| skill.power);
    let mut powers = skills.chain(hero.buffs.iter().map(|buff| buff.power)).chain(hero.circumstances.iter().copied());
    is_placed(hero.pose)
        && [hero.health, hero.stamina, hero.poise, hero.flask, hero.experience].iter().all(|it| it.is_sound())
        && powers.all(|power| power < content.powers().len())
}

fn level_fits(level: &LevelSnapshot, here: &Blueprint) -> bool {
    let (logic, rooms) = (&level.logic, here.layout.as_ref().map_or(0, |layout| layout.rooms.len()));
    let stage_fits = level.stage.iter().all(|stage| {
        here.logic.stages.get(stage.index).is_some_and(|it| it.goal.rings(0.0).len() == stage.rings.len())
    });
    stage_fits
        && (level.portals.len(), level.chests.len(), level.rooms_seen.len())
            == (here.portals.len(), here.chests.len(), rooms)
        && (logic.gates.len(), logic.fired.len()) == (here.logic.gates.len(), here.logic.triggers.len())
        && level.hold.is_some() == here.hold.is_some()
        && logic.vow_taken.is_none_or(|vow| vow < logic.vows.len())
        && logic.loans.iter().all(|&(trigger, _)| trigger < logic.fired.len())
        && level.hazards.iter().all(|it| it.hazard < here.hazards.len())
        && level.arrivals.iter().filter_map(|it| it.spawner).all(|spawner| spawner < here.spawners.len())
}

fn actors_are_sound(content: &Content, level: &LevelSnapshot) -> bool {
    let marks = level.enemies.iter().flat_map(|enemy| &enemy.marks).map(|&(power, _)| power);
    let casts = level.heroes.iter().filter_map(|hero| hero.casting);
    let mut powers = marks.chain(casts).chain(level.constructs.iter().map(|it| it.power));
    powers.all(|power| power < content.powers().len())
        && level.hazards.iter().all(|it| it.kind < content.hazards().len())
        && level.heroes.iter().all(|hero| is_placed(hero.pose))
        && level.enemies.iter().all(|enemy| {
            enemy.kind < content.enemies().len()
                && enemy.elite.is_none_or(|elite| elite < content.elites().len())
                && enemy.health.is_sound()
                && is_placed(enemy.pose)
        })
}

fn event_is_sound(content: &Content, seen: &AttributedEvent, levels: &Levels) -> bool {
    use {Event::*, LevelEvent::*};
    let is_a_power = |power: usize| power < content.powers().len();
    let is_a_kind = |kind: usize| kind < content.enemies().len();
    // An event may be of a level that has been left since, and nothing is looked up in that.
    let has = |level, count: fn(&Blueprint) -> usize, index| levels.get(&level).is_none_or(|it| index < count(it));
    let source_exists = match seen.source {
        Some(DamageSource::Power(power)) => is_a_power(power),
        Some(DamageSource::Enemy(kind)) => is_a_kind(kind),
        Some(DamageSource::Hazard(kind)) => kind < content.hazards().len(),
        _ => true,
    };
    source_exists
        && match seen.event {
            EnemyWoundUp { kind, .. } | EnemyStruck { kind, .. } | EnemySummoned { kind, .. } => is_a_kind(kind),
            BossRoared { kind, .. } | BossFell { kind, .. } | EnemyDied { kind, .. } => is_a_kind(kind),
            Power { news: PowerEvent::Acted { power, .. } | PowerEvent::Traced { power, .. }, .. } => is_a_power(power),
            Said { ref words, .. } => is_plain_text(words, LONGEST_LINE),
            ChestOpened { level, chest } => has(level, |it| it.chests.len(), chest),
            SpawnerFired { level, spawner } => has(level, |it| it.spawners.len(), spawner),
            RealmEntered { host, portal, .. } => has(host, |it| it.portals.len(), portal),
            HazardWarned { level, hazard, .. } | HazardFired { level, hazard, .. } => {
                has(level, |it| it.hazards.len(), hazard)
            }
            Level { level, news } => match news {
                StageWon { stage } => has(level, |it| it.logic.stages.len(), stage),
                TriggerFired { trigger } | Lent { trigger } => has(level, |it| it.logic.triggers.len(), trigger),
                GateMoved { gate, .. } => has(level, |it| it.logic.gates.len(), gate),
                Escaped { kind, .. } => is_a_kind(kind),
                _ => true,
            },
            _ => true,
        }
}
