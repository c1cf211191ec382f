//! The crafting bench's panel. The item stays where it is carried: the bench only points at it.

use super::item_jobs::{ITEM_JOB, ItemJobs, PURSE};
use crate::{
    controls::Action,
    ui::{
        Sources,
        bag::{carried::*, cells::*, side::*},
        element::*,
        panel::{PanelContext, Signal},
        theme::*,
        tooltip::{self, Setting},
        widgets::*,
    },
};
use fyrox::core::color::Color;
use remnant_rules::{
    belongings::{Slot, Whereabouts},
    camp::{self, Outfit, Request, Work},
    client::Client,
    command::Command,
    content::ModKind,
    item::{self, Item, Reveal, RolledMod},
    units::ItemUid,
};

const ANVIL: Id = Id("bench.item", 0);
const PREFIX: &str = "bench.prefix";
const SUFFIX: &str = "bench.suffix";
const JOB: &str = "bench.job";
/// The keys of each job's name and of what it does.
const JOBS: [(&str, &str); 5] = [
    ("bench.reroll", "bench.reroll_means"),
    ("bench.temper", "bench.temper_means"),
    ("bench.add", "bench.add_means"),
    ("bench.remove", "bench.remove_means"),
    ("bench.refine", "bench.refine_means"),
];
const PAGE: &str = "bench.page";
const PAGES: [&str; 2] = ["bench.page.affixes", "bench.page.whole"];
/// The height that the places of one channel share.
const CHANNEL_HEIGHT: f32 = 138.0;

pub(in crate::ui) struct Bench {
    item: Option<ItemUid>,
    /// The place that the jobs work on. An affix keeps its place when it is rerolled.
    chosen: Id,
    page: usize,
    item_jobs: ItemJobs,
}

fn channel(place: Id) -> ModKind {
    if place.0 == PREFIX { ModKind::Prefix } else { ModKind::Suffix }
}

fn affix(item: &Item, place: Id) -> Option<&RolledMod> {
    item.affixes().filter(|rolled| rolled.kind == channel(place)).nth(place.1)
}

impl Bench {
    pub fn new(client: &Client) -> Self {
        let item = client.belongings().worn.get(&Slot::Weapon).map(|worn| worn.uid);
        Self { item, chosen: Id(PREFIX, 0), page: 0, item_jobs: ItemJobs::new(client) }
    }

