//! How an Echo or a proc looks. It follows from the ability's own data, so a new one needs no code.

use super::{
    BLOOD, BOON, MENDING, STEEL,
    motes::{Form, Mote, Motes},
};
use crate::{
    colours::element_colour,
    render::sprites::{Picture, Point},
};
use fyrox::core::color::Color;
use remnant_rules::content::{Ability, Content, DamageType, Effect, Status};

const FERVOUR: Color = Color::opaque(255, 110, 50);
/// A burst on one spot is drawn this wide.
const LEAST_RADIUS: f32 = 1.2;

pub(super) fn ability_of<'a>(content: &'a Content, modifier: &str) -> Option<&'a Ability> {
    match &content.modifier(modifier)?.effect {
        Effect::Ability(ability) => Some(ability),
        _ => None,
    }
}

pub(super) fn status_colour(status: Status) -> Color {
    match status {
        Status::Bleed => BLOOD,
        Status::Ignite => element_colour(DamageType::Fire),
        Status::Chill => element_colour(DamageType::Cold),
        Status::Shock => element_colour(DamageType::Electric),
    }
}

pub(super) fn ability_colour(ability: &Ability) -> Color {
    match *ability {
        Ability::PressureBuilder { damage_type, .. } => element_colour(damage_type),
        Ability::StatusCascade { status, .. } => status_colour(status),
        Ability::OnDamaged { inflict, .. } | Ability::OnCrit { inflict } => status_colour(inflict),
        Ability::OnKill { heal: Some(_), boon: None } => MENDING,
        Ability::OnKill { heal: None, .. } => FERVOUR,
        Ability::OnKill { .. } => BOON,
    }
}

impl Motes {
    /// `wearer` is where the hero whose ability it is stands.
    pub fn echo(&mut self, mote: Mote, ability: &Ability, radius: f32, wearer: Point) {
        let (mote, radius) = (mote.coloured(ability_colour(ability)), radius.max(LEAST_RADIUS));
        self.light(mote, radius + 3.0, 0.6, 0.45);
        match *ability {
            Ability::PressureBuilder { knock_back: ..0.0, .. } => self.collapse(mote, radius),
            Ability::PressureBuilder { damage_type, .. } => self.nova(mote, radius, damage_type),
            Ability::StatusCascade { status, .. } => self.rupture(mote, status),
            Ability::OnDamaged { inflict, .. } | Ability::OnCrit { inflict } => {
                let chest = Mote { at: wearer + Point::y(), ..mote };
                match inflict {
                    Status::Shock => (0..2).for_each(|_| self.lightning(chest, mote.at + Point::y())),
                    _ => self.add(chest.lit(2.5).shaped(Form::Line { to: mote.at + Point::y() }, (0.12, 0.02), 0.22)),
                }
                self.rupture(mote, inflict);
            }
            Ability::OnKill { heal, boon } => {
                if heal.is_some() {
                    self.add(mote.shaped(Form::Flat(Picture::Sigil), (0.7, 1.5), 0.8));
                    self.add(mote.lit(0.5).shaped(Form::Beam { height: 4.5 }, (1.1, 0.4), 0.6));
                }
                if boon.is_some() {
                    self.add(mote.shaped(Form::Flat(Picture::Hoop), (1.8, 0.6), 0.4));
                    self.flames(mote.raised(0.1), 5, 0.8, 0.9);
                }
                self.rising(mote, 14, 1.0, 3.0);
            }
        }
    }

    fn nova(&mut self, mote: Mote, radius: f32, element: DamageType) {
        let count = (radius * 5.0) as u32;
        self.shock(mote.lit(0.9), radius, 0.4);
        match element {
            DamageType::Physical => {
                self.puffs(mote.coloured(STEEL).lit(0.3), count, radius, 0.6);
                self.sparks(mote.coloured(BOON).raised(0.7), count, radius * 2.4);
            }
            DamageType::Electric => {
                let chest = mote.raised(1.0);
                self.lightning(mote.raised(6.0), chest.at);
                for arc in 0..6 {
                    let to = mote.at + self.outward(arc, 6) * radius + Point::y() * 0.2;
                    self.lightning(chest, to);
                }
                self.add(mote.raised(0.1).shaped(Form::Flat(Picture::Bolt), (radius, radius * 1.1), 0.3));
                self.flare(chest, 0.9, 0.2);
            }
            DamageType::Cold => {
                self.shock(mote.lit(0.6).delayed(0.12), radius * 0.8, 0.5);
                self.puffs(mote.lit(0.2), count, radius, 0.65);
                for index in 0..count * 2 {
                    let outward = self.outward(index, count * 2);
                    let velocity =
                        outward * radius * self.rng.between(1.0, 1.6) + Point::y() * self.rng.between(2.5, 5.0);
                    let spray = mote.moved(outward).lit(1.8).shaped(Form::Streak, (0.07, 0.03), 0.55);
                    self.add(Mote { velocity, gravity: 14.0, ..spray });
                }
            }
            DamageType::Radiant => {
                let from = mote.moved(Point::new(3.0, 10.0, 3.0));
                self.add(from.lit(3.0).shaped(
                    Form::Line { to: mote.at + Point::new(0.6, 2.0, 0.6) },
                    (0.45, 0.03),
                    0.35,
                ));
                self.flare(mote.raised(0.8), radius * 0.7, 0.35);
                self.sparks(mote.raised(0.5), count * 2, radius * 2.2);
                self.stain(mote, Color::BLACK, radius * 0.6);
            }
            other => self.impact(mote, radius, other),
        }
    }

    fn collapse(&mut self, mote: Mote, radius: f32) {
        self.add(mote.lit(1.0).shaped(Form::Flat(Picture::Hoop), (radius, 0.4), 0.45));
        self.add(Mote {
            cover: 0.9,
            ..mote.lit(0.9).shaped(Form::Flat(Picture::Swirl), (radius * 0.75, radius * 0.35), 0.55)
        });
        self.gathering(mote.raised(0.8), 26, radius, 0.3);
        self.add(mote.raised(0.9).lit(2.0).delayed(0.2).shaped(Form::Floating(Picture::Shock), (0.9, 0.15), 0.3));
    }

    /// An ailment bursts on one victim.
    fn rupture(&mut self, mote: Mote, status: Status) {
        let chest = mote.raised(0.9);
        self.flare(chest, 0.8, 0.18);
        match status {
            Status::Bleed => {
                self.debris(chest, 18, 3.2);
                self.sparks(chest, 12, 6.0);
                self.stain(mote, BLOOD, 1.5);
            }
            Status::Chill => {
                self.spikes(mote.lit(0.9), 8, 0.9, 1.4);
                self.debris(chest, 10, 3.2);
            }
            Status::Ignite => self.flames(mote, 5, 0.7, 1.9),
            Status::Shock => self.add(chest.lit(2.0).shaped(Form::Floating(Picture::Bolt), (0.9, 1.1), 0.25)),
        }
    }
}
