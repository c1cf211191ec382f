//! A weapon deals what a player reads on it. Only the tooltip's words are used here, never the numbers behind them.

use super::carriers::shipped;
use crate::harness::*;
use remnant_rules::item;

fn read(game: &Game, weapon: &Item) -> Vec<String> {
    remnant_rules::camp::Outfit::of(shipped(), game.world.character(ME).unwrap())
        .tooltip(weapon)
        .into_iter()
        .map(|line| line.text)
        .collect()
}

fn after(lines: &[String], label: &str) -> f32 {
    lines.iter().find_map(|line| line.strip_prefix(label)).unwrap().parse().unwrap()
}

/// The sum of the lines such as "+12% Damage Dealt", as a share.
fn share(lines: &[String], words: &str) -> f32 {
    let percents = lines.iter().filter_map(|line| line.strip_suffix(words)?.strip_suffix("% ")?.rsplit(' ').next());
    percents.map(|percent| percent.parse::<f32>().unwrap() / 100.0).sum()
}

fn first_hit(game: &mut Game) -> Hit {
    let dummy = game.spawn("dummy", AHEAD);
    let aim = game.enemy(dummy).pose.at - game.hero().pose.at;
    let mut events = game.act(Intent { strike: true, aim, ..Intent::default() });
    events.extend([game.act(Intent::default()), game.run(60)].concat());
    hits(&events, Origin::Strike)[0]
}

#[test]
fn a_thousand_rolled_weapons_hit_the_dummy_for_what_their_tooltips_say() {
    let bases: Vec<_> = shipped().bases().iter().filter(|base| base.weapon.is_some()).collect();
    for seed in 0..1000 {
        let mut game = Game::with(SHIPPED.1.clone(), camp());
        game.wear(item("iron_ring", &[("ferocity", (seed % 7) as f32), ("dread", (seed % 11) as f32)]));
        // A weapon that needs both hands puts this away, and its attribute with it.
        game.wear(item("buckler", &[("clarity", 9.0)]));
        game.wear(item("sabre", &[("ferocity", 30.0)]));
        let weapon = item::roll(shipped(), &bases[seed % bases.len()].id, level(1 + seed as u32 % 79), seed as u64);
        let weapon = weapon.unwrap();
        let lines = read(&game, &weapon);
        game.wear(weapon.clone());
        assert_eq!(read(&game, &weapon), lines, "it reads the same in the bag and in the hand");

        let hit = first_hit(&mut game);
        let holding = ["Damage Dealt", "Damage Dealt while at full health", "Damage Dealt while standing still"];
        let mut factor = 1.0 + holding.map(|words| share(&lines, words)).iter().sum::<f32>();
        if hit.critical {
            factor *= 1.0 + shipped().balance().hero.crit_damage / 100.0 + share(&lines, "Critical Damage");
        }
        let (said, dealt) = (after(&lines, "Damage with your attributes: "), hit.amount / factor);
        // The tooltip rounds to a tenth.
        assert!((dealt - said).abs() <= 0.051, "it dealt {dealt} x {factor}: {lines:#?}");
    }
}

#[test]
fn the_damage_with_attributes_follows_from_the_tooltips_other_lines() {
    let mut game = Game::with(SHIPPED.1.clone(), camp());
    game.wear(item("iron_ring", &[("ferocity", 5.0)]));
    let lines = read(&game, &item("arming_sword", &[("scaling_ferocity", 1.2), ("ferocity", 3.0)]));
    let points = shipped().balance().hero.attribute + 5.0 + 3.0;
    let wanted = after(&lines, "Damage: ") * (1.0 + points * share(&lines, "Damage for each point of Ferocity"));
    assert!((after(&lines, "Damage with your attributes: ") - wanted).abs() <= 0.051, "{lines:#?}");
}
