//! Names, tooltips and the string table.

use crate::support::*;
use remnant_rules::content::Content;
use remnant_rules::item::{Item, LineStyle, Reveal, Tier, tooltip};

fn lines(content: &Content, item: &Item, style: LineStyle) -> Vec<String> {
    tooltip(content, item, Reveal::Player)
        .into_iter()
        .filter(|line| line.style == style)
        .map(|line| line.text)
        .collect()
}

fn remnant_with(id: &str) -> Item {
    remnants(&FIXTURE, "dawn", 5, 20).into_iter().find(|item| has(item, id)).unwrap()
}

#[test]
fn a_negative_roll_prints_its_sign() {
    let item = sword(5, &[("light", -14.0), ("quick", 3.0)]);
    assert_eq!(lines(&FIXTURE, &item, LineStyle::Affix), ["-14% Stamina Cost of Attacks", "+3% Speed"]);
    let plain = Files::fixture().edit(LOOT, "{+value}% Stamina", "{value}% Stamina").load();
    assert_eq!(lines(&plain, &item, LineStyle::Affix)[0], "-14% Stamina Cost of Attacks");
}

#[test]
fn a_sealed_tooltip_hides_each_echo_and_burden_and_counts_the_desire() {
    let mut item = remnants(&FIXTURE, "dusk", 5, 1).remove(0);
    item.remnant_mut().unwrap().feed();
    assert_eq!(lines(&FIXTURE, &item, LineStyle::Echo), ["???", "???"]);
    assert_eq!(lines(&FIXTURE, &item, LineStyle::Burden), ["???"]);
    let [desire] = &lines(&FIXTURE, &item, LineStyle::Desire)[..] else { panic!() };
    assert!(desire.contains("Kill while hurt") && desire.ends_with(" 1 / 5"), "{desire}");
    assert!(tooltip(&FIXTURE, &item, Reveal::Designer).iter().any(|line| line.text.contains("Nova")));
}

#[test]
fn an_awakened_tooltip_shows_their_text_and_no_desire() {
    let mut item = remnants(&FIXTURE, "dusk", 5, 1).remove(0);
    item.remnant_mut().unwrap().awaken();
    assert!(lines(&FIXTURE, &item, LineStyle::Echo).contains(&"Nova: Every 4 hits, 70% as Electric".into()));
    assert!(lines(&FIXTURE, &item, LineStyle::Burden)[0].starts_with("Frail: +"));
    assert!(lines(&FIXTURE, &item, LineStyle::Desire).is_empty());
}

#[test]
fn nothing_in_a_sealed_tooltip_depends_on_what_is_sealed() {
    // This Burden halves the weapon's damage, which the tooltip shows.
    let mut item = remnant_with("burden_dull");
    let saved = serde_json::to_string(&item).unwrap();
    let other: Item =
        serde_json::from_str(&saved.replace("burden_dull", "burden_frail").replace("echo_", "gone_")).unwrap();
    assert_eq!(tooltip(&FIXTURE, &item, Reveal::Player), tooltip(&FIXTURE, &other, Reveal::Player));
    item.remnant_mut().unwrap().awaken();
    assert_ne!(lines(&FIXTURE, &item, LineStyle::Property), lines(&FIXTURE, &other, LineStyle::Property));
}

#[test]
fn an_abilitys_text_takes_its_numbers_from_its_data() {
    let content = Files::fixture().edit(ECHOES, "hits: 4", "hits: 9").edit(ECHOES, "power: 0.7", "power: 1.25").load();
    let mut item = remnant_with("echo_nova");
    item.remnant_mut().unwrap().awaken();
    assert!(lines(&content, &item, LineStyle::Echo).contains(&"Nova: Every 9 hits, 125% as Electric".into()));
}

#[test]
fn a_weapons_tooltip_shows_the_damage_functions_numbers_and_its_scaling() {
    let item = sword(5, &[("flat_fire", 3.0), ("more_fire", 50.0), ("scaling_ferocity", 1.25)]);
    assert_eq!(lines(&FIXTURE, &item, LineStyle::Property)[..2], ["Damage: 17.5", "13 Physical, 4.5 Fire"]);
    assert_eq!(lines(&FIXTURE, &item, LineStyle::Scaling), ["+1.25% for each Ferocity"]);
}

#[test]
fn a_wearer_condition_is_put_into_words() {
    let line = &lines(&FIXTURE, &sword(5, &[("wary", 9.0)]), LineStyle::Affix)[0];
    assert_eq!(line, "+9% Damage while at low health and while standing still");
}

#[test]
fn an_item_is_named_for_its_best_prefix_and_suffix() {
    assert_eq!(sword(5, &[]).name(&FIXTURE), "Sword");
    let mut item = sword(40, &[("poise", 1.0), ("flat_fire", 1.0), ("quick", 1.0), ("light", 1.0)]);
    item.mods[1].tier = Some(Tier::T3);
    assert_eq!(item.name(&FIXTURE), "Burning Sword of Haste");
}

#[test]
fn an_unknown_base_or_modifier_is_named_as_such() {
    let mut item = sword(5, &[("poise", 1.0)]);
    (item.base, item.mods[0].id) = ("lost_base".into(), "lost_mod".into());
    assert!(lines(&FIXTURE, &item, LineStyle::Name)[0].contains("lost_base"));
    assert!(lines(&FIXTURE, &item, LineStyle::Affix)[0].contains("lost_mod"));
}

#[test]
fn phrases_fill_in_one_pass_and_a_missing_key_gives_the_key() {
    let content = Files::fixture().with("content/text/more.ron", r#"{"greet": "{a} meets {b} at {c}"}"#).load();
    assert_eq!(content.phrase("greet", &[("a", &"{b}"), ("b", &7)]), "{b} meets 7 at {c}");
    assert_eq!(content.text("no.such.key"), "no.such.key");
}
