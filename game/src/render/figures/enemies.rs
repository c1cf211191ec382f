//! What the display remembers of each enemy between frames: its clip, its flash, and its body after death.

use super::{Crowd, crowd::Figure, tables::PoseTables};
use crate::{
    Failure,
    clips::{CHARGE_SHARE, Clip, Playhead},
    library::Library,
    spacing::Spacing,
};
use fyrox::{core::color::Color, fxhash::FxHashMap};
use remnant_rules::{
    client::Client,
    content::{Content, Delivery, EnemyKind, Status},
    event::{Event, Origin},
    math::{Pose, Vec2},
    snapshot::{Doing, EnemySnapshot},
    units::{ActorId, LevelId},
};

/// A figure that has just been hit holds its pose for this long, which gives the blow weight.
const HIT_STOP: f32 = 0.07;
const FLASH_SECONDS: f32 = 0.11;
/// A dummy rocks for this long after a blow.
const WOBBLE_SECONDS: f32 = 0.8;
const RISE_SECONDS: f32 = 0.25;
/// A body lies for the first span after its fall, and burns away over the second.
const CORPSE_SECONDS: (f32, f32) = (0.5, 0.8);
const MOST_CORPSES: usize = 120;
/// How quickly a figure swings round to a new facing, per second.
const TURN_RATE: f32 = 18.0;
const SLEEPING_PACE: f32 = 0.3;
const ELITE_STATURE: f32 = 1.2;
const FLINCHES: [&str; 3] = ["hit", "hit_2", "hit_3"];
const DEATHS: [&str; 3] = ["death", "death_2", "death_3"];
const DEBRIS: Color = Color::opaque(255, 190, 110);

#[derive(Default)]
pub(crate) struct Enemies {
    pub spacing: Spacing,
    tables: PoseTables,
    /// The levels whose kinds have been sampled.
    prepared: Vec<LevelId>,
    living: FxHashMap<ActorId, FigureState>,
    corpses: Vec<Corpse>,
    frame: u64,
}

#[derive(Clone, Copy)]
struct FigureState {
    playhead: Playhead,
    facing: Vec2,
    age: f32,
    since_hit: f32,
    /// How many are over, so that the next is another.
    flinches: usize,
    is_staggered: bool,
    stature: f32,
    last_seen: u64,
}

struct Corpse {
    level: LevelId,
    figure: Figure,
    death: &'static str,
    colour: Color,
    age: f32,
}

fn stature(enemy: &EnemySnapshot) -> f32 {
    if enemy.elite.is_some() { ELITE_STATURE } else { 1.0 }
}

fn natural_height(kind: &EnemyKind) -> f32 {
    kind.height.unwrap_or(0.8 + kind.radius * 2.4)
}

pub(crate) fn height_of(kind: &EnemyKind, enemy: &EnemySnapshot) -> f32 {
    natural_height(kind) * stature(enemy)
}

/// Of its debris and aura.
pub(crate) fn colour_of(kind: &EnemyKind) -> Color {
    kind.colour.map_or(DEBRIS, |(red, green, blue)| Color::opaque(red, green, blue))
}

fn clip(kind: &EnemyKind, enemy: &EnemySnapshot, FigureState { since_hit, flinches, .. }: FigureState) -> Clip {
    let [windup, attack] = match enemy.clip_set {
        2 => ["windup_2", "attack_2"],
        3 => ["windup_3", "attack_3"],
        _ => ["windup", "attack"],
    };
    match enemy.doing {
        _ if kind.dummy && since_hit < WOBBLE_SECONDS => Clip::Stretched("hit", since_hit / WOBBLE_SECONDS),
        Doing::Recovering(through) if matches!(kind.attack_at(enemy.attack).delivery, Delivery::Charge { .. }) => {
            Clip::Stretched(attack, CHARGE_SHARE + (1.0 - CHARGE_SHARE) * through)
        }
        Doing::WindingUp(_) => Clip::of(enemy.doing).renamed(windup),
        Doing::Charging(_) | Doing::Recovering(_) => Clip::of(enemy.doing).renamed(attack),
        Doing::Staggered(_) => {
            Clip::of(enemy.doing).renamed(FLINCHES[(enemy.id.0 as usize + flinches) % FLINCHES.len()])
        }
        doing => Clip::of(doing),
    }
}

