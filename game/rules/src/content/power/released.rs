//! Powers that are made from other content: a modifier's `Ability`, and the class skills of `balance.ron`.

use super::{Buff, Impact, Passive, Power, PowerEffect, PowerKind, PowerRule, Requirement, Spent, Spot, Trigger};
use crate::content::{Ability, BurstCentre, Effect, ModKind, Modifier, PoolKind, Stat, Status};

/// `Effect` has no variant for a power, and callers match it whole. So a modifier whose power says what it does has
/// the ability that does nothing.
pub(in crate::content) fn stand_in() -> Effect {
    Effect::Ability(Ability::OnKill { heal: None, boon: None })
}

/// For a data folder that has no skills of its own.
pub(in crate::content) fn built_in_skills() -> Vec<Power> {
    let text = include_str!("../../../../../data/content/powers/signatures.ron");
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(text).expect("the game's own file is sound")
}

fn afflict(status: Status) -> Vec<PowerEffect> {
    vec![PowerEffect::Smite { hit: Impact { leaves: Some(status), ..Impact::default() } }]
}

fn stat(target: Stat, value: f32) -> Passive {
    Passive::Stat { target, value, when: Default::default(), per: None }
}

impl Power {
    /// One that does nothing yet.
    pub(in crate::content) fn of_modifier(modifier: &Modifier) -> Self {
        Self {
            id: modifier.id.clone(),
            kind: match modifier.kind {
                ModKind::Echo => PowerKind::Echo,
                ModKind::Burden => PowerKind::Burden,
                _ => PowerKind::Affix,
            },
            name: String::new(),
            text: String::new(),
            icon: None,
            look: None,
            flourishes: Vec::new(),
            colour: None,
            model: None,
            sound: None,
            cast: None,
            rules: Vec::new(),
            passives: Vec::new(),
            buff: None,
            measured_with: Vec::new(),
        }
    }

    /// What an item rolls, to carry an Echo or a Burden that is written only as a power.
    pub(in crate::content) fn to_modifier(&self) -> Option<Modifier> {
        let (kind, pool, pool_kind) = match self.kind {
            PowerKind::Echo => (ModKind::Echo, "echoes", PoolKind::Echo),
            PowerKind::Burden => (ModKind::Burden, "burdens", PoolKind::Auxiliary),
            _ => return None,
        };
        Some(Modifier {
            id: self.id.clone(),
            kind,
            name: self.name.clone(),
            family: self.id.clone(),
            text: self.text.clone(),
            effect: stand_in(),
            min_level: 1,
            max_level: 0,
            spawn_weights: Default::default(),
            decimals: 0,
            baked_from: None,
            tiers: Default::default(),
            fixed: None,
            pool: pool.into(),
            pool_kind,
        })
    }

    pub(in crate::content) fn take_on(&mut self, ability: &Ability) {
        let rule = PowerRule::new;
        match *ability {
            Ability::PressureBuilder { hits, around, radius, damage_type, power, knock_back, leaves } => {
                let at = if around == BurstCentre::Wearer { Spot::Wearer } else { Spot::Foe };
                let hit = Impact { power, damage_type: Some(damage_type), knock_back, leaves, ..Impact::default() };
                let burst = PowerEffect::Burst { at, radius, arc: 360.0, hit };
                self.rules.push(PowerRule { every: hits, ..rule(Trigger::Landed, vec![], vec![burst]) });
            }
            Ability::StatusCascade { status, stacks, damage_type, power } => {
                let hit = Impact { power, damage_type: Some(damage_type), ..Impact::default() };
                let spend =
                    PowerEffect::Spend { what: Spent::Ailment(status), effects: vec![PowerEffect::Smite { hit }] };
                self.rules.push(PowerRule { quiet: true, ..rule(Trigger::Hit, vec![], afflict(status)) });
                self.rules.push(rule(Trigger::Hit, vec![Requirement::FoeHas { status, stacks }], vec![spend]));
            }
            Ability::OnDamaged { chance, inflict, only_blocked } => {
                let on = if only_blocked { Trigger::Block } else { Trigger::Struck };
                self.rules.push(PowerRule { chance, ..rule(on, vec![Requirement::Foe], afflict(inflict)) });
            }
            Ability::OnCrit { inflict } => {
                self.rules.push(rule(Trigger::Hit, vec![Requirement::Critical], afflict(inflict)));
            }
            Ability::OnKill { heal, boon } => {
                if let Some(boon) = boon {
                    let passives = vec![
                        stat(Stat::DamageDealt, boon.power * 100.0),
                        stat(Stat::HealthRegenPercent, boon.drain * -100.0),
                    ];
                    self.buff = Some(Buff { seconds: boon.seconds, most: boon.max_stacks, passives });
                    self.rules.push(rule(Trigger::Kill, vec![], vec![PowerEffect::Buff]));
                }
                self.rules.extend(heal.map(|heal| {
                    let when = vec![Requirement::HealthAtOrBelow { share: heal.at_or_below }];
                    let effects = vec![PowerEffect::Heal { share: heal.restores, radius: 0.0 }];
                    PowerRule { quiet: boon.is_some(), ..rule(Trigger::Kill, when, effects) }
                }));
            }
        }
    }
}
