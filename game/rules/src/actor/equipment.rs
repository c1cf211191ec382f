//! The one owner of applied effects: everything that worn items do to their wearer is derived here.

use crate::{
    belongings::{Belongings, Slot},
    content::{Ability, Condition, Content, Effect, ModKind, Operation, Scope, Stat, Status, WearerTag},
    item::{self, WeaponStats},
    units::{ActorId, ItemUid, Ticks},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct WornEffects {
    #[serde(skip)]
    bonuses: Vec<Bonus>,
    #[serde(skip)]
    pub weapon: Option<WeaponStats>,
    pub has_shield: bool,
    pub grants: Vec<Grant>,
    /// The nearest victim of the last strike that landed, whose stacks a cascade shows.
    pub last_hit: Option<ActorId>,
}

#[derive(Clone, Debug)]
struct Bonus {
    target: Stat,
    operation: Operation,
    value: f32,
    when: Condition,
}

/// An ability from one modifier of one item, with its own counters.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Grant {
    pub item: ItemUid,
    pub modifier: String,
    pub ability: Ability,
    is_echo: bool,
    /// Hits built up, or stacks of a boon.
    pub count: u32,
    /// Until the boon's stacks end.
    pub left: Ticks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    pub item: ItemUid,
    pub modifier: String,
    /// Hits built up, stacks of a boon, or a cascade's stacks on the last enemy hit.
    pub count: u32,
    /// Zero for an Echo with nothing to count.
    pub full: u32,
}

impl WornEffects {
    /// Applies what is worn now. Counters carry over on items that stayed on, unless the item is `afresh`.
    pub fn refit(&mut self, content: &Content, belongings: &Belongings, afresh: Option<ItemUid>) {
        let before = std::mem::take(self);
        self.last_hit = before.last_hit;
        for (slot, worn) in belongings.acting(content) {
            match slot {
                Slot::Weapon => self.weapon = item::weapon_stats(content, &worn.item),
                Slot::OffHand => self.has_shield = true,
                _ => {}
            }
            for rolled in worn.item.active_mods() {
                match rolled.modifier(content).map(|modifier| &modifier.effect) {
                    Some(Effect::Stat { scope: Scope::Global, operation, target, when }) => self.bonuses.push(Bonus {
                        target: *target,
                        operation: *operation,
                        value: rolled.value.unwrap_or(0.0),
                        when: when.clone(),
                    }),
                    Some(Effect::Ability(ability)) => {
                        let same = |old: &&Grant| old.item == worn.uid && old.modifier == rolled.id;
                        let old = before.grants.iter().find(same).filter(|old| Some(old.item) != afresh);
                        let (count, left) = old.map_or((0, Ticks::ZERO), |old| (old.count, old.left));
                        let (modifier, ability) = (rolled.id.clone(), ability.clone());
                        let is_echo = rolled.kind == ModKind::Echo;
                        self.grants.push(Grant { item: worn.uid, modifier, ability, is_echo, count, left });
                    }
                    // Local modifiers are in the weapon's stats, and one that the content has lost is inert.
                    Some(Effect::Stat { scope: Scope::Local, .. }) | None => {}
                }
            }
        }
    }

    /// `(base + flat) x (1 + increased / 100)`, over the bonuses whose conditions hold.
    pub fn total(&self, stat: Stat, base: f32, has: impl Fn(WearerTag) -> bool) -> f32 {
        let (mut flat, mut increased) = (0.0, 0.0);
        for bonus in self.bonuses.iter().filter(|bonus| bonus.target == stat && bonus.when.holds(&has)) {
            match bonus.operation {
                Operation::Flat => flat += bonus.value,
                Operation::Increased => increased += bonus.value,
            }
        }
        (base + flat) * (1.0 + increased / 100.0).max(0.0)
    }

    /// The share added to damage, and the share of health drained each second, by all boons.
    pub fn boons(&self) -> (f32, f32) {
        self.grants.iter().fold((0.0, 0.0), |(power, drain), grant| match grant.ability {
            Ability::OnKill { boon: Some(boon), .. } => {
                (power + boon.power * grant.count as f32, drain + boon.drain * grant.count as f32)
            }
            _ => (power, drain),
        })
    }

    pub fn age_boons(&mut self) {
        for grant in self.grants.iter_mut().filter(|grant| grant.left > Ticks::ZERO) {
            if grant.left.count_down() {
                grant.count = 0;
            }
        }
    }

    /// One for each Echo. `stacks` gives those of a status on a living enemy.
    pub fn charges(&self, stacks: impl Fn(ActorId, Status) -> u32) -> Vec<Charge> {
        let charge = |grant: &Grant| {
            let (count, full) = match grant.ability {
                Ability::PressureBuilder { hits, .. } => (grant.count, hits),
                Ability::StatusCascade { status, stacks: full, .. } => {
                    (self.last_hit.map_or(0, |enemy| stacks(enemy, status)), full)
                }
                Ability::OnKill { boon: Some(boon), .. } => (grant.count, boon.max_stacks),
                Ability::OnKill { boon: None, .. } | Ability::OnDamaged { .. } | Ability::OnCrit { .. } => (0, 0),
            };
            Charge { item: grant.item, modifier: grant.modifier.clone(), count: count.min(full), full }
        };
        self.grants.iter().filter(|grant| grant.is_echo).map(charge).collect()
    }
}
