//! The validator's rules. Each mistake gives one error, on its own line.

use crate::support::*;

#[test]
fn the_fixture_has_no_problems() {
    assert_eq!(list(&Files::fixture().problems()), "");
}

#[test]
fn a_duplicate_id_is_an_error_that_names_the_first() {
    refused(
        LOOT,
        r#"id: "quick""#,
        r#"id: "light""#,
        &["modifier `light` is already defined at content/modifiers/loot.ron:"],
    );
    refused(BASES, r#"id: "pebble""#, r#"id: "helm""#, &["base `helm` is already defined"]);
    refused(DAWN, r#""echo_might"]"#, r#""echo_might", "echo_nova"]"#, &["listed twice"]);
    refused(BASES, r#"id: "pebble""#, r#"id: "Small Pebble""#, &["cannot be an id"]);
    only_error(&Files::fixture().edit(BASES, r#"id: "pebble""#, r#"id: "dawn""#), &["also a base"]);
}

#[test]
fn a_dangling_id_is_an_error_with_a_suggestion() {
    refused(BASES, "implicit_late", "Implicit_Late", &["`implicit_late`", "Capitals"]);
    refused(BASES, r#""loot", "deep""#, r#""loot", "depe""#, &["did you mean `deep`"]);
    refused(BASES, "unique_glow", "unique_glwo", &["did you mean `unique_glow`"]);
    refused(LOOT, r#""blade": 200"#, r#""balde": 200"#, &["did you mean `blade`"]);
    refused(DAWN, "burden_dull", "burden_dul", &["did you mean `burden_dull`"]);
    refused(DAWN, "echo_might", "burden_frail", &["of kind Burden, not Echo"]);
    refused(ERAS, "dusk_pool", "dusk_pol", &["did you mean `dusk_pool`"]);
    refused("content/balance.ron", "starting_gear: []", r#"starting_gear: ["swrod"]"#, &["did you mean `sword`"]);
    refused("content/balance.ron", "starting_gear: []", r#"starting_gear: ["relic_ring"]"#, &["cannot start with"]);
}

#[test]
fn every_tier_needs_a_sound_range() {
    refused(DEEP, "T3: (7, 9), T2: (10, 12), ", "", &["no range for T3, T2"]);
    refused(LOOT, "(-14, -12)", "(-12, -14)", &["minimum", "above its maximum", "(-14, -12)"]);
    refused(DEEP, "(7, 9)", "(7, 9.5)", &["`decimals`"]);
    refused(DEEP, "(13, 15)", "(13, 1e30)", &["too large"]);
    refused(LOOT, "decimals: 1", "decimals: 200", &["`decimals` cannot be 200"]);
    refused(LOOT, "max_level: 10", "max_level: 10, min_level: 11", &["minimum level"]);
}

#[test]
fn two_differing_tier_maps_or_a_unique_row_are_errors() {
    let second =
        |map: &str| Files::fixture().edit(ECHOES, "kind: Echo,", &format!("kind: Echo, tier_levels: {{{map}}},"));
    assert_eq!(second("T5: 1, T4: 15, T3: 30, T2: 45, T1: 60").problems(), []);
    assert!(list(&second("T5: 1, T4: 15, T3: 30, T2: 45, T1: 61").problems()).contains("differs from the one in"));
    refused(LOOT, "T1: 60}", "T1: 60, Unique: 100}", &["Unique row"]);
    refused(LOOT, ", T1: 60}", "}", &["no row for T1"]);
}

#[test]
fn an_affix_that_can_roll_on_nothing_is_an_error() {
    refused(LOOT, r#"{"ring": 25}"#, r#"{"ring": 0}"#, &["`wary` can roll on nothing"]);
    refused(LOOT, r#"{"ring": 25}"#, "{}", &["`wary` can roll on nothing"]);
    let unnamed = Files::fixture().0[DEEP].replace("deep_crit", "newcomer").replace("\"deep\"", "\"depe\"");
    only_error(&Files::fixture().with("content/modifiers/mine.ron", &unnamed), &["no base has `depe`", "`deep`"]);
    // The helm has the tag, but does not name this pool.
    refused(LOOT, r#"{"ring": 25}"#, r#"{"helm": 25}"#, &["`wary` can roll on nothing"]);
}

#[test]
fn a_tag_that_no_affix_has_a_weight_for_is_a_warning() {
    let files = Files::fixture().edit(BASES, r#"tags: ["ring"]"#, r#"tags: ["rnig"]"#);
    only(files.load().warnings(), &["the tag `rnig`", "did you mean `ring`"]);
}

#[test]
fn local_weapon_damage_on_any_other_base_is_an_error() {
    refused(LOOT, r#"{"weapon": 100}"#, r#"{"weapon": 100, "ring": 1}"#, &["`flat_fire` is Local", "`ring`"]);
    refused(LOOT, r#""blade": 200"#, r#""ring": 200"#, &["`more_fire` is Local"]);
    refused(DUSK, "burden_frail", "burden_dull", &["`burden_dull` is Local", "`relic_ring`"]);
    let implicit = Files::fixture().edit(
        ECHOES,
        "Global, operation: Flat, target: Attribute(Clarity)",
        "Local, operation: Increased, target: WeaponDamage(Cold)",
    );
    only_error(&implicit, &["`implicit_stray` is Local"]);
    refused(
        LOOT,
        "Local, operation: Flat, target: WeaponDamage",
        "Global, operation: Flat, target: WeaponDamage",
        &["scope: Local"],
    );
}

#[test]
fn global_percentages_are_flat_and_multipliers_are_increased() {
    refused(DEEP, "Flat, target: CritDamage", "Increased, target: IncreasedDamage(Fire)", &["operation: Flat"]);
    refused(DEEP, "Flat, target: CritDamage", "Flat, target: DamageTaken", &["operation: Increased"]);
    refused(DEEP, "CritDamage", "DamageAgainst(Bleed), when: (require: [Moving])", &["tests the victim"]);
    refused(
        LOOT,
        "target: PoiseDamage",
        "target: PoiseDamage, when: (require: [Moving])",
        &["cannot depend on its wearer"],
    );
    refused(LOOT, "ignore: [Moving]", "ignore: [LowHealth]", &["both required and ignored"]);
}

#[test]
fn a_field_that_its_kind_never_reads_is_an_error() {
    refused(
        LOOT,
        "min_level: 20",
        r#"spawn_weights: {"weapon": 1}"#,
        &["`spawn_weights` means nothing on this Implicit"],
    );
    refused(LOOT, r#"{"weapon": 35}"#, r#"{"weapon": 35}, tiers: {T1: (1, 2)}"#, &["`tiers` means nothing"]);
    only_error(&Files::fixture().edit(LOOT, "fixed: 7,", ""), &["`unique_glow` has no value"]);
    only_error(
        &Files::fixture().edit(LOOT, "Increased, target: WeaponDamage", "Flat, target: WeaponDamage"),
        &["fractions"],
    );
}

#[test]
fn a_modifiers_text_must_fit_its_effect() {
    refused(DEEP, "{+value}", "{vlaue}", &["nothing fills `{vlaue}`", "`value`"]);
    refused(DEEP, "{+value}", "12", &["does not show the value"]);
    refused(DEEP, "{+value}", "+{value}", &["its own sign"]);
    refused(ECHOES, "{restores}", "{drain}", &["nothing fills `{drain}`"]);
    only(&Files::fixture().edit(ECHOES, "{hits}", "4").problems(), &["will not follow"]);
}

#[test]
fn an_ability_needs_numbers_that_can_work() {
    refused(ECHOES, "hits: 4", "hits: 0", &["`hits` cannot be 0"]);
    refused(ECHOES, "at_or_below: 0.35", "at_or_below: 35", &["from 0 to 1"]);
    let cascade = Files::shipped().edit("content/modifiers/echoes.ron", "Bleed, stacks: 5", "Bleed, stacks: 5000");
    only_error(&cascade, &["would never burst"]);
}

#[test]
fn an_armour_base_lists_the_armour_implicit_alone() {
    refused(BASES, r#"["armor_implicit"]"#, r#"["armor_implicit", "implicit_keen"]"#, &["is armour"]);
}

#[test]
fn a_weapon_needs_its_slot_damage_and_three_ranks() {
    refused(BASES, "slot: Weapon,", "slot: Amulet,", &["has weapon numbers"]);
    refused(BASES, "{Physical: 13}", "{}", &["deals no damage"]);
    refused(BASES, ", Dread: D},", "},", &["no rank for Dread"]);
    refused(BASES, "Ferocity: A", "Ferocity: S", &["rank S has no row"]);
    refused(BASES, "slot: Helm, ", "", &["has no slot"]);
}

#[test]
fn a_pool_needs_a_marked_base_a_known_desire_and_enough_for_its_slots() {
    refused(DUSK, "relic_ring", "ring", &["no marked base"]);
    refused(DUSK, r#"[(task: "Desire.Kill.LowHealth", target: 5, text: "Kill while hurt")]"#, "[]", &["no Desire"]);
    refused(DUSK, "Kill.LowHealth", "Kill.LowHelth", &["no Desire tag", "`Desire.Kill.LowHealth`"]);
    refused(DUSK, "target: 5", "target: 0", &["`target` cannot be 0"]);
    refused(DUSK, r#""echo_nova", "#, "", &["2 Echo slots, but lists 1"]);
    refused(DUSK, r#""burden_frail""#, "", &["1 Burden slots, but lists 0"]);
}

#[test]
fn an_echo_cannot_share_a_family_and_one_that_no_pool_lists_is_a_warning() {
    refused(ECHOES, r#"id: "echo_might","#, r#"id: "echo_might", family: "health","#, &["shares its family"]);
    only(&Files::fixture().edit(DAWN, r#", "echo_might""#, "").problems(), &["no item can have `echo_might`"]);
}

#[test]
fn the_tables_must_be_in_range() {
    let generation = "content/generation.ron";
    refused(generation, "{1: 1, ", "{", &["no row for level 1"]);
    refused(generation, "70: 3", "70: 0", &["cannot be 0"]);
    refused(generation, "(1, 2)", "(2, 1)", &["from 2 to 1"]);
    refused(generation, "weight: 10", "weight: 0", &["`weight` cannot be 0"]);
    let no_swings = Files::fixture().edit("content/balance.ron", "ranged: [\n", "ranged: [\n//");
    only_error(&no_swings, &["`ranged` has no swings"]);
    refused(CURVE, "0.15", "15", &["`quality_variance`"]);
    only_error(&Files::shipped().edit("content/enemies.ron", " health: ", " health: -"), &["`health` cannot be -"]);
}
