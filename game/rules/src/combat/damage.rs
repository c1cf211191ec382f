//! The damage pipeline: from a weapon's numbers, through a victim's defences, to lost health.

use super::{Arena, Fact, Foe, facts::bit};
use crate::{
    actor::{Activity, Body, DamageSource, Hero, Lineage},
    content::{Content, DamageType, Factor, Power, PowerKind, Stat, Status, Toll, Trigger},
    event::{Event, Hit, Origin},
    math::Vec2,
    units::{LevelId, PlayerId, Ticks},
};
use strum::{EnumCount, IntoEnumIterator};

/// An enemy that is knocked this many metres counts as thrown, for this long.
const THROWN: (f32, Ticks) = (1.0, Ticks(90));
/// No more Burdens than this raise damage.
const BURDENS_COUNTED: u32 = 3;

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
    pub lineage: Lineage,
}

/// How a blow that reached a hero was met.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Met {
    Open,
    Blocked,
    BlockedPerfectly,
}

impl Blow {
    pub fn of(damage_type: DamageType, amount: f32, origin: Origin) -> Self {
        let mut damage = Lanes::default();
        damage[damage_type as usize] = amount;
        Self { damage, origin, critical: false, poise: 0.0, knock: Vec2::ZERO, from: None, lineage: Lineage::default() }
    }

    pub fn total(&self) -> f32 {
        self.damage.iter().sum()
    }

    pub fn scaled(mut self, factor: impl Fn(DamageType) -> f32) -> Self {
        DamageType::iter().for_each(|damage_type| self.damage[damage_type as usize] *= factor(damage_type));
        self
    }

