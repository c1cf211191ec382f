//! What players say to each other: plain text, short, and not too often.

use crate::{
    refusal::Refusal,
    units::{PlayerId, TICKS_PER_SECOND},
};
use serde::Serialize;
use std::collections::BTreeMap;

/// In characters.
pub const LONGEST_LINE: usize = 120;
/// A player may say or mark this many things at once, and after that one a second.
const BURST: u64 = 5;

/// For each player, the tick by which all that they have said is paid for.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Allowances(BTreeMap<PlayerId, u64>);

impl Allowances {
    pub fn spend(&mut self, player: PlayerId, tick: u64) -> Result<(), Refusal> {
        let (paid_by, second) = (self.0.entry(player).or_default(), u64::from(TICKS_PER_SECOND));
        let then = tick.max(*paid_by) + second;
        (then <= tick + BURST * second).then(|| *paid_by = then).ok_or(Refusal::TooMuchTalk)
    }
}

/// Not a control character, nor one that breaks a line or turns the text round.
pub fn is_plain(letter: char) -> bool {
    !letter.is_control() && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(crate) fn line_of(typed: &str) -> String {
    typed.trim().chars().filter(|&letter| is_plain(letter)).take(LONGEST_LINE).collect()
}
