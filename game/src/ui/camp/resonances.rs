//! The codex's page of Resonances. Each stays hidden until it has been active.

use crate::ui::{Sources, element::*, powers, theme::*, widgets::Pager};
use fyrox::core::color::Color;
use remnant_rules::{
    client::Client,
    content::{Power, PowerKind},
};

pub(super) const A_PAGE: usize = 10;

pub(super) fn count(client: &Client) -> usize {
    client.character().ledger.codex.resonances(client.content()).len()
}

fn entry(sources: &mut Sources, resonance: Option<&Power>, width: f32) -> Element {
    let content = sources.content;
    let (pictures, words) = match resonance.map(|it| (it, &it.kind)) {
        Some((it, PowerKind::Resonance { echoes: (a, b) })) => {
            let echoes = Vec::from_iter([a, b].into_iter().filter_map(|id| content.power(id)));
            let pair = Vec::from_iter(echoes.iter().map(|echo| echo.name.as_str())).join(content.text("item.and"));
            let name = text(&it.name, Type::Heading, GOLD).named("codex.resonance");
            let words =
                column([name, text(pair, Type::Small, ECHO), text(it.describe(content), Type::Small, PARCHMENT)]);
            (Vec::from_iter(echoes.iter().map(|echo| powers::icon(sources, echo, ECHO))), words)
        }
        _ => {
            let name = text(content.text("codex.unknown"), Type::Heading, faded(MUTED, 0.6));
            let how = text(content.text("codex.how_to_resonate"), Type::Small, faded(MUTED, 0.6));
            (vec![sources.mark("seal", faded(MUTED, 0.6))], column([name, how]))
        }
    };
    let pictures = column(pictures.into_iter().map(|it| it.size(30.0, 30.0).margin(0.0, 2.0))).margin(14.0, 0.0).left();
    let edge = if resonance.is_some() { BRASS } else { EDGE };
    let inside = [frame("socket", edge, 14.0), row([pictures, words.width(width - 76.0).left()])];
    panel(WELL, Color::TRANSPARENT, 0.0).with(inside).size(width - 6.0, 82.0).margin(3.0, 2.0)
}

pub(super) fn draw(sources: &mut Sources, pager: &Pager, width: f32) -> Element {
    let all = sources.client.character().ledger.codex.resonances(sources.content);
    let pairs = all[pager.shown(all.len())]
        .chunks(2)
        .map(|pair| row(Vec::from_iter(pair.iter().map(|&it| entry(sources, it, width / 2.0)))));
    let lines: Vec<_> = pairs.collect();
    column(lines).with((all.len() > A_PAGE).then(|| pager.draw(sources, all.len()))).width(width)
}
