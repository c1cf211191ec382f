//! One-off effects: which motes each event throws.

use super::{
    DANGER, OMEN, Sprites, element_colour, era_colour, floor_point,
    marks::BLOOD,
    motes::{FLAT, Mote, Motes, Stance},
    sprites::Picture,
};
use crate::session::Session;
use fyrox::core::{algebra::Vector3, color::Color};
use remnant_rules::{
    content::{DamageType, Pattern},
    event::{Attack, Event, Origin},
    math::Shape,
    units::LevelId,
    view::LevelView,
};

const STEEL: Color = Color::opaque(205, 235, 255);
const BOON: Color = Color::opaque(255, 205, 110);
const MENDING: Color = Color::opaque(120, 255, 150);
/// The arc that the slash picture sweeps, in degrees.
const SLASH_ARC: f32 = 140.0;
/// A blow on a circle wider than this throws debris as well as a ring.
const GREAT_BLOW: f32 = 1.5;

#[derive(Default)]
pub(crate) struct Effects {
    motes: Motes,
}

impl Effects {
    /// `at` is the portal's foot, in its level's coordinates.
    pub fn portal_motes(&mut self, level: LevelId, at: Vector3<f32>, colour: Color, seconds: f32) {
        if self.motes.rng.chance(seconds * 14.0) {
            let away = self.motes.jitter().component_mul(&Vector3::new(2.4, 1.7, 2.0));
            let mote = Mote::at(level, at + away, colour).raised(1.9).shaped(
                Picture::Spark,
                Stance::Floating,
                (0.1, 0.24),
                1.5,
            );
            self.motes.add(Mote { velocity: away * -0.6, ..mote });
        }
    }

    pub(super) fn advance(&mut self, session: &Session, events: &[Event], seconds: f32) {
        self.motes.advance(seconds);
        events.iter().for_each(|event| _ = self.answer(session, event));
    }

    pub(super) fn draw(&self, sprites: &mut Sprites, level: &LevelView) {
        self.motes.draw(sprites, level);
    }

    /// `None` if what the event is about has already gone.
    fn answer(&mut self, session: &Session, event: &Event) -> Option<()> {
        let content = session.content();
        let on = |level, at, colour| Mote::at(level, floor_point(session, level, at), colour);
        let on_hero = |player, colour| session.view().hero(player).map(|hero| on(hero.level, hero.pose.at, colour));
        match *event {
            Event::Swung { level, pose, reach, arc_degrees, attack } => {
                self.swing(on(level, pose.at, STEEL), pose.facing.angle(), reach, arc_degrees, attack);
            }
            Event::Hit(hit) if hit.origin != Origin::Ailment => {
                let colour = if hit.blocked { STEEL } else { element_colour(hit.damage_type) };
                let (mote, size) = (on(hit.level, hit.at, colour).raised(1.0), if hit.critical { 1.0 } else { 0.6 });
                self.motes.add(mote.raised(0.4).shaped(Picture::Spark, Stance::Floating, (size, size * 0.4), 0.14));
                self.motes.sparks(mote, 5, 3.5);
            }
            Event::PoiseBroken { level, at, .. } => {
                self.motes.add(on(level, at, BOON).raised(1.4).dimmed(0.8).shaped(
                    Picture::Shock,
                    Stance::Floating,
                    (0.2, 0.8),
                    0.22,
                ));
            }
            Event::EnemyStruck { level, kind, area: Shape::Circle(area), .. } => {
                let element = content.enemies().get(kind)?.attack.damage_type;
                let colour = if element == DamageType::Physical { DANGER } else { element_colour(element) };
                self.impact(on(level, area.centre, colour), area.radius);
            }
            Event::HazardFired { level, hazard, area: Shape::Circle(area) } => {
                let view = session.view().level(level)?.hazards.iter().find(|it| it.hazard == hazard)?;
                let kind = &content.hazards()[view.kind];
                let colour = if kind.pattern == Pattern::Vent { STEEL } else { element_colour(kind.damage_type) };
                self.impact(on(level, area.centre, colour), area.radius);
            }
            Event::EnemySummoned { level, at, .. } => self.motes.shock(on(level, at, OMEN), 2.5, 0.5),
            Event::EnemyDied { level, pose, .. } => self.motes.sparks(on(level, pose.at, BOON).raised(0.8), 7, 3.0),
            Event::EnemyVanished { level, at } => {
                self.motes.add(on(level, at, STEEL).raised(0.9).dimmed(0.6).shaped(
                    Picture::Smoke,
                    Stance::Floating,
                    (0.7, 1.5),
                    0.6,
                ));
            }
            Event::FlaskDrunk { player, .. } => {
                let mote = on_hero(player, MENDING)?;
                self.motes.shock(mote, 1.4, 0.5);
                self.motes.sparks(mote.raised(1.2), 12, 2.5);
            }
            Event::AbilityFired { level, area, element, .. } => {
                self.ability(on(level, area.centre, BOON), area.radius, element)
            }
            Event::HoldSucceeded { level } => {
                let hold = session.world().spec(level)?.hold.as_ref()?;
                self.blaze(on(level, hold.ring.centre, era_colour(content, Some(&hold.era))), hold.ring.radius * 1.5);
            }
            Event::ItemAwakened { player, item } => {
                let remnant = session.world().belongings(player)?.find(item)?.1.item.remnant()?;
                let mote = on_hero(player, era_colour(content, Some(&remnant.era)))?;
                self.blaze(mote, 6.0);
                self.motes.add(mote.dimmed(0.7).shaped(Picture::Beam, Stance::Beam, (1.6, 0.3), 1.4));
            }
            _ => {}
        }
        Some(())
    }

