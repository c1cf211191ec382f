//! Which ambience and music should be playing, and how loud.

use super::buses::Bus;
use crate::{data::data_path, scripts::LightingRig};
use remnant_rules::{client::Client, event::Event, snapshot::HoldView};

const STEMS: [&str; 3] = ["hold_1", "hold_2", "hold_3"];

/// One loop that should be playing.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Part {
    /// Under the data folder.
    pub path: String,
    pub bus: Bus,
    pub gain: f32,
}

pub(super) struct Parts {
    pub wanted: Vec<Part>,
    /// Music that is no longer wanted stops dead, rather than fading.
    pub cuts: bool,
}

#[derive(Default)]
pub(super) struct Score {
    pub is_muffled: bool,
    wanted: Vec<Part>,
    is_won: bool,
    /// How many of the running hold's waves have come.
    waves: usize,
}

fn music(name: &str, gain: f32) -> Part {
    Part { path: format!("art/sounds/music/{name}.ogg"), bus: Bus::Music, gain }
}

impl Score {
    pub fn follow(&mut self, client: &Client, rig: Option<&LightingRig>) {
        self.wanted.clear();
        let level = client.level();
        for event in client.events() {
            match *event {
                Event::HoldStarted { level: there } if there == level.id => self.waves = 0,
                Event::WaveFired { level: there, .. } if there == level.id => self.waves += 1,
                _ => {}
            }
        }
        let named = |path: &str, bus| (!path.trim().is_empty()).then(|| Part { path: data_path(path), bus, gain: 1.0 });
        self.wanted.extend(rig.and_then(|rig| named(&rig.ambience, Bus::Ambience)));
        self.is_muffled = matches!(level.hold, Some(HoldView::Holding { paused: true, .. }));
        self.is_won = matches!(level.hold, Some(HoldView::Closing { .. }));
        match level.hold {
            Some(HoldView::Holding { .. }) => {
                // All three play throughout, to stay in step. The last comes in with the last third of the waves.
                let all: usize = client.logic().stages.iter().map(|stage| stage.schedule.waves.len()).sum();
                let is_in = |stem: usize| stem == 0 || self.waves > 1 && self.waves * STEMS.len() > all * stem;
                self.wanted.extend(STEMS.iter().enumerate().map(|(stem, name)| music(name, is_in(stem).into())));
            }
            Some(HoldView::Closing { .. } | HoldView::Over) => {}
            _ if level.awake_boss().is_some() => self.wanted.push(music("boss", 1.0)),
            _ => self.wanted.extend(rig.and_then(|rig| named(&rig.music, Bus::Music))),
        }
    }

    pub fn parts(&self, theme: Option<&str>) -> Parts {
        let own = self.wanted.iter().filter(|part| theme.is_none() || part.bus != Bus::Music).cloned();
        Parts {
            wanted: own.chain(theme.map(|theme| music(theme, 1.0))).collect(),
            cuts: self.is_won && theme.is_none(),
        }
    }
}
