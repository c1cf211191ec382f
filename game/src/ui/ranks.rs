//! The cards of ranks 2 and 3: the choice of an Echo, and a Burden turned into a boon. Each waits for a lull.

use super::{Sources, element::*, hud, panel::*, theme::*, tooltip, widgets::*};
use crate::colours::era_colour;
use remnant_rules::{
    camp::Request,
    client::Client,
    command::Command,
    content::{Content, ModKind},
    event::Event,
    item::{self, HIGHEST_RANK, Item, Reveal, RolledMod},
    units::ItemUid,
};
use std::collections::VecDeque;

const OFFERED: &str = "rank.echo";
const TAKE: Id = Id("rank.take", 0);
const LEAVE: Id = Id("rank.leave", 0);
const ECHO_WIDTH: f32 = 262.0;
/// It must have been quiet for this many seconds, since the card takes the controls.
const LULL: f32 = 1.5;

/// The Remnants whose cards have not been shown.
#[derive(Default)]
pub(super) struct RankNews {
    waiting: VecDeque<ItemUid>,
    quiet: f32,
}

impl RankNews {
    /// Gives a card once there is a moment for it.
    pub fn advance(&mut self, client: &Client, seconds: f32, is_free: bool) -> Option<RankCard> {
        self.quiet =
            if is_free && hud::is_calm(client) && !client.is_travelling() { self.quiet + seconds } else { 0.0 };
        for event in client.events() {
            if let Event::RankReached { player, item, .. } = *event
                && player == client.me()
            {
                self.waiting.push_back(item);
                self.quiet = 0.0;
            }
        }
        self.waiting.retain(|&item| client.belongings().find(item).is_some());
        (self.quiet >= LULL).then(|| self.waiting.pop_front()).flatten().map(RankCard::new)
    }
}

/// Taking an Echo needs two presses in two places, so that a blow meant for an enemy cannot choose one.
pub(super) struct RankCard {
    item: ItemUid,
    chosen: Option<usize>,
}

/// The item's own era if that has the Echo, and else the first that does.
fn era_of<'a>(content: &'a Content, item: &'a Item, echo: &String) -> &'a str {
    let lists = |pool: &str| content.remnant_pool(pool).is_some_and(|pool| pool.echoes.contains(echo));
    let foreign = || content.eras().iter().find(|era| lists(&era.pool)).map_or("", |era| &era.id);
    item.remnant().filter(|remnant| lists(&remnant.pool)).map_or_else(foreign, |remnant| &remnant.era)
}

impl RankCard {
    pub fn new(item: ItemUid) -> Self {
        Self { item, chosen: None }
    }

