//! Which sound answers which event, or which change in the snapshot.

use remnant_rules::{
    camp::CampEvent,
    client::Client,
    content::{DamageType, EruptionLook, Pattern, PowerKind},
    event::{Attack, Event, Origin, PowerEvent},
    math::Vec2,
    snapshot::{ConstructForm, ConstructSnapshot, Doing, HoldView},
    units::LevelId,
};
use std::mem::{Discriminant, discriminant};

const ALLIES_GAIN: f32 = 0.5;
const STEP_SECONDS: f32 = 0.3;
/// The last of a stage's time limit ticks.
const TICKING_SECONDS: u32 = 10;

/// A sound to play: a file in `art/sounds` or a path under `added`, and where it comes from, if anywhere.
pub(super) struct SoundCue {
    pub name: String,
    pub from: Option<(LevelId, Vec2)>,
    pub gain: f32,
    /// Noises vary in pitch so that they do not tire. Chimes stay in tune.
    pub varies: bool,
    /// It always has a voice, and other sounds make way for it.
    pub is_a_warning: bool,
}

/// What the snapshot showed last, for the sounds that mark a change.
#[derive(Default)]
pub(super) struct Cues {
    was_paused: bool,
    seconds_left: Option<u32>,
    was_doing: Option<Discriminant<Doing>>,
    /// Steps taken since the hero set off.
    steps: f32,
}

impl SoundCue {
    pub fn signal(name: &str) -> Self {
        Self { name: name.into(), from: None, gain: 1.0, varies: false, is_a_warning: false }
    }
}

pub(super) fn noise(name: &str, level: LevelId, at: Vec2) -> SoundCue {
    SoundCue { from: Some((level, at)), varies: true, ..SoundCue::signal(name) }
}

fn warning(name: &str, level: LevelId, at: Vec2) -> SoundCue {
    SoundCue { is_a_warning: true, ..noise(name, level, at) }
}

