//! The marks that follow straight from the snapshot: bars, auras, ailments, spawn marks and arrows.

use super::{BLOOD, BOON, MENDING, STEEL, blows::levelled, brush::Brush};
use crate::{
    colours::{ELITE, OMEN, era_colour, glow_tint, power_colour, status_colour},
    render::{
        figures::{colour_of, head_height},
        sprites::{Picture, Point, Tint},
    },
    spacing::hero_place,
};
use fyrox::core::color::Color;
use remnant_rules::{
    content::Status,
    snapshot::{EnemySnapshot, VisibleHero},
};
use std::f32::consts::TAU;

const ARROW_HEIGHT: f32 = 1.0;
const HERO_RADIUS: f32 = 0.45;
/// More Echoes' charges than this would hide the hero.
const MOST_ORBITS: usize = 2;
/// Among this many enemies, one's own hero has a mark overhead. An ally counts as two.
const CROWDED: usize = 5;
const WAY_OUT: Color = Color::opaque(130, 220, 255);
const SHADOW: Tint = Tint::new(0.0, 0.0, 0.0, 0.55);

impl Brush<'_> {
    pub fn marks(&mut self, grounds: bool) {
        let level = self.level;
        for enemy in &level.enemies {
            if self.sprites.sight.sees(enemy.pose.at, 4.0) {
                self.enemy(enemy, grounds);
            }
        }
        level.heroes.iter().for_each(|hero| self.hero(hero, grounds));
        for arrival in &level.arrivals {
            let (at, through) = (self.floor(arrival.at), arrival.through);
            let tint = glow_tint(OMEN, 0.4 + through * 0.9, 0.3);
            self.sprites.flat(Picture::Pool, at, [0.5 + through * 0.6; 2], 0.0, Tint::new(0.02, 0.0, 0.04, 0.8));
            self.sprites.flat(Picture::Hoop, at, [1.05 - 0.45 * through; 2], 0.0, tint).shape([0.04, 0.0, 0.0]);
            self.sprites.beam(at, 0.9, 2.6 * through, tint * 0.45);
        }
        for arrow in level.arrows.iter().map(|arrow| arrow.pose) {
            let (at, along) = (self.floor(arrow.at) + Point::y() * ARROW_HEIGHT, levelled(arrow.facing));
            self.sprites.line(Picture::Beam, at, at - along * 2.2, 0.16, glow_tint(BOON, 1.3, 0.3));
            self.sprites.line(
                Picture::Chip,
                at - along * 0.6,
                at + along * 0.4,
                0.06,
                glow_tint(Color::WHITE, 2.0, 1.0),
            );
        }
        for (portal, _) in self.spec.portals.iter().zip(&level.portals).filter(|(_, stands)| **stands) {
            let content = self.client.content();
            self.bleed(
                self.floor(portal.pose.at),
                era_colour(content, content.era_of(&portal.realm).map(|it| it.id.as_str())),
            );
        }
        for exit in self.spec.exits.iter().filter(|_| level.exits_open) {
            self.glints(self.floor(exit.at), 5, 10, [1.7, 3.0], WAY_OUT);
        }
    }

    /// An era leaks round its portal: its light, and rings that are drawn in toward it.
    fn bleed(&mut self, foot: Point, colour: Color) {
        if !self.sprites.sees(foot, 9.0) {
            return;
        }
        self.sprites.flat(Picture::Pool, foot, [8.0; 2], 0.0, glow_tint(colour, 0.07, 0.6));
        self.sprites.flat(Picture::RuneRing, foot, [4.2; 2], self.clock * -0.08, glow_tint(colour, 0.5, 0.3));
        for ring in self.cycles(3, 2, 0.22) {
            let tint = glow_tint(colour, 0.3 * ring.swell(), 0.1);
            self.sprites.flat(Picture::Hoop, foot, [7.5 - 6.0 * ring.life; 2], 0.0, tint).shape([0.04, 0.0, 0.0]);
        }
        self.glints(foot, 11, 16, [5.0, 4.0], colour);
        self.sprites.lamp(foot + Point::new(0.0, 2.2, -1.5), 9.0, colour, 0.3);
    }

    fn enemy(&mut self, enemy: &EnemySnapshot, grounds: bool) {
        let (content, feet) = (self.client.content(), self.floor(self.spacing.place_of(enemy)));
        let kind = &content.enemies()[enemy.kind];
        if grounds {
            self.sprites.flat(Picture::Pool, feet, [kind.radius * 2.0; 2], 0.0, SHADOW);
        }
        let (left, head) = (enemy.health.fraction(), || feet + Point::y() * head_height(content, enemy));
        // A boss's bar is the interface's.
        if !kind.dummy && enemy.boss_phase.is_none() && (left < 1.0 || enemy.elite.is_some()) {
            let half = kind.radius * 1.15;
            self.sprites.billboard(Picture::Plain, head(), [half + 0.025, 0.065], Tint::new(0.0, 0.0, 0.0, 0.85));
            let centre = head() + Point::x() * half * (1.0 - left);
            self.sprites.billboard(Picture::Plain, centre, [half * left, 0.04], glow_tint(BLOOD, 0.7, 1.4));
        }
        if enemy.elite.is_some() {
            self.sprites.flat(Picture::Sigil, feet, [kind.radius + 0.7; 2], self.clock, glow_tint(ELITE, 0.7, 0.4));
        }
        if let Some(radius) = enemy.aura.filter(|_| !enemy.asleep) {
            self.sprites
                .flat(Picture::Hoop, feet, [radius; 2], 0.0, glow_tint(STEEL, 0.6, 0.2))
                .shape([0.04, 0.0, 0.0]);
        }
        if enemy.is_warded {
            let middle = self.sprites.nearer((feet + head()) * 0.5, kind.radius);
            self.sprites.billboard(
                Picture::Shock,
                middle,
                [(head().y - feet.y) * 0.62; 2],
                glow_tint(STEEL, 0.35, 0.05),
            );
        }
        if let Some(phase) = enemy.boss_phase.filter(|_| !enemy.asleep) {
            let (colour, fury) = (colour_of(kind), 1.0 + phase as f32);
            self.sprites.flat(Picture::Pool, feet, [kind.radius * 2.6; 2], 0.0, glow_tint(colour, 0.07 * fury, 0.0));
            self.glints(feet, enemy.id.0, 6 * fury as u32, [kind.radius * 1.5, head().y - feet.y], colour);
            self.sprites.lamp(head() - Point::z() * (kind.radius + 1.0), 7.0, colour.lerp(Color::WHITE, 0.5), 0.18);
        }
        if let Some(guard) = kind.guard.filter(|_| enemy.guarding) {
            let (half, tint) = ([kind.radius + 0.6; 2], glow_tint(STEEL, 0.5, 0.3));
            let arc = [0.45, (guard.arc_degrees * 0.5).to_radians(), 0.15];
            self.sprites.flat(Picture::Swipe, feet, half, enemy.pose.facing.angle(), tint).shape(arc);
        }
        for snore in self.cycles(enemy.id.0, if enemy.asleep && !kind.dummy { 2 } else { 0 }, 0.35) {
            let at = head() + Point::new(-0.2 - snore.life * 0.35, snore.life * 0.8 - 0.2, 0.0);
            self.sprites.billboard(
                Picture::Snore,
                at,
                [0.08 + snore.life * 0.1; 2],
                glow_tint(STEEL, 0.6 * snore.swell(), 0.8),
            );
        }
        self.power_marks(enemy, feet, kind.radius);
        self.ailments(&enemy.statuses, feet, kind.radius, enemy.id.0);
    }

    fn hero(&mut self, hero: &VisibleHero, grounds: bool) {
        let feet = self.floor(hero_place(self.client, hero));
        self.sprites.flat(Picture::Pool, feet, [HERO_RADIUS * 2.0; 2], 0.0, SHADOW * if grounds { 1.0 } else { 0.4 });
        if !self.client.is_solo() {
            let tint = glow_tint(crate::colours::hero_colour(self.client, hero.player), 0.45, 0.7);
            self.sprites.flat(Picture::Hoop, feet, [HERO_RADIUS * 1.9; 2], 0.0, tint).shape([0.05, 0.0, 0.0]);
        }
        let near = self.level.enemies.iter().filter(|it| !it.asleep && it.pose.at.distance(hero.pose.at) < 2.5);
        if hero.player == self.client.me() && near.take(CROWDED).count() + (self.level.heroes.len() - 1) * 2 >= CROWDED
        {
            for (size, tint) in [(0.27, Tint::w()), (0.17, glow_tint(Color::WHITE, 1.6, 1.0))] {
                self.sprites.turned(Picture::Plain, feet + Point::y() * 3.1, size * 0.7, TAU / 8.0, tint);
            }
        }
        self.sprites.strength = self.clarity.strength(Some(hero.player), self.client.me());
        self.shield(hero, feet);
        self.sprites.strength = 1.0;
        self.ailments(&hero.statuses, feet, HERO_RADIUS * 1.5, 0);
        // The ground that an ally must stand on to raise them, and a ring that grows to meet its edge.
        if let Some(raising) = hero.raising {
            let (range, pulse) = (self.client.content().party().raise_range, 0.8 + 0.2 * (self.clock * 5.0).sin());
            for (radius, width) in [(range, 0.04), (range * raising, 0.12)] {
                let tint = glow_tint(MENDING, pulse, 0.4);
                self.sprites.flat(Picture::Hoop, feet, [radius; 2], 0.0, tint).shape([width, 0.0, 0.0]);
            }
            self.sprites.beam(feet, 0.7, 3.5, glow_tint(MENDING, 0.4 * pulse, 0.0));
        }
        // Each Echo's charges circle the hero, so that its next burst can be seen coming.
        for (orbit, charge) in hero
            .charges
            .iter()
            .filter(|it| it.full > 0 && hero.player == self.client.me())
            .take(MOST_ORBITS)
            .enumerate()
        {
            let Some(colour) = self.client.content().power(&charge.modifier).map(power_colour) else {
                continue;
            };
            for mote in 0..charge.count.min(12) {
                let angle = mote as f32 / charge.full.min(12) as f32 * TAU + self.clock * (2.0 - orbit as f32 * 0.7);
                let at = feet + Point::new(angle.sin() * 0.8, 0.5 + orbit as f32 * 0.2, angle.cos() * 0.8);
                self.sprites.billboard(Picture::Spark, at, [0.13; 2], glow_tint(colour, 2.2, 0.4));
            }
        }
    }

    /// Each has a shape of its own. Bleed shows a drop for each stack, so that it can be counted.
    fn ailments(&mut self, statuses: &[(Status, u32)], feet: Point, radius: f32, seed: u32) {
        for &(status, stacks) in statuses {
            let (count, rate) = match status {
                Status::Bleed => (stacks.min(10), 1.3),
                Status::Ignite => (3, 1.6),
                Status::Chill => (5, 0.5),
                Status::Shock => (1, 9.0),
            };
            let tint = |strength, cover| glow_tint(status_colour(status), strength, cover);
            for mote in self.cycles(seed, count, rate) {
                let at = |height: f32| feet + mote.spot() * radius + Point::y() * height * (0.8 + radius);
                match status {
                    Status::Bleed => {
                        let at = self.sprites.nearer(at(1.0 - mote.life * mote.life), radius);
                        self.sprites.billboard(Picture::Chip, at, [0.06, 0.14], tint(1.0, 1.0));
                    }
                    Status::Ignite => {
                        self.sprites.flame(
                            at(0.35 + mote.life * 0.5),
                            (0.5 + radius) * mote.swell(),
                            mote.pick(2),
                            tint(1.3, 0.6),
                        );
                    }
                    Status::Chill => {
                        let at = self.sprites.nearer(at(1.2 - mote.life), radius);
                        self.sprites.turned(Picture::Spark, at, 0.2 * mote.swell(), mote.life * 3.0, tint(1.8, 0.5));
                    }
                    Status::Shock => {
                        let at = self.sprites.nearer(at(0.5 + mote.pick(3) * 0.4), radius + 0.2);
                        self.sprites.turned(
                            Picture::Bolt,
                            at,
                            0.2 + radius,
                            mote.pick(2) * TAU,
                            tint(2.0 * mote.pick(4), 0.2),
                        );
                    }
                }
            }
        }
    }

    /// Glints that rise through a column of this radius and height.
    pub(super) fn glints(&mut self, foot: Point, seed: u32, count: u32, [radius, height]: [f32; 2], colour: Color) {
        for glint in self.cycles(seed, count, 0.5) {
            let at = foot + glint.spot() * radius + Point::y() * (0.25 + glint.life * height);
            self.sprites.billboard(Picture::Spark, at, [0.17 * glint.swell(); 2], glow_tint(colour, 2.4, 0.2));
        }
    }
}
