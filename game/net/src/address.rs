//! Addresses as players type them.

use std::net::{IpAddr, Ipv6Addr, SocketAddr, ToSocketAddrs};

pub const USUAL_PORT: u16 = 27717;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum AddressError {
    Blank,
    /// What follows the last colon.
    BadPort(String),
    /// The name, and the system's words for why it leads nowhere.
    Unknown(String, String),
}

/// A name, or an IPv4 or IPv6 address, with a port or without. Looking a name up may take seconds.
pub fn resolve(typed: &str) -> Result<Vec<SocketAddr>, AddressError> {
    let typed = typed.trim();
    let (name, port) = match typed.rsplit_once(':') {
        Some((name, port)) if name.ends_with(']') || !name.contains(':') => {
            (name, port.trim().parse().map_err(|_| AddressError::BadPort(port.into()))?)
        }
        _ => (typed, USUAL_PORT),
    };
    let name = Some(name.trim().trim_matches(['[', ']'])).filter(|name| !name.is_empty()).ok_or(AddressError::Blank)?;
    let found =
        (name, port).to_socket_addrs().map_err(|cause| AddressError::Unknown(name.into(), cause.to_string()))?;
    Ok(found.collect())
}

/// The same, or a port alone, which stands for that port at every address of this machine.
pub fn listening_address(typed: &str) -> Result<SocketAddr, AddressError> {
    let port = typed.trim().trim_start_matches(':');
    if typed.matches(':').count() <= 1 && !port.is_empty() && port.bytes().all(|letter| letter.is_ascii_digit()) {
        let port = port.parse().map_err(|_| AddressError::BadPort(port.into()))?;
        return Ok((Ipv6Addr::UNSPECIFIED, port).into());
    }
    resolve(typed)?.into_iter().min_by_key(SocketAddr::is_ipv6).ok_or(AddressError::Blank)
}

/// Where a friend on the same network, or the same VPN, would find a host that listens here. IPv4 comes first.
pub fn addresses_of_this_machine(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let outward = interfaces.filter(|it| !it.is_loopback() && !it.is_link_local()).map(|it| it.ip());
    let mut found: Vec<IpAddr> = outward.filter(|it| it.is_ipv4() || listening.is_ipv6()).collect();
    found.sort_by_key(IpAddr::is_ipv6);
    found.into_iter().map(|it| (it, listening.port()).into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_with_a_port_or_without_in_either_family() {
        for (typed, meant) in [
            (" 127.0.0.1 ", "127.0.0.1:27717"),
            ("127.0.0.1: 40", "127.0.0.1:40"),
            ("::1", "[::1]:27717"),
            ("[::1]", "[::1]:27717"),
            ("[::1]:40", "[::1]:40"),
        ] {
            assert_eq!(resolve(typed), Ok(vec![meant.parse().unwrap()]), "{typed}");
            assert_eq!(listening_address(typed), Ok(meant.parse().unwrap()), "{typed}");
        }
        assert!(resolve("localhost:40").unwrap().iter().all(|it| it.ip().is_loopback() && it.port() == 40));
        assert_eq!(
            [listening_address("40"), listening_address(":40")],
            [(); 2].map(|()| Ok("[::]:40".parse().unwrap()))
        );
    }

    #[test]
    fn a_slip_is_named() {
        assert_eq!([resolve(" "), resolve(":40")], [Err(AddressError::Blank), Err(AddressError::Blank)]);
        assert_eq!(resolve("127.0.0.1:4o"), Err(AddressError::BadPort("4o".into())));
        assert_eq!(listening_address("70000"), Err(AddressError::BadPort("70000".into())));
    }
}
