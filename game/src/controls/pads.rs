//! Reads gamepads, which may come and go at any time. Whichever was touched last is the player's.

use super::{Button, Controls, PadButton};
use fyrox::core::{algebra::Vector2, log::Log};
use gilrs::{Axis, EventType, GamepadId, Gilrs, GilrsBuilder};

/// A trigger is down past the first of these shares of its travel, and up again within the second.
const PULL: (f32, f32) = (0.25, 0.15);

pub(crate) struct Pads {
    system: Gilrs,
    in_use: Option<GamepadId>,
}

fn named(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::South => PadButton::South,
        Theirs::East => PadButton::East,
        Theirs::West => PadButton::West,
        Theirs::North => PadButton::North,
        Theirs::LeftTrigger => PadButton::LeftBumper,
        Theirs::RightTrigger => PadButton::RightBumper,
        Theirs::LeftTrigger2 => PadButton::LeftTrigger,
        Theirs::RightTrigger2 => PadButton::RightTrigger,
        Theirs::Select => PadButton::Select,
        Theirs::Start => PadButton::Start,
        Theirs::LeftThumb => PadButton::LeftStick,
        Theirs::RightThumb => PadButton::RightStick,
        Theirs::DPadUp => PadButton::Up,
        Theirs::DPadDown => PadButton::Down,
        Theirs::DPadLeft => PadButton::Left,
        Theirs::DPadRight => PadButton::Right,
        _ => return None,
    })
}

impl Pads {
    /// `None` on a system with no way to read pads, which is no error.
    pub fn open() -> Option<Self> {
        let system = GilrsBuilder::new()
            .set_axis_to_btn(PULL.0, PULL.1)
            .build()
            .map_err(|cause| Log::info(format!("gamepads cannot be read: {cause}")))
            .ok()?;
        Some(Self { system, in_use: None })
    }

    pub fn read(&mut self, controls: &mut Controls) {
        while let Some(gilrs::Event { id, event, .. }) = self.system.next_event() {
            match event {
                // A pad is heard whichever window has the focus.
                _ if controls.is_away => {}
                EventType::Disconnected if self.in_use == Some(id) => controls.unplug_pad(),
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                    self.in_use = Some(id);
                    let is_down = matches!(event, EventType::ButtonPressed(..));
                    named(button).into_iter().for_each(|button| controls.set(Button::Pad(button), is_down));
                }
                EventType::AxisChanged(
                    Axis::LeftStickX | Axis::LeftStickY | Axis::RightStickX | Axis::RightStickY,
                    value,
                    _,
                ) if self.in_use == Some(id) || value.abs() > super::DEAD_ZONE => {
                    self.in_use = Some(id);
                    let pad = self.system.gamepad(id);
                    let stick = |x, y| Vector2::new(pad.value(x), pad.value(y));
                    controls
                        .tilt(stick(Axis::LeftStickX, Axis::LeftStickY), stick(Axis::RightStickX, Axis::RightStickY));
                }
                _ => {}
            }
        }
    }
}
