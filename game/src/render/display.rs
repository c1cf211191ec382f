//! The player's picture settings, and what each quality preset draws.

use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, EnumString, IntoStaticStr};

const SCALE_RANGE: (f32, f32) = (0.25, 1.0);
/// Left to itself, the lowest preset draws the scene about this many pixels high.
const LOWEST_ROWS: f32 = 360.0;
/// The highest preset smooths edges by drawing a small window's scene up to twice as large, toward this height.
const SMOOTH_ROWS: f32 = 1440.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Display {
    pub quality: Quality,
    /// The scene's size as a share of the window's, from 0.25 to 1. `None` leaves it to the preset.
    pub render_scale: Option<f32>,
    /// From 0 to 1.
    pub shake: f32,
    /// From 0 to 1.
    pub flash: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Quality {
    /// The lowest on a software renderer. Otherwise it begins high, and steps down while frames are slow.
    #[default]
    Auto,
    Lowest,
    Low,
    Medium,
    High,
}

/// What a frame is drawn with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset {
    /// Never `Auto`.
    pub quality: Quality,
    /// The scene's size, as a share of the window's.
    pub scale: f32,
    /// The side of the sun's shadow map, or 0 for none.
    pub(crate) shadow_size: usize,
    /// Lamps beyond this many, the faintest at the hero, are left out.
    pub(crate) lamps: usize,
}

impl Default for Display {
    fn default() -> Self {
        Self { quality: Quality::Auto, render_scale: None, shake: 1.0, flash: 1.0 }
    }
}

/// A setting from 0 to 1, whatever was written in the file.
pub(crate) fn share(setting: f32) -> f32 {
    if setting.is_nan() { 1.0 } else { setting.clamp(0.0, 1.0) }
}

/// Whether OpenGL's name for its renderer is that of one that draws on the processor.
pub fn is_software(renderer: &str) -> bool {
    let renderer = renderer.to_lowercase();
    let known = ["llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render", "gdi generic"];
    known.iter().any(|name| renderer.contains(name))
}

impl Display {
    /// For a window that is `rows` pixels high.
    pub fn preset(&self, on_software: bool, rows: f32) -> Preset {
        let (quality, shadow_size, lamps) = match self.quality {
            Quality::Auto if on_software => (Quality::Lowest, 0, 4),
            Quality::Lowest => (Quality::Lowest, 0, 4),
            Quality::Low => (Quality::Low, 1024, 8),
            Quality::Medium => (Quality::Medium, 2048, 12),
            Quality::Auto | Quality::High => (Quality::High, 2048, 16),
        };
        let chosen = self.render_scale.filter(|scale| !scale.is_nan());
        let scale = match (chosen.map(|scale| scale.clamp(SCALE_RANGE.0, SCALE_RANGE.1)), quality) {
            (Some(scale), _) => scale,
            (None, Quality::Lowest) => (LOWEST_ROWS / rows).min(1.0),
            (None, Quality::High) => (SMOOTH_ROWS / rows).clamp(1.0, 2.0),
            (None, _) => 1.0,
        };
        Preset { quality, scale, shadow_size, lamps }
    }
}

impl Preset {
    pub(crate) fn for_a_portrait() -> Self {
        Self { quality: Quality::Lowest, scale: 1.0, shadow_size: 0, lamps: 1 }
    }

    /// Bloom, smoothed edges and outlines of hidden figures.
    pub(crate) fn is_polished(self) -> bool {
        self.quality != Quality::Lowest
    }

    pub(crate) fn shades_corners(self) -> bool {
        matches!(self.quality, Quality::Medium | Quality::High)
    }
}
