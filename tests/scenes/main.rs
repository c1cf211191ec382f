//! Every scene-level test, in one binary.

mod announcements;
mod bag;
mod console;
mod data;
mod fields;
mod fighting;
mod harness;
mod hold;
mod lighting;
mod realms;
mod replays;
mod saving;
mod sounds;
mod survey;
mod travel;
mod whole_loop;
