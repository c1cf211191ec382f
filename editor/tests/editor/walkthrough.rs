//! The walkthrough of `docs/editor.md`, click for click. `make editor-pictures` plays it in a window.

use crate::{
    driver::Driver,
    launch::{data, in_a_mod},
};
use remnant_game::{data::DataSource, host::Host, mods::Mods, profile::Profile, stage};
use remnant_tests::prelude::*;

const REALM: &str = "levels/realms/the_glass_stair.rgs";
/// As the manual gives it.
const CLICKS: u32 = 69;

fn make_an_era(editor: &Driver) {
    editor.write("New era", "Name", "Glass");
    editor.choose("New era", "Copy from", "astral");
    editor.click("New era", "Create");

    editor.choose("Content", "Entry", "echo_drop_forge");
    editor.write("Content", "New name", "Splinter");
    editor.click("Content", "Make a copy");
    editor.choose("Content", "Found in era", "glass");
    editor.choose("Content", "on", "Dodge");
    editor.write("Content", "text", "A dodge splits the ground for {length} m, for {power}% weapon damage");
    editor.picture("echo");
    editor.choose("Content", "Kind", "Enemies");
    editor.choose("Content", "Entry", "glass_");
    editor.write("Content", "name", "Sliver");
    editor.write("Content", "speed", "4.5");
    editor.close("Content");
}

fn block_out(editor: &Driver) {
    editor.write("New realm", "Name", "The Glass Stair");
    editor.click("New realm", "Create");
    editor.wait_for_scene(REALM);
    editor.take_up("Wall");
    editor.drag_ground((-14.0, -6.0), (14.0, -6.0), 0.0);
    editor.take_up("Floor");
    editor.click("Palette", "1.5 m");
    editor.drag_ground((-8.0, 8.0), (8.0, 12.0), 1.5);
    editor.take_up("Ramp");
    editor.drag_ground((-4.0, 4.0), (4.0, 4.0), 0.0);
    editor.picture("block-out");
}

fn wire(editor: &Driver) {
    editor.place("Player start", 9.0, -10.0);
    editor.place("Hunt", 0.0, 10.0);
    editor.place("Trigger", 2.0, -10.0);
    editor.place("Enemy spawner", -8.0, -10.0);
    editor.click("Trigger", "Says a line");
    editor.write("Trigger", "Words", "Every pane here remembers a face.");

    editor.place("Gate", -4.0, -6.0);
    editor.place("Trigger", -4.0, -1.5);
    editor.click("Trigger", "Remove");
    editor.click("Trigger", "Shuts...");
    editor.click_ground(-4.0, -6.0);
    editor.place("Trigger", -9.0, -3.0);
    editor.choose("Trigger", "When", "a stage is won");
    editor.click("Trigger", "Opens...");
    editor.click_ground(-4.0, -6.0);
    editor.picture("wiring");
}

fn try_and_share(editor: &Driver) {
    editor.write("Playtest", "Level", "10");
    editor.write("Playtest", "Seeds", "5");
    editor.click("Playtest", "Simulate");
    editor.wait_until("the simulation", || editor.read("Playtest").contains("Won"));
    editor.click("Palette", "Game view");
    editor.picture("simulate");
    editor.click("Playtest", "Keep as a test");
    editor.click("Palette", "Game view");
    editor.click("Realms", "Draft");
    assert_eq!(editor.read("News"), "The portals of the era glass lead to it.");
    editor.save();
    editor.click("Playtest", "Run tests");
    editor.wait_until("the tests", || !editor.read("Playtest").contains("Running"));
    assert!(editor.read("Playtest").contains("Passed: The bot wins"), "{}", editor.read("Playtest"));
    editor.click("Export mod", "Export");
    assert!(editor.read("Export mod").contains("Exported"), "{}", editor.read("Export mod"));
}

#[test]
fn an_era_and_a_realm_are_made_with_the_mouse_won_by_the_bot_and_shared_as_one_file() {
    in_a_mod(|editor| {
        [make_an_era, block_out, wire, try_and_share].iter().for_each(|part| part(editor));
        assert_eq!(stage::check_project(&mut Host::new(&data()).library(&data())).unwrap(), []);

        let mut mods = Mods::open(&Profile::at("../player")).unwrap();
        mods.install("../my_mod-1.0.0.zip".as_ref()).unwrap();
        let (installed, left_out) = mods.lay_over(&DataSource::built_in(), &Host::try_data);
        let content = installed.content().unwrap();
        assert_eq!((left_out, &content.era("glass").unwrap().realms), (vec![], &vec![REALM.to_owned()]));
        assert!(content.remnant_pool("glass").unwrap().echoes.contains(&"echo_splinter".into()));

        let mut game = Scenario::on(installed).open(REALM).start();
        let gate = game.client().logic().gates[0].node.clone();
        game.cheat(Cheat::Invulnerable(true));
        game.teleport(2.0, -10.0);
        game.wait(2.0);
        game.assert_says("Every pane here remembers a face.");
        assert_eq!(content.enemy(&game.spec().spawners.last().unwrap().enemy).unwrap().name, "Sliver");
        assert!(!game.level().enemies.is_empty() && !game.is_shut(&gate));
        game.teleport(-4.0, -1.5);
        game.wait(1.0);
        assert!(game.is_shut(&gate) && game.spec().ground.height(Vec2::new(0.0, 10.0)) > 1.4);
        game.start_encounter();
        game.win_stage();
        assert!(game.is_shut(&gate));
        game.win_stage();
        game.wait(0.5);
        assert!(!game.is_shut(&gate));
        assert_eq!(editor.clicks.get(), CLICKS);
    });
}
