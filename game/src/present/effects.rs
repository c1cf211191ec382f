//! One-off effects: each event throws a few short-lived sprites.

use super::{DANGER, Sprites, element_colour, era_colour, floor_point, glow_tint, marks::BLOOD, sprites::Picture};
use crate::session::Session;
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
};
use remnant_rules::{
    content::DamageType,
    event::{Event, Origin},
    math::Circle,
    rng::{Rng, Stream},
    units::LevelId,
    view::LevelView,
};

/// Past this many, the oldest make way.
const MOST: usize = 1500;
const GRAVITY: f32 = 9.0;
const STEEL: Color = Color::opaque(205, 235, 255);
const BOON: Color = Color::opaque(255, 205, 110);

pub(crate) struct Effects {
    motes: Vec<Mote>,
    /// The display's own. It never draws from the world's streams.
    rng: Rng,
}

#[derive(Clone, Copy)]
struct Mote {
    level: LevelId,
    picture: Picture,
    stance: Stance,
    /// In the level's coordinates.
    at: Vector3<f32>,
    velocity: Vector3<f32>,
    /// Its radius at birth and at death.
    radius: (f32, f32),
    colour: Color,
    strength: f32,
    age: f32,
    life: f32,
}

#[derive(Clone, Copy)]
enum Stance {
    Floating,
    Falling,
    Flat {
        angle: f32,
        mirrored: bool,
    },
    Beam,
    /// Floating, and placed in the world's coordinates by a script.
    InWorld,
}

const FLAT: Stance = Stance::Flat { angle: 0.0, mirrored: false };

impl Default for Effects {
    fn default() -> Self {
        Self { motes: Vec::new(), rng: Rng::new(0, Stream::Layout) }
    }
}

impl Mote {
    fn at(level: LevelId, at: Vector3<f32>, colour: Color) -> Self {
        let (picture, stance, velocity) = (Picture::Glow, Stance::Floating, Vector3::zeros());
        Self { level, picture, stance, at, velocity, radius: (1.0, 1.0), colour, strength: 1.6, age: 0.0, life: 0.3 }
    }

    fn shaped(self, picture: Picture, stance: Stance, radius: (f32, f32), life: f32) -> Self {
        Self { picture, stance, radius, life, ..self }
    }

    fn raised(self, height: f32) -> Self {
        Self { at: self.at + Vector3::y() * height, ..self }
    }
}

impl Effects {
    fn jitter(&mut self) -> Vector3<f32> {
        Vector3::from_fn(|_, _| self.rng.between(-1.0, 1.0))
    }

    fn sparks(&mut self, from: Mote, count: u32, speed: f32) {
        for _ in 0..count {
            let velocity = (self.jitter() + Vector3::y() * 0.7) * speed;
            let life = self.rng.between(0.25, 0.35 + speed * 0.07);
            self.motes.push(Mote { velocity, ..from.shaped(Picture::Spark, Stance::Falling, (0.26, 0.08), life) });
        }
    }

    /// `at` is the portal's foot, in the world.
    pub fn portal_motes(&mut self, level: LevelId, at: Vector3<f32>, colour: Color, seconds: f32) {
        if self.rng.chance(seconds * 14.0) {
            let away = self.jitter().component_mul(&Vector3::new(2.4, 1.7, 2.0));
            let mote = Mote::at(level, at + Vector3::y() * 1.9 + away, colour);
            self.motes
                .push(Mote { velocity: away * -0.6, ..mote.shaped(Picture::Spark, Stance::InWorld, (0.1, 0.24), 1.5) });
        }
    }

    pub(super) fn advance(&mut self, session: &Session, events: &[Event], seconds: f32) {
        self.motes.retain_mut(|mote| {
            if matches!(mote.stance, Stance::Falling) {
                mote.velocity.y -= GRAVITY * seconds;
            }
            mote.at += mote.velocity * seconds;
            mote.age += seconds;
            mote.age < mote.life
        });
        events.iter().for_each(|event| self.answer(session, event));
        self.motes.drain(..self.motes.len().saturating_sub(MOST));
    }

