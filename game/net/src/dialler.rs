//! The guest's end of a connection. It makes its own token, since whoever has the key may.

use crate::{
    channels::Channels,
    handshake::Dismissal,
    limits::{MOST_DATAGRAMS, SILENCE, TICK},
    password::Key,
    screening::is_framed,
    socket::Socket,
};
use renetcode::{
    ClientAuthentication, ConnectToken, DisconnectReason, NETCODE_MAX_PACKET_BYTES, NetcodeClient,
    generate_random_bytes,
};
use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

/// It never changes, so that a host of any version can be reached, and can say which it is.
pub const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"Remnants");
/// A token must name the host's address, which behind a router or a relay the host cannot know. Both sides name this
/// one in its place, and nothing is ever sent to it.
pub const NOMINAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0);
/// Nothing answers a goodbye, so it is said this many times.
pub const GOODBYES: usize = 4;
/// The two machines' clocks have nothing in common, so a token never expires.
const TOKEN_SECONDS: u64 = u32::MAX as u64;

pub(crate) struct Dialler {
    pub socket: Socket,
    netcode: NetcodeClient,
    pub channels: Channels,
}

impl Dialler {
    pub fn open(socket: Socket, key: &Key) -> Self {
        let (id, patience) = (u64::from_le_bytes(generate_random_bytes()), SILENCE.as_secs() as i32);
        let hosts = vec![NOMINAL_ADDRESS];
        let token =
            ConnectToken::generate(Duration::ZERO, PROTOCOL_ID, TOKEN_SECONDS, id, patience, hosts, None, &key.0);
        let connect_token = token.expect("a token with one address can be made");
        let netcode = NetcodeClient::new(Duration::ZERO, ClientAuthentication::Secure { connect_token });
        Self { socket, netcode: netcode.expect("the token is sound"), channels: Channels::open() }
    }

    pub fn is_connected(&self) -> bool {
        self.netcode.is_connected()
    }

    /// Reads what has come.
    pub fn tick(&mut self) {
        self.channels.tick();
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MOST_DATAGRAMS {
            let Some((length, _)) = self.socket.wire.receive(&mut buffer) else { break };
            let datagram = Some(&mut buffer[..length]).filter(|datagram| is_framed(datagram));
            if let Some(packet) = datagram.and_then(|datagram| self.netcode.process_packet(datagram)) {
                self.channels.take_in(packet, length);
            }
        }
        if let Some((datagram, address)) = self.netcode.update(TICK) {
            self.socket.wire.send(address, datagram);
        }
    }

    /// Why the connection has ended, if it has.
    pub fn ending(&self) -> Option<Dismissal> {
        match self.netcode.disconnect_reason() {
            None => self.channels.is_broken().then_some(Dismissal::Garbled),
            Some(DisconnectReason::ConnectionDenied) => Some(Dismissal::PartyFull),
            Some(DisconnectReason::DisconnectedByServer) => Some(Dismissal::HostLeft),
            Some(DisconnectReason::ConnectionTimedOut) => Some(Dismissal::Lost),
            Some(_) => Some(Dismissal::NoAnswer),
        }
    }

    pub fn flush(&mut self) {
        self.channels.flush(|packet| {
            self.netcode.generate_payload_packet(packet).map_or(0, |(address, datagram)| {
                self.socket.wire.send(address, datagram);
                datagram.len()
            })
        });
    }

    /// Sends a packet that the channels did not make.
    #[cfg(test)]
    pub fn forge(&mut self, packet: &[u8]) {
        if let Ok((address, datagram)) = self.netcode.generate_payload_packet(packet) {
            self.socket.wire.send(address, datagram);
        }
    }

    pub fn hang_up(&mut self) {
        if self.netcode.is_connected()
            && let Ok((address, goodbye)) = self.netcode.disconnect()
        {
            (0..GOODBYES).for_each(|_| self.socket.wire.send(address, goodbye));
        }
    }
}

impl Drop for Dialler {
    fn drop(&mut self) {
        self.hang_up();
    }
}
