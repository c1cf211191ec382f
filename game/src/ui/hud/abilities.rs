//! The lower right corner: gold, the flask and the weapon's skill.

use crate::{
    controls::Action,
    ui::{Sources, element::*, shapes::Shapes, theme::*, widgets::key_cap},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    content::WeaponClass,
    snapshot::{Gauge, HeroSnapshot},
};

const DIAL: f32 = 72.0;
/// The gap between two of the flask's charges, as a share of the ring.
const NOTCH: f32 = 0.018;

pub(super) fn draw(sources: &mut Sources, hero: &HeroSnapshot) -> Element {
    let gold = text(sources.client.belongings().gold.to_string(), Type::Heading, GOLD).named("hud_gold");
    let purse = row([sources.mark("coin", GOLD).size(18.0, 18.0).left(), gold.inset(7.0, 0.0, 2.0, 0.0).left()]);
    let purse = plaque(purse).inset(0.0, 0.0, 10.0, 28.0).anchored(Across::Left, Down::Bottom);
    row([purse, flask(sources, hero.flask), skill(sources, hero)])
}

/// A round slot whose ring is filled over some shares of a turn, with its key below.
fn dial(sources: &mut Sources, action: Action, filled: &[(f32, f32, Color)], face: Element) -> Element {
    let (mut ring, centre) = (Shapes::default(), Vector2::repeat(DIAL * 0.5));
    ring.disc(centre, DIAL * 0.425, WELL);
    filled.iter().for_each(|&(from, to, colour)| ring.arc(centre, (DIAL * 0.35, DIAL * 0.425), (from, to), colour));
    let slot = layers([drawn(ring), sources.mark("medallion", Color::WHITE), face]).size(DIAL, DIAL);
    let key = key_cap(sources.button_name(action)).anchored(Across::Center, Down::Bottom);
    layers([slot.anchored(Across::Center, Down::Top), key]).height(DIAL + 12.0).margin(3.0, 0.0)
}

fn skill(sources: &mut Sources, hero: &HeroSnapshot) -> Element {
    let Gauge { now: left, max } = hero.skill_cooldown;
    let mark = match hero.weapon {
        WeaponClass::OneHand => "skill_whirl",
        WeaponClass::TwoHand => "skill_slam",
        WeaponClass::Ranged => "skill_volley",
    };
    let (ring, tint) = if left > 0.0 { (MUTED, faded(MUTED, 0.3)) } else { (SPIRIT, PARCHMENT) };
    let wait = (left > 0.0)
        .then(|| text(format!("{:.0}", left.ceil()), Type::Title, PARCHMENT).named("hud_cooldown").centred());
    let face = layers([sources.mark(mark, tint).size(34.0, 34.0).centred()]).with(wait);
    dial(sources, Action::Skill, &[(0.0, 1.0 - left / max.max(left).max(0.01), ring)], face).named("hud_skill")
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
