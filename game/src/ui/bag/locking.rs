//! The padlock under the bag. While it is on, choosing an item locks or unlocks it; an item can be dragged to it too.

use super::{carried::carried, side::Hints};
use crate::{
    controls::Action,
    ui::{
        Sources,
        element::*,
        panel::{PanelContext, Signal},
        theme::*,
        widgets::well,
    },
};
use remnant_rules::{belongings::Owned, camp::Request, client::Client, command::Command};

const PADLOCK: Id = Id("bag.lock", 0);

#[derive(Default)]
pub(super) struct Locking {
    pub is_on: bool,
}

impl Locking {
    pub fn button(&self, sources: &mut Sources) -> Element {
        let mark = sources.mark("lock", SPIRIT).margin(8.0, 8.0);
        well(sources, PADLOCK, self.is_on.then_some(SPIRIT)).with([mark]).size(36.0, 36.0)
    }

    /// Says whether the signal was used.
    pub fn handle(&mut self, signal: Signal, context: &mut PanelContext) -> bool {
        let chosen = match signal {
            Signal::Activate(PADLOCK) => {
                self.is_on ^= true;
                return true;
            }
            Signal::Drop { from, onto: Some(PADLOCK) } => from,
            Signal::Activate(id) if self.is_on => id,
            _ => return false,
        };
        let Some(Owned { uid, item }) = carried(chosen, context.client.belongings()) else { return false };
        context.command(Command::Camp(Request::SetLock(*uid, !item.is_locked())));
        true
    }

    pub fn hints(&self, focus: Id, client: &Client) -> Option<Hints> {
        let words = match carried(focus, client.belongings()) {
            _ if focus == PADLOCK => ["lock.begin", "lock.end"][usize::from(self.is_on)],
            Some(owned) if self.is_on => ["lock.lock", "lock.unlock"][usize::from(owned.item.is_locked())],
            _ => return None,
        };
        Some(vec![(Action::Confirm, words)])
    }
}
