//! The interface. Each frame it describes every screen from the view, and the painter updates fyrox-ui to match.

mod awakening;
mod bag;
mod banners;
mod camp;
mod chart;
mod drawing;
mod element;
mod focus;
mod hud;
mod input;
mod keyboard;
mod lessons;
mod menus;
mod notices;
mod overlays;
mod painter;
mod panel;
mod pins;
mod sketch;
mod sources;
mod stack;
mod theme;
mod tooltip;
mod typeface;
mod widgets;

pub(crate) use drawing::Scenery;
pub(crate) use panel::Departure;
pub(crate) use pins::HoldWidget;

use crate::{
    console::Console,
    controls::Action,
    profile::Profile,
    session::Session,
    settings::{Learnt, Settings},
};
use fyrox::core::algebra::{Vector2, Vector3};
use panel::{Desk, Manner, Panel, Request};
use pins::Pin;
use remnant_rules::{event::Event, level::Station, units::ItemUid, world::FIRST_PLAYER};
use sources::Sources;
use stack::Open;

#[derive(Default)]
pub(crate) struct Interface {
    pub settings: Settings,
    pub learnt: Learnt,
    /// Where the title screen finds characters.
    pub profile: Option<Profile>,
    painter: painter::Painter,
    panels: Vec<Open>,
    /// The mouse in pixels, and the pixels to a panel's unit.
    pointer: (Vector2<f32>, f32),
    /// The part of a notch that the wheel has turned over a panel.
    wheel: f32,
    console: Console,
    shows_console: bool,
    shows_timings: bool,
    news: News,
    clock: f32,
    sounds: Vec<&'static str>,
    departure: Option<Departure>,
}

/// All that follows one session's events.
#[derive(Default)]
struct News {
    hud: hud::Hud,
    pins: pins::Pins,
    notices: notices::Notices,
    banners: banners::Banners,
    awakening: awakening::Awakening,
    lessons: lessons::Lessons,
}

/// What can be put on show.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Screen {
    Title,
    Bag,
    Sheet,
    Map,
    Station(Station),
    Pause,
    Settings,
    Ending,
}

impl Interface {
    fn manner(&self) -> Option<Manner> {
        self.panels.last().map(|open| open.panel.manner())
    }

    pub fn pauses_game(&self) -> bool {
        self.manner() == Some(Manner::Paused)
    }

