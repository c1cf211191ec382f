//! Who plays a session, and when a bot or a replay has finished.

use super::Session;
use remnant_rules::{
    bot::{Bot, Chronicle},
    event::Event,
    replay::{Recording, Verdict},
    units::Ticks,
    world::{FIRST_PLAYER, World},
};

/// After the awakening, a bot plays on for at least the first span, and at most the second, until an Echo fires.
const ENCORE: (Ticks, Ticks) = (Ticks(90), Ticks(1800));

/// Who gives the first player's commands.
#[derive(Clone)]
pub enum Pilot {
    Person,
    /// Plays until a Remnant has awakened, or gives up after this many ticks.
    Bot {
        patience: u64,
    },
    /// Plays on to the ending, and then until this depth of the descent is cleared. It gives up likewise.
    Campaign {
        depth: u32,
        patience: u64,
    },
    Replay(Box<Recording>),
}

/// How a bot's run or a replay ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Reached,
    GaveUp,
    Replayed(Verdict),
}

/// A bot, and how far it has got.
pub(super) struct Errand {
    pub bot: Bot,
    /// The tick of this run's first awakening, and whether an Echo has fired since.
    awakening: Option<(u64, bool)>,
    /// The tick on which this run reached the ending.
    finale: Option<u64>,
    chronicle: Chronicle,
}

impl Errand {
    pub fn new() -> Self {
        Self { bot: Bot::new(FIRST_PLAYER), awakening: None, finale: None, chronicle: Chronicle::default() }
    }

    pub fn notice(&mut self, world: &World, event: &Event) {
        self.chronicle.note(world, FIRST_PLAYER, event);
        match event {
            Event::EndingReached { .. } => self.finale = Some(world.ticks()),
            Event::ItemAwakened { .. } => _ = self.awakening.get_or_insert((world.ticks(), false)),
            Event::AbilityFired { modifier, .. } if crate::present::is_echo(world.content(), modifier) => {
                self.awakening.iter_mut().for_each(|(_, fired)| *fired = true);
            }
            _ => {}
        }
    }
}

impl Session {
    pub fn chronicle(&self) -> &Chronicle {
        &self.errand.chronicle
    }

    pub(super) fn judge(&self) -> Option<Ending> {
        let (now, journey) = (self.world.ticks(), self.world.character(FIRST_PLAYER).map(|it| &it.journey));
        match (&self.pilot, self.errand.awakening) {
            (Pilot::Person, _) => None,
            (Pilot::Replay(recording), _) => recording.judge(&self.world).map(Ending::Replayed),
            (Pilot::Campaign { depth, .. }, _) if journey.is_some_and(|it| it.ended && it.depth >= *depth) => {
                self.errand.finale.is_none_or(|since| now - since >= u64::from(ENCORE.0.0)).then_some(Ending::Reached)
            }
            (Pilot::Bot { .. }, Some((since, fired))) => {
                let encore = if fired { ENCORE.0 } else { ENCORE.1 };
                (now - since >= u64::from(encore.0)).then_some(Ending::Reached)
            }
            (Pilot::Bot { .. }, None) if self.awakened_remnants() > 0 => Some(Ending::Reached),
            (Pilot::Bot { patience } | Pilot::Campaign { patience, .. }, _) => {
                (now >= *patience).then_some(Ending::GaveUp)
            }
        }
    }
}