    fn piece<'a>(&self, client: &'a Client) -> Option<(&'a Item, Option<Slot>)> {
        match client.belongings().find(self.item?)? {
            (Whereabouts::Equipped(slot), owned) => Some((&owned.item, Some(slot))),
            (Whereabouts::Bag, owned) => Some((&owned.item, None)),
            _ => None,
        }
    }

    /// `None` if the job needs an affix, and the chosen place is empty.
    fn work(&self, job: usize, item: &Item) -> Option<Work> {
        let id = || affix(item, self.chosen).map(|rolled| rolled.id.clone());
        match job {
            0 => id().map(Work::Reroll),
            1 => id().map(Work::Temper),
            2 => Some(Work::Add(channel(self.chosen))),
            3 => id().map(Work::Remove),
            _ => id().map(Work::Refine),
        }
    }

    /// A job's price if it has one, and why it cannot be done now if it cannot.
    fn terms(&self, job: usize, item: &Item, client: &Client) -> (Option<u64>, Option<String>) {
        let content = client.content();
        let Some(work) = self.work(job, item) else { return (None, Some(content.text("bench.choose_affix").into())) };
        let obstacle = client.character().can_craft(content, item, &work).err();
        (camp::quote(content, item, &work).ok(), obstacle.map(|why| why.text(content)))
    }

    fn place(&self, sources: &mut Sources, item: &Item, id: Id, opens_at: u32, height: f32) -> Element {
        let (content, rolled) = (sources.content, affix(item, id));
        let inside = match rolled.map(|rolled| item::modifier_line(content, item, rolled, Reveal::Player)) {
            Some(line) => layers([
                tooltip::line_within(sources, &line, PARCHMENT, SIDE_WIDTH - 140.0).left(),
                text(line.detail.unwrap_or_default(), Type::Small, BRASS).right(),
            ]),
            None if id.1 < camp::affix_room(content, item) => {
                layers([text(content.text("bench.empty"), Type::Lore, MUTED).left()])
            }
            None => {
                let words = text(content.phrase("bench.opens_at", &[("level", &opens_at)]), Type::Small, MUTED);
                let locked =
                    row([sources.mark("lock", MUTED).size(14.0, 14.0).inset(12.0, 0.0, 8.0, 0.0).left(), words.left()]);
                return panel(WELL, Color::TRANSPARENT, 0.0)
                    .with([locked])
                    .height(height)
                    .margin(2.0, 2.0)
                    .opacity(0.55);
            }
        };
        let is_chosen = self.chosen == id;
        let pointer = sources.mark("arrow_right", if is_chosen { GOLD } else { Color::TRANSPARENT }).size(12.0, 12.0);
        let parts = [pointer.margin(8.0, 0.0).left(), inside.inset(26.0, 0.0, 12.0, 0.0)];
        let rim = is_chosen.then(|| frame("socket", GOLD, 14.0));
        well(sources, id, None).with(parts).with(rim).height(height).margin(2.0, 2.0)
    }

    fn job(&self, sources: &mut Sources, item: &Item, job: usize) -> Element {
        let (id, (price, obstacle)) = (Id(JOB, job), self.terms(job, item, sources.client));
        let (art, ink) = if sources.is_focused(id) { ("button_lit", GOLD) } else { ("button", PARCHMENT) };
        let name = text(sources.content.text(JOBS[job].0), Type::Heading, ink).centred();
        let price = price
            .map(|it| tooltip::gold(sources, it, Type::Label, if obstacle.is_some() { HARM } else { GOLD }).centred());
        let button = frame(art, Color::WHITE, 16.0).with([column([name]).with(price).centred()]).id(id);
        button.size(SIDE_WIDTH / JOBS.len() as f32 - 4.0, 52.0).margin(2.0, 0.0).opacity(if obstacle.is_some() {
            0.5
        } else {
            1.0
        })
    }

    fn pages(&self, sources: &Sources) -> Element {
        let tabs = PAGES.iter().enumerate().map(|(page, key)| {
            let lit = if sources.is_focused(Id(PAGE, page)) { PARCHMENT } else { MUTED };
            let (glow, ink) = if page == self.page { (GOLD, GOLD) } else { (Color::TRANSPARENT, lit) };
            let words = text(sources.content.text(key), Type::Heading, ink).centred();
            frame("tab", glow, 12.0).with([words]).size(SIDE_WIDTH / 2.0, 30.0).id(Id(PAGE, page))
        });
        row(tabs)
    }

    fn explanation(&self, sources: &Sources, item: &Item) -> Element {
        let words = |key, ink| text(sources.content.text(key), Type::Small, ink).centred();
        let Some(Id(JOB, job)) = sources.focus() else { return column([words("bench.leaves_alone", MUTED)]) };
        let obstacle = self.terms(job, item, sources.client).1;
        let refined = self.work(job, item).filter(|work| obstacle.is_none() && matches!(work, Work::Refine(_)));
        let becomes = refined.and_then(|work| {
            let (content, after) = (sources.content, camp::foresee(sources.content, item, &work)?);
            let rolled = affix(&after, self.chosen)?;
            let line = item::describe_rolled(content, rolled);
            Some(content.phrase("bench.becomes", &[("tier", &rolled.tier?), ("text", &line)]))
        });
        column([words(JOBS[job].1, PARCHMENT)])
            .with(becomes.map(|line| text(line, Type::Small, AFFIX).named("bench.becomes").centred()))
            .with(obstacle.map(|why| text(why, Type::Small, HARM).named("bench.obstacle").centred()))
    }
}

