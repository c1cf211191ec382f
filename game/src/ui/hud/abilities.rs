//! The lower right corner: gold, the flask and the bar of skills.

use crate::{
    controls::Action,
    ui::{Sources, element::*, powers, shapes::Shapes, theme::*, widgets::key_cap},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::snapshot::{Gauge, HeroSnapshot};

const DIAL: f32 = 66.0;
/// The gap between two of the flask's charges, as a share of the ring.
const NOTCH: f32 = 0.018;

pub(super) fn draw(sources: &mut Sources, hero: &HeroSnapshot) -> Element {
    let gold = text(sources.client.belongings().gold.to_string(), Type::Heading, GOLD).named("hud_gold");
    let purse = row([sources.mark("coin", GOLD).size(18.0, 18.0).left(), gold.inset(7.0, 0.0, 2.0, 0.0).left()]);
    let skills: Vec<_> = (0..hero.skills.len()).map(|slot| skill(sources, hero, slot)).collect();
    column([
        plaque(purse).inset(0.0, 0.0, 4.0, 6.0).right(),
        row([flask(sources, hero.flask).opacity(if hero.can_drink { 1.0 } else { 0.3 }), gap(6.0, 0.0)]).with(skills),
    ])
}

/// A round slot whose ring is filled over some shares of a turn, with its key below.
fn dial(sources: &mut Sources, action: Action, filled: &[(f32, f32, Color)], face: Element) -> Element {
    let (mut ring, centre) = (Shapes::default(), Vector2::repeat(DIAL * 0.5));
    ring.disc(centre, DIAL * 0.425, WELL);
    filled.iter().for_each(|&(from, to, colour)| ring.arc(centre, (DIAL * 0.35, DIAL * 0.425), (from, to), colour));
    let slot = layers([drawn(ring), sources.mark("medallion", Color::WHITE), face]).size(DIAL, DIAL);
    let key = key_cap(sources.button_name(action)).anchored(Across::Center, Down::Bottom);
    layers([slot.anchored(Across::Center, Down::Top), key]).height(DIAL + 12.0).margin(1.0, 0.0)
}

fn skill(sources: &mut Sources, hero: &HeroSnapshot, slot: usize) -> Element {
    let Some(skill) = hero.skills[slot] else {
        return dial(sources, Action::SKILLS[slot], &[], layers([])).named("hud_empty_slot").opacity(0.45);
    };
    let (power, Gauge { now: left, max }) = (&sources.content.powers()[skill.power], skill.cooldown);
    let (ring, tint) = match (left > 0.0, hero.stamina.now >= skill.stamina) {
        (true, _) => (MUTED, faded(MUTED, 0.3)),
        (false, false) => (STAMINA, faded(powers::ink(power), 0.45)),
        (false, true) => (SPIRIT, powers::ink(power)),
    };
    let wait = (left > 0.0)
        .then(|| text(format!("{:.0}", left.ceil()), Type::Title, PARCHMENT).named("hud_cooldown").centred());
    let face = layers([powers::icon(sources, power, tint).size(34.0, 34.0).centred()]).with(wait);
    dial(sources, Action::SKILLS[slot], &[(0.0, 1.0 - left / max.max(0.01), ring)], face).named("hud_skill")
}

fn flask(sources: &mut Sources, Gauge { now, max }: Gauge) -> Element {
    let charges = (0..max as u32).map(|charge| {
        let (from, share) = (charge as f32 / max + NOTCH, (now - charge as f32).clamp(0.0, 1.0));
        (from, from + share * (1.0 / max - 2.0 * NOTCH), if share >= 1.0 { HEALTH } else { EDGE })
    });
    let tint = if now >= 1.0 { HEALTH } else { faded(MUTED, 0.3) };
    let count = text((now as u32).to_string(), Type::Label, PARCHMENT).named("hud_flask").centred();
    let face = layers([sources.mark("flask", tint).size(36.0, 36.0).centred(), count.inset(0.0, 11.0, 0.0, 0.0)]);
    dial(sources, Action::Flask, &charges.collect::<Vec<_>>(), face)
}
