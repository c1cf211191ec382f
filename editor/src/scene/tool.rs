//! What a click in the scene will place, and with which settings.

use super::{Reading, Role, Wire};
use fyrox::{
    core::{algebra::Vector3, math::aabb::AxisAlignedBoundingBox, pool::Handle},
    scene::node::Node,
};
use remnant_rules::{level::Role as RoomRole, math::Vec2};
use remnant_scaffold::{GridSide, LogicPrefab, STOREY, Scripted};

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
        tip: "Joins the selected wave, or else the selected trigger. Outside a realm, its enemies are there from the start.",
    },
    Actor { prefab: Scripted::Hazard, label: "Hazard", tip: "A patch of ground that is struck again and again." },
    Actor { prefab: Scripted::Door, label: "Door", tip: "Where another room may join. It snaps to the room's edge." },
    Actor { prefab: Scripted::EnemyPack, label: "Enemy pack", tip: "One of the land's packs sleeps here." },
    Actor { prefab: Scripted::Chest, label: "Chest", tip: "Spills gold and items toward its arrow." },
    Actor { prefab: Scripted::RichChest, label: "Rich chest", tip: "Gives more. A treasure room wants one." },
    Actor { prefab: Scripted::Boss, label: "Boss", tip: "A boss room has one. The exit is shut while it lives." },
    Actor { prefab: Scripted::Exit, label: "Exit", tip: "The waystone, which clears the node and leads to camp." },
    Actor { prefab: Scripted::Station, label: "Station", tip: "Where a hero uses one of the camp's services." },
    Actor { prefab: Scripted::Haze, label: "Haze", tip: "A flame, smoke, mist or sunbeam." },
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Floor,
    Wall,
    Ramp,
    EraseFloor,
    EraseWall,
    Scatter,
}

/// Each with its label and its tip.
pub const STROKES: [(Stroke, &str, &str); 6] = [
    (Stroke::Floor, "Floor", "Drag a rectangle to fill it with floor at the working height."),
    (Stroke::Wall, "Wall", "Drag from corner to corner: a line, or all round a rectangle."),
    (Stroke::Ramp, "Ramp", "Click or drag on tiles beside a floor of another height."),
    (Stroke::EraseFloor, "Erase floor", "Drag a rectangle to take its floor away."),
    (Stroke::EraseWall, "Erase wall", "Click a wall, or drag over several."),
    (Stroke::Scatter, "Scatter", "Drag to strew the kit's props, or the pieces that you then click below."),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Stroke(Stroke),
    /// Picks something for this trigger.
    Wire(Handle<Node>, Wire),
    PlayFrom,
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
    pub kit: String,
    /// The working height, in terraces.
    pub storey: u8,
    /// What the scatter brush strews, in place of the kit's props.
    pub scattered: Vec<String>,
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
            kit: String::new(),
            storey: 0,
            scattered: Vec::new(),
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

impl Tool {
    pub fn hint(&self) -> &'static str {
        match self {
            Self::Stroke(stroke) => STROKES.iter().find(|it| it.0 == *stroke).map_or("", |it| it.2),
            Self::Wire(..) => "Click on it in the scene.",
            Self::PlayFrom => "Click where the playtest should begin.",
            _ => "Click in the scene to place it. R turns it.",
        }
    }

    /// Whether the open scene can use what it places.
    pub fn suits(&self, reading: &Reading) -> bool {
        use Scripted::*;
        let (spec, role) = (&reading.survey.spec, reading.survey.spec.room.as_ref().map(|room| room.role));
        let (is_a_room, is_a_realm) = (role.is_some(), spec.scene.starts_with("levels/realms/"));
        match self {
            _ if !reading.is_level => true,
            Self::Actor(Door | EnemyPack) => is_a_room,
            Self::Actor(PlayerStart) => role.is_none_or(|role| role == RoomRole::Start),
            Self::Actor(Portal) => !is_a_realm && role.is_none_or(|role| role == RoomRole::Remnant),
            Self::Actor(Boss) => role == Some(RoomRole::Boss),
            Self::Actor(Exit) => matches!(role, Some(RoomRole::Boss | RoomRole::Exit)),
            Self::Actor(Station) => !is_a_room && !is_a_realm,
            Self::Actor(HoldGround) => is_a_realm && reading.survey.logic().stages.len() < 2,
            Self::Logic(LogicPrefab::Gate | LogicPrefab::Trigger) => true,
            Self::Actor(WaveSpawner) | Self::Logic(_) | Self::GoalPlace => is_a_realm,
            Self::Rig => !is_a_room,
            _ => true,
        }
    }
}

impl Brush {
    /// Where the thing in hand would go for a click on this point, and its yaw.
    pub fn landing(&self, hit: Vector3<f32>, reading: &Reading) -> (Vector3<f32>, f32) {
        let (spec, plan, clicked) = (&reading.survey.spec, &reading.blocks.plan, Vec2::new(hit.x, hit.z));
        let height = |at: Vec2| spec.ground.is_walkable(at).then(|| spec.ground.height(at)).or_else(|| plan.height(at));
        let on_floor = |at: Vec2| Vector3::new(at.x, height(at).unwrap_or(hit.y), at.z);
        match (&self.tool, &spec.room) {
            (Tool::Actor(Scripted::Door), Some(room)) => {
                let doorway = room.nearest_doorway(clicked);
                (Vector3::new(doorway.at.x, 0.0, doorway.at.z), self.yaw)
            }
            // On a block-out it takes a wall's place.
            (Tool::Logic(LogicPrefab::Gate), _) if plan.height(clicked).is_some() && self.grid == GRIDS[0].0 => {
                let side = GridSide::nearest(clicked);
                (Vector3::new(side.middle().x, hit.y, side.middle().z), if side.runs_along_x { 0.0 } else { 90.0 })
            }
            (Tool::Piece(_), _) => {
                let size = self.bounds.max - self.bounds.min;
                // A wall stands on the line between two tiles, which is half a module from their centres.
                let natural = match (self.is_a_tile(), size.x.max(size.z) > MODULE * 0.9) {
                    (true, _) => MODULE,
                    (_, true) => MODULE / 2.0,
                    _ => 0.5,
                };
                let step =
                    GRIDS.iter().find(|(name, _)| *name == self.grid).and_then(|(_, step)| *step).unwrap_or(natural);
                let snap = |metres: f32| if step > 0.0 { (metres / step).round() * step } else { metres };
                let at = Vec2::new(snap(hit.x), snap(hit.z));
                let working = Vector3::new(at.x, f32::from(self.storey) * STOREY, at.z);
                (if self.is_a_tile() { working } else { on_floor(at) }, self.yaw)
            }
            (Tool::Stroke(_), _) => (hit, 0.0),
            _ => (on_floor(clicked), self.yaw),
        }
    }

    /// Whether the piece in hand is a square of floor.
    pub fn is_a_tile(&self) -> bool {
        let size = self.bounds.max - self.bounds.min;
        size.x.min(size.z) > MODULE * 0.9 && self.bounds.max.y < 1.0
    }
}
