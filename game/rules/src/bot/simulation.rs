//! Measures balance by letting the bot play, on the rules alone. The same call always gives the same figures.

use super::{Bot, Style, THINK_EVERY};
use crate::{
    command::{Cheat, Command, Input, Intent, Target},
    content::{Content, RollError, WeaponClass},
    event::{Event, Refusal},
    item,
    level::{LevelSpec, PortalSpec},
    math::{Circle, Pose, Vec2},
    save::Save,
    units::{ItemLevel, Ticks},
    world::{FIRST_PLAYER, Opening, World},
};
use serde::Serialize;
use std::sync::Arc;

/// A run is called off this long after its hold could have been won.
const PATIENCE: Ticks = Ticks(180 * 60);

/// Who plays, and how often.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// Of the hero, their gear and the realm.
    pub level: ItemLevel,
    /// One run is played for each seed from 1 to this.
    pub seeds: u32,
    pub style: Style,
    /// The spare weapon to use in place of the starting one.
    pub weapon: Option<WeaponClass>,
    /// A character in their first realm, with only the starting gear.
    pub newcomer: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Run {
    pub seed: u64,
    pub ending: Ending,
    /// From the start of the hold to its ending.
    pub seconds: f32,
    /// As a share of the maximum.
    pub lowest_health: f32,
    pub kills: u64,
    pub flasks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Died,
    /// Alive, but the bar never filled.
    Stalled,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    #[error("{0} has no event to hold; add a node with the HoldGround script")]
    NoEvent(String),
    #[error("{scene} cannot be played: {cause}")]
    Unplayable { scene: String, cause: String },
    #[error("cannot make a hero: {0}")]
    Gear(#[from] RollError),
    #[error("no {0:?} weapon is in `starting_gear` or `spare_gear`")]
    NoWeapon(WeaponClass),
}

impl Trial {
    /// A geared hero who plays as well as the bot can.
    pub fn new(level: ItemLevel, seeds: u32) -> Self {
        Self { level, seeds, style: Style::Full, weapon: None, newcomer: false }
    }

    /// A world with the hero on an empty field, at a portal to `realm`.
    fn world(&self, content: &Arc<Content>, seed: u64, realm: &str) -> Result<World, SimulationError> {
        let mut save = match self.newcomer {
            true => Save::starting_at(content, seed, self.level)?,
            false => Save::geared(content, seed, self.level)?,
        };
        save.character.realms_won = u64::from(!self.newcomer);
        if let Some(class) = self.weapon {
            let belongings = &mut save.character.belongings;
            let is_of_class = |item| item::weapon_stats(content, item).is_some_and(|it| it.class == class);
            let weapon = belongings.all().find(|(_, owned)| is_of_class(&owned.item));
            let weapon = weapon.ok_or(SimulationError::NoWeapon(class))?.1.uid;
            // It is refused only if it is in hand already.
            belongings.equip(content, weapon, None).ok();
        }
        let pose = Pose { at: Vec2::ZERO, facing: Vec2::FORWARD };
        let portal = PortalSpec {
            node: String::new(),
            pose,
            realm: realm.into(),
            offset: None,
            lighting_rig: None,
            level: None,
        };
        let home = LevelSpec { portals: vec![portal], ..LevelSpec::open_field("the simulation's field", 16.0) };
        Ok(World::open(content.clone(), Opening { save, home, level: self.level }).expect("a field has a start"))
    }
}

impl Summary {
    pub fn count(&self, ending: Ending) -> usize {
        self.runs.iter().filter(|run| run.ending == ending).count()
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> f32 {
        self.count(Ending::Won) as f32 / self.runs.len().max(1) as f32
    }

    /// How far into the hold each death came, earliest first.
    pub fn death_seconds(&self) -> Vec<f32> {
        let deaths = self.runs.iter().filter(|run| run.ending == Ending::Died);
        let mut seconds: Vec<_> = deaths.map(|run| run.seconds).collect();
        seconds.sort_by(f32::total_cmp);
        seconds
    }
}

/// Plays one realm's hold, entered through a portal as in the game.
pub fn simulate(content: &Arc<Content>, realm: &LevelSpec, trial: Trial) -> Result<Summary, SimulationError> {
    let runs = (1..=trial.seeds).map(|seed| play(content, realm, trial, seed.into()));
    Ok(Summary { runs: runs.collect::<Result<_, _>>()? })
}

fn play(content: &Arc<Content>, realm: &LevelSpec, trial: Trial, seed: u64) -> Result<Run, SimulationError> {
    let hold = realm.hold.as_ref().ok_or_else(|| SimulationError::NoEvent(realm.scene.clone()))?;
    let unplayable = |cause| SimulationError::Unplayable { scene: realm.scene.clone(), cause };
    let mut world = trial.world(content, seed, &realm.scene)?;
    let mut bot = Bot { style: trial.style, ..Bot::new(FIRST_PLAYER) };
    let mut run = Run { seed, ending: Ending::Stalled, seconds: 0.0, lowest_health: 1.0, kills: 0, flasks: 0 };
    let mut started = None;
    world.tick(&[Input::Command(FIRST_PLAYER, Command::Interact(Target::Portal(0)))]);
    let mut inputs = vec![Input::LevelLoaded(Box::new(realm.clone()))];
    for tick in 0..(hold.target + PATIENCE).0 {
        if world.ticks().is_multiple_of(THINK_EVERY) {
            let view = world.view();
            run.lowest_health = view.heroes.iter().map(|it| it.health.fraction()).fold(run.lowest_health, f32::min);
            inputs.extend(bot.think(&world, &view).into_iter().map(|it| Input::Command(FIRST_PLAYER, it)));
        }
        for event in world.tick(&std::mem::take(&mut inputs)) {
            match event {
                Event::TravelFailed { cause, .. } | Event::Refused { why: Refusal::NoReward(cause), .. } => {
                    return Err(unplayable(cause));
                }
                Event::HoldStarted { .. } => started = Some(tick),
                Event::FlaskDrunk { .. } => run.flasks += 1,
                Event::EnemyDied { credited, .. } => run.kills += credited.len() as u64,
                Event::HoldSucceeded { .. } => run.ending = Ending::Won,
                Event::HeroDied { .. } if run.ending != Ending::Won => {
                    (run.ending, run.lowest_health) = (Ending::Died, 0.0)
                }
                _ => {}
            }
        }
        run.seconds = Ticks(tick - started.unwrap_or(tick)).seconds();
        if run.ending != Ending::Stalled {
            return Ok(run);
        }
    }
    started.map(|_| run).ok_or_else(|| unplayable("the bot could not get from the start to the event".into()))
}

/// The mean seconds of light attacks that it takes the trial's hero to kill one enemy of a kind, face to face.
/// `None` if there is no such kind, or one of them outlasts the hero's patience.
pub fn time_to_kill(content: &Arc<Content>, enemy: &str, trial: Trial) -> Result<Option<f32>, SimulationError> {
    let mut total = 0.0;
    for seed in 1..=trial.seeds {
        let mut world = trial.world(content, seed.into(), "")?;
        let area = Circle { centre: Vec2::new(0.0, 1.5), radius: 0.0 };
        let cheats = [Cheat::Invulnerable(true), Cheat::Spawn { enemy: enemy.into(), count: 1, area }];
        world.tick(&cheats.map(|cheat| Input::Cheat(FIRST_PLAYER, cheat)));
        let fell = (1..PATIENCE.0).find(|_| {
            let view = world.view();
            let aim = view.levels[0].enemies.first().map_or(Vec2::ZERO, |it| it.pose.at - view.heroes[0].pose.at);
            let strike = Command::Act(Intent { aim, strike: true, ..Intent::default() });
            world.tick(&[Input::Command(FIRST_PLAYER, strike)]).iter().any(|it| matches!(it, Event::EnemyDied { .. }))
        });
        let Some(ticks) = fell else { return Ok(None) };
        total += Ticks(ticks).seconds();
    }
    Ok(Some(total / trial.seeds.max(1) as f32))
}
