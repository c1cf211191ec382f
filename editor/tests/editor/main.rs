//! Drives the real editor with no display, by mouse and keyboard events, on a scratch copy of the data.

mod authoring;
mod driver;
mod items;
mod logic;
mod models;
mod playing;
mod rooms;
mod seeing;
