//! A level's logic: the stages of its encounter, its gates, and the triggers that join them.

use super::{Goal, LevelSpec, Schedule};
use crate::{
    math::{Lane, Vec2},
    units::Ticks,
};
use serde::{Deserialize, Serialize};

/// All that the rules need of a scene: what is placed in it, and its logic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Blueprint {
    pub spec: LevelSpec,
    pub logic: Logic,
}

/// Every index in it is into one of its own lists, or one of the spec's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Logic {
    /// A realm's name and its line of story, as its designer wrote them. Either may be empty.
    pub name: String,
    pub line: String,
    /// In order. The spec's `hold` is the altar that starts them, and has the era, the reward and the closing.
    pub stages: Vec<StageSpec>,
    pub gates: Vec<GateSpec>,
    pub triggers: Vec<TriggerSpec>,
    /// Pairs of spawners. Half the times that a wave calls the first, the second comes in its place.
    pub alternatives: Vec<(usize, usize)>,
    /// What a dungeon has set down in its rooms.
    pub set_pieces: Vec<SetPiece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StageSpec {
    pub node: String,
    pub goal: Goal,
    pub schedule: Schedule,
    /// Missing it fails the encounter.
    pub limit: Option<Ticks>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GateSpec {
    /// Empty for the seal of a room's door, which no scene has.
    pub node: String,
    /// The ground that it takes while it is shut.
    pub span: Lane,
    pub starts_shut: bool,
}

/// It fires once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TriggerSpec {
    /// With `node`, it makes the key of the trigger's words.
    pub scene: String,
    pub node: String,
    pub at: Vec2,
    pub cause: TriggerCause,
    pub delay: Ticks,
    pub actions: Vec<TriggerAction>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TriggerCause {
    /// A hero comes within this many metres.
    Enter(f32),
    /// A hero uses it. These are the words of its prompt.
    Use(String),
    /// A blow, a shot or a dodge comes within this many metres.
    Struck(f32),
    StageStarts(usize),
    StageEnds(usize),
    /// A stage's goal is this share of the way to being met.
    Progress(usize, f32),
    /// A stage, and one of its waves.
    WaveFires(usize, usize),
    /// Each of these has fired, and none of their enemies is left.
    Cleared(Vec<SpawnSource>),
    /// A boss begins this phase. It wakes into phase 0.
    BossPhase(usize),
    BossFalls,
    /// A hero in the level has won a realm of this era.
    EraWon(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TriggerAction {
    Spawn(SpawnSource),
    Open(usize),
    /// It is shut for as long as every hero is on the trigger's side of it.
    Shut(usize),
    /// Shuts every door of the room that the trigger is in. A dungeon turns it into gates.
    SealRoom,
    UnsealRoom,
    /// A hazard that any trigger starts or sets off is quiet until then.
    Start(usize),
    Stop(usize),
    /// The hazard strikes once.
    SetOff(usize),
    Say(String),
    /// A file in `art/sounds`, without its ending.
    Play(String),
    /// Throws out loot for each hero.
    Spill(Spoil),
    /// Lends whoever used the trigger an Echo and a Burden, until they leave the level. Each hero may use it once.
    Lend,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Spoil {
    /// A little gold.
    Coins,
    Chest,
    RichChest,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SpawnSource {
    Spawner(usize),
    /// One of a room's packs, which then waits to be called and does not sleep there. A dungeon turns it into spawners.
    Pack(usize),
}

/// A small scene that a dungeon has set down: a happening, something that breaks, or a boss's arena.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetPiece {
    pub scene: String,
    pub at: Vec2,
    /// Its id, if it is a happening.
    pub happening: Option<String>,
}

impl Blueprint {
    /// A hold with no stages of its own is an encounter of one Hold.
    pub fn new(spec: LevelSpec, mut logic: Logic) -> Self {
        if let Some(hold) = spec.hold.as_ref().filter(|_| logic.stages.is_empty()) {
            let goal = Goal::Hold { ring: hold.ring, target: hold.target };
            logic.stages.push(StageSpec::new(hold.node.clone(), goal, hold.schedule.clone(), None));
        }
        Self { spec, logic }
    }
}

impl From<LevelSpec> for Blueprint {
    fn from(spec: LevelSpec) -> Self {
        Self::new(spec, Logic::default())
    }
}

impl std::ops::Deref for Blueprint {
    type Target = LevelSpec;

    fn deref(&self) -> &LevelSpec {
        &self.spec
    }
}

impl Logic {
    pub(crate) fn actions(&self) -> impl Iterator<Item = &TriggerAction> {
        self.triggers.iter().flat_map(|trigger| &trigger.actions)
    }

    /// Whether it waits for a trigger, and does not run by itself.
    pub(crate) fn controls_hazard(&self, hazard: usize) -> bool {
        self.actions().any(|it| matches!(*it, TriggerAction::Start(it) | TriggerAction::SetOff(it) if it == hazard))
    }

    /// Each kind once. The chief goal, which is that of the last stage, comes first.
    pub fn goal_names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for name in self.stages.iter().rev().map(|stage| stage.goal.name()) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}

impl StageSpec {
    pub fn new(node: String, goal: Goal, schedule: Schedule, limit: Option<Ticks>) -> Self {
        Self { node, goal, schedule, limit }
    }
}

impl GateSpec {
    /// Thick enough that no body or shot passes it between two ticks.
    pub const THICKNESS: f32 = 1.0;

    /// It stands between these two points.
    pub fn new(node: String, (from, to): (Vec2, Vec2), starts_shut: bool) -> Self {
        Self { node, span: Lane { from, to, half_width: Self::THICKNESS * 0.5 }, starts_shut }
    }
}

impl TriggerSpec {
    /// With no delay.
    pub fn new(node: String, at: Vec2, cause: TriggerCause, actions: Vec<TriggerAction>) -> Self {
        Self { scene: String::new(), node, at, cause, delay: Ticks::ZERO, actions }
    }

    pub fn lends(&self) -> bool {
        self.actions.contains(&TriggerAction::Lend)
    }
}
