//! An output of its own for one-off sounds. The engine's takes 46 ms at a time, which makes a blow late.

use super::mixer::{Mixer, Playing};
use cpal::{
    BufferSize, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use fyrox::{fxhash::FxHashMap, scene::sound::SoundBufferResource};
use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

/// In frames: about 23 ms. Windows and macOS choose about 10 by themselves.
const ALSA_BUFFER: u32 = 1024;

pub(crate) struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    is_lost: Arc<AtomicBool>,
    /// By their buffers' keys.
    decoded: FxHashMap<u64, Arc<[f32]>>,
    _stream: Stream,
}

impl Speaker {
    /// `None` if there is no such device. The engine then plays effects too.
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let buffer_size = if cfg!(target_os = "linux") { BufferSize::Fixed(ALSA_BUFFER) } else { BufferSize::Default };
        let config = StreamConfig { buffer_size, ..device.default_output_config().ok()?.config() };
        let (mixer, is_lost) = (Arc::new(Mutex::new(Mixer::default())), Arc::new(AtomicBool::new(false)));
        let (shared, lost, channels, rate) = (mixer.clone(), is_lost.clone(), config.channels, config.sample_rate.0);
        let render = move |out: &mut [f32], _: &_| {
            _ = shared.lock().map(|mut mixer| mixer.render(out, channels.into(), rate as f32));
        };
        let fail =
            move |error| _ = lost.fetch_or(matches!(error, cpal::StreamError::DeviceNotAvailable), Ordering::Relaxed);
        let stream = device.build_output_stream(&config, render, fail, None).ok()?;
        stream.play().ok()?;
        Some(Self { mixer, is_lost, decoded: FxHashMap::default(), _stream: stream })
    }

    /// As when headphones are unplugged.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    pub(super) fn set(&self, volume: f32, cutoff_hertz: f32) {
        _ = self.mixer.lock().map(|mut mixer| (mixer.volume, mixer.cutoff_hertz) = (volume, cutoff_hertz));
    }

    pub(super) fn play(&mut self, sound: &SoundBufferResource, pitch: f32, gains: [f32; 2], is_a_warning: bool) {
        let (key, buffer) = (sound.key(), sound.data_ref());
        let mono = |frame: &[f32]| frame.iter().sum::<f32>() / frame.len() as f32;
        let decode = || buffer.samples().chunks(buffer.channel_count().max(1)).map(mono).collect();
        let samples = self.decoded.entry(key).or_insert_with(decode).clone();
        let rate = buffer.sample_rate() as f64 * f64::from(pitch);
        _ = self.mixer.lock().map(|mut it| it.playing.push(Playing { samples, rate, gains, is_a_warning, place: 0.0 }));
    }
}
