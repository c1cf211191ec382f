//! An item's tooltip. The rules write its lines, so that a sealed modifier cannot be given away here.

mod cards;
mod comparison;
pub(super) mod figures;

pub(super) use cards::draw;

use crate::{
    colours::era_colour,
    ui::{Sources, element::*, theme::*},
};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    belongings::Slot,
    content::Content,
    item::{Item, LineStyle, TooltipLine},
};

pub(super) const WIDTH: f32 = 316.0;
const CRAFTED: Color = Color::opaque(214, 178, 255);

/// What a tooltip says besides the item's own lines.
#[derive(Default)]
pub(super) struct Setting {
    /// Where it is worn, if it is.
    pub worn: Option<Slot>,
    /// The key of what the price is for, the price, and whether it can be met.
    pub price: Option<(&'static str, u64, bool)>,
}

pub(super) fn era_of(content: &Content, item: &Item) -> Option<Color> {
    item.remnant().map(|remnant| era_colour(content, Some(&remnant.era)))
}

pub(super) fn rule(sources: &mut Sources, colour: Color) -> Element {
    sources.mark("rule", colour).size(WIDTH, 10.0).margin(0.0, 4.0)
}

/// An amount of gold, after a coin.
pub(super) fn gold(sources: &mut Sources, amount: u64, style: Type, ink: Color) -> Element {
    let coin = sources.mark("coin", GOLD).size(style.size(), style.size()).inset(0.0, 0.0, 4.0, 0.0);
    row([coin.left(), text(amount.to_string(), style, ink).named("amount").left()])
}

/// `accent` is the item's own colour.
pub(super) fn line(sources: &mut Sources, line: &TooltipLine, accent: Color) -> Element {
    line_within(sources, line, accent, WIDTH)
}

/// Such a line is set smaller, so that four Echoes fit on a card.
fn is_wordy(line: &TooltipLine) -> bool {
    matches!(line.style, LineStyle::Echo | LineStyle::Burden) && line.text.chars().count() > 100
}

pub(super) fn line_within(sources: &mut Sources, line: &TooltipLine, accent: Color, width: f32) -> Element {
    let (name, style, colour, mark) = match line.style {
        _ if line.inert => ("tooltip.inert", Type::Lore, faded(MUTED, 0.8), None),
        _ if line.crafted => ("tooltip.crafted", Type::Body, CRAFTED, None),
        LineStyle::Name => ("tooltip.name", Type::Title, accent, None),
        LineStyle::Subtitle => ("tooltip.line", Type::Small, MUTED, None),
        LineStyle::Affix => ("tooltip.affix", Type::Body, AFFIX, None),
        LineStyle::Implicit | LineStyle::Scaling => ("tooltip.line", Type::Body, MUTED, None),
        LineStyle::Echo if is_wordy(line) => ("tooltip.echo", Type::Small, ECHO, Some("echo")),
        LineStyle::Burden if is_wordy(line) => ("tooltip.burden", Type::Small, HARM, Some("burden")),
        LineStyle::Echo => ("tooltip.echo", Type::Body, ECHO, Some("echo")),
        LineStyle::Burden => ("tooltip.burden", Type::Body, HARM, Some("burden")),
        LineStyle::Desire => ("tooltip.desire", Type::Body, GOLD, Some("seal")),
        LineStyle::Lore => ("tooltip.line", Type::Lore, MUTED, None),
        LineStyle::Property => ("tooltip.line", Type::Body, PARCHMENT, None),
    };
    let words = match line.crafted {
        true => text(sources.content.phrase("tooltip.crafted", &[("text", &line.text)]), style, colour),
        false => text(&line.text, style, colour),
    };
    match mark {
        None => words.named(name).width(width).margin(0.0, 1.0),
        Some(mark) => marked(sources.mark(mark, colour), words.named(name), width),
    }
}

fn marked(mark: Element, words: Element, width: f32) -> Element {
    let mark = mark.size(18.0, 18.0).anchored(Across::Left, Down::Top);
    row([mark, words.width(width - 25.0).inset(7.0, 0.0, 0.0, 0.0)]).margin(0.0, 2.0)
}

/// The line of a Remnant's own modifier, which is the reason to want its base.
fn own_line(sources: &mut Sources, line: &TooltipLine, accent: Color) -> Element {
    let words = text(&line.text, Type::Body, PARCHMENT.lerp(accent, 0.25)).named("tooltip.own");
    marked(sources.mark("star", accent), words, WIDTH)
}
