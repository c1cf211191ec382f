//! What wearing an item would change: the character sheet's figures after it, less those before.

use super::figures::Measure;
use crate::ui::{Sources, element::*, theme::*};
use remnant_rules::{
    belongings::Slot,
    camp::Outfit,
    content::{Effect, ModKind},
    item::{self, Item, Reveal},
};

/// Past this many, the rest are only counted.
const MOST_CHANGES: usize = 12;

fn change(sources: &mut Sources, label: String, amount: String, is_better: bool) -> Element {
    let (name, mark, ink) =
        if is_better { ("comparison.better", "arrow_up", STAMINA) } else { ("comparison.worse", "arrow_down", HARM) };
    let mark = sources.mark(mark, ink).size(12.0, 12.0).inset(6.0, 0.0, 0.0, 0.0);
    let amount = row([text(amount, Type::Label, ink).left(), mark.left()]);
    layers([text(label, Type::Small, PARCHMENT).inset(0.0, 1.0, 70.0, 1.0).left(), amount.right()]).named(name)
}

/// What no figure shows: granted abilities, and stats that wait on a condition.
fn powers(sources: &Sources, item: &Item) -> Vec<(String, bool)> {
    let content = sources.content;
    let named = item.active_mods().filter(|_| !item.is_inert(content)).filter_map(|rolled| {
        let modifier = rolled.modifier(content)?;
        let words = match &modifier.effect {
            Effect::Stat { when, .. } if *when == Default::default() => return None,
            Effect::Ability(_) if rolled.kind == ModKind::Echo => modifier.name.clone(),
            _ => item::modifier_line(content, item, rolled, Reveal::Player).text,
        };
        Some((words, rolled.kind != ModKind::Burden))
    });
    named.collect()
}

pub(super) fn lines(sources: &mut Sources, outfit: &Outfit, item: &Item, slot: Slot) -> Vec<Element> {
    let (content, belongings) = (sources.content, sources.client.belongings());
    let displaced: Vec<_> =
        belongings.displaced_by(content, item, slot).iter().map(|it| &belongings.worn[it].item).collect();
    let names: Vec<_> = displaced.iter().map(|worn| worn.name(content)).collect();
    let heading = match names.is_empty() {
        true => content.text("tooltip.if_worn").into(),
        false => content.phrase("tooltip.in_place_of", &[("item", &names.join(content.text("item.and")))]),
    };
    let mut lines = vec![text(heading, Type::Label, BRASS).inset(0.0, 0.0, 0.0, 3.0)];

    let tried = outfit.trying(item, slot);
    for figure in Measure::all().filter(|&figure| figure != Measure::Hit) {
        let by = figure.of(&tried) - figure.of(outfit);
        if let Some(amount) = figure.change(by) {
            lines.push(change(sources, figure.name(content), amount, (by > 0.0) != figure.is_better_low()));
        }
    }
    let lost: Vec<_> = displaced.iter().flat_map(|worn| powers(sources, worn)).collect();
    let gained = powers(sources, item);
    for (list, other, key, gains) in [(&gained, &lost, "tooltip.gained", true), (&lost, &gained, "tooltip.lost", false)]
    {
        for (words, is_good) in list.iter().filter(|power| !other.contains(power)) {
            lines.push(change(sources, words.clone(), content.text(key).into(), *is_good == gains));
        }
    }
    if lines.len() > 2 + MOST_CHANGES {
        let count = lines.split_off(1 + MOST_CHANGES).len();
        lines.push(text(content.phrase("tooltip.more_changes", &[("count", &count)]), Type::Small, MUTED));
    } else if lines.len() == 1 {
        lines.push(text(content.text("tooltip.no_change"), Type::Small, MUTED));
    }
    lines
}
