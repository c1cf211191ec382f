//! What prompts call the keys and buttons.

use super::{Action, Button, Controls, Device};
use fyrox::event::MouseButton;
use remnant_rules::content::Content;

impl Controls {
    /// A key that the string table does not name goes by the standard name of its place.
    pub(crate) fn name_of(&self, button: Button, content: &Content) -> String {
        let code = match button {
            Button::Key(key) => match self.legends.get(&key) {
                Some(legend) => return legend.clone(),
                None => format!("{key:?}"),
            },
            Button::Mouse(MouseButton::Other(number)) => format!("Mouse{number}"),
            Button::Mouse(button) => format!("Mouse{button:?}"),
            Button::Pad(button) => format!("Pad{button:?}"),
        };
        let key = format!("button.{code}");
        match content.text(&key) {
            named if named != key => named.into(),
            _ => code.trim_start_matches("Key").trim_start_matches("Digit").into(),
        }
    }

    /// The name of what gives an action, on the device in use.
    pub(crate) fn button_name(&self, action: Action, content: &Content) -> String {
        let bound = |on_a_pad| self.bindings.button(action, on_a_pad);
        let button = match (self.device, action) {
            (Device::Mouse, Action::Confirm) => Some(Button::Mouse(MouseButton::Left)),
            (Device::Mouse, Action::Secondary) => Some(Button::Mouse(MouseButton::Right)),
            (Device::Mouse, Action::Grab) => return content.text("button.Drag").into(),
            (Device::Pad, _) if action.is_movement() => return content.text("button.PadMove").into(),
            (Device::Pad, _) if let Some(plain) = action.shifted_from() => {
                return [Action::Block, plain].map(|it| self.button_name(it, content)).join("+");
            }
            (device, _) => bound(device == Device::Pad).or(bound(false)),
        };
        button.map_or_else(String::new, |button| self.name_of(button, content))
    }

    /// The four movement keys, or the stick.
    pub(crate) fn movement_name(&self, content: &Content) -> String {
        let mut names =
            [Action::Up, Action::Left, Action::Down, Action::Right].map(|it| self.button_name(it, content)).to_vec();
        names.dedup();
        names.join(" ")
    }
}
