//! What a weapon deals. Tooltips, combat and tools all read it from here.

use super::instance::Item;
use crate::content::{Attribute, Content, DamageType, Effect, Operation, Scope, Stat, WeaponClass};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoEnumIterator};

/// However negative its modifiers are, a weapon still swings, hurts and tires.
const LEAST_MULTIPLIER: f32 = 0.1;

/// A weapon with its active local modifiers folded in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeaponStats {
    pub class: WeaponClass,
    /// One hit, by `DamageType as usize`, before the wearer's attributes.
    pub damage: [f32; DamageType::COUNT],
    /// Multiplies the class's swing speed.
    pub speed: f32,
    pub poise_damage: f32,
    pub stamina_cost: f32,
    /// Percent of damage added for each point, by `Attribute as usize`.
    pub scaling: [f32; Attribute::COUNT],
    /// With `level_scale` and `quality`, what each of `damage` was built from.
    pub lanes: [DamageLane; DamageType::COUNT],
    pub level_scale: f32,
    pub quality: f32,
}

/// The parts of one damage type: `(base x level scale x quality + flat) x (1 + increased / 100)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DamageLane {
    pub base: f32,
    pub flat: f32,
    pub increased: f32,
}

impl WeaponStats {
    pub fn total_damage(&self) -> f32 {
        self.damage.iter().sum()
    }

    /// What the wearer's attributes multiply the whole hit by.
    pub fn attribute_multiplier(&self, points: impl Fn(Attribute) -> f32) -> f32 {
        multiplier(Attribute::iter().map(|attribute| self.scaling[attribute as usize] * points(attribute)).sum())
    }
}

fn multiplier(percent: f32) -> f32 {
    (1.0 + percent / 100.0).max(LEAST_MULTIPLIER)
}

/// `None` for anything that is not a weapon of this content.
pub fn weapon_stats(content: &Content, item: &Item) -> Option<WeaponStats> {
    let weapon = content.base(&item.base)?.weapon.as_ref()?;
    let mut lanes = [DamageLane::default(); DamageType::COUNT];
    for (&damage_type, &damage) in &weapon.damage {
        lanes[damage_type as usize].base = damage;
    }
    let mut scaling = [0.0; Attribute::COUNT];
    let (mut speed, mut poise_damage, mut stamina_cost) = (0.0, 0.0, 0.0);
    for rolled in item.active_mods() {
        let effect = content.modifier(&rolled.id).map(|modifier| &modifier.effect);
        let (Some(&Effect::Stat { scope: Scope::Local, operation, target, .. }), Some(value)) = (effect, rolled.value)
        else {
            continue;
        };
        match (target, operation) {
            (Stat::WeaponDamage(damage_type), Operation::Flat) => lanes[damage_type as usize].flat += value,
            (Stat::WeaponDamage(damage_type), Operation::Increased) => lanes[damage_type as usize].increased += value,
            (Stat::Scaling(attribute), _) => scaling[attribute as usize] += value,
            (Stat::AttackSpeed, _) => speed += value,
            (Stat::PoiseDamage, _) => poise_damage += value,
            (Stat::StaminaCost, _) => stamina_cost += value,
            // The validator lets no other stat be local.
            _ => {}
        }
    }
    let (level_scale, quality) = (content.level_scale(item.level), item.quality.unwrap_or(1.0));
    Some(WeaponStats {
        class: weapon.class,
        damage: lanes.map(|lane| (lane.base * level_scale * quality + lane.flat).max(0.0) * multiplier(lane.increased)),
        speed: weapon.speed * multiplier(speed),
        poise_damage: weapon.poise_damage * multiplier(poise_damage),
        stamina_cost: weapon.stamina_cost * multiplier(stamina_cost),
        scaling,
        lanes,
        level_scale,
        quality,
    })
}
