//! Which button gives which action. No two actions of the world ever share one.

use super::{Action, Button};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;

/// Only what differs from the usual is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Action, Button)>", into = "Vec<(Action, Button)>")]
pub struct Bindings {
    /// By action, and by whether the button is on a pad.
    changed: BTreeMap<(Action, bool), Button>,
}

fn usual(action: Action, on_a_pad: bool) -> Option<Button> {
    let (key, pad) = action.usual_buttons();
    if on_a_pad { pad.map(Button::Pad) } else { Some(key) }
}

impl Bindings {
    pub fn button(&self, action: Action, on_a_pad: bool) -> Option<Button> {
        self.changed.get(&(action, on_a_pad)).copied().or(usual(action, on_a_pad))
    }

    /// What a button means in a panel, or in the world.
    pub(super) fn action(&self, button: Button, in_a_panel: bool) -> Option<Action> {
        Action::iter()
            .find(|&it| it.is_for_panels() == in_a_panel && self.button(it, button.is_on_a_pad()) == Some(button))
    }

    /// An action that had the button takes this one's old button. It is false, and nothing changes, if either is fixed.
    pub fn rebind(&mut self, action: Action, button: Button) -> bool {
        let (on_a_pad, displaced) = (button.is_on_a_pad(), self.action(button, false));
        let is_free = action.can_be_rebound() && displaced.is_none_or(Action::can_be_rebound);
        let Some(old) = self.button(action, on_a_pad).filter(|_| is_free) else { return false };
        self.changed.extend(displaced.map(|displaced| ((displaced, on_a_pad), old)));
        self.changed.insert((action, on_a_pad), button);
        self.changed.retain(|&(action, on_a_pad), button| usual(action, on_a_pad) != Some(*button));
        true
    }
}

impl TryFrom<Vec<(Action, Button)>> for Bindings {
    type Error = String;

    fn try_from(written: Vec<(Action, Button)>) -> Result<Self, String> {
        let mut bindings = Self::default();
        match written.into_iter().find(|&(action, button)| !bindings.rebind(action, button)) {
            Some((action, button)) => {
                Err(format!("{action:?} cannot be bound to {button:?}, since one of them is fixed"))
            }
            None => Ok(bindings),
        }
    }
}

impl From<Bindings> for Vec<(Action, Button)> {
    fn from(bindings: Bindings) -> Self {
        bindings.changed.into_iter().map(|((action, _), button)| (action, button)).collect()
    }
}
