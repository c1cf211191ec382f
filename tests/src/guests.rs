//! Guests with engines of their own, who join a run through the whole protocol on a simulated network.

use crate::{Run, Scenario, run::Party, sound};
use remnant_game::session::OnlineState;
use remnant_net::{Conditions, Key, SimulatedNetwork};
use remnant_rules::units::PlayerId;
use std::sync::LazyLock;

static KEY: LazyLock<Key> = LazyLock::new(|| Key::from_password("scene test").expect("it is not blank"));
/// In ticks. A guest gives up by itself before then.
const JOINING_LIMIT: u32 = 900;

impl Run {
    /// Begins hosting if it is not. The link is perfect until it is given other conditions.
    #[track_caller]
    pub fn network(&mut self) -> SimulatedNetwork {
        if self.party.is_none() {
            let network = SimulatedNetwork::new(Conditions::default(), self.origin.seed);
            sound(self.host.play_mut().session.host(network.listen(), &KEY, &self.origin.data));
            self.party = Some(Party { network, guests: Vec::new() });
        }
        self.party.as_ref().expect("it has just been made").network.clone()
    }

    /// A new character joins from a game of their own, which takes a frame whenever this one does.
    #[track_caller]
    pub fn add_guest(&mut self) -> PlayerId {
        let seed = self.origin.seed + 1000 + self.party.as_ref().map_or(0, |party| party.guests.len() as u64);
        sound(self.add_running_guest((self.origin.start_a_stranger)(seed)))
    }

    /// The same from another scenario, which may have other data or a profile. A refusal is given in words.
    pub fn add_guest_from(&mut self, scenario: Scenario) -> Result<PlayerId, String> {
        self.add_running_guest(scenario.start())
    }

    /// The same for a game that has been started.
    pub fn add_running_guest(&mut self, mut guest: Run) -> Result<PlayerId, String> {
        let (network, data) = (self.network(), guest.data().clone());
        sound(guest.host.play_mut().session.join(network.dial(), &KEY, &data));
        for _ in 0..JOINING_LIMIT {
            self.step();
            guest.step();
            if let Some(why) = guest.host.play().network_failure() {
                return Err(why.into());
            }
            if let OnlineState::Visiting(_) = guest.session().online_state() {
                let player = guest.session().client().me();
                guest.player = player;
                let guests = &mut self.party.as_mut().expect("it is hosting").guests;
                guests.retain(|earlier| earlier.player != player);
                guests.push(guest);
                self.step();
                return Ok(player);
            }
        }
        Err("the guest is still dialling".into())
    }

    /// Its scene, widgets and client are its own. It has no world: cheat for it with [`Run::as_player`] on the host.
    #[track_caller]
    pub fn guest(&self, player: PlayerId) -> &Run {
        self.party.iter().flat_map(|party| &party.guests).find(|it| it.player == player).expect("it should be a guest")
    }

    /// For its controls. What steps it by itself, such as a press, leaves the host a frame behind, as a real one may be.
    #[track_caller]
    pub fn guest_mut(&mut self, player: PlayerId) -> &mut Run {
        let mut guests = self.party.iter_mut().flat_map(|party| &mut party.guests);
        guests.find(|it| it.player == player).expect("it should be a guest")
    }
}
