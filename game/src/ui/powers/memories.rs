//! The page of Memories: a column for each level that offers a choice, and the focused column in full below.

use super::{WIDTH, description, icon, ink};
use crate::ui::{Sources, element::*, panel::*, theme::*, widgets::*};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    client::Client,
    command::Command,
    content::{Content, Power, PowerKind},
    units::ItemLevel,
};

/// Its index is the Memory's among the content's powers.
const MEMORY: &str = "powers.memory";
const COLUMNS: usize = 12;
const GRID_HEIGHT: f32 = 222.0;

pub(super) struct MemoriesPage {
    pager: Pager,
}

fn id_of(content: &Content, memory: &Power) -> Id {
    Id(MEMORY, content.power_index(&memory.id).unwrap_or_default())
}

fn is_taken(client: &Client, level: ItemLevel, memory: &Power) -> bool {
    client.character().memory_at(client.content(), level).is_some_and(|taken| taken.id == memory.id)
}

fn offer(sources: &mut Sources, level: ItemLevel, memories: &[&Power]) -> Element {
    let (content, client) = (sources.content, sources.client);
    let (is_reached, is_owed) =
        (level <= client.character().level, client.character().memories_owed(content).contains(&level));
    let glow = GOLD.lerp(Color::WHITE, 0.3 + 0.3 * (sources.clock * 4.0).sin());
    let number = text(
        level.get().to_string(),
        Type::Heading,
        if is_owed {
            glow
        } else if is_reached {
            BRASS
        } else {
            EDGE
        },
    );
    let side = (GRID_HEIGHT / memories.len() as f32 - 6.0).min(68.0);
    let sockets = memories.iter().map(|memory| {
        let is_taken = is_taken(client, level, memory);
        let tint = if is_taken || is_owed { ink(memory) } else { faded(MUTED, if is_reached { 0.6 } else { 0.3 }) };
        let tick = is_taken
            .then(|| sources.mark("tick", GOLD).size(12.0, 12.0).margin(5.0, 5.0).anchored(Across::Right, Down::Top));
        let socket = well(sources, id_of(content, memory), is_taken.then_some(GOLD).or(is_owed.then_some(SPIRIT)));
        socket
            .with([icon(sources, memory, tint).margin(side * 0.17, side * 0.17)])
            .with(tick)
            .size(side, side)
            .margin(0.0, 3.0)
            .centred()
    });
    column([number.centred().height(26.0)]).with(sockets.collect::<Vec<_>>()).width(WIDTH / COLUMNS as f32)
}

/// It names the hero's own skill, since the words name only a role.
fn in_full(sources: &mut Sources, level: ItemLevel, memory: &Power, width: f32) -> Element {
    let (content, client) = (sources.content, sources.client);
    let altered = memory.roles().first().map(|&role| {
        let has_it = |skill: &&Power| skill.cast.as_ref().is_some_and(|cast| cast.role == role);
        let slotted = client.character().skill_bar(content).into_iter().flatten().filter(has_it);
        let (names, role) = (
            Vec::from_iter(slotted.map(|it| it.name.as_str())),
            content.text(&format!("role.{}", <&str>::from(role))).to_owned(),
        );
        match names.is_empty() {
            true => text(content.phrase("powers.alters_none", &[("role", &role)]), Type::Small, HARM),
            false => text(
                content.phrase("powers.alters", &[("skills", &names.join(content.text("item.list_separator")))]),
                Type::Small,
                AFFIX,
            ),
        }
    });
    let name = text(&memory.name, Type::Heading, GOLD).named("power.name").left();
    let head = row([icon(sources, memory, ink(memory)).size(30.0, 30.0).inset(0.0, 0.0, 8.0, 0.0).left(), name]);
    let lines = column([head.inset(0.0, 0.0, 0.0, 6.0), description(sources, memory, width - 44.0)]);
    let is_lit = sources.is_focused(id_of(content, memory));
    let edge = if is_lit {
        GOLD
    } else if is_taken(client, level, memory) {
        BRASS
    } else {
        EDGE
    };
    card(edge, lines.with(altered.map(|it| it.inset(0.0, 6.0, 0.0, 0.0))).width(width - 44.0))
        .size(width - 8.0, 180.0)
        .margin(4.0, 0.0)
}

impl MemoriesPage {
    /// With the first Memory that is waiting to be taken, whose page it is turned to.
    pub fn new(client: &Client) -> (Self, Option<Id>) {
        let (content, mut pager) = (client.content(), Pager::new("powers.memory_page", COLUMNS));
        let (rows, owed) = (content.memories(), client.character().memories_owed(content));
        pager.page = rows.keys().position(|level| owed.contains(level)).unwrap_or(0) / COLUMNS;
        (Self { pager }, owed.first().map(|level| id_of(content, rows[level][0])))
    }

    pub fn draw(&self, sources: &mut Sources) -> Element {
        let (content, character) = (sources.content, sources.client.character());
        let (rows, owed) = (Vec::from_iter(content.memories()), character.memories_owed(content));
        let shown = &rows[self.pager.shown(rows.len())];
        let grid: Vec<_> = shown.iter().map(|(level, memories)| offer(sources, *level, memories)).collect();
        let focused = sources.focus().filter(|id| id.0 == MEMORY).and_then(|id| content.powers().get(id.1));
        let is_focused = |level| focused.is_some_and(|it| it.kind == PowerKind::Memory { level });
        let row_in_full =
            shown.iter().find(|it| is_focused(it.0)).or(shown.iter().find(|it| owed.contains(&it.0))).or(shown.first());
        let cards = row_in_full.map(|(level, memories)| {
            row(Vec::from_iter(memories.iter().map(|it| in_full(sources, *level, it, WIDTH / memories.len() as f32))))
        });
        let news = match owed.len() {
            0 => text(content.text("powers.memories_how"), Type::Small, MUTED),
            count => text(content.phrase("powers.memories_owed", &[("count", &count)]), Type::Small, GOLD),
        };
        let foot = layers([news.centred(), self.pager.draw(sources, rows.len()).right()]).height(34.0);
        column([row(grid).height(GRID_HEIGHT + 38.0)]).with(cards).with([foot])
    }

    pub fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        let content = context.client.content();
        self.pager.handle(signal, content.memories().len());
        if let Signal::Activate(Id(MEMORY, index)) = signal
            && let Some(memory) = content.powers().get(index)
        {
            context.command(Command::ChooseMemory(memory.id.clone()));
        }
    }
}
