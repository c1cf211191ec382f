//! The one owner of applied effects: all that worn items, slotted skills and Memories do to a hero is derived here.

use super::{
    Circumstances,
    grant::{Grant, RuleState},
};
use crate::{
    belongings::Slot,
    character::{Character, SKILL_SLOTS},
    content::{
        Attribute, Condition, Content, Effect, Factor, ModKind, Operation, Passive, Power, PowerKind, Scope, SkillRole,
        Stat, StatKind, WearerTag,
    },
    item::{self, WeaponStats},
    units::{ActorId, ItemUid},
};
use serde::Serialize;
use strum::EnumCount;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct WornEffects {
    #[serde(skip)]
    bonuses: Bonuses,
    /// The passives that change a rule.
    #[serde(skip)]
    pub changes: Vec<Passive>,
    #[serde(skip)]
    pub weapon: Option<WeaponStats>,
    pub has_shield: bool,
    pub burdens: u32,
    pub grants: Vec<Grant>,
    /// For each slot, an index into `grants`.
    pub bar: [Option<usize>; SKILL_SLOTS],
    grants_made: u32,
    /// In a drill, the powers that stand in for the skills, Memories and Resonances of the character.
    #[serde(skip)]
    pub lent: Option<Vec<usize>>,
    /// The nearest victim of the last strike that landed, whose stacks a cascade shows.
    pub last_hit: Option<ActorId>,
}

#[derive(Clone, Debug)]
struct Bonus {
    target: BonusTarget,
    value: f32,
    when: Condition,
    /// The grant whose buff's stacks it counts once for each of.
    stacked_by: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum BonusTarget {
    Stat(Stat, Operation),
    Factor(Factor, Option<SkillRole>),
}

impl BonusTarget {
    fn bucket(self) -> usize {
        match self {
            Self::Stat(stat, _) => StatKind::from(stat) as usize,
            Self::Factor(factor, _) => StatKind::COUNT + factor as usize,
        }
    }
}

/// Grouped by the kind of their target, since one hit asks for some twenty totals.
#[derive(Clone, Debug, Default)]
struct Bonuses(Vec<Vec<Bonus>>);

impl Bonuses {
    fn push(&mut self, bonus: Bonus) {
        let bucket = bonus.target.bucket();
        self.0.resize_with(self.0.len().max(bucket + 1), Vec::new);
        self.0[bucket].push(bonus);
    }

    fn like(&self, target: BonusTarget) -> &[Bonus] {
        self.0.get(target.bucket()).map_or(&[], Vec::as_slice)
    }
}

impl WornEffects {
    /// Applies what the character has now. Counters carry over on powers that stayed, unless their item is `afresh`.
    pub fn refit(
        &mut self,
        content: &Content,
        character: &Character,
        circumstances: &Circumstances,
        afresh: Option<ItemUid>,
    ) {
        let mut before = std::mem::take(self);
        before.grants.retain(|old| old.item.is_none() || old.item != afresh);
        (self.last_hit, self.grants_made) = (before.last_hit, before.grants_made);
        for (slot, worn) in character.belongings.acting(content) {
            match slot {
                Slot::Weapon => self.weapon = item::weapon_stats(content, &worn.item),
                Slot::OffHand => self.has_shield = true,
                _ => {}
            }
            for rolled in worn.item.active_mods() {
                // One that the content has lost is inert, and a local one is in the weapon's stats.
                let Some(modifier) = rolled.modifier(content) else { continue };
                if let Effect::Stat { scope: Scope::Global, operation, target, ref when } = modifier.effect {
                    let (target, value) = (BonusTarget::Stat(target, operation), rolled.value.unwrap_or(0.0));
                    self.bonuses.push(Bonus { target, value, when: when.clone(), stacked_by: None });
                }
                let is_boon = worn.item.is_boon(rolled);
                self.burdens += u32::from(rolled.kind == ModKind::Burden && !is_boon);
                if let Some(power) = if is_boon { content.boon_of(&rolled.id) } else { content.power(&rolled.id) } {
                    self.grant(content, power, Some(worn.uid), &before);
                }
            }
        }
        let (bar, chosen) = match &before.lent {
            None => {
                let mut chosen = [character.resonances(content), character.memories(content)].concat();
                chosen.extend(circumstances.powers(content, character));
                chosen.extend(character.difficulty(content).filter(|power| power.acts()));
                (character.skill_bar(content), chosen)
            }
            Some(lent) => {
                let (skills, rest): (Vec<_>, _) =
                    lent.iter().map(|&it| &content.powers()[it]).partition(|it| it.cast.is_some());
                (std::array::from_fn(|slot| skills.get(slot).copied()), rest)
            }
        };
        self.bar = bar.map(|skill| Some(self.grant(content, skill?, None, &before)));
        for power in chosen.into_iter().chain(content.powers().iter().filter(|it| it.kind == PowerKind::Innate)) {
            self.grant(content, power, None, &before);
        }
        self.lent = before.lent;
        self.apply_passives(content, character);
    }

