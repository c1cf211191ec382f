//! A plan: a short list of steps from which a scene is laid out. Places are `(x, z)` in metres; yaws are degrees.

use remnant_game::{
    Failure,
    scripts::{RoomRole, Service},
};
use serde::Deserialize;

pub(crate) type Place = (f32, f32);
pub(crate) type Rgb = (u8, u8, u8);

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Plan(pub Vec<Step>);

/// A piece is named by its prefab under `prefabs/`, such as `camp/tent`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Step {
    /// Later steps go under a node of this name.
    Group(String),
    /// One piece: its name, place and yaw.
    Put(String, Place, f32),
    /// The same at a scale.
    Sized(String, Place, f32, f32),
    /// A model that has no prefab, by its path under the data folder.
    Model(String, Place, f32),
    /// Floor tiles, at random quarter turns, on every free 4 m square whose centre is between the corners.
    Tiles {
        pieces: Vec<String>,
        from: Place,
        to: Place,
    },
    /// Pieces in turn, evenly along a line, with both ends filled.
    Row {
        pieces: Vec<String>,
        from: Place,
        to: Place,
        count: u32,
        yaw: f32,
    },
    /// Pieces at random places and yaws between the corners, at least `gap` from every other piece but floor tiles.
    Scatter {
        pieces: Vec<String>,
        from: Place,
        to: Place,
        count: u32,
        gap: f32,
    },
    /// A player start, with its place and yaw.
    Start(Place, f32),
    Portal {
        at: Place,
        yaw: f32,
        realm: String,
    },
    /// Ambient if it has `respawn_seconds`, where 0 is never.
    Spawner {
        name: String,
        at: Place,
        enemy: String,
        elite: Option<String>,
        count: u32,
        radius: f32,
        respawn_seconds: Option<f32>,
    },
    Hazard {
        kind: String,
        at: Place,
        radius: f32,
        delay_seconds: f32,
    },
    /// A hold and its wave spawner. Each wave is a time, and the names of spawners placed earlier.
    Hold {
        at: Place,
        era: String,
        leash_radius: f32,
        target_seconds: f32,
        repeat_seconds: f32,
        waves: Vec<(f32, Vec<String>)>,
    },
    /// Makes this scene a room, of so many tiles along X and Z.
    Room {
        role: RoomRole,
        size: (u32, u32),
    },
    Door(Place),
    Pack {
        at: Place,
        radius: f32,
        pack: Option<String>,
    },
    Chest {
        at: Place,
        yaw: f32,
        #[serde(default)]
        rich: bool,
    },
    Boss {
        at: Place,
        yaw: f32,
        enemy: String,
    },
    Exit(Place, f32),
    Station(Service, Place),
    /// An instance of a lighting rig's scene.
    Lighting(String),
    /// Makes this scene a lighting rig. The sun stands at a yaw, and this many degrees above the horizon.
    Rig {
        sky: Rgb,
        ambient: Rgb,
        fog: Rgb,
        fog_range: (f32, f32),
        exposure: f32,
        vignette: f32,
        sun: Rgb,
        sun_strength: f32,
        sun_yaw: f32,
        sun_height: f32,
        /// Their colour, how fast they rise, and how many there are.
        motes: Option<(Rgb, f32, f32)>,
        ambience: Option<String>,
        music: Option<String>,
    },
    /// Later steps stand this many metres up.
    Height(f32),
    /// Renames what the last step placed, so that a later one can name it.
    Name(String),
    /// Half the times that a wave calls the first spawner, the second comes in its place.
    Either(String, String),
    /// Its `piece` is a leaf 4 m wide, which is repeated to fill the `width`.
    Gate {
        name: String,
        piece: String,
        at: Place,
        yaw: f32,
        width: f32,
        shut: bool,
    },
    /// A goal and its wave spawner. Waves are written as a hold's are.
    Stage {
        name: String,
        goal: PlannedGoal,
        limit_seconds: Option<f32>,
        repeat_seconds: f32,
        waves: Vec<(f32, Vec<String>)>,
    },
    /// The altar that starts the stages of these names.
    Encounter {
        at: Place,
        era: String,
        name: String,
        line: String,
        stages: Vec<String>,
    },
    /// The name and the line of a realm that has a hold.
    Title {
        name: String,
        line: String,
    },
    /// A piece to stand in place of the altar's model.
    Altar(String),
    /// It shows the piece `before` until it has fired, and then the piece `after`.
    Trigger {
        name: String,
        at: Place,
        #[serde(default)]
        yaw: f32,
        when: PlannedCause,
        #[serde(default)]
        delay_seconds: f32,
        then: Vec<PlannedAction>,
        before: Option<String>,
        after: Option<String>,
    },
}

/// Each has the fields of its script. A `piece` stands at each place, or goes along the path.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum PlannedGoal {
    Hold {
        at: Place,
        radius: f32,
        seconds: f32,
    },
    Escort {
        piece: Option<String>,
        path: Vec<Place>,
        radius: f32,
        speed: f32,
    },
    Anchors {
        piece: Option<String>,
        places: Vec<Place>,
        radius: f32,
        seconds: f32,
    },
    Feed {
        piece: Option<String>,
        places: Vec<Place>,
        radius: f32,
        kills: u32,
    },
    /// The name of the champion's spawner.
    Hunt(String),
}

/// A trigger's cause, with names in place of nodes.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub enum PlannedCause {
    Enter(f32),
    Use(String),
    Struck(f32),
    StageStarts(String),
    StageEnds(String),
    Progress(String, f32),
    WaveFires(String, u32),
    Cleared(Vec<String>),
    BossPhase(u32),
    BossFalls,
    EraWon(String),
}

/// One of a trigger's actions, with names in place of nodes.
#[derive(Clone, Debug, Deserialize)]
#[non_exhaustive]
pub enum PlannedAction {
    Say(String),
    Spawn(String),
    Open(String),
    Shut(String),
    SealRoom,
    UnsealRoom,
    Start(String),
    Stop(String),
    SetOff(String),
    Play(String),
    SpillCoins,
    SpillChest,
    SpillRichChest,
    Lend,
}

impl Plan {
    pub fn parse(text: &str) -> Result<Self, Failure> {
        let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        options.from_str(text).map_err(|error| Failure::of("cannot read the plan", error))
    }
}
