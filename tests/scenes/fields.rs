//! Each Inspector field, changed in a saved scene and seen to change play.

use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use remnant_game::{render::Sprite, scripts::HazeKind};
use remnant_tests::prelude::*;
use std::collections::BTreeSet;

const FACTORY: &str = "levels/realms/factory.rgs";
const PINK: Color = Color::opaque(250, 100, 180);

/// Each entry sets one field in one scene, and plays that scene twice: what it looks at must be the expected value
/// with the change, and something else without it.
macro_rules! fields {
    ($($test:ident: $script:ident $field:literal in $scene:ident = $value:expr, $look:expr => $expected:expr;)*) => {
        const COVERED: &[(&str, &str)] = &[$((stringify!($script), $field)),*];
        $(
            #[test]
            fn $test() {
                let look: fn(&mut Run) -> _ = $look;
                let plain = || scenario_for(stringify!($script), $scene);
                assert_eq!(look(&mut plain().set::<$script, _>($scene, $field, $value).start()), $expected);
                assert_ne!(look(&mut plain().start()), $expected, "it is the same without the change");
            }
        )*
    };
}

fields! {
    a_portal_leads_to_its_realm: Portal "realm" in YARD = |_| FACTORY.to_owned(),
        |game| inside(game).instance(FACTORY).is_some() => true;
    a_portals_offset_places_the_instance: Portal "offset" in YARD = |_| Vector3::new(-300.0_f32, 20.0, 400.0),
        |game| inside(game).figure().global_position().map(f32::round) => Vector3::new(-299.0, 20.0, 392.0);
    a_portals_rig_lights_the_realm: Portal "lighting_rig" in YARD = |_| MOSS.to_owned(),
        |game| inside(game).lighting().sky => Color::opaque(10, 200, 20);
    a_portals_level_is_that_of_the_reward: Portal "level" in YARD = |_| 9_u32,
        |game| reward(inside(game)).level.get() => 9;

    an_events_era_picks_the_reward: HoldGround "era" in ARENA = |_| "drowned".to_owned(),
        |game| reward(game).remnant().unwrap().era.clone() => "drowned";
    an_events_own_pool_wins_over_its_eras: HoldGround "reward_pool" in ARENA = |_| "astral".to_owned(),
        |game| reward(game).remnant().unwrap().pool.clone() => "astral";
    the_leash_radius_sizes_the_ring_and_its_reach: HoldGround "leash_radius" in ARENA = |_| 9.0_f32,
        |game| {
            holding(game, 0.1).teleport(0.0, -8.5);
            game.wait(1.0);
            let ring = game.glow::<HoldGround>().global_transform().column(0).norm() / 2.0;
            (ring.round(), game.widget("hold.fill").bounds.w() > 30.0)
        } => (9.0, true);
    the_target_seconds_are_the_time_to_win: HoldGround "target_seconds" in ARENA = |_| 2.5_f32,
        |game| seconds_until(holding(game, 0.0), |game| game.shows("loot.name")) => 2.5;
    the_closing_seconds_are_the_time_to_leave: HoldGround "closing_seconds" in ARENA = |_| 5.0_f32,
        |game| {
            game.win_hold();
            seconds_until(game, |game| game.fade() > 0.0)
        } => 5.0;
    the_final_stretch_sets_when_the_pulse_begins: HoldGround "final_stretch_seconds" in ARENA = |_| 2.5_f32,
        |game| {
            let calm = holding(game, 0.05).widget("hold.fill").fill;
            seconds_until(game, |game| game.widget("hold.fill").fill != calm)
        } => 1.5;
    the_wave_warning_sets_when_the_flash_begins: HoldGround "wave_warning_seconds" in ARENA = |_| 1.0_f32,
        |game| seconds_until(holding(game, 0.0), |game| game.shows("hold.wave")) => 0.0;
    an_event_starts_the_wave_spawner_that_it_names: HoldGround "wave_spawner" in ARENA = add_a_quicker_wave_spawner,
        |game| population(holding(game, 0.5)) => 3;

    a_wave_fires_at_its_time: WaveSpawner "waves[0].at_seconds" in ARENA = |_| 3.0_f32,
        |game| seconds_until(holding(game, 0.0), |game| game.glow::<EnemySpawner>().global_visibility()) => 3.0;
    a_wave_fires_its_spawners: WaveSpawner "waves[0].spawners" in ARENA = |scene| both_spawners(scene),
        |game| population(holding(game, 1.5)) => 3;
    the_last_wave_repeats_at_the_interval: WaveSpawner "repeat_seconds" in ARENA = |_| 1.0_f32,
        population_after_waiting_outside => 6;
    repeats_stop_at_the_living_cap: WaveSpawner "living_cap" in ARENA = |_| 3_u32,
        population_after_waiting_outside => 3;

    a_spawner_calls_its_kind: EnemySpawner "enemy" in YARD = |_| "foreman".to_owned(),
        |game| {
            let kind = arrived(game).level().enemies[0].kind;
            game.content().enemies()[kind].id.clone()
        } => "foreman";
    a_spawners_elite_makes_its_enemies_stronger: EnemySpawner "elite" in YARD = |_| "ironclad".to_owned(),
        |game| {
            let spawned = arrived(game).level().enemies[0].health.max;
            game.spawn("husk", Vec2::new(-20.0, 0.0));
            spawned > game.level().enemies.last().unwrap().health.max
        } => true;
    a_spawner_calls_its_count: EnemySpawner "count" in YARD = |_| 7_u32,
        |game| arrived(game).crowd().poses().len() => 7;
    a_spawners_radius_spreads_its_enemies: EnemySpawner "radius" in YARD = |_| 15.0_f32,
        |game| arrived(game).level().enemies.iter().any(|it| it.pose.at.distance(Vec2::new(22.0, -22.0)) > 3.0) => true;
    an_ambient_spawner_needs_no_wave: EnemySpawner "ambient" in ARENA = |_| true,
        |game| game.watch(2.0, |game| game.crowd().poses().len()).pop() => Some(2);
    an_ambient_pack_returns_after_its_respawn_seconds: EnemySpawner "respawn_seconds" in YARD = |_| 2.0_f32,
        |game| {
            arrived(game).level().enemies.clone().iter().for_each(|enemy| game.kill(enemy.id));
            seconds_until(game, |game| game.glow::<EnemySpawner>().global_visibility())
        } => 2.0;

    a_hazard_strikes_as_its_kind_does: Hazard "kind" in STEAM = |_| "tide".to_owned(),
        |game| {
            game.teleport(0.0, 6.0);
            game.until("the hero is hurt", 600, |game| game.shows("number"));
            game.events().find_map(|event| if let Event::Hit(hit) = event { Some(hit.damage_type) } else { None })
        } => Some(remnant_rules::content::DamageType::Cold);
    a_hazards_radius_is_how_far_it_hurts: Hazard "radius" in STEAM = |_| 8.0_f32,
        |game| seconds_until(game, |game| game.shows("number")).is_finite() => true;
    a_hazard_waits_for_its_delay: Hazard "delay_seconds" in STEAM = |_| 2.0_f32,
        |game| seconds_until(game, |game| game.events().any(|it| matches!(it, Event::HazardWarned { .. }))) => 2.0;

    a_rooms_role_is_its_place_in_a_layout: Room "role" in FIGHT_ROOM = |_| RoomRole::Passage,
        |game| game.rooms()[0].role => remnant_rules::level::Role::Passage;
    a_rooms_width_bounds_its_ground: Room "width" in TREASURE_ROOM = |_| 5_u32,
        |game| game.spec().ground.is_walkable(Vec2::new(8.0, 0.0)) => true;
    a_rooms_depth_bounds_its_ground: Room "depth" in TREASURE_ROOM = |scene| {
            let door = node_with::<Door>(scene);
            scene.graph[door].local_transform_mut().set_position(Vector3::new(0.0, 0.0, -10.0));
            5_u32
        },
        |game| game.spec().ground.is_walkable(Vec2::new(0.0, 8.0)) => true;
    a_pack_is_the_one_that_it_names: EnemyPack "pack" in FIGHT_ROOM = |_| "throng".to_owned(),
        |game| arrived(game).level().enemies.len() => 9;
    a_packs_radius_spreads_it: EnemyPack "radius" in FIGHT_ROOM = |_| 5.0_f32,
        |game| game.spec().spawners[0].area.radius => 5.0;
    a_boss_is_of_its_kind: Boss "enemy" in BOSS_ROOM = |_| "bellkeeper".to_owned(),
        |game| {
            let kind = arrived(game).level().enemies[0].kind;
            game.content().enemies()[kind].id.clone()
        } => "bellkeeper";
    a_rich_chest_gives_more: Chest "rich" in TREASURE_ROOM = |_| true,
        |game| {
            game.use_what_is_at(Vec2::ZERO);
            game.level().containers.len() > 1
        } => true;
    a_station_opens_its_service: Station "service" in START_ROOM = |_| Service::Codex,
        |game| {
            game.press(Action::Interact);
            game.happened(&Event::StationUsed { player: FIRST_PLAYER, station: remnant_rules::level::Station::Codex })
        } => true;

    a_rig_sets_the_sky: LightingRig "sky_colour" in YARD = |_| PINK, |game| game.lighting().sky => PINK;
    a_rig_sets_the_ambient: LightingRig "ambient_colour" in YARD = |_| PINK, |game| game.lighting().ambient => PINK;
    a_rig_sets_the_fogs_colour: LightingRig "fog_colour" in YARD = |_| PINK,
        |game| game.lighting().atmosphere.fog_colour => PINK;
    a_rig_sets_where_fog_starts: LightingRig "fog_start" in YARD = |_| 3.0_f32,
        |game| game.lighting().atmosphere.fog_start => 3.0;
    a_rig_sets_where_fog_is_thickest: LightingRig "fog_end" in YARD = |_| 55.0_f32,
        |game| game.lighting().atmosphere.fog_end => 55.0;
    a_rig_sets_the_exposure: LightingRig "exposure" in YARD = |_| 2.0_f32, |game| game.lighting().exposure => 2.0;
    a_rig_sets_the_vignette: LightingRig "vignette" in YARD = |_| 0.9_f32,
        |game| game.lighting().atmosphere.vignette => 0.9;
    a_rig_colours_the_motes: LightingRig "motes_colour" in YARD = |_| Color::GREEN,
        |game| motes(game).iter().all(|mote| mote.tint.x == 0.0) => true;
    a_rig_sets_how_the_motes_move: LightingRig "motes_rise" in YARD = |_| -1.0_f32,
        |game| {
            let before = motes(game);
            game.step();
            motes(game).iter().zip(before).filter(|(now, then)| now.centre.y < then.centre.y).count() > 35
        } => true;
    a_rig_sets_how_many_motes_there_are: LightingRig "motes_amount" in YARD = |_| 2.0_f32,
        |game| motes(game).len() => 140;
    a_rig_names_the_ambience: LightingRig "ambience" in YARD = |_| "art/sounds/ambience/crypt.ogg".to_owned(),
        |game| game.watch(0.1, Run::loops).pop() => Some(vec!["ambience/crypt".to_owned()]);
    a_holds_name_heads_the_objective: HoldGround "name" in ARENA = |_| "The Anvil".to_owned(),
        |game| game.text("hud.place").starts_with("The Anvil") => true;
    a_holds_line_is_its_realms: HoldGround "line" in ARENA = |_| "Hark.".to_owned(),
        |game| game.client().logic().line.clone() => "Hark.";
    a_spawners_alternative_sometimes_comes_in_its_place: EnemySpawner "alternative" in ARENA = |scene| node_named(scene, "right"),
        |game| (0..8).any(|_| {
            let is_one = population(holding(game, 1.5)) == 1;
            game.return_to_camp();
            is_one
        }) => true;

    an_encounters_name_heads_the_objective: Encounter "name" in ARENA = |_| "The Anvil".to_owned(),
        |game| game.text("hud.place").starts_with("The Anvil") => true;
    an_encounters_line_is_its_realms: Encounter "line" in ARENA = |_| "Hark.".to_owned(),
        |game| game.client().logic().line.clone() => "Hark.";
    an_encounters_era_picks_the_reward: Encounter "era" in ARENA = |_| "drowned".to_owned(),
        |game| reward(game).remnant().unwrap().era.clone() => "drowned";
    an_encounters_own_pool_wins_over_its_eras: Encounter "reward_pool" in ARENA = |_| "astral".to_owned(),
        |game| reward(game).remnant().unwrap().pool.clone() => "astral";
    an_encounters_closing_seconds_are_the_time_to_leave: Encounter "closing_seconds" in ARENA = |_| 5.0_f32,
        |game| {
            game.win_encounter();
            seconds_until(game, |game| game.fade() > 0.0)
        } => 5.0;
    an_encounter_runs_its_stages_in_their_order: Encounter "stages" in ARENA = |scene| vec![node_named(scene, "anchors"), node_named(scene, "hold")],
        |game| holding(game, 0.0).goal().name() => "anchors";

    a_hold_stages_radius_is_its_reach: HoldGoal "radius" in ARENA = |_| 5.0_f32, is_manned_from_4_metres => true;
    a_hold_stages_target_is_its_time: HoldGoal "target_seconds" in ARENA = |_| 3.0_f32, seconds_to_win => 3.0;
    an_escorts_radius_is_its_reach: EscortGoal "radius" in ARENA = |_| 5.0_f32, is_manned_from_4_metres => true;
    an_escorts_speed_sets_its_time: EscortGoal "speed" in ARENA = |_| 2.0_f32, seconds_to_win => 4.0;
    an_anchors_radius_is_its_reach: AnchorsGoal "radius" in ARENA = |_| 5.0_f32, is_manned_from_4_metres => true;
    an_anchors_target_is_the_time_of_each: AnchorsGoal "target_seconds" in ARENA = |_| 2.0_f32, seconds_to_win => 4.0;
    a_feeds_radius_is_its_reach: FeedGoal "radius" in ARENA = |_| 5.0_f32, is_manned_from_4_metres => true;
    a_feeds_kills_are_those_of_each_ring: FeedGoal "kills" in ARENA = |_| 5_u32,
        |game| holding(game, 0.1).text("goal.title") => "Fed: 0 of 10";
    a_hunts_champion_is_its_quarry: HuntGoal "champion" in ARENA = add_a_foreman,
        |game| holding(game, 0.1).text("goal.title") => "Hunt: Foreman";
    the_limit_of_hold_is_its_clock: HoldGoal "limit_seconds" in ARENA = |_| 75.0_f32, clock => "1:15 left";
    the_waves_of_hold_are_those_that_it_names: HoldGoal "wave_spawner" in ARENA = add_an_early_wave, early_wave => true;
    the_limit_of_escort_is_its_clock: EscortGoal "limit_seconds" in ARENA = |_| 75.0_f32, clock => "1:15 left";
    the_waves_of_escort_are_those_that_it_names: EscortGoal "wave_spawner" in ARENA = add_an_early_wave, early_wave => true;
    the_limit_of_anchors_is_its_clock: AnchorsGoal "limit_seconds" in ARENA = |_| 75.0_f32, clock => "1:15 left";
    the_waves_of_anchors_are_those_that_it_names: AnchorsGoal "wave_spawner" in ARENA = add_an_early_wave, early_wave => true;
    the_limit_of_feed_is_its_clock: FeedGoal "limit_seconds" in ARENA = |_| 75.0_f32, clock => "1:15 left";
    the_waves_of_feed_are_those_that_it_names: FeedGoal "wave_spawner" in ARENA = add_an_early_wave, early_wave => true;
    the_limit_of_hunt_is_its_clock: HuntGoal "limit_seconds" in ARENA = |_| 75.0_f32, clock => "1:15 left";
    the_waves_of_hunt_are_those_that_it_names: HuntGoal "wave_spawner" in ARENA = add_an_early_wave, early_wave => true;

    a_gates_width_is_the_ground_that_it_takes: Gate "width" in GATEHOUSE = |_| 1.0_f32,
        |game| game.client().ground().is_walkable(Vec2::new(1.2, 0.0)) => true;
    a_gate_may_start_open: Gate "shut" in GATEHOUSE = |_| false, |game| game.is_shut("gate") => false;
    a_gates_leaf_sinks_by_its_drop: Gate "drop" in GATEHOUSE = |_| 2.0_f32,
        |game| {
            game.use_trigger("near lever");
            game.wait(1.0);
            game.scene().graph[node_named(game.scene(), LEAF_NODE)].global_position().y
        } => -2.0;
    a_triggers_cause_sets_it_off: LevelTrigger "cause" in GATEHOUSE = |_| SceneCause::Enter { radius: 8.0 },
        |game| seconds_until(game, |game| !game.is_shut("gate")) => 0.0;
    a_trigger_waits_out_its_delay: LevelTrigger "delay_seconds" in GATEHOUSE = |_| 2.0_f32,
        |game| {
            game.use_trigger("near lever");
            seconds_until(game, |game| !game.is_shut("gate"))
        } => 2.0;
    a_trigger_does_its_actions: LevelTrigger "actions" in GATEHOUSE
        = |scene| vec![SceneAction::Open { gate: node_named(scene, "gate") }, SceneAction::Spawn { spawner: node_named(scene, "ambush") }],
        |game| {
            game.use_trigger("near lever");
            population(game)
        } => 2;

    a_rig_names_the_music: LightingRig "music" in YARD = |_| "art/sounds/music/crypt.ogg".to_owned(),
        |game| game.watch(0.1, Run::loops).pop() => Some(vec!["music/crypt".to_owned()]);

    a_hazes_kind_is_what_is_drawn: Haze "kind" in YARD = |_| HazeKind::Mist,
        |game| hazy(game, "mist").is_empty() => false;
    a_hazes_size_is_its_height: Haze "size" in YARD = |_| 3.0_f32,
        |game| hazy(game, "flame").iter().any(|flame| flame.half[1] > 1.5) => true;
    a_hazes_colour_tints_it: Haze "colour" in YARD = |_| Color::BLUE,
        |game| hazy(game, "flame")[0].tint.imax() => 2;
}

