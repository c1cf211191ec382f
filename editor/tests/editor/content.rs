//! Content in forms, the Build Lab and the Lighting panel.

use crate::{
    authoring::{FACTORY, RIG},
    launch::{data, in_editor},
};
use fyrox::core::color::Color;
use remnant_game::scripts::LightingRig;

#[test]
fn a_form_changes_one_value_keeps_the_comments_and_shows_its_problems() {
    in_editor(RIG, |editor| {
        let file = || data().read_text("content/enemies.ron").unwrap();
        let before = file();
        editor.choose("Content", "Kind", "Enemies");
        editor.choose("Content", "Entry", "husk");
        editor.write("Content", "health", "52,5");
        assert_eq!(file(), before.replacen("health: 48.0", "health: 52.5", 1));
        editor.write("Content", "health", "lots");
        assert!(editor.read("News").contains("`lots` is not a number"));
        editor.write("Content", "health", "-3");
        assert!(editor.read("Content").contains("Fix:") && editor.read("Problems").contains("content/enemies.ron"));
        (0..2).for_each(|_| editor.click("Content", "Undo"));
        assert_eq!(file(), before);
        editor.click("Content", "Redo");
        assert_eq!(data().content().unwrap().enemy("husk").unwrap().health, 52.5);

        for (kind, id) in
            [("Bases", "dagger"), ("Affixes", "flat_fire"), ("Powers", "echo_drop_forge"), ("Enemies", "husk")]
        {
            editor.choose("Content", "Kind", kind);
            editor.choose("Content", "Entry", id);
            editor.write("Content", "New name", &format!("My {kind}"));
            editor.click("Content", "Make a copy");
            if kind == "Powers" {
                assert!(editor.read("Content").contains("no item can have `echo_my_powers`"));
                editor.choose("Content", "Found in era", "astral");
            }
            assert!(editor.read("Content").contains("No problems in this entry"), "{}", editor.read("Content"));
        }
        let content = data().content().unwrap();
        assert!(content.base("my_bases").is_some() && content.enemy("my_enemies").is_some());
        assert!(["my_affixes", "echo_my_powers"].iter().all(|id| content.modifier(id).is_some()));
        editor.click("Content", "Delete");
        assert!(data().content().unwrap().enemy("my_enemies").is_none());
    });
}

#[test]
fn the_build_lab_warns_of_an_echo_of_900_percent_on_every_hit() {
    in_editor(RIG, |editor| {
        editor.click("Build Lab", "Powers");
        editor.choose("Build Lab", "Entry", "echo_drop_forge");
        editor.choose("Build Lab", "on", "Hit");
        editor.write("Build Lab", "power", "9");
        editor.click("Build Lab", "Measure");
        editor.wait_until("the measurement", || !editor.read("Build Lab").contains("Measuring"));
        editor.picture("build-lab");
        let report = editor.read("Build Lab");
        assert!(
            ["number 1 of", "Far too strong", "On one target", "On a crowd"].iter().all(|it| report.contains(it)),
            "{report}"
        );
    });
}

#[test]
fn a_rig_is_changed_in_one_step_and_saved_for_other_levels() {
    in_editor(FACTORY, |editor| {
        let rig = editor.cast().rigs[0];
        let sky = || editor.look(move |scene, _| *scene.graph[rig].try_get_script::<LightingRig>().unwrap().sky_colour);
        let before = sky();
        editor.write("Lighting", "Sky blue", "250");
        assert_eq!(sky(), Color { b: 250, ..before });
        editor.undo();
        assert_eq!(sky(), before);
        editor.redo();
        assert!(editor.choices("Lighting", "Music").iter().skip(1).all(|path| data().is_file(path)));
        editor.write("Lighting", "Rig name", "Blue Hour");
        editor.click("Lighting", "Save as a rig");
        editor.open("levels/lighting/blue_hour.rgs");
        let rig = editor.cast().rigs[0];
        assert_eq!(
            editor.look(move |scene, _| scene.graph[rig].try_get_script::<LightingRig>().unwrap().sky_colour.b),
            250
        );
    });
}
