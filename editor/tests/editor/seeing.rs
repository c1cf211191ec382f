//! The problem list, the gizmos, the lighting preview, the Inspector's lists and the wave timeline.

use crate::{
    authoring::{FACTORY, RIG},
    driver::Driver,
    launch::{data, in_editor},
};
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle, reflect::Reflect},
    scene::{EnvironmentLightingSource, node::Node},
};
use remnant_game::{
    host::Host,
    scripts::*,
    stage::{self, Atmosphere},
};

const FORGE: &str = "levels/realms/forge.rgs";
const SOUND: &str = "No problems in this scene";

/// Shows that a fault is listed, and that a click on it selects its node.
fn assert_blames(editor: &Driver, node: Handle<Node>, message: &str) {
    let name = editor.look(move |scene, _| scene.graph[node].name_owned());
    editor.select(editor.node("Floor"));
    editor.click("Problems", &format!("{name}: {message}"));
    assert_eq!(editor.selected(), [node], "{message}");
}

fn shift(editor: &Driver, node: Handle<Node>, x: f32) {
    editor.look(move |scene, _| _ = scene.graph[node].local_transform_mut().set_position(Vector3::new(x, 0.0, 0.0)));
    editor.send(|_| fyroxed_base::Message::ForceSync);
}

#[test]
fn each_fault_in_a_script_is_listed_and_a_click_selects_its_node() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        editor.menu(&["Place", "Portal"]);
        editor.click_ground(8.0, 9.0);
        let cast = editor.cast();
        let (event, waves, spawner, portal) = (cast.holds[0], cast.wave_spawners[0], cast.spawners[0], cast.portals[0]);
        editor.change(event, |it: &mut HoldGround| *it.reward_pool = "astral".into());
        assert_blames(editor, event, "the pool `astral` is of the era `astral`");
        editor.change(event, |it: &mut HoldGround| (*it.era, *it.leash_radius) = ("bronze".into(), 0.0));
        assert_blames(editor, event, "there is no era `bronze`");
        assert_blames(editor, event, "a leash radius of 0");
        editor.change(spawner, |it: &mut EnemySpawner| *it.enemy = "dragon".into());
        assert_blames(editor, spawner, "there is no enemy kind `dragon`");
        shift(editor, spawner, 30.0);
        assert_blames(editor, spawner, "no path leads between it and the player start");
        editor.change(portal, |it: &mut Portal| *it.realm = "levels/realms/gone.rgs".into());
        assert_blames(editor, portal, "there is no realm `levels/realms/gone.rgs`");
        editor.change(waves, |it: &mut WaveSpawner| it.waves[0] = WaveEntry { at_seconds: 90.0, spawners: Vec::new() });
        assert_blames(editor, waves, "the wave at 90 s comes after the hold can be won");
        assert_blames(editor, waves, "the wave at 90 s brings no enemies");
        editor.change(event, |it: &mut HoldGround| *it.wave_spawner = Handle::NONE);
        assert_blames(editor, event, "the hold has no wave spawner");
        editor.look(move |scene, _| scene.graph[portal].add_script(HoldGround::default()));
        shift(editor, event, 40.0);
        assert_blames(editor, portal, "the level already has a hold");
        assert_blames(editor, event, "no path leads between it and the player start");
    });
}

#[test]
fn a_level_with_problems_is_saved_with_a_warning_and_check_says_the_same() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        editor.delete("player_start");
        editor.undo();
        assert!(editor.read("Problems").contains(SOUND));
        editor.redo();
        editor.delete("hold_ground");
        editor.save();
        assert!(editor.read("News").contains("Saving a level with problems"));

        let (data, listed) = (data(), editor.read("Problems"));
        let host = Host::new(&data);
        let mut problems = stage::check(&mut host.library(&data), Some(&data.content().unwrap()));
        problems.retain(|problem| problem.file == FORGE);
        assert!(listed.contains("the level has no player start") && listed.contains("the realm has no hold"));
        assert!(listed.contains(&format!("Problems in this scene: {}", problems.len())));
        problems.iter().for_each(|problem| assert!(listed.contains(&problem.message), "{problem}"));
    });
}