    pub(super) fn fact<'f>(&self, trigger: Trigger, foe: Foe<'f>) -> Fact<'f> {
        let deals = DamageType::iter().filter(|&it| self.damage[it as usize] > 0.0).map(bit).sum();
        Fact { critical: self.critical, deals, ..Fact::about(trigger, foe, self.lineage) }
    }

    /// Takes the blow's health as it stands, and describes the hit.
    pub fn land_on(&self, body: &mut Body, level: LevelId, blocked: bool) -> Event {
        body.health.add(-self.total());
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
        Blow { damage: weapon.damage, poise, ..Blow::of(DamageType::Physical, 0.0, Origin::Strike) }
            .scaled(|_| attributes)
    }

    /// A blow raised by the wearer's global stats. "Increased" percentages add up; the multiplier comes after.
    pub fn empower(&self, content: &Content, blow: Blow, victim: &Body) -> Blow {
        let balance = content.balance();
        let suffered = Status::iter().filter(|&status| victim.stacks(status) > 0);
        let against: f32 = suffered.map(|status| self.stat(balance, Stat::DamageAgainst(status), 0.0)).sum();
        let per_burden = self.equipment.factor(Factor::PerBurden, None) - 1.0;
        let dealt = self.multiplier(balance, Stat::DamageDealt)
            * (1.0 + per_burden * self.equipment.burdens.min(BURDENS_COUNTED) as f32).max(0.0);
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

    /// A blow raised by all that its hero has, for what deals it and for its victim.
    pub(super) fn empowered(&self, hero: usize, enemy: usize, blow: Blow) -> Blow {
        let (hero, enemy) = (&*self.heroes[hero], &self.level.enemies[enemy]);
        let factor = |applies: bool, factor| if applies { hero.equipment.factor(factor, None) } else { 1.0 };
        let for_its_source = match blow.lineage.source {
            Some(DamageSource::Power(power)) => match &self.content.powers()[power] {
                Power { cast: Some(cast), .. } => hero.equipment.factor(Factor::SkillDamage, Some(cast.role)),
                other => {
                    factor(matches!(other.kind, PowerKind::Echo | PowerKind::Resonance { .. }), Factor::EchoDamage)
                }
            },
            Some(DamageSource::Heavy) => factor(true, Factor::HeavyDamage),
            source => factor(source == Some(DamageSource::Light), Factor::LightDamage),
        };
        let for_its_victim = factor(enemy.is_staggered() || enemy.is_held(), Factor::AgainstStaggered)
            * factor(enemy.is_ailing(), Factor::AgainstAiling);
        hero.empower(self.content, blow, &enemy.body).scaled(|_| for_its_source * for_its_victim)
    }

    /// Knock-back is authored for a body of the hero's size, and falls with a victim's bulk.
    pub(super) fn against_bulk(&self, enemy: usize, blow: Blow) -> Blow {
        let bulk = (self.level.enemies[enemy].body.radius / self.content.balance().hero.radius).max(1.0);
        Blow { knock: blow.knock * (1.0 / (bulk * bulk)), ..blow }
    }

    pub fn hurt_enemy(&mut self, enemy: usize, blow: &Blow, by: Option<PlayerId>) {
        let (balance, past) = (self.content.balance(), self.past());
        let (index, enemy) = (enemy, &self.level.enemies[enemy]);
        if !enemy.body.is_alive() {
            return;
        }
        let kind = &self.content.enemies()[enemy.kind];
        let guard = blow.from.and_then(|from| enemy.guard_against(kind, from));
        let taken = (enemy.body.frailty(balance) + enemy.marked.takes) * past(guard.unwrap_or(0.0));
        let taken = taken * self.past_mechanics(enemy, by, blow.total() * taken);
        let blow = blow.scaled(|it| past(kind.resistances.get(&it).copied().unwrap_or(0.0)) * taken);
        self.wound_enemy(index, &self.against_bulk(index, blow), by, guard.is_some());
    }

    /// The end of the pipeline, for a blow that is past all defences.
    pub fn wound_enemy(&mut self, index: usize, blow: &Blow, by: Option<PlayerId>, blocked: bool) {
        self.rouse(index);
        let enemy = &mut self.level.enemies[index];
        self.events.push_from(by, blow.lineage.source, blow.land_on(&mut enemy.body, self.level.id, blocked));
        enemy.quirks.strain += blow.total() / enemy.body.health.max;
        if let Some(meter) = &mut enemy.meter {
            meter.record(blow.total());
            enemy.body.health.now = enemy.body.health.max;
        }
        enemy.last_blow = by.map(|player| (player, blow.lineage));
        if blow.origin == Origin::Hazard && !enemy.body.is_alive() {
            enemy.contributors = Vec::from_iter(enemy.thrown.map(|(player, _)| player));
        }
        self.jolt(index, blow, by);
        if let Some(hero) = by.and_then(|player| self.hero_index(player)) {
            self.announce(hero, blow.fact(Trigger::Damage, Foe::Here(index)));
        }
    }

    /// All that a blow does but its damage.
    pub(super) fn jolt(&mut self, index: usize, blow: &Blow, by: Option<PlayerId>) {
        self.rouse(index);
        let enemy = &mut self.level.enemies[index];
        if !enemy.is_dummy() {
            enemy.body.knock += blow.knock;
        }
        if let Some(player) = by {
            enemy.provoke(player);
            enemy.thrown = (blow.knock.length() >= THROWN.0).then_some((player, THROWN.1)).or(enemy.thrown);
        }
        if enemy.body.is_alive() && enemy.shake(&self.content.enemies()[enemy.kind], blow.poise) {
            self.events.push_by(by, enemy.body.poise_broken(self.level.id));
            if let Some(hero) = by.and_then(|player| self.hero_index(player)) {
                self.announce(hero, blow.fact(Trigger::Stagger, Foe::Here(index)));
            }
        }
    }

    /// `None` if it missed.
    pub fn hurt_hero(&mut self, index: usize, blow: &Blow) -> Option<Met> {
        let (balance, past) = (self.content.balance(), self.past());
        let shelter = self.shelter_at(self.heroes[index].body.pose.at) * 100.0;
        let hero = &mut *self.heroes[index];
        let evades = if blow.origin == Origin::Ailment { hero.invulnerable } else { hero.is_safe(balance) };
        if evades || !hero.body.is_alive() {
            return None;
        }
        let in_front = blow.from.is_some_and(|from| (from - hero.body.pose.at).dot(hero.body.pose.facing) > 0.0);
        let (guards, cost) = (hero.action == Activity::Block && in_front, balance.block.stamina);
        if guards && hero.block_is_perfect() {
            hero.join_fight(balance);
            return Some(Met::BlockedPerfectly);
        }
        let blocked = guards && (hero.is_free(Toll::Block) || hero.spend_stamina(balance, cost));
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
        let taken = hero.multiplier(balance, Stat::DamageTaken)
            * mercy
            * if blow.origin == Origin::Ailment { 1.0 } else { hero.equipment.factor(Factor::FoeDamage, None) }
            * hero.body.frailty(balance)
            * past(guard)
            * past(shelter);
        let blow = blow.scaled(|it| {
            let armoured = it == DamageType::Physical && blow.origin != Origin::Ailment;
            let armour = if armoured { 100.0 * armour / (armour + half) } else { 0.0 };
            past(armour) * past(hero.stat(balance, Stat::Resistance(it), 0.0)) * taken
        });
        let (whole, was_shielded) = (blow.total(), hero.equipment.shield() > 0.0);
        let through = if was_shielded && whole > 0.0 { hero.absorb(whole) / whole } else { 1.0 };
        let blow = blow.scaled(|_| through);
        self.events.push_from(None, blow.lineage.source, blow.land_on(&mut hero.body, self.level.id, blocked));
        hero.body.knock += blow.knock;
        hero.join_fight(balance);
        if through > 0.0 {
            hero.since.being_hurt = Ticks::ZERO;
            if !blocked && hero.body.is_alive() && hero.shake(balance, blow.poise) {
                self.events.push(hero.body.poise_broken(self.level.id));
            }
        }
        let shield_broke = was_shielded && hero.equipment.shield() <= 0.0;
        for (trigger, is_so) in [(Trigger::Dying, !hero.body.is_alive()), (Trigger::ShieldBreaks, shield_broke)] {
            if is_so {
                self.announce(index, Fact::of(trigger));
            }
        }
        Some(if blocked { Met::Blocked } else { Met::Open })
    }
}
