//! Everything see-through: one-off effects that answer events, and the marks that follow from the snapshot.

mod blows;
mod brush;
mod bursts;
mod constructs;
mod drops;
mod events;
mod flourishes;
mod goals;
mod hazes;
mod logic_events;
mod marks;
mod mood;
mod motes;
mod powers;
mod threats;

pub(crate) use hazes::draw as draw_hazes;

use crate::{
    appraisal::Appraisals,
    clarity::Clarity,
    placement::{floor_point, offset_of},
    render::{
        draw_list::Mood,
        sprites::{Picture, Point, Sprites},
    },
    scripts::{LightingRig, ShownHaze},
    spacing::Spacing,
};
use brush::Brush;
use fyrox::core::color::Color;
use motes::{Form, Mote, Motes};
use remnant_rules::{client::Client, event::Event, math::Vec2, snapshot::Doing};

const STEEL: Color = Color::opaque(190, 225, 255);
const BOON: Color = Color::opaque(255, 205, 110);
const MENDING: Color = Color::opaque(120, 255, 150);
const BLOOD: Color = Color::opaque(235, 30, 55);
const DUST: Color = Color::opaque(190, 175, 160);

/// Of hits, and of deaths. More could not be told apart.
const MOST_A_FRAME: usize = 12;

#[derive(Default)]
pub(crate) struct Effects {
    motes: Motes,
    /// Where each was in the last frame.
    constructs: Vec<(u32, Vec2)>,
    pub(crate) clarity: Clarity,
    pub(crate) mood: Mood,
    /// Game seconds shown so far, wrapped before they grow too coarse for a shader.
    pub(crate) clock: f32,
}

impl Effects {
    /// `foot` is that of a portal in the hero's level, in the world.
    pub fn portal_motes(&mut self, client: &Client, foot: Point, colour: Color, seconds: f32) {
        let level = client.level().id;
        let at = foot - offset_of(client, level);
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

    pub(crate) fn advance(&mut self, client: &Client, seconds: f32) {
        self.clock = (self.clock + seconds) % 3600.0;
        self.motes.advance(seconds);
        self.mood.advance(client, seconds);
        let (mut hits, mut deaths) = (0, 0);
        for seen in &client.snapshot().events {
            let count = match seen.event {
                Event::Hit(_) | Event::PoiseBroken { .. } => &mut hits,
                Event::EnemyDied { .. } => &mut deaths,
                _ => &mut 0,
            };
            *count += 1;
            if *count > MOST_A_FRAME {
                continue;
            }
            self.motes.strength = self.clarity.strength(seen.by, client.me());
            self.show_fighting(client, seen);
            self.motes.strength = 1.0;
            self.show_progress(client, &seen.event);
            self.show_logic(client, &seen.event);
        }
        self.flourish(client, seconds);
        self.kick_up_dust(client, seconds);
    }

    /// With `grounds`, figures get a blot for a shadow, since the sun gives them none.
    pub(crate) fn draw(
        &self,
        sprites: &mut Sprites,
        client: &Client,
        (hazes, rig): (&[ShownHaze], Option<&LightingRig>),
        (spacing, appraisals): (&Spacing, &Appraisals),
        grounds: bool,
    ) {
        hazes::draw(hazes, sprites, rig, self.clock);
        let (level, spec) = (client.level(), client.spec());
        let mut brush = Brush { sprites, client, level, spec, clock: self.clock, clarity: self.clarity, spacing };
        brush.threats();
        brush.marks(grounds);
        brush.drops(appraisals);
        brush.logic();
        brush.constructs();
        self.motes.draw(sprites, level.id);
    }

    fn kick_up_dust(&mut self, client: &Client, seconds: f32) {
        let level = client.level();
        let dodgers =
            level.heroes.iter().filter(|hero| matches!(hero.doing, Doing::Dodging(_))).map(|it| (it.pose, 0.4));
        let charging = level.enemies.iter().filter(|enemy| matches!(enemy.doing, Doing::Charging(_)));
        let chargers = charging.map(|enemy| (enemy.pose, client.content().enemies()[enemy.kind].radius));
        for (pose, radius) in dodgers.chain(chargers) {
            if self.motes.rng.chance(seconds * 35.0) {
                let heels = floor_point(client, level.id, pose.at - pose.facing * radius);
                self.motes.puffs(Mote::at(level.id, heels, DUST).lit(0.14), 1, radius, 0.5);
            }
        }
    }
}
