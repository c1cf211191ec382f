//! The pause screen, with the controls of the device in use beside it.

use super::{SettingsPanel, characters::byline, choice, question::Question};
use crate::{
    controls::Action,
    session::OnlineState,
    ui::{Sources, element::*, panel::*, party::Friends, theme::*, widgets::key_cap},
};
use fyrox::core::color::Color;
use strum::IntoEnumIterator;

const RESUME: &str = "pause.resume";
const FRIENDS: &str = "title.friends";
const SETTINGS: &str = "pause.settings";
const TITLE: &str = "pause.to_title";
const QUIT: &str = "pause.quit";

pub(in crate::ui) struct Pause {
    has_a_title_screen: bool,
    is_a_trial: bool,
}

impl Pause {
    pub fn new(has_a_title_screen: bool, is_a_trial: bool) -> Self {
        Self { has_a_title_screen, is_a_trial }
    }
}

pub(in crate::ui) fn leave_unsaved(cause: String, departure: fn() -> Departure) -> impl Panel {
    Question { about: "unsaved", words: cause, on_yes: Box::new(move |context| context.depart(departure())) }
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
        let (content, client) = (sources.content, sources.client);
        let who = byline(content, client.character());
        let is_in_camp = client.hero().in_camp;
        let choices =
            [RESUME, SETTINGS, FRIENDS, TITLE, QUIT].into_iter().filter(|&id| id != TITLE || self.has_a_title_screen);
        let (title, note) = match client.is_solo() && sources.network.online_state == OnlineState::Offline {
            true if self.is_a_trial => ("pause.title", "pause.trial"),
            true => ("pause.title", if is_in_camp { "pause.in_camp" } else { "pause.afield" }),
            false => ("pause.party_title", "pause.party"),
        };
        let menu = column([text(who, Type::Heading, MUTED).centred(), divider(BRASS, 280.0)])
            .with(choices.map(|id| choice(sources, id)).collect::<Vec<_>>())
            .with([divider(BRASS, 280.0), text(content.text(note), Type::Lore, MUTED).centred()]);
        let both = row([
            menu.width(320.0).left(),
            panel(faded(EDGE, 0.6), Color::TRANSPARENT, 0.0).width(1.0).margin(24.0, 4.0),
            controls(sources).width(250.0).inset(0.0, 0.0, 8.0, 0.0),
        ]);
        veil(window(content.text(title), both).named("pause").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        match signal {
            Signal::Activate(Id(RESUME, _)) => context.close(),
            Signal::Activate(Id(FRIENDS, _)) => context.open(Friends::new(context.network)),
            Signal::Activate(Id(SETTINGS, _)) => context.open(SettingsPanel::default()),
            Signal::Activate(Id(TITLE, _)) => context.depart(Departure::AfterSaving(|| Departure::Title)),
            Signal::Activate(Id(QUIT, _)) => context.depart(Departure::AfterSaving(|| Departure::Quit)),
            _ => {}
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(RESUME.into())
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}
