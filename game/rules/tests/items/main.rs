//! Tests of content and items, through the public interface.
//!
//! Exact numbers are checked on the small content under `fixture/`, so that tuning the game breaks none of them.

mod authoring;
mod baking;
mod composing;
mod frequencies;
mod invariants;
mod languages;
mod layers;
mod ranges;
mod reading;
mod remnants;
mod rolling;
mod shipped;
mod support;
mod tooltips;
mod weapons;
