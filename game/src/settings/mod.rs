//! What a player has chosen about the window, the picture, the sound and the controls.

mod store;
mod window;

pub use store::SettingsStore;
pub use window::WindowMode;

pub(crate) use store::SettingsWriter;
pub(crate) use window::{USUAL_SIZES, resolutions};

#[deprecated = "use `SettingsStore`"]
pub type Home = SettingsStore;

use crate::{audio::Volumes, clarity::Clarity, controls::Bindings, render::Display};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, ops::RangeInclusive};

pub(crate) const INTERFACE_SCALES: RangeInclusive<f32> = 0.7..=1.3;
pub(crate) const WINDOW_SIDES: RangeInclusive<u32> = 320..=8192;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    pub window: WindowMode,
    /// In pixels. A borderless window takes the desktop's.
    pub resolution: (u32, u32),
    pub vsync: bool,
    /// In frames a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) frame_cap: Option<u32>,
    pub display: Display,
    pub interface_scale: f32,
    pub damage_numbers: bool,
    pub teaching: bool,
    pub(crate) clarity: Clarity,
    /// Whether Block and Details are switched by a press, in place of being held.
    pub(crate) toggles: bool,
    pub volumes: Volumes,
    pub bindings: Bindings,
    /// A tag, such as `de`. `None` is English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// The teaching prompts that the player has no more need of. They are no choice, so they have a file of their own.
pub(crate) type Learnt = BTreeSet<String>;

impl Default for Settings {
    fn default() -> Self {
        Self {
            window: WindowMode::Windowed,
            resolution: (1280, 720),
            vsync: true,
            frame_cap: None,
            display: Display::default(),
            interface_scale: 1.0,
            damage_numbers: true,
            teaching: true,
            clarity: Clarity::default(),
            toggles: false,
            volumes: Volumes::default(),
            bindings: Bindings::default(),
            language: None,
        }
    }
}

/// The nearest number in a range, or its top for one that is no number.
fn confine(number: &mut f32, range: RangeInclusive<f32>) {
    *number = number.min(*range.end()).max(*range.start());
}

impl Settings {
    /// With each number that was written outside its range moved to the nearest edge.
    fn confined(mut self) -> Self {
        let (Display { render_scale, shake, flash, .. }, Volumes { master, effects, ambience, music }) =
            (&mut self.display, &mut self.volumes);
        [shake, flash, master, effects, ambience, music].into_iter().for_each(|share| confine(share, 0.0..=1.0));
        let Clarity { brightness, own_effects, allies_effects, .. } = &mut self.clarity;
        [brightness, own_effects, allies_effects].into_iter().for_each(|share| confine(share, 0.0..=1.0));
        render_scale.iter_mut().for_each(|scale| confine(scale, 0.25..=1.0));
        confine(&mut self.interface_scale, INTERFACE_SCALES);
        self.frame_cap = self.frame_cap.map(|rate| rate.clamp(15, 1000));
        for side in [&mut self.resolution.0, &mut self.resolution.1] {
            *side = (*side).clamp(*WINDOW_SIDES.start(), *WINDOW_SIDES.end());
        }
        self
    }
}
