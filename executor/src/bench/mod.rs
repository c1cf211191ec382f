//! `remnant bench`: measures ticks, travel and drawing. `docs/speed.md` gives the method of each.

mod baseline;
mod drawing;
mod frames;
mod horde;
mod launch;
mod measure;
mod net;
mod party;
mod realm;
mod rig;

pub use launch::LAUNCHED;

use crate::{Options, Outcome};

#[derive(clap::Subcommand)]
pub enum Bench {
    /// Time whole engine ticks, as enemies converge on a fighting hero in the Factory realm
    Horde(horde::Horde),
    /// Measure what a guest receives and sends, and what hosting adds to a tick
    Net(net::Net),
    /// Go into a realm and out again, and watch time, nodes and memory
    Realm(realm::Realm),
    /// Count draw calls and triangles in every realm and land, and in the largest dungeons allowed
    Drawing,
    /// Time frames in a window
    Frames(frames::Frames),
    /// Time the way from launch to the title screen, and on to play, in a window
    Launch,
}

impl Bench {
    pub fn run(self, options: &Options) -> Outcome {
        match self {
            Self::Horde(horde) => horde.run(options),
            Self::Net(net) => net.run(options),
            Self::Realm(realm) => realm.run(options),
            Self::Launch => launch::run(options),
            Self::Drawing => drawing::run(options),
            Self::Frames(frames) => frames.run(options),
        }
        .map(|()| true)
    }
}
