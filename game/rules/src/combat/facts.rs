//! The facts that fighting announces, and how a hero's powers answer them.

use super::{Arena, Occasion};
use crate::{
    actor::{DamageSource, Enemy, Lineage},
    content::{DamageType, Means, PowerEffect, PowerKind, PowerRule, Requirement, Spot, Stat, Trigger},
    event::{Event, PowerEvent},
    math::Circle,
    units::{TICKS_PER_SECOND, Ticks},
};

/// An enemy that is awake this near, in metres, means a fight.
const FIGHT_RANGE: f32 = 12.0;

/// The enemy that a fact is about.
#[derive(Clone, Copy, Default)]
pub(super) enum Foe<'f> {
    #[default]
    None,
    /// An index into the level's enemies.
    Here(usize),
    /// It has been taken out of the level.
    Dead(&'f Enemy),
}

#[derive(Clone, Copy)]
pub(super) struct Fact<'f> {
    pub trigger: Trigger,
    pub foe: Foe<'f>,
    pub lineage: Lineage,
    pub critical: bool,
    /// A bit for each damage type.
    pub deals: u8,
    /// The hero's share of health, where it was read before other things had answered.
    pub health: Option<f32>,
}

impl<'f> Fact<'f> {
    pub fn of(trigger: Trigger) -> Self {
        Self::about(trigger, Foe::None, Lineage::default())
    }

    pub fn about(trigger: Trigger, foe: Foe<'f>, lineage: Lineage) -> Self {
        Self { trigger, foe, lineage, critical: false, deals: 0, health: None }
    }
}

pub(super) fn bit(damage_type: DamageType) -> u8 {
    1 << damage_type as u8
}

