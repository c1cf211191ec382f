//! What the interface asks of the game. It waits here until the next tick, so the interface never touches the session.

use remnant_rules::{
    command::{Cheat, Command},
    content::ContentFiles,
    units::PlayerId,
};

pub(crate) enum Outgoing {
    Command(Command),
    Cheat(Cheat),
    Reload(ContentFiles),
}

/// What the interface asks of the network. Addresses and passwords are as they were typed.
pub(crate) enum NetworkRequest {
    Host { address: String },
    Join { address: String, password: String },
    GoOffline,
    Remove(PlayerId),
}
