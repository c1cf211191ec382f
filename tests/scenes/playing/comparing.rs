//! Reading an item and judging it, in the bag and on the ground.

use super::*;
use remnant_rules::content::Attribute;

fn awake(game: &Run, era: &str, seed: u64) -> Item {
    let mut remnant = rolled(game, era, 100, seed);
    remnant.remnant_mut().unwrap().awaken();
    remnant
}

fn figure(line: &str) -> f32 {
    line.lines().last().unwrap().parse().unwrap()
}

#[test]
fn every_echo_and_burden_gained_or_lost_is_named_before_any_figure() {
    let mut game = Scenario::yard().start();
    let (content, mut cut) = (game.content(), 0);
    game.open(Screen::Bag);
    for seed in 0..8 {
        let old = awake(&game, "factory", seed);
        let slot = |item: &Item| content.base(&item.base).unwrap().slot;
        let rivals = (0..200).flat_map(|seed| ["drowned", "astral"].map(|era| awake(&game, era, seed)));
        let Some(new) = rivals.into_iter().find(|it| slot(it) == slot(&old)) else { continue };
        let (lost, gained) = (secrets(&game, &old), secrets(&game, &new));
        // Twice, for a ring's two hands.
        for _ in 0..2 {
            let worn = game.receive(old.clone());
            game.equip(worn);
        }
        game.empty_bag();
        let new = game.receive(new);
        game.hover(&game.cell_of(new));
        let words = game.text("comparison");
        let lines: Vec<_> = words.lines().skip(1).collect();
        let powers: Vec<_> = lines.chunks(2).take_while(|it| matches!(it, [_, "gained" | "lost"])).collect();
        for (names, others, word) in [(&lost, &gained, "lost"), (&gained, &lost, "gained")] {
            for name in names.iter().filter(|name| !others.contains(name)) {
                assert!(powers.contains(&&[name.as_str(), word][..]), "{name} is not {word} first in\n{words}");
            }
        }
        assert_fits(&game, &["comparison"]);
        cut += usize::from(words.contains("more changes"));
    }
    assert!(cut > 0, "no comparison was long enough to be cut");
}

#[test]
fn a_weapon_of_another_attribute_is_compared_as_it_is_and_after_a_respec() {
    let mut game = Scenario::yard().start();
    game.empty_bag();
    game.cheat(Cheat::Experience(1_000_000));
    let [maul, bow, better] = [("maul", 40), ("longbow", 40), ("maul", 45)].map(|(id, at)| rolled(&game, id, at, 1));
    let [maul, bow, better] = [maul, bow, better].map(|weapon| game.receive(weapon));
    game.equip(maul);
    game.command(Command::SpendAllPoints(Attribute::Ferocity));
    game.open(Screen::Bag);
    game.hover(&game.cell_of(better));
    assert!(game.shows("comparison") && !game.shows("comparison.respec"));

    game.hover(&game.cell_of(bow));
    let (before, respec) = (figure(&game.text("bag.figure")), game.text("comparison.respec"));
    let lines = [game.texts("comparison.better"), game.texts("comparison.worse")].concat();
    let as_it_is =
        figure(lines.iter().find(|it| it.starts_with(game.content().text("stat.damage_per_second"))).unwrap());
    assert!(respec.contains("Clarity") && figure(&respec) > as_it_is, "{respec}");
    game.equip(bow);
    assert!((figure(&game.text("bag.figure")) - before - as_it_is).abs() <= 1.5);
    game.command(Command::ResetPoints);
    game.command(Command::SpendAllPoints(Attribute::Clarity));
    assert!((figure(&game.text("bag.figure")) - before - figure(&respec)).abs() <= 1.5);
}

#[test]
fn a_remnants_own_modifier_stands_above_its_affixes_and_is_brighter() {
    let mut game = Scenario::yard().start();
    let has_one = |item: &Item| item.mods.iter().any(|rolled| rolled.kind == ModKind::Unique);
    let remnant = game.receive((0..).map(|seed| awake(&game, "factory", seed)).find(has_one).unwrap());
    game.open(Screen::Bag);
    game.hover(&game.cell_of(remnant));
    let (own, affix) = (game.widget("tooltip.own"), game.widget("tooltip.affix"));
    let light = |ink: Color| 0.3 * f32::from(ink.r) + 0.59 * f32::from(ink.g) + 0.11 * f32::from(ink.b);
    assert!(own.bounds.y() < affix.bounds.y() && light(own.ink) > light(affix.ink));
}

#[test]
fn pointing_at_a_drop_or_its_label_shows_its_tooltip_and_comparison_clear_of_the_hero() {
    let mut game = Scenario::yard().start();
    let helm = game.give("iron_helm");
    let (name, at) = (game.item(helm).name(&game.content()), game.hero().pose.at);
    game.command(Command::Drop(helm));
    game.teleport(at.x + 3.0, at.z);
    game.wait(1.0);
    assert!(!game.shows("tooltip"));
    let drop = pixel_at(&game, game.level().containers[0].at);
    for pixel in [game.widget("loot.name").bounds.center(), drop] {
        game.point_at(pixel);
        assert_eq!(game.text("tooltip.name"), name);
        let cards = ["tooltip", "comparison"].map(|card| game.widget(card).bounds.inflate(40.0, 40.0));
        assert!(!cards.iter().any(|card| card.contains(drop) || card.contains(pixel_at(&game, game.hero().pose.at))));
    }
    let foe = game.spawn("foreman", at + Vec2::new(3.0, 8.0));
    assert!(!game.shows("tooltip"), "in a fight the mouse is aiming");
    game.kill(foe);

    game.pad(PadButton::West);
    assert!(!game.shows("tooltip"));
    game.teleport(at.x, at.z);
    assert_eq!(game.text("tooltip.name"), name, "a pad points by standing near");
}

#[test]
fn the_figures_count_a_vow_while_it_binds_and_say_that_they_leave_out_a_sealed_echo() {
    let vows = include_str!("../../../data/content/powers/vows.ron")
        .replace("Raise(factor: Cooldown, value: 120)", "Stat(target: AttackSpeed, value: -20)");
    let damage = ["vow_thirst", "vow_silence"].map(|vow| {
        let mut game = Scenario::yard().file("content/powers/vows.ron", vows.clone()).open(ARENA).start();
        game.cheat(Cheat::Vow(vow.into()));
        game.start_hold();
        let sealed = game.give_remnant();
        game.open(Screen::Bag);
        game.hover(&game.cell_of(sealed));
        assert!(game.shows("comparison.sealed") && game.shows("bag.portrait"));
        figure(&game.texts("bag.figure")[0])
    });
    assert!(damage[1] < damage[0], "{damage:?}");
}
