//! Items composed by hand, and the tools that mend loadouts.

use crate::support::*;
use remnant_rules::content::{AuthoredItem, AuthoredMod, AuthoredRemnant, Mending, Rewrite, mend_loadouts};
use remnant_rules::item::{Item, ModKind, Tier, compose};

fn authored(item: &Item) -> AuthoredItem {
    let mods = item.all_mods().filter(|rolled| rolled.kind != ModKind::Unique);
    AuthoredItem {
        base: item.base.clone(),
        level: item.level,
        quality: item.quality,
        mods: mods
            .map(|rolled| AuthoredMod { id: rolled.id.clone(), tier: rolled.tier, value: rolled.value })
            .collect(),
        remnant: item.remnant().map(|state| AuthoredRemnant { pool: state.pool.clone(), awakened: true }),
    }
}

fn mend(files: &Files, mending: Mending) -> Rewrite {
    mend_loadouts(&files.0, mending).unwrap()
}

#[test]
fn whatever_the_generator_rolls_can_be_composed() {
    for at in [1, 40, 90] {
        let plain = SHIPPED.bases().iter().flat_map(|base| rolls(&SHIPPED, &base.id, at, 5));
        for mut item in plain.chain(remnants(&SHIPPED, "drowned", at, 30)) {
            item.remnant_mut().into_iter().for_each(|state| state.awaken());
            assert_eq!(compose(&SHIPPED, &authored(&item)), Ok(item));
        }
    }
}

#[test]
fn a_composed_item_holds_an_implicit_only_at_its_pinned_tier() {
    let mut item = FIXTURE.loadouts()[0].items[0].clone();
    assert!(compose(&FIXTURE, &item).is_ok());
    for (tier, value) in [(Tier::T4, 5.0), (Tier::T2, 11.0)] {
        item.mods[0] = AuthoredMod { id: "implicit_keen".into(), tier: Some(tier), value: Some(value) };
        assert!(compose(&FIXTURE, &item).unwrap_err().to_string().contains("tier: T3"));
    }
}

#[test]
fn migrating_snaps_a_stored_roll_to_the_nearest_edge_and_keeps_comments() {
    for (stored, edge) in [("value: 99", "value: 17"), ("value: 2", "value: 12")] {
        let files = Files::fixture().edit(KIT, "value: 17", stored);
        only(files.load().warnings(), &["outside its range", "`remnant loadouts migrate`"]);
        assert_eq!(mend(&files, Mending::Migrate).files[KIT], Files::fixture().edit(KIT, "value: 17", edge).0[KIT]);
    }
    assert_eq!(mend(&Files::fixture(), Mending::Repair), Rewrite::default());
}

#[test]
fn repairing_mends_the_illegal_rolls_that_migrating_leaves() {
    let after = |line: &str| format!("value: 1.5),\n                {line},");
    let added = |line: &str| ("value: 1.5),".to_string(), after(line), "value: 1.5),".to_string());
    let changed = |from: &str, to: &str, mended: &str| (from.to_string(), to.to_string(), mended.to_string());
    for ((from, to, mended), why) in [
        (changed("T3, value: 8", "T5, value: 2", "T3, value: 7"), "cannot roll at level 40"),
        (changed("T4, value: 5", "T1, value: 14", "T3, value: 9"), "cannot roll at level 40"),
        (changed("tier: T4)", "tier: T4, value: 3)", "tier: T4)"), "cannot roll"),
        (changed("quality: 1.1", "quality: 2", "quality: 1.15"), "quality 2"),
        (added(r#"(id: "poise", tier: T5, value: 1)"#), "one Prefix too many"),
        (added(r#"(id: "light", tier: T5, value: -12)"#), "repeats the family"),
        (added(r#"(id: "wary", tier: T5, value: 1)"#), "does not roll on"),
        (added(r#"(id: "early", tier: T5, value: 1)"#), "does not roll at level 40"),
        (added(r#"(id: "echo_nova")"#), "does not roll on"),
        (added(r#"(id: "quikc", tier: T5, value: 1)"#), "did you mean `quick`"),
    ] {
        let files = Files::fixture().edit(KIT, &from, &to);
        let migrated = mend(&files, Mending::Migrate);
        assert!(migrated.files.is_empty());
        only(&migrated.remaining, &[why, "`remnant loadouts repair`"]);
        let repaired = files.clone().with(KIT, &mend(&files, Mending::Repair).files[KIT]);
        assert_eq!(repaired.0[KIT], Files::fixture().edit(KIT, &from, &mended).0[KIT]);
        assert_eq!(repaired.problems(), []);
    }
}

#[test]
fn what_no_tool_can_guess_is_left_to_the_designer() {
    only(
        &mend(&Files::fixture().edit(KIT, "\"sword\"", "\"swrod\""), Mending::Repair).remaining,
        &["did you mean `sword`"],
    );
    let two_weapons = Files::fixture().edit(KIT, "items: [", r#"items: [(base: "stick", level: 1),"#);
    only(&two_weapons.problems(), &["no Weapon slot is left"]);
}
