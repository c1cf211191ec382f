//! Every size, rate and patience that bounds what one side can cost the other. `docs/network.md` lists them.

use remnant_rules::units::TICKS_PER_SECOND;
use std::time::Duration;

pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / SECOND);
pub const SECOND: u64 = TICKS_PER_SECOND as u64;

/// Either side gives up on the other after this much silence.
pub const SILENCE: Duration = Duration::from_secs(10);
/// A guest who has been silent for this long gives way to the same character, who has probably started again.
pub const STALE: Duration = Duration::from_secs(2);
/// Players, and those who are waiting for an answer.
pub const MOST_CONNECTIONS: usize = 8;
/// In ticks: for a new connection to say who it is, between two such greetings being read, and for a dismissal to arrive.
pub const GREETING_TIME: u64 = 12 * SECOND;
pub const BETWEEN_GREETINGS: u64 = 12;
pub const FAREWELL_TIME: u64 = 3 * SECOND;

/// Read in one tick, in all and from one guest.
pub const MOST_DATAGRAMS: usize = 256;
pub const MOST_FROM_A_GUEST: usize = 32;
/// In bytes: a batch of commands, what a channel may hold back, and any part of a message once it is unpacked.
pub const LARGEST_BATCH: usize = 1100;
pub const LARGEST_BACKLOG: usize = 512 << 10;
pub const LARGEST_UNPACKED: usize = 4 << 20;

/// A guest's commands that wait at the host. It has to send the rest again.
pub const MOST_WAITING: usize = 256;
/// Commands other than moving and fighting, in a second.
pub const DECISIONS_A_SECOND: u64 = 20;
/// In ticks. A guest runs no farther ahead of the host's last word, and no command waits longer.
pub const LONGEST_LEAD: u64 = SECOND;

/// In ticks, for the commands of a guest.
pub const BATCH_EVERY: u64 = 2;
/// In ticks. A large update puts the next off by a tick for each of `BYTES_A_TICK`.
pub const UPDATE_EVERY: u64 = 3;
pub const BYTES_A_TICK: usize = 1150;
/// Updates that a guest may still acknowledge.
pub const MOST_UNACKNOWLEDGED: usize = 64;
/// Events that are sent until they are acknowledged, and those that one update carries once.
pub const MOST_LASTING_EVENTS: usize = 4096;
pub const MOST_PASSING_EVENTS: usize = 48;
/// Levels that a guest holds.
pub const MOST_LEVELS: usize = 16;
