//! Who plays a session, and when a bot or a replay has finished.

use super::Session;
use remnant_rules::{
    bot::{Bot, Chronicle},
    client::Client,
    command::Input,
    event::Event,
    replay::{Recording, Verdict},
    save::{Character, Save},
    units::{PlayerId, Ticks},
    world::FIRST_PLAYER,
};

/// After the awakening, a bot plays on for at least the first span, and at most the second, until an Echo fires.
const ENCORE: (Ticks, Ticks) = (Ticks(90), Ticks(1800));

/// Who gives the first player's commands.
#[derive(Clone)]
pub enum Pilot {
    Person,
    /// Plays until everyone has an awakened Remnant, or gives up after this many ticks.
    Bot {
        patience: u64,
    },
    /// Plays on to that and the ending, and then until this depth of the descent is cleared. It gives up likewise.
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

/// The bots, and how far they have got.
pub(super) struct BotRun {
    /// This machine's player's, if no person plays.
    pub bot: Bot,
    companions: Vec<Bot>,
    /// The tick of this run's first awakening, and whether an Echo has fired since.
    awakening: Option<(u64, bool)>,
    /// The tick on which this run reached the ending.
    finale: Option<u64>,
    chronicle: Chronicle,
    most_heroes: usize,
}

impl BotRun {
    pub fn new(player: PlayerId) -> Self {
        Self {
            bot: Bot::new(player),
            companions: Vec::new(),
            awakening: None,
            finale: None,
            chronicle: Chronicle::default(),
            most_heroes: 1,
        }
    }

    pub fn notice(&mut self, client: &Client, tick: u64) {
        self.most_heroes = self.most_heroes.max(client.snapshot().allies.len() + 1);
        for event in client.events() {
            self.chronicle.note_seen(client, event);
            match *event {
                Event::EndingReached { .. } => self.finale = Some(tick),
                Event::ItemAwakened { player, .. } if player == client.me() => {
                    _ = self.awakening.get_or_insert((tick, false))
                }
                Event::AbilityFired { player, ref modifier, .. } if player == client.me() => {
                    self.awakening.iter_mut().for_each(|(_, fired)| *fired |= client.content().is_echo(modifier));
                }
                _ => {}
            }
        }
    }
}

impl Session {
    pub fn chronicle(&self) -> &Chronicle {
        &self.bot_run.chronicle
    }

    /// A bot joins with this character at the next tick. It is never saved.
    pub fn add_companion(&mut self, save: Save) -> PlayerId {
        let is_taken = |player| self.world.character(player).is_some() || self.bot_players().any(|it| it == player);
        let player = (1..=u8::MAX).map(PlayerId).find(|&player| !is_taken(player)).unwrap_or(FIRST_PLAYER);
        self.bot_run.companions.push(Bot::new(player));
        self.send(Input::Connect(player, Box::new(save)));
        player
    }

    fn bot_players(&self) -> impl Iterator<Item = PlayerId> {
        [&self.bot_run.bot].into_iter().chain(&self.bot_run.companions).map(Bot::player)
    }

    /// This machine's player's character, and then each companion's.
    pub fn party(&self) -> impl Iterator<Item = &Character> {
        let companions = self.bot_run.companions.iter().filter_map(|bot| self.world.character(bot.player()));
        [self.client.character()].into_iter().chain(companions)
    }

    /// The most that have been in the game at once.
    pub fn most_heroes(&self) -> usize {
        self.bot_run.most_heroes
    }

    /// Each bot plays from its own client. A companion's is made only when it has something to decide.
    pub(super) fn bots_commands(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        let mut play = |bot: &mut Bot, client: &Client| {
            inputs.extend(bot.play(client).into_iter().map(|command| Input::Command(client.me(), command)));
        };
        if !self.is_played_by_a_person() {
            play(&mut self.bot_run.bot, &self.client);
        }
        for bot in self.bot_run.companions.iter_mut().filter(|_| Bot::thinks_at(self.world.ticks())) {
            self.world.client(bot.player()).iter().for_each(|client| play(bot, client));
        }
        inputs
    }

    pub(super) fn judge(&self) -> Option<Ending> {
        let now = self.ticks;
        let has_finished = |depth: u32| self.party().all(|it| it.journey.ended && it.journey.depth >= depth);
        let has_awakened = || self.party().all(|character| character.awakened_remnants() > 0);
        match (&self.pilot, self.bot_run.awakening) {
            (Pilot::Person, _) => None,
            (Pilot::Replay(recording), _) => recording.judge(&self.world).map(Ending::Replayed),
            (Pilot::Campaign { depth, .. }, _) if has_finished(*depth) && has_awakened() => {
                self.bot_run.finale.is_none_or(|since| now - since >= u64::from(ENCORE.0.0)).then_some(Ending::Reached)
            }
            (Pilot::Bot { .. }, Some((since, fired))) if has_awakened() => {
                let encore = if fired { ENCORE.0 } else { ENCORE.1 };
                (now - since >= u64::from(encore.0)).then_some(Ending::Reached)
            }
            (Pilot::Bot { .. }, None) if has_awakened() => Some(Ending::Reached),
            (Pilot::Bot { patience } | Pilot::Campaign { patience, .. }, _) => {
                (now >= *patience).then_some(Ending::GaveUp)
            }
        }
    }
}
