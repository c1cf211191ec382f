//! The small scenes that scenarios play on. They are laid out once, from the plans in `fixtures/`, and kept in memory.

use crate::{node_with, sound};
use fyrox::{
    core::{algebra::Vector3, uuid::Uuid},
    scene::{
        Scene,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use remnant_game::{data::DataSource, scripts::HoldGround};
use remnant_scaffold::{Plan, Scaffold, scene_text};
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

/// A home level with a portal to the arena, lit by [`DAY`].
pub const YARD: &str = "levels/yard.rgs";
/// A realm with a four-second hold, lit by [`FORGE`].
pub const ARENA: &str = "levels/realms/arena.rgs";
/// A level with one hazard.
pub const STEAM: &str = "levels/steam.rgs";
/// A level that is cut in two by a wall with a gate.
pub const GATEHOUSE: &str = "levels/gatehouse.rgs";
/// The names of the stages that [`Scenario::trial`](crate::Scenario::trial) has.
pub const GOALS: [&str; 5] = ["hold", "escort", "anchors", "feed", "hunt"];
pub const DAY: &str = "levels/lighting/day.rgs";
pub const FORGE: &str = "levels/lighting/forge.rgs";
/// A rig that no level uses.
pub const MOSS: &str = "levels/lighting/moss.rgs";

/// The fixture domain's first node, which always has a portal and unlocks [`LAIR`], where its boss is.
pub const WARREN: &str = "warren";
pub const LAIR: &str = "lair";
/// The fixture domain's rooms: open floors of 3 by 3 tiles, with their parts near the middle.
pub const START_ROOM: &str = "levels/rooms/warren/start.rgs";
pub const FIGHT_ROOM: &str = "levels/rooms/warren/fight.rgs";
pub const TREASURE_ROOM: &str = "levels/rooms/warren/treasure.rgs";
pub const BOSS_ROOM: &str = "levels/rooms/warren/boss.rgs";

const ROOMS: [(&str, &str, &str); 6] = [
    (START_ROOM, "Start", "Door((0.0, 6.0)), Start((0.0, 0.0), 0.0), Station(Map, (0.0, -1.0))"),
    (FIGHT_ROOM, "Fight", "Door((0.0, 6.0)), Door((6.0, 0.0)), Door((-6.0, 0.0)), Pack(at: (0.0, 3.0), radius: 1.0)"),
    (TREASURE_ROOM, "Treasure", "Chest(at: (0.0, 0.0), yaw: 180.0)"),
    (
        "levels/rooms/warren/remnant.rgs",
        "Remnant",
        "Portal(at: (0.0, 2.0), yaw: 180.0, realm: \"levels/realms/arena.rgs\")",
    ),
    ("levels/rooms/warren/exit.rgs", "Exit", "Exit((0.0, 2.0), 180.0)"),
    (BOSS_ROOM, "Boss", "Boss(at: (0.0, 1.0), yaw: 180.0, enemy: \"hollow_stag\"), Exit((3.0, 3.0), 180.0)"),
];

static ROOM_SCENES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let data = DataSource::built_in();
    add_all(&data);
    let mut scaffold = Scaffold::new(&data);
    let plan = |(_, role, parts): &(_, _, _)| {
        format!(
            "[Room(role: {role}, size: (3, 3)), Put(\"fixture/floor\", (0.0, 0.0), 0.0), Door((0.0, -6.0)), {parts}]"
        )
    };
    ROOMS.iter().map(|room| sound(scene_text(&mut lay_out(&mut scaffold, &plan(room))))).collect()
});

/// Adds the fixture domain, and puts its two nodes before the shipped ones.
pub(crate) fn add_warren(data: &DataSource) {
    ROOMS.iter().zip(&*ROOM_SCENES).for_each(|((path, ..), text)| add_scene(data, path, text));
    let (domain, nodes) = include_str!("../fixtures/warren.ron").split_once("\n\n").expect("it has two parts");
    let atlas = sound(data.read_text("content/atlas.ron"));
    let atlas = atlas.replacen("domains: [", &format!("domains: [{domain}"), 1);
    data.overlay_file("content/atlas.ron", atlas.replacen("nodes: [", &format!("nodes: [{nodes}"), 1));
}

