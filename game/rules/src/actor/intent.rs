//! What a player asks of their hero, and what a figure can be seen doing.

use crate::math::Vec2;
use serde::{Deserialize, Serialize};

/// What a player's hands are asking for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    /// At most 1 long.
    pub movement: Vec2,
    /// The direction to strike or block in. Zero keeps the hero's facing. A skill that is aimed at the ground lands
    /// this far off.
    pub aim: Vec2,
    pub strike: bool,
    pub heavy: bool,
    /// The skill in the first slot. `Command::UseSkill` presses any.
    pub skill: bool,
    pub dodge: bool,
    pub block: bool,
    pub flask: bool,
}

impl Intent {
    /// Whether its numbers can be worked with.
    pub(crate) fn is_sound(&self) -> bool {
        self.movement.length().is_finite() && self.aim.length().is_finite()
    }
}

/// Which of its weapon's attacks a hero makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    /// This step of the chain.
    Light(usize),
    Heavy,
    Skill,
}

/// What a figure is doing. Each number is how far through it is, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Doing {
    Idle,
    Moving,
    Swinging {
        step: usize,
        through: f32,
    },
    Heavy(f32),
    Skill(f32),
    Drinking(f32),
    Dodging(f32),
    Blocking,
    WindingUp(f32),
    /// Running down the lane that it showed.
    Charging(f32),
    Recovering(f32),
    Staggered(f32),
    /// A boss, as it wakes and between its phases.
    Roaring(f32),
    Dead,
}