fn scenario_for(script: &str, scene: &str) -> Scenario {
    let scenario = match script.strip_suffix("Goal") {
        Some(goal) => Scenario::trial(&[&goal.to_lowercase()]),
        None if script == "Encounter" => Scenario::trial(&["hold", "anchors"]),
        None if scene.contains("rooms") => Scenario::warren(),
        None => Scenario::yard(),
    };
    let scenario = scenario.open(scene);
    if script != "Haze" {
        return scenario;
    }
    let haze = BaseBuilder::new().with_script(Haze::default());
    scenario.edit_scene(scene, |scene| _ = PivotBuilder::new(haze).build(&mut scene.graph))
}

fn hazy(game: &mut Run, picture: &str) -> Vec<Sprite> {
    game.wait(0.1);
    game.draw_list().sprites(picture)
}

/// Nothing else in the yard is drawn with their picture.
fn motes(game: &mut Run) -> Vec<Sprite> {
    game.draw_list().sprites("glow")
}

fn inside(game: &mut Run) -> &mut Run {
    game.enter_realm();
    game
}

fn holding(game: &mut Run, seconds: f32) -> &mut Run {
    game.start_hold();
    game.wait(seconds);
    game
}

fn arrived(game: &mut Run) -> &mut Run {
    game.until("the pack has arrived", 300, |game| !game.level().enemies.is_empty());
    game
}

