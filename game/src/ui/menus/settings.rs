//! The settings screen. A change takes effect, at once. A new window is kept only if the player can answer.

use super::{
    options::{self, COMFORT, FIGHTS, PICTURE, SOUND, SettingRow},
    question::Question,
    rebinding,
};
use crate::{
    settings::{Settings, WindowMode},
    ui::{Sources, element::*, panel::*, theme::*, widgets::*},
};

const TAB: &str = "settings_tab";
const TEACH_AGAIN: Id = Id("settings.teach_again", 0);
const RESET: Id = Id("settings.reset", 0);
const BACK: Id = Id("menu.back", 0);
const KEEP: Id = Id("keep_window.yes", 0);
const GO_BACK: Id = Id("keep_window.no", 0);
const TRIAL_SECONDS: f32 = 15.0;
const WIDTH: f32 = 760.0;
const PAGE_HEIGHT: f32 = 384.0;

enum Page {
    Options(&'static [SettingRow]),
    Bindings { on_a_pad: bool },
}

const PAGES: [(&str, Page); 6] = [
    ("settings.picture", Page::Options(PICTURE)),
    ("settings.sound", Page::Options(SOUND)),
    ("settings.comfort", Page::Options(COMFORT)),
    ("settings.keys", Page::Bindings { on_a_pad: false }),
    ("settings.pad", Page::Bindings { on_a_pad: true }),
    ("settings.fights", Page::Options(FIGHTS)),
];

#[derive(Default)]
pub(in crate::ui) struct SettingsPanel {
    page: usize,
    /// The window to go back to, and the seconds until then.
    trial: Option<(WindowShape, f32)>,
}

type WindowShape = (WindowMode, (u32, u32));

impl SettingsPanel {
    fn go_back(&mut self, settings: &mut Settings) {
        self.trial.take().into_iter().for_each(|(before, _)| (settings.window, settings.resolution) = before);
    }

    /// Any other deliberate change shows that the player can see the new window, and so keeps it.
    fn follow_the_window(&mut self, signal: Signal, before: WindowShape, settings: &mut Settings) {
        let (now, first) = ((settings.window, settings.resolution), self.trial.map_or(before, |trial| trial.0));
        match signal {
            _ if now != before => self.trial = (now != first).then_some((first, TRIAL_SECONDS)),
            Signal::Activate(GO_BACK) => self.go_back(settings),
            Signal::Activate(Id("settings.window" | "settings.resolution", _)) => {}
            Signal::Activate(_) | Signal::Step(..) | Signal::Slide(..) => self.trial = None,
            _ => {}
        }
    }
}

impl Panel for SettingsPanel {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let (page, help) = match PAGES[self.page].1 {
            Page::Options(settings) => {
                let lines: Vec<_> = settings.iter().map(|it| options::draw(sources, it).height(50.0)).collect();
                let again =
                    (settings[0].0 == COMFORT[0].0).then(|| button(sources, TEACH_AGAIN, content.text(TEACH_AGAIN.0)));
                let focused = settings.iter().find(|setting| sources.is_focused(setting.0));
                let page = column(lines).with(again.map(|again| again.margin(12.0, 6.0).right()));
                (page, focused.map(|setting| format!("{}_help", setting.0)))
            }
            Page::Bindings { on_a_pad } => {
                (rebinding::list(sources, on_a_pad, WIDTH), Some(format!("{}_help", PAGES[self.page].0)))
            }
        };
        let help = text(help.as_deref().map_or("", |key| content.text(key)), Type::Lore, MUTED).named("settings_help");
        let (help, buttons) = match self.trial {
            Some((_, left)) => {
                let words = content.phrase("keep_window.words", &[("seconds", &(left.ceil() as u32))]);
                let words = format!("{} {words}", content.text("keep_window.title"));
                (text(words, Type::Heading, GOLD).named("keep_window"), [KEEP, GO_BACK])
            }
            None => (help, [RESET, BACK]),
        };
        let whole = column([
            tabs(sources, TAB, &PAGES.map(|page| content.text(page.0)), self.page),
            layers([page]).height(PAGE_HEIGHT).inset(0.0, 12.0, 0.0, 0.0),
            divider(BRASS, WIDTH - 80.0),
            layers([help.centred()]).height(44.0),
            row(buttons.map(|id| button(sources, id, content.text(id.0)).width(210.0).margin(6.0, 4.0))).centred(),
        ]);
        veil(window(content.text("title.settings"), whole.width(WIDTH)).named("settings").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        if let Some(page) = tab_chosen(signal, TAB, self.page, PAGES.len()) {
            (self.page, context.focus) = (page, Some(Id(TAB, page)));
        }
        let content = context.client.content().clone();
        let before = (context.settings.window, context.settings.resolution);
        match (signal, &PAGES[self.page].1) {
            (Signal::Activate(BACK), _) => context.close(),
            (Signal::Activate(RESET), _) => context.open(Question {
                about: "reset",
                words: content.text("reset.words").into(),
                on_yes: Box::new(|context| *context.settings = Settings::default()),
            }),
            (Signal::Activate(TEACH_AGAIN), _) => {
                context.settings.teaching = true;
                context.requests.push(PanelRequest::ForgetLessons);
                context.tell(content.text("settings.taught_again"));
            }
            (_, Page::Options(settings)) => settings.iter().for_each(|it| options::handle(it, signal, context)),
            (_, &Page::Bindings { on_a_pad }) => rebinding::handle(signal, on_a_pad, context),
        }
        self.follow_the_window(signal, before, context.settings);
    }

    fn advance(&mut self, seconds: f32, context: &mut PanelContext) {
        self.trial.iter_mut().for_each(|(_, left)| *left -= seconds);
        if self.trial.is_some_and(|(_, left)| left <= 0.0) {
            self.go_back(context.settings);
        }
    }

    fn is_trying_settings(&self) -> bool {
        self.trial.is_some()
    }

    fn back(&mut self, context: &mut PanelContext) {
        if self.trial.is_some() { self.go_back(context.settings) } else { context.close() }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(PICTURE[0].0.into())
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}
