//! Sets a tooltip out as cards, in two columns where one would be too tall for the screen.

use super::{Setting, WIDTH, comparison, era_of, gold, is_wordy, line, line_within, own_line, rule};
use crate::{
    controls::Action,
    ui::{Sources, element::*, theme::*},
};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::{
    camp::Outfit,
    content::{Content, ModKind},
    item::{self, Item, LineStyle, Reveal, TooltipLine},
};

const ICON: f32 = 52.0;
const DETAIL_WIDTH: f32 = 92.0;
/// A weapon's last properties are the lesser ones, and stand in pairs.
const LESSER_PROPERTIES: usize = 4;
/// The room between the tabs and the hints, less a card's own margins.
const TALLEST: f32 = 595.0;
/// The height of a card's last line: its price, or the word that it is worn.
const FOOT: f32 = 45.0;
/// How much too tall the guess at a full card is, at the least.
const OVERESTIMATE: f32 = 40.0;
/// The section with which an item's story begins: its Echoes, Burden, Desire and lore.
const STORY: u8 = 3;

/// Lines of one section stay together; a rule goes between sections.
fn section(line: &TooltipLine) -> u8 {
    match line.style {
        LineStyle::Name | LineStyle::Subtitle => 0,
        LineStyle::Property => 1,
        LineStyle::Implicit | LineStyle::Affix | LineStyle::Scaling => 2,
        LineStyle::Echo | LineStyle::Burden | LineStyle::Desire => STORY,
        LineStyle::Lore => STORY + 1,
    }
}

/// A cautious guess, since words are measured only after the cards have been chosen.
fn height(lines: &[TooltipLine], detailed: bool) -> f32 {
    let of = |line: &TooltipLine| {
        let (letters_a_row, row) = match line.style {
            LineStyle::Name => (20, 28.0),
            LineStyle::Property => (40, 16.0),
            _ if is_wordy(line) => (44, 17.0),
            _ if detailed && line.detail.is_some() => (28, 20.0),
            _ => (40, 20.0),
        };
        (line.text.chars().count() + if line.crafted { 10 } else { 0 }).div_ceil(letters_a_row) as f32 * row
    };
    lines.iter().map(of).sum::<f32>() + 18.0 * lines.chunk_by(|a, b| section(a) == section(b)).count() as f32
}

/// The lines of the first card, and of a second if they need one. The lore gives way where even that is full.
fn split(lines: &[TooltipLine], detailed: bool, room: f32) -> (&[TooltipLine], &[TooltipLine]) {
    let fits = height(lines, detailed) <= room;
    let before_the_story = lines.partition_point(|line| fits || section(line) < STORY);
    // Influence and Corruption can leave too many modifiers for one card.
    let that_fit = (1..=before_the_story).rfind(|&count| height(&lines[..count], detailed) <= room + OVERESTIMATE);
    let (first, second) = lines.split_at(that_fit.unwrap_or(before_the_story));
    let is_cramped = height(second, detailed) > TALLEST + OVERESTIMATE;
    (first, &second[..second.partition_point(|line| !is_cramped || line.style != LineStyle::Lore)])
}

fn is_unique(content: &Content, item: &Item, line: &TooltipLine) -> bool {
    let mut uniques = item.mods.iter().filter(|rolled| rolled.kind == ModKind::Unique);
    !line.inert && uniques.any(|rolled| item::modifier_line(content, item, rolled, Reveal::Player) == *line)
}

