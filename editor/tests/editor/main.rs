//! Drives the real editor with no display, by mouse and keyboard events, on a scratch copy of the data.

mod authoring;
mod blocking;
mod content;
mod driver;
mod items;
mod launch;
mod logic;
mod models;
mod playing;
mod rooms;
mod seeing;
mod walkthrough;
