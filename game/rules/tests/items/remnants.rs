//! Pools, eras, the seal and Desires.

use crate::support::*;
use remnant_rules::content::{Content, RemnantPool};
use remnant_rules::item::{self, Item, ModKind, Tier, is_known_desire, kill_meets_desire};
use std::collections::BTreeSet;

fn dawn_pool() -> RemnantPool {
    FIXTURE.remnant_pool("dawn_pool").unwrap().clone()
}

#[test]
fn a_remnant_is_sealed_with_two_distinct_echoes_a_burden_and_a_desire_at_zero() {
    for era in SHIPPED.eras() {
        let pool = SHIPPED.remnant_pool(&era.pool).unwrap();
        for item in remnants(&SHIPPED, &era.id, 30, 200) {
            let [first, second] = of_kind(&item, ModKind::Echo)[..] else { panic!("{item:?}") };
            let [burden] = of_kind(&item, ModKind::Burden)[..] else { panic!("{item:?}") };
            assert!(first.id != second.id && pool.echoes.contains(&first.id) && pool.echoes.contains(&second.id));
            assert!(pool.burdens.contains(&burden.id) && pool.bases.contains(&item.base));
            let state = item.remnant().unwrap();
            assert_eq!((&state.era, &state.pool, state.is_awakened()), (&era.id, &pool.id, false));
            let desire = state.desire().unwrap();
            assert!(
                desire.progress == 0
                    && pool.desires.iter().any(|one| (&one.task, one.target) == (&desire.task, desire.target))
            );
        }
    }
}

#[test]
fn a_pool_sets_the_slot_counts_and_the_desires_with_their_text() {
    let content = Files::fixture()
        .edit(DAWN, "echo_slots: 2", "echo_slots: 3")
        .edit(DAWN, "burden_slots: 1", "burden_slots: 2")
        .load();
    let items = remnants(&content, "dawn", 1, 30);
    assert!(
        items.iter().all(|item| of_kind(item, ModKind::Echo).len() == 3 && of_kind(item, ModKind::Burden).len() == 2)
    );
    let texts: BTreeSet<String> = items.iter().map(|item| item.remnant().unwrap().desire().unwrap().text()).collect();
    assert_eq!(texts, ["Kill 40 enemies".into(), "Kill the bleeding".into()].into());
}

