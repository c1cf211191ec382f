//! Playing with others: hosting and joining, the party's frames and marks, the call to travel, and chat.

mod frames;
mod friends;
mod marks;
mod prompts;
mod roster;
mod talk;

pub(super) use frames::{frames, right_margin};
pub(super) use friends::{DismissalNotice, Friends};
pub(super) use marks::marks;
pub(super) use prompts::{call_words, prompt};
pub(super) use talk::{Chat, Talk};

use crate::{outbox::NetworkRequest, session::OnlineState};
use remnant_net::LinkReport;
use remnant_rules::{client::Client, snapshot::Ally, units::PlayerId};
use std::net::SocketAddr;

/// What the interface knows of the network, and what it has asked of it.
#[derive(Default)]
pub(crate) struct NetworkStatus {
    pub online_state: OnlineState,
    /// The addresses and the password that a host gives out.
    pub invitation: (Vec<SocketAddr>, String),
    /// The address and the password last tried. The password is never stored.
    pub last_call: (String, String),
    pub recent_hosts: Vec<String>,
    pub failure: Option<String>,
    pub requests: Vec<NetworkRequest>,
}

impl NetworkStatus {
    /// Only a host knows a guest's.
    fn link_of(&self, player: PlayerId) -> Option<LinkReport> {
        let OnlineState::Hosting { guests, .. } = &self.online_state else { return None };
        guests.iter().find(|&&(guest, _)| guest == player).map(|&(_, link)| link)
    }
}

fn name_of(client: &Client, player: PlayerId) -> Option<&str> {
    let ally = client.snapshot().allies.iter().find(|ally| ally.player == player).map(|ally| ally.name.as_str());
    ally.or((player == client.me()).then_some(&client.character().name))
}

/// The key of the words for an ally who is not on their feet beside the player.
fn whereabouts(client: &Client, ally: &Ally) -> Option<&'static str> {
    Some(match ally {
        Ally { is_travelling: true, .. } => "party.travelling",
        Ally { health: ..=0.0, .. } => "party.is_down",
        Ally { level, .. } if *level == client.level().id => return None,
        Ally { in_camp: true, .. } => "party.in_camp",
        Ally { host: Some(_), .. } => "party.in_realm",
        _ => "party.in_dungeon",
    })
}
