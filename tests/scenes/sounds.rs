//! The sound nodes that play puts in the scene.

use fyrox::scene::sound::{DataSource, SAMPLE_RATE, Sound, SoundBuffer, SoundBufferResource, SoundEngine};
use remnant_game::audio::{MOST_VOICES, Volumes};
use remnant_rules::{command::Intent, item, math::Circle};
use remnant_tests::prelude::*;

fn wear_every_echo(game: &mut Run) {
    let content = game.content();
    // No item rolls so many, so each era's are written into one stored Remnant.
    for (pool, base) in [("factory", "stokers_gauntlets"), ("drowned", "divers_helm"), ("astral", "comet_treads")] {
        let pool = content.remnant_pool(pool).unwrap();
        let level = game.level().level;
        let mut rolled = (0..).map(|seed| item::roll_remnant(&content, pool, level, seed).unwrap());
        let mut stored = serde_json::to_value(rolled.find(|it| it.base == base).unwrap()).unwrap();
        let echoes = pool.echoes.iter().map(|id| serde_json::json!({ "id": id, "kind": "Echo" }));
        stored["state"]["remnant"]["mods"] = echoes.collect();
        stored["state"]["remnant"]["seal"] = "Awakened".into();
        let remnant = game.receive(serde_json::from_value(stored).unwrap());
        game.equip(remnant);
    }
}

#[test]
fn every_echo_at_once_against_200_enemies_stays_within_the_cap_on_voices() {
    let mut game = Scenario::yard().open(ARENA).start();
    wear_every_echo(&mut game);
    game.step();
    let echoes: usize = game.content().remnant_pools().iter().map(|pool| pool.echoes.len()).sum();
    assert_eq!(game.widgets("hud.echo").len(), echoes);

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
    assert!(heard.iter().flatten().any(|sound| sound.starts_with("powers/echo_")));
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

fn with_a_scored_yard() -> Scenario {
    Scenario::yard().edit::<LightingRig>(DAY, |rig| {
        (*rig.ambience, *rig.music) = ("art/sounds/ambience/forest.ogg".into(), "art/sounds/music/forest.ogg".into());
    })
}

/// What the engine's own mixer makes of the game's buses: the peak of a tone, played at full level on one of them.
fn loudness(game: &Run, bus: &str, hertz: f32) -> f32 {
    let samples =
        (0..SAMPLE_RATE).map(|at| (at as f32 * hertz / SAMPLE_RATE as f32 * std::f32::consts::TAU).sin()).collect();
    let tone =
        SoundBuffer::raw_generic(DataSource::Raw { sample_rate: SAMPLE_RATE as usize, channel_count: 1, samples });
    let engine = SoundEngine::without_device();
    let mut engine = engine.state();
    engine.add_context(fyrox_sound::context::SoundContext::new());
    {
        let mut mixer = engine.contexts()[0].state();
        *mixer.bus_graph_mut() = game.scene().graph.sound_context.state().bus_graph_ref().clone();
        let source = mixer.add_source(Default::default());
        let source = mixer.source_mut(source);
        source.set_buffer(Some(SoundBufferResource::new_embedded(tone.unwrap()))).unwrap();
        source.set_bus(bus);
        source.set_spatial_blend(0.0);
        source.play();
    }
    let mut heard = vec![(0.0, 0.0); 4000];
    engine.render(&mut heard);
    heard[2000..].iter().map(|(left, _)| left.abs()).fold(0.0, f32::max)
}

#[test]
fn each_bus_is_heard_at_its_own_volume_times_the_master() {
    let mut game = Scenario::yard().start();
    game.host.play_mut().set_volumes(Volumes { master: 0.5, effects: 1.0, ambience: 0.6, music: 0.2 });
    game.step();
    for (bus, wanted) in [("Effects", 0.5), ("Ambience", 0.3), ("Music", 0.1)] {
        let heard = loudness(&game, bus, 440.0);
        assert!((heard - wanted).abs() < 0.01, "{bus} is heard at {heard}");
    }
}

#[test]
fn everything_is_muffled_outside_the_ring() {
    let mut game = Scenario::yard().open(ARENA).start();
    game.start_hold();
    let heard = |game: &Run| ["Effects", "Ambience", "Music"].map(|bus| loudness(game, bus, 5000.0));
    let inside = heard(&game);
    game.teleport(0.0, -9.0);
    game.wait(0.5);
    assert!(heard(&game).iter().zip(inside).all(|(outside, inside)| *outside < inside * 0.25), "{:?}", heard(&game));
}

#[test]
fn a_places_loops_give_way_to_stems_that_rise_with_the_waves_and_stop_dead_on_success() {
    let mut game = with_a_scored_yard().start();
    game.step();
    assert_eq!(game.loops(), ["ambience/forest", "music/forest"]);
    game.enter_realm();
    game.start_hold();
    game.wait(1.5);
    assert_eq!(game.loops(), ["music/hold_1"]);
    game.wait(1.0);
    assert_eq!(game.loops(), ["music/hold_1", "music/hold_2", "music/hold_3"]);
    game.until("the hold is won", 600, |game| !game.level().containers.is_empty());
    assert_eq!((game.loops(), game.sounds().contains(&"hold_won".into())), (vec![], true));
    game.until("the hero is home", 600, |game| game.level().host.is_none() && game.view().transition.is_none());
    assert_eq!(game.loops(), ["ambience/forest", "music/forest"]);
}

#[test]
fn a_boss_brings_its_own_music_and_takes_it_away() {
    let mut game = with_a_scored_yard().start();
    game.cheat(Cheat::Invulnerable(true));
    let boss = game.spawn("hollow_stag", Vec2::new(-6.0, 0.0));
    game.wait(1.5);
    assert_eq!(game.loops(), ["ambience/forest", "music/boss"]);
    game.kill(boss);
    game.wait(1.5);
    assert_eq!(game.loops(), ["ambience/forest", "music/forest"]);
}

#[test]
fn a_loop_is_played_at_its_true_length_so_that_it_has_no_gap() {
    // An ordinary Ogg file, whose last packet is padded.
    let path = "art/sounds/hold_won.ogg";
    let mut game = Scenario::yard().edit::<LightingRig>(DAY, |rig| *rig.music = path.into()).start();
    let buffer = |game: &Run| game.scene().graph.find_by_name_from_root(path)?.1.cast::<Sound>()?.buffer();
    game.until("it is decoded", 30_000, |game| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        buffer(game).is_some()
    });
    let file = game.data().read(path).unwrap();
    let padded = SoundBuffer::raw_generic(DataSource::from_memory(file)).unwrap();
    let spare = padded.samples().len() - buffer(&game).unwrap().data_ref().samples().len();
    assert!((1..4096).contains(&spare), "{spare} samples were trimmed");
}

