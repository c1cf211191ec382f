//! The bench's second page: the jobs on a whole item, and the shards that pay for some of them.

use super::{
    odds::OddsPanel,
    shards::{era_name, price, shards},
};
use crate::{
    colours::era_colour,
    controls::Action,
    ui::{
        Sources,
        bag::side::{Hints, SIDE_WIDTH},
        element::*,
        menus::Question,
        panel::{PanelContext, Signal},
        ranks::RankCard,
        theme::*,
        widgets::*,
    },
};
use remnant_rules::{
    belongings::Owned,
    camp::{self, Request, Work},
    client::Client,
    command::Command,
    event::Refusal,
    item::{HIGHEST_RANK, Item},
    units::ItemLevel,
};

pub(super) const ITEM_JOB: &str = "bench.item_job";
pub(super) const PURSE: &str = "bench.purse";
/// The levels that one press of Raise adds.
const RAISE_STEP: u32 = 5;

enum ItemJob {
    Craft(Work),
    ChooseEcho,
    Unmake,
}

#[derive(Clone, Copy)]
pub(super) struct ItemJobs {
    /// Which era's shards pay for influence and Corruption.
    era: usize,
}

impl ItemJob {
    /// The keys of its name and of what it does.
    fn keys(&self, item: &Item) -> (&'static str, &'static str) {
        match self {
            Self::Craft(Work::Deepen) if item.remnant().is_some_and(|it| it.rank() > 1) => {
                ("bench.deepen", "bench.trial_means")
            }
            Self::Craft(Work::Deepen) => ("bench.deepen", "bench.deepen_means"),
            Self::Craft(Work::NewDesire) => ("bench.new_desire", "bench.new_desire_means"),
            Self::Craft(Work::NewBurden) => ("bench.new_burden", "bench.new_burden_means"),
            Self::Craft(Work::Influence(_)) => ("bench.influence", "bench.influence_means"),
            Self::Craft(Work::Corrupt(_)) => ("bench.corrupt", "bench.corrupt_means"),
            Self::Craft(_) => ("bench.raise", "bench.raise_means"),
            Self::ChooseEcho => ("bench.choose_echo", "bench.choose_echo_means"),
            Self::Unmake => ("bench.unmake", "bench.unmake_means"),
        }
    }

    fn label(&self, item: &Item, client: &Client) -> String {
        let (content, rank) = (client.content(), item.remnant().map_or(0, |remnant| remnant.rank()));
        match self {
            Self::Craft(Work::Raise(to)) if *to > item.level => {
                content.phrase("bench.raise_to", &[("level", &to.get())])
            }
            Self::Craft(Work::Deepen) if (1..HIGHEST_RANK).contains(&rank) => {
                content.phrase("bench.deepen_to", &[("rank", &(rank + 1))])
            }
            _ => content.text(self.keys(item).0).into(),
        }
    }

    fn obstacle(&self, item: &Item, client: &Client) -> Option<Refusal> {
        match self {
            Self::Craft(work) => client.character().can_craft(client.content(), item, work).err(),
            Self::ChooseEcho => None,
            Self::Unmake => camp::unmaking_yield(client.content(), item).err(),
        }
    }

    fn draw(&self, sources: &mut Sources, id: Id, item: &Item) -> Element {
        let (content, client) = (sources.content, sources.client);
        let terms = match self {
            Self::Craft(work) => price(sources, item, work),
            Self::ChooseEcho => Some(sources.mark("echo", ECHO).size(20.0, 20.0)),
            Self::Unmake => camp::unmaking_yield(content, item).ok().map(|(era, count)| {
                shards(sources, era, format!("+{count} {}", era_name(content, era)), Type::Label, STAMINA)
            }),
        };
        let ink = if sources.is_focused(id) { GOLD } else { PARCHMENT };
        let name = text(self.label(item, client), Type::Heading, ink).margin(14.0, 0.0).left();
        let inside = layers([name]).with(terms.map(|terms| terms.margin(12.0, 0.0).right()));
        let strength = if self.obstacle(item, client).is_some() { 0.45 } else { 1.0 };
        well(sources, id, None).with([inside.opacity(strength)]).height(38.0).margin(2.0, 2.0)
    }

    fn begin(self, Owned { uid, item }: &Owned, context: &mut PanelContext) {
        let (content, uid) = (context.client.content(), *uid);
        match self {
            // The odds can be read without the means to pay.
            Self::Craft(work @ (Work::Influence(_) | Work::Corrupt(_)))
                if camp::quote(content, item, &work).is_ok() =>
            {
                context.open(OddsPanel::new(content, uid, item, work))
            }
            Self::Craft(work) => context.command(Command::Camp(Request::Craft(uid, work))),
            Self::ChooseEcho => context.open(RankCard::new(uid)),
            Self::Unmake => match camp::unmaking_yield(content, item) {
                Ok((era, shards)) => context.open(Question {
                    about: "unmake",
                    words: content.phrase(
                        "unmake.words",
                        &[("item", &item.name(content)), ("shards", &shards), ("era", &era_name(content, era))],
                    ),
                    on_yes: Box::new(move |context| context.command(Command::Camp(Request::Unmake(uid)))),
                }),
                Err(why) => context.tell(why.text(content)),
            },
        }
    }
}

