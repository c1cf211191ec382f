//! Real sockets, on loopback only. It delivers at once, so the two sides keep step with no clock.

use super::*;
use std::net::{SocketAddr, UdpSocket};

/// Whether a guest that dials these addresses gets in. `between` is called in each tick.
fn gets_in(mut host: Authority, dialled: &[SocketAddr], mut between: impl FnMut()) -> bool {
    let (mut world, edition) = (field(), Edition::new(&CONTENT, Vec::new(), 0));
    let mut guest = Guest::open(Socket::dial(dialled).unwrap(), &Key([1; 32]), edition, CONTENT.clone(), &hero(1));
    (0..300).any(|_| {
        guest.tick();
        between();
        let inputs = host.inputs(&world);
        world.tick(&inputs);
        host.publish(&world);
        between();
        guest.client().is_some()
    })
}

fn host_at(address: &str) -> std::io::Result<Authority> {
    let socket = Socket::listen(listening_address(address).unwrap())?;
    Ok(Authority::open(socket, &Key([1; 32]), Edition::new(&CONTENT, Vec::new(), 0)))
}

#[test]
fn a_guest_gets_in_by_name_and_by_either_kind_of_address() {
    // Some machines have no IPv6, even on loopback.
    let has_ipv6 = UdpSocket::bind("[::1]:0").is_ok();
    let ways = [("127.0.0.1:0", "127.0.0.1"), ("127.0.0.1:0", "localhost"), ("[::1]:0", "[::1]")];
    for (listening, name) in ways.into_iter().take(if has_ipv6 { 3 } else { 2 }) {
        let host = host_at(listening).unwrap();
        let dialled = resolve(&format!("{name}:{}", host.address().port())).unwrap();
        assert!(gets_in(host, &dialled, || {}), "{name}");
    }
}

#[test]
fn a_guest_gets_in_through_a_relay_whose_address_the_host_does_not_know_and_which_can_read_nothing() {
    let (host, relay) = (host_at("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    relay.set_nonblocking(true).unwrap();
    let (inner, mut guest, mut passed, mut buffer) = (host.address(), None, Vec::new(), [0; 1500]);
    let is_in = gets_in(host, &[relay.local_addr().unwrap()], || {
        while let Ok((length, from)) = relay.recv_from(&mut buffer) {
            let guest = *guest.get_or_insert(from);
            relay.send_to(&buffer[..length], if from == inner { guest } else { inner }).unwrap();
            passed.extend_from_slice(&buffer[..length]);
        }
    });
    let zstd = [0x28, 0xb5, 0x2f, 0xfd];
    assert!(crate::packing::compress(b"", &[]).starts_with(&zstd));
    assert!(is_in && passed.len() > 3000 && !passed.windows(4).any(|bytes| bytes == zstd));
}

#[test]
fn a_port_that_is_taken_is_an_error() {
    let first = host_at("127.0.0.1:0").unwrap();
    assert_eq!(host_at(&first.address().to_string()).err().unwrap().kind(), std::io::ErrorKind::AddrInUse);
}