#[test]
fn gizmos_trace_the_ring_and_the_overlay_covers_the_ground() {
    in_editor(FACTORY, |editor| {
        let lines = || editor.look(|scene, _| scene.drawing_context.lines.clone());
        let spec = editor.spec();
        let ring = spec.hold.as_ref().unwrap().ring;
        let on_ring =
            |at: Vector3<f32>| ((at.x - ring.centre.x).hypot(at.z - ring.centre.z) - ring.radius).abs() < 1e-3;
        let ring_sides = || lines().iter().filter(|line| on_ring(line.begin) && on_ring(line.end)).count();
        assert_eq!(ring_sides(), 48);
        for at in spec.spawners.iter().map(|spawner| spawner.area.centre) {
            assert!(lines().iter().any(|line| (line.begin.x, line.end.x, line.end.z) == (ring.centre.x, at.x, at.z)));
        }
        editor.click("Palette", "Gizmos");
        assert_eq!(ring_sides(), 0);
        let without = lines().len();
        editor.click("Palette", "Ground");
        assert!(lines().len() - without > spec.ground.cells().count() * 2);
    });
}

#[test]
fn the_lighting_preview_follows_the_rig_and_is_never_saved() {
    in_editor(FACTORY, |editor| {
        const TEAL: Color = Color::opaque(10, 200, 190);
        let shown = || {
            editor.look(|scene, _| {
                let fog = scene.graph.linear_iter().find_map(|node| node.try_get_script::<Atmosphere>());
                (scene.rendering_options.ambient_lighting_color, fog.map(|fog| fog.fog_colour))
            })
        };
        editor.change(editor.cast().rigs[0], |rig: &mut LightingRig| {
            (*rig.ambient_colour, *rig.fog_colour) = (TEAL, TEAL)
        });
        assert_eq!(shown(), (TEAL, Some(TEAL)));
        editor.save();
        assert_eq!(shown(), (TEAL, Some(TEAL)));

        let saved = remnant_scaffold::Scaffold::new(&data()).open(FACTORY).unwrap();
        assert!(saved.skybox_ref().is_none() && !saved.graph.linear_iter().any(|node| node.has_script::<Atmosphere>()));
        assert_eq!(saved.rendering_options.environment_lighting_source, EnvironmentLightingSource::SkyBox);
        assert_ne!(saved.rendering_options.ambient_lighting_color, TEAL);
        editor.click("Palette", "Lighting");
        assert_ne!(shown().0, TEAL);
    });
}

#[test]
fn the_inspector_offers_lists_from_the_content_and_a_choice_is_one_undo_step() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        let content = data().content().unwrap();
        editor.menu(&["Place", "Portal"]);
        editor.click_ground(8.0, 9.0);
        editor.wait_until("the Inspector to scroll", || editor.is_in_view("Inspector", "realm"));
        assert!(editor.choices("Inspector", "realm").contains(&"realms/forge.rgs".into()));
        editor.choose("Inspector", "lighting_rig", "lighting/camp.rgs");
        assert_eq!(editor.spec().portals[0].lighting_rig.as_deref(), Some("levels/lighting/camp.rgs"));

        editor.select(editor.cast().spawners[0]);
        editor.wait_until("the script's name", || editor.read("Inspector").contains("EnemySpawner"));
        let enemies: Vec<_> = content.enemies().iter().map(|kind| kind.id.clone()).collect();
        assert_eq!(editor.choices("Inspector", "enemy"), enemies);

        let event = editor.cast().holds[0];
        editor.select(event);
        assert_eq!(editor.choices("Inspector", "reward_pool").len(), content.remnant_pools().len() + 1);
        editor.choose("Inspector", "era", "astral");
        assert_eq!(editor.spec().hold.unwrap().era, "astral");
        editor.undo();
        assert_eq!(editor.spec().hold.unwrap().era, "factory");
        editor.change(event, |it: &mut HoldGround| *it.era = "bronze".into());
        assert!(editor.read("Inspector").contains("bronze") && editor.read("Problems").contains("no era `bronze`"));
    });
}

#[test]
fn every_field_of_every_script_has_a_description() {
    let scripts: [&dyn Reflect; 7] = [
        &Portal::default(),
        &HoldGround::default(),
        &WaveSpawner::default(),
        &WaveEntry::default(),
        &EnemySpawner::default(),
        &Hazard::default(),
        &LightingRig::default(),
    ];
    for script in scripts {
        script.fields_ref(&mut |fields| fields.iter().for_each(|it| assert!(!it.doc.is_empty(), "{}", it.name)));
    }
}

