//! The balance numbers that belong to no item or enemy. `data/content/balance.ron` explains each.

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
        hero: HeroBalance,
        dodge: DodgeBalance,
        block: BlockBalance,
        unarmed_damage: f32,
        one_hand: Vec<Swing>,
        two_hand: Vec<Swing>,
        ranged: Vec<Swing>,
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
        low_share: f32,
    }

    DodgeBalance { seconds: f32, safe_seconds: f32, distance: f32, stamina: f32 }

    BlockBalance { strength: f32, shield_strength: f32, stamina: f32, pace: f32 }

    Swing { seconds: f32, power: f32, reach: f32, arc_degrees: f32, lunge: f32, knock_back: f32 }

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
    }

    AilmentBalance { seconds: f32, max_stacks: u32, strength: f32 }
}
