//! The sound nodes that play puts in the scene.

use remnant_game::present::MOST_VOICES;
use remnant_rules::{
    belongings::Slot,
    command::Intent,
    content::{AuthoredItem, AuthoredMod, AuthoredRemnant},
    item,
    math::Circle,
};
use remnant_tests::prelude::*;

fn wear_every_echo(game: &mut Run) {
    let content = game.content();
    game.command(Command::Unequip(game.belongings().worn[&Slot::OffHand].uid));
    for pool in content.remnant_pools() {
        for echoes in pool.echoes.chunks(pool.echo_slots) {
            let mods: Vec<_> =
                echoes.iter().map(|id| AuthoredMod { id: id.clone(), tier: None, value: None }).collect();
            let mut remnants = pool.bases.iter().map(|base| {
                let remnant = Some(AuthoredRemnant { pool: pool.id.clone(), awakened: true });
                let level = game.level().level;
                item::compose(
                    &content,
                    &AuthoredItem { base: base.clone(), level, quality: None, mods: mods.clone(), remnant },
                )
                .unwrap()
            });
            let is_free = |slot| !game.belongings().worn.contains_key(&slot);
            let remnant = remnants.find(|it| game.belongings().slot_for(&content, it).is_some_and(is_free)).unwrap();
            let remnant = game.receive(remnant);
            game.equip(remnant);
        }
    }
}

#[test]
fn every_echo_at_once_against_200_enemies_stays_within_the_cap_on_voices() {
    let mut game = Scenario::yard().open(ARENA).start();
    wear_every_echo(&mut game);
    game.step();
    let echoes: usize = game.content().remnant_pools().iter().map(|pool| pool.echoes.len()).sum();
    assert_eq!(game.texts("hud.echo").len(), echoes);

    game.cheat(Cheat::Invulnerable(true));
    game.command(Command::Act(Intent { strike: true, skill: true, ..Intent::default() }));
    let mut heard = Vec::new();
    for _ in 0..12 {
        let (count, centre) = (200 - game.level().enemies.len() as u32, game.hero().pose.at);
        game.cheat(Cheat::Spawn { enemy: "husk".into(), count, area: Circle { centre, radius: 5.0 } });
        heard.extend(game.watch(0.5, Run::sounds));
    }
    let procs = game.events().filter(|event| matches!(event, Event::AbilityFired { .. })).count();
    let most = heard.iter().map(Vec::len).max().unwrap();
    assert!(procs > MOST_VOICES * 4 && (8..=MOST_VOICES).contains(&most), "{procs} procs, and {most} voices at once");
    assert!(heard.iter().flatten().any(|sound| sound == "echo_burst"));
}

#[test]
fn a_wind_up_is_heard_before_its_blow() {
    let mut game = Scenario::yard().open(ARENA).start();
    game.spawn("husk", game.hero().pose.at + Vec2::new(2.0, 0.0));
    game.until("it winds up", 300, |game| game.level().enemies[0].telegraph.is_some());
    assert_eq!(game.sounds(), ["enemy_windup"]);
    game.until("it strikes", 300, |game| game.hero().health.fraction() < 1.0);
    assert!(game.sounds().contains(&"hurt".to_owned()));
}
