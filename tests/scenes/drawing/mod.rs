//! What is drawn, and at what cost.

mod clarity;
mod cost;
mod cutaway;
mod effects;
mod figures;
mod looks;
mod presets;
