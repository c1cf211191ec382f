//! The level curve and the one damage function.

use crate::support::*;
use remnant_rules::content::{Attribute, Condition, DamageType, WearerTag};
use remnant_rules::item::{Item, ModKind, WeaponStats, weapon_stats};
use strum::IntoEnumIterator;

fn stats(item: &Item) -> WeaponStats {
    weapon_stats(&FIXTURE, item).unwrap()
}

#[test]
fn the_curve_is_half_at_level_1_whole_at_5_and_5_point_9_at_40() {
    near(SHIPPED.level_scale(level(1)), 0.5, 0.01);
    assert_eq!(SHIPPED.level_scale(level(5)), 1.0);
    near(SHIPPED.level_scale(level(40)), 5.9, 0.02);
    near(SHIPPED.level_scale(level(70)), (1.0 + 0.28 * 70_f64.powf(1.06)) / (1.0 + 0.28 * 5_f64.powf(1.06)), 1e-5);
}

#[test]
fn a_changed_curve_changes_the_damage_of_an_item_already_rolled() {
    let files = Files::fixture().edit(CURVE, "anchor_level: 5", "anchor_level: 40");
    let baked = remnant_rules::content::bake(&files.0).unwrap();
    let content = files.with(LOOT, &baked.files[LOOT]).load();
    assert_eq!(weapon_stats(&content, &sword(40, &[])).unwrap().total_damage(), 13.0);
}

#[test]
fn a_missing_or_unreadable_curve_means_no_scaling_no_variance_and_one_warning() {
    let fixture = Files::fixture();
    for files in [
        fixture.clone().without(CURVE),
        fixture.clone().with(CURVE, "(growth: "),
        fixture.edit(CURVE, "growth", "grwoth"),
    ] {
        let content = files.load();
        assert_eq!(only(content.warnings(), &["nothing scales"]).file, CURVE);
        assert_eq!(content.level_scale(level(70)), 1.0);
        assert!(rolls(&content, "sword", 70, 20).iter().all(|sword| sword.quality == Some(1.0)));
    }
}

#[test]
fn an_item_stored_without_quality_has_a_quality_of_one() {
    let stored: Item = serde_json::from_str(r#"{"base": "sword", "level": 5}"#).unwrap();
    assert_eq!((stats(&stored).quality, stats(&stored).total_damage()), (1.0, 13.0));
}

#[test]
fn each_type_is_base_times_curve_times_quality_plus_flat_and_then_increased() {
    for damage_type in DamageType::iter() {
        let name = format!("{damage_type:?}");
        let files = Files::fixture().edit(BASES, "{Physical: 13}", &format!("{{{name}: 13}}"));
        let loot = files.0[LOOT].replace("WeaponDamage(Fire)", &format!("WeaponDamage({name})"));
        let content = files.with(LOOT, &loot).load();
        let mut item = sword(40, &[("flat_fire", 10.0), ("more_fire", 30.0), ("more_fire", 20.0)]);
        item.quality = Some(1.1);

        let stats = weapon_stats(&content, &item).unwrap();
        let expected = (13.0 * f64::from(content.level_scale(level(40))) * 1.1 + 10.0) * 1.5;
        near(stats.damage[damage_type as usize], expected, 1e-3);
        near(stats.total_damage(), expected, 1e-3);
        let lane = stats.lanes[damage_type as usize];
        assert_eq!((lane.base, lane.flat, lane.increased), (13.0, 10.0, 50.0));
    }
}

#[test]
fn increased_damage_of_one_type_leaves_the_others_alone() {
    let damage = stats(&sword(5, &[("flat_fire", 4.0), ("more_fire", 50.0)])).damage;
    assert_eq!(damage, [13.0, 6.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn attributes_multiply_the_finished_hit_by_the_scaling_modifiers() {
    let stats = stats(&sword(5, &[("scaling_ferocity", 1.5), ("scaling_dread", 0.25)]));
    assert_eq!(stats.total_damage(), 13.0);
    let points = |attribute| match attribute {
        Attribute::Ferocity => 20.0,
        Attribute::Clarity => 99.0,
        Attribute::Dread => 8.0,
    };
    near(stats.attribute_multiplier(points), 1.32, 1e-6);
}

#[test]
fn only_prefixes_and_suffixes_are_open_to_crafting() {
    use ModKind::*;
    let kinds = [Implicit, Prefix, Suffix, Scaling, Unique, Echo, Burden];
    assert_eq!(kinds.into_iter().filter(|kind| kind.is_affix()).collect::<Vec<_>>(), [Prefix, Suffix]);
}

#[test]
fn local_multipliers_are_one_plus_their_sum_and_stay_above_zero() {
    let tuned = stats(&sword(5, &[("light", -14.0), ("light", -6.0), ("poise", 50.0), ("quick", 10.0)]));
    assert_eq!((tuned.stamina_cost, tuned.poise_damage, tuned.speed, tuned.total_damage()), (8.0, 9.0, 1.1, 13.0));
    assert!(stats(&sword(5, &[("light", -300.0)])).stamina_cost > 0.0);
}

#[test]
fn a_wearer_condition_needs_all_its_required_tags_and_none_of_its_ignored_ones() {
    use WearerTag::*;
    let condition = Condition { require: vec![LowHealth, Blocking], ignore: vec![Moving, InRealm] };
    let holds = |tags: &[WearerTag]| condition.holds(|tag| tags.contains(&tag));
    assert!(holds(&[LowHealth, Blocking, Ailing]));
    assert!(!holds(&[LowHealth]) && !holds(&[LowHealth, Blocking, InRealm]));
}

#[test]
fn modifiers_are_routed_by_scope_operation_and_target_and_never_by_their_words() {
    let item = sword(5, &[("poise", 50.0)]);
    let misleading =
        r#"family: "flat_fire_damage_percent", name: "Fiery", text: "{+value} Fire Damage and Stamina Cost""#;
    let reworded =
        Files::fixture().edit(LOOT, r#"name: "Crushing", text: "{+value}% Poise Damage""#, misleading).load();
    assert_eq!(weapon_stats(&reworded, &item), Some(stats(&item)));

    let local = "Local, operation: Increased, target: PoiseDamage";
    let global = Files::fixture().edit(LOOT, local, &local.replace("Local", "Global")).load();
    assert_eq!(weapon_stats(&global, &item).unwrap().poise_damage, 6.0);
}

#[test]
fn a_stored_item_keeps_its_values_and_is_inert_where_its_content_is_gone() {
    let mut item = sword(5, &[("flat_fire", 400.0), ("poise", 50.0)]);
    item.mods[1].id = "gone".into();
    assert_eq!((stats(&item).total_damage(), stats(&item).poise_damage), (413.0, 6.0));
    item.base = "gone".into();
    assert_eq!(weapon_stats(&FIXTURE, &item), None);
}
