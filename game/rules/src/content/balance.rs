//! The balance numbers that belong to no item or enemy. `data/content/balance.ron` explains each.

use super::WeaponClass;
use crate::units::ItemLevel;
use serde::{Deserialize, Serialize};

macro_rules! sections {
    ($($name:ident { $($field:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $(pub $field: $kind),* }
    )*};
}

sections! {
    Balance {
        desires_grow_in_realms: bool,
        camp_level: ItemLevel,
        fade_seconds: f32,
        death_fade_seconds: f32,
        interact_range: f32,
        bag_size: usize,
        stash_size: usize,
        starting_gear: Vec<String>,
        spare_gear: Vec<String>,
        playtest_gear: Vec<String>,
        hero: HeroBalance,
        dodge: DodgeBalance,
        block: BlockBalance,
        flask: FlaskBalance,
        unarmed_damage: f32,
        one_hand: Vec<Swing>,
        two_hand: Vec<Swing>,
        ranged: Vec<Swing>,
        classes: Classes,
        combat: CombatBalance,
        bleed: AilmentBalance,
        ignite: AilmentBalance,
        chill: AilmentBalance,
        shock: AilmentBalance,
    }

    HeroBalance {
        health: f32,
        stamina: f32,
        poise: f32,
        attribute: f32,
        radius: f32,
        speed: f32,
        crit_chance: f32,
        crit_damage: f32,
        stamina_regen: f32,
        stamina_rest_seconds: f32,
        combat_seconds: f32,
        rest_healing: f32,
        dungeon_healing: f32,
        low_share: f32,
    }

    DodgeBalance { seconds: f32, safe_seconds: f32, distance: f32, stamina: f32 }

    BlockBalance { strength: f32, shield_strength: f32, stamina: f32, pace: f32 }

    Swing { seconds: f32, power: f32, reach: f32, arc_degrees: f32, lunge: f32, knock_back: f32 }

    FlaskBalance { charges: u32, heals: f32, seconds: f32, pace: f32, refill_on_kill: f32, refill_in_camp: f32 }

    Classes { one_hand: ClassBalance, two_hand: ClassBalance, ranged: ClassBalance }

    ClassBalance { pace: f32, poise_taken: f32, heavy: Special, skill: Special, skill_cooldown_seconds: f32 }

    Special { swing: Swing, stamina: f32, poise: f32, bleed: u32, arrows: u32, fan_degrees: f32, pierce: u32 }

    CombatBalance {
        buffer_seconds: f32,
        chain_seconds: f32,
        stagger_seconds: f32,
        poise_regen: f32,
        armour_half: f32,
        max_mitigation: f32,
        arrow_speed: f32,
        attackers_at_once: usize,
        spawn_warning_seconds: f32,
        max_enemies: usize,
        menace: Vec<(ItemLevel, f32)>,
        first_dungeon_damage: f32,
        first_realm_damage: f32,
        depth_health: f32,
        depth_damage: f32,
    }

    AilmentBalance { seconds: f32, max_stacks: u32, strength: f32 }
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