#[test]
fn music_that_is_missing_is_named_once_and_play_goes_on() {
    let mut game =
        Scenario::yard().edit::<LightingRig>(DAY, |rig| *rig.music = "art/sounds/music/none.ogg".into()).start();
    game.wait(0.2);
    game.claim_fault(&["cannot play", "art/sounds/music/none.ogg"]);
}

#[test]
fn walking_is_heard_and_standing_is_not() {
    let mut game = Scenario::yard().start();
    game.command(Command::Act(Intent { movement: Vec2::new(1.0, 0.0), ..Intent::default() }));
    let heard = game.watch(1.0, Run::sounds).concat();
    assert!(heard.contains(&"step_a".into()) && heard.contains(&"step_b".into()));
    game.command(Command::Act(Intent::default()));
    game.wait(1.0);
    assert!(game.sounds().is_empty());
}

#[test]
fn every_sound_that_the_content_names_is_a_file() {
    let game = Scenario::yard().start();
    let content = game.content();
    let attacks = content
        .enemies()
        .iter()
        .flat_map(|kind| kind.boss.iter().flat_map(|boss| &boss.attacks).map(|it| &it.blow).chain([&kind.attack]));
    let names: Vec<_> = attacks
        .flat_map(|attack| &attack.sound)
        .chain(content.enemies().iter().flat_map(|kind| &kind.roar_sound))
        .collect();
    assert!(!names.is_empty());
    names.iter().for_each(|name| assert!(game.data().is_file(&format!("art/sounds/{name}.ogg")), "{name}"));
}

#[test]
fn a_common_sound_is_never_the_same_take_twice_running_and_a_replaced_one_keeps_to_itself() {
    let takes = |scenario: Scenario| {
        let mut game = scenario.open(ARENA).start();
        let victim = game.spawn("foreman", game.hero().pose.at + Vec2::new(9.0, 0.0));
        Vec::from_iter((0..8).map(|_| {
            game.wait(0.1);
            game.damage(victim, 0.1);
            let mut nodes = game.level_root().children().iter().map(|&node| &game.scene().graph[node]);
            nodes.rfind(|node| node.name() == "hit").unwrap().cast::<Sound>().unwrap().buffer().unwrap().key()
        }))
    };
    assert!(takes(Scenario::yard()).windows(2).all(|pair| pair[0] != pair[1]));

    let folder = tempfile::tempdir().unwrap();
    let data = remnant_game::data::DataSource::built_in();
    std::fs::create_dir_all(folder.path().join("art/sounds")).unwrap();
    std::fs::write(folder.path().join("art/sounds/hit.ogg"), data.read("art/sounds/coins.ogg").unwrap()).unwrap();
    std::fs::write(folder.path().join("mod.ron"), r#"(id: "tin", name: "Tin", version: "1.0.0")"#).unwrap();
    let mut game = Scenario::on(data.with_mod(folder.path()).unwrap()).start();
    let victim = game.spawn("foreman", game.hero().pose.at + Vec2::new(3.0, 0.0));
    for _ in 0..3 {
        game.wait(0.07);
        game.damage(victim, 0.1);
    }
    let hits = game.scene().graph.linear_iter().filter_map(|node| node.cast::<Sound>()).filter(|it| it.name() == "hit");
    let heard = Vec::from_iter(hits.map(|it| it.buffer().unwrap().key()));
    assert!(heard.len() > 1 && heard.iter().all(|it| *it == heard[0]), "{heard:?}");
}
