//! The pages that only explain: what every hero has, the marks that other powers' texts name, and what a place has lent.

use super::{WIDTH, icon, ink};
use crate::ui::{Sources, element::*, theme::*, widgets::Pager};
use remnant_rules::{
    client::Client,
    content::{Content, Power, PowerKind},
};
use std::collections::BTreeSet;

const ROWS: usize = 7;

pub(super) fn pager() -> Pager {
    Pager::new("powers.primer_page", ROWS * 2)
}

pub(super) fn entries(content: &Content) -> Vec<&Power> {
    content.powers().iter().filter(|power| matches!(power.kind, PowerKind::Innate | PowerKind::Mark { .. })).collect()
}

/// The hero's Vow, loans, boons and curses, each once.
pub(super) fn circumstances(client: &Client) -> Vec<&Power> {
    let held = BTreeSet::from_iter(&client.hero().circumstances);
    held.into_iter().map(|&power| &client.content().powers()[power]).collect()
}

pub(super) fn draw(sources: &mut Sources, pager: &Pager, all: &[&Power]) -> Element {
    let content = sources.content;
    let mut entry = |power: &&Power| {
        let words = column([
            text(&power.name, Type::Heading, ink(power)),
            text(super::words_of(content, power), Type::Small, PARCHMENT),
        ]);
        let picture = icon(sources, power, ink(power)).size(40.0, 40.0).margin(12.0, 0.0).left();
        row([picture, words.width(WIDTH / 2.0 - 76.0).left()]).named("powers.entry").height(64.0)
    };
    let columns =
        all[pager.shown(all.len())].chunks(ROWS).map(|half| column(half.iter().map(&mut entry)).width(WIDTH / 2.0));
    column([row(columns.collect::<Vec<_>>()).height(64.0 * ROWS as f32), pager.draw(sources, all.len())])
}
