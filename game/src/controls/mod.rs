//! Named actions, and the keys, mouse and pad that give them. The window writes them here; tests can too.

mod action;
mod bindings;
mod names;
mod pads;
mod window;

pub use action::{Action, Button, PadButton};
pub use bindings::Bindings;
pub(crate) use pads::Pads;

use fyrox::{core::algebra::Vector2, event::MouseButton, keyboard::KeyCode};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use strum::IntoEnumIterator;

/// A stick nearer its rest than this share of its reach is at rest.
const DEAD_ZONE: f32 = 0.2;
/// A stick moves the focus when it passes the first of these, and may again once it is back within the second.
const NUDGE: (f32, f32) = (0.65, 0.4);
/// A held direction moves the focus again after the first of these seconds, and then after each of the second.
const REPEAT: (f32, f32) = (0.4, 0.11);
/// Notches of the wheel in a second of holding a zoom button.
const ZOOM_RATE: f32 = 8.0;

/// What the player last used, which decides the names in prompts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Mouse,
    Keys,
    Pad,
}

#[derive(Debug, Default)]
pub struct Controls {
    pub(crate) bindings: Bindings,
    /// Whether a press of Block or Details switches it.
    pub(crate) toggles: bool,
    held: BTreeSet<Action>,
    /// Pressed since the last tick, so that a tap between two slow frames still counts.
    tapped: BTreeSet<Action>,
    presses: VecDeque<Press>,
    cursor: Vector2<f32>,
    sticks: [Vector2<f32>; 2],
    /// The direction that the left stick is pushing the focus in.
    nudge: Option<Action>,
    /// The held direction, and the seconds until it is pressed again.
    repeat: Option<(Action, f32)>,
    zoom: f32,
    device: Device,
    is_away: bool,
    is_hidden: bool,
    has_focus: bool,
    /// What the player's layout prints on each key that they have pressed.
    legends: BTreeMap<KeyCode, String>,
}

/// They keep their order, so that all that is done in one slow frame arrives as it was done.
#[derive(Clone, Debug)]
pub(crate) enum Press {
    Button {
        button: Option<Button>,
        in_the_world: Option<Action>,
        in_a_panel: Option<Action>,
    },
    Text(String),
    /// What the console's key types, which on some layouts is a letter. Only a panel's field takes it.
    ConsoleKeyText(String),
    /// In window pixels.
    Point(Vector2<f32>),
    PointerUp,
    Wheel(f32),
    /// The window lost the focus, or the pad was unplugged.
    Interrupted,
}

impl Controls {
    /// Gives an action, whatever it is bound to.
    pub fn press(&mut self, action: Action) {
        let only = |in_a_panel| Some(action).filter(|it| it.is_for_panels() == in_a_panel);
        self.begin(None, only(false), only(true));
    }

    pub fn release(&mut self, action: Action) {
        self.held.remove(&action);
    }

    fn begin(&mut self, button: Option<Button>, in_the_world: Option<Action>, in_a_panel: Option<Action>) {
        let is_shifted = button.is_some_and(Button::is_on_a_pad) && self.held.contains(&Action::Block);
        let shifted =
            Action::iter().find(|it| is_shifted && it.shifted_from().is_some_and(|it| Some(it) == in_the_world));
        // A shifted press is only a tap, since its button's release will name the other action.
        self.held.extend(in_the_world.filter(|_| shifted.is_none()).into_iter().chain(in_a_panel));
        let in_the_world = shifted.or(in_the_world);
        self.tapped.extend(in_the_world);
        if let Some(way) = in_a_panel.filter(|it| (Action::FocusUp..=Action::FocusRight).contains(it)) {
            self.repeat = Some((way, REPEAT.0));
            self.device = if self.device == Device::Pad { Device::Pad } else { Device::Keys };
        }
        self.presses.push_back(Press::Button { button, in_the_world, in_a_panel });
    }

