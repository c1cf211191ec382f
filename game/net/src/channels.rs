//! One connection's messages, the same at both ends, and how well they are getting through.

use crate::{
    limits::{LARGEST_BACKLOG, TICK},
    screening::Screen,
};
use renet::{Bytes, ChannelConfig, ConnectionConfig, RenetClient, SendType};
use std::time::Duration;

const RESEND: Duration = Duration::from_millis(300);
/// Of UDP and IPv4, which the counts of bytes include.
const HEADERS: u64 = 28;
/// The most that is sent at once, in bytes. It is also the largest update.
const BURST: u64 = 256 << 10;

#[derive(Clone, Copy)]
pub(crate) enum Channel {
    /// The guest's greeting and the host's dismissal, reliably. It must stay the same in every version.
    Handshake,
    /// Updates one way and commands the other. Each makes up for any that was lost.
    Stream,
    /// The levels that updates name, reliably.
    Levels,
}

/// How a link is doing, as one end sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LinkReport {
    pub round_trip_ms: f32,
    /// The share of packets lately lost, from 0 to 1.
    pub loss: f32,
    pub seconds_silent: f32,
    /// Since it began, with the headers of UDP and IPv4.
    pub bytes_in: u64,
    pub bytes_out: u64,
}

impl LinkReport {
    /// Whether a player would feel it.
    pub fn is_poor(&self) -> bool {
        self.round_trip_ms > 250.0 || self.loss > 0.15 || self.is_stalled()
    }

    pub fn is_stalled(&self) -> bool {
        self.seconds_silent > 1.0
    }
}

pub(crate) struct Channels {
    renet: RenetClient,
    screen: Screen,
    pub silence: Duration,
    bytes: (u64, u64),
}

impl Channels {
    pub fn open() -> Self {
        let reliable = || SendType::ReliableOrdered { resend_time: RESEND };
        let kinds =
            [(Channel::Handshake, reliable()), (Channel::Stream, SendType::Unreliable), (Channel::Levels, reliable())];
        let channels = Vec::from(kinds.map(|(channel, send_type)| ChannelConfig {
            channel_id: channel as u8,
            max_memory_usage_bytes: LARGEST_BACKLOG,
            send_type,
        }));
        let mut renet = RenetClient::new(ConnectionConfig {
            available_bytes_per_tick: BURST,
            server_channels_config: channels.clone(),
            client_channels_config: channels,
        });
        renet.set_connected();
        Self { renet, screen: Screen::default(), silence: Duration::ZERO, bytes: (0, 0) }
    }

    pub fn tick(&mut self) {
        self.renet.update(TICK);
        self.silence += TICK;
    }

    /// `sealed` is the length of the datagram that it came in.
    pub fn take_in(&mut self, packet: &[u8], sealed: usize) {
        (self.silence, self.bytes.0) = (Duration::ZERO, self.bytes.0 + sealed as u64 + HEADERS);
        if self.screen.passes(packet) {
            self.renet.process_packet(packet);
        }
    }

    /// `seal_and_send` gives the length of each datagram.
    pub fn flush(&mut self, mut seal_and_send: impl FnMut(&[u8]) -> usize) {
        for packet in self.renet.get_packets_to_send() {
            self.bytes.1 += seal_and_send(&packet) as u64 + HEADERS;
        }
    }

    pub fn send(&mut self, channel: Channel, message: Vec<u8>) {
        self.renet.send_message(channel as u8, message);
    }

    pub fn receive(&mut self, channel: Channel) -> Option<Bytes> {
        self.renet.receive_message(channel as u8)
    }

    /// The other end has sent what is no packet, or has let too much pile up.
    pub fn is_broken(&self) -> bool {
        self.renet.is_disconnected()
    }

    pub fn report(&self) -> LinkReport {
        LinkReport {
            round_trip_ms: self.renet.rtt() as f32 * 1000.0,
            loss: self.renet.packet_loss() as f32,
            seconds_silent: self.silence.as_secs_f32(),
            bytes_in: self.bytes.0,
            bytes_out: self.bytes.1,
        }
    }
}
