//! Items: how they roll, what they hold, what a weapon deals, and how they read.

mod chain;
mod compose;
mod corruption;
mod draw;
mod generate;
mod influence;
mod instance;
mod odds;
mod prospect;
mod raising;
mod redraw;
mod remnant;
mod reward;
mod rolled;
mod tooltip;
mod weapon;

pub use crate::content::{ModKind, RollError, Tier};
pub use chain::HIGHEST_RANK;
pub use compose::compose;
pub use corruption::{Corruption, corruption_odds};
pub use generate::{roll, roll_drop};
pub use influence::influence_odds;
pub use instance::Item;
pub use odds::{Odds, odds, odds_within, remnant_odds, remnant_odds_within};
pub use prospect::Prospect;
pub use remnant::{Desire, RemnantState, is_known_desire, kill_meets_desire};
pub(crate) use reward::roll_teaching_remnant;
pub use reward::{give, roll_first_remnant, roll_remnant};
pub use rolled::RolledMod;
pub use tooltip::{LineStyle, Reveal, TooltipLine, describe_any, describe_rolled, modifier_line, tooltip};
#[doc(hidden)]
pub use weapon::DamageLane as Lane;
pub use weapon::{DamageLane, WeaponStats, weapon_stats};

pub(crate) use generate::roll_among;
pub(crate) use redraw::Redraw;
pub(crate) use reward::roll_planned;
pub(crate) use tooltip::{describe, tooltip_wielded};
