//! Enemies' attacks and hazards on their way to a victim. Each hurts only on the ground that was shown for it.

use super::{Arena, Blow, Fact, Foe, damage::Met};
use crate::{
    actor::{Allegiance, DamageSource, Lineage},
    character::Destination,
    content::{Delivery, Trigger},
    event::{Event, Origin, PowerEvent},
    level::{Cause, Danger, KNOCK_BACK},
    math::{Shape, Vec2},
    units::Ticks,
};

impl Danger {
    fn blow(&self, origin: Origin, thrown: Vec2) -> Blow {
        Blow { poise: self.poise, knock: thrown * self.knock_back, ..Blow::of(self.damage_type, self.damage, origin) }
    }
}

impl Arena<'_> {
    /// From the damage that enemies and hazards are written with, to what they deal here.
    pub fn damage_scale(&self) -> f32 {
        let (combat, level) = (&self.content.balance().combat, self.level.level);
        self.content.level_scale(level)
            * combat.menace_at(level)
            * self.deepened(combat.depth_damage)
            * self.scaling().enemy_damage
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
            cause: Cause::Enemy { id: enemy.body.id, kind: enemy.kind, from, delivery },
            shape,
            damage_type: attack.damage_type,
            elapsed: Ticks::ZERO,
            warning: Ticks::ZERO,
            active,
            damage: attack.damage * traits.damage * scale * (1.0 - enemy.marked.deals),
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

    pub(super) fn dangers_act(&mut self) {
        for mut danger in std::mem::take(&mut self.level.dangers) {
            danger.elapsed.count_up();
            if danger.elapsed <= danger.warning || self.goes_on_after_hurting(&mut danger) {
                self.level.dangers.push(danger);
            }
        }
    }

    fn goes_on_after_hurting(&mut self, danger: &mut Danger) -> bool {
        let (attacker, delivery) = match danger.cause {
            Cause::Enemy { id, delivery, .. } => {
                (self.level.enemies.iter().position(|it| it.body.id == id && it.body.is_alive()), Some(delivery))
            }
            Cause::Hazard(hazard) => {
                if danger.elapsed == danger.warning + Ticks(1) {
                    self.events.push(Event::HazardFired { level: self.level.id, hazard, area: danger.shape });
                }
                (None, None)
            }
            Cause::Eruption { look, .. } => {
                if danger.elapsed == danger.warning + Ticks(1) {
                    self.events.push(Event::Erupted { level: self.level.id, area: danger.shape, look });
                }
                (None, None)
            }
        };
        if matches!(delivery, Some(Delivery::Charge { .. })) && attacker.is_none() {
            return false;
        }
        // A gate may have shut across the lane since it was shown.
        if let (Some(_), Shape::Lane(lane)) = (delivery, danger.shape)
            && self.level.switches.gates.iter().any(|gate| gate.is_shut)
            && self.level.spec.ground.in_line(lane.from, lane.point(danger.through()))
            && !self.level.ground.in_line(lane.from, lane.point(danger.through()))
        {
            return false;
        }
        for hero in 0..self.heroes.len() {
            self.endanger_hero(hero, danger, attacker);
        }
        for enemy in (0..self.level.enemies.len()).filter(|_| danger.enemy_share > 0.0) {
            // Or a dungeon's hazards would wear its packs down before anyone came.
            let spared = matches!(danger.cause, Cause::Hazard(_)) && self.level.enemies[enemy].is_asleep();
            // Or a Hunt could be won by waiting.
            let spared = spared || self.level.enemies[enemy].allegiance == Allegiance::Champion;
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

    fn source_of(&self, danger: &Danger) -> Option<DamageSource> {
        match danger.cause {
            Cause::Enemy { kind, .. } => Some(DamageSource::Enemy(kind)),
            Cause::Eruption { by, .. } => {
                self.level.enemies.iter().find(|it| it.body.id == by).map(|boss| DamageSource::Enemy(boss.kind))
            }
            Cause::Hazard(placed) => {
                self.content.hazard_index(&self.level.spec.hazards[placed].kind).map(DamageSource::Hazard)
            }
        }
    }

    fn endanger_hero(&mut self, hero: usize, danger: &mut Danger, attacker: Option<usize>) {
        let (id, at) = (self.heroes[hero].body.id, self.heroes[hero].body.pose.at);
        let fact = |trigger| Fact::about(trigger, attacker.map_or(Foe::None, Foe::Here), Lineage::default());
        let dodger = &mut *self.heroes[hero];
        let is_dodged = |from: &mut Vec2| [*from, at].into_iter().any(|place| danger.reaches(id, place).is_some());
        if dodger.is_dodging_safely(self.content.balance()) && dodger.defences.dodged_from.take_if(is_dodged).is_some()
        {
            if dodger.dodge_is_perfect() {
                self.tell(hero, PowerEvent::PerfectDodge { at });
                self.announce(hero, fact(Trigger::PerfectDodge));
            }
            self.announce(hero, fact(Trigger::DodgeThrough));
        }
        let Some(thrown) = danger.reaches(id, at) else { return };
        let blow = match danger.cause {
            Cause::Enemy { from, .. } => Blow { from: Some(from), ..danger.blow(Origin::Strike, thrown) },
            Cause::Hazard(_) | Cause::Eruption { .. } => danger.blow(Origin::Hazard, thrown),
        };
        let lineage = self.source_of(danger).map(Lineage::of).unwrap_or_default();
        let Some(met) = self.hurt_hero(hero, &Blow { lineage, ..blow }) else { return };
        danger.struck.push(id);
        if let Some(status) = danger.inflict.filter(|_| met == Met::Open) {
            self.heroes[hero].body.inflict(self.content.balance(), status, danger.damage, None);
        }
        let triggers: &[Trigger] = match met {
            Met::Open => &[Trigger::Struck],
            Met::Blocked => &[Trigger::Block, Trigger::Struck],
            Met::BlockedPerfectly => {
                self.tell(hero, PowerEvent::PerfectBlock { at });
                &[Trigger::PerfectBlock, Trigger::Block, Trigger::Struck]
            }
        };
        triggers.iter().for_each(|&trigger| self.announce(hero, fact(trigger)));
    }
}
