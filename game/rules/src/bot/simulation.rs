//! Measures balance by letting the bot play, on the rules alone. The same call always gives the same figures.

use super::{
    Bot, Style, choosing, clearing, companion_seed,
    seating::{Direct, Seating},
};
use crate::{
    command::{Cheat, Command, Input, Intent, Target},
    content::{Content, RollError, WeaponClass},
    event::Event,
    item,
    level::{Blueprint, Goal, LevelSpec, PortalSpec},
    math::{Circle, Pose, Vec2},
    refusal::Refusal,
    save::Save,
    units::{ActorId, ItemLevel, PlayerId, Ticks},
    world::{FIRST_PLAYER, MOST_PLAYERS, Opening, World},
};
use serde::Serialize;
use std::{collections::BTreeMap, sync::Arc};

/// A run is called off this long after its hold could have been won.
pub(super) const PATIENCE: Ticks = Ticks(180 * 60);

/// Who plays, and how often.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// Of the hero, their gear and the realm.
    pub level: ItemLevel,
    /// How many runs are played, each with the next seed.
    pub seeds: u32,
    pub style: Style,
    /// The spare weapon to use in place of the starting one.
    pub weapon: Option<WeaponClass>,
    /// A character in their first realm, with only the starting gear.
    pub newcomer: bool,
}

/// Which seeds a trial's runs take, and who plays each.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    pub first_seed: u64,
    /// From 1 to [`MOST_PLAYERS`].
    pub party: usize,
    /// A loadout or a build, for every hero.
    pub loadout: Option<String>,
    /// They make only light attacks.
    pub is_basic: bool,
    /// The id of a Vow to take.
    pub vow: Option<String>,
}

impl Sample {
    pub fn new(first_seed: u64, party: usize) -> Self {
        Self { first_seed, party: party.clamp(1, MOST_PLAYERS), loadout: None, is_basic: false, vow: None }
    }

    fn seeds(&self, trial: Trial) -> impl Iterator<Item = u64> {
        (0..trial.seeds).map(|run| self.first_seed.wrapping_add(run.into()))
    }
}

/// A summary, with where the damage went. Amounts are means for one hero in one run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measurement {
    pub summary: Summary,
    pub damage_taken: f32,
    /// By `light`, `heavy`, an ailment's name or a power's id. Damage past an enemy's last health is left out.
    pub damage_dealt: BTreeMap<String, f32>,
    /// Where each hero who died fell, in the level's coordinates.
    pub deaths: Vec<Vec2>,
}

