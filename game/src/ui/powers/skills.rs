//! The page that fills the bar: choose a slot, and then a skill for it, or drag the one onto the other.

use super::{WIDTH, description, icon, ink, terms};
use crate::{
    controls::Action,
    ui::{Sources, bag::cells::heading, element::*, panel::*, theme::*, widgets::*},
};
use fyrox::{
    core::algebra::Vector2,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    client::Client,
    command::{Command, SKILL_SLOTS},
    content::Power,
    units::ItemLevel,
};

const SLOT: &str = "powers.slot";
/// Its index is the skill's place in [`listed`].
const SKILL: &str = "powers.skill";
pub(super) const FIRST: Id = Id(SLOT, 0);
const LIST_WIDTH: f32 = 672.0;
const CARD_WIDTH: f32 = WIDTH - LIST_WIDTH - 20.0;
const COLUMNS: usize = 3;
const A_PAGE: usize = COLUMNS * 4;

pub(super) struct SkillsPage {
    slot: usize,
    pager: Pager,
}

impl Default for SkillsPage {
    fn default() -> Self {
        Self { slot: 0, pager: Pager::new("powers.page", A_PAGE) }
    }
}

/// The class's skills, each with its level if that is still to come, and then the Rites.
fn listed(client: &Client) -> Vec<(&Power, Option<ItemLevel>)> {
    let (content, character) = (client.content(), client.character());
    let skills = content.skills_of(character.weapon_class(content)).into_iter();
    let skills = skills.map(|(level, skill)| (skill, (level > character.level).then_some(level)));
    skills.chain(character.rites(content).into_iter().map(|rite| (rite, None))).collect()
}

fn power_at(id: Id, client: &Client) -> Option<&Power> {
    match id {
        Id(SLOT, slot) => client.character().skill_bar(client.content())[slot],
        Id(SKILL, index) => listed(client).get(index).map(|it| it.0),
        _ => None,
    }
}

pub(super) fn hint(focus: Option<Id>) -> &'static str {
    if matches!(focus, Some(Id(SKILL, _))) { "powers.put" } else { "powers.choose_slot" }
}

impl SkillsPage {
    fn slot(&self, sources: &mut Sources, slot: usize) -> Element {
        let (id, skill) = (Id(SLOT, slot), power_at(Id(SLOT, slot), sources.client));
        let face =
            skill.map(|skill| icon(sources, skill, ink(skill)).size(56.0, 56.0).centred().inset(0.0, 0.0, 0.0, 22.0));
        let name = skill.map_or(sources.content.text("powers.empty"), |skill| &skill.name);
        let name = text(name, Type::Label, PARCHMENT).named("powers.slotted").centred().margin(4.0, 8.0);
        let key = key_cap(sources.button_name(Action::SKILLS[slot])).margin(6.0, 6.0).anchored(Across::Left, Down::Top);
        let is_chosen = self.slot == slot;
        let socket = well(sources, id, is_chosen.then_some(GOLD))
            .with(face)
            .with([name.anchored(Across::Stretch, Down::Bottom), key]);
        socket.handled(Handling::Drag).size(LIST_WIDTH / SKILL_SLOTS as f32 - 6.0, 108.0).margin(3.0, 0.0)
    }

    fn skill(&self, sources: &mut Sources, index: usize, (skill, to_come): (&Power, Option<ItemLevel>)) -> Element {
        let (content, bar) = (sources.content, sources.client.character().skill_bar(sources.content));
        let line = match to_come {
            Some(level) => content.phrase("powers.learned_at", &[("level", &level.get())]),
            None => terms(content, skill).unwrap_or_default(),
        };
        let words =
            column([text(&skill.name, Type::Heading, PARCHMENT).named("powers.name"), text(line, Type::Small, MUTED)]);
        let picture = if to_come.is_some() { sources.mark("lock", MUTED) } else { icon(sources, skill, ink(skill)) };
        let inside = row([picture.size(40.0, 40.0).margin(10.0, 0.0).left(), words.width(150.0).left()]);
        let is_slotted = bar.iter().flatten().any(|it| it.id == skill.id);
        let tick = is_slotted
            .then(|| sources.mark("tick", GOLD).size(13.0, 13.0).margin(7.0, 7.0).anchored(Across::Right, Down::Top));
        let card =
            well(sources, Id(SKILL, index), None).with([inside.opacity(if to_come.is_some() { 0.5 } else { 1.0 })]);
        card.with(tick).handled(Handling::Drag).size(LIST_WIDTH / COLUMNS as f32 - 6.0, 66.0).margin(3.0, 3.0)
    }

    fn card(&self, sources: &mut Sources) -> Element {
        let (client, width) = (sources.client, CARD_WIDTH - 36.0);
        let shown = sources.focus().and_then(|id| power_at(id, client)).or(power_at(Id(SLOT, self.slot), client));
        let lines = shown.map(|skill| {
            column([
                icon(sources, skill, ink(skill)).size(96.0, 96.0).centred().margin(0.0, 14.0),
                text(&skill.name, Type::Title, GOLD).named("power.name").centred(),
                text(terms(sources.content, skill).unwrap_or_default(), Type::Small, MUTED).centred(),
                divider(BRASS, width),
                description(sources, skill, width),
            ])
        });
        card(EDGE, layers(lines).width(width)).width(CARD_WIDTH)
    }

    pub fn draw(&self, sources: &mut Sources) -> Element {
        let (content, client) = (sources.content, sources.client);
        let (all, class) = (listed(client), <&str>::from(client.character().weapon_class(content)));
        let slots: Vec<_> = (0..SKILL_SLOTS).map(|slot| self.slot(sources, slot)).collect();
        let mut cards = self.pager.shown(all.len()).map(|index| self.skill(sources, index, all[index])).peekable();
        let lines: Vec<_> =
            std::iter::from_fn(|| cards.peek().is_some().then(|| row(cards.by_ref().take(COLUMNS)))).collect();
        let title = content.phrase("powers.known", &[("class", &content.text(&format!("item.class.{class}")))]);
        let (key, tint) =
            if client.hero().in_camp { ("powers.how", MUTED) } else { ("refusal.chosen_anew_in_camp", GOLD) };
        let list = column([
            row(slots),
            heading(title, self.pager.draw(sources, all.len())).inset(0.0, 10.0, 0.0, 0.0),
            column(lines).height(72.0 * (A_PAGE / COLUMNS) as f32),
            text(content.text(key), Type::Small, tint).centred().margin(0.0, 10.0),
        ]);
        let dragged = sources.dragged().and_then(|(from, at)| Some((power_at(from, client)?, at)));
        let corner = (sources.size - Vector2::new(WIDTH, super::HEIGHT - 74.0)) * 0.5;
        let ghost = dragged
            .map(|(skill, at)| icon(sources, skill, GOLD).size(48.0, 48.0).at(at - corner - Vector2::repeat(24.0)));
        layers([row([list.width(LIST_WIDTH), gap(20.0, 0.0), self.card(sources)]), canvas(ghost)])
    }

    pub fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        self.pager.handle(signal, listed(context.client).len());
        let (from, slot) = match signal {
            Signal::Activate(Id(SLOT, slot)) => return self.slot = slot,
            Signal::Activate(from @ Id(SKILL, _)) => (from, self.slot),
            Signal::Drop { from, onto: Some(Id(SLOT, slot)) } => (from, slot),
            _ => return,
        };
        if let Some(skill) = power_at(from, context.client).map(|skill| skill.id.clone()) {
            self.slot = slot;
            context.command(Command::SlotSkill { slot, skill });
        }
    }
}
