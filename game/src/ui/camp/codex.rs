//! The codex: for each era, its lore on the left page and its Echoes on the right. The last tab lists
//! the Resonances.

use super::resonances;
use crate::{
    colours::era_colour,
    controls::Action,
    ui::{Sources, bag::cells::heading, element::*, panel::*, theme::*, widgets::*},
};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{camp::Chapter, content::Modifier, event::Event, item};

const TABS: &str = "codex.tab";
const PAGE: f32 = 420.0;
const PAGE_HEIGHT: f32 = 440.0;
const ECHOES_A_PAGE: usize = 4;

pub(in crate::ui) struct CodexPanel {
    era: usize,
    pager: Pager,
    resonances: Pager,
}

impl Default for CodexPanel {
    fn default() -> Self {
        let resonances = Pager::new("codex.resonances", resonances::A_PAGE);
        Self { era: 0, pager: Pager::new("codex.page", ECHOES_A_PAGE), resonances }
    }
}

fn echo(sources: &mut Sources, echo: Option<&Modifier>, colour: Color) -> Element {
    let content = sources.content;
    let (mark, tint, name, words) = match echo {
        Some(echo) => ("echo", ECHO, echo.name.as_str(), item::describe_any(content, echo)),
        None => ("seal", faded(MUTED, 0.6), content.text("codex.unknown"), content.text("codex.how_to_find").into()),
    };
    let words = column([
        text(name, Type::Heading, tint).named("codex.echo"),
        text(words, Type::Body, if echo.is_some() { PARCHMENT } else { faded(MUTED, 0.6) }),
    ]);
    let inside =
        row([sources.mark(mark, tint).size(36.0, 36.0).margin(14.0, 0.0).left(), words.width(PAGE - 78.0).left()]);
    let (fill, edge) = if echo.is_some() { (WELL.lerp(colour, 0.12), colour) } else { (WELL, EDGE) };
    panel(fill, Color::TRANSPARENT, 0.0).with([frame("socket", edge, 14.0), inside]).size(PAGE, 96.0).margin(0.0, 3.0)
}

fn lore(sources: &mut Sources, chapter: &Chapter, colour: Color) -> Element {
    let content = sources.content;
    let title = text(content.phrase("codex.era", &[("era", &chapter.era.name)]), Type::Banner, colour).centred();
    let emblem = sources
        .mark("glow", faded(colour, 0.4))
        .size(200.0, 76.0)
        .with([sources.mark("portal", colour).size(52.0, 52.0).centred()]);
    let mut lines = vec![emblem.centred(), title];
    let room = (PAGE_HEIGHT - 126.0) / chapter.lore.len().max(1) as f32 - 20.0;
    for (index, passage) in chapter.lore.iter().enumerate() {
        lines.push(sources.mark("rule", faded(colour, 0.6)).size(220.0, 10.0).margin(0.0, 5.0).centred());
        let words = match passage {
            Some(passage) => text(*passage, Type::Lore, PARCHMENT).named("codex.lore"),
            None if index == 0 => text(content.text("codex.needs_remnant"), Type::Lore, MUTED),
            None => text(content.text("codex.needs_echo"), Type::Lore, faded(MUTED, 0.7)),
        };
        lines.push(layers([words.centred().margin(18.0, 0.0)]).height(room));
    }
    column(lines).size(PAGE, PAGE_HEIGHT).clipped()
}

impl Panel for CodexPanel {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let chapters = sources.client.character().ledger.codex.chapters(content);
        let mut labels: Vec<_> = chapters.iter().map(|chapter| chapter.era.name.as_str()).collect();
        labels.extend((resonances::count(sources.client) > 0).then(|| content.text("codex.resonances")));
        let pages = chapters.get(self.era).map(|chapter| {
            let (colour, all) = (era_colour(content, Some(&chapter.era.id)), chapter.echoes.len());
            let found =
                content.phrase("codex.found", &[("count", &chapter.echoes.iter().flatten().count()), ("all", &all)]);
            let head = heading(content.text("codex.echoes"), text(found, Type::Small, MUTED).named("codex.found"));
            let head = head.with([self.pager.draw(sources, all)]);
            let mut found_first = chapter.echoes.clone();
            found_first.sort_by_key(Option::is_none);
            let echoes: Vec<_> =
                found_first[self.pager.shown(all)].iter().map(|&it| echo(sources, it, colour)).collect();
            let spine = panel(faded(BRASS, 0.35), Color::TRANSPARENT, 0.0).width(1.0).margin(16.0, 6.0);
            row([lore(sources, chapter, colour), spine, column([head]).with(echoes).width(PAGE)])
        });
        let pages = pages.or_else(|| Some(resonances::draw(sources, &self.resonances, PAGE * 2.0 + 33.0)));
        let record = chapters.get(self.era).map(|it| super::era_record::draw(sources, &it.era.id, PAGE * 2.0 + 33.0));
        let inside = column([tabs(sources, TABS, &labels, self.era), gap(0.0, 12.0)]).with(pages).with(record);
        let hints = plaque(hints(sources, &[(Action::Back, "bag.close")])).margin(0.0, 8.0);
        veil(layers([
            window(content.text("codex.title"), inside).named("codex").centred(),
            hints.anchored(Across::Center, Down::Bottom),
        ]))
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        let chapters = context.client.character().ledger.codex.chapters(context.client.content());
        self.pager.handle(signal, chapters.get(self.era).map_or(0, |chapter| chapter.echoes.len()));
        let resonances = resonances::count(context.client);
        self.resonances.handle(signal, resonances);
        if let Some(era) = tab_chosen(signal, TABS, self.era, chapters.len() + usize::from(resonances > 0)) {
            *self = Self { era, ..Self::default() };
        }
    }

    fn on_event(&mut self, event: &Event, context: &mut PanelContext) {
        if matches!(event, Event::TransitionStarted { .. }) {
            context.close();
        }
    }
}
