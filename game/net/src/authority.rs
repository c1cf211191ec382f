//! The host's side of a game: who is let in, and the two things that it does in every tick.

use crate::{
    channels::{Channel, LinkReport},
    commands::{CommandBatch, Inbox},
    handshake::{Dismissal, Edition},
    limits::{BETWEEN_GREETINGS, BYTES_A_TICK, FAREWELL_TIME, GREETING_TIME, STALE, UPDATE_EVERY},
    listener::{Connection, Listener},
    password::Key,
    socket::Socket,
    update::UpdateWriter,
};
use remnant_rules::{
    command::Input,
    save::Save,
    units::PlayerId,
    world::{MOST_PLAYERS, World},
};
use std::{collections::BTreeSet, net::SocketAddr};

pub struct Authority {
    pub(crate) listener: Listener<Peer>,
    edition: Edition,
    /// The id that each character has had, by their identity, with the latest to come last. A level remembers who has
    /// had its reward by id, so one who comes back must get theirs again.
    seats: Vec<(u64, PlayerId)>,
    removed: BTreeSet<PlayerId>,
    /// Those whom the world has not yet been told have gone.
    leaving: Vec<PlayerId>,
    next_greeting: u64,
}

/// Whoever is at the other end of a connection.
#[derive(Default)]
pub(crate) struct Peer {
    phase: PeerState,
    /// Ticks since that last changed.
    age: u64,
    pub inbox: Inbox,
    next_update: u64,
}

#[derive(Default)]
enum PeerState {
    #[default]
    Unknown,
    /// The updates begin once the world has them.
    Playing(PlayerId, Option<Box<UpdateWriter>>),
    Dismissed,
}

impl Peer {
    fn player(&self) -> Option<PlayerId> {
        if let PeerState::Playing(player, _) = self.phase { Some(player) } else { None }
    }
}

fn dismiss(connection: &mut Connection<Peer>, why: Dismissal, leaving: &mut Vec<PlayerId>) {
    leaving.extend(connection.state.player());
    connection.channels.send(Channel::Handshake, why.to_message());
    (connection.state.phase, connection.state.age) = (PeerState::Dismissed, 0);
}

impl Authority {
    pub fn open(socket: Socket, key: &Key, edition: Edition) -> Self {
        let (seats, removed, leaving) = Default::default();
        Self { listener: Listener::open(socket, key), edition, seats, removed, leaving, next_greeting: 0 }
    }

    pub fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    pub fn guests(&self) -> impl Iterator<Item = (PlayerId, LinkReport)> {
        self.listener.connections.iter().filter_map(|it| Some((it.state.player()?, it.channels.report())))
    }

    /// Their character is not let in again for as long as this authority lasts.
    pub fn remove(&mut self, player: PlayerId) {
        for connection in self.listener.connections.iter_mut().filter(|it| it.state.player() == Some(player)) {
            self.removed.insert(player);
            dismiss(connection, Dismissal::Removed, &mut self.leaving);
        }
    }

    /// Gives the inputs that take its guests out of the world.
    pub fn close(self) -> Vec<Input> {
        self.guests().map(|(player, _)| player).chain(self.leaving.iter().copied()).map(Input::Disconnect).collect()
    }

    /// Before a tick: what the guests ask of it, and who has come or gone.
    pub fn inputs(&mut self, world: &World) -> Vec<Input> {
        let (now, mut commands) = (world.ticks(), Vec::new());
        self.leaving.extend(self.listener.tick().iter().filter_map(Peer::player));
        for connection in &mut self.listener.connections {
            if let Err(why) = read_commands(connection, now) {
                dismiss(connection, why, &mut self.leaving);
            }
            let peer = &mut connection.state;
            peer.age += 1;
            match peer.phase {
                PeerState::Playing(player, _) => {
                    commands.extend(peer.inbox.due(now).into_iter().map(|it| Input::Command(player, it)))
                }
                PeerState::Unknown => connection.is_closed |= peer.age > GREETING_TIME,
                PeerState::Dismissed => connection.is_closed |= peer.age > FAREWELL_TIME,
            }
        }
        let arrival = self.greet(world);
        commands.into_iter().chain(self.leaving.drain(..).map(Input::Disconnect)).chain(arrival).collect()
    }

