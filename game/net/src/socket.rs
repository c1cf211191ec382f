//! Datagrams, over UDP or a simulated network. Sending never fails: a datagram is only lost.

use socket2::{Domain, Protocol, Type};
use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
};

/// A name may stand for many addresses. No more than these are tried.
const MOST_DIALLED: usize = 4;
/// Room for all that arrives during a long frame, in bytes.
const RECEIVE_BUFFER: usize = 1 << 20;

pub(crate) trait Wire {
    /// A guest's wire leads only to its host, whatever the address.
    fn send(&mut self, to: SocketAddr, datagram: &[u8]);
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

pub struct Socket {
    pub(crate) wire: Box<dyn Wire>,
    pub(crate) address: SocketAddr,
}

/// One for each address that the host may have, until one has answered.
struct Dialled(Vec<UdpSocket>);

fn bind(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, Some(Protocol::UDP))?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // The system's own size will do where it allows no more.
    _ = socket.set_recv_buffer_size(RECEIVE_BUFFER);
    socket.bind(&address.into())?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}

fn connect(host: SocketAddr) -> io::Result<UdpSocket> {
    let own: IpAddr = match host.ip() {
        ip if ip.is_loopback() => ip,
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let socket = bind((own, 0).into())?;
    socket.connect(host).map(|()| socket)
}

impl Socket {
    /// `[::]` takes IPv4 too, and only that on a machine with no IPv6.
    pub fn listen(address: SocketAddr) -> io::Result<Self> {
        let socket = bind(address).or_else(|error| match address.ip() == Ipv6Addr::UNSPECIFIED {
            true if error.kind() != ErrorKind::AddrInUse => bind((Ipv4Addr::UNSPECIFIED, address.port()).into()),
            _ => Err(error),
        })?;
        Ok(Self { address: socket.local_addr()?, wire: Box::new(socket) })
    }

    /// To a host that is at one of these addresses.
    pub fn dial(addresses: &[SocketAddr]) -> io::Result<Self> {
        let tried = addresses.iter().take(MOST_DIALLED).map(|&address| connect(address));
        let (open, failed): (Vec<_>, Vec<_>) = tried.partition(Result::is_ok);
        let sockets: Vec<_> = if open.is_empty() { failed } else { open }.into_iter().collect::<io::Result<_>>()?;
        let address = sockets.first().ok_or(ErrorKind::AddrNotAvailable)?.local_addr()?;
        Ok(Self { address, wire: Box::new(Dialled(sockets)) })
    }
}

impl Wire for UdpSocket {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        _ = self.send_to(datagram, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        match self.recv_from(buffer) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => None,
            // Windows reports here that a datagram was too long, or that an earlier one bounced. More may be waiting.
            received => Some(received.unwrap_or((0, (Ipv4Addr::UNSPECIFIED, 0).into()))),
        }
    }
}

impl Wire for Dialled {
    fn send(&mut self, _: SocketAddr, datagram: &[u8]) {
        self.0.iter().for_each(|socket| _ = socket.send(datagram));
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let (index, received) =
            self.0.iter().enumerate().find_map(|(index, it)| Some((index, it.recv_from(buffer).ok()?)))?;
        self.0.swap(0, index);
        self.0.truncate(1);
        Some(received)
    }
}