fn reward(game: &mut Run) -> &remnant_rules::item::Item {
    game.win_encounter();
    let reward = game.take_reward();
    game.item(reward)
}

/// To the nearest half second, and infinite past six.
fn seconds_until(game: &mut Run, holds: impl Fn(&Run) -> bool) -> f32 {
    let ticks = (0..360).position(|_| {
        game.step();
        holds(game)
    });
    ticks.map_or(f32::INFINITY, |ticks| (ticks as f32 / 30.0).round() / 2.0)
}

/// Enemies that are here or on their way.
fn population(game: &Run) -> usize {
    game.level().enemies.len() + game.level().arrivals.len()
}

fn population_after_waiting_outside(game: &mut Run) -> usize {
    holding(game, 0.0).teleport(0.0, 25.0);
    game.wait(5.5);
    population(game)
}

fn is_manned_from_4_metres(game: &mut Run) -> bool {
    holding(game, 0.0).teleport(0.0, 6.0);
    game.stage().unwrap().rings[0].is_manned
}

/// To the nearest second.
fn seconds_to_win(game: &mut Run) -> f32 {
    let began = holding(game, 0.0).ticks();
    game.win_stage();
    ((game.ticks() - began) as f32 / 60.0).round()
}

fn clock(game: &mut Run) -> String {
    holding(game, 0.1).text("goal.time")
}

