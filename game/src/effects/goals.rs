//! The marks of a level's logic: a goal's rings and path, sealed doors, and the light of what is on offer.

use super::{STEEL, brush::Brush};
use crate::{
    colours::{OMEN, era_colour, glow_tint, power_colour},
    render::sprites::{Picture, Point},
};
use fyrox::core::color::Color;
use remnant_rules::{
    level::{GateSpec, Goal, Offer},
    math::Circle,
    snapshot::{HoldView, RingSnapshot},
};
use std::f32::consts::TAU;

/// A path is dotted at this spacing, for this far ahead, in metres.
const DOT_GAP: f32 = 1.2;
const DOTS_AHEAD: f32 = 18.0;

impl Brush<'_> {
    pub fn logic(&mut self) {
        let (state, logic) = (&self.level.logic, self.client.logic());
        self.goal();
        let seals = logic.gates.iter().zip(&state.gates).filter(|&(gate, &is_shut)| is_shut && gate.node.is_empty());
        seals.for_each(|(gate, _)| self.seal(gate));
        let is_waiting = self.level.hold == Some(HoldView::Waiting);
        for (index, vow) in state.vows.iter().enumerate() {
            let is_taken = state.vow_taken == Some(index);
            (is_waiting || is_taken).then(|| self.offer(vow, is_taken));
        }
        state.doors.iter().chain(state.loans.iter().map(|(_, loan)| loan)).for_each(|offer| self.offer(offer, false));
    }

    fn goal(&mut self) -> Option<()> {
        let (logic, level) = (self.client.logic(), self.level);
        let colour = era_colour(self.client.content(), Some(&self.spec.hold.as_ref()?.era));
        // A hold's script draws its own ring.
        let draws_rings = !crate::scripts::is_a_plain_hold(self.client);
        if draws_rings && level.hold == Some(HoldView::Waiting) {
            for ring in logic.stages.first()?.goal.rings(0.0) {
                self.runes(ring, colour, 0.3, 0.0);
            }
        }
        let stage = level.stage.as_ref()?;
        let goal = &logic.stages[stage.index].goal;
        for ring @ &RingSnapshot { area, fill, is_manned, .. } in &stage.rings {
            let (centre, share) = (self.floor(area.centre), fill.fraction());
            if ring.is_full() {
                self.sprites.beam(centre, 1.2, 8.0, glow_tint(colour, 0.5, 0.0));
                self.runes(Circle { radius: area.radius * 0.5, ..area }, colour, 0.5, self.clock * 0.3);
                continue;
            }
            if is_manned || !goal.is_timed() {
                self.curtain(area, colour);
            }
            if draws_rings {
                let pulse = 0.8 + 0.25 * (self.clock * 4.0).sin();
                self.runes(area, colour, if is_manned { 1.3 } else { pulse }, share * 2.0);
            }
            if matches!(goal, Goal::Anchors { .. } | Goal::Feed { .. }) && share > 0.0 {
                let tint = glow_tint(colour.lerp(Color::WHITE, 0.3), 0.9, 0.3);
                self.sprites.flat(Picture::Hoop, centre, [area.radius * share; 2], 0.0, tint).shape([0.06, 0.0, 0.0]);
            }
        }
        if let Goal::Escort { speed, .. } = goal {
            let length = (goal.length().seconds() * speed).max(DOT_GAP);
            let first = (stage.progress * length / DOT_GAP).ceil() as u32;
            for metres in (first..first + (DOTS_AHEAD / DOT_GAP) as u32)
                .map(|dot| dot as f32 * DOT_GAP)
                .take_while(|&it| it < length)
            {
                let (at, wave) = (self.floor(goal.rings(metres / length)[0].centre), (metres - self.clock * 5.0).sin());
                self.sprites.flat(
                    Picture::Pool,
                    at + Point::y() * 0.15,
                    [0.3; 2],
                    0.0,
                    glow_tint(colour, 0.9 + 0.5 * wave, 0.4),
                );
            }
        }
        Some(())
    }

    fn runes(&mut self, ring: Circle, colour: Color, strength: f32, spin: f32) {
        self.sprites.flat(
            Picture::RuneRing,
            self.floor(ring.centre),
            [ring.radius; 2],
            spin,
            glow_tint(colour, strength, 0.4),
        );
    }

    /// A low curtain of light stands on a ring in which progress can be made.
    fn curtain(&mut self, ring: Circle, colour: Color) {
        let centre = self.floor(ring.centre);
        for ray in self.cycles(3, (ring.radius * 8.0).min(200.0) as u32, 0.55) {
            let angle = ray.pick(0) * TAU;
            let foot = centre + Point::new(angle.sin(), 0.0, angle.cos()) * ring.radius;
            self.sprites.beam(foot, 0.7, 0.8 + ray.pick(1) * 1.2, glow_tint(colour, 0.45 * ray.swell(), 0.0));
            let at = foot + Point::y() * ray.life * 1.8;
            self.sprites.billboard(Picture::Glow, at, [0.07; 2], glow_tint(colour, 3.0 * ray.swell(), 0.0));
        }
    }

    /// Bars of light across a room's door.
    fn seal(&mut self, gate: &GateSpec) {
        const BARS: u32 = 9;
        let middle = self.floor(gate.span.point(0.5));
        if !self.sprites.sees(middle, 4.0) {
            return;
        }
        for bar in 0..BARS {
            let foot = self.floor(gate.span.point((bar as f32 + 0.5) / BARS as f32));
            let flicker = 1.0 + 0.3 * (self.clock * 6.0 + bar as f32 * 2.1).sin();
            self.sprites.beam(foot, 0.9, 3.2, glow_tint(OMEN, 0.5 * flicker, 0.3));
            self.sprites.beam(foot, 0.18, 4.2, glow_tint(OMEN.lerp(STEEL, 0.5), 1.6 * flicker, 0.5));
        }
        self.sprites.flat(Picture::Sigil, middle, [2.0; 2], self.clock * 0.5, glow_tint(OMEN, 0.8, 0.4));
        self.sprites.lamp(middle + Point::y() * 1.5, 5.0, OMEN, 0.6);
    }

    fn offer(&mut self, offer: &Offer, is_taken: bool) {
        let Some(colour) = offer.powers.first().and_then(|id| self.client.content().power(id)).map(power_colour) else {
            return;
        };
        let at = self.floor(offer.at);
        if !self.sprites.sees(at, 6.0) {
            return;
        }
        self.sprites.flat(
            Picture::Sigil,
            at,
            [1.3; 2],
            self.clock * 0.4,
            glow_tint(colour, if is_taken { 1.4 } else { 0.5 }, 0.3),
        );
        if is_taken {
            self.sprites.beam(at, 1.4, 7.0, glow_tint(colour, 0.7, 0.1));
            self.glints(at, 4, 10, [0.8, 3.5], colour);
        }
    }
}
