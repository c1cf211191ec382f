//! The character sheet's figures are those of the hero who fights.

use super::*;
use remnant_rules::{
    camp::Outfit,
    content::{Attribute, Operation, Stat},
    item::Reveal,
};

fn outfit(game: &Game) -> Outfit<'_> {
    Outfit::of(game.world.content(), game.me())
}

#[test]
fn a_stat_lists_each_item_that_adds_to_it_and_they_make_its_total() {
    let mut game = with_gold(0);
    let ring = game.wear(item("iron_ring", &[("max_health", 20.0), ("dread", 3.0)]));
    let coat = game.wear(item("padded_coat", &[("max_health_percent", 10.0)]));
    game.give(item("iron_ring", &[("max_health", 99.0)]));
    let line = outfit(&game).line(Stat::MaxHealth);
    let sources: Vec<_> = line.sources.iter().map(|it| (it.item, it.operation, it.value, it.counts)).collect();
    assert_eq!(sources, [(coat, Operation::Increased, 10.0, true), (ring, Operation::Flat, 20.0, true)]);
    assert_eq!((line.base, line.total), (HEALTH, game.hero().health.max));
    assert_near(line.total, 132.0);
}

#[test]
fn a_spent_point_is_part_of_the_heros_own_attribute() {
    let mut game = with_gold(0);
    game.wear(item("iron_ring", &[("dread", 3.0)]));
    game.command(Command::SpendPoint(Attribute::Dread));
    let (line, start) = (outfit(&game).line(Stat::Attribute(Attribute::Dread)), CONTENT.balance().hero.attribute);
    assert_eq!((line.base, line.total), (start + 1.0, start + 4.0));
}

#[test]
fn the_sheets_hit_is_what_a_swing_deals() {
    let mut game = with_gold(0);
    game.wear(item("arming_sword", &[("scaling_ferocity", 1.5), ("weapon_physical", 30.0)]));
    game.wear(item("iron_ring", &[("increased_physical", 20.0), ("ferocity", 5.0)]));
    game.command(Command::SpendPoint(Attribute::Ferocity));
    game.spawn("post", AHEAD);
    let (hit, each_second) = (outfit(&game).hit(), outfit(&game).damage_per_second());
    assert_near(hits(&game.strike(), Origin::Strike)[0].amount, hit);
    game.act(Intent { strike: true, aim: Vec2::FORWARD, ..Intent::default() });
    let dealt: f32 = hits(&game.run(60), Origin::Strike).iter().map(|hit| hit.amount).sum();
    assert!((dealt - each_second).abs() <= hit * 1.5, "{dealt} against {each_second}");
}

#[test]
fn trying_an_item_on_foretells_wearing_it_with_all_that_it_displaces() {
    let mut game = with_gold(0);
    game.wear(item("buckler", &[("max_health", 20.0)]));
    let maul = rolled("maul", 5, 1);
    let figures = |it: &Outfit| [it.total(Stat::MaxHealth), it.total(Stat::BlockStrength), it.damage_per_second()];
    let (before, foretold) = (figures(&outfit(&game)), figures(&outfit(&game).trying(&maul, Slot::Weapon)));
    game.wear(maul);
    assert_eq!(figures(&outfit(&game)), foretold);
    assert!(before.iter().zip(foretold).all(|(before, after)| *before != after));
}

#[test]
fn nothing_behind_a_seal_reaches_the_sheet_or_a_tooltips_details() {
    let mods = [("burden_hollowed", -20.0)];
    let stat = match CONTENT.modifier(mods[0].0).unwrap().effect {
        remnant_rules::content::Effect::Stat { target, .. } => target,
        _ => unreachable!(),
    };
    let mut game = with_gold(0);
    let bare = outfit(&game).line(stat);
    game.wear(sealed(ANY, 1, &mods));
    assert_eq!(outfit(&game).line(stat), bare);
    game.kill();
    assert_eq!(outfit(&game).line(stat).sources.len(), 1);

    let lines = item::tooltip(&CONTENT, &rolled("factory", 60, 1), Reveal::Player);
    let hidden: Vec<_> = lines.iter().filter(|line| line.text == "???").collect();
    assert!(hidden.len() == 3 && hidden.iter().all(|line| line.detail.is_none()));
}

#[test]
fn a_lines_detail_is_its_tier_and_that_tiers_range() {
    let mut coat = item("padded_coat", &[("max_health_percent", 9.0)]);
    coat.mods[0].tier = Some(item::Tier::T3);
    let details: Vec<_> =
        item::tooltip(&CONTENT, &coat, Reveal::Player).into_iter().filter_map(|it| it.detail).collect();
    assert_eq!(details, ["T3  8 to 9"]);
}
