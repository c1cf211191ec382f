//! What wearing an item would change: the powers gained and lost, then the character sheet's figures after it, less those before.

use super::figures::Measure;
use crate::ui::{Sources, element::*, theme::*};
use remnant_rules::{
    belongings::Slot,
    camp::{self, Outfit},
    content::{Effect, ModKind, Stat},
    item::{self, Item, Reveal},
};

/// Past this many lines, figures are only counted. Powers never are, and leave room for the chief figures.
const MOST_CHANGES: usize = 12;
const CHIEF_FIGURES: usize = 4;

fn change(sources: &mut Sources, label: String, amount: String, is_better: bool) -> Element {
    let (name, mark, ink) =
        if is_better { ("comparison.better", "arrow_up", STAMINA) } else { ("comparison.worse", "arrow_down", HARM) };
    let mark = sources.mark(mark, ink).size(12.0, 12.0).inset(6.0, 0.0, 0.0, 0.0);
    let amount = row([text(amount, Type::Label, ink).left(), mark.left()]);
    layers([text(label, Type::Small, PARCHMENT).inset(0.0, 1.0, 70.0, 1.0).left(), amount.right()]).named(name)
}

/// Echoes and Burdens, and what no figure shows: granted abilities, and stats that wait on a condition.
fn powers(sources: &Sources, item: &Item) -> Vec<(String, bool)> {
    let content = sources.content;
    let named = item.active_mods().filter(|_| !item.is_inert(content)).filter_map(|rolled| {
        let modifier = rolled.modifier(content)?;
        let words = match &modifier.effect {
            _ if matches!(rolled.kind, ModKind::Echo | ModKind::Burden) => modifier.name.clone(),
            Effect::Stat { when, .. } if *when == Default::default() => return None,
            _ => item::modifier_line(content, item, rolled, Reveal::Player).text,
        };
        Some((words, rolled.kind != ModKind::Burden))
    });
    let rite = content.rite_of(&item.base).filter(|_| item.remnant().is_some_and(|it| it.is_awakened()));
    rite.map(|rite| (rite.name.clone(), true)).into_iter().chain(named).collect()
}

/// The change in damage if the hero's points were moved to suit the weapon, which costs nothing.
fn respecced(sources: &mut Sources, outfit: &Outfit, weapon: &Item, slot: Slot) -> Option<Element> {
    let (content, figure) = (sources.content, Measure::DamagePerSecond);
    let (attribute, character) = camp::respec_for(content, sources.client.character(), weapon)?;
    let by = figure.of(&Outfit::of(content, &character).in_the_place_of(sources.client).trying(weapon, slot))
        - figure.of(outfit);
    let attribute = Measure::Stat(Stat::Attribute(attribute)).name(content);
    let label = content.phrase("tooltip.respecced", &[("attribute", &attribute)]);
    let line = change(sources, label, figure.change(by).unwrap_or_else(|| figure.written(0.0)), by >= 0.0);
    Some(layers([line.inset(12.0, 0.0, 0.0, 0.0)]).named("comparison.respec"))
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

    let lost: Vec<_> = displaced.iter().flat_map(|worn| powers(sources, worn)).collect();
    let gained = powers(sources, item);
    for (list, other, key, gains) in [(&gained, &lost, "tooltip.gained", true), (&lost, &gained, "tooltip.lost", false)]
    {
        for (words, is_good) in list.iter().filter(|power| !other.contains(power)) {
            lines.push(change(sources, words.clone(), content.text(key).into(), *is_good == gains));
        }
    }
    let most = (1 + MOST_CHANGES).max(lines.len() + CHIEF_FIGURES);
    let tried = outfit.trying(item, slot);
    for figure in Measure::all().filter(|&figure| figure != Measure::Hit) {
        let by = figure.of(&tried) - figure.of(outfit);
        if let Some(amount) = figure.change(by) {
            lines.push(change(sources, figure.name(content), amount, (by > 0.0) != figure.is_better_low()));
            lines
                .extend((figure == Measure::DamagePerSecond).then(|| respecced(sources, outfit, item, slot)).flatten());
        }
    }
    if lines.len() > most + 1 {
        let count = lines.split_off(most).len();
        lines.push(text(content.phrase("tooltip.more_changes", &[("count", &count)]), Type::Small, MUTED));
    } else if lines.len() == 1 {
        lines.push(text(content.text("tooltip.no_change"), Type::Small, MUTED));
    }
    let is_sealed = item.remnant().is_some_and(|remnant| !remnant.is_awakened());
    lines.extend(
        is_sealed.then(|| text(content.text("tooltip.without_echoes"), Type::Small, GOLD).named("comparison.sealed")),
    );
    lines
}