fn for_event(client: &Client, event: &Event) -> Option<SoundCue> {
    let (hero, signal) = (client.hero(), SoundCue::signal);
    let kinds = client.content().enemies();
    Some(match *event {
        Event::Swung { level, pose, attack: Attack::Light(..2), .. } => noise("swing", level, pose.at),
        Event::Swung { level, pose, attack: Attack::Skill, .. }
        | Event::Loosed { level, pose, attack: Attack::Skill } => {
            SoundCue { gain: 0.5, ..noise("skill", level, pose.at) }
        }
        Event::Swung { level, pose, .. } => noise("swing_heavy", level, pose.at),
        Event::Loosed { level, pose, .. } => noise("shoot", level, pose.at),
        Event::FlaskDrunk { player, .. } if player == hero.player => signal("drink"),
        Event::EnemyWoundUp { level, at, heavy, .. } => {
            warning(if heavy { "enemy_windup_heavy" } else { "enemy_windup" }, level, at)
        }
        Event::EnemySummoned { level, at, .. } => noise("spawn", level, at),
        Event::HazardWarned { level, area, .. } => warning("hazard_warning", level, area.centre()),
        Event::HazardFired { level, hazard, area } => {
            let kind = client.level().hazards.iter().find(|it| it.hazard == hazard)?.kind;
            let name = match client.content().hazards()[kind].pattern {
                Pattern::Vent => "hazard_steam",
                Pattern::Sweep { .. } => "hazard_tide",
                Pattern::Rain { .. } => "hazard_star",
            };
            noise(name, level, area.centre())
        }
        Event::Hit(hit) if hit.origin == Origin::Ailment => return None,
        Event::Hit(hit) if hit.blocked => noise("block", hit.level, hit.at),
        Event::Hit(hit) if hit.victim == hero.actor => SoundCue { varies: true, ..signal("hurt") },
        Event::Hit(hit) => noise(if hit.critical { "hit_critical" } else { "hit" }, hit.level, hit.at),
        Event::EnemyStruck { level, kind, attack, area } => {
            noise(kinds.get(kind)?.attack_at(attack).sound.as_deref().unwrap_or("enemy_strike"), level, area.centre())
        }
        Event::Erupted { level, area, look } => {
            let name = match look {
                EruptionLook::Roots => "boss_slam",
                EruptionLook::Toll => "bell",
                EruptionLook::Meteor => "hazard_star",
                _ => "hazard_steam",
            };
            SoundCue { gain: 0.7, ..noise(name, level, area.centre()) }
        }
        Event::HeroRaised { .. } => signal("echo_boon"),
        Event::PoiseBroken { victim, .. } if victim == hero.actor => signal("block"),
        Event::PackWoken { level, at } => noise("pack_wake", level, at),
        Event::BossRoared { level, kind, .. } if level == hero.level => {
            signal(kinds.get(kind)?.roar_sound.as_deref().unwrap_or("boss_roar"))
        }
        Event::BossFell { level, .. } if level == hero.level => signal("hold_won"),
        Event::LootDropped { level, at, container: Some(_), .. } => noise("loot_drop", level, at),
        Event::ChestOpened { level, chest } => noise("chest", level, client.spec_of(level)?.chests.get(chest)?.pose.at),
        Event::GoldTaken { level, at, .. } => noise("coins", level, at),
        Event::LevelGained { player, .. } if player == hero.player => signal("level_up"),
        Event::PointSpent { .. } | Event::PointsReset { .. } | Event::PowerChosen { .. } => signal("echo_boon"),
        Event::Camp { ref news, .. } => signal(match news {
            CampEvent::Bought { .. } | CampEvent::Sold { .. } | CampEvent::BoughtBack { .. } => "coins",
            CampEvent::SoldUnlocked { .. } => "coins",
            CampEvent::Crafted { .. } => "craft",
            CampEvent::EchoChosen { .. } => "reveal_echo",
            CampEvent::Unmade { .. } => "reveal_burden",
            CampEvent::Arranged | CampEvent::LockSet { .. } => "equip",
            _ => return None,
        }),
        Event::EnemyDied { level, pose, .. } => noise("enemy_death", level, pose.at),
        Event::SpawnerFired { level, spawner } => {
            noise("spawn", level, client.spec_of(level)?.spawners.get(spawner)?.area.centre)
        }
        Event::Power { level, news: PowerEvent::Acted { power, at }, .. } => {
            let is_it = |it: &ConstructSnapshot| {
                it.power == power && it.form == ConstructForm::Ally && it.pose.at.distance(at) < 0.3
            };
            let has_been_there = |it: &ConstructSnapshot| it.left.max - it.left.now > 0.1;
            let is_an_allys = client.level().constructs.iter().any(|it| is_it(it) && has_been_there(it));
            let power = client.content().powers().get(power)?;
            // A turret's every shot is not its making.
            if is_an_allys {
                let name = if power.damage_type() == Some(DamageType::Electric) { "echo_spark" } else { "shoot" };
                return Some(SoundCue { gain: 0.5, ..noise(name, level, at) });
            }
            let usual = match power.damage_type() {
                // A skill's swing has a sound of its own.
                _ if power.cast.is_some() => None,
                None => Some("echo_boon"),
                Some(DamageType::Electric) => Some("echo_spark"),
                Some(_) => Some("echo_burst"),
            };
            // A Rite's sound may be timed to what it does.
            let varies = power.sound.is_some() && !matches!(power.kind, PowerKind::Rite { .. });
            SoundCue { varies, ..noise(power.sound.as_deref().or(usual)?, level, at) }
        }
        Event::Power { level, news: PowerEvent::PerfectDodge { at }, .. } => {
            noise("added/sounds/perfect_dodge", level, at)
        }
        Event::Power { level, news: PowerEvent::PerfectBlock { at }, .. } => {
            noise("added/sounds/perfect_block", level, at)
        }
        Event::HeroDied { player } | Event::HeroDowned { player } if player == hero.player => signal("hero_death"),
        Event::TransitionStarted { .. } if hero.doing != Doing::Dead => {
            let wanted = client.snapshot().transition.as_ref().and_then(|transition| transition.wanted.as_ref());
            let is_a_portal = client.level().host.is_some() || wanted.is_some_and(|wanted| !wanted.rooms);
            signal(if is_a_portal { "portal" } else { "travel" })
        }
        Event::HoldStarted { level } if level == hero.level => signal("hold_start"),
        Event::WaveFired { level, .. } if level == hero.level => signal("wave"),
        Event::HoldSucceeded { level } if level == hero.level => signal("hold_won"),
        Event::ItemTaken { .. } => signal("pickup"),
        Event::ItemMoved { .. } => signal("equip"),
        Event::Refused { .. } => signal("refused"),
        Event::ItemAwakened { player, .. } | Event::RankReached { player, .. } if player == hero.player => {
            signal("awakening")
        }
        Event::DesireAdvanced { player, progress, target, .. } if player == hero.player && progress < target => {
            let quarter = |kills: u32| u64::from(kills) * 4 / u64::from(target);
            return (quarter(progress) > quarter(progress.saturating_sub(1))).then(|| signal("desire"));
        }
        _ => return None,
    })
}

impl Cues {
    pub fn gather(&mut self, client: &Client, seconds: f32) -> Vec<SoundCue> {
        let heard = client.snapshot().events.iter().filter_map(|it| {
            let (cue, is_anothers) = (for_event(client, &it.event)?, it.by.is_some_and(|by| by != client.me()));
            Some(SoundCue { gain: cue.gain * if is_anothers && cue.from.is_some() { ALLIES_GAIN } else { 1.0 }, ..cue })
        });
        let mut cues = Vec::from_iter(heard);
        cues.extend(client.events().flat_map(|event| super::logic_cues::for_event(client, event)));
        let (hero, level) = (client.hero(), client.level());
        let left = level.stage.as_ref().and_then(|stage| Some(stage.time_left?.seconds().ceil() as u32));
        if std::mem::replace(&mut self.seconds_left, left) != left && left.is_some_and(|left| left <= TICKING_SECONDS) {
            cues.push(SoundCue::signal("added/sounds/time_short"));
        }
        if let Some(HoldView::Holding { paused, .. }) = level.hold
            && std::mem::replace(&mut self.was_paused, paused) != paused
        {
            cues.push(SoundCue::signal(if paused { "hold_paused" } else { "hold_resumed" }));
        }
        if self.was_doing.replace(discriminant(&hero.doing)) != Some(discriminant(&hero.doing)) {
            cues.extend(matches!(hero.doing, Doing::Dodging(_)).then(|| noise("dodge", level.id, hero.pose.at)));
        }
        let is_walking = hero.doing == Doing::Moving && !client.is_travelling();
        let steps = if is_walking { self.steps + seconds / STEP_SECONDS } else { 0.5 };
        if std::mem::replace(&mut self.steps, steps).floor() < steps.floor() {
            cues.push(noise(["step_a", "step_b"][steps as usize % 2], level.id, hero.pose.at));
        }
        cues
    }
}
