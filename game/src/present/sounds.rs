//! Plays a sound for what happens near the first player, with a cap on voices. No audio device is no error.

use crate::{
    Failure,
    session::Session,
    stage::{Library, Stage},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        Scene,
        base::BaseBuilder,
        node::Node,
        sound::{SoundBufferResource, SoundBuilder, Status},
    },
};
use remnant_rules::{
    math::Vec2,
    rng::{Rng, Stream},
    units::LevelId,
    world::FIRST_PLAYER,
};

/// The most sounds that ever play at once.
pub const MOST_VOICES: usize = 24;
/// The last few voices are kept for sounds that come from nowhere, so that no fight can drown an awakening.
const KEPT_VOICES: usize = 4;
/// One sound does not start again sooner than this, in seconds. A crowd hit at once is one loud hit.
const REPEAT_GAP: f32 = 0.06;
/// In metres.
const EARSHOT: f32 = 24.0;

/// A sound to play: a file in `art/sounds`, and where it comes from, if anywhere.
#[derive(Clone, Copy)]
pub(super) struct Cue {
    pub name: &'static str,
    pub from: Option<(LevelId, Vec2)>,
    /// Noises vary in pitch so that they do not tire. Chimes stay in tune.
    pub varies: bool,
}

pub(super) struct Sounds {
    voices: Vec<Voice>,
    rng: Rng,
}

struct Voice {
    name: &'static str,
    node: Handle<Node>,
    age: f32,
    length: f32,
}

impl Default for Sounds {
    fn default() -> Self {
        Self { voices: Vec::new(), rng: Rng::new(0, Stream::Layout) }
    }
}

impl Sounds {
    /// Voices end by the clock, because with no device the engine never ends one.
    pub fn advance(&mut self, scene: &mut Scene, seconds: f32) {
        self.voices.retain_mut(|voice| {
            voice.age += seconds;
            if voice.age >= voice.length && scene.graph.is_valid_handle(voice.node) {
                scene.graph.remove_node(voice.node);
            }
            scene.graph.is_valid_handle(voice.node)
        });
    }

    pub fn play(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        session: &Session,
        stage: &Stage,
        cue: Cue,
    ) -> Result<(), Failure> {
        let Some(hero) = session.view().hero(FIRST_PLAYER) else { return Ok(()) };
        let away = cue.from.map_or(Vec2::ZERO, |(_, at)| at - hero.pose.at) * (1.0 / EARSHOT);
        let room = MOST_VOICES - if cue.from.is_some() { KEPT_VOICES } else { 0 };
        let is_heard = away.length() < 1.0 && cue.from.is_none_or(|(level, _)| level == hero.level);
        let is_repeat = self.voices.iter().any(|voice| voice.name == cue.name && voice.age < REPEAT_GAP);
        if !is_heard || is_repeat || self.voices.len() >= room {
            return Ok(());
        }
        let buffer: SoundBufferResource = library.load(&format!("art/sounds/{}.ogg", cue.name))?;
        let pitch = if cue.varies { self.rng.between(0.94, 1.06) } else { 1.0 };
        let length = buffer.data_ref().duration().as_secs_f32() / pitch;
        // The camera never turns, so a pan is all the placing that a sound needs. +X is on the left.
        let node = SoundBuilder::new(BaseBuilder::new().with_name(cue.name))
            .with_buffer(Some(buffer))
            .with_spatial_blend_factor(0.0)
            .with_panning(away.x)
            .with_gain(1.0 - away.length())
            .with_pitch(pitch.into())
            .with_status(Status::Playing)
            .build(&mut scene.graph)
            .to_base();
        if let Some(root) = cue.from.and_then(|(level, _)| stage.root_of(level)) {
            scene.graph.link_nodes(node, root);
        }
        self.voices.push(Voice { name: cue.name, node, age: 0.0, length });
        Ok(())
    }
}
