//! A session as the host of other machines' players, or as a guest in another machine's game.

use super::Session;
use crate::{Failure, data::DataSource};
use remnant_net::{Authority, Edition, Guest, Key, LinkReport, Socket};
use remnant_rules::{command::Input, event::Event, save::Save, units::PlayerId, world::FIRST_PLAYER};
use std::net::SocketAddr;

#[derive(Default)]
pub(super) enum Networking {
    /// No socket is open.
    #[default]
    None,
    Host(Box<Authority>),
    /// From the moment that it dials.
    Guest(Box<Guest>),
}

/// Where a session stands with other machines.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum OnlineState {
    #[default]
    Offline,
    Hosting {
        address: SocketAddr,
        guests: Vec<(PlayerId, LinkReport)>,
    },
    Dialling,
    /// It never got in, for this reason, and its own game waits.
    Refused(String),
    Visiting(LinkReport),
    /// Its visit is over, for this reason. Its character is saved, and it has nothing more to play.
    Dismissed(String),
}

impl Session {
    fn edition(&self, data: &DataSource) -> Result<Edition, Failure> {
        Ok(Edition::new(self.content(), data.mod_names(), data.scenes_digest()?))
    }

    /// Lets friends into this game.
    pub fn host(&mut self, socket: Socket, key: &Key, data: &DataSource) -> Result<(), Failure> {
        let authority = Authority::open(socket, key, self.edition(data)?);
        self.begin_networking(Networking::Host(Box::new(authority)))
    }

    /// The same, with no hero of its own.
    pub fn serve(&mut self, socket: Socket, key: &Key, data: &DataSource) -> Result<(), Failure> {
        self.host(socket, key, data).map(|()| self.send(Input::Disconnect(FIRST_PLAYER)))
    }

    /// Takes this session's character to a friend's game. Its own world stands still, and is never played again once
    /// the host has let it in.
    pub fn join(&mut self, socket: Socket, key: &Key, data: &DataSource) -> Result<(), Failure> {
        let save = self.own_save().ok_or(Failure("there is no character to join with".into()))?;
        let guest = Guest::open(socket, key, self.edition(data)?, self.content().clone(), &save);
        self.begin_networking(Networking::Guest(Box::new(guest)))
    }

    fn begin_networking(&mut self, networking: Networking) -> Result<(), Failure> {
        if self.is_a_guest() {
            return Err(Failure(self.content().text("friends.leave_first").into()));
        }
        self.go_offline();
        self.networking = networking;
        Ok(())
    }

    /// Stops hosting, or dialling. A guest leaves by dropping its session.
    pub fn go_offline(&mut self) {
        if !self.is_a_guest()
            && let Networking::Host(authority) = std::mem::take(&mut self.networking)
        {
            self.queued.extend(authority.close());
        }
    }

    pub fn remove_guest(&mut self, player: PlayerId) {
        if let Networking::Host(authority) = &mut self.networking {
            authority.remove(player);
        }
    }

    pub(super) fn guest(&self) -> Option<&Guest> {
        let Networking::Guest(guest) = &self.networking else { return None };
        guest.client().map(|_| &**guest)
    }

    /// Whether a host has let it in.
    pub fn is_a_guest(&self) -> bool {
        self.guest().is_some()
    }

    /// A guest's, even after it has ended.
    pub fn link(&self) -> Option<LinkReport> {
        self.guest().map(Guest::link)
    }

    pub fn online_state(&self) -> OnlineState {
        match &self.networking {
            Networking::None => OnlineState::Offline,
            Networking::Host(host) => OnlineState::Hosting { address: host.address(), guests: host.guests().collect() },
            Networking::Guest(guest) => match (guest.client(), guest.dismissal_text()) {
                (None, None) => OnlineState::Dialling,
                (None, Some(why)) => OnlineState::Refused(why),
                (Some(_), None) => OnlineState::Visiting(guest.link()),
                (Some(_), Some(why)) => OnlineState::Dismissed(why),
            },
        }
    }

    /// This machine's player as they would resume.
    pub(super) fn own_save(&self) -> Option<Save> {
        self.guest().map_or_else(|| self.world.save(FIRST_PLAYER), Guest::save)
    }

    /// Fits a tick's inputs to the network: guests' are added, and nothing may pause or reload what they share.
    pub(super) fn inputs_with_the_network(&mut self, mut inputs: Vec<Input>) -> Vec<Input> {
        match &mut self.networking {
            Networking::Host(authority) => {
                let reloads = inputs.extract_if(.., |it| matches!(it, Input::ReloadContent(_))).count();
                self.notices.extend((reloads > 0).then(|| self.world.content().text("friends.no_reload").into()));
                inputs.retain(|input| *input != Input::Paused);
                inputs.extend(authority.inputs(&self.world));
                inputs
            }
            // The host has the character as they were when it was dialled.
            Networking::Guest(guest) if guest.dismissal().is_none() => vec![Input::Paused],
            _ => inputs,
        }
    }

    pub(super) fn publish(&mut self) {
        if let Networking::Host(authority) = &mut self.networking {
            authority.publish(&self.world);
        }
    }

    /// Runs the guest, if there is one. Once it is in, that is the whole tick, and this gives what it saw.
    pub(super) fn tick_as_a_guest(&mut self) -> Option<Vec<Event>> {
        let (was_in, is_a_bot) = (self.is_a_guest(), !self.is_played_by_a_person());
        let Networking::Guest(guest) = &mut self.networking else { return None };
        for input in self.queued.extract_if(.., |_| was_in) {
            match input {
                Input::Command(_, command) => guest.send(command),
                _ => self.notices.push(self.world.content().text("friends.host_only").into()),
            }
        }
        if is_a_bot {
            guest.let_play(&mut self.bot_run.bot);
        }
        let was_over = guest.dismissal().is_some();
        guest.tick();
        let (client, was_answered, is_over) =
            (guest.client()?.clone(), guest.was_answered(), guest.dismissal().is_some());
        if was_over {
            // Its last events have been shown.
            self.client = self.client.frame(&self.earlier, 1.0, Vec::new());
            return Some(Vec::new());
        }
        if !was_in {
            self.back_up_before_joining();
            self.guest()?;
            (self.client, self.black_box, self.recording) = (client.clone(), None, None);
            self.bot_run = super::BotRun::new(client.me());
            self.queued.clear();
        }
        self.earlier = std::mem::replace(&mut self.client, client).into_snapshot();
        let events: Vec<_> = self.client.events().cloned().collect();
        if events.iter().any(|event| matches!(event, Event::TravelFailed { .. })) {
            self.notices.push(self.content().text("friends.travel_failed").into());
        }
        self.conclude_the_tick(was_answered || is_over);
        Some(events)
    }
}
