//! Makes the window what the settings ask for.

use super::Settings;
use fyrox::{
    dpi::PhysicalSize,
    engine::GraphicsContextParams,
    window::{Fullscreen, Window, WindowAttributes},
};
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum WindowMode {
    Windowed,
    /// Covers the desktop.
    Borderless,
    /// Takes the monitor at the chosen resolution. Where it has no such mode, it is borderless.
    Fullscreen,
}

impl Settings {
    /// The window to open. A `size` in pixels overrides the resolution for this run.
    pub fn window(&self, size: Option<(u32, u32)>) -> GraphicsContextParams {
        let covers = self.window != WindowMode::Windowed && size.is_none();
        let window_attributes = WindowAttributes::default()
            .with_title("Remnant Realms")
            .with_inner_size(PhysicalSize::<u32>::from(size.unwrap_or(self.resolution)))
            .with_fullscreen(covers.then_some(Fullscreen::Borderless(None)));
        GraphicsContextParams { window_attributes, vsync: self.vsync, ..Default::default() }
    }

    pub(crate) fn shape(&self, window: &Window) {
        let size = PhysicalSize::<u32>::from(self.resolution);
        let modes = window.current_monitor().into_iter().flat_map(|monitor| monitor.video_modes());
        let fastest = modes.filter(|mode| mode.size() == size).max_by_key(|mode| mode.refresh_rate_millihertz());
        window.set_fullscreen(match (self.window, fastest) {
            (WindowMode::Windowed, _) => None,
            (WindowMode::Fullscreen, Some(mode)) => Some(Fullscreen::Exclusive(mode)),
            _ => Some(Fullscreen::Borderless(None)),
        });
        if self.window == WindowMode::Windowed {
            _ = window.request_inner_size(size);
        }
    }
}
