//! Making a room, and placing a room's parts.

use crate::{
    authoring::{RIG, place_with_undo},
    driver::Driver,
    launch::{data, in_editor},
};
use remnant_game::{host::Host, scripts::RoomRole};
use remnant_rules::{
    dungeon::{Brief, lay_out},
    math::Vec2,
    rng::{Rng, Stream},
};
use remnant_scaffold::new_room;

const SOUND: &str = "No problems in this scene";

fn make_room(editor: &Driver, name: &str, role: &str) {
    editor.menu(&["New room"]);
    editor.write("New room", "Name", name);
    editor.choose("New room", "Domain", "crypt");
    editor.choose("New room", "Role", role);
    editor.choose("New room", "Depth", "7");
    editor.click("New room", "Create");
    editor.wait_for_scene(&format!("levels/rooms/crypt/{name}.rgs"));
}

#[test]
fn a_new_room_is_sound_and_the_problem_list_follows_its_parts() {
    in_editor(RIG, |editor| {
        make_room(editor, "vault", "Boss");
        assert!(editor.read("Problems").contains(SOUND));
        assert_eq!(editor.spec().room.unwrap().size, (5, 7));
        assert!(
            editor.read("Palette").contains("Block out")
                && !editor.read("Palette").contains("belfry floor")
                && editor.read("Waves").contains("no waves")
        );

        editor.delete("Play");
        for missing in ["needs a door", "has no exit", "has no boss"] {
            assert!(editor.read("Problems").contains(missing), "{missing}");
        }
        place_with_undo(editor, "Door", 0.9, -12.7);
        assert_eq!(editor.spec().room.unwrap().doors[0].at, Vec2::new(0.0, -14.0));
        editor.take_up("Boss");
        editor.choose("Palette", "Which boss", "bellkeeper");
        editor.click_ground(0.0, 2.0);
        place_with_undo(editor, "Exit", 0.0, 9.0);
        place_with_undo(editor, "Enemy pack", 4.0, 0.0);
        place_with_undo(editor, "Rich chest", -5.0, 5.0);
        assert!(editor.read("Problems").contains(SOUND), "{}", editor.read("Problems"));
        let spec = editor.spec();
        assert_eq!((spec.boss.unwrap().enemy.as_str(), spec.packs.len(), spec.chests[0].rich), ("bellkeeper", 1, true));

        editor.write("Playtest", "Seeds", "1");
        editor.click("Playtest", "Simulate");
        editor.wait_until("the bot to try the room", || editor.read("Playtest").contains("Cleared"));

        editor.place("Chest", 13.0, 0.0);
        assert!(editor.read("Problems").contains("no path leads between it and the room's first door"));
    });
}

#[test]
fn new_rooms_of_every_role_and_domain_are_sound_and_make_a_dungeon_by_themselves() {
    in_editor(RIG, |_| {
        let content = data().content().unwrap();
        for domain in &content.atlas().domains {
            let make = |role: String| {
                new_room(&data(), &format!("new_{}", role.to_lowercase()), &domain.id, role.parse().unwrap(), (3, 5))
            };
            let paths: Vec<_> = RoomRole::names().into_iter().map(|role| make(role).unwrap()).collect();
            let host = Host::new(&data());
            let mut library = host.library(&data());
            let surveys: Vec<_> = paths.iter().map(|path| library.survey(path).unwrap()).collect();
            surveys.iter().for_each(|survey| assert_eq!(survey.problems(&content), []));
            let rooms: Vec<_> = surveys.iter().map(|survey| survey.spec.clone()).collect();
            let brief = Brief { rooms: 9, boss: true, portal: true };
            assert_eq!(lay_out(&rooms, brief, &mut Rng::new(1, Stream::Layout)).unwrap().len(), 10);
        }
        let refusal = |name, size| new_room(&data(), name, "forest", RoomRole::Fight, size).unwrap_err().0;
        assert!(refusal("new_fight", (5, 5)).contains("already exists"));
        assert!(refusal("even", (4, 5)).contains("odd number"));
    });
}
