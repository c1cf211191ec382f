//! What the bot does with its items and its gold in camp.

use super::*;
use remnant_rules::{bot::Bot, camp::Outfit, content::Stat};

/// Lets the bot deal until it has done nothing with an item for a second, and gives what happened.
fn shop(game: &mut Game) -> Vec<Event> {
    let (mut bot, mut events, mut idle) = (Bot::new(ME), Vec::new(), 0);
    for _ in 0..6000 {
        let commands = bot.think(&game.world, &game.view()).into_iter();
        let errands = commands.filter(|it| !matches!(it, Command::Act(_) | Command::Embark(_) | Command::Interact(_)));
        let inputs: Vec<_> = errands.map(|command| Input::Command(ME, command)).collect();
        idle = if inputs.is_empty() { idle + 1 } else { 0 };
        events.extend(game.world.tick(&inputs));
        if idle > 60 {
            assert_eq!(refusals(&events), []);
            return events;
        }
    }
    panic!("it never finished: {:#?}", &events[events.len() - 8..]);
}

#[test]
fn the_bot_wears_the_better_item_and_sells_the_worse() {
    let mut game = roomy(0);
    let worse = game.wear(item("iron_helm", &[("max_health", 5.0)]));
    let better = game.give(item("iron_helm", &[("max_health", 50.0)]));
    shop(&mut game);
    assert_eq!(game.place_of(better), Some(Whereabouts::Equipped(Slot::Helm)));
    assert_eq!(game.place_of(worse), Some(Whereabouts::BuyBack));
}

#[test]
fn the_bot_feeds_a_remnant_before_a_better_item_and_sells_none() {
    let mut game = roomy(0);
    for _ in 0..2 {
        game.wear(item("iron_ring", &[("max_health", 500.0)]));
    }
    let remnants = [sealed(ANY, 9, &[]), awakened(&[]), awakened(&[])].map(|remnant| game.give(remnant));
    shop(&mut game);
    assert!(matches!(game.place_of(remnants[0]), Some(Whereabouts::Equipped(_))));
    assert!(remnants[1..].iter().all(|&uid| game.place_of(uid) == Some(Whereabouts::Stash)));
}

#[test]
fn the_bot_turns_gold_into_strength_and_then_stops() {
    let mut game = roomy(5000);
    let strength = |game: &Game| {
        let outfit = Outfit::of(game.world.content(), game.me());
        outfit.damage_per_second() * outfit.total(Stat::MaxHealth)
    };
    let (before, events) = (strength(&game), shop(&mut game));
    assert!(count!(events, Event::Camp { news: CampEvent::Bought { .. }, .. }) >= 5);
    assert!(count!(events, Event::Camp { news: CampEvent::Crafted { .. }, .. }) >= 1);
    assert!(strength(&game) > before * 1.3 && game.purse() > 0, "{before} became {}", strength(&game));
}

#[test]
fn the_bot_comes_to_rest_whatever_it_is_given() {
    for seed in 0..20 {
        let mut game = roomy(seed * 40);
        for index in 0..24 {
            let era = &CONTENT.eras()[index as usize % CONTENT.eras().len()].id;
            let mut found = match index % 3 {
                0 => rolled(era, 5, seed * 24 + index),
                _ => item::roll_drop(&CONTENT, level(1 + index as u32), seed * 24 + index).unwrap(),
            };
            found.remnant_mut().filter(|_| index % 2 == 0).into_iter().for_each(|remnant| remnant.awaken());
            game.give(found);
        }
        shop(&mut game);
        assert_eq!(game.belongings().bag, []);
        assert!(game.belongings().buy_back.iter().all(|sold| sold.owned.item.remnant().is_none()));
    }
}

#[test]
fn the_bot_keeps_a_sealed_remnant_on_until_it_wakes() {
    let mut game = roomy(0);
    game.give(echo("echo_static_charge"));
    let fed = [(); 2].map(|()| game.wear(sealed(ANY, 2, &[])));
    let better = game.give(item("iron_ring", &[("max_health", 100.0)]));
    let waiting = game.give(sealed(ANY, 9, &[]));
    game.command(Command::Store(better));
    shop(&mut game);
    assert!(fed.iter().all(|&ring| matches!(game.place_of(ring), Some(Whereabouts::Equipped(_)))));
    (0..2).for_each(|_| _ = game.kill());
    shop(&mut game);
    assert!([better, waiting].iter().all(|&ring| matches!(game.place_of(ring), Some(Whereabouts::Equipped(_)))));
}

#[test]
fn the_bot_takes_what_it_wears_through_its_whole_chain() {
    let mut game = chains::smith();
    let mut found = awakened(&[("echo_static_charge", 0.0), ("burden_hollowed", -5.0)]);
    found.mods = item("iron_ring", &[("damage_dealt", 900.0)]).mods;
    let ring = game.wear(found);
    for rank in [2, 3] {
        shop(&mut game);
        (0..game.remnant(ring).desire().unwrap().target).for_each(|_| _ = game.kill());
        assert_eq!(game.remnant(ring).rank(), rank);
    }
    assert_eq!(chains::of_kind(game.item(ring), remnant_rules::content::ModKind::Echo).len(), 2);
}

#[test]
fn the_bot_unmakes_spare_remnants_but_never_the_last_of_an_era_and_spends_the_shards() {
    let mut game = roomy(RICH);
    for _ in 0..2 {
        game.wear(item("iron_ring", &[("damage_dealt", 9000.0)]));
    }
    (0..3).for_each(|_| _ = game.give(awakened(&[])));
    let events = shop(&mut game);
    assert_eq!(count!(events, Event::Camp { news: CampEvent::Unmade { .. }, .. }), 2);
    assert_eq!(game.belongings().all().filter(|(_, owned)| owned.item.remnant().is_some()).count(), 1);
    assert!(game.belongings().worn.values().filter(|worn| worn.item.influence().is_some()).count() >= 2);
    assert!(game.me().ledger.shards("factory") < 2);
}

#[test]
fn the_bot_raises_a_good_ring_that_it_has_outgrown() {
    let mut game = roomy(RICH);
    let ring = game.wear(item("iron_ring", &[("damage_dealt", 900.0)]));
    game.rise_to(40);
    shop(&mut game);
    assert_eq!(game.item(ring).level, level(40));
}
