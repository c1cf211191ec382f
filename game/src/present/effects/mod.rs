//! Everything see-through: one-off effects that answer events, and the marks that follow from the view.

mod answers;
mod blows;
mod brush;
mod bursts;
mod echoes;
mod hazes;
mod marks;
mod mood;
mod motes;
mod sprites;
mod threats;

pub use hazes::HazeKind;
pub(crate) use hazes::Hazes;
pub(super) use mood::Mood;
pub(super) use sprites::{Picture, Pictures, Quad, Sprites};

use super::floor_point;
use crate::{scripts::LightingRig, session::Session};
use brush::Brush;
use fyrox::core::color::Color;
use motes::{Form, Mote, Motes};
use remnant_rules::{
    event::Event,
    units::LevelId,
    view::{Doing, LevelView},
};
use sprites::Point;

const STEEL: Color = Color::opaque(190, 225, 255);
const BOON: Color = Color::opaque(255, 205, 110);
const MENDING: Color = Color::opaque(120, 255, 150);
const BLOOD: Color = Color::opaque(235, 30, 55);
const DUST: Color = Color::opaque(190, 175, 160);

#[derive(Default)]
pub(crate) struct Effects {
    motes: Motes,
    pub(super) mood: Mood,
    /// Game seconds shown so far, wrapped before they grow too coarse for a shader.
    pub(super) clock: f32,
}

impl Effects {
    /// `at` is the portal's foot, in its level's coordinates.
    pub fn portal_motes(&mut self, level: LevelId, at: Point, colour: Color, seconds: f32) {
        if self.motes.rng.chance(seconds * 26.0) {
            let away = self.motes.jitter().component_mul(&Point::new(3.0, 1.7, 3.0));
            let (form, radius) = match self.motes.rng.chance(0.5) {
                true => (Form::Streak, (0.01, 0.05)),
                false => (Form::Floating(Picture::Spark), (0.05, 0.3)),
            };
            let mote = Mote::at(level, at, colour).moved(away).raised(1.9).lit(2.5).shaped(form, radius, 1.3);
            self.motes.add(Mote { velocity: away * -0.35, drag: -1.0, ..mote });
        }
    }

    pub(super) fn advance(&mut self, session: &Session, events: &[Event], seconds: f32) {
        self.clock = (self.clock + seconds) % 3600.0;
        self.motes.advance(seconds);
        self.mood.advance(session, events, seconds);
        for event in events {
            self.answer_fighting(session, event);
            self.answer_fortune(session, event);
        }
        self.kick_up_dust(session, seconds);
    }

    /// With `grounds`, figures get a blot for a shadow, since the sun gives them none.
    pub(super) fn draw(
        &self,
        sprites: &mut Sprites,
        (session, level): (&Session, &LevelView),
        (hazes, rig): (&Hazes, Option<&LightingRig>),
        grounds: bool,
    ) {
        hazes.draw(sprites, rig, self.clock);
        if let Some(spec) = session.world().spec(level.id) {
            let mut brush = Brush { sprites, session, level, spec, clock: self.clock };
            brush.threats();
            brush.marks(grounds);
        }
        self.motes.draw(sprites, level.id);
    }

    fn kick_up_dust(&mut self, session: &Session, seconds: f32) {
        let view = session.view();
        let dodgers = view
            .heroes
            .iter()
            .filter(|hero| matches!(hero.doing, Doing::Dodging(_)))
            .map(|it| (it.level, it.pose, 0.4));
        let chargers = view.levels.iter().flat_map(|level| {
            let charging = level.enemies.iter().filter(|enemy| matches!(enemy.doing, Doing::Charging(_)));
            charging.map(|enemy| (level.id, enemy.pose, session.content().enemies()[enemy.kind].radius))
        });
        for (level, pose, radius) in dodgers.chain(chargers) {
            if self.motes.rng.chance(seconds * 35.0) {
                let heels = floor_point(session, level, pose.at - pose.facing * radius);
                self.motes.puffs(Mote::at(level, heels, DUST).lit(0.14), 1, radius, 0.5);
            }
        }
    }
}
