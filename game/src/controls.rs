//! Named actions, and the keys and buttons that give them. The window writes them here; tests can too.

use fyrox::{
    core::algebra::Vector2,
    event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};
use std::collections::BTreeSet;
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Strike,
    Heavy,
    Skill,
    Flask,
    Block,
    Dodge,
    Interact,
    Bag,
    ReturnToCamp,
    Pause,
    Console,
    FocusUp,
    FocusDown,
    FocusLeft,
    FocusRight,
    Confirm,
    Discard,
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
}

impl Action {
    /// Keys are physical, so movement keeps its shape on every layout.
    fn button(self) -> Button {
        Button::Key(match self {
            Self::Strike => return Button::Mouse(MouseButton::Left),
            Self::Heavy => return Button::Mouse(MouseButton::Right),
            Self::Skill => KeyCode::KeyQ,
            Self::Flask => KeyCode::KeyR,
            Self::Block => KeyCode::ShiftLeft,
            Self::Up => KeyCode::KeyW,
            Self::Down => KeyCode::KeyS,
            Self::Left => KeyCode::KeyA,
            Self::Right => KeyCode::KeyD,
            Self::Dodge => KeyCode::Space,
            Self::Interact => KeyCode::KeyE,
            Self::Bag => KeyCode::KeyI,
            Self::ReturnToCamp => KeyCode::KeyT,
            Self::Pause => KeyCode::Escape,
            Self::Console => KeyCode::Backquote,
            Self::FocusUp => KeyCode::ArrowUp,
            Self::FocusDown => KeyCode::ArrowDown,
            Self::FocusLeft => KeyCode::ArrowLeft,
            Self::FocusRight => KeyCode::ArrowRight,
            Self::Confirm => KeyCode::Enter,
            Self::Discard => KeyCode::Delete,
            Self::Erase => KeyCode::Backspace,
        })
    }

    /// The name of its key or button, for prompts.
    pub(crate) fn button_name(self, content: &remnant_rules::content::Content) -> String {
        let code = match self.button() {
            Button::Key(key) => format!("{key:?}"),
            Button::Mouse(button) => format!("Mouse{button:?}"),
        };
        code.strip_prefix("Key").map_or_else(|| content.text(&format!("button.{code}")).to_owned(), str::to_owned)
    }
}

#[derive(Debug, Default)]
pub struct Controls {
    held: BTreeSet<Action>,
    /// Pressed since the last tick, so that a tap between two slow frames still counts.
    tapped: BTreeSet<Action>,
    presses: Vec<Press>,
    /// In window pixels.
    pub cursor: Vector2<f32>,
    zoom: f32,
}

/// Actions and typing keep their order, so that a line typed in one slow frame arrives whole.
#[derive(Debug)]
pub(crate) enum Press {
    Action(Action),
    Text(String),
}

impl Controls {
    pub fn press(&mut self, action: Action) {
        self.held.insert(action);
        self.tapped.insert(action);
        self.presses.push(Press::Action(action));
    }

    pub fn release(&mut self, action: Action) {
        self.held.remove(&action);
    }

    pub fn type_text(&mut self, text: &str) {
        self.presses.push(Press::Text(text.chars().filter(|letter| !letter.is_control()).collect()));
    }

    pub(crate) fn is_down(&self, action: Action) -> bool {
        self.held.contains(&action) || self.tapped.contains(&action)
    }

    pub(crate) fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    pub(crate) fn take_presses(&mut self) -> Vec<Press> {
        std::mem::take(&mut self.presses)
    }

    pub(crate) fn take_zoom(&mut self) -> f32 {
        std::mem::take(&mut self.zoom)
    }

    fn set(&mut self, button: Button, state: ElementState) {
        let Some(action) = <Action as strum::IntoEnumIterator>::iter().find(|it| it.button() == button) else { return };
        if state.is_pressed() { self.press(action) } else { self.release(action) }
    }

    pub(crate) fn read(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let PhysicalKey::Code(key) = event.physical_key else { return };
                if !event.repeat || key == KeyCode::Backspace {
                    self.set(Button::Key(key), event.state);
                }
                let is_typing = event.state.is_pressed() && Button::Key(key) != Action::Console.button();
                if let Some(text) = event.text.as_ref().filter(|_| is_typing) {
                    self.type_text(text);
                }
            }
            WindowEvent::MouseInput { button, state, .. } => self.set(Button::Mouse(*button), *state),
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = Vector2::new(position.x as f32, position.y as f32)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. } => self.zoom += lines,
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                self.zoom += pixels.y as f32 / 40.0
            }
            WindowEvent::Focused(false) => self.held.clear(),
            _ => {}
        }
    }
}