impl ItemJobs {
    /// It starts on the era that the player has most shards of.
    pub fn new(client: &Client) -> Self {
        let counts = client.content().eras().iter().map(|era| client.character().ledger.shards(&era.id));
        Self { era: counts.enumerate().rev().max_by_key(|&(_, count)| count).map_or(0, |(era, _)| era) }
    }

    /// Those that only a Remnant can have come last, and only for one.
    fn jobs(&self, item: &Item, client: &Client) -> Vec<ItemJob> {
        let era = || client.content().eras().get(self.era).map_or(String::new(), |era| era.id.clone());
        let step = ItemLevel::try_from(item.level.get() + RAISE_STEP).unwrap_or(ItemLevel::MAX);
        let of_any = [Work::Raise(step.min(client.character().level)), Work::Influence(era()), Work::Corrupt(era())];
        let of_a_remnant = item.remnant().into_iter().flat_map(|remnant| {
            let next =
                if remnant.echoes_offered().is_empty() { ItemJob::Craft(Work::Deepen) } else { ItemJob::ChooseEcho };
            [next, ItemJob::Craft(Work::NewDesire), ItemJob::Craft(Work::NewBurden), ItemJob::Unmake]
        });
        of_any.into_iter().map(ItemJob::Craft).chain(of_a_remnant).collect()
    }

    fn job(&self, index: usize, item: &Item, client: &Client) -> Option<ItemJob> {
        self.jobs(item, client).into_iter().nth(index)
    }

    fn purses(&self, sources: &mut Sources) -> Element {
        let (eras, ledger) = (sources.content.eras(), &sources.client.character().ledger);
        let purses = eras.iter().enumerate().map(|(index, era)| {
            let (is_chosen, colour) = (index == self.era, era_colour(sources.content, Some(&era.id)));
            let words = format!("{} {}", ledger.shards(&era.id), era.name);
            let count = shards(sources, &era.id, words, Type::Body, if is_chosen { PARCHMENT } else { MUTED });
            let tick = is_chosen.then(|| sources.mark("tick", GOLD).size(12.0, 12.0).margin(8.0, 0.0).right());
            let purse = well(sources, Id(PURSE, index), is_chosen.then_some(colour)).with([count.centred()]).with(tick);
            purse.size(SIDE_WIDTH / eras.len() as f32 - 4.0, 34.0).margin(2.0, 0.0).clipped()
        });
        row(purses.collect::<Vec<_>>()).inset(0.0, 8.0, 0.0, 8.0)
    }

    fn explanation(&self, sources: &Sources, item: &Item) -> Element {
        let words = |key, ink| text(sources.content.text(key), Type::Small, ink).centred();
        let focused = sources.focus().filter(|id| id.0 == ITEM_JOB);
        let Some(job) = focused.and_then(|id| self.job(id.1, item, sources.client)) else {
            return column([words("bench.shards_means", MUTED)]);
        };
        let obstacle = job.obstacle(item, sources.client).map(|why| why.text(sources.content));
        column([words(job.keys(item).1, PARCHMENT)])
            .with(obstacle.map(|why| text(why, Type::Small, HARM).named("bench.obstacle").centred()))
    }

    pub fn draw(&self, sources: &mut Sources, item: Option<&Item>) -> Element {
        let purses = self.purses(sources);
        let Some(item) = item else { return column([purses]) };
        let jobs = self.jobs(item, sources.client);
        let rows: Vec<_> = jobs.iter().enumerate().map(|(at, job)| job.draw(sources, Id(ITEM_JOB, at), item)).collect();
        column([purses]).with(rows).with([self.explanation(sources, item).margin(10.0, 8.0)])
    }

    /// Says whether the signal was used.
    pub fn handle(&mut self, signal: Signal, owned: Option<&Owned>, context: &mut PanelContext) -> bool {
        match (signal, owned) {
            (Signal::Activate(Id(PURSE, era)), _) => self.era = era,
            (Signal::Activate(Id(ITEM_JOB, index)), Some(owned)) => {
                self.job(index, &owned.item, context.client).into_iter().for_each(|job| job.begin(owned, context))
            }
            _ => return false,
        }
        true
    }

    pub fn hints(&self, focus: Id, item: Option<&Item>, client: &Client) -> Option<Hints> {
        let key = match focus {
            Id(ITEM_JOB, index) => self.job(index, item?, client)?.keys(item?).0,
            _ => "bench.pay_with",
        };
        Some(vec![(Action::Confirm, key)])
    }
}
