//! The Mods screen: installing, ordering and switching mods, what is wrong with each, and playing their realms.

use super::{mod_files::ModFiles, question::Question};
use crate::{
    Failure,
    mods::{ModSummary, Mods},
    session::Setup,
    ui::{Sources, element::*, panel::*, theme::*, widgets::*},
};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};

const MOD: &str = "mod";
const REALM: &str = "mod_realm";
const SWITCH: Id = Id("mods.switch", 0);
const EARLIER: Id = Id("mods.earlier", 0);
const LATER: Id = Id("mods.later", 0);
const REMOVE: Id = Id("mods.remove", 0);
const INSTALL: Id = Id("mods.install", 0);
const BACK: Id = Id("menu.back", 0);
const LIST_WIDTH: f32 = 330.0;
const DETAIL_WIDTH: f32 = 560.0;
const HEIGHT: f32 = 470.0;
const MODS_A_PAGE: usize = 7;
const REALMS_A_PAGE: usize = 2;
/// Of a list of problems or of what is replaced. `remnant check` has them all.
const MOST_PROBLEMS: usize = 2;
const MOST_LETTERS: usize = 150;

pub(in crate::ui) struct ModsPanel {
    mods: Vec<ModSummary>,
    chosen: usize,
    pager: Pager,
    realms: Pager,
}

/// Makes a change to the installed mods, and has the game take them up again.
pub(super) fn change(context: &mut PanelContext, then: &str, change: impl FnOnce(&mut Mods) -> Result<(), Failure>) {
    let Some(profile) = context.profile else { return };
    match Mods::open(profile).and_then(|mut mods| change(&mut mods)) {
        Ok(()) => context.depart(Departure::Mods(then.into())),
        Err(failure) => context.warn(failure.0),
    }
}

fn shortened(words: &str) -> String {
    let line = words.lines().next().unwrap_or_default();
    line.chars().take(MOST_LETTERS).chain((line.chars().count() > MOST_LETTERS).then_some('…')).collect()
}

impl ModsPanel {
    pub fn new(mods: Vec<ModSummary>, chosen: &str) -> Self {
        let chosen = mods.iter().position(|it| it.id == chosen).unwrap_or(0);
        let mut pager = Pager::new("mods_page", MODS_A_PAGE);
        pager.page = chosen / MODS_A_PAGE;
        Self { mods, chosen, pager, realms: Pager::new("mod_realms_page", REALMS_A_PAGE) }
    }

    fn line(&self, sources: &mut Sources, index: usize) -> Element {
        let it = &self.mods[index];
        let (state, ink) = match (it.is_enabled, &it.left_out, it.problems.is_empty()) {
            (false, ..) => ("menu.off", MUTED),
            (_, Some(_), _) => ("mods.left_out", HARM),
            (.., false) => ("mods.has_problems", GOLD),
            _ => ("menu.on", PARCHMENT),
        };
        let name = text(
            String::from_iter(it.name.chars().take(40)),
            Type::Heading,
            if it.is_enabled { PARCHMENT } else { MUTED },
        );
        let state = text(format!("{}  {}", it.version, sources.content.text(state)), Type::Small, ink);
        let words = column([layers([name]).height(26.0), state]).margin(12.0, 0.0).width(LIST_WIDTH - 24.0).left();
        well(sources, Id(MOD, index), (index == self.chosen).then_some(BRASS))
            .with([words])
            .height(54.0)
            .margin(0.0, 3.0)
    }

