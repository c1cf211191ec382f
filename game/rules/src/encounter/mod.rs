//! A realm's encounter, and the logic of any level: stages and their goals, Vows, the reward, triggers and gates.

mod gates;
mod goals;
mod offers;
mod reward;
mod skipping;
mod stages;
mod triggers;
