//! Keeps the window as the settings ask: its shape, its sync, its pace and its pointer.

use super::Play;
use crate::{
    controls::Device,
    desktop,
    render::{Quality, governor::Governor},
    settings::{WindowMode, resolutions},
};
use fyrox::{engine::GraphicsContext, window::CursorGrabMode};
use std::time::{Duration, Instant};

/// Frames a second while nothing can be seen. It is enough for a host to keep its pace.
const HIDDEN_RATE: u32 = 20;
/// A desktop may refuse to maximise a window.
const NUDGE_PATIENCE: Duration = Duration::from_secs(2);
/// It ignores the next request unless a frame has been drawn since the last.
const NUDGE_SETTLING: Duration = Duration::from_millis(150);

/// What the window was last given. `None` is for what it has not been given yet.
#[derive(Default)]
pub(super) struct WindowState {
    pub shape: Option<(WindowMode, (u32, u32))>,
    pub governor: Governor,
    /// While it is maximised and restored to make it report a new size: which was asked last, and when to go on.
    nudge: Option<(bool, Instant)>,
    vsync: Option<bool>,
    /// Whether it shows, and whether it is confined.
    pointer: Option<(bool, bool)>,
    refresh_rate: Option<f32>,
    next_frame: Option<Instant>,
}

impl WindowState {
    pub fn opened_as(mode: WindowMode, resolution: (u32, u32)) -> Self {
        Self { shape: Some((mode, resolution)), ..Self::default() }
    }
}

impl Play {
    /// `seconds` is how long the last frame took.
    pub(super) fn follow_the_window(&mut self, graphics: &GraphicsContext, seconds: f32) {
        let GraphicsContext::Initialized(graphics) = graphics else { return };
        let (window, frame_size, drawn) = (&graphics.window, graphics.renderer.get_frame_size(), self.preset().quality);
        let (state, settings) = (&mut self.window, &self.interface.settings);
        let now = Instant::now();
        if let Some((_, until)) = state.nudge.as_mut().filter(|it| it.0 == window.is_maximized()) {
            *until = (now + NUDGE_SETTLING).min(*until);
        }
        if let Some((true, _)) = state.nudge.take_if(|it| it.1 < now) {
            window.set_maximized(false);
            state.nudge = Some((false, now + NUDGE_PATIENCE));
        }
        let wanted = (settings.window, settings.resolution);
        let is_reshaped = state.nudge.is_none() && state.shape.replace(wanted) != Some(wanted);
        // Wayland resizes at once and sends no event, and only an event resizes the engine's frames.
        if is_reshaped && settings.shape(window).is_some_and(|size| size != frame_size) {
            state.nudge = Some((true, now + NUDGE_PATIENCE));
            window.set_maximized(true);
        }
        if is_reshaped || self.interface.resolutions.is_empty() {
            let monitor = window.current_monitor();
            state.refresh_rate =
                monitor.as_ref().and_then(|it| it.refresh_rate_millihertz()).map(|it| it as f32 / 1000.0);
            self.interface.resolutions = monitor.as_ref().map(resolutions).unwrap_or_default();
        }
        let is_playing = self.interface.is_played && !self.controls.is_away() && self.interface.is_in_the_world();
        let pointer = (self.controls.device() != Device::Pad, is_playing && settings.window != WindowMode::Windowed);
        if state.pointer.replace(pointer) != Some(pointer) {
            window.set_cursor_visible(pointer.0);
            // macOS cannot confine it.
            _ = window.set_cursor_grab(if pointer.1 { CursorGrabMode::Confined } else { CursorGrabMode::None });
        }
        desktop::hold_back_sticky_keys(is_playing);
        // A benchmark or a run for pictures has no settings of its own, and keeps its own pace.
        if self.store.is_none() {
            return;
        }
        if state.vsync.replace(settings.vsync) != Some(settings.vsync) {
            desktop::set_vsync(settings.vsync);
        }
        let is_hidden = self.controls.is_hidden() || window.is_minimized() == Some(true);
        let limit = if is_hidden { Some(HIDDEN_RATE) } else { settings.frame_cap };
        if settings.display.quality != Quality::Auto || is_reshaped {
            state.governor = Governor::default();
        } else if is_playing && !is_hidden && !self.shown.is_travelling() {
            let rates = limit.map(|rate| rate as f32).into_iter().chain(state.refresh_rate.filter(|_| settings.vsync));
            state.governor.note(seconds, drawn, rates.fold(f32::INFINITY, f32::min));
        }
        let due = state.next_frame.take().map_or_else(Instant::now, |due| due.max(Instant::now()));
        if let Some(rate) = limit {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            state.next_frame = Some(due + Duration::from_secs(1) / rate);
        }
    }
}
