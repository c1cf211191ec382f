//! A designer's own script, placed in a saved scene, hears all that the game's scripts announce.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    scene::{base::BaseBuilder, node::Node, pivot::PivotBuilder},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use remnant_tests::prelude::*;
use strum::VariantNames;

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3c7a1f52-9d04-4b8e-a1c6-5e2f8b7d4a90")]
struct Listener {
    /// Each with the scripts on the node that it came from.
    #[visit(skip)]
    #[reflect(hidden)]
    heard: Vec<(News, String)>,
}

impl ScriptTrait for Listener {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<Announcement>(context.handle);
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, context: &mut ScriptMessageContext) -> GameResult {
        if let Some(Announcement { from, news }) = message.downcast_ref() {
            let sender: &Node = &context.scene.graph[*from];
            self.heard.push((*news, sender.scripts().map(|script| (**script).type_name()).collect()));
        }
        Ok(())
    }
}

fn listening(home: &str) -> Run {
    listening_to(Scenario::warren(), home)
}

fn listening_to(scenario: Scenario, home: &str) -> Run {
    let scenario = scenario.open(home).with_script::<Listener>().edit_scene(home, |scene| {
        PivotBuilder::new(BaseBuilder::new().with_script(Listener::default())).build(&mut scene.graph);
    });
    scenario.start()
}

fn heard(game: &Run) -> &[(News, String)] {
    &game.node_with::<Listener>().try_get_script::<Listener>().unwrap().heard
}

/// Exactly this news is heard during a step, each from a node with the named script.
#[track_caller]
fn assert_announces<T>(game: &mut Run, step: impl FnOnce(&mut Run) -> T, expected: &[(News, &str)]) -> T {
    let before = heard(game).len();
    let result = step(game);
    game.step();
    let mut new = heard(game)[before..].to_vec();
    for (news, script) in expected {
        let found = new.iter().position(|(it, sender)| it == news && sender.contains(script));
        new.remove(found.unwrap_or_else(|| panic!("{script} did not announce {news:?}; what is left is {new:?}")));
    }
    assert_eq!(new, [], "more was announced");
    result
}