    pub fn set(&mut self, button: Button, is_down: bool) {
        let [in_the_world, in_a_panel] = [false, true].map(|in_a_panel| self.bindings.action(button, in_a_panel));
        let is_a_switch = |it: &Action| self.toggles && matches!(it, Action::Block | Action::Details);
        let switches = Vec::from_iter(in_the_world.into_iter().chain(in_a_panel).filter(is_a_switch));
        if is_down && switches.iter().any(|it| self.held.contains(it)) {
            return switches.into_iter().for_each(|action| self.swallow(action));
        }
        if is_down {
            self.device = match (button, self.device) {
                (Button::Pad(_), _) => Device::Pad,
                (Button::Key(_), Device::Keys | Device::Pad) => Device::Keys,
                _ => Device::Mouse,
            };
            return self.begin(Some(button), in_the_world, in_a_panel);
        }
        in_the_world.into_iter().chain(in_a_panel).filter(|it| !switches.contains(it)).for_each(|it| self.release(it));
        if button == Button::Mouse(MouseButton::Left) {
            self.presses.push_back(Press::PointerUp);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        self.presses.push_back(Press::Text(text.chars().filter(|letter| !letter.is_control()).collect()));
    }

    /// What is typed by the key that opens the console.
    pub fn type_on_the_console_key(&mut self, text: &str) {
        self.presses.push_back(Press::ConsoleKeyText(text.chars().filter(|letter| !letter.is_control()).collect()));
    }

    /// Moves the mouse to a pixel of the window.
    pub fn point(&mut self, pixel: Vector2<f32>) {
        (self.cursor, self.device) = (pixel, Device::Mouse);
        self.presses.pop_back_if(|last| matches!(last, Press::Point(_)));
        self.presses.push_back(Press::Point(pixel));
    }

    /// Positive is away from the player.
    pub fn turn_wheel(&mut self, notches: f32) {
        match self.presses.back_mut() {
            Some(Press::Wheel(turned)) => *turned += notches,
            _ => self.presses.push_back(Press::Wheel(notches)),
        }
    }

    /// Sets a pad's left and right sticks. Each is at most 1 long, with X to the right and Y up.
    pub fn tilt(&mut self, left: Vector2<f32>, right: Vector2<f32>) {
        let live = |stick: Vector2<f32>| {
            let reach = ((stick.norm() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
            if reach > 0.0 { stick.normalize() * reach } else { Vector2::zeros() }
        };
        let sticks = [left, right].map(live);
        if std::mem::replace(&mut self.sticks, sticks) != sticks && sticks != [Vector2::zeros(); 2] {
            self.device = Device::Pad;
        }
        if left.norm() < NUDGE.1 {
            self.nudge.take().into_iter().for_each(|way| self.release(way));
        } else if left.norm() > NUDGE.0 && self.nudge.is_none() {
            self.nudge = Some(match (left.x.abs() > left.y.abs(), left.x > 0.0, left.y > 0.0) {
                (true, true, _) => Action::FocusRight,
                (true, false, _) => Action::FocusLeft,
                (false, _, true) => Action::FocusUp,
                (false, _, false) => Action::FocusDown,
            });
            self.begin(None, None, self.nudge);
        }
    }

    /// The device has gone, so no release will come for what it holds.
    fn interrupt(&mut self) {
        (self.held, self.tapped, self.sticks, self.nudge) = Default::default();
        self.presses.push_back(Press::Interrupted);
    }

    pub fn unplug_pad(&mut self) {
        self.tilt(Vector2::zeros(), Vector2::zeros());
        if self.device == Device::Pad {
            self.device = Device::Keys;
            self.interrupt();
        }
    }

    /// Repeats a held direction, and zooms while a zoom button is held.
    pub(crate) fn advance(&mut self, seconds: f32, zooms: bool) {
        self.repeat = self.repeat.filter(|(way, _)| self.held.contains(way)).map(|(way, left)| (way, left - seconds));
        if let Some((way, ..=0.0)) = self.repeat {
            self.begin(None, None, Some(way));
            self.repeat = Some((way, REPEAT.1));
        }
        if zooms {
            self.zoom_by(self.axis(Action::ZoomIn, Action::ZoomOut) * ZOOM_RATE * seconds);
        }
    }

    pub(crate) fn is_down(&self, action: Action) -> bool {
        self.held.contains(&action) || self.tapped.contains(&action)
    }

    pub(crate) fn axis(&self, more: Action, less: Action) -> f32 {
        f32::from(self.is_down(more)) - f32::from(self.is_down(less))
    }

    pub(crate) fn cursor(&self) -> Vector2<f32> {
        self.cursor
    }

    pub(crate) fn sticks(&self) -> [Vector2<f32>; 2] {
        self.sticks
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    pub(crate) fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// A press that a screen has taken must not reach the hero when the screen closes.
    pub(crate) fn swallow(&mut self, action: Action) {
        self.held.remove(&action);
        self.tapped.remove(&action);
    }

    pub(crate) fn next_press(&mut self) -> Option<Press> {
        self.presses.pop_front()
    }

    pub fn zoom_by(&mut self, notches: f32) {
        self.zoom += notches;
    }

    pub(crate) fn take_zoom(&mut self) -> f32 {
        std::mem::take(&mut self.zoom)
    }
}
