//! Plays one-off sounds, with a cap on how many are heard at once.

use super::{Speaker, add_flat, buses::Bus, cues::SoundCue};
use crate::{
    Failure,
    data::{DataSource, sound_path},
    library::{Library, Loading},
    stage::Stage,
};
use fyrox::{
    core::pool::Handle,
    fxhash::FxHashMap,
    graph::SceneGraph,
    scene::{
        Scene,
        base::BaseBuilder,
        node::Node,
        sound::{SoundBuffer, SoundBufferResource, SoundBuilder, Status},
    },
};
use remnant_rules::{
    client::Client,
    rng::{Rng, Stream},
};

/// The most one-off sounds that ever play at once.
pub const MOST_VOICES: usize = 24;
/// The last few voices are kept for warnings and sounds that come from nowhere, so that no fight can drown an awakening.
const KEPT_VOICES: usize = 4;
/// One sound does not start again sooner than this, in seconds. A crowd hit at once is one loud hit.
const REPEAT_GAP: f32 = 0.06;
/// The mixer runs behind the clock, so a voice is kept for this long past its end.
const TAIL: f32 = 0.06;
/// Of a noise, and of a chime, which must stay in tune.
const PITCH_SPREADS: (f32, f32) = (0.06, 0.005);
/// In metres.
const EARSHOT: f32 = 24.0;

/// A cue, as the first player hears it.
pub(super) struct PlacedSound {
    cue: SoundCue,
    pan: f32,
    /// The root of the level that it comes from, and leaves with.
    root: Option<Handle<Node>>,
}

pub(super) struct Voices {
    playing: Vec<Voice>,
    rng: Rng,
    /// By name: the files of its takes, and which was played last.
    takes: FxHashMap<String, (Vec<String>, usize)>,
    has_read_ahead: bool,
}

struct Voice {
    name: String,
    node: Handle<Node>,
    age: f32,
    length: f32,
}

impl PlacedSound {
    pub fn nowhere(cue: SoundCue) -> Self {
        Self { cue, pan: 0.0, root: None }
    }

    /// `None` if it is out of earshot.
    pub fn near_the_hero(cue: SoundCue, client: &Client, stage: &Stage) -> Option<Self> {
        let Some((level, at)) = cue.from else { return Some(Self::nowhere(cue)) };
        let hero = Some(client.hero()).filter(|hero| hero.level == level)?;
        let away = (at - hero.pose.at) * (1.0 / EARSHOT);
        let cue = SoundCue { gain: cue.gain * (1.0 - away.length()), ..cue };
        // +X is on the left, and so is a positive pan.
        (cue.gain > 0.0).then(|| Self { cue, pan: away.x, root: stage.root_of(level) })
    }
}

impl Default for Voices {
    fn default() -> Self {
        Self {
            playing: Vec::new(),
            rng: Rng::new(0, Stream::Layout),
            takes: FxHashMap::default(),
            has_read_ahead: false,
        }
    }
}

impl Voices {
    /// Voices end by the clock, because with no device the engine never ends one.
    pub fn advance(&mut self, scene: &mut Scene, library: &mut Library, seconds: f32) {
        // So that no fight waits for a file.
        if library.loading() == Loading::Background && !std::mem::replace(&mut self.has_read_ahead, true) {
            let files = ["art/sounds", "added/sounds"].map(|folder| library.data().files(folder, "ogg")).concat();
            let effects = files.iter().filter(|path| !path.contains("/music/") && !path.contains("/ambience/"));
            effects.for_each(|path| _ = library.poll::<SoundBuffer>(path));
        }
        self.playing.retain_mut(|voice| {
            voice.age += seconds;
            if voice.age >= voice.length + TAIL && scene.graph.is_valid_handle(voice.node) {
                scene.graph.remove_node(voice.node);
            }
            scene.graph.is_valid_handle(voice.node)
        });
    }

    /// Never the same twice running. A sound that has been replaced is not mixed with the takes of the old one.
    fn next_take(&mut self, data: &DataSource, name: &str) -> &str {
        let (files, last) = self.takes.entry(name.into()).or_insert_with(|| {
            let first = sound_path(name);
            let others = (2..).map(|take| format!("added/sounds/takes/{name}_{take}.ogg"));
            let others = Vec::from_iter(others.take_while(|other| data.are_together(&first, other)));
            ([vec![first], others].concat(), 0)
        });
        *last = (*last + 1 + self.rng.below(files.len().max(2) as u64 - 1) as usize) % files.len();
        &files[*last]
    }

    pub fn play(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        speaker: Option<&mut Speaker>,
        PlacedSound { cue, pan, root }: PlacedSound,
    ) -> Result<(), Failure> {
        let room = MOST_VOICES - if cue.from.is_some() && !cue.is_a_warning { KEPT_VOICES } else { 0 };
        if self.playing.len() >= room
            || self.playing.iter().any(|voice| voice.age < REPEAT_GAP && voice.name == cue.name)
        {
            return Ok(());
        }
        let buffer: SoundBufferResource = library.load(self.next_take(library.data(), &cue.name))?;
        let spread = if cue.varies { PITCH_SPREADS.0 } else { PITCH_SPREADS.1 };
        let (pitch, gain) = (1.0 + self.rng.between(-spread, spread), cue.gain * self.rng.between(0.85, 1.0));
        let elsewhere =
            speaker.map(|it| it.play(&buffer, pitch, [gain * (1.0 + pan), gain * (1.0 - pan)], cue.is_a_warning));
        let length = buffer.data_ref().duration().as_secs_f32() / pitch;
        let sound = SoundBuilder::new(BaseBuilder::new().with_name(&cue.name))
            .with_buffer(Some(buffer))
            .with_audio_bus(Bus::Effects.name())
            .with_panning(pan)
            .with_gain(if elsewhere.is_some() { 0.0 } else { gain })
            .with_pitch(pitch.into())
            .with_status(Status::Playing);
        let node = add_flat(scene, sound);
        if let Some(root) = root.filter(|&root| scene.graph.is_valid_handle(root)) {
            // It stays at the listener, since the mixer takes its distance into account for its first instant.
            let back = -**scene.graph[root].local_transform().position();
            scene.graph[node].local_transform_mut().set_position(back);
            scene.graph.link_nodes(node, root);
        }
        self.playing.push(Voice { name: cue.name, node, age: 0.0, length });
        Ok(())
    }
}