#[test]
fn every_kind_of_announcement_reaches_a_designers_script_once() {
    let (mut game, player) = (listening(YARD), FIRST_PLAYER);
    let game = &mut game;
    game.step();
    let (lit, called) = ((News::RigActivated, "LightingRig"), (News::EnemiesCalled, "EnemySpawner"));
    let landed = (News::HeroLanded { player }, "PlayerStart");
    let entered = [lit, landed, (News::PortalEntered { player }, "Portal")];
    let wave = |wave, repeated| (News::WaveFired { wave, repeated }, "WaveSpawner");

    assert_announces(game, Run::enter_realm, &entered);
    assert_announces(game, Run::start_hold, &[(News::HoldStarted, "HoldGround")]);
    game.teleport(0.0, 25.0);
    assert_announces(game, |game| game.wait(1.5), &[wave(0, false), called]);
    assert_announces(game, |game| game.wait(4.0), &[wave(1, false), called, wave(1, true), called]);
    game.cheat(Cheat::Invulnerable(true));
    game.teleport(0.0, 0.0);
    assert_announces(game, Run::win_hold, &[wave(1, true), called, (News::HoldSucceeded, "HoldGround")]);
    let item = game.take_reward();
    assert_announces(game, Run::return_to_camp, &[lit]);

    // The reward may need both hands.
    let shield = Command::Unequip(game.belongings().worn[&Slot::OffHand].uid);
    let put_away = (News::GearChanged { player, slot: Slot::OffHand }, "Equipment");
    assert_announces(game, |game| game.command(shield), &[put_away]);
    let slot = game.belongings().slot_for(&game.content(), game.item(item)).unwrap();
    assert_announces(game, |game| game.equip(item), &[(News::GearChanged { player, slot }, "Equipment")]);
    let target = game.kills_wanted(item);
    let advanced = |progress| (News::DesireAdvanced { player, item, progress, target }, "DesireTracker");
    let awakened = (News::RemnantAwakened { player, item }, "DesireTracker");
    let growth: Vec<_> = (1..=target).map(advanced).chain([awakened]).collect();
    assert_announces(game, |game| game.make_kills(target), &growth);

    let lost = &mut listening(YARD);
    lost.enter_realm();
    lost.start_hold();
    assert_announces(lost, Run::die, &[(News::HoldFailed, "HoldGround")]);

    let steam = &mut listening(STEAM);
    let fires = |game: &mut Run| {
        game.until("it fires", 600, |game| game.events().any(|it| matches!(it, Event::HazardFired { .. })))
    };
    assert_announces(steam, fires, &[(News::HazardFired, "Hazard")]);

    let treasure = &mut listening(TREASURE_ROOM);
    treasure.step();
    assert_announces(treasure, |game| game.use_what_is_at(Vec2::ZERO), &[(News::ChestOpened, "Chest")]);
    let lair = &mut listening(BOSS_ROOM);
    lair.step();
    assert_announces(lair, |game| game.kill(game.level().enemies[0].id), &[(News::BossDefeated, "Boss")]);

    let gatehouse = &mut listening(GATEHOUSE);
    gatehouse.step();
    let opened = [(News::TriggerFired, "LevelTrigger"), (News::GateMoved { is_shut: false }, "Gate")];
    assert_announces(gatehouse, |game| game.use_trigger("near lever"), &opened);
    let trial = &mut listening_to(Scenario::trial(&["anchors", "feed"]), ARENA);
    trial.step();
    assert_announces(
        trial,
        Run::start_encounter,
        &[(News::HoldStarted, "Encounter"), (News::StageStarted, "AnchorsGoal")],
    );
    trial.teleport(0.0, 10.0);
    trial.teleport(0.0, 0.0);
    assert_announces(trial, |game| game.wait(1.5), &[wave(0, false), called, (News::RingLost, "AnchorsGoal")]);
    assert_announces(trial, Run::win_stage, &[(News::StageWon, "AnchorsGoal"), (News::StageStarted, "FeedGoal")]);

    let all: Vec<_> = [game, lost, steam, treasure, lair, gatehouse, trial]
        .into_iter()
        .flat_map(|game| heard(game))
        .map(|(news, _)| format!("{news:?}"))
        .collect();
    let was_heard = |kind: &&&str| all.iter().any(|news| news.split(' ').next() == Some(**kind));
    assert_eq!(News::VARIANTS.iter().find(|kind| !was_heard(kind)), None, "add a step above that announces it");
}

#[test]
fn each_heros_scripts_announce_only_that_heros_news() {
    let mut game = listening(YARD);
    let player = game.add_player();
    let helm = game.as_player(player, |game| game.give("iron_helm"));
    let changed = [(News::GearChanged { player, slot: Slot::Helm }, "Equipment")];
    assert_announces(&mut game, |game| game.as_player(player, |game| game.equip(helm)), &changed);

    let item = game.as_player(player, Run::give_remnant);
    game.as_player(player, |game| game.equip(item));
    let target = game.as_player(player, |game| game.kills_wanted(item));
    let advanced = [(News::DesireAdvanced { player, item, progress: 1, target }, "DesireTracker")];
    assert_announces(&mut game, |game| game.as_player(player, |game| game.make_kills(1)), &advanced);
}

#[test]
fn a_slow_frame_loses_no_announcement() {
    let mut game = listening(YARD);
    game.enter_realm();
    game.start_hold();
    let called = (News::EnemiesCalled, "EnemySpawner");
    let wave = |wave| (News::WaveFired { wave, repeated: false }, "WaveSpawner");
    assert_announces(&mut game, |game| (0..10).for_each(|_| game.frame(0.25)), &[wave(0), called, wave(1), called]);
}
