//! What a panel that opens beside the bag must answer.

use crate::{
    controls::Action,
    ui::{
        Sources,
        element::{Element, Id},
        panel::{PanelContext, Signal},
        tooltip::Setting,
    },
};
use remnant_rules::{camp::Outfit, client::Client, item::Item};

/// The room inside the side's window.
pub(in crate::ui) const SIDE_WIDTH: f32 = 448.0;
pub(in crate::ui) const HEIGHT: f32 = 536.0;

pub(in crate::ui) type Hints = Vec<(Action, &'static str)>;

pub(in crate::ui) trait Side {
    /// The key of its title, which is its tab's too.
    fn title(&self) -> &'static str;

    fn draw(&self, sources: &mut Sources, outfit: &Outfit) -> Element;

    /// It is asked before the bag, which hears only what this leaves: says whether the signal was used.
    fn handle(&mut self, signal: Signal, context: &mut PanelContext) -> bool;

    /// What the buttons do to the focus, if this side decides that.
    fn hints(&self, _focus: Id, _client: &Client) -> Option<Hints> {
        None
    }

    /// The item in one of its own sockets.
    fn item<'a>(&self, _id: Id, _client: &'a Client) -> Option<(&'a Item, Setting)> {
        None
    }

    /// A card for something that is not an item.
    fn note(&self, _id: Id, _sources: &mut Sources, _outfit: &Outfit) -> Option<Element> {
        None
    }

    /// Whether an item in the bag is shown at full strength.
    fn lights(&self, _item: &Item, _client: &Client) -> bool {
        true
    }

    fn first_focus(&self) -> Option<Id> {
        None
    }
}
