//! The marks that follow straight from the view: spawn marks, health bars, shields, ailments, arrows and loot beams.

use super::{
    ELITE, OMEN, Sprites, camera::screen_axes, element_colour, era_colour, floor_point, glow_tint, head_height,
    sprites::Picture,
};
use crate::session::Session;
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
};
use remnant_rules::{
    content::{DamageType, Status},
    view::{EnemyView, LevelView},
};

pub(super) const BLOOD: Color = Color::opaque(235, 30, 55);
const ARROW_HEIGHT: f32 = 1.0;

pub(super) fn draw(sprites: &mut Sprites, session: &Session, level: &LevelView, clock: f32) {
    let floor = |at| floor_point(session, level.id, at);
    for enemy in &level.enemies {
        let (kind, feet) = (&session.content().enemies()[enemy.kind], floor(enemy.pose.at));
        if !kind.dummy {
            health_bar(sprites, enemy, feet + Vector3::y() * head_height(session.content(), enemy), kind.radius);
        }
        if enemy.elite.is_some() {
            sprites.flat(Picture::Sigil, feet, Vector2::repeat(kind.radius + 0.7), clock, glow_tint(ELITE, 0.7, 0.4));
        }
        if enemy.guarding {
            let (half, tint) = (Vector2::repeat(kind.radius + 0.65), glow_tint(Color::WHITE, 0.6, 0.5));
            sprites.flat(Picture::Slash, feet, half, enemy.pose.facing.angle(), tint);
        }
        ailments(sprites, &enemy.statuses, floor(enemy.pose.at), clock + enemy.id.0 as f32);
    }
    for hero in session.view().heroes.iter().filter(|hero| hero.level == level.id) {
        ailments(sprites, &hero.statuses, floor(hero.pose.at), clock);
    }
    for arrival in &level.arrivals {
        let tint = glow_tint(OMEN, 0.3 + arrival.through * 0.6, 0.4);
        sprites.flat(Picture::Shock, floor(arrival.at), Vector2::repeat(1.0 - 0.5 * arrival.through), 0.0, tint);
        sprites.beam(floor(arrival.at), Vector2::new(0.7, 2.4 * arrival.through), tint * 0.5);
    }
    for arrow in &level.arrows {
        let (at, tint) =
            (floor(arrow.at) + Vector3::y() * ARROW_HEIGHT, glow_tint(Color::opaque(255, 240, 200), 1.5, 0.5));
        sprites.flat(Picture::Spark, at, Vector2::new(0.3, 0.9), arrow.facing.angle(), tint);
    }
    for container in &level.containers {
        let (at, pulse) = (floor(container.at), 0.85 + 0.15 * (clock * 3.0).sin());
        let colour = era_colour(session.content(), container.era.as_deref());
        let size = if container.era.is_some() { 1.0 } else { 0.3 };
        sprites.beam(at, Vector2::new(2.4, 9.0) * size, glow_tint(colour, 0.9 * pulse, 0.15));
        sprites.beam(at, Vector2::new(0.6, 11.0) * size, glow_tint(Color::WHITE, 0.7 * size, 0.0));
        sprites.flat(Picture::Glow, at, Vector2::repeat(2.6 * size), 0.0, glow_tint(colour, 0.8 * pulse, 0.0));
    }
}

fn health_bar(sprites: &mut Sprites, enemy: &EnemyView, at: Vector3<f32>, radius: f32) {
    let (left, half) = (enemy.health.fraction(), Vector2::new(radius * 1.15, 0.04));
    if left < 1.0 || enemy.elite.is_some() {
        sprites.billboard(Picture::Plain, at, half.add_scalar(0.025), glow_tint(Color::BLACK, 1.0, 0.85));
        let centre = at - screen_axes().0 * half.x * (1.0 - left);
        sprites.billboard(Picture::Plain, centre, Vector2::new(half.x * left, half.y), glow_tint(BLOOD, 0.9, 1.0));
    }
}

/// Motes that rise or fall round a body. Bleed shows one for each stack, so that it can be counted.
fn ailments(sprites: &mut Sprites, statuses: &[(Status, u32)], feet: Vector3<f32>, clock: f32) {
    for &(status, stacks) in statuses {
        let (colour, picture, motes, rises) = match status {
            Status::Bleed => (BLOOD, Picture::Glow, stacks, false),
            Status::Ignite => (element_colour(DamageType::Fire), Picture::Glow, 6, true),
            Status::Chill => (element_colour(DamageType::Cold), Picture::Spark, 4, false),
            Status::Shock => (element_colour(DamageType::Electric), Picture::Bolt, 2, true),
        };
        for mote in 0..motes {
            let (angle, life) = (mote as f32 * 2.4, (clock * 1.3 + mote as f32 * 0.37).fract());
            let height = 0.4 + 1.3 * if rises { life } else { 1.0 - life };
            let at = feet + Vector3::new(angle.sin() * 0.5, height, angle.cos() * 0.5);
            sprites.billboard(picture, at, Vector2::repeat(0.24), glow_tint(colour, 2.0 * (1.0 - life), 0.8));
        }
    }
}
