//! The interface. Each frame it describes every screen from the client, and the painter updates fyrox-ui to match.

mod awakening;
mod bag;
mod banners;
mod camp;
mod captions;
mod chart;
mod drawing;
mod element;
mod focus;
mod hud;
mod input;
mod keyboard;
mod leaving;
mod lessons;
mod loot;
mod menus;
mod notices;
mod numbers;
mod offers;
mod overlays;
pub(crate) mod painter;
mod panel;
mod party;
mod pins;
mod powers;
mod ranks;
mod recap;
mod repeat;
mod shapes;
mod sources;
mod stack;
mod status;
mod theme;
mod tooltip;
mod typeface;
mod widgets;

pub(crate) use drawing::Scenery;
pub(crate) use panel::Departure;

use crate::{
    console::Console,
    library::Library,
    mods::ModSummary,
    outbox::Outgoing,
    profile::Profile,
    session::OnlineState,
    settings::{Learnt, Settings},
};
use fyrox::{core::algebra::Vector2, resource::texture::Texture};
use panel::{Modality, Panel, PanelContext, PanelRequest, Signal};
use remnant_rules::{client::Client, command::Command, event::Event, level::Station, units::ItemUid};
use sources::Sources;
use stack::Open;

#[derive(Default)]
pub(crate) struct Interface {
    pub settings: Settings,
    pub learnt: Learnt,
    /// Whether a person plays the hero, and not a bot or a replay.
    pub is_played: bool,
    /// Whether the latest save could not be written.
    pub is_unsaved: bool,
    /// Whether the character is one that is never saved, as a playtest's is.
    pub is_a_trial: bool,
    /// Where the title screen finds characters.
    pub profile: Option<Profile>,
    pub network: party::NetworkStatus,
    /// The sizes that the monitor offers. With no monitor it is empty.
    pub resolutions: Vec<(u32, u32)>,
    pub shows_the_portrait: bool,
    /// The player has asked to mark a spot, and only the camera knows which.
    pings: bool,
    painter: painter::WidgetPainter,
    panels: Vec<Open>,
    /// The mouse in pixels, and the pixels to a panel's unit.
    pointer: (Vector2<f32>, f32),
    /// The part of a notch that the wheel has turned over a panel.
    wheel: f32,
    console: Console,
    shows_console: bool,
    shows_timings: bool,
    feedback: Feedback,
    /// Real seconds.
    pub clock: f32,
    sounds: Vec<&'static str>,
    departure: Option<Departure>,
    outbox: Vec<Outgoing>,
}

/// All that follows one session's events.
#[derive(Default)]
struct Feedback {
    hud: hud::Hud,
    pins: pins::Pins,
    notices: notices::Notices,
    banners: banners::Banners,
    captions: captions::Captions,
    awakening: awakening::Awakening,
    lessons: lessons::Lessons,
    leaving: leaving::Leaving,
    recap: recap::Recap,
    ranks: ranks::RankNews,
    talk: party::Talk,
}

/// What can be put on show.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Screen {
    Title,
    Bag,
    Sheet,
    Powers,
    Map,
    Station(Station),
    Pause,
    Settings,
    Ending,
    /// Hosting, joining, and the party.
    Party,
}

impl Interface {
    /// Begins to load, on other threads, what the first frame would wait for.
    pub fn read_ahead(library: &mut Library) {
        std::thread::spawn(typeface::read_fonts);
        let first = ["art/pictures/title.png", "art/pictures/logo.png"].map(String::from);
        first
            .into_iter()
            .chain(library.data().files("art/ui", "png"))
            .for_each(|path| _ = library.poll::<Texture>(&path));
    }

    fn modality(&self) -> Option<Modality> {
        self.panels.last().map(|open| open.panel.modality())
    }

    fn shows_a_menu(&self) -> bool {
        self.modality() == Some(Modality::Paused)
    }

    /// A menu does, and so does any panel where there may be a fight. Nothing pauses a party's game, nor
    /// one that others may join.
    pub fn pauses_game(&self, client: &Client) -> bool {
        let is_afield = (!client.hero().in_camp || client.level().hold.is_some()) && !client.is_travelling();
        self.is_alone(client) && (self.shows_a_menu() || is_afield && self.is_played && !self.panels.is_empty())
    }

