//! Making a realm, and placing things in it.

use crate::{
    driver::Driver,
    launch::{data, in_editor},
};
use fyrox::graph::SceneGraph;
use remnant_game::{
    Launch,
    data::CAMP,
    host::Host,
    session::{Pilot, Setup},
    stage::Loading,
};
use remnant_rules::{item::Item, level::SpawnTrigger, math::Vec2};
use std::sync::Arc;

pub const FACTORY: &str = "levels/realms/factory.rgs";
/// The smallest shipped scene, for tests that go on to make a realm of their own.
pub const RIG: &str = "levels/lighting/factory.rgs";

fn assert_near(at: Vec2, x: f32, z: f32) {
    assert!(at.distance(Vec2::new(x, z)) < 0.3, "{at:?} is not at ({x}, {z})");
}

/// Does something, and shows that one undo takes all of it back and one redo restores it.
pub fn with_undo(editor: &Driver, what: &str, act: impl FnOnce()) {
    let state = || (editor.spec(), editor.logic(), editor.look(|scene, root| scene.graph.traverse_iter(root).count()));
    let before = state();
    act();
    let after = state();
    assert!(before != after, "{what} changed nothing: {}", editor.read("News"));
    editor.undo();
    assert!(state() == before, "one undo left part of {what}");
    editor.redo();
    assert!(state() == after, "redo did not restore {what}");
}

pub fn place_with_undo(editor: &Driver, tool: &str, x: f32, z: f32) {
    with_undo(editor, tool, || editor.place(tool, x, z));
}

/// Plays the saved project on the real engine and plugin, from the camp.
fn first_remnant_won_by_the_bot() -> Item {
    let (data, patience) = (data(), 60 * 60 * 10);
    let content = Arc::new(data.content().unwrap());
    let setup = Setup::fresh(Pilot::Bot { patience }, &content, 1).unwrap();
    let mut game = Host::new(&data);
    game.begin(Launch { data, content, setup, loading: Loading::Blocking, shots: None }).unwrap();
    loop {
        game.step(0.25);
        let session = &game.play().session;
        assert_eq!((session.faults(), session.ending()), (&[][..], None));
        if let Some((_, owned)) = session.belongings().all().find(|(_, owned)| owned.item.remnant().is_some()) {
            return owned.item.clone();
        }
    }
}

#[test]
fn a_realm_is_made_furnished_saved_reopened_and_won_by_the_bot() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "drowned");
        editor.delete("Play");
        editor.delete("lighting");
        place_with_undo(editor, "Player start", 0.0, -9.0);
        place_with_undo(editor, "Hold", 1.0, 0.0);
        place_with_undo(editor, "Wave spawner", 2.0, 2.0);
        place_with_undo(editor, "Enemy spawner", 9.0, 0.0);
        editor.click("Waves", "Add wave");
        place_with_undo(editor, "Enemy spawner", -9.0, 3.0);
        place_with_undo(editor, "Hazard", -8.0, 9.0);
        place_with_undo(editor, "Lighting rig", 0.0, 4.0);
        editor.choose_kit("factory");
        place_with_undo(editor, "crates", -8.2, -7.1);

        let spec = editor.spec();
        let hold = spec.hold.as_ref().unwrap();
        assert_near(spec.start.unwrap().at, 0.0, -9.0);
        assert_near(hold.ring.centre, 1.0, 0.0);
        assert_near(spec.spawners[1].area.centre, -9.0, 3.0);
        assert_eq!(hold.era, "drowned");
        let waves: Vec<_> = hold.schedule.waves.iter().map(|wave| wave.spawners.clone()).collect();
        assert_eq!(waves, [vec![0], vec![0, 1]]);
        assert!(!spec.ground.is_walkable(Vec2::new(-8.0, -7.0)), "the crates block nothing");
        assert!(editor.read("Problems").contains("No problems in this scene"));

        editor.save();
        editor.open("levels/realms/forge.rgs");
        assert!(editor.spec() == spec, "the saved realm differs");
        assert_eq!(editor.cast().rigs.len(), 1);

        editor.open(CAMP);
        let start = editor.spec().start.unwrap().at;
        editor.take_up("Portal");
        editor.choose("Palette", "Realm", "realms/forge.rgs");
        editor.click_ground(start.x, start.z - 1.5);
        editor.save();
        let remnant = first_remnant_won_by_the_bot();
        assert_eq!(remnant.remnant().unwrap().era, "drowned");
    });
}

