//! Keeps from renet 2.0 and renetcode 2.0 the malformed packets that they would panic on, or hoard without limit.

use octets::Octets;
use std::collections::BTreeMap;

const MAC_BYTES: usize = 16;
/// No connection lasts long enough to need an eighth, and a larger number overflows the replay guard.
const MOST_SEQUENCE_BYTES: usize = 7;
const MESSAGES_REMEMBERED: usize = 256;

/// For a datagram from anyone, before it is opened.
pub fn is_framed(datagram: &[u8]) -> bool {
    let sequence_bytes = datagram.first().map_or(0, |prefix| usize::from(prefix >> 4));
    sequence_bytes <= MOST_SEQUENCE_BYTES && datagram.len() >= 1 + sequence_bytes + MAC_BYTES
}

/// For the packets of one connection, after they are opened.
#[derive(Default)]
pub struct Screen {
    /// By channel, the number of slices in each of the latest sliced messages.
    slices: BTreeMap<u8, BTreeMap<u64, u64>>,
}

impl Screen {
    pub fn passes(&mut self, packet: &[u8]) -> bool {
        self.read(&mut Octets::with_slice(packet)).unwrap_or(false)
    }

    fn read(&mut self, packet: &mut Octets) -> octets::Result<bool> {
        const SMALL_RELIABLE: u8 = 0;
        const SLICES: [u8; 2] = [2, 3];
        let (kind, _sequence, channel) = (packet.get_u8()?, packet.get_varint()?, packet.get_u8()?);
        if kind == SMALL_RELIABLE {
            // An empty message takes memory, and does not count toward its channel's limit.
            for _ in 0..packet.get_u16()? {
                if packet.get_varint().and_then(|_| packet.get_bytes_with_varint_length())?.is_empty() {
                    return Ok(false);
                }
            }
        } else if SLICES.contains(&kind) {
            let (message, index, count) = (packet.get_varint()?, packet.get_varint()?, packet.get_varint()?);
            let known = self.slices.entry(channel).or_default();
            let agrees = *known.entry(message).or_insert(count) == count;
            // Once a message is forgotten it stays the oldest, and so is never let through again.
            let forgotten = (known.len() > MESSAGES_REMEMBERED).then(|| known.pop_first()).flatten();
            return Ok(index < count && agrees && forgotten.is_none_or(|(oldest, _)| oldest != message));
        }
        Ok(true)
    }
}
