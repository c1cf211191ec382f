//! Reads the window's events.

use super::{Action, Button, Controls};
use fyrox::{
    core::algebra::Vector2,
    event::{KeyEvent, MouseScrollDelta, WindowEvent},
    keyboard::{Key, PhysicalKey},
};

/// What a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;

impl Controls {
    pub fn read(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.read_key(event),
            WindowEvent::MouseInput { button, state, .. } => self.set(Button::Mouse(*button), state.is_pressed()),
            WindowEvent::CursorMoved { position, .. } => self.point(Vector2::new(position.x as f32, position.y as f32)),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => self.turn_wheel(*lines),
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                self.turn_wheel(pixels.y as f32 / PIXELS_A_NOTCH)
            }
            WindowEvent::Occluded(is_hidden) => self.is_hidden = *is_hidden,
            WindowEvent::Focused(is_focused) => {
                self.is_away = !is_focused;
                // On X11 a window opens with news that it has no focus, which is no loss of it.
                if std::mem::replace(&mut self.has_focus, *is_focused) && self.is_away {
                    self.interrupt();
                }
            }
            _ => {}
        }
    }

    /// Whether another window has the keys.
    pub(crate) fn is_away(&self) -> bool {
        self.is_away
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    fn read_key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        let is_bound_to = |action| self.bindings.button(action, false) == Some(Button::Key(key));
        let [repeats, opens_the_console] = [Action::Erase, Action::Console].map(is_bound_to);
        // Only letters: Shift changes what any other key says.
        if let Key::Character(legend) = &event.logical_key
            && legend.chars().all(char::is_alphabetic)
        {
            self.legends.insert(key, legend.to_uppercase());
        }
        if !event.repeat || repeats {
            self.set(Button::Key(key), event.state.is_pressed());
        }
        if let Some(text) = event.text.as_ref().filter(|_| event.state.is_pressed()) {
            if opens_the_console { self.type_on_the_console_key(text) } else { self.type_text(text) }
        }
    }
}
