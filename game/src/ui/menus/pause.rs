//! The pause screen, with the controls of the device in use beside it.

use super::{SettingsPanel, characters::byline, choice, question::Question};
use crate::{
    controls::Action,
    ui::{Sources, element::*, panel::*, theme::*, widgets::key_cap},
};
use fyrox::core::color::Color;
use remnant_rules::world::FIRST_PLAYER;
use strum::IntoEnumIterator;

const RESUME: &str = "pause.resume";
const SETTINGS: &str = "pause.settings";
const TITLE: &str = "pause.to_title";
const QUIT: &str = "pause.quit";

pub(in crate::ui) struct Pause {
    has_a_title_screen: bool,
}

impl Pause {
    pub fn new(has_a_title_screen: bool) -> Self {
        Self { has_a_title_screen }
    }
}

/// Saves first. If that fails, the player may stay rather than lose anything.
fn leave(departure: fn() -> Departure, desk: &mut Desk) {
    match desk.session.save() {
        Ok(()) => desk.depart(departure()),
        Err(failure) => desk.open(Question {
            about: "unsaved",
            words: failure.0,
            on_yes: Box::new(move |desk| desk.depart(departure())),
        }),
    }
}

fn controls(sources: &Sources) -> Element {
    let content = sources.content;
    let line = |name: &str, keys: String| {
        let words = text(content.text(&format!("action.{name}")), Type::Body, PARCHMENT).left();
        layers([words, key_cap(keys).right()]).height(27.0)
    };
    let actions = Action::iter().filter(|it| (Action::Strike..=Action::ReturnToCamp).contains(it));
    column([line("move", sources.controls.movement_name(content))])
        .with(actions.map(|action| line(action.into(), sources.button_name(action))))
}

impl Panel for Pause {
    fn draw(&self, sources: &mut Sources) -> Element {
        let (content, session) = (sources.content, sources.session);
        let who = session.world().character(FIRST_PLAYER).map(|it| byline(content, it)).unwrap_or_default();
        let is_in_camp = session.view().hero(FIRST_PLAYER).is_some_and(|hero| hero.in_camp);
        let choices = [RESUME, SETTINGS, TITLE, QUIT].into_iter().filter(|&id| id != TITLE || self.has_a_title_screen);
        let note = content.text(if is_in_camp { "pause.in_camp" } else { "pause.afield" });
        let menu = column([text(who, Type::Heading, MUTED).centred(), divider(BRASS, 280.0)])
            .with(choices.map(|id| choice(sources, id)).collect::<Vec<_>>())
            .with([divider(BRASS, 280.0), text(note, Type::Lore, MUTED).centred()]);
        let both = row([
            menu.width(320.0).left(),
            panel(faded(EDGE, 0.6), Color::TRANSPARENT, 0.0).width(1.0).margin(24.0, 4.0),
            controls(sources).width(250.0).inset(0.0, 0.0, 8.0, 0.0),
        ]);
        veil(window(content.text("pause.title"), both).named("pause").centred())
    }

    fn obey(&mut self, signal: Signal, desk: &mut Desk) {
        match signal {
            Signal::Activate(Id(RESUME, _)) => desk.close(),
            Signal::Activate(Id(SETTINGS, _)) => desk.open(SettingsPanel::default()),
            Signal::Activate(Id(TITLE, _)) => leave(|| Departure::Title, desk),
            Signal::Activate(Id(QUIT, _)) => leave(|| Departure::Quit, desk),
            _ => {}
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(RESUME.into())
    }

    fn manner(&self) -> Manner {
        Manner::Paused
    }
}