/// Bright for an instant when hit, reddening as its blow nears, and tinged by its ailments.
fn glow(enemy: &EnemySnapshot, struck: f32) -> [f32; 4] {
    let threat = if let Doing::WindingUp(through) = enemy.doing { through * through * 0.2 } else { 0.0 };
    let mut glow = [struck + threat, struck * 0.9 + threat * 0.12, struck * 0.75, 0.0];
    for (status, _) in &enemy.statuses {
        match status {
            Status::Chill => (glow[1], glow[2]) = (glow[1] + 0.14, glow[2] + 0.3),
            Status::Ignite => (glow[0], glow[1]) = (glow[0] + 0.25, glow[1] + 0.06),
            Status::Bleed | Status::Shock => {}
        }
    }
    glow
}

impl FigureState {
    fn new(enemy: ActorId, facing: Vec2) -> Self {
        let playhead = Playhead::starting_at((enemy.0 % 16) as f32 * 0.37);
        Self {
            playhead,
            facing,
            age: 0.0,
            since_hit: f32::INFINITY,
            flinches: 0,
            is_staggered: false,
            stature: 1.0,
            last_seen: 0,
        }
    }

    fn advance(&mut self, kind: &EnemyKind, enemy: &EnemySnapshot, seconds: f32) {
        let is_staggered = matches!(enemy.doing, Doing::Staggered(_));
        self.flinches += usize::from(std::mem::replace(&mut self.is_staggered, is_staggered) && !is_staggered);
        if self.since_hit >= HIT_STOP || kind.boss.is_some() {
            let pace = if enemy.asleep { SLEEPING_PACE } else { 1.0 };
            self.playhead.advance(seconds * pace, clip(kind, enemy, *self));
        }
        let turned = self.facing + (enemy.pose.facing - self.facing) * (seconds * TURN_RATE).min(1.0);
        // Straight round is no way to turn, so it starts off to one side.
        let nudge = self.facing.perpendicular() * (seconds * TURN_RATE * f32::from(turned.length() < 0.6));
        self.facing = (turned + nudge).direction().unwrap_or(enemy.pose.facing);
        (self.age, self.since_hit, self.stature) = (self.age + seconds, self.since_hit + seconds, stature(enemy));
    }
}