    fn offer<'a>(&self, client: &'a Client) -> &'a [RolledMod] {
        let remnant = client.belongings().find(self.item).and_then(|(_, owned)| owned.item.remnant());
        remnant.map_or(&[], |remnant| remnant.echoes_offered())
    }

    fn echo(&self, sources: &mut Sources, item: &Item, index: usize, echo: &RolledMod) -> Element {
        let (content, is_chosen) = (sources.content, self.chosen == Some(index));
        let era = content.era(era_of(content, item, &echo.id));
        let colour = era_colour(content, era.map(|era| era.id.as_str()));
        let name = content.modifier(&echo.id).map_or(&echo.id, |modifier| &modifier.name);
        let origin = era.map(|era| content.phrase("rank.echo_of", &[("era", &era.name)]));
        let words = column([
            sources.mark("echo", colour).size(40.0, 40.0).margin(0.0, 4.0).centred(),
            text(name, Type::Heading, ECHO).centred(),
            text(origin.unwrap_or_default(), Type::Small, colour).centred(),
            divider(faded(colour, 0.6), ECHO_WIDTH - 80.0),
            text(item::describe_rolled(content, echo), Type::Body, PARCHMENT).centred(),
        ]);
        let mark = is_chosen.then(|| {
            layers([
                frame("socket_lit", GOLD, 14.0),
                column([sources.mark("tick", GOLD).size(20.0, 20.0).right()]).margin(10.0, 10.0),
            ])
        });
        let socket = well(sources, Id(OFFERED, index), None);
        socket.with([words.margin(14.0, 12.0)]).with(mark).width(ECHO_WIDTH).margin(4.0, 0.0)
    }

    fn choice(&self, sources: &mut Sources, item: &Item) -> Element {
        let (content, offer) = (sources.content, self.offer(sources.client));
        let echoes: Vec<_> = offer.iter().enumerate().map(|(at, echo)| self.echo(sources, item, at, echo)).collect();
        let answers = [
            button(sources, LEAVE, content.text("rank.later")),
            button_if(sources, TAKE, content.text("rank.take"), self.chosen.is_some()),
        ];
        let answers = row(answers.map(|answer| answer.width(200.0).margin(6.0, 0.0)));
        column([row(echoes).centred(), answers.inset(0.0, 16.0, 0.0, 0.0).centred()])
    }

    fn boons(sources: &mut Sources, item: &Item) -> Element {
        let content = sources.content;
        let is_won = item.remnant().is_some_and(|remnant| remnant.rank() == HIGHEST_RANK);
        let boons = item.active_mods().filter(|rolled| is_won && rolled.kind == ModKind::Burden).map(|rolled| {
            let line = tooltip::line(sources, &item::modifier_line(content, item, rolled, Reveal::Player), ECHO);
            frame("highlight", ECHO, 12.0).with([line.margin(14.0, 10.0)]).margin(0.0, 2.0).centred()
        });
        let boons: Vec<_> = boons.collect();
        let close = button(sources, LEAVE, content.text("menu.close")).width(200.0).inset(0.0, 16.0, 0.0, 0.0);
        column(boons).with([close.centred()]).width(tooltip::WIDTH + 120.0)
    }
}

impl Panel for RankCard {
    fn draw(&self, sources: &mut Sources) -> Element {
        let (content, client) = (sources.content, sources.client);
        let held = client.belongings().find(self.item).and_then(|(_, it)| Some((&it.item, it.item.remnant()?)));
        let Some((item, remnant)) = held else { return layers([]) };
        let colour = era_colour(content, Some(&remnant.era));
        let (news, rest) = match remnant.rank() {
            HIGHEST_RANK => (content.text("rank.boon"), Self::boons(sources, item)),
            _ if remnant.echoes_offered().is_empty() => (content.text("rank.grown"), Self::boons(sources, item)),
            _ => (content.text("rank.offer"), self.choice(sources, item)),
        };
        let swell = 200.0 + 12.0 * (sources.clock * 2.2).sin();
        let halo = canvas([sources.mark("rays", faded(colour, 0.75)).size(swell, swell).at([-swell * 0.5; 2].into())]);
        let inside = column([
            layers([halo.centred(), sources.icon(&item.base).size(84.0, 84.0).centred()]).height(108.0),
            text(item.name(content), Type::Banner, colour).centred(),
            text(news, Type::Lore, PARCHMENT).centred().inset(0.0, 2.0, 0.0, 14.0),
            rest.centred(),
        ]);
        veil(window(content.phrase("rank.title", &[("rank", &remnant.rank())]), inside).named("rank").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        match signal {
            Signal::Activate(Id(OFFERED, index)) => self.chosen = Some(index),
            Signal::Activate(LEAVE) => context.close(),
            Signal::Activate(TAKE) => match self.chosen.and_then(|index| self.offer(context.client).get(index)) {
                Some(echo) => {
                    context.command(Command::Camp(Request::ChooseEcho(self.item, echo.id.clone())));
                    context.close();
                }
                None => context.tell(context.client.content().text("rank.choose_first").to_owned()),
            },
            _ => {}
        }
    }

    fn modality(&self) -> Modality {
        Modality::Paused
    }
}
