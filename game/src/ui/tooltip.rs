//! An item's tooltip. The rules write its lines, so that a sealed modifier cannot be given away here.

use super::{Sources, element::*, theme::*};
use crate::present::era_colour;
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::item::{self, Item, LineStyle, TooltipLine};

pub(super) const WIDTH: f32 = 320.0;

pub(super) fn rule(sources: &mut Sources, colour: Color) -> Element {
    sources.mark("rule", colour).size(WIDTH, 10.0).margin(0.0, 5.0)
}

/// `accent` is the item's own colour.
pub(super) fn line(sources: &mut Sources, line: &TooltipLine, accent: Color) -> Element {
    let (name, style, colour, mark) = match line.style {
        LineStyle::Name => ("tooltip.name", Type::Title, accent, None),
        LineStyle::Subtitle => ("tooltip.line", Type::Small, MUTED, None),
        LineStyle::Affix => ("tooltip.line", Type::Body, AFFIX, None),
        LineStyle::Implicit | LineStyle::Scaling => ("tooltip.line", Type::Body, MUTED, None),
        LineStyle::Echo => ("tooltip.echo", Type::Body, ECHO, Some("echo")),
        LineStyle::Burden => ("tooltip.burden", Type::Body, HARM, Some("burden")),
        LineStyle::Desire => ("tooltip.desire", Type::Body, GOLD, Some("seal")),
        LineStyle::Lore => ("tooltip.line", Type::Lore, MUTED, None),
        _ => ("tooltip.line", Type::Body, PARCHMENT, None),
    };
    let words = text(&line.text, style, colour).named(name);
    match mark {
        None => words.margin(0.0, 1.0),
        Some(mark) => {
            let mark = sources.mark(mark, colour).size(18.0, 18.0).anchored(Across::Left, Down::Top);
            row([mark, words.width(WIDTH - 32.0).margin(7.0, 0.0)]).margin(0.0, 3.0)
        }
    }
}

/// Lines of one section stay together; a rule goes between sections.
fn section(style: LineStyle) -> u8 {
    match style {
        LineStyle::Name | LineStyle::Subtitle => 0,
        LineStyle::Echo | LineStyle::Burden | LineStyle::Desire => 2,
        LineStyle::Lore => 3,
        _ => 1,
    }
}

pub(super) fn draw(sources: &mut Sources, item: &Item) -> Element {
    let era = item.remnant().map(|remnant| era_colour(sources.content, Some(&remnant.era)));
    let (mut lines, mut last_section) = (Vec::new(), 0);
    for written in item::tooltip_for(sources.content, item, sources.session.belongings()) {
        if std::mem::replace(&mut last_section, section(written.style)) != last_section {
            lines.push(rule(sources, era.unwrap_or(EDGE)));
        }
        lines.push(line(sources, &written, era.unwrap_or(PARCHMENT)));
    }
    card(era.unwrap_or(EDGE), column(lines).width(WIDTH)).named("tooltip")
}
