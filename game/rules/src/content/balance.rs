//! The balance numbers that belong to no item or enemy. `data/content/balance.ron` explains each.

use super::{WeaponClass, range};
use crate::units::ItemLevel;
use garde::Validate;
use serde::{Deserialize, Serialize};

/// In a bag or a stash. All that they hold is in every save.
const MOST_PLACES: f32 = 10_000.0;
/// In percent. Past 100 it only makes up for what gear takes away, since `max_mitigation` caps it.
const MOST_BLOCK: f32 = 1000.0;
/// In degrees. Past 360 it does no harm, so a wide arc can be scaled up with the rest.
const WIDEST_ARC: f32 = 3600.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Balance {
    #[garde(skip)]
    pub desires_grow_in_realms: bool,
    #[garde(skip)]
    pub camp_level: ItemLevel,
    #[garde(custom(range::wait))]
    pub fade_seconds: f32,
    #[garde(custom(range::wait))]
    pub death_fade_seconds: f32,
    #[garde(custom(range::between(0.5, 100.0)))]
    pub interact_range: f32,
    #[garde(custom(range::between(1.0, MOST_PLACES)))]
    pub bag_size: usize,
    #[garde(custom(range::between(0.0, MOST_PLACES)))]
    pub stash_size: usize,
    #[garde(skip)]
    pub starting_gear: Vec<String>,
    #[garde(skip)]
    pub spare_gear: Vec<String>,
    #[garde(skip)]
    pub playtest_gear: Vec<String>,
    #[garde(dive)]
    pub hero: HeroBalance,
    #[garde(dive)]
    pub dodge: DodgeBalance,
    #[garde(dive)]
    pub block: BlockBalance,
    #[garde(dive)]
    pub flask: FlaskBalance,
    #[garde(custom(range::amount))]
    pub unarmed_damage: f32,
    #[garde(dive)]
    pub one_hand: Vec<Swing>,
    #[garde(dive)]
    pub two_hand: Vec<Swing>,
    #[garde(dive)]
    pub ranged: Vec<Swing>,
    #[garde(dive)]
    pub classes: Classes,
    #[garde(dive)]
    pub combat: CombatBalance,
    #[garde(dive)]
    pub bleed: AilmentBalance,
    #[garde(dive)]
    pub ignite: AilmentBalance,
    #[garde(dive)]
    pub chill: AilmentBalance,
    #[garde(dive)]
    pub shock: AilmentBalance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct HeroBalance {
    #[garde(custom(range::at_least_one))]
    pub health: f32,
    #[garde(custom(range::at_least_one))]
    pub stamina: f32,
    #[garde(custom(range::at_least_one))]
    pub poise: f32,
    #[garde(custom(range::amount))]
    pub attribute: f32,
    #[garde(custom(range::between(0.01, 5.0)))]
    pub radius: f32,
    #[garde(custom(range::between(0.5, 100.0)))]
    pub speed: f32,
    #[garde(custom(range::percent))]
    pub crit_chance: f32,
    #[garde(custom(range::amount))]
    pub crit_damage: f32,
    #[garde(custom(range::positive))]
    pub stamina_regen: f32,
    #[garde(custom(range::wait))]
    pub stamina_rest_seconds: f32,
    #[garde(custom(range::seconds))]
    pub combat_seconds: f32,
    #[garde(custom(range::rate))]
    pub rest_healing: f32,
    #[garde(custom(range::rate))]
    pub dungeon_healing: f32,
    #[garde(custom(range::share))]
    pub low_share: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct DodgeBalance {
    #[garde(custom(range::action))]
    pub seconds: f32,
    #[garde(custom(range::wait))]
    pub safe_seconds: f32,
    #[garde(custom(range::metres))]
    pub distance: f32,
    #[garde(custom(range::amount))]
    pub stamina: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct BlockBalance {
    #[garde(custom(range::between(0.0, MOST_BLOCK)))]
    pub strength: f32,
    #[garde(custom(range::between(0.0, MOST_BLOCK)))]
    pub shield_strength: f32,
    #[garde(custom(range::amount))]
    pub stamina: f32,
    #[garde(custom(range::between(0.0, 10.0)))]
    pub pace: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Swing {
    #[garde(custom(range::action))]
    pub seconds: f32,
    #[garde(custom(range::between(0.0, 1000.0)))]
    pub power: f32,
    #[garde(custom(range::between(0.1, 1000.0)))]
    pub reach: f32,
    #[garde(custom(range::between(0.0, WIDEST_ARC)))]
    pub arc_degrees: f32,
    #[garde(custom(range::shove))]
    pub lunge: f32,
    #[garde(custom(range::shove))]
    pub knock_back: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct FlaskBalance {
    #[garde(custom(range::handful))]
    pub charges: u32,
    #[garde(custom(range::share))]
    pub heals: f32,
    #[garde(custom(range::wait))]
    pub seconds: f32,
    #[garde(custom(range::share))]
    pub pace: f32,
    #[garde(custom(range::amount))]
    pub refill_on_kill: f32,
    #[garde(custom(range::amount))]
    pub refill_in_camp: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Classes {
    #[garde(dive)]
    pub one_hand: ClassBalance,
    #[garde(dive)]
    pub two_hand: ClassBalance,
    #[garde(dive)]
    pub ranged: ClassBalance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct ClassBalance {
    #[garde(custom(range::share))]
    pub pace: f32,
    #[garde(custom(range::share))]
    pub poise_taken: f32,
    #[garde(dive)]
    pub heavy: Special,
    #[garde(dive)]
    pub skill: Special,
    #[garde(custom(range::positive))]
    pub skill_cooldown_seconds: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Special {
    #[garde(dive)]
    pub swing: Swing,
    #[garde(custom(range::amount))]
    pub stamina: f32,
    #[garde(custom(range::amount))]
    pub poise: f32,
    #[garde(custom(range::handful_or_none))]
    pub bleed: u32,
    #[garde(custom(range::handful_or_none))]
    pub arrows: u32,
    #[garde(custom(range::between(0.0, WIDEST_ARC)))]
    pub fan_degrees: f32,
    #[garde(custom(range::amount))]
    pub pierce: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct CombatBalance {
    #[garde(custom(range::wait))]
    pub buffer_seconds: f32,
    #[garde(custom(range::seconds))]
    pub chain_seconds: f32,
    #[garde(custom(range::wait))]
    pub stagger_seconds: f32,
    #[garde(custom(range::rate))]
    pub poise_regen: f32,
    #[garde(custom(range::positive))]
    pub armour_half: f32,
    #[garde(custom(range::share))]
    pub max_mitigation: f32,
    #[garde(custom(range::between(1.0, 10_000.0)))]
    pub arrow_speed: f32,
    #[garde(custom(range::at_least_one))]
    pub attackers_at_once: usize,
    #[garde(custom(range::wait))]
    pub spawn_warning_seconds: f32,
    #[garde(custom(range::between(1.0, 100_000.0)))]
    pub max_enemies: usize,
    #[garde(custom(range::positive))]
    pub menace: Vec<(ItemLevel, f32)>,
    #[garde(custom(range::share))]
    pub first_dungeon_damage: f32,
    #[garde(custom(range::share))]
    pub first_realm_damage: f32,
    #[garde(custom(range::share))]
    pub depth_health: f32,
    #[garde(custom(range::share))]
    pub depth_damage: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct AilmentBalance {
    #[garde(custom(range::seconds))]
    pub seconds: f32,
    #[garde(custom(range::at_least_one))]
    pub max_stacks: u32,
    #[garde(custom(range::rate))]
    pub strength: f32,
}

impl Balance {
    pub fn chain(&self, class: WeaponClass) -> &[Swing] {
        match class {
            WeaponClass::OneHand => &self.one_hand,
            WeaponClass::TwoHand => &self.two_hand,
            WeaponClass::Ranged => &self.ranged,
        }
    }

    pub fn class(&self, class: WeaponClass) -> &ClassBalance {
        match class {
            WeaponClass::OneHand => &self.classes.one_hand,
            WeaponClass::TwoHand => &self.classes.two_hand,
            WeaponClass::Ranged => &self.classes.ranged,
        }
    }
}

impl CombatBalance {
    /// The multiplier on the damage of enemies and hazards. It runs straight between the listed levels.
    pub fn menace_at(&self, level: ItemLevel) -> f32 {
        let below = self.menace.iter().rfind(|row| row.0 <= level);
        match (below, self.menace.iter().find(|row| row.0 > level)) {
            (Some(&(low, from)), Some(&(high, to))) => {
                from + (to - from) * (level.get() - low.get()) as f32 / (high.get() - low.get()) as f32
            }
            (Some(row), None) | (None, Some(row)) => row.1,
            (None, None) => 1.0,
        }
    }
}
