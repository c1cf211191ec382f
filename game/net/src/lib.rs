//! Remnant Realms over a network, with no engine and no clock: each side is ticked sixty times a second.
//!
//! An [`Authority`] stands beside a world, turns what its guests send into inputs, and tells each what they can see. A
//! [`Guest`] sends one player's commands, and keeps their client. `docs/network.md` has the design and the limits.

mod address;
mod authority;
mod channels;
mod clock;
mod commands;
mod dialler;
mod guest;
mod handshake;
mod limits;
mod listener;
mod packing;
mod party;
mod password;
mod screening;
mod simulated;
mod socket;
mod update;

pub use address::{AddressError, USUAL_PORT, addresses_of_this_machine, listening_address, resolve};
pub use authority::Authority;
pub use channels::LinkReport;
pub use guest::Guest;
pub use handshake::{Dismissal, Edition};
pub use party::SimulatedParty;
pub use password::{Key, make_up_password};
pub use simulated::{Conditions, SimulatedNetwork};
pub use socket::Socket;

#[cfg(test)]
mod tests;
