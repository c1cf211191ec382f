//! The light of what lies on the ground. A drop shows its best tier by colour, height and a count of pips.

use super::{MENDING, brush::Brush};
use crate::{
    appraisal::{Appraisals, pips, tier_colour},
    colours::{GOLD, era_colour, glow_tint},
    render::sprites::{Picture, Point, Tint},
};
use fyrox::core::color::Color;
use remnant_rules::{content::FlourishShape, snapshot::ContainerSnapshot};

/// What is left of their light while an enemy is within so many metres.
const IN_A_FIGHT: f32 = 0.35;
const FIGHT_RANGE: f32 = 10.0;

impl Brush<'_> {
    pub fn drops(&mut self, appraisals: &Appraisals) {
        let (level, hero) = (self.level, self.client.hero().pose.at);
        let is_in_a_fight = level
            .enemies
            .iter()
            .any(|it| !it.asleep && it.damage_per_second.is_none() && it.pose.at.distance(hero) < FIGHT_RANGE);
        self.sprites.strength = if is_in_a_fight { IN_A_FIGHT } else { 1.0 };
        for drop in &level.containers {
            match drop.era() {
                _ if !self.sprites.sight.sees(drop.at, 8.0) => {}
                Some(era) => self.remnant(self.floor(drop.at), era_colour(self.client.content(), Some(era))),
                None => self.item(drop, appraisals.is_an_upgrade(drop.id)),
            }
        }
        for pile in &level.gold {
            if self.sprites.sight.sees(pile.at, 1.0) {
                self.sprites.flat(Picture::Pool, self.floor(pile.at), [0.7; 2], 0.0, glow_tint(GOLD, 0.16, 0.0));
                self.glints(self.floor(pile.at), pile.id, 2, [0.3, 0.4], GOLD);
            }
        }
        self.sprites.strength = 1.0;
    }

    fn remnant(&mut self, at: Point, colour: Color) {
        let pulse = 0.85 + 0.15 * (self.clock * 3.0).sin();
        self.sprites.beam(at, 2.2, 9.0, glow_tint(colour, 0.8 * pulse, 0.1));
        self.sprites.beam(at, 0.5, 11.0, glow_tint(colour.lerp(Color::WHITE, 0.7), 1.2, 0.0));
        self.sprites.flat(Picture::Pool, at, [2.5; 2], 0.0, glow_tint(colour, 0.3 * pulse, 0.0));
        self.sprites.flat(Picture::Sigil, at, [1.4; 2], self.clock * 0.5, glow_tint(colour, 1.1, 0.3));
        self.glints(at, 9, 14, [0.9, 4.5], colour);
        self.sprites.lamp(at + Point::y() * 2.0, 6.0, colour, 0.8 * pulse);
    }

    fn item(&mut self, drop: &ContainerSnapshot, is_an_upgrade: bool) {
        let (at, colour, pips) = (self.floor(drop.at), tier_colour(&drop.item), pips(&drop.item));
        self.sprites.flat(Picture::Pool, at, [0.85; 2], 0.0, glow_tint(colour, 0.1, 0.0));
        self.sprites.beam(at + Point::z() * 0.3, 0.3, 1.0 + 0.5 * pips as f32, glow_tint(colour, 0.6, 0.1));
        for pip in 0..pips {
            let place = at + Point::new((pip as f32 - (pips - 1) as f32 * 0.5) * 0.19, 0.15, -0.62);
            self.sprites.billboard(Picture::Chip, place, [0.13, 0.16], Tint::w() * 0.8);
            self.sprites.billboard(Picture::Chip, place, [0.08, 0.11], glow_tint(colour, 1.6, 1.0));
        }
        if is_an_upgrade {
            let place = self.sprites.nearer(at + Point::y() * (1.3 + 0.1 * (self.clock * 4.0).sin()), 0.5);
            self.sprites
                .billboard(Picture::Shapes, place, [0.3; 2], glow_tint(MENDING, 1.3, 1.0))
                .cell(FlourishShape::Chevron);
        }
    }
}