#[test]
fn the_menu_places_too_and_a_spawner_outside_a_realm_is_ambient() {
    in_editor(CAMP, |editor| {
        let before = editor.spec().spawners.len();
        editor.menu(&["Place", "Enemy spawner"]);
        editor.click_ground(3.0, 4.0);
        let spawners = editor.spec().spawners;
        assert_eq!(spawners.len(), before + 1);
        assert_eq!(spawners[before].trigger, SpawnTrigger::Ambient { respawn: None });
    });
}

#[test]
fn placing_a_second_start_moves_the_first_and_turns_it() {
    in_editor(FACTORY, |editor| {
        editor.write("Palette", "Facing", "90");
        place_with_undo(editor, "Player start", 3.0, -5.0);
        let start = editor.spec().start.unwrap();
        assert_eq!(editor.cast().starts.len(), 1);
        assert_near(start.at, 3.0, -5.0);
        assert_near(start.facing, 1.0, 0.0);
    });
}

#[test]
fn pieces_snap_to_a_grid_that_suits_their_size() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        editor.choose_kit("factory");
        let landing = |piece| {
            editor.place(piece, 5.3, -6.6);
            let placed = editor.selected()[0];
            let at = editor.look(move |scene, _| scene.graph[placed].global_position());
            editor.undo();
            (at.x, at.z)
        };
        assert_eq!(["floor_plate", "wall", "barrel"].map(landing), [(4.0, -8.0), (6.0, -6.0), (5.5, -6.5)]);
        editor.choose("Palette", "Grid", "1 m");
        assert_eq!(landing("floor_plate"), (5.0, -7.0));
    });
}

#[test]
fn a_realm_takes_any_name_begins_as_a_draft_and_is_listed_copied_and_deleted() {
    in_editor(RIG, |editor| {
        const COURT: &str = "levels/realms/sunken_court.rgs";
        let (shipped, registry) = (data().read(FACTORY).unwrap(), data().read("content/eras.ron").unwrap());
        let is_listed = |scene: &str| data().content().unwrap().era("drowned").unwrap().realms.contains(&scene.into());
        editor.new_realm("Sunken Court", "drowned");
        assert!(editor.read("Problems").contains("No problems in this scene"));
        assert_eq!((editor.logic().name.as_str(), is_listed(COURT)), ("Sunken Court", false));
        assert!(editor.read("Palette").contains("drowned") && !editor.read("Palette").contains("crates"));
        editor.click("Realms", "Draft");
        with_undo(editor, "renaming", || editor.write("Realms", "Name", "The Sunken Court"));
        editor.save();
        assert!(is_listed(COURT));

        editor.click("Realms", "Duplicate");
        editor.wait_for_scene("levels/realms/the_sunken_court_copy.rgs");
        assert!(!is_listed("levels/realms/the_sunken_court_copy.rgs"));
        editor.open(COURT);
        (0..2).for_each(|_| editor.click("Realms", "Delete"));
        assert!(!data().is_file(COURT) && !is_listed(COURT));

        for (name, file) in [("con", "con_1"), ("../Über Aux", "uber_aux")] {
            editor.new_realm(name, "factory");
            assert!(data().is_file(&format!("levels/realms/{file}.rgs")));
        }
        editor.write("New realm", "Name", "factory");
        editor.click("New realm", "Create");
        assert_eq!((data().read(FACTORY).unwrap(), data().read("content/eras.ron").unwrap()), (shipped, registry));
    });
}
