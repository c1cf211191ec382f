//! Everything that designers write under `data/content`: its types, its reader and its validator.
//!
//! Text goes in through [`Content::load`], and comes out as a checked [`Content`] or as every [`Problem`] in it.

mod ability;
mod adventure;
mod atlas;
mod authoring;
mod bake;
mod balance;
mod base;
mod boss;
mod build;
mod camp;
mod catalogue;
mod check;
mod crafting;
mod curve;
mod enemy;
mod era;
mod figure;
mod generation;
mod growth;
mod hazard;
mod influence;
mod language;
mod layers;
mod load;
mod loadout;
mod mechanic;
mod mend;
mod modifier;
mod party;
mod power;
mod problem;
mod range;
mod read;
mod review;
mod routing;
mod stat;
mod task;
mod text;
mod tier;

pub use ability::*;
pub use atlas::*;
pub use authoring::register_realm;
pub use bake::bake;
pub use balance::*;
pub use base::{Base, Rank, SlotKind, WeaponBase, WeaponClass};
#[doc(hidden)]
pub use boss::EruptionLook as Look;
pub use boss::*;
pub use build::Build;
pub use camp::*;
pub use catalogue::{Content, RollError};
pub use crafting::OutcomeVerdict;
pub use enemy::*;
pub use era::{DesireTemplate, Era, RealmEntry, RemnantPool};
pub use figure::FigureEntry;
pub use growth::*;
pub use hazard::{HazardKind, Pattern};
pub use language::Language;
pub use layers::{ModManifest, choose_language, path_in_layer};
pub use loadout::{AuthoredItem, AuthoredMod, AuthoredRemnant, Loadout};
pub use mend::{Mending, mend_loadouts};
pub use modifier::{Effect, Fractions, ModKind, Modifier, PoolKind};
pub use party::{PartyRules, PartyScaling};
pub use power::{
    Activation, Bend, Flourish, FlourishMoment, FlourishMotion, FlourishShape, Power, PowerKind, PowerLook, SkillRole,
    Trigger,
};
pub use problem::{Place, Problem, Severity, did_you_mean};
pub use read::{ContentFiles, Outline, Rewrite, read_alone};
pub use stat::*;
pub use task::desire_tasks;
pub use tier::{Tier, ValueRange};

pub(crate) use adventure::{Bleed, LastBoss, PiecePlace};
pub(crate) use build::PlannedRemnant;
pub(crate) use crafting::{CorruptionChange, CorruptionOutcome, DeeperDesire};
pub(crate) use curve::Curve;
pub(crate) use language::built_in_phrase;
pub(crate) use mechanic::Mechanic;
pub(crate) use power::{Factor, Impact, Means, Passive, PowerEffect, PowerRule, Requirement, Spent, Spot, Toll};
pub(crate) use task::Task;
pub(crate) use text::{figure, fill};
