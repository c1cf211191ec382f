//! The content that the game ships with.

use crate::support::*;
use remnant_rules::content::{
    Ability, DamageType, Effect, Heal, Operation, PoolKind, Scope, Stat, Status, WeaponClass,
};
use remnant_rules::item::{self, ModKind};
use std::collections::BTreeSet;
use strum::IntoEnumIterator;

fn ability(id: &str) -> &'static Ability {
    let Effect::Ability(ability) = &SHIPPED.modifier(id).unwrap().effect else { panic!("{id} grants no ability") };
    ability
}

#[test]
fn the_shipped_content_has_no_errors_or_warnings() {
    assert_eq!(list(SHIPPED.warnings()), "");
    assert!(
        SHIPPED.loadouts().iter().flat_map(|loadout| &loadout.items).all(|one| item::compose(&SHIPPED, one).is_ok())
    );
}

#[test]
fn there_are_thirty_ordinary_bases_and_sixty_tiered_affix_families() {
    assert!(SHIPPED.bases().iter().filter(|base| !base.remnant && base.slot.is_some()).count() >= 30);
    let tiered = SHIPPED.modifiers().iter().filter(|modifier| modifier.kind.is_affix() && modifier.tiers.len() >= 5);
    assert!(tiered.map(|affix| &affix.family).collect::<BTreeSet<_>>().len() >= 60);
    assert!(SHIPPED.modifiers().iter().any(|modifier| modifier.pool_kind == PoolKind::Dungeon));
}

#[test]
fn affixes_cover_every_damage_type_the_global_families_and_both_procs() {
    let covered = |wanted| {
        let mut affixes = SHIPPED.modifiers().iter().filter(|modifier| modifier.kind.is_affix());
        affixes.any(|affix| matches!(affix.effect, Effect::Stat { scope, operation, target, .. } if (scope, operation, target) == wanted))
    };
    let mut global = vec![Stat::CritChance, Stat::CritDamage, Stat::AilmentDamage];
    global.extend(Status::iter().flat_map(|status| [Stat::AilmentChance(status), Stat::DamageAgainst(status)]));
    global.extend(DamageType::iter().map(Stat::IncreasedDamage));
    assert!(global.into_iter().all(|stat| covered((Scope::Global, Operation::Flat, stat))));
    assert!(DamageType::iter().all(|one| covered((Scope::Local, Operation::Flat, Stat::WeaponDamage(one)))));
    let mut local = DamageType::iter().map(Stat::WeaponDamage).chain([Stat::PoiseDamage, Stat::StaminaCost]);
    assert!(local.all(|stat| covered((Scope::Local, Operation::Increased, stat))));
    assert_eq!(*ability("ignite_on_crit"), Ability::OnCrit { inflict: Status::Ignite });
    assert_eq!(
        *ability("bleed_on_block"),
        Ability::OnDamaged { chance: 1.0, inflict: Status::Bleed, only_blocked: true }
    );
}

#[test]
fn increased_weapon_damage_rolls_only_where_that_type_is_dealt() {
    for (base, weapon) in SHIPPED.bases().iter().filter_map(|base| Some((base, base.weapon.as_ref()?))) {
        for affix in SHIPPED.affixes_offered(base).filter(|affix| affix.spawn_weight(&base.tags) > 0) {
            if let Effect::Stat { operation: Operation::Increased, target: Stat::WeaponDamage(one), .. } = affix.effect
            {
                assert!(weapon.damage.contains_key(&one), "{} would do nothing on {}", affix.id, base.id);
            }
        }
    }
}

#[test]
fn every_weapon_class_has_a_base_that_comes_with_bleed() {
    let bleeds = |id: &String| {
        matches!(SHIPPED.modifier(id).unwrap().effect, Effect::Stat { target: Stat::AilmentChance(Status::Bleed), .. })
    };
    let bases = SHIPPED.bases().iter().filter(|base| !base.remnant && base.implicits.iter().any(bleeds));
    let classes: BTreeSet<WeaponClass> = bases.filter_map(|base| Some(base.weapon.as_ref()?.class)).collect();
    assert_eq!(classes, WeaponClass::iter().collect());
}

#[test]
fn the_six_first_echoes_are_as_designed() {
    use {Ability::*, DamageType::*};
    assert!(matches!(ability("echo_pressure_release"), PressureBuilder { .. }));
    assert!(matches!(ability("echo_static_charge"), PressureBuilder { hits: 4, damage_type: Electric, .. }));
    assert!(matches!(
        ability("echo_hemorrhage_cascade"),
        StatusCascade { status: Status::Bleed, stacks: 5, damage_type: Physical, .. }
    ));
    assert_eq!(
        *ability("echo_ember_feedback"),
        OnDamaged { chance: 0.25, inflict: Status::Ignite, only_blocked: false }
    );
    assert_eq!(
        *ability("echo_vital_surge"),
        OnKill { heal: Some(Heal { at_or_below: 0.35, restores: 0.1 }), boon: None }
    );
    assert!(
        matches!(ability("echo_killing_fervor"), OnKill { heal: None, boon: Some(boon) } if boon.power > 0.0 && boon.drain > 0.0)
    );
}

#[test]
fn three_eras_each_have_four_slots_five_desires_and_a_short_first_one() {
    assert!(SHIPPED.eras().len() >= 3);
    for pool in SHIPPED.remnant_pools() {
        assert!(pool.bases.iter().map(|id| SHIPPED.base(id).unwrap().slot).collect::<BTreeSet<_>>().len() >= 4);
        assert_eq!(pool.desires.iter().map(|desire| &desire.task).collect::<BTreeSet<_>>().len(), 5);
        assert!(pool.first_desire.task == "Desire.Kill.Any" && pool.first_desire.target <= 12);
    }
    let count = |kind| SHIPPED.modifiers().iter().filter(|modifier| modifier.kind == kind).count();
    assert!(count(ModKind::Echo) >= 12 && count(ModKind::Burden) >= 9);
}

#[test]
fn the_examples_in_the_designers_manual_add_a_base_an_affix_and_an_era() {
    let mut files = Files::shipped();
    for example in include_str!("../../../../docs/content.md").replace("\r\n", "\n").split("```ron\n// ").skip(1) {
        let (title, text) = example.split("```").next().unwrap().split_once('\n').unwrap();
        files = match title {
            "A row of eras.ron" => files.edit(ERAS, "\n[\n", &format!("\n[\n{text}")),
            file => files.with(&format!("content/{file}"), text),
        };
    }
    files.0.extend(remnant_rules::content::bake(&files.0).unwrap().files);
    let content = files.load();
    assert_eq!(list(content.warnings()), "");
    assert_eq!(item::give(&content, "molten", level(1), 1).unwrap().base, "slag_crown");
    assert!(item::roll(&content, "falchion", level(1), 1).is_ok());
    assert!(item::odds(&content, "trail_boots", level(1)).unwrap().contains_key("desperate_speed"));
}
