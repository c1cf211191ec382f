//! Every scene-level test, in one binary.

mod announcements;
mod bag;
mod camp;
mod campaign;
mod console;
mod data;
mod drawing;
mod dungeons;
mod fields;
mod fighting;
mod files;
mod harness;
mod hold;
mod lighting;
mod logic;
mod menus;
mod party;
mod playing;
mod realms;
mod replays;
mod saving;
mod smoothness;
mod sounds;
mod survey;
mod travel;
mod whole_loop;