fn early_wave(game: &mut Run) -> bool {
    holding(game, 0.3).events().any(|it| matches!(it, Event::WaveFired { .. }))
}

fn add_an_early_wave(scene: &mut Scene) -> Handle<Node> {
    let mut script = WaveSpawner::default();
    *script.waves = vec![WaveEntry { at_seconds: 0.1, spawners: vec![node_named(scene, "left")] }];
    PivotBuilder::new(BaseBuilder::new().with_name("early").with_script(script)).build(&mut scene.graph).to_base()
}

/// In place of the spawner that was hunted, which nothing would call.
fn add_a_foreman(scene: &mut Scene) -> Handle<Node> {
    scene.graph.remove_node(node_named(scene, "lair"));
    let mut script = EnemySpawner::default();
    (*script.enemy, *script.count) = ("foreman".into(), 1);
    PivotBuilder::new(BaseBuilder::new().with_name("foreman").with_script(script)).build(&mut scene.graph).to_base()
}

fn both_spawners(scene: &Scene) -> Vec<Handle<Node>> {
    vec![node_named(scene, "left"), node_named(scene, "right")]
}

fn add_a_quicker_wave_spawner(scene: &mut Scene) -> Handle<Node> {
    let mut script = WaveSpawner::default();
    *script.waves = vec![WaveEntry { at_seconds: 0.1, spawners: both_spawners(scene) }];
    PivotBuilder::new(BaseBuilder::new().with_name("quicker").with_script(script)).build(&mut scene.graph).to_base()
}

