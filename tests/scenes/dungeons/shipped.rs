//! The shipped rooms, as the survey reads them.

use remnant_rules::{
    command::Target,
    content::Content,
    dungeon::{self, Brief, Destination},
    level::{LevelSpec, Role},
    rng::{Rng, Stream},
    save::Save,
    world::{Opening, World},
};
use remnant_tests::prelude::*;
use std::{collections::BTreeSet, sync::Arc};

fn domains() -> (Arc<Content>, Vec<Vec<LevelSpec>>) {
    let scenario = Scenario::shipped();
    let content = scenario.data().content().unwrap();
    let rooms = content.atlas().domains.iter().map(|domain| scenario.specs_in(&domain.rooms)).collect();
    (Arc::new(content), rooms)
}

/// Kills everything and opens every chest. Gives where each drop fell, and how near a body can come to it.
fn farthest_drop(content: &Arc<Content>, dungeon: &LevelSpec, seed: u64) -> (usize, f32) {
    let opening = Opening { save: Save::new(content, seed).unwrap(), home: dungeon.clone(), level: ItemLevel::FIRST };
    let mut world = World::open(content.clone(), opening).unwrap();
    let cheat = |cheat| Input::Cheat(FIRST_PLAYER, cheat);
    let mut events = world.tick(&[cheat(Cheat::Invulnerable(true))]);
    for (chest, spec) in dungeon.chests.iter().enumerate() {
        let near = dungeon.ground.standing_room(spec.pose.at, content.balance().interact_range).unwrap();
        events.extend(world.tick(&[
            cheat(Cheat::Teleport(near)),
            Input::Command(FIRST_PLAYER, Command::Interact(Target::Chest(chest))),
        ]));
    }
    let kill =
        |enemy: &remnant_rules::view::EnemyView| cheat(Cheat::Damage { target: enemy.id, amount: 1e9, credited: true });
    let kills: Vec<_> = world.view().levels[0].enemies.iter().map(kill).collect();
    events.extend(world.tick(&kills));
    assert_eq!(world.view().levels[0].chests, vec![false; dungeon.chests.len()]);
    let drops: Vec<_> =
        events.iter().filter_map(|it| if let Event::LootDropped { at, .. } = it { Some(*at) } else { None }).collect();
    let gap = |at: Vec2| dungeon.ground.standing_room(at, 20.0).map_or(f32::MAX, |near| near.distance(at));
    (drops.len(), drops.into_iter().map(gap).fold(0.0, f32::max))
}

#[test]
fn dungeons_of_the_real_rooms_join_up_and_every_part_and_drop_can_be_reached() {
    let (content, rooms) = domains();
    let atlas = content.atlas();
    let mut used = BTreeSet::new();
    for seed in 0..240 {
        let node = &atlas.nodes[seed as usize % atlas.nodes.len()];
        let expedition = atlas.expedition(&Destination::Node(node.id.clone())).unwrap();
        let rooms = &rooms[atlas.domains.iter().position(|domain| domain.id == node.domain).unwrap()];
        let dungeon = dungeon::assemble(&content, &expedition, rooms, seed).unwrap();
        // A dungeon's ground is only what can be walked to from its start.
        assert_eq!(dungeon.problems(&content), [], "seed {seed}");
        let placed = &dungeon.layout.as_ref().unwrap().rooms;
        for (index, room) in placed.iter().enumerate() {
            assert!(placed[..index].iter().all(|other| !other.overlaps(room)), "seed {seed}");
            assert!(room.doors.iter().all(|door| dungeon.ground.is_walkable(door.at)), "seed {seed}: {}", room.scene);
            used.insert(room.scene.clone());
        }
        let has_portal = Brief::roll(&expedition, &mut Rng::new(seed, Stream::Layout)).portal;
        assert_eq!(
            (dungeon.exits.len(), dungeon.portals.len(), dungeon.boss.is_some()),
            (1, usize::from(has_portal), node.boss)
        );
        let (drops, farthest) = farthest_drop(&content, &dungeon, seed);
        assert!(drops > 5 && farthest < 0.5, "seed {seed}: one of {drops} drops is {farthest} m off the ground");
    }
    assert_eq!(used.len(), rooms.concat().len(), "some room is never used");
}

#[test]
fn ten_thousand_layouts_of_the_real_rooms_all_end() {
    let (content, rooms) = domains();
    for seed in 0..10_000 {
        let node = &content.atlas().nodes[seed % content.atlas().nodes.len()];
        let rooms = &rooms[content.atlas().domains.iter().position(|domain| domain.id == node.domain).unwrap()];
        let brief = Brief { rooms: node.rooms, boss: node.boss, portal: true };
        let placed = dungeon::lay_out(rooms, brief, &mut Rng::new(seed as u64, Stream::Layout));
        assert_eq!(placed.map(|it| it.len()), Ok(node.rooms as usize + 1), "seed {seed}");
    }
}

#[test]
fn each_domain_has_rooms_of_every_role_and_a_boss_of_its_own() {
    let (_, domains) = domains();
    for rooms in &domains {
        let has = |role| rooms.iter().any(|it| it.room.as_ref().unwrap().role == role);
        assert!(rooms.len() >= 6 && <Role as strum::IntoEnumIterator>::iter().all(has));
    }
    assert_eq!(BTreeSet::from_iter(domains.concat().into_iter().filter_map(|it| Some(it.boss?.enemy))).len(), 3);
}

#[test]
fn a_realm_that_no_portal_can_lead_to_is_reported() {
    let scenario = Scenario::shipped();
    let atlas = scenario.data().read_text("content/atlas.ron").unwrap();
    let stray = scenario.data().read("levels/realms/astral.rgs").unwrap();
    let scenario = scenario
        .file("content/atlas.ron", atlas.replace("\"astral\"", "\"factory\""))
        .file("levels/realms/stray.rgs", stray);
    let problems: Vec<_> = scenario.problems().into_iter().map(|it| (it.file, it.message)).collect();
    let unreached = |realm: &str| (format!("levels/realms/{realm}.rgs"), "no portal can lead to this realm".to_owned());
    assert_eq!(problems, ["astral", "astral_isles", "astral_observatory", "astral_well", "stray"].map(unreached));
}
