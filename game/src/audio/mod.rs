//! Plays effects, ambience and music, each on a bus of its own. No audio device is no error.

mod buses;
mod cues;
mod logic_cues;
mod loops;
mod mixer;
mod score;
mod speaker;
mod voices;

pub use buses::Volumes;
pub use voices::MOST_VOICES;

pub(crate) use speaker::Speaker;

use crate::{Failure, library::Library, render::share, scripts::LightingRig, stage::Stage};
use buses::Buses;
use cues::{Cues, SoundCue};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        Scene,
        node::Node,
        sound::{Sound, SoundBuilder},
    },
};
use loops::Loops;
use remnant_rules::client::Client;
use score::Score;
use voices::{PlacedSound, Voices};

pub(crate) struct Audio {
    /// Music in place of the place's own, by its name in `art/sounds/music`.
    pub theme: Option<&'static str>,
    /// What is to be played at the end of this update.
    asked: Vec<PlacedSound>,
    cues: Cues,
    score: Score,
    voices: Voices,
    loops: Loops,
    buses: Buses,
}

/// The camera never turns, so a pan is all the placing that a sound needs.
fn add_flat(scene: &mut Scene, sound: SoundBuilder) -> Handle<Node> {
    let mut sound: Sound = sound.build_sound();
    // The builder's own setting never reaches the mixer.
    sound.set_spatial_blend(0.0);
    scene.graph.add_node(Node::new(sound))
}

impl Audio {
    pub(crate) fn new(scene: &mut Scene) -> Self {
        let (cues, score, voices, loops) = Default::default();
        Self { theme: None, asked: Vec::new(), cues, score, voices, loops, buses: Buses::add_to(scene) }
    }

    /// A sound from nowhere, by its name in `art/sounds`.
    pub fn play(&mut self, name: &'static str) {
        self.asked.push(PlacedSound::nowhere(SoundCue::signal(name)));
    }

    /// Works out what should be heard, in game time.
    pub(crate) fn listen(&mut self, client: &Client, stage: &Stage, rig: Option<&LightingRig>, seconds: f32) {
        let cues = self.cues.gather(client, seconds).into_iter();
        self.asked.extend(cues.filter_map(|cue| PlacedSound::near_the_hero(cue, client, stage)));
        self.score.follow(client, rig);
    }

    /// Plays it, in real time.
    pub(crate) fn sound_out(
        &mut self,
        scene: &mut Scene,
        library: &mut Library,
        mut speaker: Option<&mut Speaker>,
        volumes: Volumes,
        seconds: f32,
    ) -> Result<(), Failure> {
        self.buses.mix(scene, volumes, self.score.is_muffled && self.theme.is_none(), seconds);
        speaker
            .iter()
            .for_each(|it| it.set(share(volumes.master) * share(volumes.effects), self.buses.effects_cutoff()));
        self.voices.advance(scene, library, seconds);
        let looped = self.loops.follow(scene, library.data(), &self.score.parts(self.theme), seconds);
        let played =
            self.asked.drain(..).map(|placed| self.voices.play(scene, library, speaker.as_deref_mut(), placed));
        played.fold(looped, Result::and)
    }
}
