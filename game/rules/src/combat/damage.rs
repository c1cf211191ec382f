//! The damage pipeline: from a weapon's numbers, through a victim's defences, to lost health.

use super::Arena;
use crate::{
    actor::{Activity, Body, Hero},
    content::{Content, DamageType, Stat, Status},
    event::{Event, Hit, Origin},
    math::Vec2,
    units::{LevelId, PlayerId},
};
use strum::{EnumCount, IntoEnumIterator};

/// An amount for each damage type.
pub(super) type Lanes = [f32; DamageType::COUNT];

/// Damage on its way to a victim.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub damage: Lanes,
    pub origin: Origin,
    pub critical: bool,
    pub poise: f32,
    pub knock: Vec2,
    /// Only a blow from somewhere can be blocked.
    pub from: Option<Vec2>,
}

impl Blow {
    pub fn of(damage_type: DamageType, amount: f32, origin: Origin) -> Self {
        let mut damage = Lanes::default();
        damage[damage_type as usize] = amount;
        Self { damage, origin, critical: false, poise: 0.0, knock: Vec2::ZERO, from: None }
    }

    pub fn total(&self) -> f32 {
        self.damage.iter().sum()
    }

    pub fn scaled(mut self, factor: impl Fn(DamageType) -> f32) -> Self {
        DamageType::iter().for_each(|damage_type| self.damage[damage_type as usize] *= factor(damage_type));
        self
    }

    /// Takes the blow's health as it stands, and describes the hit.
    pub fn land_on(&self, body: &mut Body, level: LevelId, blocked: bool) -> Event {
        body.health.add(-self.total());
        body.knock += self.knock;
        let main =
            DamageType::iter().rev().max_by(|&a, &b| self.damage[a as usize].total_cmp(&self.damage[b as usize]));
        Event::Hit(Hit {
            level,
            victim: body.id,
            at: body.pose.at,
            amount: self.total(),
            damage_type: main.unwrap_or(DamageType::Physical),
            origin: self.origin,
            critical: self.critical,
            blocked,
        })
    }
}

impl Body {
    fn poise_broken(&self, level: LevelId) -> Event {
        Event::PoiseBroken { level, victim: self.id, at: self.pose.at }
    }
}

impl Hero {
    /// One plain hit of the hero's weapon, with attributes.
    pub fn weapon_blow(&self, content: &Content) -> Blow {
        let balance = content.balance();
        let Some(weapon) = &self.equipment.weapon else {
            let amount = balance.unarmed_damage * content.level_scale(self.character.level);
            return Blow::of(DamageType::Physical, amount, Origin::Strike);
        };
        let attributes = weapon.attribute_multiplier(|it| self.attribute(content, it));
        let poise = weapon.poise_damage * self.multiplier(balance, Stat::PoiseDamage);
        Blow { damage: weapon.damage, origin: Origin::Strike, critical: false, poise, knock: Vec2::ZERO, from: None }
            .scaled(|_| attributes)
    }

    /// A blow raised by the wearer's global stats. "Increased" percentages add up; the multiplier comes after.
    pub fn empower(&self, content: &Content, blow: Blow, victim: &Body) -> Blow {
        let balance = content.balance();
        let suffered = Status::iter().filter(|&status| victim.stacks(status) > 0);
        let against: f32 = suffered.map(|status| self.stat(balance, Stat::DamageAgainst(status), 0.0)).sum();
        let dealt = self.multiplier(balance, Stat::DamageDealt) + self.equipment.boons().0;
        blow.scaled(|it| {
            (1.0 + (self.stat(balance, Stat::IncreasedDamage(it), 0.0) + against) / 100.0).max(0.0) * dealt
        })
    }
}

