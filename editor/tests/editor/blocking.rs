//! The block-out tools, wiring, and selecting whole pieces.

use crate::{
    authoring::{RIG, with_undo},
    driver::Driver,
    launch::in_editor,
};
use fyrox::{
    core::{TypeUuidProvider, algebra::Vector3},
    graph::SceneGraph,
};
use fyroxed_base::{Message, interaction::select_mode::SelectInteractionMode};
use remnant_rules::{level::LevelSpec, math::Vec2};

const FORGE: &str = "levels/realms/forge.rgs";

fn stroke(editor: &Driver, tool: &str, from: (f32, f32), to: (f32, f32), height: f32) {
    editor.take_up(tool);
    with_undo(editor, tool, || editor.drag_ground(from, to, height));
}

fn height_at(editor: &Driver, x: f32, z: f32) -> Option<f32> {
    let (ground, at) = (editor.spec().ground, Vec2::new(x, z));
    ground.is_walkable(at).then(|| (ground.height(at) * 10.0).round() / 10.0)
}

fn count_in(editor: &Driver, group: &'static str) -> usize {
    let group = editor.node(group);
    editor.look(move |scene, _| scene.graph[group].children().len())
}

fn assert_survives_reopening(editor: &Driver) {
    let state = || (editor.spec(), editor.logic(), editor.look(|scene, root| scene.graph.traverse_iter(root).count()));
    let before = state();
    editor.save();
    editor.open(FORGE);
    let mut after = state();
    // A turn loses its last digit in the file, and so does the height of what is turned.
    let cells = |it: &LevelSpec| Vec::from_iter(it.ground.cells().map(|(at, height)| (at, (height * 1000.0).round())));
    assert!(cells(&after.0) == cells(&before.0), "the saved ground differs");
    after.0.ground = before.0.ground.clone();
    assert!(after == before, "the saved realm differs");
}

#[test]
fn a_walled_floor_of_ten_tiles_by_ten_takes_four_actions() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        ["Floor", "Walls", "Props"].into_iter().for_each(|group| editor.delete(group));
        editor.zoom_out();
        let before = editor.clicks.get();
        stroke(editor, "Floor", (-16.0, -16.0), (20.0, 20.0), 0.0);
        stroke(editor, "Wall", (-18.0, -18.0), (22.0, 22.0), 0.0);
        assert_eq!(editor.clicks.get() - before, 4);
        assert_eq!(
            [(-16.0, -16.0), (20.0, 20.0), (21.9, 0.0)].map(|(x, z)| height_at(editor, x, z)),
            [Some(0.0), Some(0.0), None]
        );
        assert!(count_in(editor, "Walls") >= 40 && count_in(editor, "Floor") >= 100);
        assert_survives_reopening(editor);
    });
}

#[test]
fn each_dragged_tool_is_one_undo_step_and_what_is_seen_is_what_blocks() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "drowned");
        editor.click("Palette", "1.5 m");
        stroke(editor, "Floor", (-4.0, 8.0), (4.0, 12.0), 1.5);
        assert_eq!(height_at(editor, 0.0, 10.0), None, "nothing leads up there yet");
        stroke(editor, "Ramp", (0.0, 4.0), (0.5, 4.0), 0.0);
        assert_eq!([height_at(editor, 0.0, 10.0), height_at(editor, 4.0, 0.0)], [Some(1.5), Some(0.0)]);

        editor.place("Hazard", 0.0, 10.0);
        let hazard = editor.selected()[0];
        let at = editor.look(move |scene, _| scene.graph[hazard].global_position());
        assert!(at.metric_distance(&Vector3::new(0.0, 1.5, 10.0)) < 0.3, "it is not on the raised tile: {at}");

        editor.take_up("Floor");
        editor.click("Palette", "0 m");
        let tiles = count_in(editor, "Floor");
        editor.click_ground(8.0, -8.0);
        assert_eq!(count_in(editor, "Floor"), tiles, "a second tile was stacked on the first");

        stroke(editor, "Wall", (-14.0, -6.0), (14.0, -6.0), 0.0);
        assert!(height_at(editor, 4.0, 0.0).is_none() && editor.read("Problems").contains("no path leads"));
        stroke(editor, "Erase wall", (2.0, -6.0), (6.0, -6.0), 0.0);
        assert_eq!([height_at(editor, 4.0, -6.0), height_at(editor, -4.0, -6.0)], [Some(0.0), None]);
        stroke(editor, "Erase floor", (-8.0, -12.0), (-8.0, -8.0), 0.0);
        assert_eq!(height_at(editor, -8.0, -10.0), None);
        let props = count_in(editor, "Props");
        stroke(editor, "Scatter", (-10.0, 4.0), (-10.0, 10.0), 0.0);
        assert!(count_in(editor, "Props") > props + 1);
        assert_survives_reopening(editor);
    });
}

#[test]
fn a_box_selects_whole_pieces_which_stay_deleted() {
    in_editor(RIG, |editor| {
        editor.new_realm("forge", "factory");
        editor.send(|_| Message::SetInteractionMode(SelectInteractionMode::type_uuid()));
        editor.drag_ground((5.0, -5.0), (13.0, -13.0), 0.0);
        let selected = editor.selected();
        assert!(selected.len() >= 4);
        assert!(editor.look(move |scene, _| selected.iter().all(|&it| scene.graph[it].is_resource_instance_root())));
        with_undo(editor, "deleting", || editor.delete_selected());
        assert_eq!((height_at(editor, 8.0, -8.0), editor.cast().rigs.len()), (None, 1));
        assert_survives_reopening(editor);
    });
}

#[test]
fn a_shipped_rooms_walls_block_wherever_they_are_moved() {
    in_editor("levels/rooms/crypt/nave.rgs", |editor| {
        let (walls, before) = (editor.node("room_nave_walls"), editor.spec().ground.cells().count());
        editor.look(move |scene, _| _ = scene.graph[walls].local_transform_mut().offset([4.0, 0.0, 0.0].into()));
        editor.send(|_| Message::ForceSync);
        assert!(editor.spec().ground.cells().count() < before * 19 / 20);
    });
}