    fn details(&self, sources: &mut Sources, it: &ModSummary) -> Element {
        let content = sources.content;
        let note = |words: String, ink| text(words, Type::Small, ink).margin(0.0, 3.0);
        let mut lines =
            vec![text(shortened(&it.name), Type::Title, GOLD), text(shortened(&it.description), Type::Lore, PARCHMENT)];
        let because = |why: &String| content.phrase("mods.why", &[("cause", &shortened(why))]);
        lines.extend(it.left_out.iter().map(|why| note(because(why), HARM).named("mod_left_out")));
        lines.extend(
            it.problems.iter().take(MOST_PROBLEMS).map(|problem| note(shortened(problem), GOLD).named("mod_problem")),
        );
        let more = it.problems.len().checked_sub(MOST_PROBLEMS).filter(|&count| count > 0);
        lines.extend(more.map(|count| note(content.phrase("mods.more_problems", &[("count", &count)]), GOLD)));
        let replaces = [("count", &it.replaces.len() as _), ("names", &shortened(&it.replaces.join(", ")) as _)];
        let replaces = if it.replaces.is_empty() {
            content.text("mods.only_adds").into()
        } else {
            content.phrase("mods.replaces", &replaces)
        };
        lines.push(note(replaces, MUTED).named("mod_replaces"));
        let play = |index: usize| {
            let words = content.phrase("mods.play", &[("realm", &shortened(&it.realms[index].1))]);
            button(sources, Id(REALM, index), words).margin(0.0, 2.0)
        };
        let realms = Vec::from_iter(self.realms.shown(it.realms.len()).map(play));
        let small = |id: Id| button(sources, id, content.text(id.0)).width(DETAIL_WIDTH / 3.0 - 6.0).margin(3.0, 4.0);
        let buttons = row([EARLIER, LATER, REMOVE].map(small));
        let foot = column(realms).with([
            self.realms.draw(sources, it.realms.len()),
            toggle(sources, SWITCH, content.text(SWITCH.0), it.is_enabled),
            buttons,
        ]);
        layers([column(lines).anchored(Across::Stretch, Down::Top), foot.anchored(Across::Stretch, Down::Bottom)])
    }
}

impl Panel for ModsPanel {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let lines = Vec::from_iter(self.pager.shown(self.mods.len()).map(|index| self.line(sources, index)));
        let list = column(lines).with([self.pager.draw(sources, self.mods.len())]).width(LIST_WIDTH);
        let body = match self.mods.get(self.chosen) {
            Some(it) => row([list, gap(20.0, 0.0), self.details(sources, it).width(DETAIL_WIDTH)]).height(HEIGHT),
            None => {
                layers([text(content.text("mods.none"), Type::Body, PARCHMENT).centred()]).size(DETAIL_WIDTH, 120.0)
            }
        };
        let buttons =
            row([INSTALL, BACK].map(|id| button(sources, id, content.text(id.0)).width(240.0).margin(6.0, 4.0)));
        let help =
            text(content.text("mods.order_help"), Type::Lore, MUTED).centred().width(DETAIL_WIDTH).margin(0.0, 6.0);
        let whole = column([body]).with((!self.mods.is_empty()).then_some(help)).with([buttons.centred()]);
        veil(window(content.text("title.mods"), whole).named("mods").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        self.pager.handle(signal, self.mods.len());
        let it = self.mods.get(self.chosen).cloned().unwrap_or_default();
        if matches!(signal, Signal::Step(..)) {
            self.realms.handle(signal, it.realms.len());
        }
        let (Signal::Activate(pressed), id) = (signal, it.id.clone()) else { return };
        match pressed {
            Id(MOD, index) => (self.chosen, self.realms.page) = (index, 0),
            BACK => context.close(),
            INSTALL => context.open(ModFiles::new()),
            SWITCH => change(context, &id, |mods| mods.set_enabled(&id, !it.is_enabled)),
            EARLIER | LATER => change(context, &id, |mods| mods.shift(&id, if pressed == LATER { 1 } else { -1 })),
            REMOVE => context.open(Question {
                about: "remove_mod",
                words: context.client.content().phrase("remove_mod.words", &[("name", &it.name)]),
                on_yes: Box::new(move |context| change(context, "", |mods| mods.remove(&id))),
            }),
            Id(REALM, index) => {
                let last = context.profile.and_then(|profile| profile.characters().into_iter().next()?.character.ok());
                match Setup::trying(
                    &it.realms[index].0,
                    (last.map(|it| it.level), None, 1),
                    context.client.content(),
                    None,
                ) {
                    Ok((setup, _)) => context.depart(Departure::Play(Box::new(setup))),
                    Err(failure) => context.warn(failure.0),
                }
            }
            _ => {}
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(if self.mods.is_empty() { INSTALL } else { Id(MOD, self.chosen) })
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}
