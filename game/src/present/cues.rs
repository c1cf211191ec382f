//! Which sound answers which event, or which change in the view.

use super::sounds::Cue;
use crate::session::Session;
use remnant_rules::{
    content::{DamageType, Pattern},
    event::{Attack, Event, Origin},
    math::Vec2,
    units::LevelId,
    view::{Doing, HoldView},
    world::FIRST_PLAYER,
};
use std::mem::{Discriminant, discriminant};

/// What the view showed last, for the sounds that mark a change.
#[derive(Default)]
pub(super) struct Cues {
    was_paused: bool,
    was_doing: Option<Discriminant<Doing>>,
}

fn noise(name: &'static str, level: LevelId, at: Vec2) -> Cue {
    Cue { name, from: Some((level, at)), varies: true }
}

fn signal(name: &'static str) -> Cue {
    Cue { name, from: None, varies: false }
}

fn for_event(session: &Session, event: &Event) -> Option<Cue> {
    let hero = session.view().hero(FIRST_PLAYER)?;
    Some(match *event {
        Event::Swung { level, pose, attack: Attack::Light(..2), .. } => noise("swing", level, pose.at),
        Event::Swung { level, pose, attack: Attack::Skill, .. }
        | Event::Loosed { level, pose, attack: Attack::Skill } => noise("skill", level, pose.at),
        Event::Swung { level, pose, .. } => noise("swing_heavy", level, pose.at),
        Event::Loosed { level, pose, .. } => noise("shoot", level, pose.at),
        Event::FlaskDrunk { player: FIRST_PLAYER, .. } => signal("drink"),
        Event::EnemyWoundUp { level, at, heavy, .. } => {
            noise(if heavy { "enemy_windup_heavy" } else { "enemy_windup" }, level, at)
        }
        Event::EnemySummoned { level, at, .. } => noise("spawn", level, at),
        Event::HazardWarned { level, area, .. } => noise("hazard_warning", level, area.centre()),
        Event::HazardFired { level, hazard, area } => {
            let kind = session.view().level(level)?.hazards.iter().find(|it| it.hazard == hazard)?.kind;
            let name = match session.content().hazards()[kind].pattern {
                Pattern::Vent => "hazard_steam",
                Pattern::Sweep { .. } => "hazard_tide",
                Pattern::Rain { .. } => "hazard_star",
            };
            noise(name, level, area.centre())
        }
        Event::Hit(hit) if hit.origin == Origin::Ailment => return None,
        Event::Hit(hit) if hit.blocked => noise("block", hit.level, hit.at),
        Event::Hit(hit) if hit.victim == hero.actor => Cue { varies: true, ..signal("hurt") },
        Event::Hit(hit) => noise(if hit.critical { "hit_critical" } else { "hit" }, hit.level, hit.at),
        Event::EnemyStruck { level, area, .. } => noise("enemy_strike", level, area.centre()),
        Event::EnemyDied { level, pose, .. } => noise("enemy_death", level, pose.at),
        Event::SpawnerFired { level, spawner } => {
            noise("spawn", level, session.world().spec(level)?.spawners.get(spawner)?.area.centre)
        }
        Event::AbilityFired { level, area, element, .. } => {
            let name = match element {
                None => "echo_boon",
                Some(DamageType::Electric) => "echo_spark",
                Some(_) => "echo_burst",
            };
            Cue { varies: false, ..noise(name, level, area.centre) }
        }
        Event::HeroDied { player: FIRST_PLAYER } => signal("hero_death"),
        Event::TransitionStarted { .. } if hero.doing != Doing::Dead => signal("portal"),
        Event::HoldStarted { level } if level == hero.level => signal("hold_start"),
        Event::WaveFired { level, .. } if level == hero.level => signal("wave"),
        Event::HoldSucceeded { level } if level == hero.level => signal("hold_won"),
        Event::ItemTaken { player: FIRST_PLAYER, .. } => signal("pickup"),
        Event::ItemMoved { player: FIRST_PLAYER, .. } => signal("equip"),
        Event::Refused { player: FIRST_PLAYER, .. } => signal("refused"),
        Event::ItemAwakened { player: FIRST_PLAYER, .. } => signal("awakening"),
        Event::DesireAdvanced { player: FIRST_PLAYER, progress, target, .. } if progress < target => {
            let quarter = |kills: u32| u64::from(kills) * 4 / u64::from(target);
            return (quarter(progress) > quarter(progress.saturating_sub(1))).then(|| signal("desire"));
        }
        _ => return None,
    })
}

impl Cues {
    pub fn gather(&mut self, session: &Session, events: &[Event]) -> Vec<Cue> {
        let mut cues: Vec<_> = events.iter().filter_map(|event| for_event(session, event)).collect();
        let view = session.view();
        let Some((hero, level)) = view.hero(FIRST_PLAYER).zip(view.level_of(FIRST_PLAYER)) else { return cues };
        if let Some(HoldView::Holding { paused, .. }) = level.hold
            && std::mem::replace(&mut self.was_paused, paused) != paused
        {
            cues.push(signal(if paused { "hold_paused" } else { "hold_resumed" }));
        }
        if self.was_doing.replace(discriminant(&hero.doing)) != Some(discriminant(&hero.doing)) {
            cues.extend(matches!(hero.doing, Doing::Dodging(_)).then(|| noise("dodge", level.id, hero.pose.at)));
        }
        cues
    }
}
