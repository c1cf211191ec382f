//! What a click in the scene will place, and with which settings.

use super::Role;
use fyrox::core::{
    algebra::{UnitQuaternion, Vector3},
    math::aabb::AxisAlignedBoundingBox,
};
use remnant_rules::{level::LevelSpec, math::Vec2};
use remnant_scaffold::{LogicPrefab, Scripted};

/// The side of a floor tile and the length of a wall, in metres.
const MODULE: f32 = 4.0;
/// Each grid's name and step. With no step, the piece's size decides.
pub const GRIDS: [(&str, Option<f32>); 6] = [
    ("auto", None),
    ("4 m", Some(4.0)),
    ("2 m", Some(2.0)),
    ("1 m", Some(1.0)),
    ("0.5 m", Some(0.5)),
    ("off", Some(0.0)),
];

pub struct Actor {
    pub prefab: Scripted,
    pub label: &'static str,
    pub tip: &'static str,
}

pub const ACTORS: &[Actor] = &[
    Actor { prefab: Scripted::PlayerStart, label: "Player start", tip: "Where heroes land. A level has one." },
    Actor { prefab: Scripted::Portal, label: "Portal", tip: "A way into a realm." },
    Actor {
        prefab: Scripted::HoldGround,
        label: "Hold",
        tip: "The Hold-the-Ground altar and its ring. A realm has one.",
    },
    Actor { prefab: Scripted::WaveSpawner, label: "Wave spawner", tip: "Holds the hold's schedule of waves." },
    Actor {
        prefab: Scripted::EnemySpawner,
        label: "Enemy spawner",
        tip: "Joins the selected wave. Outside a realm, its enemies are there from the start.",
    },
    Actor { prefab: Scripted::Hazard, label: "Hazard", tip: "A patch of ground that is struck again and again." },
    Actor { prefab: Scripted::Door, label: "Door", tip: "Where another room may join. It snaps to the room's edge." },
    Actor { prefab: Scripted::EnemyPack, label: "Enemy pack", tip: "One of the domain's packs sleeps here." },
    Actor { prefab: Scripted::Chest, label: "Chest", tip: "Spills gold and items toward its arrow." },
    Actor { prefab: Scripted::RichChest, label: "Rich chest", tip: "Gives more. A treasure room wants one." },
    Actor { prefab: Scripted::Boss, label: "Boss", tip: "A boss room has one. The exit is shut while it lives." },
    Actor { prefab: Scripted::Exit, label: "Exit", tip: "The waystone, which clears the node and leads to camp." },
    Actor { prefab: Scripted::Station, label: "Station", tip: "Where a hero uses one of the camp's services." },
    Actor { prefab: Scripted::Haze, label: "Haze", tip: "A flame, smoke, mist or sunbeam, seen only in play." },
];

/// Each with its label and its tip.
pub const LOGIC: &[(Tool, &str, &str)] = &[
    (
        Tool::Logic(LogicPrefab::Encounter),
        "Encounter",
        "The altar of a realm with stages. It takes the place of a Hold.",
    ),
    (Tool::Logic(LogicPrefab::Hold), "Hold stage", "A stage: stay in a ring."),
    (Tool::Logic(LogicPrefab::Escort), "Escort", "A stage: lead a ring along a path. Add its points with Goal place."),
    (Tool::Logic(LogicPrefab::Anchors), "Anchors", "A stage: fill each ring in one stay. Add rings with Goal place."),
    (Tool::Logic(LogicPrefab::Feed), "Feed", "A stage: make kills in rings. Add rings with Goal place."),
    (Tool::Logic(LogicPrefab::Hunt), "Hunt", "A stage: kill a champion, whose spawner comes with it."),
    (Tool::GoalPlace, "Goal place", "The next point or ring of the stage that the Waves panel shows."),
    (Tool::Logic(LogicPrefab::Gate), "Gate", "Blocks ground and shots until a trigger opens it."),
    (Tool::Logic(LogicPrefab::Trigger), "Trigger", "Opens the selected gate, or fires the selected spawner or hazard."),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Actor(Scripted),
    Logic(LogicPrefab),
    GoalPlace,
    Rig,
    /// A kit's prefab or a model, by its path.
    Piece(String),
}

pub struct Brush {
    pub tool: Tool,
    /// Of the piece in hand, about its own origin.
    pub bounds: AxisAlignedBoundingBox,
    /// In degrees.
    pub yaw: f32,
    /// A name from [`GRIDS`].
    pub grid: String,
    /// What a bare model becomes.
    pub role: Option<Role>,
    pub realm: String,
    pub enemy: String,
    pub boss: String,
    pub hazard: String,
    pub rig: String,
}

impl Default for Brush {
    fn default() -> Self {
        Self {
            tool: Tool::Actor(Scripted::EnemySpawner),
            bounds: AxisAlignedBoundingBox::collapsed(),
            yaw: 0.0,
            grid: GRIDS[0].0.into(),
            role: None,
            realm: String::new(),
            enemy: String::new(),
            boss: String::new(),
            hazard: String::new(),
            rig: String::new(),
        }
    }
}

impl Brush {
    pub fn turn(&self) -> UnitQuaternion<f32> {
        UnitQuaternion::from_axis_angle(&Vector3::y_axis(), self.yaw.to_radians())
    }

    /// Where the thing in hand would go, for a click on this point.
    pub fn landing(&self, hit: Vector3<f32>, spec: &LevelSpec) -> Vector3<f32> {
        let ground = &spec.ground;
        if let (Tool::Actor(Scripted::Door), Some(room)) = (&self.tool, &spec.room) {
            let doorway = room.nearest_doorway(Vec2::new(hit.x, hit.z));
            return Vector3::new(doorway.at.x, 0.0, doorway.at.z);
        }
        let height = |at: Vec2| ground.is_walkable(at).then(|| ground.height(at));
        let Tool::Piece(_) = self.tool else {
            return Vector3::new(hit.x, height(Vec2::new(hit.x, hit.z)).unwrap_or(hit.y), hit.z);
        };
        let size = self.bounds.max - self.bounds.min;
        let (long, wide) = (size.x.max(size.z) > MODULE * 0.9, size.x.min(size.z) > MODULE * 0.9);
        let is_tile = wide && self.bounds.max.y < 1.0;
        // A wall stands on the line between two tiles, which is half a module from their centres.
        let natural = if is_tile {
            MODULE
        } else if long {
            MODULE / 2.0
        } else {
            0.5
        };
        let step = GRIDS.iter().find(|(name, _)| *name == self.grid).and_then(|(_, step)| *step).unwrap_or(natural);
        let snap = |metres: f32| if step > 0.0 { (metres / step).round() * step } else { metres };
        let at = Vec2::new(snap(hit.x), snap(hit.z));
        Vector3::new(at.x, height(at).filter(|_| !is_tile).unwrap_or(0.0), at.z)
    }
}