impl Arena<'_> {
    pub(super) fn foe<'f>(&'f self, foe: Foe<'f>) -> Option<&'f Enemy> {
        match foe {
            Foe::None => None,
            Foe::Here(enemy) => Some(&self.level.enemies[enemy]),
            Foe::Dead(enemy) => Some(enemy),
        }
    }

    /// Desires hear it first, and then each power in turn. What one sets off is over before the next begins.
    pub(super) fn announce(&mut self, hero: usize, fact: Fact) {
        self.note_deeds(hero, &fact);
        let content = self.content;
        let health = fact.health.unwrap_or(self.heroes[hero].body.health.fraction());
        for grant in 0..self.heroes[hero].equipment.grants.len() {
            let power = self.heroes[hero].equipment.grants[grant].power;
            for (index, rule) in
                content.powers()[power].rules.iter().enumerate().filter(|(_, it)| it.on == fact.trigger)
            {
                let has_lost_its_foe = matches!(fact.trigger, Trigger::Hit | Trigger::Damage)
                    && self.foe(fact.foe).is_some_and(|foe| !foe.body.is_alive());
                if has_lost_its_foe || self.heroes[hero].body.is_alive() == (fact.trigger == Trigger::Dying) {
                    return;
                }
                let Some(lineage) = fact.lineage.then(power) else { break };
                if rule.when.iter().all(|it| self.holds(it, (hero, grant), &fact, health))
                    && self.is_due(hero, grant, index, rule)
                {
                    self.follow_rule(rule, Occasion { foe: fact.foe, ..self.occasion(hero, grant, lineage) });
                }
            }
        }
    }

    fn is_due(&mut self, hero: usize, grant: usize, index: usize, rule: &PowerRule) -> bool {
        let has_work_left = self.has_work_left(hero);
        let state = &mut self.heroes[hero].equipment.grants[grant].rules[index];
        if state.resting > Ticks::ZERO || !has_work_left {
            return false;
        }
        state.count = (state.count + 1) % rule.every;
        let is_due = state.count == 0 && (rule.chance >= 1.0 || self.is_lucky(hero, (None, grant), rule.chance));
        if is_due {
            self.heroes[hero].work += 1;
            self.heroes[hero].equipment.grants[grant].rules[index].resting = Ticks::from_seconds(rule.rest);
        }
        is_due
    }

    /// `kind` is a stat, or else a grant.
    pub(super) fn is_lucky(&mut self, hero: usize, kind: (Option<Stat>, usize), chance: f32) -> bool {
        let Some(luck) = &mut self.heroes[hero].luck else { return self.streams.combat.chance(chance) };
        let owed = luck.entry(kind).or_insert(0.5);
        *owed += chance.clamp(0.0, 1.0);
        let is_lucky = *owed >= 1.0;
        *owed -= f32::from(is_lucky);
        is_lucky
    }

    fn follow_rule(&mut self, rule: &PowerRule, occasion: Occasion) {
        if !rule.quiet {
            self.tell_of(rule.effects.first(), &occasion);
        }
        self.run(&rule.effects, &occasion);
        if !rule.quiet {
            self.announce(occasion.hero, Fact::about(Trigger::PowerActs, occasion.foe, occasion.lineage));
        }
    }

    fn tell_of(&mut self, first: Option<&PowerEffect>, occasion: &Occasion) {
        let area = match first {
            Some(&PowerEffect::Burst { at, radius, .. }) => {
                Circle { centre: self.spot(at, occasion), radius: radius * self.area_factor(occasion) }
            }
            Some(effect) if effect.element().is_some() => {
                Circle { centre: self.spot(Spot::Foe, occasion), radius: 0.0 }
            }
            _ => Circle { centre: occasion.here.at, radius: 0.0 },
        };
        self.tell(occasion.hero, PowerEvent::Acted { power: occasion.power, at: area.centre });
        let hero = &self.heroes[occasion.hero];
        let grant = &hero.equipment.grants[occasion.grant];
        if grant.item.is_some() && self.content.modifier(&grant.id).is_some() {
            let (player, level, element) = (hero.player, self.level.id, first.and_then(PowerEffect::element));
            self.events.push(Event::AbilityFired { player, level, modifier: grant.id.clone(), area, element });
        }
    }

    pub(super) fn tell(&mut self, hero: usize, news: PowerEvent) {
        self.events.push(Event::Power { player: self.heroes[hero].player, level: self.level.id, news });
    }

    fn holds(&self, requirement: &Requirement, (hero, grant): (usize, usize), fact: &Fact, health: f32) -> bool {
        let (wearer, foe) = (&*self.heroes[hero], self.foe(fact.foe));
        match *requirement {
            Requirement::Wearer(tag) => wearer.has(self.content.balance(), tag),
            Requirement::HealthAtOrBelow { share } => health <= share,
            Requirement::Still { seconds } => wearer.since.moving.seconds() >= seconds,
            Requirement::Idle { seconds } => wearer.since.striking.seconds() >= seconds,
            Requirement::Shielded => wearer.equipment.shield() > 0.0,
            Requirement::FlaskEmpty => wearer.flask < 1.0,
            Requirement::Buffed { stacks } => wearer.equipment.grants[grant].buff.0 >= stacks,
            Requirement::By(ref means) => fact.lineage.source.is_some_and(|source| self.is_by(source, means)),
            Requirement::Critical => fact.critical,
            Requirement::Deals(damage_type) => fact.deals & bit(damage_type) != 0,
            Requirement::Foe => foe.is_some(),
            Requirement::FoeHas { status, stacks } => foe.is_some_and(|foe| foe.body.stacks(status) >= stacks),
            Requirement::FoeAiling => foe.is_some_and(Enemy::is_ailing),
            Requirement::FoeMarked(ref id) => {
                foe.is_some_and(|foe| foe.marks.iter().any(|mark| self.content.powers()[mark.power].id == *id))
            }
            Requirement::FoeElite => foe.is_some_and(Enemy::is_elite),
            Requirement::Not(ref inner) => !self.holds(inner, (hero, grant), fact, health),
        }
    }

    pub(super) fn is_by(&self, source: DamageSource, means: &Means) -> bool {
        let DamageSource::Power(power) = source else {
            return matches!(
                (source, means),
                (DamageSource::Light, Means::Light) | (DamageSource::Heavy, Means::Heavy)
            );
        };
        let power = &self.content.powers()[power];
        match means {
            Means::Light | Means::Heavy => false,
            Means::Skill => power.cast.is_some(),
            Means::Role(role) => power.cast.as_ref().is_some_and(|cast| cast.role == *role),
            Means::Rite => matches!(power.kind, PowerKind::Rite { .. }),
            Means::Echo => power.kind == PowerKind::Echo,
            Means::Power(id) => power.id == *id,
        }
    }

    pub(super) fn mark_the_second(&mut self, tick: u64) {
        for hero in (0..self.heroes.len()).take_while(|_| tick.is_multiple_of(TICKS_PER_SECOND.into())) {
            let at = self.heroes[hero].body.pose.at;
            let threatens = |enemy: &Enemy| enemy.is_aware() && enemy.body.pose.at.distance(at) <= FIGHT_RANGE;
            if self.heroes[hero].fighting > Ticks::ZERO || self.level.enemies.iter().any(threatens) {
                self.announce(hero, Fact::of(Trigger::Second));
            }
        }
    }
}
