//! One player's side of another machine's game.

use crate::{
    channels::{Channel, LinkReport},
    clock::Clock,
    commands::{Outbox, is_a_decision},
    dialler::Dialler,
    handshake::{Dismissal, Edition},
    limits::{BATCH_EVERY, GREETING_TIME, MOST_LASTING_EVENTS, SECOND, SILENCE, TICK},
    password::Key,
    socket::Socket,
    update::{Update, UpdateReader},
};
use remnant_rules::{
    bot::Bot,
    client::Client,
    command::Command,
    content::Content,
    remote::{Prediction, SaveExtras},
    save::Save,
};
use std::{net::SocketAddr, sync::Arc};

pub struct Guest {
    pub(crate) dialler: Dialler,
    content: Arc<Content>,
    edition: Edition,
    /// Until there is a connection to send it on.
    greeting: Option<Vec<u8>>,
    reader: UpdateReader,
    clock: Clock,
    outbox: Outbox,
    /// Those of this tick.
    commands: Vec<Command>,
    game: Option<Joined>,
    /// The step on which the last update was read.
    last_update: u64,
    was_answered: bool,
    dismissal: Option<Dismissal>,
}

struct Joined {
    prediction: Prediction,
    save_extras: SaveExtras,
    client: Client,
}

impl Guest {
    pub fn open(socket: Socket, key: &Key, edition: Edition, content: Arc<Content>, save: &Save) -> Self {
        Self {
            dialler: Dialler::open(socket, key),
            content,
            greeting: Some(edition.greeting(save)),
            edition,
            reader: UpdateReader::new(),
            clock: Clock::default(),
            outbox: Outbox::default(),
            commands: Vec::new(),
            game: None,
            last_update: 0,
            was_answered: false,
            dismissal: None,
        }
    }

    /// Its own.
    pub fn address(&self) -> SocketAddr {
        self.dialler.socket.address
    }

    /// `None` until the host has let it in. After a dismissal it stays as it last was.
    pub fn client(&self) -> Option<&Client> {
        self.game.as_ref().map(|game| &game.client)
    }

    /// The character exactly as the client shows them.
    pub fn save(&self) -> Option<Save> {
        self.game.as_ref().map(|game| game.save_extras.clone().with(game.client.character().clone()))
    }

    pub fn dismissal(&self) -> Option<&Dismissal> {
        self.dismissal.as_ref()
    }

    /// The same, in words.
    pub fn dismissal_text(&self) -> Option<String> {
        self.dismissal().map(|why| why.text(&self.content, &self.edition))
    }

    pub fn link(&self) -> LinkReport {
        let round_trip_ms = self.clock.round_trip * TICK.as_secs_f32() * 1000.0;
        let seconds_silent = (self.clock.step - self.last_update) as f32 * TICK.as_secs_f32();
        LinkReport { round_trip_ms, seconds_silent, ..self.dialler.channels.report() }
    }

    /// Whether the last tick brought the answer to a command other than moving and fighting.
    pub fn was_answered(&self) -> bool {
        self.was_answered
    }

    /// For the next tick.
    pub fn send(&mut self, command: Command) {
        // The display says that it is ready in every tick until it sees the fade lift.
        if command != Command::Ready || self.outbox.unanswered.iter().all(|(_, sent)| *sent != command) {
            self.commands.push(command);
        }
    }

    /// A bot decides afresh each time that it looks, so it is kept from asking twice for what is still unanswered.
    pub fn let_play(&mut self, bot: &mut Bot) {
        let Some(game) = &self.game else { return };
        let is_waiting = self.outbox.unanswered.iter().any(|(_, command)| is_a_decision(command));
        self.commands.extend(bot.play(&game.client).into_iter().filter(|it| !(is_waiting && is_a_decision(it))));
    }

    pub fn tick(&mut self) {
        if self.dismissal.is_some() {
            return;
        }
        self.clock.step += 1;
        self.dialler.tick();
        self.dismissal = self.listen().err();
        if let Some(Joined { prediction, client, .. }) = &mut self.game {
            let tick = self.clock.tick(prediction.tick());
            self.commands.drain(..).for_each(|command| self.outbox.push(tick, command));
            *client = prediction.client_at(tick + 1, self.outbox.unanswered.iter().map(|(tick, it)| (*tick, it)));
        }
        self.commands.clear();
        if self.dismissal.is_some() {
            self.dialler.hang_up();
        } else if self.dialler.is_connected() && self.clock.step.is_multiple_of(BATCH_EVERY) {
            let channels = &mut self.dialler.channels;
            self.greeting.take().into_iter().for_each(|greeting| channels.send(Channel::Handshake, greeting));
            channels.send(Channel::Stream, self.outbox.batch(self.clock.step, self.reader.number()));
            self.dialler.flush();
        }
    }

    fn listen(&mut self) -> Result<(), Dismissal> {
        self.was_answered = false;
        while let Some(level) = self.dialler.channels.receive(Channel::Levels) {
            self.reader.read_level(&level)?;
        }
        while let Some(message) = self.dialler.channels.receive(Channel::Stream) {
            if let Some(update) = self.reader.read(&message)? {
                self.take_in(update).ok_or(Dismissal::Garbled)?;
            }
        }
        let told = self.dialler.channels.receive(Channel::Handshake).map(|it| Dismissal::from_message(&it));
        // A host that keeps the connection up and sends no game is no better than a silent one.
        let (patience, silence) = match self.game {
            None => (GREETING_TIME, Dismissal::NoAnswer),
            Some(_) => (SILENCE.as_secs() * SECOND, Dismissal::Lost),
        };
        let is_ignored =
            self.clock.step - self.last_update > patience || self.outbox.unanswered.len() > MOST_LASTING_EVENTS;
        told.or_else(|| self.dialler.ending()).or(is_ignored.then_some(silence)).map_or(Ok(()), Err)
    }

    fn take_in(&mut self, Update { state, save_extras, receipt }: Update) -> Option<()> {
        match &mut self.game {
            Some(game) => {
                game.prediction.receive(state)?;
                game.save_extras = save_extras;
            }
            None => {
                let prediction = Prediction::begin(&self.content, state)?;
                self.game = Some(Joined { client: prediction.newest().clone(), prediction, save_extras });
            }
        }
        self.was_answered |= self.outbox.receive(receipt);
        receipt.arrival.into_iter().for_each(|arrival| self.clock.receive(arrival));
        self.last_update = self.clock.step;
        Some(())
    }
}