    fn swing(&mut self, mote: Mote, facing: f32, reach: f32, arc: f32, attack: Attack) {
        let (colour, side, life) = match attack {
            Attack::Light(step) => (STEEL, if step % 2 == 0 { -1.0 } else { 1.0 }, 0.18),
            Attack::Heavy => (BOON, 1.0, 0.26),
            Attack::Skill => (BLOOD.lerp(STEEL, 0.35), 1.0, 0.3),
        };
        // A narrow arc squeezes one slash, and a wide one takes several.
        let (count, breadth) = ((arc / SLASH_ARC).round().max(1.0), side * (arc / SLASH_ARC).min(1.0));
        for slash in 0..count as u32 {
            let angle = facing + ((slash as f32 + 0.5) / count - 0.5) * arc.to_radians();
            let trail =
                mote.raised(0.7).shaped(Picture::Slash, Stance::Flat { angle, breadth }, (reach * 0.85, reach), life);
            self.motes.add(Mote { colour, ..trail });
        }
    }

    fn impact(&mut self, mote: Mote, radius: f32) {
        self.motes.shock(mote, radius, 0.28);
        if radius > GREAT_BLOW {
            self.motes.add(mote.raised(0.8).dimmed(0.7).shaped(
                Picture::Smoke,
                Stance::Floating,
                (radius * 0.4, radius),
                0.45,
            ));
            self.motes.sparks(mote.raised(0.4), 16, radius * 2.4);
        }
    }

    fn ability(&mut self, mote: Mote, reach: f32, element: Option<DamageType>) {
        let colour = match element {
            None => mote.colour,
            Some(DamageType::Physical) if reach == 0.0 => BLOOD,
            Some(element) => element_colour(element),
        };
        let (mote, radius) = (Mote { colour, ..mote.dimmed(1.0) }, reach.max(1.3));
        self.motes.shock(mote, radius, 0.45);
        self.motes.add(mote.dimmed(0.2).shaped(Picture::Glow, FLAT, (radius, radius * 1.2), 0.4));
        if element == Some(DamageType::Electric) {
            let stance = Stance::Flat { angle: self.motes.rng.between(0.0, 6.0), breadth: 1.0 };
            self.motes.add(mote.raised(0.6).dimmed(2.0).shaped(Picture::Bolt, stance, (radius, radius * 1.15), 0.35));
        }
        self.motes.sparks(mote.raised(0.9), 14, radius * 1.8);
    }

    fn blaze(&mut self, mote: Mote, radius: f32) {
        self.motes.shock(mote.dimmed(0.7), radius, 0.9);
        self.motes.shock(mote.dimmed(0.5), radius * 0.6, 1.3);
        self.motes.sparks(mote.raised(1.2), 50, 7.0);
    }
}