#[test]
fn a_roll_skips_bases_without_the_marker() {
    let content = Files::fixture().edit(DAWN, r#"["relic_blade"]"#, r#"["sword", "relic_blade"]"#).load();
    only(content.warnings(), &["`sword` has no Remnant marker"]);
    assert!(remnants(&content, "dawn", 1, 50).iter().all(|item| item.base == "relic_blade"));
}

#[test]
fn an_echo_or_burden_with_ranges_rolls_tier_and_value_as_an_affix_does() {
    let items = remnants(&FIXTURE, "dawn", 15, 300);
    let rolls_of = |id: &str| -> BTreeSet<_> {
        let rolled = items.iter().flat_map(Item::all_mods).filter(|rolled| rolled.id == id);
        rolled.map(|rolled| (rolled.tier, rolled.value.map(|value| value as u32))).collect()
    };
    let expected = (1..=6).map(|value| (Some(if value <= 3 { Tier::T5 } else { Tier::T4 }), Some(value))).collect();
    assert_eq!(rolls_of("echo_might"), expected);
    assert_eq!(rolls_of("burden_frail"), expected);
    assert_eq!(rolls_of("echo_nova"), [(None, None)].into());
}

#[test]
fn a_pool_that_cannot_be_rolled_says_why() {
    for (pool, why) in [
        (RemnantPool { bases: vec!["sword".into()], ..dawn_pool() }, "no marked base"),
        (RemnantPool { echo_slots: 4, ..dawn_pool() }, "fewer Echoes than slots"),
        (RemnantPool { burdens: Vec::new(), ..dawn_pool() }, "fewer Burdens than slots"),
        (RemnantPool { desires: Vec::new(), ..dawn_pool() }, "no Desire"),
    ] {
        assert!(item::roll_remnant(&FIXTURE, &pool, level(1), 0).unwrap_err().to_string().contains(why));
    }
    assert_eq!(
        FIXTURE.reward_pool("dwan", None).unwrap_err().to_string(),
        "there is no era `dwan`; did you mean `dawn`?"
    );
    assert!(FIXTURE.reward_pool("dawn", Some("dusk_pol")).unwrap_err().to_string().contains("`dusk_pool`"));
}

#[test]
fn an_events_own_pool_wins_over_its_eras_and_stamps_its_own_era() {
    assert_eq!(FIXTURE.reward_pool("dawn", None).unwrap().id, "dawn_pool");
    let item =
        item::roll_remnant(&FIXTURE, FIXTURE.reward_pool("dawn", Some("dusk_pool")).unwrap(), level(1), 0).unwrap();
    assert_eq!((item.base.as_str(), item.remnant().unwrap().era.as_str()), ("relic_ring", "dusk"));
}

#[test]
fn a_pool_labelled_with_another_era_than_its_row_is_an_error() {
    refused(ERAS, r#"pool: "dusk_pool""#, r#"pool: "dawn_pool""#, &["labelled with the era `dawn`, not `dusk`"]);
}

fn sharing_a_base() -> Content {
    Files::fixture().edit(DUSK, "relic_ring", "relic_blade").load()
}

#[test]
fn era_belongs_to_the_item_so_two_eras_can_roll_one_base() {
    for era in ["dawn", "dusk"] {
        let item = &remnants(&sharing_a_base(), era, 1, 1)[0];
        assert_eq!((item.base.as_str(), item.remnant().unwrap().era.as_str()), ("relic_blade", era));
    }
    refused(BASES, "remnant: true,", r#"remnant: true, era: "dawn","#, &["no field `era`"]);
}

#[test]
fn drops_in_era_is_a_reverse_lookup_that_warns_of_none_or_several() {
    let eras =
        |content: &Content, base| content.drops_in_eras(base).iter().map(|era| era.id.clone()).collect::<Vec<_>>();
    assert_eq!(eras(&FIXTURE, "relic_ring"), ["dusk"]);
    let shared = sharing_a_base();
    assert_eq!(eras(&shared, "relic_blade"), ["dawn", "dusk"]);
    assert!(eras(&shared, "relic_ring").is_empty());
    only(&shared.warnings()[..1], &["`relic_blade` drops in several eras: dawn, dusk"]);
    only(&shared.warnings()[1..], &["`relic_ring` drops in no era"]);
}

#[test]
fn a_remnant_base_is_never_an_ordinary_drop() {
    let dropped: BTreeSet<String> =
        (0..3000).map(|seed| item::roll_drop(&SHIPPED, level(1), seed).unwrap().base).collect();
    let ordinary = SHIPPED.bases().iter().filter(|base| !base.remnant && base.drop_weight > 0);
    assert_eq!(dropped, ordinary.map(|base| base.id.clone()).collect());
}

#[test]
fn a_remnant_base_has_its_own_name_icon_lore_and_fixed_unique_modifiers() {
    for item in remnants(&FIXTURE, "dawn", 90, 20) {
        assert_eq!(item.name(&FIXTURE), "Daybreak");
        let [unique] = of_kind(&item, ModKind::Unique)[..] else { panic!("{item:?}") };
        assert_eq!((unique.id.as_str(), unique.tier, unique.value), ("unique_glow", None, Some(7.0)));
    }
    refused(BASES, r#" lore: "It set.","#, "", &["has no lore"]);
    refused(BASES, "Evenfall", "Ring", &["has the name of `ring`"]);
    only(&Files::fixture().edit(BASES, "relic_ring.png", "ring.png").problems(), &["has the icon of `ring`"]);
}

#[test]
fn the_first_remnant_is_the_same_item_with_the_pools_first_desire() {
    let first = item::roll_first_remnant(&FIXTURE, &dawn_pool(), level(9), 4).unwrap();
    let later = item::roll_remnant(&FIXTURE, &dawn_pool(), level(9), 4).unwrap();
    assert!(first.all_mods().eq(later.all_mods()));
    assert_eq!(first.remnant().unwrap().desire().unwrap().target, 8);
}

#[test]
fn echoes_and_burdens_pass_the_gate_together_and_only_once_awake() {
    let mut item = remnants(&FIXTURE, "dawn", 1, 1).remove(0);
    assert!(item.active_mods().eq(&item.mods));
    item.remnant_mut().unwrap().awaken();
    assert_eq!(item.active_mods().count(), item.mods.len() + 3);
    assert_eq!(item.remnant().unwrap().desire(), None);
}

#[test]
fn feeding_stops_at_the_target_and_does_not_awaken() {
    let mut item = remnants(&FIXTURE, "dusk", 1, 1).remove(0);
    let state = item.remnant_mut().unwrap();
    assert_eq!([(); 6].map(|()| state.feed()), [false, false, false, false, true, true]);
    assert_eq!((state.desire().unwrap().progress, state.is_awakened()), (5, false));
    state.awaken();
    assert!(!state.feed() && state.is_awakened());
}

#[test]
fn changing_state_lives_in_a_typed_module_that_is_saved_with_the_item() {
    let mut item = remnants(&FIXTURE, "dusk", 1, 1).remove(0);
    item.remnant_mut().unwrap().feed();
    let mut saved = serde_json::to_value(&item).unwrap();
    assert_eq!(saved["state"]["remnant"]["seal"]["Sealed"]["target"], 5, "the item keeps its own Desire");
    saved["state"]["another_mechanic"] = serde_json::json!({"charge": 3});
    assert_eq!(serde_json::from_value::<Item>(saved).unwrap(), item);
    assert_eq!(rolls(&FIXTURE, "relic_ring", 1, 1)[0].remnant(), None, "a base has only the marker");
}

#[test]
fn a_kill_meets_a_desire_by_its_tag_and_an_unknown_tag_always_counts() {
    for task in ["Desire.Kill.Any", "", "Desire.Kill.Politely"] {
        assert!(kill_meets_desire(task, false, 1.0));
    }
    assert!(
        kill_meets_desire("Desire.Kill.Bleeding", true, 1.0) && !kill_meets_desire("Desire.Kill.Bleeding", false, 0.1)
    );
    assert!(
        kill_meets_desire("Desire.Kill.LowHealth", false, 0.4999)
            && !kill_meets_desire("Desire.Kill.LowHealth", true, 0.5)
    );
    assert!(
        is_known_desire("") && is_known_desire("Desire.Kill.LowHealth") && !is_known_desire("Desire.Kill.Politely")
    );
}