    fn is_alone(&self, client: &Client) -> bool {
        client.is_solo() && self.network.online_state == OnlineState::Offline
    }

    /// The name of the picture and the music that stand in for the world.
    pub fn backdrop(&self) -> Option<&'static str> {
        self.panels.iter().rev().find_map(|open| open.panel.backdrop())
    }

    /// Whether the settings hold a choice that the player has yet to confirm, which must not be kept.
    pub fn is_trying_settings(&self) -> bool {
        self.panels.iter().any(|open| open.panel.is_trying_settings())
    }

    /// Whether nothing is open, so that every control reaches the hero.
    pub fn is_in_the_world(&self) -> bool {
        self.panels.is_empty() && !self.shows_console
    }

    pub fn lets_the_keys_walk(&self) -> bool {
        let walks = |open: &Open| open.panel.modality() == Modality::Walking && open.focus.typing.is_none();
        !self.shows_console && self.panels.last().is_none_or(walks)
    }

    /// Shows news of the profile for a good while.
    pub fn notify(&mut self, words: String) {
        self.feedback.notices.notify(words);
    }

    /// Shows a grave line for a good while.
    pub fn warn(&mut self, words: String) {
        self.feedback.notices.warn(words);
    }

    /// Opens the bag on an item, for a picture.
    pub fn show_off(&mut self, item: Option<ItemUid>, client: &Client) {
        if let Some(item) = item {
            self.panels = vec![Open::new(bag::showing(item, client))];
        }
    }

    /// In place of whatever is open.
    pub fn show(&mut self, screen: Screen, client: &Client) {
        let panel: Option<Box<dyn Panel>> = match screen {
            Screen::Title => Some(Box::new(menus::Title::new(self.profile.as_ref()))),
            Screen::Bag => Some(bag::open(client)),
            Screen::Powers => Some(Box::new(powers::PowersPanel::new(client))),
            Screen::Sheet => Some(bag::sheet(client)),
            Screen::Map if client.spec().layout.is_some() => Some(Box::new(chart::DungeonMap)),
            Screen::Map | Screen::Station(Station::Map) => Some(Box::new(chart::WorldMap::new(client))),
            Screen::Station(station) => bag::at_station(station, client),
            Screen::Pause => Some(Box::new(menus::Pause::new(self.profile.is_some(), self.is_a_trial))),
            Screen::Settings => Some(Box::new(menus::SettingsPanel::default())),
            Screen::Party => Some(Box::new(party::Friends::new(&self.network))),
            Screen::Ending => Some(Box::new(menus::EndingPanel)),
        };
        self.panels = Vec::from_iter(panel.map(Open::new));
    }

    /// Over the title screen.
    pub fn show_mods(&mut self, mods: Vec<ModSummary>, chosen: &str, client: &Client) {
        self.show(Screen::Title, client);
        self.panels.push(Open::new(Box::new(menus::ModsPanel::new(mods, chosen))));
        self.settle();
    }

    pub fn send(&mut self, outgoing: Outgoing) {
        self.outbox.push(outgoing);
    }

    /// Skips all that an open panel brings in slowly, for a picture.
    pub fn settle(&mut self) {
        self.panels.iter_mut().for_each(|open| open.age += 60.0);
    }

    pub fn shows_a_whole_awakening(&self) -> bool {
        self.feedback.awakening.is_whole()
    }

    pub fn close_panels(&mut self) {
        self.panels.clear();
    }

    /// Drops all that was about the last session.
    pub fn begin_afresh(&mut self) {
        (self.panels, self.feedback, self.shows_console, self.outbox) = Default::default();
    }

    pub fn take_departure(&mut self) -> Option<Departure> {
        self.departure.take()
    }

    pub fn take_ping(&mut self) -> bool {
        std::mem::take(&mut self.pings)
    }

    /// Over whatever is open.
    pub fn explain_dismissal(&mut self, why: String) {
        self.panels.push(Open::new(Box::new(party::DismissalNotice(why))));
    }

    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outbox)
    }

    /// Asks whether to leave all the same, when the character could not be saved first.
    pub fn ask_to_leave_unsaved(&mut self, cause: String, departure: fn() -> Departure) {
        self.panels.push(Open::new(Box::new(menus::leave_unsaved(cause, departure))));
    }

    pub fn take_sounds(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.sounds)
    }

    /// Lets the open panel act, and carries out what it asks for.
    fn with_panel(&mut self, client: &Client, act: impl FnOnce(&mut Open, &mut PanelContext)) {
        let Some(open) = self.panels.last_mut() else { return };
        let (settings, profile, focused) = (&mut self.settings, self.profile.as_ref(), open.focus.on);
        let mut context = PanelContext {
            client,
            settings,
            profile,
            network: &self.network,
            resolutions: &self.resolutions,
            focus: None,
            requests: Vec::new(),
        };
        act(open, &mut context);
        if open.focus.on.is_some() && open.focus.on != focused && context.requests.is_empty() {
            context.sound("ui_move");
        }
        for request in context.requests {
            match request {
                PanelRequest::Command(command) => self.outbox.push(Outgoing::Command(command)),
                PanelRequest::Network(request) => self.network.requests.push(request),
                PanelRequest::Close => _ = self.panels.pop(),
                PanelRequest::CloseAll => self.panels.clear(),
                PanelRequest::Open(panel) => self.panels.push(Open::new(panel)),
                PanelRequest::Tell(words) => self.feedback.notices.tell(words),
                PanelRequest::Warn(words) => self.feedback.notices.warn(words),
                PanelRequest::Sound(name) => self.sounds.push(name),
                PanelRequest::ForgetLessons => (self.learnt, self.feedback.lessons) = Default::default(),
                PanelRequest::Depart(departure) => self.departure = Some(departure),
            }
        }
    }

    /// `seconds` are the game's, and `real_seconds` pass while it is paused too.
    pub fn follow(&mut self, client: &Client, seconds: f32, real_seconds: f32) {
        self.clock += real_seconds;
        self.panels.iter_mut().for_each(|open| open.age += real_seconds);
        for event in client.events() {
            self.console.on_event(event, client);
            self.with_panel(client, |open, context| {
                open.consult(context, |panel, context| panel.on_event(event, context))
            });
            match *event {
                // Nobody would close a panel that a bot or a replay had opened.
                _ if !self.is_played => {}
                Event::StationUsed { station, .. } => self.show(Screen::Station(station), client),
                Event::EndingReached { .. } => self.show(Screen::Ending, client),
                // The others may set off while the player is at the vendor.
                Event::TransitionStarted { .. } if !client.is_solo() && !self.shows_a_menu() => self.close_panels(),
                Event::HeroDied { player } | Event::HeroDowned { player } if player == client.me() => {
                    self.close_panels()
                }
                _ => {}
            }
        }
        self.with_panel(client, |open, context| {
            open.consult(context, |panel, context| panel.advance(real_seconds, context));
            let repeated = open.focus.repeat.advance(real_seconds);
            open.send(repeated.map(|(id, times)| Signal::Repeated(id, times)), context);
        });
        let (is_in_the_world, is_ending) = (self.is_in_the_world(), self.backdrop() == Some("ending"));
        let Feedback { hud, pins, notices, banners, captions, awakening, lessons, leaving, recap, ranks, talk } =
            &mut self.feedback;
        banners.advance(client, seconds);
        self.sounds.extend(awakening.advance(client, seconds, is_in_the_world && !banners.is_mourning()));
        let client = &*awakening.told(client);
        notices.advance(client, real_seconds);
        if is_ending {
            notices.drop_small_news();
        }
        captions.advance(client, seconds, self.is_played && is_in_the_world);
        hud.advance(client, seconds);
        pins.advance(client, seconds, self.settings.damage_numbers);
        talk.advance(client, real_seconds);
        recap.advance(client, seconds);
        self.outbox.extend(leaving.advance(client, seconds).then_some(Outgoing::Command(Command::ReturnToCamp)));
        let is_free = self.is_played && is_in_the_world && !banners.is_mourning() && !awakening.is_on_show();
        self.panels.extend(ranks.advance(client, seconds, is_free).map(|card| Open::new(Box::new(card))));
        let teaches = self.settings.teaching && self.is_played;
        lessons.advance(client, seconds, teaches.then_some(&self.learnt));
        if is_in_the_world && !awakening.is_on_show() && !banners.is_mourning() {
            lessons.note_seen(seconds);
        }
    }
}
