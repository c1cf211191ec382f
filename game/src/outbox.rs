//! What the interface asks of the game. It waits here until the next tick, so the interface never touches the session.

use remnant_rules::{
    command::{Cheat, Command},
    content::ContentFiles,
};

pub(crate) enum Outgoing {
    Command(Command),
    Cheat(Cheat),
    Reload(ContentFiles),
}
