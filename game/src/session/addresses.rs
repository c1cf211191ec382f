//! From an address as it was typed to a socket, or to words that say why not.

use crate::Failure;
use remnant_net::{AddressError, Socket, listening_address};
use remnant_rules::content::Content;
use std::io::ErrorKind;

pub fn address_failure(error: &AddressError, content: &Content) -> Failure {
    Failure(match error {
        AddressError::BadPort(port) => content.phrase("friends.bad_port", &[("port", port)]),
        AddressError::Unknown(name, cause) => {
            content.phrase("friends.unknown_name", &[("name", name), ("cause", cause)])
        }
        _ => content.text("friends.no_address").into(),
    })
}

pub fn listen_at(typed: &str, content: &Content) -> Result<Socket, Failure> {
    let address = listening_address(typed).map_err(|error| address_failure(&error, content))?;
    Socket::listen(address).map_err(|cause| {
        let key = if cause.kind() == ErrorKind::AddrInUse { "friends.port_in_use" } else { "friends.cannot_listen" };
        Failure(content.phrase(key, &[("address", &typed.trim()), ("cause", &cause)]))
    })
}
