//! What a player can ask for, and the key and the pad's button that ask for it unless they have been changed.

use fyrox::{event::MouseButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Strike,
    Heavy,
    Skill,
    SecondSkill,
    ThirdSkill,
    FourthSkill,
    Block,
    Dodge,
    Flask,
    Interact,
    Bag,
    Sheet,
    Powers,
    Map,
    ReturnToCamp,
    ZoomIn,
    ZoomOut,
    Party,
    Ping,
    Chat,

    Pause,
    Console,
    Timings,

    FocusUp,
    FocusDown,
    FocusLeft,
    FocusRight,
    Confirm,
    Back,
    Secondary,
    Discard,
    Sort,
    Grab,
    Details,
    TabBefore,
    TabAfter,
    Erase,
}

/// Keys are physical, so movement keeps its shape on every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadButton),
}

/// The face buttons are named by where they lie, since makers letter them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl Action {
    /// One for each slot of the bar.
    pub(crate) const SKILLS: [Self; 4] = [Self::Skill, Self::SecondSkill, Self::ThirdSkill, Self::FourthSkill];

    /// A pad has no buttons left for these. Each is another's button, pressed while Block is held.
    pub(crate) fn shifted_from(self) -> Option<Self> {
        match self {
            Self::ThirdSkill => Some(Self::Skill),
            Self::FourthSkill => Some(Self::SecondSkill),
            Self::Party => Some(Self::Sheet),
            Self::Ping => Some(Self::ZoomIn),
            _ => None,
        }
    }

    /// It counts only while a panel is open, so it can share a button with one that counts in the world.
    pub(crate) fn is_for_panels(self) -> bool {
        self >= Self::FocusUp
    }

    pub(crate) fn is_movement(self) -> bool {
        self <= Self::Right
    }

    /// The rest stay where they are, so that no choice of keys can shut a player out of the menus.
    pub(crate) fn can_be_rebound(self) -> bool {
        self < Self::Pause
    }

    pub(super) fn usual_buttons(self) -> (Button, Option<PadButton>) {
        use {KeyCode as K, PadButton as P};
        let (key, pad) = match self {
            Self::Strike => return (Button::Mouse(MouseButton::Left), Some(P::RightTrigger)),
            Self::Heavy => return (Button::Mouse(MouseButton::Right), Some(P::RightBumper)),
            Self::Up => (K::KeyW, None),
            Self::Left => (K::KeyA, None),
            Self::Down => (K::KeyS, None),
            Self::Right => (K::KeyD, None),
            Self::Skill => (K::KeyQ, Some(P::LeftBumper)),
            Self::SecondSkill => (K::Digit1, Some(P::West)),
            Self::ThirdSkill => (K::Digit2, None),
            Self::FourthSkill => (K::Digit3, None),
            Self::Block => (K::ShiftLeft, Some(P::LeftTrigger)),
            Self::Dodge => (K::Space, Some(P::East)),
            Self::Flask => (K::KeyR, Some(P::North)),
            Self::Interact => (K::KeyE, Some(P::South)),
            Self::Bag => (K::KeyI, Some(P::Select)),
            Self::Sheet => (K::KeyC, Some(P::Left)),
            Self::Powers => (K::KeyK, Some(P::Right)),
            Self::Map => (K::KeyM, Some(P::Up)),
            Self::ReturnToCamp => (K::KeyT, Some(P::Down)),
            Self::ZoomIn => (K::Equal, Some(P::RightStick)),
            Self::ZoomOut => (K::Minus, Some(P::LeftStick)),
            Self::Party => (K::KeyP, None),
            Self::Ping => (K::KeyG, None),
            Self::Chat => (K::Enter, None),
            Self::Pause => (K::Escape, Some(P::Start)),
            Self::Console => (K::Backquote, None),
            Self::Timings => (K::F3, None),
            Self::FocusUp => (K::ArrowUp, Some(P::Up)),
            Self::FocusDown => (K::ArrowDown, Some(P::Down)),
            Self::FocusLeft => (K::ArrowLeft, Some(P::Left)),
            Self::FocusRight => (K::ArrowRight, Some(P::Right)),
            Self::Confirm => (K::Enter, Some(P::South)),
            Self::Back => (K::Escape, Some(P::East)),
            Self::Secondary => (K::KeyF, Some(P::West)),
            Self::Discard => (K::Delete, Some(P::North)),
            Self::Sort => (K::KeyG, Some(P::RightStick)),
            Self::Grab => (K::KeyV, Some(P::RightTrigger)),
            Self::Details => (K::AltLeft, Some(P::LeftTrigger)),
            Self::TabBefore => (K::KeyZ, Some(P::LeftBumper)),
            Self::TabAfter => (K::KeyX, Some(P::RightBumper)),
            Self::Erase => (K::Backspace, None),
        };
        (Button::Key(key), pad)
    }
}

impl Button {
    pub(crate) fn is_on_a_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}
