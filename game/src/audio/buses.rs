//! The three buses, their volumes, and the filter that muffles them outside the ring.

use crate::render::share;
use fyrox::{
    core::pool::Handle,
    scene::{
        Scene,
        sound::{AudioBus, Effect, filter::LowPassFilterEffect},
    },
};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use strum_macros::{EnumIter, IntoStaticStr};

const CLEAR_HZ: f32 = 18_000.0;
/// Effects keep enough of their edge for a wind-up to be heard.
const MUFFLED_EFFECTS_HZ: f32 = 2200.0;
const MUFFLE_SECONDS: f32 = 0.3;

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub ambience: f32,
    pub music: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
pub(super) enum Bus {
    Effects,
    Ambience,
    Music,
}

pub(super) struct Buses {
    /// In the order of `Bus`.
    handles: Vec<Handle<AudioBus>>,
    muffle: f32,
    /// What the mixer was last given. It is locked while it renders, so it is left alone when nothing has changed.
    applied: Option<(Volumes, f32)>,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 0.8, effects: 1.0, ambience: 0.8, music: 0.7 }
    }
}

impl Bus {
    pub fn name(self) -> String {
        <&str>::from(self).into()
    }
}

impl Buses {
    pub fn add_to(scene: &mut Scene) -> Self {
        let mut mixer = scene.graph.sound_context.state();
        let graph = mixer.bus_graph_mut();
        let add = |bus: Bus| {
            let mut bus = AudioBus::new(bus.name());
            bus.add_effect(Effect::LowPassFilter(LowPassFilterEffect::default()));
            graph.add_bus(bus, graph.primary_bus_handle())
        };
        Self { handles: Bus::iter().map(add).collect(), muffle: 0.0, applied: None }
    }

    fn cutoff(&self, muffled_hz: f32) -> f32 {
        CLEAR_HZ * (muffled_hz / CLEAR_HZ).powf(self.muffle)
    }

    pub fn effects_cutoff(&self) -> f32 {
        self.cutoff(MUFFLED_EFFECTS_HZ)
    }

    pub fn mix(&mut self, scene: &mut Scene, volumes: Volumes, is_muffled: bool, seconds: f32) {
        self.muffle = (self.muffle + seconds / MUFFLE_SECONDS * if is_muffled { 1.0 } else { -1.0 }).clamp(0.0, 1.0);
        if self.applied.replace((volumes, self.muffle)) == Some((volumes, self.muffle)) {
            return;
        }
        let mut mixer = scene.graph.sound_context.state();
        let (graph, count) = (mixer.bus_graph_mut(), self.handles.len() as f32);
        // The engine adds the primary bus to the output after each of its children in turn, so the first child is
        // heard as many times as there are children, and the last once. These gains undo that.
        graph.primary_bus_mut().set_gain(share(volumes.master) / count);
        let settings = [(volumes.effects, MUFFLED_EFFECTS_HZ), (volumes.ambience, 500.0), (volumes.music, 450.0)];
        for (index, (&handle, (volume, muffled_hz))) in self.handles.iter().zip(settings).enumerate() {
            let Ok(bus) = graph.try_get_bus_mut(handle) else { continue };
            bus.set_gain(share(volume) * count / (count - index as f32));
            if let Some(Effect::LowPassFilter(filter)) = bus.effect_mut(0) {
                filter.set_cutoff_frequency_hz(self.cutoff(muffled_hz));
            }
        }
    }
}
