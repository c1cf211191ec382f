//! The exact odds of influence or Corruption for one item, shown before anything is paid, and then what came of it.

use super::shards::price;
use crate::ui::{
    Sources,
    element::*,
    panel::*,
    theme::*,
    tooltip::{self, Setting},
    widgets::*,
};
use fyrox::{core::color::Color, gui::HorizontalAlignment as Across};
use remnant_rules::{
    camp::{CampEvent, Outfit, Request, Work},
    command::Command,
    content::{Content, OutcomeVerdict},
    event::Event,
    item::{self, Item, Prospect},
    units::ItemUid,
};

const CONFIRM: Id = Id("odds.confirm", 0);
const LEAVE: Id = Id("odds.leave", 0);
const WIDTH: f32 = 496.0;
const CHANCE_WIDTH: f32 = 76.0;

pub(super) struct OddsPanel {
    item: ItemUid,
    work: Work,
    /// As they were before the job, which changes them.
    prospects: Vec<Prospect>,
    pager: Pager,
    is_done: bool,
}

impl OddsPanel {
    pub fn new(content: &Content, uid: ItemUid, item: &Item, work: Work) -> Self {
        let (prospects, a_page) = match &work {
            Work::Corrupt(era) => (item::corruption_odds(content, item, era), 12),
            Work::Influence(era) => (item::influence_odds(content, item, era), 6),
            _ => (Vec::new(), 1),
        };
        Self { item: uid, work, prospects, pager: Pager::new("odds.page", a_page), is_done: false }
    }

    fn corrupts(&self) -> bool {
        matches!(self.work, Work::Corrupt(_))
    }

    fn result(&self, item: &Item) -> Option<&Prospect> {
        let id = if self.corrupts() { &item.corruption()?.outcome } else { &item.influence()?.id };
        self.prospects.iter().find(|prospect| self.is_done && prospect.id == *id)
    }

    fn prospect(&self, content: &Content, prospect: &Prospect, result: Option<&Prospect>) -> Element {
        let (verdict, colour) = match prospect.verdict {
            _ if !self.corrupts() => (None, AFFIX),
            OutcomeVerdict::Better => (Some(content.text("odds.better")), STAMINA),
            OutcomeVerdict::Worse => (Some(content.text("odds.worse")), HARM),
            _ => (Some(content.text("odds.mixed")), GOLD),
        };
        let percent = content.phrase("odds.percent", &[("percent", &format!("{:.1}", prospect.chance() * 100.0))]);
        let fraction = content.phrase("odds.fraction", &[("weight", &prospect.weight), ("all", &prospect.out_of)]);
        let chance =
            column([text(percent, Type::Label, PARCHMENT).centred(), text(fraction, Type::Small, MUTED).centred()]);
        let name = layers([text(&prospect.name, Type::Label, colour).left()])
            .with(verdict.map(|verdict| text(verdict, Type::Small, faded(colour, 0.8)).right()));
        let (style, room) = if self.corrupts() { (Type::Small, 1.0) } else { (Type::Body, 6.0) };
        let words = column([name, text(&prospect.text, style, PARCHMENT)]).width(WIDTH - CHANCE_WIDTH - 12.0);
        let has_come = result == Some(prospect);
        let line = panel(WELL.lerp(colour, if has_come { 0.3 } else { 0.06 }), Color::TRANSPARENT, 0.0)
            .with([row([chance.width(CHANCE_WIDTH).left(), words.left()]).margin(0.0, room)])
            .with(has_come.then(|| frame("socket_lit", colour, 14.0)));
        line.named("odds.line").margin(0.0, 1.0).opacity(if result.is_some() && !has_come { 0.35 } else { 1.0 })
    }

    fn answers(&self, sources: &mut Sources, item: &Item, job: &str) -> Element {
        let content = sources.content;
        if self.is_done {
            return layers([button(sources, LEAVE, content.text("menu.close")).width(150.0).right()]);
        }
        let can_pay = sources.client.character().can_craft(content, item, &self.work).is_ok();
        let buttons = row([
            button(sources, LEAVE, content.text("odds.cancel")).margin(6.0, 0.0),
            button_if(sources, CONFIRM, job, can_pay),
        ]);
        layers(price(sources, item, &self.work).map(|price| price.named("odds.price").left())).with([buttons.right()])
    }
}

impl Panel for OddsPanel {
    fn draw(&self, sources: &mut Sources) -> Element {
        let (content, client) = (sources.content, sources.client);
        let Some(item) = client.belongings().find(self.item).map(|(_, owned)| &owned.item) else { return layers([]) };
        let (job, warning) = match self.corrupts() {
            true => (content.text("bench.corrupt"), content.text("odds.corrupt")),
            false => (content.text("bench.influence"), content.text("odds.influence")),
        };
        let (result, count) = (self.result(item), self.prospects.len());
        let head = match result {
            Some(result) => {
                text(content.phrase("odds.result", &[("name", &result.name)]), Type::Heading, GOLD).named("odds.result")
            }
            None => text(warning, Type::Body, PARCHMENT),
        };
        let shown = &self.prospects[self.pager.shown(count)];
        let inside = column([layers([head.centred().margin(30.0, 0.0)]).height(44.0)])
            .with(shown.iter().map(|prospect| self.prospect(content, prospect, result)))
            .with((shown.len() < count).then(|| self.pager.draw(sources, count)))
            .with([self.answers(sources, item, job).inset(0.0, 10.0, 0.0, 0.0)]);
        // As if it were worn, since what wearing it would change is beside the point here.
        let setting = Setting { worn: client.belongings().slot_for(content, item), ..Setting::default() };
        let card = tooltip::draw(
            sources,
            &Outfit::of(content, client.character()).in_the_place_of(client),
            item,
            &setting,
            Across::Right,
        );
        veil(row([window(job, inside.width(WIDTH)).named("odds").left(), card.margin(4.0, 0.0).left()]).centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        self.pager.handle(signal, self.prospects.len());
        match signal {
            Signal::Activate(LEAVE) => context.close(),
            Signal::Activate(CONFIRM) if !self.is_done => {
                context.command(Command::Camp(Request::Craft(self.item, self.work.clone())));
                // So that a second press does not pay twice.
                context.focus = Some(LEAVE);
            }
            _ => {}
        }
    }

    fn on_event(&mut self, event: &Event, context: &mut PanelContext) {
        match *event {
            Event::Camp { news: CampEvent::Crafted { item, .. }, .. } if item == self.item => {
                self.is_done = true;
                let result = context.client.belongings().find(item).and_then(|(_, owned)| self.result(&owned.item));
                let is_bad = result.is_some_and(|result| result.verdict == OutcomeVerdict::Worse);
                context.sound(if is_bad { "reveal_burden" } else { "reveal_echo" });
            }
            // The bench under it hears no events, so it is closed from here.
            Event::TransitionStarted { .. } => (0..2).for_each(|_| context.close()),
            _ => {}
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(LEAVE)
    }
}
