//! The host's end of every connection: it lets in those who have the key, and seals and opens their packets.

use crate::{
    channels::Channels,
    dialler::{GOODBYES, NOMINAL_ADDRESS, PROTOCOL_ID},
    limits::{MOST_CONNECTIONS, MOST_DATAGRAMS, MOST_FROM_A_GUEST, SILENCE, TICK},
    password::Key,
    screening::is_framed,
    socket::Socket,
};
use renetcode::{NETCODE_MAX_PACKET_BYTES, NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};
use std::{net::SocketAddr, time::Duration};

pub(crate) struct Listener<T> {
    pub socket: Socket,
    netcode: NetcodeServer,
    /// Oldest first.
    pub connections: Vec<Connection<T>>,
}

pub(crate) struct Connection<T> {
    id: u64,
    pub channels: Channels,
    /// Setting it ends the connection.
    pub is_closed: bool,
    read_this_tick: usize,
    pub state: T,
}

impl<T: Default> Listener<T> {
    pub fn open(socket: Socket, key: &Key) -> Self {
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            max_clients: MOST_CONNECTIONS,
            protocol_id: PROTOCOL_ID,
            public_addresses: vec![NOMINAL_ADDRESS],
            authentication: ServerAuthentication::Secure { private_key: key.0 },
        });
        Self { socket, netcode, connections: Vec::new() }
    }

    /// Reads what has come, and gives the states of the connections that have ended.
    pub fn tick(&mut self) -> Vec<T> {
        self.netcode.update(TICK);
        for connection in &mut self.connections {
            connection.channels.tick();
            connection.read_this_tick = 0;
        }
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        for _ in 0..MOST_DATAGRAMS {
            let Some((length, from)) = self.socket.wire.receive(&mut buffer) else { break };
            if is_framed(&buffer[..length]) {
                self.read(from, &mut buffer[..length]);
            }
        }
        for connection in &mut self.connections {
            // A guest's token names its own patience, so the host keeps the time itself.
            connection.is_closed |= connection.channels.silence > SILENCE || connection.channels.is_broken();
            match self.netcode.update_client(connection.id) {
                ServerResult::PacketToSend { addr, payload } => self.socket.wire.send(addr, payload),
                ServerResult::ClientDisconnected { .. } => connection.is_closed = true,
                _ => {}
            }
        }
        let closed: Vec<_> = self.connections.extract_if(.., |connection| connection.is_closed).collect();
        closed.iter().for_each(|connection| self.hang_up(connection.id));
        closed.into_iter().map(|connection| connection.state).collect()
    }

    fn read(&mut self, from: SocketAddr, datagram: &mut [u8]) {
        let sealed = datagram.len();
        match self.netcode.process_packet(from, datagram) {
            ServerResult::None => {}
            ServerResult::PacketToSend { addr, payload } => self.socket.wire.send(addr, payload),
            ServerResult::ClientConnected { client_id: id, addr, payload, .. } => {
                self.socket.wire.send(addr, payload);
                let (channels, state) = (Channels::open(), T::default());
                self.connections.push(Connection { id, channels, is_closed: false, read_this_tick: 0, state });
            }
            ServerResult::Payload { client_id, payload } => {
                for connection in self.connections.iter_mut().filter(|it| it.id == client_id && !it.is_closed) {
                    connection.read_this_tick += 1;
                    if connection.read_this_tick <= MOST_FROM_A_GUEST {
                        connection.channels.take_in(payload, sealed);
                    }
                }
            }
            ServerResult::ClientDisconnected { client_id, .. } => {
                self.connections.iter_mut().for_each(|it| it.is_closed |= it.id == client_id)
            }
        }
    }
}

impl<T> Listener<T> {
    pub fn address(&self) -> SocketAddr {
        self.socket.address
    }

    /// Sends what waits on the connection at this place.
    pub fn flush(&mut self, place: usize) {
        let Connection { id, channels, .. } = &mut self.connections[place];
        channels.flush(|packet| {
            let Ok((address, datagram)) = self.netcode.generate_payload_packet(*id, packet) else { return 0 };
            self.socket.wire.send(address, datagram);
            datagram.len()
        });
    }

    fn hang_up(&mut self, id: u64) {
        if let ServerResult::ClientDisconnected { addr, payload: Some(goodbye), .. } = self.netcode.disconnect(id) {
            (0..GOODBYES).for_each(|_| self.socket.wire.send(addr, goodbye));
        }
    }
}

impl<T> Drop for Listener<T> {
    fn drop(&mut self) {
        self.netcode.clients_id().into_iter().for_each(|id| self.hang_up(id));
    }
}
