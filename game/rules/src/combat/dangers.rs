//! Enemies' attacks and hazards on their way to a victim. Each hurts only on the ground that was shown for it.

use super::{Arena, Blow};
use crate::{
    content::{DamageType, Delivery, Eruption, HazardKind, Look, Spread, Status},
    dungeon::Destination,
    event::{Event, Origin},
    math::{Shape, Vec2},
    units::{ActorId, Ticks},
    view::HazardPhase,
};
use serde::Serialize;

/// How far an enemy's attack knocks a hero back, and how far a charge does.
const KNOCK_BACK: (f32, f32) = (0.35, 1.6);
/// The depth of the front that runs down a lane, beyond its last step. Nobody can run through it between two ticks.
const FRONT_DEPTH: f32 = 0.6;
/// How long a patch of an eruption hurts. A dodge outlasts it.
const ERUPTING: Ticks = Ticks(6);

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Danger {
    pub source: Source,
    pub shape: Shape,
    pub damage_type: DamageType,
    pub elapsed: Ticks,
    pub warning: Ticks,
    pub active: Ticks,
    damage: f32,
    poise: f32,
    knock_back: f32,
    inflict: Option<Status>,
    /// The share of the damage that enemies take.
    enemy_share: f32,
    /// It hurts each body once.
    struck: Vec<ActorId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Source {
    /// `from` is where a shield has to face.
    Enemy { id: ActorId, from: Vec2, delivery: Delivery },
    /// An index into the spec's hazards.
    Hazard(usize),
    /// It is called off if its boss falls.
    Eruption { by: ActorId, look: Look },
}

impl Danger {
    pub fn of_hazard(hazard: usize, kind: &HazardKind, scale: f32, shape: Shape, lateness: Ticks) -> Self {
        Self {
            source: Source::Hazard(hazard),
            shape,
            damage_type: kind.damage_type,
            elapsed: Ticks::ZERO,
            warning: Ticks::from_seconds(kind.warning_seconds) + lateness,
            active: Ticks::from_seconds(kind.active_seconds).max(Ticks(1)),
            damage: kind.damage * scale,
            poise: kind.poise_damage,
            knock_back: kind.knock_back,
            inflict: kind.inflict,
            enemy_share: kind.enemy_share,
            struck: Vec::new(),
        }
    }

    pub fn of_eruption(by: ActorId, eruption: &Eruption, scale: f32, shape: Shape, turn: u32) -> Self {
        Self {
            source: Source::Eruption { by, look: eruption.look },
            shape,
            damage_type: eruption.damage_type,
            elapsed: Ticks::ZERO,
            warning: Ticks::from_seconds(eruption.warning_seconds + eruption.apart_seconds * turn as f32),
            active: match (eruption.spread, shape) {
                (Spread::Fan { speed, .. }, Shape::Lane(lane)) => lane.time_at(speed),
                _ => ERUPTING,
            },
            damage: eruption.damage * scale,
            poise: eruption.poise_damage,
            knock_back: KNOCK_BACK.0,
            inflict: eruption.inflict,
            enemy_share: 0.0,
            struck: Vec::new(),
        }
    }

    pub fn phase(&self) -> HazardPhase {
        match self.elapsed <= self.warning {
            true => HazardPhase::Warning(self.elapsed.fraction_of(self.warning)),
            false => HazardPhase::Active(self.through()),
        }
    }

    /// How far through its active time it is, from 0 to 1.
    pub fn through(&self) -> f32 {
        (self.elapsed - self.warning).fraction_of(self.active)
    }

    /// The direction that it throws a body in, if it reaches that body now.
    fn reaches(&self, id: ActorId, at: Vec2) -> Option<Vec2> {
        if !self.shape.contains(at) || self.struck.contains(&id) {
            return None;
        }
        match (self.shape, self.source) {
            (Shape::Lane(lane), _) => {
                let behind_the_front = lane.length() * self.through() - (at - lane.from).dot(lane.direction());
                let depth = lane.length() / self.active.0 as f32 + FRONT_DEPTH;
                (-1e-3..=depth).contains(&behind_the_front).then(|| lane.direction())
            }
            (_, Source::Enemy { from, .. }) => Some((at - from).direction().unwrap_or_default()),
            (shape, _) => Some((at - shape.centre()).direction().unwrap_or_default()),
        }
    }

    fn blow(&self, origin: Origin, thrown: Vec2) -> Blow {
        Blow { poise: self.poise, knock: thrown * self.knock_back, ..Blow::of(self.damage_type, self.damage, origin) }
    }
}

impl Arena<'_> {
    /// From the damage that enemies and hazards are written with, to what they deal here.
    pub fn damage_scale(&self) -> f32 {
        let (combat, level) = (&self.content.balance().combat, self.level.level);
        self.content.level_scale(level) * combat.menace_at(level) * self.deepened(combat.depth_damage)
    }

    /// A multiplier that grows by this share for each depth of the descent. It is 1 anywhere else.
    pub fn deepened(&self, share: f32) -> f32 {
        if let Some(Destination::Descent(depth)) = self.level.destination { 1.0 + share * depth as f32 } else { 1.0 }
    }

    pub(super) fn enemy_strike(&mut self, enemy: usize, shape: Shape) {
        let scale = self.damage_scale();
        let enemy = &mut self.level.enemies[enemy];
        let (attack, traits) = (self.content.enemies()[enemy.kind].attack_at(enemy.attack), enemy.traits());
        let delivery = attack.delivery;
        let (from, active) = match (delivery, shape) {
            (Delivery::Shot { speed } | Delivery::Charge { speed }, Shape::Lane(lane)) => {
                (lane.from, lane.time_at(speed))
            }
            _ => (enemy.body.pose.at, Ticks(1)),
        };
        self.level.dangers.push(Danger {
            source: Source::Enemy { id: enemy.body.id, from, delivery },
            shape,
            damage_type: attack.damage_type,
            elapsed: Ticks::ZERO,
            warning: Ticks::ZERO,
            active,
            damage: attack.damage * traits.damage * scale,
            poise: attack.poise_damage,
            knock_back: if matches!(delivery, Delivery::Charge { .. }) { KNOCK_BACK.1 } else { KNOCK_BACK.0 },
            inflict: traits.inflict.or(attack.inflict),
            enemy_share: if delivery == Delivery::Blast { 1.0 } else { 0.0 },
            struck: Vec::new(),
        });
        if delivery == Delivery::Blast {
            enemy.body.health.now = 0.0;
            enemy.contributors.clear();
        }
    }

    pub fn dangers_act(&mut self) {
        for mut danger in std::mem::take(&mut self.level.dangers) {
            danger.elapsed.count_up();
            if danger.elapsed <= danger.warning || self.goes_on_after_hurting(&mut danger) {
                self.level.dangers.push(danger);
            }
        }
    }

    fn goes_on_after_hurting(&mut self, danger: &mut Danger) -> bool {
        let (attacker, delivery) = match danger.source {
            Source::Enemy { id, delivery, .. } => {
                (self.level.enemies.iter().position(|it| it.body.id == id && it.body.is_alive()), Some(delivery))
            }
            Source::Hazard(hazard) => {
                if danger.elapsed == danger.warning + Ticks(1) {
                    self.events.push(Event::HazardFired { level: self.level.id, hazard, area: danger.shape });
                }
                (None, None)
            }
            Source::Eruption { look, .. } => {
                if danger.elapsed == danger.warning + Ticks(1) {
                    self.events.push(Event::Erupted { level: self.level.id, area: danger.shape, look });
                }
                (None, None)
            }
        };
        if matches!(delivery, Some(Delivery::Charge { .. })) && attacker.is_none() {
            return false;
        }
        for hero in 0..self.heroes.len() {
            self.endanger_hero(hero, danger, attacker);
        }
        for enemy in (0..self.level.enemies.len()).filter(|_| danger.enemy_share > 0.0) {
            // Or a dungeon's hazards would wear its packs down before anyone came.
            let spared = matches!(danger.source, Source::Hazard(_)) && self.level.enemies[enemy].is_asleep();
            let body = &self.level.enemies[enemy].body;
            if let Some(thrown) = danger.reaches(body.id, body.pose.at).filter(|_| !spared) {
                danger.struck.push(body.id);
                let (blow, share) = (danger.blow(Origin::Hazard, thrown), danger.enemy_share);
                self.hurt_enemy(enemy, &Blow { poise: blow.poise * share, ..blow.scaled(|_| share) }, None);
            }
        }
        let is_spent = matches!(delivery, Some(Delivery::Shot { .. })) && !danger.struck.is_empty();
        danger.through() < 1.0 && !is_spent
    }

    fn endanger_hero(&mut self, hero: usize, danger: &mut Danger, attacker: Option<usize>) {
        let (id, at) = (self.heroes[hero].body.id, self.heroes[hero].body.pose.at);
        let Some(thrown) = danger.reaches(id, at) else { return };
        let blow = match danger.source {
            Source::Enemy { from, .. } => Blow { from: Some(from), ..danger.blow(Origin::Strike, thrown) },
            Source::Hazard(_) | Source::Eruption { .. } => danger.blow(Origin::Hazard, thrown),
        };
        let Some(blocked) = self.hurt_hero(hero, &blow) else { return };
        danger.struck.push(id);
        if let Some(status) = danger.inflict.filter(|_| !blocked) {
            self.heroes[hero].body.inflict(self.content.balance(), status, danger.damage, None);
        }
        if let Some(attacker) = attacker {
            self.on_struck(hero, attacker, blocked);
        }
    }
}