const RIGS: [(&str, &str); 3] = [
    (DAY, include_str!("../fixtures/day.ron")),
    (FORGE, include_str!("../fixtures/forge.ron")),
    (MOSS, include_str!("../fixtures/moss.ron")),
];

static SCENES: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    let (data, mut scenes) = (DataSource::built_in(), Vec::new());
    let mut keep = |path, mut scene: Scene| {
        let text = sound(scene_text(&mut scene));
        add_scene(&data, path, &text);
        scenes.push((path, text));
    };
    keep("prefabs/fixture/floor.rgs", block(Vector3::new(56.0, 0.5, 56.0), -0.25));
    keep("prefabs/fixture/wall.rgs", block(Vector3::new(8.0, 3.0, 1.0), 1.5));
    let mut scaffold = Scaffold::new(&data);
    RIGS.into_iter().for_each(|(path, plan)| keep(path, lay_out(&mut scaffold, plan)));

    // A scaffold knows only the files that were there when it was made.
    let mut scaffold = Scaffold::new(&data);
    keep(YARD, lay_out(&mut scaffold, include_str!("../fixtures/yard.ron")));
    keep(STEAM, lay_out(&mut scaffold, include_str!("../fixtures/steam.ron")));
    keep(GATEHOUSE, lay_out(&mut scaffold, include_str!("../fixtures/gatehouse.ron")));
    let mut arena = lay_out(&mut scaffold, include_str!("../fixtures/arena.ron"));
    let node = node_with::<HoldGround>(&arena);
    let hold = arena.graph[node].try_get_script_mut::<HoldGround>().expect("it was found by its script");
    (*hold.closing_seconds, *hold.final_stretch_seconds, *hold.wave_warning_seconds) = (3.0, 1.0, 0.5);
    keep(ARENA, arena);
    scenes
});

pub(crate) fn trial_plan(goals: &[&str]) -> String {
    let is_for =
        |line: &str, goal: &str| line.contains(&format!("name: \"{goal}\"")) || goal == "hunt" && line.contains("lair");
    let is_kept = |line: &&str| GOALS.iter().all(|goal| goals.contains(goal) || !is_for(line, goal));
    let plan = Vec::from_iter(include_str!("../fixtures/trial.ron").lines().filter(is_kept)).join("\n");
    let terms = "limit_seconds: 12.0, repeat_seconds: 30.0, waves: [(0.5, [\"left\"])]";
    plan.replace("TERMS", terms).replace("STAGES", &format!("{goals:?}"))
}

pub(crate) fn add_all(data: &DataSource) {
    SCENES.iter().for_each(|(path, text)| add_scene(data, path, text));
}

#[track_caller]
pub(crate) fn lay_out(scaffold: &mut Scaffold, plan: &str) -> Scene {
    sound(scaffold.lay_out(&sound(Plan::parse(plan))))
}

/// A new scene's id comes from its path, so that it is the same in every scenario.
pub(crate) fn add_scene(data: &DataSource, path: &str, text: &str) {
    data.overlay_file(path, text);
    let meta = format!("{path}.meta");
    if !data.is_file(&meta) {
        let mut hasher = DefaultHasher::new();
        path.hash(&mut hasher);
        data.overlay_file(&meta, format!("(resource_id: \"{}\")", Uuid::from_u64_pair(1, hasher.finish())));
    }
}

/// A collider with nothing to draw, centred at a height.
fn block(size: Vector3<f32>, height: f32) -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let place = TransformBuilder::new().with_local_position(Vector3::y() * height).build();
    let collider = ColliderBuilder::new(BaseBuilder::new().with_name("Collider").with_local_transform(place))
        .with_shape(ColliderShape::cuboid(size.x * 0.5, size.y * 0.5, size.z * 0.5))
        .build(&mut scene.graph);
    RigidBodyBuilder::new(BaseBuilder::new().with_name("Body").with_child(collider))
        .with_body_type(RigidBodyType::Static)
        .build(&mut scene.graph);
    scene
}
