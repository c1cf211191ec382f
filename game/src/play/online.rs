//! Hosting and joining, from what a player typed.

use super::Play;
use crate::{
    Failure,
    outbox::NetworkRequest,
    session::{OnlineState, address_failure, listen_at},
    ui::Departure,
};
use fyrox::plugin::PluginContext;
use remnant_net::{AddressError, Key, Socket, addresses_of_this_machine, make_up_password, resolve};
use std::{net::SocketAddr, thread::JoinHandle};

const HOSTS_REMEMBERED: usize = 4;

/// A name can take seconds to look up, and frames go on meanwhile.
pub(super) struct Lookup {
    addresses: JoinHandle<Result<Vec<SocketAddr>, AddressError>>,
    key: Key,
}

impl Play {
    /// Calls a host, as the Join screen does.
    pub fn join(&mut self, address: &str, password: &str) {
        let (network, typed) = (&mut self.interface.network, address.to_owned());
        self.lookup = Key::from_password(password)
            .map(|key| Lookup { addresses: std::thread::spawn(move || resolve(&typed)), key });
        network.failure = self.lookup.is_none().then(|| self.session.content().text("friends.no_password").into());
        network.last_call = (address.trim().into(), password.into());
    }

    /// Why the latest try at hosting or joining failed.
    pub fn network_failure(&self) -> Option<&str> {
        self.interface.network.failure.as_deref()
    }

    fn host(&mut self, address: &str) -> Result<(), Failure> {
        let (socket, password) = (listen_at(address, self.session.content())?, make_up_password());
        let key = Key::from_password(&password).expect("a made-up password is not blank");
        self.session.host(socket, &key, self.library.data())?;
        if let OnlineState::Hosting { address, .. } = self.session.online_state() {
            self.interface.network.invitation = (addresses_of_this_machine(address), password);
        }
        Ok(())
    }

    fn dial(&mut self, Lookup { addresses, key }: Lookup) -> Result<(), Failure> {
        let content = self.session.content();
        let found = addresses.join().expect("a lookup does not panic").map_err(|it| address_failure(&it, content))?;
        let unreachable = |cause| Failure(content.phrase("friends.cannot_dial", &[("cause", &cause)]));
        self.session.join(Socket::dial(&found).map_err(unreachable)?, &key, self.library.data())
    }

    pub(super) fn serve_network_requests(&mut self) {
        for request in std::mem::take(&mut self.interface.network.requests) {
            self.interface.network.failure = None;
            match request {
                NetworkRequest::Host { address } => {
                    self.interface.network.failure = self.host(&address).err().map(|it| it.0)
                }
                NetworkRequest::Join { address, password } => self.join(&address, &password),
                NetworkRequest::Remove(player) => self.session.remove_guest(player),
                NetworkRequest::GoOffline => {
                    self.lookup = None;
                    self.session.go_offline();
                }
            }
        }
        if let Some(lookup) = self.lookup.take_if(|lookup| lookup.addresses.is_finished()) {
            self.interface.network.failure = self.dial(lookup).err().map(|failure| failure.0);
        }
        self.show_online_state();
    }

    fn show_online_state(&mut self) {
        self.interface.network.online_state =
            if self.lookup.is_some() { OnlineState::Dialling } else { self.session.online_state() };
    }

    /// After the frame's ticks, in which a host may have let the player in, or turned them out.
    pub(super) fn follow_the_network(&mut self, was_a_guest: bool, context: &mut PluginContext) {
        if self.session.is_a_guest() && !was_a_guest {
            let restaged = self.restage(context).and_then(|()| self.remember_the_host());
            restaged.unwrap_or_else(|failure| self.session.fault(failure));
        }
        match self.session.online_state() {
            OnlineState::Refused(why) => {
                self.session.go_offline();
                self.interface.network.failure = Some(why);
            }
            OnlineState::Dismissed(why) if self.interface.network.failure.is_none() => {
                self.interface.network.failure = Some(why.clone());
                if self.interface.profile.is_some() {
                    self.depart(Departure::AfterSaving(|| Departure::Title), context);
                    self.interface.explain_dismissal(why);
                }
            }
            _ => {}
        }
        self.show_online_state();
    }

    fn remember_the_host(&mut self) -> Result<(), Failure> {
        let network = &mut self.interface.network;
        let (hosts, address) = (&mut network.recent_hosts, &network.last_call.0);
        hosts.retain(|known| known != address);
        hosts.splice(..0, Some(address.clone()).filter(|it| !it.is_empty()));
        hosts.truncate(HOSTS_REMEMBERED);
        self.store.iter_mut().try_for_each(|store| store.keep_hosts(hosts))
    }
}
