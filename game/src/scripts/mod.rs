//! The scripts that designers place in scenes.
//!
//! Each holds the fields that a designer edits and turns them into a spec for the rules. In play it drives its own
//! nodes from the client, and sends an [`Announcement`] when something happens to it. None decides an outcome.
//! Their UUIDs and field names are stored in scenes, and must never change.
//! A field's doc comment is its description in the Inspector, and its `tag` names the list that is offered for it.

mod board;
mod boss;
mod cast;
mod chest;
mod desire_tracker;
mod door;
mod encounter;
mod enemy_pack;
mod enemy_spawner;
mod equipment;
mod exit;
mod gate;
mod glow;
mod goals;
mod hazard;
mod haze;
mod hero_figure;
mod hold_ground;
mod level_trigger;
mod lighting_rig;
mod player_start;
mod portal;
mod room;
mod station;
mod surveyor;
mod trigger_parts;
mod wave_spawner;

pub use boss::Boss;
pub use cast::{Cast, LogicCast};
pub use chest::{CHEST_NODES, Chest};
pub use desire_tracker::DesireTracker;
pub use door::Door;
pub use encounter::Encounter;
pub use enemy_pack::EnemyPack;
pub use enemy_spawner::EnemySpawner;
pub use equipment::Equipment;
pub use exit::Exit;
pub use gate::{Gate, LEAF_NODE};
pub use glow::{GLOW_NODE, GLOW_SHADER};
pub use goals::{AnchorsGoal, ESCORTED_NODE, EscortGoal, FeedGoal, HoldGoal, HuntGoal, waves_of_goal};
pub use hazard::Hazard;
pub use haze::{Haze, HazeKind};
pub use hero_figure::HeroFigure;
pub use hold_ground::HoldGround;
pub use level_trigger::{LevelTrigger, TRIGGER_NODES};
pub use lighting_rig::LightingRig;
pub use player_start::PlayerStart;
pub use portal::Portal;
pub use room::{Room, RoomRole};
pub use station::{Service, Station};
pub use trigger_parts::{SceneAction, SceneCause};
pub use wave_spawner::{WaveEntry, WaveSpawner};

pub(crate) use board::{Board, HoldWidget, Pin, Roster, ScriptInput, ScriptOutput, ShownHaze};
pub(crate) use cast::enabled_nodes;
pub(crate) use hold_ground::is_a_plain_hold;
pub(crate) use surveyor::Surveyor;

use fyrox::{
    core::pool::Handle,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    scene::node::Node,
    script::{ScriptMessagePayload, constructor::ScriptConstructorContainer},
};
use remnant_rules::{
    belongings::Slot,
    units::{ItemUid, PlayerId},
};

/// What every script here starts with.
mod prelude {
    pub(super) use super::{
        News, Surveyor,
        board::{ScriptFrame, run_frame},
        glow::{Glow, GlowState},
    };
    pub(super) use crate::Failure;
    pub(super) use fyrox::{
        core::{
            color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
            visitor::prelude::*,
        },
        graph::SceneGraph,
        plugin::error::GameResult,
        scene::node::Node,
        script::{ScriptContext, ScriptTrait},
    };
    pub(super) use remnant_rules::{event::Event, units::Ticks};

    /// The longest time that any field may hold, in seconds.
    pub(super) const LONGEST: f32 = 3600.0;

    /// A text field that a designer may leave empty.
    pub(super) fn named(text: &str) -> Option<&str> {
        Some(text.trim()).filter(|text| !text.is_empty())
    }
}

/// A global script message. Subscribe with `ctx.message_dispatcher.subscribe_to::<Announcement>(ctx.handle)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    /// The node whose script sent it.
    pub from: Handle<Node>,
    pub news: News,
}

impl ScriptMessagePayload for Announcement {}

#[derive(Clone, Copy, Debug, PartialEq, strum_macros::VariantNames)]
#[non_exhaustive]
pub enum News {
    PortalEntered {
        player: PlayerId,
    },
    HeroLanded {
        player: PlayerId,
    },
    RigActivated,
    HoldStarted,
    /// `wave` is an index into the wave spawner's list.
    WaveFired {
        wave: usize,
        repeated: bool,
    },
    EnemiesCalled,
    HazardFired,
    HoldSucceeded,
    HoldFailed,
    ChestOpened,
    BossDefeated,
    GearChanged {
        player: PlayerId,
        slot: Slot,
    },
    DesireAdvanced {
        player: PlayerId,
        item: ItemUid,
        progress: u32,
        target: u32,
    },
    RemnantAwakened {
        player: PlayerId,
        item: ItemUid,
    },
    /// These three come from a goal. Its encounter sends those of a hold.
    StageStarted,
    StageWon,
    RingLost,
    GateMoved {
        is_shut: bool,
    },
    TriggerFired,
}

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Portal>("Portal")
        .add::<HoldGround>("HoldGround")
        .add::<Encounter>("Encounter")
        .add::<HoldGoal>("HoldGoal")
        .add::<EscortGoal>("EscortGoal")
        .add::<AnchorsGoal>("AnchorsGoal")
        .add::<FeedGoal>("FeedGoal")
        .add::<HuntGoal>("HuntGoal")
        .add::<Gate>("Gate")
        .add::<LevelTrigger>("LevelTrigger")
        .add::<WaveSpawner>("WaveSpawner")
        .add::<EnemySpawner>("EnemySpawner")
        .add::<Hazard>("Hazard")
        .add::<Boss>("Boss")
        .add::<Chest>("Chest")
        .add::<Door>("Door")
        .add::<EnemyPack>("EnemyPack")
        .add::<Exit>("Exit")
        .add::<Haze>("Haze")
        .add::<Room>("Room")
        .add::<Station>("Station")
        .add::<PlayerStart>("PlayerStart")
        .add::<LightingRig>("LightingRig")
        .add::<HeroFigure>("HeroFigure")
        .add::<Equipment>("Equipment")
        .add::<DesireTracker>("DesireTracker");
}

pub(crate) fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<RoomRole, _>();
    editors.register_inheritable_enum::<Service, _>();
    editors.register_inheritable_enum::<HazeKind, _>();
    editors.register_inheritable_enum::<SceneCause, _>();
    editors.register_inheritable_enum::<SceneAction, _>();
    editors.register_inheritable_vec_collection::<SceneAction>();
    editors.register_inheritable_inspectable::<WaveEntry>();
    editors.register_inheritable_vec_collection::<WaveEntry>();
}
