//! What is said about a faulty room, or a faulty atlas.

use super::*;

#[track_caller]
fn assert_room_problem(index: usize, spoil: impl FnOnce(&mut LevelSpec), words: &str) {
    let mut room = ROOMS[index].clone();
    spoil(&mut room);
    let problems: Vec<_> = room.problems(&SHIPPED.1).iter().map(ToString::to_string).collect();
    assert!(problems.iter().any(|problem| problem.contains(words)), "`{words}` is not in {problems:#?}");
}

fn doors(room: &mut LevelSpec) -> &mut Vec<Marker> {
    &mut room.room.as_mut().unwrap().doors
}

#[test]
fn each_fault_of_a_room_is_named() {
    ROOMS.iter().for_each(|room| assert_eq!(room.problems(&SHIPPED.1), []));
    assert_room_problem(0, |it| it.start = None, "no player start");
    assert_room_problem(1, |it| doors(it).truncate(1), "needs two doors");
    assert_room_problem(1, |it| doors(it)[0].at = at(5.0, 9.0), "move it to x 4, z 10");
    assert_room_problem(1, |it| doors(it).push(marker(at(0.0, 10.0))), "in the same place");
    assert_room_problem(1, |it| it.ground = ROOMS[0].ground.clone(), "nobody can walk through the door");
    assert_room_problem(1, |it| it.packs[0].pack = Some("briar".into()), "briars");
    assert_room_problem(1, |it| it.packs[0].area.centre = at(40.0, 0.0), "no path leads");
    assert_room_problem(1, |it| it.exits.push(marker(Vec2::ZERO)), "cannot have this exit");
    assert_room_problem(1, |it| it.hold = realm().hold, "cannot have a hold");
    assert_room_problem(1, |it| it.scene = "levels/loose.rgs".into(), "in no domain's folder");
    assert_room_problem(1, |it| it.room = None, "only in rooms");
    assert_room_problem(5, |it| it.chests.clear(), "has no chest");
    assert_room_problem(6, |it| it.portals.clear(), "has no portal");
    assert_room_problem(7, |it| it.exits.clear(), "has no exit");
    assert_room_problem(8, |it| it.boss = None, "has no boss");
    assert_room_problem(8, |it| it.boss.as_mut().unwrap().enemy = "hollow_stug".into(), "hollow_stag");
    assert_room_problem(8, |it| it.boss.as_mut().unwrap().enemy = "husk".into(), "`husk` is no boss");
}

#[test]
fn each_fault_of_the_atlas_is_named_with_its_line() {
    let cases = [
        ("domain: \"forest\"", "domain: \"forrest\"", "there is no domain `forrest`"),
        ("(\"factory\", 1)], unlocks", "(\"fatory\", 1)], unlocks", "there is no era `fatory`"),
        ("(\"factory\", 1)], unlocks", "(\"factory\", 0)], unlocks", "no era has a weight"),
        ("(\"husk\",", "(\"hsk\",", "there is no enemy kind `hsk`"),
        ("[\"mourners_stair\"]", "[]", "nothing unlocks the node `mourners_stair`"),
        ("[\"mourners_stair\"]", "[\"stair\"]", "there is no node `stair`"),
        ("Some(1.0)", "Some(1.5)", "portal_chance"),
        ("ending: true", "ending: false", "the descent never opens"),
        ("camp: (0.08", "camp: (8.0", "camp"),
    ];
    for (good, bad, words) in cases {
        let mut files = SHIPPED.0.clone();
        let atlas = files.get_mut("content/atlas.ron").unwrap();
        assert!(atlas.contains(good), "{good}");
        *atlas = atlas.replacen(good, bad, 1);
        let problems: Vec<_> = Content::load(&files).err().unwrap().iter().map(ToString::to_string).collect();
        assert!(problems.iter().any(|it| it.contains(words) && it.contains("atlas.ron:")), "{words}: {problems:#?}");
    }
}
