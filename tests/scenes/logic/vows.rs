//! Vows: their offer, their cost and their reward.

use super::circumstances;
use remnant_rules::{content::ModKind, item::Item};
use remnant_tests::prelude::*;

/// In the arena for a second time, since a first realm offers none.
fn returning(seed: u64) -> Run {
    let mut game = Scenario::yard().seed(seed).start();
    game.enter_realm();
    assert_eq!(game.client().level().logic.vows, []);
    game.win_hold();
    game.return_to_camp();
    game.return_to_camp();
    game.enter_realm();
    game
}

fn won_under(vow: &str) -> (Run, Item) {
    won_from(1, vow)
}

fn won_from(seed: u64, vow: &str) -> (Run, Item) {
    let mut game = returning(seed);
    game.cheat(Cheat::Vow(vow.into()));
    game.cheat(Cheat::Invulnerable(true));
    game.win_hold();
    assert_eq!(game.client().level().containers.iter().filter(|it| it.is_reward).count(), 1);
    let reward = game.take_reward();
    let item = game.item(reward).clone();
    (game, item)
}

#[test]
fn three_stones_show_their_terms_and_the_one_taken_binds_only_while_the_trial_runs() {
    let mut game = returning(1);
    let offered = game.client().level().logic.vows.clone();
    assert_eq!((offered.len(), game.widgets("offer.name").len()), (3, 3));
    game.take_vow(0);
    let vow = game.take_vow(1);
    game.step();
    let content = game.content();
    assert!(game.text("offer").contains(&content.power(&vow).unwrap().describe(&content)));
    assert_eq!((circumstances(&game), &game.client().level().logic.vows), (vec![], &offered));
    game.start_hold();
    game.wait(0.1);
    assert_eq!((circumstances(&game), game.widgets("hud.circumstance").len()), (vec![vow], 1));
    game.win_hold();
    game.step();
    assert_eq!(circumstances(&game), [""; 0]);
}

#[test]
fn a_vow_can_be_given_up_before_the_trial() {
    let mut game = returning(2);
    game.take_vow(2);
    game.press(Action::Interact);
    game.start_hold();
    game.step();
    assert_eq!(circumstances(&game), [""; 0]);
}

#[test]
fn thirst_stops_the_flask() {
    let mut game = returning(1);
    game.cheat(Cheat::Vow("vow_thirst".into()));
    game.start_hold();
    game.damage(game.hero().actor, 80.0);
    game.press(Action::Flask);
    game.wait(1.5);
    assert!(!game.events().any(|it| matches!(it, Event::FlaskDrunk { .. })));
}

#[test]
fn a_narrow_ring_is_drawn_and_played_narrow() {
    let mut game = returning(1);
    game.cheat(Cheat::Vow("vow_narrow".into()));
    game.start_hold();
    game.teleport(0.0, -4.0);
    game.wait(0.2);
    let drawn = game.glow::<HoldGround>().global_transform().column(0).norm() / 2.0;
    assert_eq!((drawn.round(), game.stage().unwrap().rings[0].is_manned), (3.0, false));
}

#[test]
fn each_bend_gives_what_it_says_and_the_echoes_stay_hidden() {
    let (game, named) = won_under("vow_glass");
    assert_eq!(Some(&named.base), game.client().level().logic.vows[0].base.as_ref());
    assert!(!named.remnant().unwrap().is_awakened() && named.active_mods().all(|it| it.kind != ModKind::Echo));
    let is_a_weapon = |(game, item): (Run, Item)| game.content().base(&item.base).unwrap().weapon.is_some();
    assert!(is_a_weapon(won_under("vow_roots")) && !is_a_weapon(won_under("vow_hunger")));
    assert_eq!(won_under("vow_crowns").1.level.get(), named.level.get() + 6);
    let target = |item: &Item| item.remnant().unwrap().desire().unwrap().target;
    assert_eq!(target(&won_under("vow_haste").1), target(&won_under("vow_storm").1).div_ceil(2));
}

#[test]
fn the_other_bends_add_an_echo_shards_a_hoard_or_better_affixes() {
    let echoes = |item: &Item| item.all_mods().filter(|it| it.kind == ModKind::Echo).count();
    let [thirst, storm, legion] = ["vow_thirst", "vow_storm", "vow_legion"].map(won_under);
    assert_eq!([echoes(&thirst.1), echoes(&storm.1)], [3, 2]);
    let shards = |game: &Run| game.client().character().ledger.shards("factory");
    assert_eq!(shards(&storm.0) - shards(&thirst.0), 5);
    assert!(legion.0.level().containers.len() > storm.0.level().containers.len());
    // Its first roll is the others' only one.
    // At this level every Remnant has two affixes of the lowest tier, so only their values can be better.
    let merit = |(game, item): (Run, Item)| {
        let shares = item.affixes().map(|it| {
            let range = it.modifier(&game.content()).unwrap().tiers[&it.tier.unwrap()];
            (it.value.unwrap() - range.0) / (range.1 - range.0).max(1e-6)
        });
        shares.sum::<f32>()
    };
    let gains = [1, 2, 3].map(|seed| merit(won_from(seed, "vow_narrow")) - merit(won_from(seed, "vow_storm")));
    assert!(gains.iter().all(|&gain| gain >= 0.0) && gains.iter().any(|&gain| gain > 0.0), "{gains:?}");
}

#[test]
fn iron_and_the_legion_each_change_the_wave_as_they_say() {
    let [plain, iron, legion] = ["vow_thirst", "vow_iron", "vow_legion"].map(|vow| {
        let mut game = returning(1);
        game.cheat(Cheat::Vow(vow.into()));
        game.start_hold();
        game.until("a wave has come", 600, |game| !game.level().enemies.is_empty());
        (game.level().enemies.len(), game.level().enemies[0].health.max)
    });
    assert!(
        (iron.1 / plain.1 - 1.7).abs() < 0.01 && iron.0 == plain.0 && legion.0 > plain.0,
        "{plain:?} {iron:?} {legion:?}"
    );
}

#[test]
fn the_vow_of_silence_gives_only_echoes_that_the_codex_lacks() {
    let echoes =
        |item: &Item| Vec::from_iter(item.all_mods().filter(|it| it.kind == ModKind::Echo).map(|it| it.id.clone()));
    let mut game = Scenario::yard().start();
    let first = game.give_remnant();
    game.equip(first);
    game.make_kills(game.kills_wanted(first));
    game.read_the_awakening();
    let known = echoes(game.item(first));
    for _ in 0..10 {
        game.enter_realm();
        game.cheat(Cheat::Vow("vow_silence".into()));
        game.win_hold();
        let reward = game.take_reward();
        let new = echoes(game.item(reward));
        assert!(new.len() == 2 && new.iter().all(|id| !known.contains(id)), "{new:?} after {known:?}");
        game.return_to_camp();
        game.return_to_camp();
    }
}