    /// The name of the picture and the music that stand in for the world.
    pub fn backdrop(&self) -> Option<&'static str> {
        self.panels.iter().rev().find_map(|open| open.panel.backdrop())
    }

    /// Whether nothing is open, so that every control reaches the hero.
    pub fn is_in_the_world(&self) -> bool {
        self.panels.is_empty() && !self.shows_console
    }

    pub fn lets_the_keys_walk(&self) -> bool {
        let walks = |open: &Open| open.panel.manner() == Manner::Walking && open.focus.typing.is_none();
        !self.shows_console && self.panels.last().is_none_or(walks)
    }

    /// Shows a prompt over a point of the world, for one frame.
    pub fn pin_prompt(&mut self, at: Vector3<f32>, action: Action, words: String) {
        self.news.pins.add(at, Pin::Prompt(action, words));
    }

    /// The same for a quiet name tag.
    pub fn pin_label(&mut self, at: Vector3<f32>, words: String) {
        self.news.pins.add(at, Pin::Label(words));
    }

    pub fn pin_hold_widget(&mut self, at: Vector3<f32>, widget: HoldWidget) {
        self.news.pins.add(at, Pin::Hold(widget));
    }

    /// Shows a grave line for a good while.
    pub fn warn(&mut self, words: String) {
        self.news.notices.warn(words);
    }

    /// Opens the bag on an item, for a picture.
    pub fn show_off(&mut self, item: Option<ItemUid>, session: &Session) {
        if let Some(item) = item {
            self.panels = vec![Open::new(bag::showing(item, session))];
        }
    }

    /// In place of whatever is open.
    pub fn show(&mut self, screen: Screen, session: &Session) {
        let panel: Option<Box<dyn Panel>> = match screen {
            Screen::Title => Some(Box::new(menus::Title::new(self.profile.as_ref()))),
            Screen::Bag => Some(bag::open(session)),
            Screen::Sheet => Some(bag::sheet(session)),
            Screen::Map | Screen::Station(Station::Map) => Some(Box::new(chart::WorldMap::new(session))),
            Screen::Station(station) => bag::at_station(station, session),
            Screen::Pause => Some(Box::new(menus::Pause::new(self.profile.is_some()))),
            Screen::Settings => Some(Box::new(menus::SettingsPanel::default())),
            Screen::Ending => Some(Box::new(menus::Ending)),
        };
        self.panels = Vec::from_iter(panel.map(Open::new));
    }

    /// Skips all that an open panel brings in slowly, for a picture.
    pub fn settle(&mut self) {
        self.panels.iter_mut().for_each(|open| open.age += 60.0);
    }

    pub fn shows_a_whole_awakening(&self) -> bool {
        self.news.awakening.is_whole()
    }

    pub fn close_panels(&mut self) {
        self.panels.clear();
    }

    /// Drops all that was about the last session.
    pub fn begin_afresh(&mut self) {
        (self.panels, self.news, self.shows_console) = Default::default();
    }

    pub fn take_departure(&mut self) -> Option<Departure> {
        self.departure.take()
    }

    pub fn take_sounds(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.sounds)
    }

    /// Lets the open panel act, and carries out what it asks for.
    fn with_panel(&mut self, session: &mut Session, act: impl FnOnce(&mut Open, &mut Desk)) {
        let Some(open) = self.panels.last_mut() else { return };
        let (settings, profile, focused) = (&mut self.settings, self.profile.as_ref(), open.focus.on);
        let mut desk = Desk { session, settings, profile, focus: None, requests: Vec::new() };
        act(open, &mut desk);
        if open.focus.on.is_some() && open.focus.on != focused && desk.requests.is_empty() {
            desk.sound("ui_move");
        }
        for request in desk.requests {
            match request {
                Request::Close => _ = self.panels.pop(),
                Request::Open(panel) => self.panels.push(Open::new(panel)),
                Request::Tell(words) => self.news.notices.tell(words),
                Request::Warn(words) => self.news.notices.warn(words),
                Request::Sound(name) => self.sounds.push(name),
                Request::ForgetLessons => self.learnt.clear(),
                Request::Depart(departure) => self.departure = Some(departure),
            }
        }
    }

    /// `seconds` are the game's, and `real_seconds` pass while it is paused too.
    pub fn follow(&mut self, session: &mut Session, events: &[Event], seconds: f32, real_seconds: f32) {
        self.clock += real_seconds;
        self.panels.iter_mut().for_each(|open| open.age += real_seconds);
        for event in events {
            self.console.hear(event, session);
            self.with_panel(session, |open, desk| open.consult(desk, |panel, desk| panel.hear(event, desk)));
            match *event {
                // Nobody would close a panel that a bot or a replay had opened.
                _ if !session.is_played_by_a_person() => {}
                Event::StationUsed { player: FIRST_PLAYER, station } => self.show(Screen::Station(station), session),
                Event::EndingReached { player: FIRST_PLAYER } => self.show(Screen::Ending, session),
                Event::HeroDied { player: FIRST_PLAYER } => self.close_panels(),
                _ => {}
            }
        }
        let (is_in_the_world, is_ending) = (self.is_in_the_world(), self.backdrop() == Some("ending"));
        let News { hud, pins, notices, banners, awakening, lessons } = &mut self.news;
        notices.advance(session, events, real_seconds);
        if is_ending {
            notices.drop_small_news();
        }
        hud.advance(session, events, seconds);
        pins.advance(session, events, seconds, self.settings.damage_numbers);
        banners.advance(session, events, seconds);
        self.sounds.extend(awakening.advance(session, events, seconds, is_in_the_world && !banners.is_mourning()));
        let teaches = self.settings.teaching && session.is_played_by_a_person();
        lessons.advance(session, events, seconds, teaches.then_some(&self.learnt));
    }
}
