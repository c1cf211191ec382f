//! An item's tooltip. The rules write its lines, so that a sealed modifier cannot be given away here.

mod comparison;
pub(super) mod figures;

use crate::{
    controls::Action,
    present::era_colour,
    ui::{Sources, element::*, theme::*},
};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    belongings::Slot,
    camp::Outfit,
    content::Content,
    item::{Item, LineStyle, TooltipLine},
};

pub(super) const WIDTH: f32 = 316.0;
pub(super) const CRAFTED: Color = Color::opaque(214, 178, 255);
const DETAIL_WIDTH: f32 = 92.0;
/// With more lines than this in all, the comparison stands beside the item rather than under it.
const MOST_STACKED: usize = 22;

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

pub(super) fn line_within(sources: &mut Sources, line: &TooltipLine, accent: Color, width: f32) -> Element {
    let (name, style, colour, mark) = match line.style {
        _ if line.inert => ("tooltip.inert", Type::Lore, faded(MUTED, 0.8), None),
        _ if line.crafted => ("tooltip.crafted", Type::Body, CRAFTED, None),
        LineStyle::Name => ("tooltip.name", Type::Title, accent, None),
        LineStyle::Subtitle => ("tooltip.line", Type::Small, MUTED, None),
        LineStyle::Affix => ("tooltip.affix", Type::Body, AFFIX, None),
        LineStyle::Implicit | LineStyle::Scaling => ("tooltip.line", Type::Body, MUTED, None),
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
        Some(mark) => {
            let mark = sources.mark(mark, colour).size(18.0, 18.0).anchored(Across::Left, Down::Top);
            row([mark, words.named(name).width(width - 25.0).inset(7.0, 0.0, 0.0, 0.0)]).margin(0.0, 2.0)
        }
    }
}

/// Lines of one section stay together; a rule goes between sections.
fn section(style: LineStyle) -> u8 {
    match style {
        LineStyle::Name | LineStyle::Subtitle => 0,
        LineStyle::Property => 1,
        LineStyle::Implicit | LineStyle::Affix | LineStyle::Scaling => 2,
        LineStyle::Echo | LineStyle::Burden | LineStyle::Desire => 3,
        LineStyle::Lore => 4,
    }
}

fn body(sources: &mut Sources, item: &Item, written: &[TooltipLine]) -> Vec<Element> {
    const ICON: f32 = 52.0;
    let (era, detailed) = (era_of(sources.content, item), sources.is_held(Action::Details));
    let accent = era.unwrap_or(PARCHMENT);
    let (head, rest) = written.split_at(written.partition_point(|line| section(line.style) == 0));
    let head = column(head.iter().map(|it| line_within(sources, it, accent, WIDTH - ICON - 10.0)));
    let icon = sources.icon(&item.base).size(ICON, ICON).inset(0.0, 0.0, 10.0, 0.0);
    let (mut lines, mut last_section) = (vec![row([icon.left(), head.left()])], 0);
    for written in rest {
        if std::mem::replace(&mut last_section, section(written.style)) != last_section {
            lines.push(rule(sources, era.unwrap_or(EDGE)));
        }
        lines.push(match written.detail.as_ref().filter(|_| detailed) {
            None => line(sources, written, accent),
            Some(detail) => layers([
                line_within(sources, written, accent, WIDTH - DETAIL_WIDTH).left(),
                text(detail, Type::Small, BRASS)
                    .named("tooltip.detail")
                    .margin(0.0, 2.0)
                    .anchored(Across::Right, Down::Top),
            ]),
        });
    }
    lines
}

fn framed(content: &Content, item: &Item, lines: Vec<Element>) -> Element {
    card(era_of(content, item).unwrap_or(EDGE), column(lines).width(WIDTH)).anchored(Across::Left, Down::Top)
}

fn footer(sources: &mut Sources, item: &Item, setting: &Setting) -> Option<Element> {
    let (key, price, can_pay) = setting.price?;
    let words = text(sources.content.text(key), Type::Small, if can_pay { MUTED } else { HARM });
    let price = gold(sources, price, Type::Heading, if can_pay { GOLD } else { HARM }).named("tooltip.price");
    let edge = era_of(sources.content, item).unwrap_or(EDGE);
    Some(column([rule(sources, edge), layers([words.left(), price.right()])]))
}

/// The item's card, and what wearing it would change. With the details key held, the worn item's card instead.
pub(super) fn draw(sources: &mut Sources, outfit: &Outfit, item: &Item, setting: &Setting) -> Element {
    let (content, belongings) = (sources.content, sources.session.belongings());
    let written = outfit.tooltip(item);
    let mut lines = body(sources, item, &written);
    lines.extend(footer(sources, item, setting));
    let own = framed(content, item, lines).named("tooltip");

    let slot = belongings.slot_for(content, item).filter(|_| setting.worn.is_none());
    let Some(slot) = slot else { return own };
    if let Some(worn) = belongings.worn.get(&slot).filter(|_| sources.is_held(Action::Details)) {
        let mut lines = vec![text(content.text("tooltip.worn"), Type::Label, BRASS).inset(0.0, 0.0, 0.0, 4.0)];
        lines.extend(body(sources, &worn.item, &outfit.tooltip(&worn.item)));
        return row([framed(content, &worn.item, lines).named("tooltip.worn"), gap(4.0, 0.0), own]);
    }
    let changes = comparison::lines(sources, outfit, item, slot);
    let is_tall = written.len() + changes.len() > MOST_STACKED;
    let changes = card(EDGE, column(changes).width(WIDTH)).named("comparison").anchored(Across::Left, Down::Top);
    if is_tall { row([changes, gap(4.0, 0.0), own]) } else { column([own, gap(0.0, 4.0), changes]) }
}