impl Arena<'_> {
    /// The share of damage that gets past a defence of this many percent.
    fn past(&self) -> impl Fn(f32) -> f32 + use<> {
        let most = self.content.balance().combat.max_mitigation;
        move |percent| 1.0 - (percent / 100.0).min(most)
    }

    pub fn hurt_enemy(&mut self, enemy: usize, blow: &Blow, by: Option<PlayerId>) {
        let (balance, past) = (self.content.balance(), self.past());
        let (index, enemy) = (enemy, &self.level.enemies[enemy]);
        if !enemy.body.is_alive() {
            return;
        }
        let kind = &self.content.enemies()[enemy.kind];
        let guard = blow.from.and_then(|from| enemy.guard_against(kind, from));
        let taken = enemy.body.frailty(balance) * past(guard.unwrap_or(0.0));
        let mut blow = blow.scaled(|it| past(kind.resistances.get(&it).copied().unwrap_or(0.0)) * taken);
        // Knock-back is authored for a body of the hero's size, and falls with a victim's bulk.
        let bulk = (enemy.body.radius / balance.hero.radius).max(1.0);
        blow.knock = blow.knock * (1.0 / (bulk * bulk));
        self.wound_enemy(index, &blow, by, guard.is_some());
    }

    /// The end of the pipeline, for a blow that is past all defences.
    pub fn wound_enemy(&mut self, enemy: usize, blow: &Blow, by: Option<PlayerId>, blocked: bool) {
        self.rouse(enemy);
        let enemy = &mut self.level.enemies[enemy];
        self.events.push_by(by, blow.land_on(&mut enemy.body, self.level.id, blocked));
        if let Some(meter) = &mut enemy.meter {
            meter.record(blow.total());
            (enemy.body.health.now, enemy.body.knock) = (enemy.body.health.max, Vec2::ZERO);
        }
        if let Some(player) = by {
            enemy.provoke(player);
        }
        if blow.origin == Origin::Hazard && !enemy.body.is_alive() {
            enemy.contributors.clear();
        }
        if enemy.body.is_alive() && enemy.shake(&self.content.enemies()[enemy.kind], blow.poise) {
            self.events.push_by(by, enemy.body.poise_broken(self.level.id));
        }
    }

    /// Gives whether the blow was blocked, or `None` if it missed.
    pub fn hurt_hero(&mut self, hero: usize, blow: &Blow) -> Option<bool> {
        let (balance, past) = (self.content.balance(), self.past());
        let hero = &mut *self.heroes[hero];
        let evades = if blow.origin == Origin::Ailment { hero.invulnerable } else { hero.is_safe(balance) };
        if evades || !hero.body.is_alive() {
            return None;
        }
        let in_front = blow.from.is_some_and(|from| (from - hero.body.pose.at).dot(hero.body.pose.facing) > 0.0);
        let blocked = hero.action == Activity::Block && in_front && hero.spend_stamina(balance, balance.block.stamina);
        let guard = if hero.equipment.has_shield { balance.block.shield_strength } else { balance.block.strength };
        let guard = if blocked { hero.stat(balance, Stat::BlockStrength, guard) } else { 0.0 };
        let armour = hero.stat(balance, Stat::Armour, 0.0).max(0.0);
        let half = (balance.combat.armour_half * self.content.level_scale(self.level.level)).max(1.0);
        let is_first_dungeon = self.level.destination.is_some() && hero.character.journey.cleared.is_empty();
        let mercy = match hero.character.realms_won {
            0 if hero.in_realm => balance.combat.first_realm_damage,
            0 if is_first_dungeon => balance.combat.first_dungeon_damage,
            _ => 1.0,
        };
        let taken = hero.multiplier(balance, Stat::DamageTaken) * mercy * hero.body.frailty(balance) * past(guard);
        let blow = blow.scaled(|it| {
            let armoured = it == DamageType::Physical && blow.origin != Origin::Ailment;
            let armour = if armoured { 100.0 * armour / (armour + half) } else { 0.0 };
            past(armour) * past(hero.stat(balance, Stat::Resistance(it), 0.0)) * taken
        });
        self.events.push(blow.land_on(&mut hero.body, self.level.id, blocked));
        hero.join_fight(balance);
        if !blocked && hero.body.is_alive() && hero.shake(balance, blow.poise) {
            self.events.push(hero.body.poise_broken(self.level.id));
        }
        Some(blocked)
    }
}