    fn grant(&mut self, content: &Content, power: &Power, item: Option<ItemUid>, before: &Self) -> usize {
        // A power that is granted twice has two sets of counters.
        let is_same = |old: &&Grant| old.item == item && old.id == power.id;
        let old = before.grants.iter().filter(is_same).nth(self.grants.iter().filter(is_same).count());
        let mut grant = old.cloned().unwrap_or_else(|| {
            self.grants_made += 1;
            let (number, id, (buff, shield)) = (self.grants_made, power.id.clone(), Default::default());
            Grant { number, power: 0, id, item, rules: Vec::new(), buff, shield }
        });
        grant.power = content.power_index(&power.id).expect("it is one of this content's powers");
        grant.rules.resize(power.rules.len(), RuleState::default());
        self.grants.push(grant);
        self.grants.len() - 1
    }

    fn apply_passives(&mut self, content: &Content, character: &Character) {
        let points = |effects: &Self, attribute: Attribute| {
            let total = effects.total(Stat::Attribute(attribute), character.attribute(content, attribute), |_| false);
            (total - content.balance().hero.attribute).max(0.0)
        };
        for grant in 0..self.grants.len() {
            let power = &content.powers()[self.grants[grant].power];
            let stacked = power.buff.iter().flat_map(|buff| &buff.passives).map(|it| (it, Some(grant)));
            for (passive, stacked_by) in power.passives.iter().map(|it| (it, None)).chain(stacked) {
                let (target, value, when, per) = match *passive {
                    Passive::Stat { target, value, ref when, per } => {
                        (BonusTarget::Stat(target, target.usual_operation()), value, when.clone(), per)
                    }
                    Passive::Raise { factor, value, role, per } => {
                        (BonusTarget::Factor(factor, role), value, Condition::default(), per)
                    }
                    _ => {
                        self.changes.push(passive.clone());
                        continue;
                    }
                };
                let value = value * per.map_or(1.0, |attribute| points(self, attribute));
                if value != 0.0 {
                    self.bonuses.push(Bonus { target, value, when, stacked_by });
                }
            }
        }
    }

    fn worth(&self, bonus: &Bonus) -> f32 {
        bonus.value * bonus.stacked_by.map_or(1.0, |grant| self.grants[grant].buff.0 as f32)
    }

    /// `(base + flat) x (1 + increased / 100)`, over the bonuses whose conditions hold.
    pub fn total(&self, stat: Stat, base: f32, has: impl Fn(WearerTag) -> bool) -> f32 {
        let (mut flat, mut increased) = (0.0, 0.0);
        for bonus in self.bonuses.like(BonusTarget::Stat(stat, Operation::Flat)) {
            match bonus.target {
                BonusTarget::Stat(target, _) if target != stat || !bonus.when.holds(&has) => {}
                BonusTarget::Stat(_, Operation::Flat) => flat += self.worth(bonus),
                BonusTarget::Stat(_, Operation::Increased) => increased += self.worth(bonus),
                BonusTarget::Factor(..) => {}
            }
        }
        (base + flat) * (1.0 + increased / 100.0).max(0.0)
    }

    /// `role` is that of the skill that it is wanted for, if it is for one.
    pub fn factor(&self, wanted: Factor, role: Option<SkillRole>) -> f32 {
        let counts =
            |bonus: &&Bonus| matches!(bonus.target, BonusTarget::Factor(_, only) if only.is_none() || only == role);
        let percent = self
            .bonuses
            .like(BonusTarget::Factor(wanted, role))
            .iter()
            .filter(counts)
            .fold(0.0, |sum, bonus| sum + self.worth(bonus));
        (1.0 + percent / 100.0).max(super::hero::FLOOR)
    }

    /// The first answer that any change of a rule gives.
    pub fn change<T>(&self, ask: impl Fn(&Passive) -> Option<T>) -> Option<T> {
        self.changes.iter().find_map(ask)
    }

    pub fn grant_numbered(&self, number: u32) -> Option<usize> {
        self.grants.iter().position(|grant| grant.number == number)
    }

    pub fn shield(&self) -> f32 {
        self.grants.iter().fold(0.0, |sum, grant| sum + grant.shield.0)
    }
}
