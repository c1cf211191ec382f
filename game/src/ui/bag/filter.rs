//! The loot filter's panel. The bag beside it dims whatever the filter would hide.

use super::{
    cells::{DIMMED, heading},
    side::*,
};
use crate::{
    controls::Action,
    ui::{
        Sources,
        element::*,
        panel::{PanelContext, Signal},
        theme::*,
        widgets::*,
    },
};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::{
    camp::{self, Category, Outfit, Request},
    client::Client,
    command::Command,
    content::Tier,
    item::Item,
};
use strum::IntoEnumIterator;

const ON: Id = Id("filter.on", 0);
const KIND: &str = "filter.kind";
const OUTGROWN: Id = Id("filter.outgrown", 0);
const AFFIXES: Id = Id("filter.affixes", 0);
const TIER: Id = Id("filter.tier", 0);
const RESET: Id = Id("filter.reset", 0);
const TIERS: [Option<Tier>; 5] = [None, Some(Tier::T4), Some(Tier::T3), Some(Tier::T2), Some(Tier::T1)];
const COLUMNS: usize = 5;

pub(super) struct Filter;

fn kind(sources: &mut Sources, category: Category, is_shown: bool) -> Element {
    let content = sources.content;
    let example = content.bases().iter().find(|base| !base.remnant && Category::of_base(base) == Some(category));
    let icon = example
        .map(|base| sources.icon(&base.id).size(52.0, 52.0).margin(0.0, 8.0).anchored(Across::Center, Down::Top));
    let name = text(content.text(&format!("filter.kind.{}", <&str>::from(category))), Type::Small, PARCHMENT).centred();
    let face = layers(icon).with([name.margin(0.0, 6.0).anchored(Across::Stretch, Down::Bottom)]);
    let tick = is_shown
        .then(|| sources.mark("tick", GOLD).size(14.0, 14.0).margin(5.0, 5.0).anchored(Across::Right, Down::Top));
    let socket = well(sources, Id(KIND, category as usize), None);
    let socket = socket.with([face.opacity(if is_shown { 1.0 } else { DIMMED })]).with(tick);
    socket.size(SIDE_WIDTH / COLUMNS as f32 - 4.0, 88.0).margin(2.0, 2.0)
}

impl Side for Filter {
    fn title(&self) -> &'static str {
        "filter.title"
    }

    fn draw(&self, sources: &mut Sources, _outfit: &Outfit) -> Element {
        let (content, filter) = (sources.content, &sources.client.character().ledger.filter);
        let mut kinds = Category::iter().map(|it| kind(sources, it, !filter.hidden.contains(&it))).collect::<Vec<_>>();
        let kinds = column([row(kinds.drain(..COLUMNS)), row(kinds)]);
        let affixes = match filter.least_affixes {
            0 => content.text("filter.any").into(),
            count => content.phrase("filter.at_least", &[("count", &count)]),
        };
        let tier = filter
            .least_tier
            .map_or(content.text("filter.any").into(), |tier| content.phrase("filter.or_better", &[("tier", &tier)]));
        let rules = column([
            heading(content.text("filter.kinds"), gap(0.0, 0.0)),
            kinds,
            heading(content.text("filter.standards"), gap(0.0, 0.0)).inset(0.0, 8.0, 0.0, 0.0),
            toggle(sources, OUTGROWN, content.text("filter.outgrown"), filter.hide_outgrown),
            chooser(sources, AFFIXES, content.text("filter.affixes"), affixes),
            chooser(sources, TIER, content.text("filter.tier"), tier),
        ]);
        let promise = text(content.text("filter.promise"), Type::Small, GOLD).width(SIDE_WIDTH - 44.0);
        let promise = row([sources.mark("seal", GOLD).size(20.0, 20.0).margin(10.0, 0.0).left(), promise.left()]);
        layers([
            column([
                toggle(sources, ON, content.text("filter.on"), !filter.paused),
                rules.opacity(if filter.paused { 0.45 } else { 1.0 }),
                promise.margin(0.0, 16.0),
                text(content.text("filter.preview"), Type::Small, MUTED).inset(40.0, 0.0, 0.0, 0.0),
            ]),
            button(sources, RESET, content.text("filter.reset")).anchored(Across::Center, Down::Bottom),
        ])
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) -> bool {
        let mut filter = context.client.character().ledger.filter.clone();
        match signal {
            Signal::Activate(ON) => filter.paused ^= true,
            Signal::Activate(OUTGROWN) => filter.hide_outgrown ^= true,
            Signal::Activate(RESET) => filter = Default::default(),
            Signal::Activate(Id(KIND, index)) => {
                let category = Category::iter().nth(index).filter(|category| !filter.hidden.remove(category));
                filter.hidden.extend(category);
            }
            Signal::Step(AFFIXES, by) => {
                let most = 2 * camp::affix_levels(context.client.content()).len();
                filter.least_affixes = cycled(filter.least_affixes.min(most), by, most + 1);
            }
            Signal::Step(TIER, by) => {
                let now = TIERS.iter().position(|&tier| tier == filter.least_tier).unwrap_or_default();
                filter.least_tier = TIERS[cycled(now, by, TIERS.len())];
            }
            _ => return false,
        }
        context.command(Command::Camp(Request::SetFilter(filter)));
        true
    }

    fn hints(&self, focus: Id, _client: &Client) -> Option<Hints> {
        (focus.0 == KIND).then(|| vec![(Action::Confirm, "filter.show_or_hide")])
    }

    fn lights(&self, item: &Item, client: &Client) -> bool {
        client.character().wants_to_see(client.content(), item)
    }

    fn first_focus(&self) -> Option<Id> {
        Some(ON)
    }
}
