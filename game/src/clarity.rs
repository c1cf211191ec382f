//! What a player has chosen about how a fight is shown.

use fyrox::core::color::Color;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, IntoStaticStr};

/// Each number is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Clarity {
    /// A half leaves a rig's exposure as it is. Each end is a stop away.
    pub brightness: f32,
    pub warnings: WarningColour,
    pub own_effects: f32,
    pub allies_effects: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum WarningColour {
    Red,
    Yellow,
    Magenta,
    White,
}

impl Default for Clarity {
    fn default() -> Self {
        Self { brightness: 0.5, warnings: WarningColour::Red, own_effects: 0.75, allies_effects: 0.3 }
    }
}

impl Clarity {
    pub fn exposure(&self) -> f32 {
        (self.brightness * 2.0 - 1.0).exp2()
    }

    pub fn warning_colour(&self) -> Color {
        match self.warnings {
            WarningColour::Red => crate::colours::DANGER,
            WarningColour::Yellow => Color::opaque(255, 225, 30),
            WarningColour::Magenta => Color::opaque(255, 40, 215),
            WarningColour::White => Color::opaque(225, 225, 225),
        }
    }

    /// How strongly an effect is drawn that a player has caused. What no player has caused is never dimmed.
    pub fn strength<Player: PartialEq>(&self, by: Option<Player>, me: Player) -> f32 {
        by.map_or(1.0, |by| if by == me { self.own_effects } else { self.allies_effects })
    }
}
