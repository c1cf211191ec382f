//! What the hero wears and carries: the window that stays on the right, whatever opens beside it.

use super::{cells::*, locking::Locking, side::*};
use crate::{
    controls::Action,
    ui::{
        Sources,
        element::*,
        panel::{PanelContext, Signal},
        theme::*,
        tooltip::{self, figures::Measure},
        widgets::*,
    },
};
use fyrox::core::{algebra::Vector2, color::Color};
use remnant_rules::{
    belongings::{Belongings, Owned, Slot},
    camp::{Order, Outfit, Request, Storage},
    client::Client,
    command::Command,
    content::Stat,
    item::Item,
    units::ItemUid,
};

pub(in crate::ui) const BAG: &str = "bag.cell";
const SORT: Id = Id("bag.sort", 0);
const GROUND: Id = Id("bag.ground", 0);
const COLUMNS: usize = 6;
pub(super) const WIDTH: f32 = PITCH * COLUMNS as f32;

/// Each slot where it would be on a body: its left, top, width and height.
const DOLL: [(Slot, [f32; 4]); 9] = [
    (Slot::Weapon, [2.0, 34.0, 52.0, 52.0]),
    (Slot::OffHand, [2.0, 94.0, 52.0, 52.0]),
    (Slot::Amulet, [58.0, 34.0, 52.0, 52.0]),
    (Slot::LeftRing, [58.0, 94.0, 52.0, 52.0]),
    (Slot::Helm, [114.0, 4.0, 52.0, 52.0]),
    (Slot::Body, [114.0, 62.0, 52.0, 56.0]),
    (Slot::Boots, [114.0, 126.0, 52.0, 52.0]),
    (Slot::Gloves, [170.0, 34.0, 52.0, 52.0]),
    (Slot::RightRing, [170.0, 94.0, 52.0, 52.0]),
];

pub(in crate::ui) fn slot_of(id: Id) -> Option<Slot> {
    DOLL.iter().map(|&(slot, _)| slot).find(|&slot| <&str>::from(slot) == id.0)
}

/// The item in a worn slot or a socket of the bag.
pub(in crate::ui) fn carried(id: Id, belongings: &Belongings) -> Option<&Owned> {
    match slot_of(id) {
        Some(slot) => belongings.worn.get(&slot),
        None => belongings.bag.get(id.1).filter(|_| id.0 == BAG),
    }
}

/// Whether a drop here is a drop on the hero or their bag.
pub(in crate::ui) fn is_carried(id: Id) -> bool {
    id.0 == BAG || slot_of(id).is_some()
}

/// Has an item in the bag for the next command. With no room there, it says so and gives `None`.
pub(in crate::ui) fn in_hand(id: Id, context: &mut PanelContext) -> Option<ItemUid> {
    let uid = carried(id, context.client.belongings())?.uid;
    if slot_of(id).is_none() {
        return Some(uid);
    }
    let has_room = !context.client.belongings().bag_is_full(context.client.content());
    context.command(Command::Unequip(uid));
    has_room.then_some(uid)
}

/// The same, to sell or drop it. A locked item stays where it is, and the rules say why.
pub(in crate::ui) fn to_part_with(id: Id, context: &mut PanelContext) -> Option<ItemUid> {
    let owned = carried(id, context.client.belongings())?;
    if owned.item.is_locked() { Some(owned.uid) } else { in_hand(id, context) }
}

fn places(client: &Client) -> usize {
    client.content().balance().bag_size.max(client.belongings().bag.len())
}

pub(super) struct Carried {
    pub grid: CellGrid,
    pub locking: Locking,
}

impl Carried {
    pub fn new() -> Self {
        Self { grid: CellGrid::new(BAG, "bag.page", COLUMNS, 4), locking: Locking::default() }
    }

    pub fn draw(&self, sources: &mut Sources, outfit: &Outfit, lights: impl Fn(&Item) -> bool) -> Element {
        let (content, belongings, places) = (sources.content, sources.client.belongings(), places(sources.client));
        let sockets = self.grid.draw(places, (PITCH, PITCH), |id| {
            let item = belongings.bag.get(id.1).map(|owned| &owned.item);
            cell(sources, id, item, item.is_some_and(&lights))
        });
        let count = [("count", &belongings.bag.len() as _), ("most", &content.balance().bag_size as _)];
        let ink = if belongings.bag_is_full(content) { HARM } else { MUTED };
        let count = text(content.phrase("bag.count", &count), Type::Small, ink).named("bag.count");
        let gold = tooltip::gold(sources, belongings.gold, Type::Title, GOLD).named("gold").margin(4.0, 0.0);
        let ground = button_if(sources, GROUND, content.text("bag.drop"), sources.dragged().is_some());
        let sort = button(sources, SORT, content.text("bag.sort"));
        let buttons = row([self.locking.button(sources), gap(6.0, 0.0), ground, gap(6.0, 0.0), sort]);
        let title = content.text(if self.locking.is_on { "lock.choose" } else { "bag.carried" });
        column([
            doll(sources, outfit),
            heading(title, count).with([self.grid.pager.draw(sources, places)]),
            sockets,
            layers([gold.left(), buttons.right()]).inset(0.0, 8.0, 2.0, 0.0),
        ])
    }