/// The paths of the fields that the Inspector shows. The game's own structs are opened, in a list too.
fn field_paths(value: &dyn Reflect, path: &str, paths: &mut Vec<String>) {
    let before = paths.len();
    value.as_array(&mut |list| {
        list.and_then(|list| list.reflect_index(0))
            .into_iter()
            .filter(|first| is_ours(*first) && !first.type_name().contains("::Scene"))
            .for_each(|first| {
                field_paths(first, &format!("{path}[0]"), paths);
            });
    });
    // An enum's fields differ by variant, so it counts as one field.
    if is_ours(value) && !value.type_name().contains("::Scene") {
        value.fields_ref(&mut |fields| {
            for field in fields {
                field_paths(field.value.field_value_as_reflect(), &format!("{path}.{}", field.name), paths);
            }
        });
    }
    if paths.len() == before && !path.is_empty() {
        paths.push(path[1..].to_owned());
    }
}

fn is_ours(value: &dyn Reflect) -> bool {
    value.type_name().starts_with("remnant_game::")
}

#[test]
fn every_inspector_field_has_a_test_above() {
    let game = Scenario::yard().open(ARENA).start();
    let mut shown = BTreeSet::new();
    for (&id, constructor) in game.host.engine.serialization_context.script_constructors.map().iter_mut() {
        // One from a scene has entries in its lists, which a new one lacks.
        let placed = game.scene().graph.linear_iter().flat_map(|node| node.scripts()).find(|script| script.id() == id);
        let (script, mut paths) = (placed.cloned().unwrap_or_else(&mut constructor.constructor), Vec::new());
        script.as_reflect(&mut |script| field_paths(script, "", &mut paths));
        shown.extend(paths.into_iter().map(|path| format!("{}.{path}", constructor.name)));
    }
    let covered: BTreeSet<_> = COVERED.iter().map(|(script, field)| format!("{script}.{field}")).collect();
    let odd: Vec<_> = shown.symmetric_difference(&covered).collect();
    assert!(odd.is_empty(), "the scripts and the `fields!` table differ in {odd:?}: give each field an entry");
}

