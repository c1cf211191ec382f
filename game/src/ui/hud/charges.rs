//! Above the hero's bars: each Echo with its charge, and the buffs that are running.

use super::fraction;
use crate::ui::{Sources, element::*, powers, shapes::Shapes, theme::*};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    content::{Power, PowerKind},
    snapshot::{Charge, HeroSnapshot},
};

/// More Echoes than this lose their names, so that they do not climb the screen.
const MOST_NAMED: usize = 4;
const CHIP: f32 = 38.0;
const CHIPS_A_ROW: usize = 9;

/// A round icon, ringed for a share of a turn.
fn chip(sources: &mut Sources, power: &Power, (share, count): (f32, u32), tint: Color) -> Element {
    let (mut ring, centre) = (Shapes::default(), Vector2::repeat(CHIP * 0.5));
    ring.disc(centre, CHIP * 0.48, INK);
    ring.arc(centre, (CHIP * 0.41, CHIP * 0.48), (0.0, share.clamp(0.0, 1.0)), tint);
    let count =
        (count > 1).then(|| text(count.to_string(), Type::Label, PARCHMENT).anchored(Across::Right, Down::Bottom));
    layers([drawn(ring), powers::icon(sources, power, tint).margin(8.0, 8.0)]).with(count).size(CHIP, CHIP)
}

fn named(sources: &mut Sources, power: &Power, charge: &Charge) -> Element {
    let (name, counts) = (&power.name, charge.full > 0);
    let meter = counts.then(|| bar("hud.charge", 64.0, 10.0, charge.count as f32 / charge.full as f32, ECHO).left());
    let words =
        if counts { format!("{name}  {}", fraction(sources.content, charge.count, charge.full)) } else { name.clone() };
    let words = text(words, Type::Label, ECHO).named("hud.echo").margin(7.0, 0.0).left();
    let line = row([powers::icon(sources, power, ECHO).size(18.0, 18.0).left(), words]).with(meter);
    frame("plaque", Color::WHITE, 12.0).with([line.margin(9.0, 4.0)]).margin(0.0, 1.0).left()
}

pub(super) fn draw(sources: &mut Sources, hero: &HeroSnapshot) -> Element {
    let (content, mut lines, mut chips) = (sources.content, Vec::new(), Vec::new());
    for (power, charge) in hero.charges.iter().filter_map(|it| Some((content.power(&it.modifier)?, it))) {
        if hero.charges.len() <= MOST_NAMED {
            lines.push(named(sources, power, charge));
        } else {
            let share = charge.count as f32 / charge.full.max(1) as f32;
            chips.push(chip(sources, power, (share, charge.count), ECHO).named("hud.echo_chip"));
        }
    }
    for buff in &hero.buffs {
        let power = &content.powers()[buff.power];
        if power.kind != PowerKind::Echo {
            chips.push(chip(sources, power, (buff.left.fraction(), buff.stacks), powers::ink(power)).named("hud.buff"));
        }
    }
    let rows = chips.chunks(CHIPS_A_ROW).map(|chips| row(chips.to_vec()));
    column(rows.collect::<Vec<_>>()).with(lines)
}
