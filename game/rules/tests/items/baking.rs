//! Baking flat damage tiers.

use crate::support::*;
use remnant_rules::content::{Content, Severity, Tier, ValueRange, bake};

const BAKED: &str = "tiers: {
                T5: (1, 2), // The narrowest that a bake allows.
                T4: (3, 6), T3: (12, 17), T2: (17, 26), T1: (34, 46),
            },";

fn baked(files: Files) -> Files {
    let rewrite = bake(&files.0).unwrap();
    rewrite.files.iter().fold(files, |files, (file, text)| files.with(file, text))
}

#[test]
fn fractions_bake_at_each_tiers_unlock_level_at_least_two_values_wide() {
    let content = baked(Files::fixture().edit(LOOT, "reference_damage: 13", "reference_damage: 100")).load();
    let tiers = &content.modifier("flat_fire").unwrap().tiers;
    let hit = |at| 100.0 * content.level_scale(level(at));
    assert_eq!(tiers[&Tier::T4], ValueRange((hit(15) * 0.1).round(), (hit(15) * 0.2).round()));
    assert_eq!(tiers[&Tier::T1], ValueRange((hit(60) * 0.3).round(), (hit(60) * 0.4).round()));

    let content = baked(Files::fixture().edit(LOOT, "T1: (0.3, 0.4)", "T1: (0.3, 0.3)")).load();
    assert_eq!(content.modifier("flat_fire").unwrap().tiers[&Tier::T1], ValueRange(34.0, 35.0));
}

#[test]
fn a_stale_bake_still_loads_but_is_an_error_that_names_the_command() {
    for (file, from, to) in [(LOOT, "T3: (12, 17)", "T3: (12, 99)"), (LOOT, "T4: 15", "T4: 20"), (CURVE, "0.28", "0.5")]
    {
        let files = Files::fixture().edit(file, from, to);
        let problem = only(Content::load(&files.0).unwrap().warnings(), &["`flat_fire` is stale", "`remnant bake`"]);
        assert_eq!(problem.severity, Severity::Error);
        assert!(bake(&baked(files).0).unwrap().files.is_empty());
    }
}

#[test]
fn a_bake_changes_the_stale_numbers_and_no_other_byte() {
    let as_windows_saves_it = |files: Files| {
        let text = format!("\u{feff}{}", files.0[LOOT].replace('\n', "\r\n"));
        files.with(LOOT, &text)
    };
    let stale = Files::fixture().edit(LOOT, "T5: (1, 2)", "T5: (7, 8)").edit(LOOT, "T1: (34, 46)", "T1: (1, 1)");
    assert_eq!(baked(as_windows_saves_it(stale)).0, as_windows_saves_it(Files::fixture()).0);
}

#[test]
fn a_bake_writes_tiers_that_are_missing() {
    for left in ["", "tiers: {},", "tiers: {T3: (1, 1)},"] {
        let content = baked(Files::fixture().edit(LOOT, BAKED, left)).load();
        assert_eq!(content.fingerprint(), FIXTURE.fingerprint());
    }
}

#[test]
fn a_bake_refuses_content_that_it_cannot_read() {
    only(&bake(&Files::fixture().without(CURVE).0).unwrap_err(), &["missing"]);
    only(&bake(&Files::fixture().edit(CURVE, "1.06", "400").0).unwrap_err(), &["`exponent`"]);
    only(&bake(&Files::fixture().edit(LOOT, "fractions", "fraction").0).unwrap_err(), &["`fractions`"]);
}
