//! Fades ambience and music in and out. A loop is decoded on another thread, and held only while it plays.

use super::{
    add_flat,
    buses::Bus,
    score::{Part, Parts},
};
use crate::{Failure, data::DataSource};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    scene::{
        Scene,
        base::BaseBuilder,
        node::Node,
        sound::{self, Sound, SoundBuffer, SoundBufferResource, SoundBuilder},
    },
};
use std::{
    sync::{Arc, Mutex},
    thread::JoinHandle,
};

const FADE_SECONDS: f32 = 1.2;

#[derive(Default)]
pub(super) struct Loops {
    all: Vec<Loop>,
    /// Decoders take turns, so that they leave a core to the game.
    turn: Arc<Mutex<()>>,
}

struct Loop {
    path: String,
    bus: Bus,
    node: Handle<Node>,
    gain: f32,
    decoding: Option<JoinHandle<Result<SoundBuffer, Failure>>>,
}

/// The true length of an Ogg file in frames, which its last page holds.
fn frames_in(file: &[u8]) -> Option<usize> {
    let last_page = file.windows(5).rposition(|bytes| bytes == b"OggS\0")?;
    u64::from_le_bytes(*file.get(last_page + 6..)?.first_chunk()?).try_into().ok().filter(|&frames| frames > 0)
}

/// The engine's decoder pads the end to a whole block, which would be heard as a gap in the loop.
fn decode(file: Vec<u8>) -> Result<SoundBuffer, Failure> {
    let (frames, damaged) = (frames_in(&file), |_| Failure("it is not a sound".into()));
    let padded = SoundBuffer::raw_generic(sound::DataSource::from_memory(file)).map_err(damaged)?;
    let (sample_rate, channel_count, all) = (padded.sample_rate(), padded.channel_count(), padded.samples());
    let samples = frames.and_then(|frames| all.get(..frames.checked_mul(channel_count)?)).unwrap_or(all).to_vec();
    SoundBuffer::raw_generic(sound::DataSource::Raw { sample_rate, channel_count, samples }).map_err(damaged)
}

fn unplayable(path: &str, cause: impl std::fmt::Display) -> Failure {
    Failure::of(format!("cannot play {path}"), cause)
}

impl Loops {
    pub fn follow(&mut self, scene: &mut Scene, data: &DataSource, parts: &Parts, seconds: f32) -> Result<(), Failure> {
        self.all.retain_mut(|playing| {
            let wanted = parts.wanted.iter().find(|part| part.path == playing.path);
            let (old, step) = (playing.gain, seconds / FADE_SECONDS);
            playing.gain = wanted.map_or(0.0, |part| part.gain).clamp(old - step, old + step);
            let is_over = wanted.is_none() && (playing.gain <= 0.0 || parts.cuts && playing.bus == Bus::Music);
            if is_over {
                let samples = scene.graph[playing.node].cast::<Sound>().and_then(Sound::buffer);
                scene.graph.remove_node(playing.node);
                // Giving back the memory of a long loop takes milliseconds.
                std::thread::spawn(|| drop(samples));
            } else if let Some(sound) = scene.graph[playing.node].cast_mut::<Sound>().filter(|_| playing.gain != old) {
                sound.set_gain(playing.gain);
            }
            !is_over
        });
        for part in &parts.wanted {
            if self.all.iter().all(|playing| playing.path != part.path) {
                self.start(scene, data, part)?;
            }
        }
        self.play_decoded(scene)
    }

    /// One that cannot be read stays as a silent node, so that its fault is reported once.
    fn start(&mut self, scene: &mut Scene, data: &DataSource, Part { path, bus, .. }: &Part) -> Result<(), Failure> {
        let sound = SoundBuilder::new(BaseBuilder::new().with_name(path)).with_looping(true).with_gain(0.0);
        let node = add_flat(scene, sound.with_audio_bus(bus.name()));
        let started = self.all.push_mut(Loop { path: path.clone(), bus: *bus, node, gain: 0.0, decoding: None });
        let file = data.read(path).map_err(|cause| unplayable(path, cause))?;
        let turn = self.turn.clone();
        started.decoding = Some(std::thread::spawn(move || {
            let _turn = turn.lock();
            decode(file)
        }));
        Ok(())
    }

    /// None starts until all are ready, which keeps stems in step.
    fn play_decoded(&mut self, scene: &mut Scene) -> Result<(), Failure> {
        if self.all.iter().any(|playing| playing.decoding.as_ref().is_some_and(|thread| !thread.is_finished())) {
            return Ok(());
        }
        for playing in &mut self.all {
            let Some(thread) = playing.decoding.take() else { continue };
            let decoded = thread.join().unwrap_or_else(|_| Err(Failure("it is damaged".into())));
            let buffer = decoded.map_err(|cause| unplayable(&playing.path, cause))?;
            if let Some(sound) = scene.graph[playing.node].cast_mut::<Sound>() {
                sound.set_buffer(Some(SoundBufferResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, buffer)));
                sound.play();
            }
        }
        Ok(())
    }
}