    pub fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        self.grid.handle(signal, context.focus, places(context.client));
        let (content, belongings) = (context.client.content(), context.client.belongings());
        let uid = |id| carried(id, belongings).map(|owned| owned.uid);
        let command = match signal {
            Signal::Activate(SORT) | Signal::Action(Action::Sort) => {
                Some(Command::Camp(Request::Sort(Storage::Bag, Order::Kind)))
            }
            Signal::Activate(GROUND) => return context.tell(content.text("bag.drop_how").to_owned()),
            Signal::Action(Action::Discard) => context.focus.filter(|id| id.0 == BAG).and_then(uid).map(Command::Drop),
            Signal::Drop { from, onto: Some(GROUND) } => to_part_with(from, context).map(Command::Drop),
            Signal::Activate(id) | Signal::Secondary(id) if slot_of(id).is_some() => uid(id).map(Command::Unequip),
            Signal::Activate(id) => uid(id).map(|item| Command::Equip { item, slot: None }),
            Signal::Secondary(id) => carried(id, belongings).map(|Owned { uid, item }| {
                let usual = belongings.slot_for(content, item);
                Command::Equip { item: *uid, slot: belongings.slots_for(content, item).find(|&it| Some(it) != usual) }
            }),
            Signal::Drop { from, onto: Some(onto) } => return Self::put(from, onto, context),
            _ => None,
        };
        command.into_iter().for_each(|command| context.command(command));
    }

    fn put(from: Id, onto: Id, context: &mut PanelContext) {
        let (content, belongings) = (context.client.content().clone(), context.client.belongings());
        let Some(Owned { uid: item, item: moved }) = carried(from, belongings).filter(|_| is_carried(onto)).cloned()
        else {
            return;
        };
        let fits = |item: &Item, slot| belongings.slots_for(&content, item).any(|it| it == slot);
        let other = carried(onto, belongings);
        let commands = match (slot_of(from), slot_of(onto)) {
            (None, None) => vec![Command::Camp(Request::Arrange(item, onto.1))],
            (Some(slot), None) => match other.filter(|other| fits(&other.item, slot)) {
                Some(other) => vec![Command::Equip { item: other.uid, slot: Some(slot) }],
                None => vec![Command::Unequip(item)],
            },
            // From one hand to the other, by way of the bag.
            (Some(_), Some(slot)) if fits(&moved, slot) && belongings.bag_is_full(&content) => {
                vec![Command::Unequip(item)]
            }
            (Some(left), Some(slot)) if fits(&moved, slot) => {
                let back = other.map(|other| Command::Equip { item: other.uid, slot: Some(left) });
                [Command::Unequip(item), Command::Equip { item, slot: Some(slot) }].into_iter().chain(back).collect()
            }
            (Some(_), Some(_)) => return context.tell(content.text("refusal.does_not_fit")),
            (None, slot) => vec![Command::Equip { item, slot }],
        };
        commands.into_iter().for_each(|command| context.command(command));
    }

    pub fn hints(focus: Id, client: &Client) -> Hints {
        let belongings = client.belongings();
        let Some(owned) = carried(focus, belongings) else { return Hints::new() };
        if slot_of(focus).is_some() {
            return vec![(Action::Confirm, "bag.take_off")];
        }
        let slots = belongings.slots_for(client.content(), &owned.item).count();
        let wear = [(Action::Confirm, "bag.wear"), (Action::Secondary, "bag.other_hand")];
        wear.into_iter().take(slots).chain([(Action::Discard, "bag.drop")]).collect()
    }
}

fn doll(sources: &mut Sources, outfit: &Outfit) -> Element {
    let (content, belongings) = (sources.content, sources.client.belongings());
    let lifted = sources.dragged().and_then(|(from, _)| carried(from, belongings));
    let mut parts = vec![sources.mark("glow", faded(BRASS, 0.22)).size(170.0, 190.0).at(Vector2::new(193.0, -3.0))];
    let figure = image(sources.portrait.take(), Color::WHITE).flipped().named("bag.portrait");
    parts.push(figure.size(188.0, 188.0).at(Vector2::new(184.0, -2.0)));
    for (slot, [left, top, width, height]) in DOLL {
        let item = belongings.worn.get(&slot).map(|owned| &owned.item);
        let acts = belongings.acting(content).any(|(acting, _)| acting == slot);
        let mut socket = cell(sources, Id(slot.into(), 0), item, acts);
        if item.is_none() {
            let shape = format!("slot_{}", <&str>::from(slot.kind()));
            socket = socket.with([sources.mark(&shape, faded(EDGE, 0.8)).margin(9.0, 9.0)]);
        }
        let is_wanted = lifted.is_some_and(|owned| belongings.slots_for(content, &owned.item).any(|it| it == slot));
        let beacon = is_wanted.then(|| frame("socket_lit", STAMINA, 14.0).named("slot.fits"));
        parts.push(socket.with(beacon).size(width, height).at(Vector2::new(left, top)));
    }
    let figures = [Measure::DamagePerSecond, Measure::Stat(Stat::MaxHealth), Measure::Stat(Stat::Armour)];
    let summary = figures.map(|figure| {
        let value = text(figure.written(figure.of(outfit)), Type::Heading, PARCHMENT).named("bag.figure").centred();
        column([value, layers([text(figure.name(content), Type::Small, MUTED).centred()]).height(18.0)])
            .width(WIDTH / 3.0)
    });
    column([canvas(parts).size(WIDTH, 186.0), row(summary).inset(0.0, 6.0, 0.0, 0.0).height(42.0)])
}
