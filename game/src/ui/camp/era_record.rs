//! The foot of an era's pages in the codex: its shards, how deep its Remnants have gone, and its influence.

use super::shards::shards;
use crate::ui::{Sources, element::*, theme::*, widgets::well};
use remnant_rules::{content::Modifier, item};

const INFLUENCE: &str = "codex.influence";
const RECORD_WIDTH: f32 = 210.0;
const NOTE_RISE: f32 = 96.0;

/// Pointing at it tells what it does, if an item of the player's has had it.
fn influence(sources: &mut Sources, id: Id, affix: &Modifier, width: f32) -> Element {
    let content = sources.content;
    let (name, ink, words) = match sources.client.character().ledger.codex.knows_influence(&affix.id) {
        true => (affix.name.as_str(), AFFIX, item::describe_any(content, affix)),
        false => (content.text("codex.unknown"), MUTED, content.text("codex.influence_unknown").into()),
    };
    // It stands above the line, so that it hides no neighbour.
    let bounds = sources.bounds(id).filter(|_| sources.is_focused(id)).map(|at| at.translate([0.0, -NOTE_RISE].into()));
    let note =
        bounds.map(|at| beside(at, card(EDGE, text(words, Type::Body, PARCHMENT).width(280.0)).named("codex.note")));
    well(sources, id, None)
        .with([text(name, Type::Label, ink).centred()])
        .with(note)
        .size(width - 4.0, 32.0)
        .margin(2.0, 0.0)
}

pub(super) fn draw(sources: &mut Sources, era: &str, width: f32) -> Element {
    let (content, ledger) = (sources.content, &sources.client.character().ledger);
    let depth = match ledger.codex.deepest_rank(era) {
        Some(rank) => content.phrase("codex.deepest", &[("rank", &rank)]),
        None => content.text("codex.not_deepened").into(),
    };
    let count = content.phrase("codex.shards", &[("count", &ledger.shards(era))]);
    let record = column([shards(sources, era, count, Type::Label, PARCHMENT), text(depth, Type::Small, MUTED)]);
    let affixes: Vec<_> = content.influences().iter().filter(|affix| affix.pool == era).collect();
    let label = text(content.text("codex.influence"), Type::Heading, BRASS).width(96.0);
    let each = (width - RECORD_WIDTH - 96.0) / affixes.len().max(1) as f32;
    let sockets =
        affixes.iter().enumerate().map(|(at, affix)| influence(sources, Id(INFLUENCE, at), affix, each).left());
    let sockets: Vec<_> = sockets.collect();
    let line = row([record.width(RECORD_WIDTH).left()]).with((!affixes.is_empty()).then(|| label.left())).with(sockets);
    line.named("codex.record").inset(0.0, 8.0, 0.0, 0.0)
}
