//! Above the hero's bars: a row of Echoes, Burdens and running buffs. Holding Details gives their words.

use super::fraction;
use crate::{
    controls::Action,
    ui::{Sources, element::*, powers, shapes::Shapes, theme::*},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    content::{ModKind, Power, PowerKind},
    item::describe_any,
    snapshot::HeroSnapshot,
};

const CHIP: f32 = 32.0;
const CHIPS_A_ROW: usize = 11;
/// The cards stand in columns of this many.
const CARDS_HIGH: usize = 5;
const MOST_CARDS: usize = 15;
const CARD_WIDTH: f32 = 330.0;

/// One power, however many items give it.
struct Chip<'a> {
    id: &'a str,
    name: &'static str,
    tint: Color,
    /// Of its ring.
    share: f32,
    charge: Option<(u32, u32)>,
    /// Its copies, or its stacks.
    count: u32,
}

fn chips<'a>(sources: &Sources<'a>, hero: &HeroSnapshot) -> Vec<Chip<'a>> {
    let content = sources.content;
    let whole = |power: &'a Power, name, tint| Chip { id: &power.id, name, tint, share: 1.0, charge: None, count: 1 };
    let echoes = hero.charges.iter().filter_map(|it| {
        let (power, charge) = (content.power(&it.modifier)?, (it.full > 0).then_some((it.count, it.full)));
        let chip = whole(power, "hud.echo", powers::ink(power));
        Some(Chip { share: charge.map_or(1.0, |(count, full)| count as f32 / full as f32), charge, ..chip })
    });
    let worn = sources.client.belongings().acting(content).flat_map(|(_, owned)| owned.item.active_mods());
    let burdens = worn.filter(|it| it.kind == ModKind::Burden).filter_map(|it| content.modifier(&it.id));
    let burdens =
        burdens.map(|it| Chip { id: &it.id, name: "hud.burden", tint: HARM, share: 1.0, charge: None, count: 1 });
    let buffs = hero.buffs.iter().map(|it| (&content.powers()[it.power], it));
    let buffs = buffs.filter(|(power, _)| !matches!(power.kind, PowerKind::Echo | PowerKind::Burden));
    let buffs = buffs.map(|(power, it)| Chip {
        share: it.left.fraction(),
        count: it.stacks,
        ..whole(power, "hud.buff", powers::ink(power))
    });
    let mut merged = Vec::<Chip>::new();
    for chip in echoes.chain(burdens).chain(buffs) {
        match merged.iter_mut().find(|it| it.id == chip.id) {
            Some(twin) => (twin.count, twin.share) = (twin.count + chip.count, twin.share.max(chip.share)),
            None => merged.push(chip),
        }
    }
    merged
}

impl Chip<'_> {
    fn icon(&self, sources: &mut Sources) -> Element {
        let (mut ring, centre, radii) = (Shapes::default(), Vector2::repeat(CHIP * 0.5), (CHIP * 0.41, CHIP * 0.48));
        ring.disc(centre, radii.1, INK);
        ring.arc(centre, radii, (0.0, 1.0), EDGE);
        ring.arc(centre, radii, (0.0, self.share.clamp(0.0, 1.0)), self.tint);
        let icon = match sources.content.power(self.id) {
            Some(power) => powers::icon(sources, power, self.tint),
            None => sources.mark("burden", self.tint),
        };
        let count = (self.count > 1)
            .then(|| text(self.count.to_string(), Type::Label, PARCHMENT).anchored(Across::Right, Down::Bottom));
        layers([drawn(ring), icon.margin(7.0, 7.0)]).with(count).size(CHIP, CHIP)
    }

    fn card(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let (modifier, power) = (content.modifier(self.id), content.power(self.id));
        let name = modifier.map(|it| &it.name).or(power.map(|it| &it.name)).cloned().unwrap_or_default();
        let does = power.map(|it| powers::words_of(content, it)).or_else(|| Some(describe_any(content, modifier?)));
        let charge = self.charge.map_or(String::new(), |(count, full)| fraction(content, count, full));
        let words = column([
            text(format!("{name}  {charge}"), Type::Label, self.tint),
            text(does.unwrap_or_default(), Type::Small, PARCHMENT),
        ]);
        let line = row([self.icon(sources).left(), words.width(CARD_WIDTH - CHIP - 26.0).margin(4.0, 0.0).left()]);
        frame("plaque", Color::WHITE, 12.0).with([line.margin(9.0, 4.0)]).named("hud.power_card").margin(1.0, 1.0)
    }
}

pub(super) fn draw(sources: &mut Sources, hero: &HeroSnapshot) -> Element {
    let chips = chips(sources, hero);
    // A pad's trigger is both, and an open panel has its own use for Details.
    let is_asked = sources.controls.is_down(Action::Details) && !sources.controls.is_down(Action::Block);
    if is_asked && sources.age == 0.0 {
        let cards = Vec::from_iter(chips.iter().take(MOST_CARDS).map(|chip| chip.card(sources)));
        return row(cards.chunks(CARDS_HIGH).map(|some| column(some.to_vec()).anchored(Across::Left, Down::Bottom)));
    }
    let icons = Vec::from_iter(chips.iter().map(|chip| chip.icon(sources).named(chip.name)));
    column(icons.chunks(CHIPS_A_ROW).map(|some| row(some.to_vec())))
}
