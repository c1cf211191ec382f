//! The world's rules, driven through inputs on levels built by hand.

#[macro_use]
mod harness;
mod fixtures;

mod authoring;
mod awakening;
mod belongings;
mod bestiary;
mod bot;
mod camp;
mod campaign;
mod chaos;
mod combat;
mod desires;
mod difficulty;
mod dungeons;
mod echoes;
mod enemies;
mod gear;
mod hazards;
mod holds;
mod keeping;
mod kit;
mod languages;
mod mechanics;
mod party;
mod pausing;
mod players;
mod powers;
mod recordings;
mod saves;
mod simulation;
mod sources;
mod travel;
mod waves;
