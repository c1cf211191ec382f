//! The scripts that designers place in scenes.
//!
//! Each holds the fields that a designer edits and turns them into a spec for the rules. In play it drives its own
//! nodes from the view, and sends an [`Announcement`] when something happens to it. None decides an outcome.
//! Their UUIDs and field names are stored in scenes, and must never change.
//! A field's doc comment is its description in the Inspector, and its `tag` names the list that is offered for it.

mod boss;
mod chest;
mod desire_tracker;
mod door;
mod enemy_pack;
mod enemy_spawner;
mod equipment;
mod exit;
mod glow;
mod hazard;
mod haze;
mod hero_figure;
mod hold_ground;
mod lighting_rig;
mod player_start;
mod portal;
mod room;
mod station;
mod wave_spawner;

pub use boss::Boss;
pub use chest::{CHEST_NODES, Chest};
pub use desire_tracker::DesireTracker;
pub use door::Door;
pub use enemy_pack::EnemyPack;
pub use enemy_spawner::EnemySpawner;
pub use equipment::Equipment;
pub use exit::Exit;
pub use glow::GLOW_NODE;
pub use hazard::Hazard;
pub use haze::Haze;
pub use hero_figure::HeroFigure;
pub use hold_ground::HoldGround;
pub use lighting_rig::LightingRig;
pub use player_start::PlayerStart;
pub use portal::Portal;
pub use room::{Room, RoomRole};
pub use station::{Service, Station};
pub use wave_spawner::{WaveEntry, WaveSpawner};

use crate::{Failure, Game, Play, controls::Action, present::HazeKind};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::error::GameResult,
    scene::{Scene, node::Node},
    script::{ScriptContext, ScriptMessagePayload, ScriptMessageSender, constructor::ScriptConstructorContainer},
};
use remnant_rules::{
    belongings::Slot,
    command::Target,
    units::{ItemUid, LevelId, PlayerId},
    world::FIRST_PLAYER,
};

/// What every script here starts with.
mod prelude {
    pub(super) use super::{
        Cue, News,
        glow::{Glow, Look},
        perform,
    };
    pub(super) use crate::{Failure, stage::Surveyor};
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
}

pub(crate) fn register(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Portal>("Portal")
        .add::<HoldGround>("HoldGround")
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
    editors.register_inheritable_inspectable::<WaveEntry>();
    editors.register_inheritable_vec_collection::<WaveEntry>();
}

/// What a script has to work with in one frame.
struct Cue<'a> {
    play: &'a mut Play,
    scene: &'a mut Scene,
    node: Handle<Node>,
    dt: f32,
    /// Seconds since the engine started.
    clock: f32,
    sender: &'a ScriptMessageSender,
}

impl Cue<'_> {
    fn announce(&self, news: News) {
        self.sender.send_global(Announcement { from: self.node, news });
    }

    /// Shows a text over the node, at a height, if the first player would use this target now. Says whether they would.
    fn prompt(&mut self, level: LevelId, target: Target, height: f32, key: &str) -> bool {
        let hero = self.play.session.view().hero(FIRST_PLAYER);
        let is_focus = hero.is_some_and(|hero| hero.level == level && hero.focus == Some(target));
        if is_focus {
            let at = self.scene.graph[self.node].global_position() + Vector3::y() * height;
            self.play.interface.pin_prompt(at, Action::Interact, self.play.session.content().text(key).into());
        }
        is_focus
    }
}

/// Runs a script's frame. Its failure goes to the session, since the engine drops those of a run with no window.
fn perform(context: &mut ScriptContext, frame: impl FnOnce(&mut Cue) -> Result<(), Failure>) -> GameResult {
    if let Some(play) = context.plugins.of_type_mut::<Game>().and_then(Game::play_mut) {
        let (node, dt, clock, sender) = (context.handle, context.dt, context.elapsed_time, context.message_sender);
        let mut cue = Cue { play, scene: context.scene, node, dt, clock, sender };
        if let Err(failure) = frame(&mut cue) {
            cue.play
                .session
                .fault(Failure::of(format!("a script on \"{}\" failed", cue.scene.graph[node].name()), failure));
        }
    }
    Ok(())
}