impl Measurement {
    /// `weight` is one over the number of heroes in all of the runs.
    /// `left` is each enemy's health before the tick.
    pub(super) fn note(&mut self, world: &World, left: &mut BTreeMap<ActorId, f32>, weight: f32) {
        for told in world.last_events() {
            if let Event::HeroDied { player, .. } = told.event {
                self.deaths.extend(world.heroes().find(|hero| hero.player == player).map(|hero| hero.body.pose.at));
            }
            let Event::Hit(hit) = told.event else { continue };
            if world.heroes().any(|hero| hero.body.id == hit.victim) {
                self.damage_taken += hit.amount * weight;
                continue;
            }
            let source = told.source.filter(|_| told.by.is_some()).and_then(|it| it.name(world.content()));
            let Some((source, left)) = source.zip(left.get_mut(&hit.victim)) else { continue };
            *self.damage_dealt.entry(source.into()).or_default() += hit.amount.min(*left) * weight;
            *left = (*left - hit.amount).max(0.0);
        }
        *left = world.levels().flat_map(|level| &level.enemies).map(|it| (it.body.id, it.body.health.now)).collect();
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Run {
    pub seed: u64,
    pub ending: RunEnding,
    /// From the start of the hold to its ending.
    pub seconds: f32,
    /// As a share of the maximum.
    pub lowest_health: f32,
    /// This and the flasks are of the whole party.
    pub kills: u64,
    pub flasks: u32,
}

impl Run {
    pub(super) fn unfinished(seed: u64) -> Self {
        Self { seed, ending: RunEnding::Stalled, seconds: 0.0, lowest_health: 1.0, kills: 0, flasks: 0 }
    }

    pub(super) fn note_health(&mut self, world: &World) {
        for hero in world.heroes().filter(|_| Bot::thinks_at(world.ticks())) {
            self.lowest_health = self.lowest_health.min(hero.body.health.fraction());
        }
    }

    pub(super) fn note(&mut self, event: &Event) {
        match event {
            Event::FlaskDrunk { .. } => self.flasks += 1,
            Event::EnemyDied { credited, .. } => self.kills += u64::from(!credited.is_empty()),
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RunEnding {
    Won,
    Died,
    /// Alive, but a goal was not met, or not in time.
    Stalled,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    #[error("{0} has no hold; add a node with the HoldGround script")]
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

    fn hero(&self, content: &Content, seed: u64) -> Result<Save, SimulationError> {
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
        Ok(save)
    }

    /// With a bar and Memories of the bot's choosing, or of the build's.
    fn player(&self, content: &Content, seed: u64, sample: &Sample) -> Result<Save, SimulationError> {
        let mut save = self.hero(content, seed)?;
        choosing::make_all_choices(content, &mut save.character);
        sample.loadout.iter().try_for_each(|loadout| save.dress(content, loadout))?;
        Ok(save)
    }

    pub(super) fn party(&self, content: &Content, seed: u64, sample: &Sample) -> Result<Vec<Save>, SimulationError> {
        let others = (1..sample.party as u8).map(|player| companion_seed(seed, PlayerId(player)));
        [seed].into_iter().chain(others).map(|seed| self.player(content, seed, sample)).collect()
    }

    pub(super) fn bot(&self, player: PlayerId, sample: &Sample) -> Bot {
        Bot { style: self.style, is_basic: sample.is_basic, ..Bot::new(player) }
    }

    /// A world with the first hero on an empty field, at a portal to `realm`.
    fn world(&self, content: &Arc<Content>, save: Save, realm: &str) -> World {
        let pose = Pose { at: Vec2::ZERO, facing: Vec2::FORWARD };
        let portal = PortalSpec {
            node: String::new(),
            pose,
            realm: realm.into(),
            offset: None,
            lighting_rig: None,
            level: None,
        };
        let home = LevelSpec { portals: vec![portal], ..LevelSpec::open_field("the simulation's field", 24.0) };
        World::open(content.clone(), Opening { save, home, level: self.level }).expect("a field has a start")
    }
}

impl Summary {
    pub fn count(&self, ending: RunEnding) -> usize {
        self.runs.iter().filter(|run| run.ending == ending).count()
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> f32 {
        self.count(RunEnding::Won) as f32 / self.runs.len().max(1) as f32
    }

    /// How far into the hold each death came, earliest first.
    pub fn death_seconds(&self) -> Vec<f32> {
        let deaths = self.runs.iter().filter(|run| run.ending == RunEnding::Died);
        let mut seconds: Vec<_> = deaths.map(|run| run.seconds).collect();
        seconds.sort_by(f32::total_cmp);
        seconds
    }
}

/// Plays one realm's hold, entered through a portal as in the game.
pub fn simulate(content: &Arc<Content>, realm: &LevelSpec, trial: Trial) -> Result<Summary, SimulationError> {
    Ok(simulate_sample(content, &realm.clone().into(), trial, &Sample::new(1, 1))?.summary)
}

/// The same for a realm with logic or a room, for a party or a loadout, or from another seed than 1.
pub fn simulate_sample(
    content: &Arc<Content>,
    realm: &Blueprint,
    trial: Trial,
    sample: &Sample,
) -> Result<Measurement, SimulationError> {
    simulate_seated(content, realm, (trial, sample), &mut |_| Box::new(Direct::default()))
}

/// The same, with something between the bots and the world. `seat` makes that for each run, from its seed.
pub fn simulate_seated(
    content: &Arc<Content>,
    realm: &Blueprint,
    (trial, sample): (Trial, &Sample),
    seat: &mut dyn FnMut(u64) -> Box<dyn Seating>,
) -> Result<Measurement, SimulationError> {
    let summary = Summary { runs: Vec::new() };
    let mut all = Measurement { summary, damage_taken: 0.0, damage_dealt: BTreeMap::new(), deaths: Vec::new() };
    let play = if realm.room.is_some() && realm.hold.is_none() { clearing::play } else { play };
    for seed in sample.seeds(trial) {
        let run = play(content, realm, (trial, sample), (seed, &mut *seat(seed)), &mut all)?;
        all.summary.runs.push(run);
    }
    Ok(all)
}

fn play(
    content: &Arc<Content>,
    realm: &Blueprint,
    (trial, sample): (Trial, &Sample),
    (seed, seating): (u64, &mut dyn Seating),
    measurement: &mut Measurement,
) -> Result<Run, SimulationError> {
    let party = sample.party;
    realm.hold.as_ref().ok_or_else(|| SimulationError::NoEvent(realm.scene.clone()))?;
    let unplayable = |cause| SimulationError::Unplayable { scene: realm.scene.clone(), cause };
    let saves = trial.party(content, seed, sample)?;
    let mut world = trial.world(content, saves[0].clone(), &realm.scene);
    let players = seating.admit(&mut world, saves).map_err(unplayable)?;
    let mut bots: Vec<_> = players.iter().map(|&player| trial.bot(player, sample)).collect();
    let mut run = Run::unfinished(seed);
    let (mut started, mut is_lost, mut health) = (None, false, BTreeMap::new());
    let set_out = |&player| {
        [
            Input::Cheat(player, Cheat::Teleport(Vec2::ZERO)),
            Input::Command(player, Command::Interact(Target::Portal(0))),
        ]
    };
    seating.tick(&mut world, &mut [], players.iter().flat_map(set_out).collect());
    let mut inputs = vec![Input::ScenesLoaded { wanted: realm.scene.clone(), scenes: vec![realm.clone()] }];
    for tick in 0..realm.logic.stages.iter().fold(PATIENCE, |sum, stage| sum + stage.goal.length()).0 {
        run.note_health(&world);
        for event in seating.tick(&mut world, &mut bots, std::mem::take(&mut inputs)) {
            run.note(&event);
            match event {
                Event::TravelFailed { cause, .. }
                | Event::Refused { why: Refusal::NoReward(cause) | Refusal::BadCheat(cause), .. } => {
                    return Err(unplayable(cause));
                }
                Event::RealmEntered { player, .. } if player == players[0] => {
                    inputs.extend(sample.vow.clone().map(|vow| Input::Cheat(player, Cheat::Vow(vow))));
                }
                Event::HoldFailed { .. } => is_lost = true,
                Event::HoldStarted { .. } => started = Some(tick),
                Event::HoldSucceeded { .. } => run.ending = RunEnding::Won,
                Event::HeroDied { .. } if run.ending != RunEnding::Won => {
                    (run.ending, run.lowest_health) = (RunEnding::Died, 0.0)
                }
                _ => {}
            }
        }
        measurement.note(&world, &mut health, 1.0 / (party as f32 * trial.seeds as f32));
        run.seconds = Ticks(tick - started.unwrap_or(tick)).seconds();
        if run.ending != RunEnding::Stalled || is_lost {
            return Ok(run);
        }
    }
    started.map(|_| run).ok_or_else(|| unplayable("the bot could not get from the start to the hold".into()))
}

/// How long one hero takes to kill all of a realm's waves on an open field, each sent in as the last is dead: once for
/// each seed. A hold takes a set time, and so cannot tell a fast build from a slow one. A death gives no figure.
pub fn clear_seconds(
    content: &Arc<Content>,
    realm: &Blueprint,
    trial: Trial,
    sample: &Sample,
) -> Result<Vec<f32>, SimulationError> {
    realm.hold.as_ref().ok_or_else(|| SimulationError::NoEvent(realm.scene.clone()))?;
    let waves = realm.logic.stages.iter().flat_map(|stage| {
        let champion = if let Goal::Hunt { spawner } = stage.goal { Some(vec![spawner]) } else { None };
        stage.schedule.waves.iter().map(|wave| wave.spawners.clone()).chain(champion)
    });
    let waves: Vec<_> = waves.collect();
    let spawn = |&spawner: &usize| {
        let (spec, area) = (&realm.spawners[spawner], Circle { centre: Vec2::ZERO, radius: 10.0 });
        Input::Cheat(FIRST_PLAYER, Cheat::Spawn { enemy: spec.enemy.clone(), count: spec.count, area })
    };
    let mut times = Vec::new();
    for seed in sample.seeds(trial) {
        let mut world = trial.world(content, trial.player(content, seed, sample)?, "");
        let mut bot = Bot { is_basic: sample.is_basic, only_fights: true, ..Bot::new(FIRST_PLAYER) };
        let mut waves = waves.iter();
        while world.ticks() < u64::from(PATIENCE.0) && world.heroes().all(|hero| hero.body.is_alive()) {
            let mut inputs = Vec::new();
            if world.levels().all(|level| level.enemies.is_empty()) {
                let Some(wave) = waves.next() else {
                    times.push(Ticks(world.ticks() as u32).seconds());
                    break;
                };
                inputs.extend(wave.iter().map(spawn));
            }
            if let Some(client) = Bot::thinks_at(world.ticks()).then(|| world.client(FIRST_PLAYER)).flatten() {
                inputs.extend(bot.play(&client).into_iter().map(|it| Input::Command(FIRST_PLAYER, it)));
            }
            world.tick(&inputs);
        }
    }
    Ok(times)
}

/// The mean seconds of light attacks that it takes the trial's hero to kill one enemy of a kind, face to face.
/// `None` if there is no such kind, or one of them outlasts the hero's patience.
pub fn time_to_kill(content: &Arc<Content>, enemy: &str, trial: Trial) -> Result<Option<f32>, SimulationError> {
    let mut total = 0.0;
    for seed in 1..=trial.seeds {
        let mut world = trial.world(content, trial.hero(content, seed.into())?, "");
        let area = Circle { centre: Vec2::new(0.0, 1.5), radius: 0.0 };
        let cheats = [Cheat::Invulnerable(true), Cheat::Spawn { enemy: enemy.into(), count: 1, area }];
        world.tick(&cheats.map(|cheat| Input::Cheat(FIRST_PLAYER, cheat)));
        let fell = (1..PATIENCE.0).find(|_| {
            let client = world.client(FIRST_PLAYER).expect("a world opens with its first player");
            let aim = client.level().enemies.first().map_or(Vec2::ZERO, |it| it.pose.at - client.hero().pose.at);
            let strike = Command::Act(Intent { aim, strike: true, ..Intent::default() });
            world.tick(&[Input::Command(FIRST_PLAYER, strike)]).iter().any(|it| matches!(it, Event::EnemyDied { .. }))
        });
        let Some(ticks) = fell else { return Ok(None) };
        total += Ticks(ticks).seconds();
    }
    Ok(Some(total / trial.seeds.max(1) as f32))
}
