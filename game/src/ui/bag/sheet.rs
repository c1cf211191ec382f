//! The character sheet: level, attributes and every stat. The focus on one brings up where it comes from.

use super::{cells::heading, side::*, sources::sources_of};
use crate::{
    controls::Action,
    ui::{
        Sources,
        element::*,
        panel::{PanelContext, Signal},
        theme::*,
        tooltip::figures::Measure,
        widgets::*,
    },
};
use fyrox::core::color::Color;
use remnant_rules::{
    camp::Outfit,
    client::Client,
    command::Command,
    content::{Attribute, Stat},
};
use strum::IntoEnumIterator;

const ATTRIBUTE: &str = "sheet.attribute";
/// Its index is the figure's place in [`Figure::all`].
const STAT: &str = "sheet.stat";
const RESET: Id = Id("sheet.reset", 0);
const ROWS: usize = 14;
const ROW_HEIGHT: f32 = 21.5;
const HALF: f32 = SIDE_WIDTH / 2.0 - 6.0;

pub(super) struct Sheet {
    pager: Pager,
}

/// The two columns. A stat that is zero, and that nothing worn speaks of, is left out.
fn columns(outfit: &Outfit) -> [Vec<Measure>; 2] {
    let matters = |figure: &Measure| match *figure {
        Measure::Stat(stat) => {
            stat == Stat::Armour || outfit.total(stat) != 0.0 || !outfit.line(stat).sources.is_empty()
        }
        _ => true,
    };
    [Measure::offence().filter(matters).collect(), Measure::defence().filter(matters).collect()]
}

fn stat(sources: &Sources, outfit: &Outfit, figure: Measure) -> Element {
    let id = Id(STAT, Measure::all().position(|it| it == figure).unwrap_or_default());
    let ink = match figure {
        Measure::Stat(stat) => match outfit.line(stat) {
            line if line.total == line.base => PARCHMENT,
            line if (line.total > line.base) != figure.is_better_low() => AFFIX,
            _ => HARM,
        },
        _ => PARCHMENT,
    };
    let (glow, label) = if sources.is_focused(id) { (GOLD, GOLD) } else { (Color::TRANSPARENT, MUTED) };
    let name = text(figure.name(sources.content), Type::Body, label).margin(6.0, 0.0).left();
    let value = text(figure.written(figure.of(outfit)), Type::Body, ink).margin(6.0, 0.0).right();
    frame("highlight", glow, 8.0).with([name, value]).height(ROW_HEIGHT).id(id)
}

fn attribute(sources: &Sources, outfit: &Outfit, attribute: Attribute, can_spend: bool) -> Element {
    let figure = Measure::Stat(Stat::Attribute(attribute));
    let value = text(figure.written(figure.of(outfit)), Type::Banner, PARCHMENT).named("sheet.points").centred();
    let name = text(figure.name(sources.content), Type::Label, BRASS).centred();
    let plus = can_spend.then(|| text("+", Type::Banner, GOLD).named("sheet.plus").margin(14.0, 0.0).right());
    let socket = well(sources, Id(ATTRIBUTE, attribute as usize), None).handled(Handling::Repeat);
    socket.with([column([value, name]).centred()]).with(plus).size(SIDE_WIDTH / 3.0 - 4.0, 70.0).margin(2.0, 0.0)
}

impl Sheet {
    pub fn new() -> Self {
        Self { pager: Pager::new("sheet.page", ROWS) }
    }
}

fn unspent(client: &Client) -> u32 {
    client.character().growth.unspent(client.content().growth(), client.character().level)
}

impl Side for Sheet {
    fn title(&self) -> &'static str {
        "sheet.title"
    }

    fn draw(&self, sources: &mut Sources, outfit: &Outfit) -> Element {
        let (content, character, points) = (sources.content, sources.client.character(), unspent(sources.client));
        let progress = character.growth.progress(content.growth(), character.level);
        let level = text(content.phrase("sheet.level", &[("level", &character.level.get())]), Type::Title, PARCHMENT);
        let experience = content.phrase("sheet.experience", &[("now", &progress.now), ("next", &progress.max)]);
        let left = text(
            content.phrase("sheet.unspent", &[("points", &points)]),
            Type::Body,
            if points > 0 { GOLD } else { MUTED },
        );
        let has_spent = Attribute::iter().any(|it| character.growth.spent(it) > 0);
        let can_reset = has_spent && sources.client.hero().in_camp;

        let lists = columns(outfit);
        let longest = lists[0].len().max(lists[1].len());
        let shown = self.pager.shown(longest);
        let list = |key, figures: &[Measure]| {
            let rows = figures.iter().take(shown.end).skip(shown.start).map(|&figure| stat(sources, outfit, figure));
            column([heading(content.text(key), gap(0.0, 0.0)).margin(4.0, 0.0)]).with(rows).width(HALF)
        };
        let lists = row([list("sheet.offence", &lists[0]), gap(12.0, 0.0), list("sheet.defence", &lists[1])]);
        column([
            layers([level.left(), text(experience, Type::Small, MUTED).right()]).margin(2.0, 0.0).height(30.0),
            bar("sheet.experience", SIDE_WIDTH - 4.0, 10.0, progress.fraction(), GOLD).inset(2.0, 2.0, 2.0, 12.0),
            row(Attribute::iter().map(|it| attribute(sources, outfit, it, points > 0))),
            layers([
                left.named("sheet.unspent").margin(4.0, 0.0).left(),
                button_if(sources, RESET, content.text("sheet.reset"), can_reset).right(),
            ])
            .inset(0.0, 8.0, 2.0, 6.0),
            lists.height(30.0 + ROW_HEIGHT * ROWS as f32),
            self.pager.draw(sources, longest),
        ])
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) -> bool {
        match signal {
            Signal::Activate(Id(ATTRIBUTE, index)) => {
                Attribute::iter().nth(index).into_iter().for_each(|it| context.command(Command::SpendPoint(it)));
            }
            Signal::Repeated(Id(ATTRIBUTE, index), times) => {
                let points = Attribute::iter().nth(index).into_iter().cycle();
                let points = points.take(times.min(unspent(context.client) as usize));
                points.for_each(|it| context.command(Command::SpendPoint(it)));
            }
            Signal::Secondary(Id(ATTRIBUTE, index)) => {
                Attribute::iter().nth(index).into_iter().for_each(|it| context.command(Command::SpendAllPoints(it)));
            }
            Signal::Activate(RESET) => context.command(Command::ResetPoints),
            Signal::Step(..) | Signal::Scroll(_) => {
                let [offence, defence] = columns(
                    &Outfit::of(context.client.content(), context.client.character()).in_the_place_of(context.client),
                );
                self.pager.handle(signal, offence.len().max(defence.len()));
                return false;
            }
            _ => return false,
        }
        true
    }

    fn hints(&self, focus: Id, client: &Client) -> Option<Hints> {
        let spending = || vec![(Action::Confirm, "sheet.spend_held"), (Action::Secondary, "sheet.spend_all")];
        (focus.0 == ATTRIBUTE && unspent(client) > 0).then(spending)
    }

    fn note(&self, id: Id, sources: &mut Sources, outfit: &Outfit) -> Option<Element> {
        let figure = match id {
            Id(ATTRIBUTE, index) => Measure::Stat(Stat::Attribute(Attribute::iter().nth(index)?)),
            Id(STAT, index) => Measure::all().nth(index)?,
            _ => return None,
        };
        Some(sources_of(sources, outfit, figure))
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id(ATTRIBUTE, 0))
    }
}
