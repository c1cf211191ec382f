//! What a screen is: something drawn from the game each frame, and told what the player does with it.

use super::{
    Screen, Sources,
    element::{Element, Id},
    party::NetworkStatus,
};
use crate::{
    controls::{Action, Button},
    outbox::NetworkRequest,
    profile::Profile,
    session::Setup,
    settings::Settings,
};
use remnant_rules::{client::Client, command::Command, event::Event};

/// The mouse, the keys and a pad all arrive as these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Signal {
    /// A click, or Confirm on the focus.
    Activate(Id),
    /// A held press has repeated this many times.
    Repeated(Id, usize),
    /// A right click, or Secondary on the focus.
    Secondary(Id),
    /// The end of a drag, by mouse or by Grab. `onto` is `None` over nothing that has an id.
    Drop {
        from: Id,
        onto: Option<Id>,
    },
    /// One step down or up of a chooser or slider.
    Step(Id, isize),
    /// The pointer holds a slider at this share of its track.
    Slide(Id, f32),
    Type(Id, char),
    Erase(Id),
    /// Typing was ended with Confirm.
    Typed(Id),
    /// The wheel: 1 is a notch toward the end.
    Scroll(isize),
    /// The tab before or after.
    Tab(isize),
    /// Any other action, such as Discard, Sort or Bag.
    Action(Action),
    /// For a panel that is listening.
    Button(Button),
}

/// How much of the game goes on under a panel. Out of camp, any panel pauses a solo game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Modality {
    /// The keys still move the hero.
    Walking,
    /// The hero stands still while the world runs.
    Standing,
    /// A menu, which pauses a solo game even in camp.
    Paused,
}

pub(super) trait Panel {
    /// It is given the whole screen, which is at least the design size.
    fn draw(&self, sources: &mut Sources) -> Element;

    fn handle(&mut self, signal: Signal, context: &mut PanelContext);

    fn on_event(&mut self, _event: &Event, _desk: &mut PanelContext) {}

    /// `seconds` are real ones.
    fn advance(&mut self, _seconds: f32, _context: &mut PanelContext) {}

    fn is_trying_settings(&self) -> bool {
        false
    }

    /// The player asks to leave.
    fn back(&mut self, context: &mut PanelContext) {
        context.close();
    }

    /// Where the focus starts. With none, the keys and the pad start on the first thing drawn.
    fn first_focus(&self) -> Option<Id> {
        None
    }

    fn modality(&self) -> Modality {
        Modality::Standing
    }

    /// The action that opens it, and so closes it too.
    fn shortcut(&self) -> Option<Action> {
        None
    }

    /// The text field to be typing in from the start.
    fn first_typing(&self) -> Option<Id> {
        None
    }

    /// Whether it closes when typing is given up.
    fn is_only_for_typing(&self) -> bool {
        false
    }

    /// While this is so, each key or button is sent as itself.
    fn is_listening(&self) -> bool {
        false
    }

    /// The picture and the music that stand in for the world, under this panel and any that it opens.
    fn backdrop(&self) -> Option<&'static str> {
        None
    }
}

/// What a panel may do in answer.
pub(super) struct PanelContext<'a> {
    pub client: &'a Client,
    pub settings: &'a mut Settings,
    /// Where characters are kept. A playtest has nowhere.
    pub profile: Option<&'a Profile>,
    pub network: &'a NetworkStatus,
    pub resolutions: &'a [(u32, u32)],
    /// Set it to move the focus.
    pub focus: Option<Id>,
    pub requests: Vec<PanelRequest>,
}

pub(super) enum PanelRequest {
    Command(Command),
    Network(NetworkRequest),
    Close,
    CloseAll,
    Open(Box<dyn Panel>),
    Tell(String),
    Warn(String),
    Sound(&'static str),
    ForgetLessons,
    Depart(Departure),
}

/// A way out of the session being played.
pub(crate) enum Departure {
    Play(Box<Setup>),
    PlayAndShow(Box<Setup>, Screen),
    /// Saves the character first, and asks the player if that fails.
    AfterSaving(fn() -> Self),
    Title,
    /// To the Mods screen, on the mod of this id, with the installed mods taken up again.
    Mods(String),
    Quit,
}

impl PanelContext<'_> {
    pub fn command(&mut self, command: Command) {
        self.requests.push(PanelRequest::Command(command));
    }

    pub fn ask_the_network(&mut self, request: NetworkRequest) {
        self.requests.push(PanelRequest::Network(request));
    }

    pub fn close(&mut self) {
        self.requests.push(PanelRequest::Close);
    }

    /// With those that it was opened over.
    pub fn close_all(&mut self) {
        self.requests.push(PanelRequest::CloseAll);
    }

    /// Over this one, which comes back when the other closes.
    pub fn open(&mut self, panel: impl Panel + 'static) {
        self.requests.push(PanelRequest::Open(Box::new(panel)));
    }

    pub fn depart(&mut self, departure: Departure) {
        self.requests.push(PanelRequest::Depart(departure));
    }

    /// Shows a line that fades.
    pub fn tell(&mut self, words: impl Into<String>) {
        self.requests.push(PanelRequest::Tell(words.into()));
    }

    /// Shows a grave line for a good while.
    pub fn warn(&mut self, words: String) {
        self.requests.push(PanelRequest::Warn(words));
    }

    /// One in `art/sounds`. Moving the focus, pressing and going back sound by themselves.
    pub fn sound(&mut self, name: &'static str) {
        self.requests.push(PanelRequest::Sound(name));
    }
}