impl Side for Bench {
    fn title(&self) -> &'static str {
        "bench.title"
    }

    fn draw(&self, sources: &mut Sources, _outfit: &Outfit) -> Element {
        let (content, item) = (sources.content, self.piece(sources.client).map(|(item, _)| item));
        let anvil =
            cell(sources, ANVIL, item, true).handled(Handling::Press).size(72.0, 72.0).inset(2.0, 0.0, 14.0, 0.0);
        let name = item.map_or(text(content.text("bench.nothing"), Type::Title, MUTED), |item| {
            text(item.name(content), Type::Title, tooltip::era_of(content, item).unwrap_or(PARCHMENT))
        });
        let words = column([name.named("bench.name"), text(content.text("bench.choose_item"), Type::Small, MUTED)]);
        let head = row([anvil.left(), words.width(SIDE_WIDTH - 90.0).left()]).height(78.0);
        let head = column([head, self.pages(sources)]);
        let Some(item) = item.filter(|_| self.page == 0) else {
            return column([head]).with((self.page > 0).then(|| self.item_jobs.draw(sources, item)));
        };

        let levels = camp::affix_levels(content);
        let held = |kind| item.affixes().filter(|rolled| rolled.kind == kind).count();
        let count = levels.len().max(held(ModKind::Prefix)).max(held(ModKind::Suffix));
        let mut lines = vec![head];
        for (name, key) in [(PREFIX, "bench.prefixes"), (SUFFIX, "bench.suffixes")] {
            lines.push(heading(content.text(key), gap(0.0, 0.0)).height(22.0));
            for index in 0..count {
                let opens_at = levels.get(index).or(levels.last()).copied().unwrap_or_default();
                lines.push(self.place(
                    sources,
                    item,
                    Id(name, index),
                    opens_at,
                    (CHANNEL_HEIGHT / count as f32).min(46.0) - 4.0,
                ));
            }
        }
        let jobs: Vec<_> = (0..JOBS.len()).map(|job| self.job(sources, item, job)).collect();
        column(lines).with([row(jobs).margin(0.0, 9.0), self.explanation(sources, item)])
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) -> bool {
        let owned = self.item.and_then(|item| context.client.belongings().find(item)).map(|(_, owned)| owned);
        match signal {
            _ if self.item_jobs.handle(signal, owned, context) => {}
            Signal::Activate(Id(PAGE, page)) => self.page = page,
            Signal::Activate(place @ Id(PREFIX | SUFFIX, _)) => self.chosen = place,
            Signal::Activate(Id(JOB, job)) => {
                let work = self.piece(context.client).and_then(|(item, _)| self.work(job, item));
                match self.item.zip(work) {
                    Some((item, work)) => context.command(Command::Camp(Request::Craft(item, work))),
                    None => context.tell(context.client.content().text("bench.choose_affix").to_owned()),
                }
            }
            Signal::Activate(from)
            | Signal::Drop { from, onto: Some(ANVIL | Id(PREFIX | SUFFIX | JOB | ITEM_JOB, _)) } => {
                let Some(owned) = carried(from, context.client.belongings()) else { return false };
                (self.item, self.chosen) = (Some(owned.uid), Id(PREFIX, 0));
            }
            _ => return false,
        }
        true
    }

    fn hints(&self, focus: Id, client: &Client) -> Option<Hints> {
        match focus {
            Id(ITEM_JOB | PURSE, _) => self.item_jobs.hints(focus, self.piece(client).map(|(item, _)| item), client),
            Id(PREFIX | SUFFIX | PAGE, _) => Some(vec![(Action::Confirm, "bench.choose")]),
            Id(JOB, job) => Some(vec![(Action::Confirm, JOBS[job].0)]),
            _ => carried(focus, client.belongings()).map(|_| {
                let other = if slot_of(focus).is_some() { "bag.take_off" } else { "bag.wear" };
                vec![(Action::Confirm, "bench.put_on"), (Action::Secondary, other)]
            }),
        }
    }

    fn item<'a>(&self, id: Id, client: &'a Client) -> Option<(&'a Item, Setting)> {
        // While a job or an affix has the focus, the whole item is in view, to show what the work did.
        let (item, worn) =
            self.piece(client).filter(|_| matches!(id, ANVIL | Id(PREFIX | SUFFIX | JOB | ITEM_JOB, _)))?;
        Some((item, Setting { worn, ..Setting::default() }))
    }

    fn first_focus(&self) -> Option<Id> {
        Some(Id(if self.page == 0 { PREFIX } else { ITEM_JOB }, 0))
    }
}
