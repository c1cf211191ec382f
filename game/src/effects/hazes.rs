//! A place's own moving air: the hazes that its scripts ask for, and the motes that drift everywhere.

use super::brush::{Cycle, scatter};
use crate::{
    colours::glow_tint,
    render::sprites::{Picture, Point, Sprites},
    scripts::{HazeKind, LightingRig, ShownHaze},
};

/// The drifting motes fill a box of this size, which repeats in every direction.
const AIR: [f32; 3] = [36.0, 5.0, 26.0];
const MOTES: f32 = 70.0;
/// A shaft leans this way, as a share of its height: up the picture and to its left.
const SLANT: [f32; 2] = [0.45, 0.25];

pub(crate) fn draw(hazes: &[ShownHaze], sprites: &mut Sprites, rig: Option<&LightingRig>, clock: f32) {
    for haze in hazes {
        let haze = ShownHaze { at: haze.at - sprites.sight.origin, ..*haze };
        if sprites.sees(haze.at, haze.size + 5.0) {
            haze.draw(sprites, clock);
        }
    }
    rig.into_iter().for_each(|rig| drifting_motes(sprites, rig, clock));
}

impl ShownHaze {
    fn draw(self, sprites: &mut Sprites, clock: f32) {
        let Self { kind, at, size, colour } = self;
        let seed = ((at.x * 16.0).round() as i32)
            .wrapping_mul(7349)
            .wrapping_add((at.z * 16.0).round() as i32)
            .cast_unsigned();
        let cycles = |count: u32, rate: f32| (0..count).map(move |index| Cycle::of(seed, index, count, clock * rate));
        let (own, light) = (scatter(seed), glow_tint(colour, 1.0, 0.0));
        match kind {
            HazeKind::Flame => {
                let flicker = 1.0 + 0.07 * (clock * 11.0 + own * 40.0).sin() + 0.05 * (clock * 17.3 + own * 90.0).sin();
                let (halo, body) =
                    (sprites.nearer(at + Point::y() * size * 0.4, size + 0.3), glow_tint(colour, 1.3, 0.7));
                sprites.billboard(Picture::Pool, halo, [size * 1.1 + 0.2; 2], light * 0.14 * flicker);
                for side in [-1.0, 1.0].into_iter().filter(|_| size > 0.45) {
                    sprites.flame(at + Point::x() * side * size * 0.2, size * 0.85, own + side * 0.31, body);
                }
                sprites.flame(at, size * 1.35 * flicker, own, body);
                if size > 0.45 {
                    Self { kind: HazeKind::Embers, size: size * 0.5, ..self }.draw(sprites, clock);
                }
            }
            HazeKind::Embers => {
                for ember in cycles((4.0 + size * 4.0).min(24.0) as u32, 0.42) {
                    let (life, turn) = (ember.life, ember.pick(2) * 9.0 + ember.life * 5.0);
                    let drift =
                        Point::new(turn.sin() * 0.25 - life * 0.4, 1.8 + ember.pick(3) * 1.6, turn.cos() * 0.25) * life;
                    let (at, tint) =
                        (at + ember.spot() * size * 0.5 + drift, light * 4.0 * ember.swell() * (1.0 - life * 0.6));
                    sprites.billboard(Picture::Glow, at, [0.05 + ember.pick(4) * 0.05; 2], tint);
                }
            }
            HazeKind::Smoke => {
                for puff in cycles(7, 0.17) {
                    let (life, tall) = (puff.life, 2.0 + size * 1.6);
                    let centre =
                        at + puff.spot() * size * (0.15 + life * 0.4) + Point::new(-life * 0.3, 1.0, 0.0) * life * tall;
                    let tint = glow_tint(colour, 0.45, 1.0) * (life * 6.0).min(1.0) * (1.0 - life);
                    sprites.puff(centre, size * (0.45 + life * 0.8), puff.pick(2) * 6.0 + life, at.y - 0.1, tint);
                }
            }
            HazeKind::Mist => {
                for (layer, height) in [0.15, 0.55].into_iter().enumerate() {
                    let (centre, tint) = (at + Point::y() * height, glow_tint(colour, 0.2, 1.1));
                    sprites.flat(Picture::Mist, centre, [size * 1.2; 2], layer as f32 * 2.1, tint).shape([
                        own + height,
                        0.0,
                        0.0,
                    ]);
                }
            }
            HazeKind::Shaft => {
                let (up, breath) =
                    (Point::new(SLANT[0], 1.0, SLANT[1]) * 8.0, 0.85 + 0.15 * (clock * 0.5 + own * 30.0).sin());
                sprites.line(Picture::Shaft, at, at + up, size * 0.62, light * 0.2 * breath).shape([own, 0.0, 0.0]);
                sprites.flat(Picture::Pool, at, [size * 0.95; 2], 0.0, light * 0.1 * breath);
                for speck in cycles(8, 0.14) {
                    let at = at + speck.spot() * size * 0.45 + up * (0.08 + speck.pick(2) * 0.45 - speck.life * 0.05);
                    sprites.billboard(Picture::Glow, at, [0.055; 2], light * 1.8 * speck.swell());
                }
            }
            HazeKind::Sparkle => {
                for glint in cycles((3.0 + size * 2.5).min(18.0) as u32, 0.45) {
                    let at = at
                        + glint.spot() * size * 0.6
                        + Point::y() * (glint.pick(2) * size.min(2.0) * 0.6 + glint.life * 0.4);
                    let radius = (0.1 + glint.pick(3) * 0.12) * glint.swell().powi(2);
                    sprites.turned(Picture::Spark, sprites.nearer(at, 0.3), radius, glint.life, light * 2.6);
                }
            }
        }
    }
}

fn drifting_motes(sprites: &mut Sprites, rig: &LightingRig, clock: f32) {
    let (light, rise, middle) = (glow_tint(*rig.motes_colour, 1.3, 0.0), *rig.motes_rise, sprites.sight.feet);
    let wrapped =
        |along: f32, middle: f32, span: f32| middle + (along - middle + span * 0.5).rem_euclid(span) - span * 0.5;
    for mote in 0..(MOTES * rig.motes_amount.clamp(0.0, 4.0)) as u32 {
        let [x, y, z, pace, phase] = [0, 1, 2, 3, 4].map(|which| scatter(mote * 5 + which));
        let sway = clock * (0.3 + pace * 0.5) + phase * 20.0;
        let height = (y + clock * rise * (0.6 + pace * 0.8) / AIR[1]).rem_euclid(1.0);
        let across = wrapped(x * AIR[0] + sway.sin() * 0.6 - clock * 0.12 * pace, middle.x, AIR[0]);
        let along = wrapped(z * AIR[2] + (sway * 0.8).cos() * 0.6, middle.z + 1.0, AIR[2]);
        let twinkle = (height * std::f32::consts::PI).sin() * (0.6 + 0.4 * (sway * 3.0).sin());
        let at = Point::new(across, middle.y + height * AIR[1], along);
        sprites.billboard(Picture::Glow, at, [0.04 + phase * 0.045; 2], light * twinkle);
    }
}