    fn answer(&mut self, session: &Session, event: &Event) {
        let on = |level, at, colour| Mote::at(level, floor_point(session, level, at), colour);
        match *event {
            Event::Swung { level, pose, reach, attack, .. } => {
                let step = if let remnant_rules::event::Attack::Light(step) = attack { step } else { 0 };
                let stance = Stance::Flat { angle: pose.facing.angle(), mirrored: step % 2 == 0 };
                self.motes.push(on(level, pose.at, STEEL).raised(0.7).shaped(
                    Picture::Slash,
                    stance,
                    (reach * 0.85, reach),
                    0.18,
                ));
            }
            Event::Hit(hit) if hit.origin != Origin::Ailment => {
                let mote = on(hit.level, hit.at, if hit.blocked { STEEL } else { element_colour(hit.damage_type) })
                    .raised(1.0);
                let size = if hit.critical { 1.0 } else { 0.6 };
                self.motes.push(mote.raised(0.4).shaped(Picture::Spark, Stance::Floating, (size, size * 0.4), 0.14));
                self.sparks(mote, 5, 3.5);
            }
            Event::EnemyStruck { level, area: remnant_rules::math::Shape::Circle(area), .. } => {
                self.motes.push(on(level, area.centre, DANGER).shaped(
                    Picture::Shock,
                    FLAT,
                    (area.radius * 0.6, area.radius),
                    0.25,
                ));
            }
            Event::EnemyDied { level, pose, .. } => self.sparks(on(level, pose.at, BOON).raised(0.8), 7, 3.0),
            Event::EnemyVanished { level, at } => {
                self.motes.push(on(level, at, STEEL).raised(0.9).shaped(
                    Picture::Smoke,
                    Stance::Floating,
                    (0.7, 1.5),
                    0.6,
                ));
            }
            Event::AbilityFired { level, area, element, .. } => {
                self.ability(on(level, area.centre, BOON), area, element)
            }
            Event::HoldSucceeded { level } => {
                let Some(hold) = session.world().spec(level).and_then(|spec| spec.hold.as_ref()) else { return };
                self.blaze(
                    on(level, hold.ring.centre, era_colour(session.content(), Some(&hold.era))),
                    hold.ring.radius * 1.5,
                );
            }
            Event::ItemAwakened { player, item } => {
                let Some(hero) = session.view().hero(player) else { return };
                let remnant = session.world().belongings(player).and_then(|it| it.find(item)?.1.item.remnant());
                let colour = era_colour(session.content(), remnant.map(|remnant| remnant.era.as_str()));
                let mote = on(hero.level, hero.pose.at, colour);
                self.blaze(mote, 6.0);
                self.motes.push(Mote { strength: 1.0, ..mote.shaped(Picture::Beam, Stance::Beam, (1.6, 0.3), 1.4) });
            }
            _ => {}
        }
    }

    fn ability(&mut self, mote: Mote, area: Circle, element: Option<DamageType>) {
        let colour = match element {
            None => mote.colour,
            Some(DamageType::Physical) if area.radius == 0.0 => BLOOD,
            Some(element) => element_colour(element),
        };
        let (mote, radius) = (Mote { colour, strength: 1.1, ..mote }, area.radius.max(1.3));
        self.motes.push(mote.shaped(Picture::Shock, FLAT, (radius * 0.3, radius), 0.45));
        self.motes.push(Mote { strength: 0.2, ..mote.shaped(Picture::Glow, FLAT, (radius, radius * 1.2), 0.4) });
        if element == Some(DamageType::Electric) {
            let stance = Stance::Flat { angle: self.rng.between(0.0, 6.0), mirrored: false };
            self.motes.push(mote.raised(0.6).shaped(Picture::Bolt, stance, (radius, radius * 1.15), 0.35));
        }
        self.sparks(mote.raised(0.9), 14, radius * 1.8);
    }

    fn blaze(&mut self, mote: Mote, radius: f32) {
        let wave = Mote { strength: 0.8, ..mote };
        self.motes.push(wave.shaped(Picture::Shock, FLAT, (0.5, radius), 0.9));
        self.motes.push(wave.shaped(Picture::Shock, FLAT, (0.2, radius * 0.6), 1.3));
        self.sparks(mote.raised(1.2), 50, 7.0);
    }

    pub(super) fn draw(&self, sprites: &mut Sprites, level: &LevelView) {
        for mote in self.motes.iter().filter(|mote| mote.level == level.id) {
            let through = mote.age / mote.life;
            let radius = mote.radius.0 + (mote.radius.1 - mote.radius.0) * (1.0 - (1.0 - through).powi(3));
            let (half, tint) = (Vector2::repeat(radius), glow_tint(mote.colour, mote.strength * (1.0 - through), 0.25));
            match mote.stance {
                Stance::Floating | Stance::Falling => sprites.billboard(mote.picture, mote.at, half, tint),
                Stance::InWorld => sprites.billboard(mote.picture, mote.at - Vector3::from(level.offset), half, tint),
                Stance::Flat { angle, mirrored } => {
                    let half = Vector2::new(if mirrored { -radius } else { radius }, radius);
                    sprites.flat(mote.picture, mote.at, half, angle, tint);
                }
                Stance::Beam => sprites.beam(mote.at, Vector2::new(radius * 2.0, 12.0), tint),
            }
        }
    }
}