impl Enemies {
    /// Answers the frame's events, before the crowd is filled.
    pub fn advance(&mut self, library: &mut Library, client: &Client, seconds: f32) -> Result<(), Failure> {
        let content = client.content();
        if client.saw(&Event::ContentReloaded) {
            (self.tables, self.prepared) = Default::default();
        }
        self.tables.read_ahead(library, content);
        client.events().for_each(|event| _ = self.answer(client, event));
        if self.living.len() > client.level().enemies.len() {
            self.living.retain(|_, memory| memory.last_seen == self.frame);
        }
        self.frame += 1;
        self.spacing.advance(client, seconds);
        self.corpses.drain(..self.corpses.len().saturating_sub(MOST_CORPSES));
        self.corpses.retain_mut(|Corpse { figure, age, colour, death, .. }| {
            figure.playhead.advance(seconds, Clip::of(Doing::Dead).renamed(death));
            *age += seconds;
            let burnt = (*age - figure.table.seconds(death) - CORPSE_SECONDS.0) / CORPSE_SECONDS.1;
            figure.glow = match burnt > 0.0 {
                true => (colour.srgb_to_linear_f32().xyz() * 2.5).push(burnt).into(),
                false => figure.glow.map(|part| (part - seconds / FLASH_SECONDS).max(0.0)),
            };
            burnt < 1.0
        });
        // A level comes on stage under the fade, which hides the wait.
        self.prepared.retain(|&level| client.instance(level).is_some());
        for level in &client.snapshot().instances {
            if let Some(spec) = client.spec_of(level.id).filter(|_| !self.prepared.contains(&level.id)) {
                self.prepared.push(level.id);
                self.tables.need_all(library, content, spec)?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, client: &Client, event: &Event) -> Option<()> {
        match *event {
            Event::Hit(hit) if hit.origin != Origin::Ailment && !hit.blocked => {
                self.living.get_mut(&hit.victim)?.since_hit = 0.0
            }
            Event::EnemyDied { level, enemy, kind, pose, .. } => {
                let FigureState { playhead, stature, .. } =
                    self.living.remove(&enemy).unwrap_or(FigureState::new(enemy, pose.facing));
                let (table, kind) = (self.tables.get(kind)?.clone(), client.content().enemies().get(kind)?);
                let (feet, size) =
                    (client.spec_of(level)?.ground.height(pose.at), natural_height(kind) * stature + 1.0);
                let pose = Pose { at: pose.at + self.spacing.offset(enemy), ..pose };
                let figure =
                    Figure { table, pose, level: feet, scale: (stature, stature), size, playhead, glow: [0.0; 4] };
                self.corpses.push(Corpse {
                    level,
                    figure,
                    death: DEATHS[enemy.0 as usize % DEATHS.len()],
                    colour: colour_of(kind),
                    age: 0.0,
                });
            }
            _ => {}
        }
        Some(())
    }

    /// Moves the figures of the hero's level on, and lists them in its crowd. `flash` is the player's setting.
    pub fn fill(
        &mut self,
        crowd: &mut Crowd,
        library: &mut Library,
        client: &Client,
        seconds: f32,
        flash: f32,
    ) -> Result<(), Failure> {
        let (content, level, spec) = (client.content(), client.level(), client.spec());
        crowd.figures.clear();
        for enemy in &level.enemies {
            if self.tables.get(enemy.kind).is_none() {
                self.tables.need(library, content, enemy.kind)?;
            }
            let (kind, Some(table)) = (&content.enemies()[enemy.kind], self.tables.get(enemy.kind)) else { continue };
            let memory = self.living.entry(enemy.id).or_insert_with(|| FigureState::new(enemy.id, enemy.pose.facing));
            memory.advance(kind, enemy, seconds);
            memory.last_seen = self.frame;
            let height = height_of(kind, enemy);
            // The bigger it is, the less a blow shows on it.
            let struck = (1.0 - memory.since_hit / FLASH_SECONDS).max(0.0) * (1.8 / height).min(1.0);
            let has_always_stood = enemy.asleep || kind.dummy;
            let sunk = height * f32::from(!has_always_stood) * (1.0 - memory.age / RISE_SECONDS).max(0.0).powi(2);
            crowd.figures.push(Figure {
                table: table.clone(),
                pose: Pose { at: self.spacing.place_of(enemy), facing: memory.facing },
                level: spec.ground.height(enemy.pose.at) - sunk,
                scale: (memory.stature * (1.0 + struck * 0.12), memory.stature * (1.0 - struck * 0.1)),
                size: height + kind.radius + 1.0,
                playhead: memory.playhead,
                glow: glow(enemy, struck * flash),
            });
        }
        crowd.figures.extend(self.corpses.iter().filter(|it| it.level == level.id).map(|it| it.figure.clone()));
        Ok(())
    }
}

/// How far above its feet an enemy's health bar and name stand.
pub(crate) fn head_height(content: &Content, enemy: &EnemySnapshot) -> f32 {
    height_of(&content.enemies()[enemy.kind], enemy) + 0.3
}