#[test]
fn waves_are_dragged_added_changed_and_removed_each_in_one_step() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        let waves = || editor.spec().hold.unwrap().schedule.waves;
        let times = || waves().iter().map(|wave| wave.at.seconds()).collect::<Vec<_>>();
        editor.drag("Waves", "Wave 2 track", 12.0 / 45.0, 20.0 / 45.0);
        assert_eq!(times(), [1.0, 20.0, 28.0]);
        editor.undo();
        assert_eq!(times(), [1.0, 12.0, 28.0]);
        editor.click("Waves", "Add wave");
        assert_eq!(times(), [1.0, 12.0, 28.0, 36.5]);
        editor.click("Waves", "far");
        assert_eq!(waves()[3].spawners, [1]);
        editor.write("Waves", "Wave 4 time", "40");
        editor.click("Waves", "x");
        assert_eq!(times(), [12.0, 28.0, 40.0]);
        editor.undo();
        assert_eq!(times(), [1.0, 12.0, 28.0, 40.0]);

        editor.delete("far");
        assert!(editor.read("Problems").contains("names something that is not an enemy spawner"));
        editor.click("Waves", "Forget deleted spawners");
        assert!(editor.read("Problems").contains(SOUND));
    });
}

#[test]
fn problems_and_check_agree_on_a_project_that_is_broken_in_many_ways() {
    in_editor(RIG, |editor| {
        let replace = |path: &str, old: &str, new: &str| {
            std::fs::write(format!("data/{path}"), data().read_text(path).unwrap().replacen(old, new, 1)).unwrap()
        };
        let agree_on = |causes: &[&str]| {
            editor.wait_until("the change to be noticed", || editor.read("Problems").contains("Check the other files"));
            editor.wait_until("the check", || {
                let listed = editor.read("Problems");
                listed.contains("Check the other files").then(|| editor.click("Problems", "Check the other files"));
                !listed.contains("Check")
            });
            let problems = stage::check_project(&mut Host::new(&data()).library(&data())).unwrap();
            let listed = editor.read("Problems");
            assert_eq!(listed.matches("\nFix: ").count(), problems.len(), "{listed}\n{problems:#?}");
            problems.iter().for_each(|problem| assert!(listed.contains(&problem.message), "{problem}"));
            causes.iter().for_each(|cause| assert!(listed.contains(cause), "{cause} is not in {listed}"));
        };
        replace("content/enemies.ron", "art/figures/husk.glb", "art/figures/nobody.glb");
        replace("content/eras.ron", "realms/astral_well.rgs", "realms/nowhere.rgs");
        std::fs::write("data/levels/realms/torn.rgs", "torn").unwrap();
        std::fs::write("data/content/bases/tin.ron.txt", "[]").unwrap();
        editor.new_realm("forge", "factory");
        editor.change(editor.cast().rigs[0], |rig: &mut LightingRig| *rig.music = "art/sounds/silence.ogg".into());
        editor.save();
        editor.wait_until("the new file's problem", || editor.read("Problems").contains("tin.ron.txt"));
        agree_on(&["nobody.glb", "nowhere.rgs", "torn.rgs", "tin.ron.txt", "silence.ogg"]);
        replace("content/balance.ron", "(", "((");
        agree_on(&["balance.ron"]);
    });
}

#[test]
fn every_panel_and_the_longest_list_fit_a_window_of_1280_by_720() {
    in_editor(FACTORY, |editor| {
        let floating = ["New realm", "New room", "New era", "Content", "Export mod", "Build Lab"];
        for window in floating.into_iter().chain(["Item Manager", "Roll Simulator", "Composer"]) {
            editor.front(window);
            editor.assert_on_screen(window);
            editor.picture(&remnant_scaffold::file_name_for(window));
            editor.close(window);
        }
        for window in ["Palette", "Waves", "Problems", "Playtest", "Realms", "Trigger", "Lighting"] {
            editor.front(window);
            editor.assert_on_screen(window);
            editor.picture(&window.to_lowercase());
        }
        editor.click("Content", "Entry");
        assert!(editor.read("Choices").lines().count() > 100);
        editor.assert_on_screen("Choices");
    });
}