fn one_section(sources: &mut Sources, item: &Item, lines: &[TooltipLine]) -> Element {
    let (accent, detailed) = (era_of(sources.content, item).unwrap_or(PARCHMENT), sources.is_held(Action::Details));
    match lines[0].style {
        LineStyle::Name => {
            let words = column(lines.iter().map(|it| line_within(sources, it, accent, WIDTH - ICON - 10.0)));
            row([sources.icon(&item.base).size(ICON, ICON).inset(0.0, 0.0, 10.0, 0.0).left(), words.left()])
        }
        LineStyle::Property => {
            let (chief, lesser) = lines.split_at(lines.len().saturating_sub(LESSER_PROPERTIES));
            let half = |it: &TooltipLine| text(&it.text, Type::Small, MUTED).named("tooltip.line").width(WIDTH / 2.0);
            let pairs = lesser.chunks(2).map(|pair| row(pair.iter().map(half)).margin(0.0, 1.0));
            column(chief.iter().map(|it| line(sources, it, accent))).with(pairs)
        }
        _ => column(lines.iter().map(|it| match it.detail.as_ref().filter(|_| detailed) {
            None if is_unique(sources.content, item, it) => own_line(sources, it, accent),
            None => line(sources, it, accent),
            Some(detail) => {
                let detail = text(detail, Type::Small, BRASS).named("tooltip.detail").margin(0.0, 2.0);
                let words = line_within(sources, it, accent, WIDTH - DETAIL_WIDTH).left();
                layers([words, detail.anchored(Across::Right, Down::Top)])
            }
        })),
    }
}

fn item_card(sources: &mut Sources, item: &Item, lines: &[TooltipLine], foot: Option<Element>) -> Element {
    let edge = era_of(sources.content, item).unwrap_or(EDGE);
    let sections = lines.chunk_by(|a, b| section(a) == section(b)).map(|it| one_section(sources, item, it));
    let sections: Vec<_> = sections.chain(foot).collect();
    let ruled = sections.into_iter().flat_map(|section| [rule(sources, edge), section]).skip(1);
    card(edge, column(ruled).width(WIDTH))
}

fn price(sources: &mut Sources, setting: &Setting) -> Option<Element> {
    let (key, price, can_pay) = setting.price?;
    let words = text(sources.content.text(key), Type::Small, if can_pay { MUTED } else { HARM });
    let price = gold(sources, price, Type::Heading, if can_pay { GOLD } else { HARM }).named("tooltip.price");
    Some(layers([words.left(), price.right()]))
}

/// The item's card, and what wearing it would change. With the details key held, the worn item's card instead.
/// A second column goes on the side `away` from the item.
pub(in crate::ui) fn draw(
    sources: &mut Sources,
    outfit: &Outfit,
    item: &Item,
    setting: &Setting,
    away: Across,
) -> Element {
    let (content, belongings, detailed) =
        (sources.content, sources.client.belongings(), sources.is_held(Action::Details));
    let written = outfit.tooltip(item);
    let price = price(sources, setting);
    let room = if price.is_some() { TALLEST - FOOT } else { TALLEST };
    let (own, story) = split(&written, detailed, room);
    let mut near = vec![item_card(sources, item, own, price).named("tooltip")];
    let mut far =
        Vec::from_iter((!story.is_empty()).then(|| item_card(sources, item, story, None).named("tooltip.story")));

    if let Some(slot) = belongings.slot_for(content, item).filter(|_| setting.worn.is_none()) {
        match belongings.worn.get(&slot).filter(|_| detailed && story.is_empty()) {
            Some(worn) => {
                let label = text(content.text("tooltip.worn"), Type::Label, BRASS).centred();
                let lines = outfit.tooltip(&worn.item);
                let (shown, _) = split(&lines, detailed, TALLEST - FOOT);
                far.push(item_card(sources, &worn.item, shown, Some(label)).named("tooltip.worn"));
            }
            None => {
                let changes = comparison::lines(sources, outfit, item, slot);
                let needed = 50.0 + 19.0 * changes.len() as f32;
                let changes = card(EDGE, column(changes).width(WIDTH)).named("comparison");
                if height(&written, detailed) + needed <= room {
                    near.push(changes)
                } else if height(story, detailed) + needed <= TALLEST + OVERESTIMATE {
                    far.push(changes)
                } else if detailed {
                    // A deepened Remnant's story can fill its column, and then the two take turns.
                    far = vec![changes]
                }
            }
        }
    }
    let stack = |cards: Vec<Element>| column(cards.into_iter().map(|card| card.margin(1.0, 1.0)));
    row(if away == Across::Left { [far, near] } else { [near, far] }.map(stack))
}
