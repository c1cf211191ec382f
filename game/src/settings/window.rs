//! Makes the window what the settings ask for.

use super::{Settings, WINDOW_SIDES};
use crate::profile::crash;
use fyrox::{
    dpi::{LogicalSize, PhysicalSize, Size},
    engine::GraphicsContextParams,
    monitor::{MonitorHandle, VideoModeHandle},
    window::{Fullscreen, Icon, Window, WindowAttributes},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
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

pub(crate) const USUAL_SIZES: [(u32, u32); 9] = [
    (1280, 720),
    (1280, 800),
    (1366, 768),
    (1600, 900),
    (1920, 1080),
    (1920, 1200),
    (2560, 1440),
    (3440, 1440),
    (3840, 2160),
];

/// None where a mode has no refresh rate, as on a virtual screen, since winit panics on Windows at that.
fn modes(monitor: &MonitorHandle) -> Vec<VideoModeHandle> {
    crash::contain(|| monitor.video_modes().collect()).unwrap_or_default()
}

/// Its own modes, and the usual sizes that fit on it, since Wayland lists only one.
pub(crate) fn resolutions(monitor: &MonitorHandle) -> Vec<(u32, u32)> {
    let (whole, modes) = (monitor.size(), modes(monitor).into_iter().map(|mode| mode.size().into()));
    let fits = |&(width, height): &(u32, u32)| width <= whole.width && height <= whole.height;
    let sizes = modes.chain(USUAL_SIZES.into_iter().filter(fits)).filter(|&(_, height)| height >= USUAL_SIZES[0].1);
    BTreeSet::from_iter(sizes.chain([USUAL_SIZES[0]])).into_iter().collect()
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../../data/added/icon.png")).ok()?.into_rgba8();
    Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok()
}

impl Settings {
    /// The window to open. A `size` in pixels overrides the resolution for this run.
    pub fn window(&self, size: Option<(u32, u32)>) -> GraphicsContextParams {
        let covers = self.window != WindowMode::Windowed && size.is_none();
        let window_attributes = WindowAttributes::default()
            .with_title("Remnant Realms")
            .with_window_icon(icon())
            .with_inner_size(size.map_or(self.inner_size(), |size| PhysicalSize::<u32>::from(size).into()))
            .with_min_inner_size(PhysicalSize::new(*WINDOW_SIDES.start(), *WINDOW_SIDES.start()))
            .with_fullscreen(covers.then_some(Fullscreen::Borderless(None)));
        // The name of the desktop entry, which is where Wayland finds an icon.
        #[cfg(target_os = "linux")]
        let window_attributes =
            fyrox::platform::wayland::WindowAttributesExtWayland::with_name(window_attributes, "remnant-realms", "");
        GraphicsContextParams { window_attributes, vsync: self.vsync, ..Default::default() }
    }

    /// A chosen resolution is in pixels. The usual one is in points, or it would be tiny on a dense screen.
    fn inner_size(&self) -> Size {
        match self.resolution == Self::default().resolution {
            true => LogicalSize::<u32>::from(self.resolution).into(),
            false => PhysicalSize::<u32>::from(self.resolution).into(),
        }
    }

    /// Gives its new size if it took that at once.
    pub(crate) fn shape(&self, window: &Window) -> Option<(u32, u32)> {
        let size = PhysicalSize::<u32>::from(self.resolution);
        let modes = window.current_monitor().into_iter().flat_map(|monitor| modes(&monitor));
        let fastest = modes.filter(|mode| mode.size() == size).max_by_key(|mode| mode.refresh_rate_millihertz());
        window.set_fullscreen(match (self.window, fastest) {
            (WindowMode::Windowed, _) => None,
            // On macOS, no other program could be switched to.
            (WindowMode::Fullscreen, Some(mode)) if !cfg!(target_os = "macos") => Some(Fullscreen::Exclusive(mode)),
            _ => Some(Fullscreen::Borderless(None)),
        });
        (self.window == WindowMode::Windowed).then(|| window.request_inner_size(self.inner_size()))?.map(Into::into)
    }
}
