//! Makes the window what the settings ask for.

use super::{Settings, WINDOW_SIDES};
use fyrox::{
    dpi::{LogicalSize, PhysicalSize, Size},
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
            .with_inner_size(size.map_or(self.inner_size(), |size| PhysicalSize::<u32>::from(size).into()))
            .with_min_inner_size(PhysicalSize::new(*WINDOW_SIDES.start(), *WINDOW_SIDES.start()))
            .with_fullscreen(covers.then_some(Fullscreen::Borderless(None)));
        GraphicsContextParams { window_attributes, vsync: self.vsync, ..Default::default() }
    }

    /// A chosen resolution is in pixels. The usual one is in points, or it would be tiny on a dense screen.
    fn inner_size(&self) -> Size {
        match self.resolution == Self::default().resolution {
            true => LogicalSize::<u32>::from(self.resolution).into(),
            false => PhysicalSize::<u32>::from(self.resolution).into(),
        }
    }

    pub(crate) fn shape(&self, window: &Window) {
        let size = PhysicalSize::<u32>::from(self.resolution);
        let modes = window.current_monitor().into_iter().flat_map(|monitor| monitor.video_modes());
        let fastest = modes.filter(|mode| mode.size() == size).max_by_key(|mode| mode.refresh_rate_millihertz());
        window.set_fullscreen(match (self.window, fastest) {
            (WindowMode::Windowed, _) => None,
            // On macOS, no other program could be switched to.
            (WindowMode::Fullscreen, Some(mode)) if !cfg!(target_os = "macos") => Some(Fullscreen::Exclusive(mode)),
            _ => Some(Fullscreen::Borderless(None)),
        });
        if self.window == WindowMode::Windowed {
            _ = window.request_inner_size(self.inner_size());
        }
    }
}
