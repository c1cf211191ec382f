//! The numbers and names that rise from a fight. Those of one victim merge, and none lies over another or the hero.

use super::{element::*, pins::stand, theme::*};
use crate::{colours::element_colour, placement::world_point, render::Camera};
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
    math::Rect,
};
use remnant_rules::{
    client::Client,
    event::{Event, Origin},
    units::ActorId,
};

const SECONDS: f32 = 0.75;
/// What comes within this long of the last joins it.
const MERGING: f32 = 0.45;
const MOST_NUMBERS: usize = 10;
const MOST_NAMES: usize = 2;
/// A letter's width, and a line's height, as shares of the type size.
const LETTER: (f32, f32) = (0.58, 1.15);

/// Far more than there is room to show.
const MOST_RISING: usize = 40;

#[derive(Default)]
pub(super) struct Numbers(Vec<Rising>);

#[derive(PartialEq)]
enum Topic {
    Damage(ActorId),
    Gold,
    Echo(String),
}

struct Rising {
    topic: Topic,
    amount: f32,
    at: Vector3<f32>,
    style: Type,
    colour: Color,
    age: f32,
}

/// The part of the screen that the hero's figure fills, in layout units.
pub(super) fn hero_bounds(client: &Client, camera: &Camera, scale: f32) -> Rect<f32> {
    let feet = world_point(client, client.level().id, client.hero().pose.at);
    let corner = |x: f32, y: f32| camera.project(feet + Vector3::new(x, y, 0.0)).unwrap_or_default() / scale;
    Rect::from_points(corner(0.7, 2.3), corner(-0.7, -0.4))
}

impl Rising {
    fn of(event: &Event, client: &Client, shows_damage: bool) -> Option<Self> {
        let hero = client.hero().actor;
        let is_an_ally = |actor| actor != hero && client.level().heroes.iter().any(|it| it.actor == actor);
        let above = |level, at, height: f32| world_point(client, level, at) + Vector3::y() * height;
        let (topic, amount, at, style, colour) = match event {
            &Event::GoldTaken { level, at, amount, .. } => {
                (Topic::Gold, amount as f32, above(level, at, 1.2), Type::Label, GOLD)
            }
            Event::Hit(hit) if shows_damage && !is_an_ally(hit.victim) => {
                let (style, colour) = match hit.origin {
                    _ if hit.victim == hero => (Type::Title, HARM),
                    _ if hit.critical => (Type::Title, GOLD),
                    Origin::Ailment => (Type::Label, element_colour(hit.damage_type)),
                    _ => (Type::Heading, element_colour(hit.damage_type)),
                };
                (Topic::Damage(hit.victim), hit.amount, above(hit.level, hit.at, 2.4), style, colour)
            }
            Event::AbilityFired { level, modifier, area, .. } if client.content().is_echo(modifier) => {
                let colour = client.content().power(modifier).map_or(ECHO, super::powers::ink);
                let name = client.content().modifier(modifier)?.name.clone();
                (Topic::Echo(name), 0.0, above(*level, area.centre, 4.6), Type::Label, colour)
            }
            _ => return None,
        };
        Some(Self { topic, amount, at, style, colour, age: 0.0 })
    }

    fn words(&self) -> String {
        match &self.topic {
            Topic::Damage(_) => format!("{:.0}{}", self.amount.max(1.0), if self.colour == GOLD { "!" } else { "" }),
            Topic::Gold => format!("+{}", self.amount),
            Topic::Echo(name) => name.clone(),
        }
    }

    fn is_a_name(&self) -> bool {
        matches!(self.topic, Topic::Echo(_))
    }
}

impl Numbers {
    pub fn advance(&mut self, client: &Client, seconds: f32, shows_damage: bool) {
        self.0.iter_mut().for_each(|it| it.age += seconds);
        self.0.retain(|it| it.age < SECONDS);
        // With the allies' too, a party's numbers would hide the fight.
        let own = client.snapshot().events.iter().filter(|it| it.by.is_none_or(|by| by == client.me()));
        for mut new in own.filter_map(|it| Rising::of(&it.event, client, shows_damage)) {
            if let Some(old) = self.0.iter().position(|it| it.topic == new.topic && it.age < MERGING) {
                let old = self.0.remove(old);
                new.amount += old.amount;
                // A tick of an ailment must not shrink the number of the blow before it.
                if new.style == Type::Label && !new.is_a_name() {
                    (new.style, new.colour) = (old.style, old.colour);
                }
            }
            if self.0.len() < MOST_RISING || new.colour == HARM || new.is_a_name() {
                self.0.push(new);
            }
        }
    }

    /// `taken` is what they must keep off. Where there is no room, the hero's own hurts are kept, then names, then the largest.
    pub fn draw(&self, camera: &Camera, scale: f32, mut taken: Vec<Rect<f32>>) -> Element {
        let (mut order, mut shown) = (Vec::from_iter(&self.0), [Vec::new(), Vec::new()]);
        let rank = |it: &Rising| (it.colour == HARM, it.is_a_name());
        order.sort_by(|a, b| rank(b).cmp(&rank(a)).then(b.amount.total_cmp(&a.amount)));
        for it in order {
            let (list, words) = (&mut shown[usize::from(it.is_a_name())], it.words());
            let has_room = list.len() < if it.is_a_name() { MOST_NAMES } else { MOST_NUMBERS };
            let Some(foot) = camera.project(it.at + Vector3::y() * it.age * 1.4).filter(|_| has_room) else { continue };
            let size = Vector2::new((words.chars().count() + 1) as f32 * LETTER.0, LETTER.1) * it.style.size();
            let bounds = |foot: Vector2<f32>| Rect { position: foot - Vector2::new(size.x * 0.5, size.y), size };
            let steps = [(0.0, 0.0), (0.0, -1.0), (-1.0, 0.0), (1.0, 0.0)];
            let places =
                steps.map(|(across, down)| foot / scale + Vector2::new(across * size.x.max(44.0), down * size.y));
            if let Some(foot) = places.into_iter().find(|&it| taken.iter().all(|other| !other.intersects(bounds(it)))) {
                taken.push(bounds(foot));
                list.push(stand(
                    foot,
                    text(words, it.style, faded(it.colour, 3.0 * (1.0 - it.age / SECONDS))).named("number"),
                ));
            }
        }
        canvas(shown.concat())
    }
}