    /// Reading a character takes a while, so they are read one at a time.
    fn greet(&mut self, world: &World) -> Option<Input> {
        let connections = self.listener.connections.iter_mut().enumerate();
        let is_due = world.ticks() >= self.next_greeting;
        let mut unknown = connections.filter(|(_, it)| is_due && matches!(it.state.phase, PeerState::Unknown));
        let (place, greeting) =
            unknown.find_map(|(place, it)| Some((place, it.channels.receive(Channel::Handshake)?)))?;
        self.next_greeting = world.ticks() + BETWEEN_GREETINGS;
        let save = self.edition.read_greeting(&greeting, world.content());
        let seated = save.and_then(|save| Ok((self.seat(&save, world)?, save)));
        let connection = &mut self.listener.connections[place];
        let (player, save) = seated.map_err(|why| dismiss(connection, why, &mut self.leaving)).ok()?;
        connection.state.phase = PeerState::Playing(player, None);
        Some(Input::Connect(player, Box::new(save)))
    }

    fn seat(&mut self, save: &Save, world: &World) -> Result<PlayerId, Dismissal> {
        let identity = save.identity();
        let had = self.seats.iter().find(|&&(known, _)| known == identity).map(|&(_, player)| player);
        let is_stale =
            |it: &&mut Connection<Peer>| had.is_some() && it.state.player() == had && it.channels.silence > STALE;
        for connection in self.listener.connections.iter_mut().filter(is_stale) {
            dismiss(connection, Dismissal::AlreadyPlaying, &mut self.leaving);
        }
        let present: Vec<_> = world.players().filter(|player| !self.leaving.contains(player)).collect();
        if had.is_some_and(|player| self.removed.contains(&player)) {
            return Err(Dismissal::Removed);
        }
        if present.iter().any(|&player| world.save(player).is_some_and(|it| it.identity() == identity)) {
            return Err(Dismissal::AlreadyPlaying);
        }
        let unused = || (1..=u8::MAX).map(PlayerId).find(|&player| world.character(player).is_none());
        let longest_gone = || self.seats.iter().map(|&(_, player)| player).find(|player| !present.contains(player));
        let player = had.or_else(unused).or_else(longest_gone).filter(|_| present.len() < MOST_PLAYERS);
        let player = player.ok_or(Dismissal::PartyFull)?;
        self.removed.remove(&player);
        self.seats.retain(|&(_, seated)| seated != player);
        self.seats.push((identity, player));
        Ok(player)
    }

    /// After a tick: tells each guest whose turn it is. They take turns, so that no tick pays for them all.
    pub fn publish(&mut self, world: &World) {
        let now = world.ticks();
        for place in 0..self.listener.connections.len() {
            let connection = &mut self.listener.connections[place];
            let Peer { phase, inbox, next_update, .. } = &mut connection.state;
            let is_its_turn = (now + place as u64).is_multiple_of(UPDATE_EVERY);
            if let PeerState::Playing(player, writer) = phase {
                *writer = writer.take().or_else(|| UpdateWriter::begin(world, *player).map(Box::new));
                writer.iter_mut().for_each(|writer| writer.note_events(world));
                match writer.as_mut().filter(|it| !it.is_overwhelmed() && world.players().any(|it| it == *player)) {
                    Some(writer) if is_its_turn && now >= *next_update => {
                        let length = writer.send(world, inbox.receipt(now), &mut connection.channels);
                        // A tick that is owed now is carried over, so that the mean rate holds.
                        *next_update =
                            (*next_update).max(now - now.min(UPDATE_EVERY - 1)) + length.div_ceil(BYTES_A_TICK) as u64;
                    }
                    Some(_) => {}
                    None => dismiss(connection, Dismissal::Lost, &mut self.leaving),
                }
            }
            if is_its_turn {
                self.listener.flush(place);
            }
        }
    }
}

fn read_commands(connection: &mut Connection<Peer>, now: u64) -> Result<(), Dismissal> {
    let Connection { channels, state: Peer { phase, inbox, .. }, .. } = connection;
    while let Some(message) = channels.receive(Channel::Stream) {
        match (CommandBatch::read(&message), &mut *phase) {
            (Some(batch), PeerState::Playing(_, writer)) => {
                writer.iter_mut().zip(batch.update).for_each(|(writer, number)| writer.acknowledge(number));
                inbox.take_in(batch, now);
            }
            (None, PeerState::Playing(..)) => return Err(Dismissal::Garbled),
            // It may be of another version, and will be told so.
            _ => {}
        }
    }
    Ok(())
}