#[test]
fn a_change_to_a_prefab_reaches_the_scenes_that_use_it() {
    let game = Scenario::yard().edit::<LightingRig>(DAY, |rig| *rig.sky_colour = PINK).start();
    assert_eq!(game.lighting().sky, PINK);
}

#[test]
fn moving_and_turning_the_player_start_moves_the_landing() {
    let turned = fyrox::core::algebra::UnitQuaternion::from_axis_angle(&Vector3::y_axis(), 90.0_f32.to_radians());
    let scenario = Scenario::yard().edit_scene(YARD, |scene| {
        let start = node_with::<PlayerStart>(scene);
        scene.graph[start].local_transform_mut().set_position(Vector3::new(-7.0, 0.0, 3.0)).set_rotation(turned);
    });
    let mut game = scenario.start();
    game.wait(0.5);
    assert!((game.figure().global_position() - Vector3::new(-7.0, 0.0, 3.0)).norm() < 0.1);
    assert!(game.figure().look_vector().x > 0.99);
}

#[test]
fn an_era_gives_its_colour_to_its_ring_and_to_portals_that_lead_to_it() {
    let ring = |era: &str| {
        let scenario = Scenario::yard().edit::<HoldGround>(ARENA, |hold| *hold.era = era.into());
        scenario.open(ARENA).start().glow_hue::<HoldGround>()
    };
    let game = Scenario::yard().edit::<Portal>(YARD, |portal| *portal.realm = FACTORY.into()).start();
    let (red, green, blue) = game.content().era("factory").unwrap().colour;
    let colour = Color::opaque(red, green, blue).srgb_to_linear_f32().xyz();
    assert!((game.glow_hue::<Portal>() - colour / colour.max()).norm() < 0.01);
    assert!((ring("factory") - colour / colour.max()).norm() < 0.01);
    assert!((ring("drowned") - colour / colour.max()).norm() > 0.3);
}
