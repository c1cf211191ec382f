//! A network in memory, which delays, loses, reorders and doubles datagrams by a seed, and runs as fast as it is ticked.

use crate::socket::{Socket, Wire};
use remnant_rules::{
    rng::{Rng, Stream},
    units::TICK,
};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    net::{Ipv4Addr, SocketAddr},
    rc::Rc,
};

/// The host's, and each guest's is one of those after it.
const HOST_PORT: u16 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Conditions {
    /// Each way, in seconds. Up to `jitter` is added or taken off for each datagram, so that some overtake others.
    pub delay: f32,
    pub jitter: f32,
    /// Shares of datagrams, from 0 to 1.
    pub lost: f32,
    pub doubled: f32,
    /// Cut short, or with a bit flipped.
    pub damaged: f32,
}

impl Conditions {
    /// With jitter of a third of the delay, and a datagram doubled for every two that are lost.
    pub fn new(round_trip_ms: f32, loss_percent: f32) -> Self {
        let (delay, lost) = (round_trip_ms / 2000.0, loss_percent / 100.0);
        Self { delay, jitter: delay / 3.0, lost, doubled: lost / 2.0, damaged: 0.0 }
    }
}

/// Clones are the same network. It has one host.
#[derive(Clone)]
pub struct SimulatedNetwork(Rc<RefCell<Medium>>);

struct Medium {
    conditions: Conditions,
    rng: Rng,
    tick: u64,
    last_port: u16,
    /// By the port that it goes to, the tick that it arrives on and its number, with the port that it came from.
    flying: BTreeMap<(u16, u64, u64), (u16, Vec<u8>)>,
    sent: u64,
    open: BTreeSet<u16>,
}

struct SimulatedWire {
    network: SimulatedNetwork,
    port: u16,
}

fn address(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

impl SimulatedNetwork {
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        let (rng, (flying, open)) = (Rng::new(seed, Stream::Layout), Default::default());
        Self(Rc::new(RefCell::new(Medium { conditions, rng, tick: 0, last_port: HOST_PORT, flying, sent: 0, open })))
    }

    pub fn set_conditions(&self, conditions: Conditions) {
        self.0.borrow_mut().conditions = conditions;
    }

    /// A sixtieth of a second passes.
    pub fn tick(&self) {
        self.0.borrow_mut().tick += 1;
    }

    fn socket(&self, port: u16) -> Socket {
        self.0.borrow_mut().open.insert(port);
        Socket { wire: Box::new(SimulatedWire { network: self.clone(), port }), address: address(port) }
    }

    pub fn listen(&self) -> Socket {
        self.socket(HOST_PORT)
    }

    pub fn dial(&self) -> Socket {
        let port = self.0.borrow().last_port.wrapping_add(1).max(HOST_PORT + 1);
        self.0.borrow_mut().last_port = port;
        self.socket(port)
    }

    /// From now on nothing passes to or from the socket with this address, as if its machine had lost power.
    pub fn unplug(&self, socket: SocketAddr) {
        let mut medium = self.0.borrow_mut();
        medium.open.remove(&socket.port());
        medium.flying.retain(|&(to, ..), _| to != socket.port());
    }
}

impl Wire for SimulatedWire {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let Medium { conditions, rng, tick, flying, sent, open, .. } = &mut *self.network.0.borrow_mut();
        let to = if self.port == HOST_PORT { to.port() } else { HOST_PORT };
        if !open.contains(&to) || !open.contains(&self.port) || rng.chance(conditions.lost) {
            return;
        }
        for _ in 0..=u8::from(rng.chance(conditions.doubled)) {
            let mut datagram = datagram.to_vec();
            if rng.chance(conditions.damaged) {
                let at = rng.below(datagram.len() as u64) as usize;
                if rng.chance(0.5) { datagram.truncate(at) } else { datagram[at] ^= 1 << rng.below(8) }
            }
            let delay = conditions.delay + rng.between(-conditions.jitter, conditions.jitter);
            *sent += 1;
            flying.insert((to, *tick + (delay / TICK).round() as u64, *sent), (self.port, datagram));
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let mut medium = self.network.0.borrow_mut();
        let (&arrived, _) = medium.flying.range((self.port, 0, 0)..=(self.port, medium.tick, u64::MAX)).next()?;
        let (from, datagram) = medium.flying.remove(&arrived)?;
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, address(from)))
    }
}

impl Drop for SimulatedWire {
    fn drop(&mut self) {
        self.network.unplug(address(self.port));
    }
}
