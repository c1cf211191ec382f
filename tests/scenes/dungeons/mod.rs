//! Dungeons on the real engine, and the shipped rooms.

mod charts;
mod shipped;
mod staging;
