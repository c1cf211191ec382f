//! Teaching prompts. Each comes when its control is first needed, and is gone for good once that has been used.
//! One that is ignored gives up until the game is next opened, and lets the others have their turn.

use super::{Sources, element::*, hud, theme::*, widgets::key_cap};
use crate::{
    controls::{Action, Controls},
    settings::Learnt,
};
use remnant_rules::{client::Client, event::Event, snapshot::Doing};
use std::collections::BTreeMap;

/// The most urgent first. `Up` stands for all of movement.
const LESSONS: [Action; 14] = {
    use Action::*;
    [
        Up,
        Flask,
        Strike,
        Dodge,
        Block,
        Heavy,
        Skill,
        SecondSkill,
        ThirdSkill,
        FourthSkill,
        Bag,
        Sheet,
        Powers,
        ReturnToCamp,
    ]
};
/// A prompt stays this long after its need has passed, so that it can be read.
const LINGER: f32 = 3.5;
/// The rest between one prompt and the next.
const PAUSE: f32 = 1.2;
/// The seconds on screen after which a prompt gives up.
const PATIENCE: f32 = 10.0;
const WIDTH: f32 = 250.0;
const FADING: f32 = 0.3;
/// An enemy within this many metres calls for a blow or a dodge.
const NEAR: f32 = 6.0;
const LOW_HEALTH: f32 = 0.55;

#[derive(Default)]
pub(super) struct Lessons {
    current: Option<Shown>,
    rest: f32,
    /// The seconds for which each has been on screen.
    seen: BTreeMap<Action, f32>,
    has_found_an_item: bool,
}

struct Shown {
    action: Action,
    age: f32,
    left: f32,
}

fn name(action: Action) -> &'static str {
    if action.is_movement() { "move" } else { action.into() }
}

impl Lessons {
    fn is_needed(&self, action: Action, client: &Client) -> bool {
        let (hero, level) = (client.hero(), client.level());
        let mut near = level.enemies.iter().filter(|enemy| enemy.pose.at.distance(hero.pose.at) < NEAR);
        match action {
            Action::Flask => hero.health.fraction() < LOW_HEALTH && hero.flask.now >= 1.0,
            Action::Strike | Action::Heavy => near.next().is_some(),
            _ if let Some(slot) = Action::SKILLS.iter().position(|&it| it == action) => {
                hero.skills[slot].is_some_and(|skill| skill.cooldown.now <= 0.0) && near.next().is_some()
            }
            Action::Powers => hud::is_calm(client) && !client.character().memories_owed(client.content()).is_empty(),
            Action::Dodge | Action::Block => near.any(|enemy| matches!(enemy.doing, Doing::WindingUp(_))),
            Action::Bag => self.has_found_an_item && hud::is_calm(client),
            Action::Sheet => hero.unspent_points > 0 && hud::is_calm(client),
            Action::ReturnToCamp => {
                !hero.in_camp && client.belongings().bag_is_full(client.content()) && hud::is_calm(client)
            }
            _ => true,
        }
    }

    /// The lesson that a press in the world has made needless. A panel opened at random teaches nothing.
    pub fn note(&self, action: Action) -> Option<String> {
        let is_taught =
            self.seen.contains_key(&action) || self.current.as_ref().is_some_and(|shown| shown.action == action);
        let is_for_fighting = (Action::Strike..=Action::Flask).contains(&action);
        (is_taught || is_for_fighting).then(|| name(action).into())
    }

    /// Movement is held rather than pressed, and may come from a stick.
    pub fn watch(&self, controls: &Controls, learnt: &mut Learnt) {
        let keys = [Action::Up, Action::Left, Action::Down, Action::Right];
        if keys.into_iter().any(|key| controls.is_down(key)) || controls.sticks()[0].norm() > 0.0 {
            learnt.insert(name(Action::Up).into());
        }
    }

    /// The prompt, if there is one, has been on screen for these seconds.
    pub fn note_seen(&mut self, seconds: f32) {
        if let Some(shown) = &self.current {
            *self.seen.entry(shown.action).or_default() += seconds;
        }
    }

    /// `learnt` is `None` when nobody is to be taught.
    pub fn advance(&mut self, client: &Client, seconds: f32, learnt: Option<&Learnt>) {
        self.has_found_an_item |= client.events().any(|event| matches!(event, Event::ItemTaken { .. }));
        let has_given_up = |action| self.seen.get(&action).is_some_and(|&seen| seen >= PATIENCE);
        // A hero who is down can follow none of them.
        let learnt = learnt.filter(|_| client.hero().health.now > 0.0);
        let is_new = |action| learnt.is_some_and(|learnt| !learnt.contains(name(action))) && !has_given_up(action);
        let wanted = LESSONS.into_iter().find(|&action| is_new(action) && self.is_needed(action, client));
        self.rest -= seconds;
        if let Some(shown) = &mut self.current {
            let rank = |action| LESSONS.iter().position(|&it| it == action);
            let gives_way = !is_new(shown.action) || wanted.is_some_and(|it| rank(it) < rank(shown.action));
            let left = if wanted == Some(shown.action) { LINGER } else { shown.left - seconds };
            (shown.age, shown.left) = (shown.age + seconds, if gives_way { left.min(FADING) } else { left });
            self.rest = if is_new(shown.action) { 0.0 } else { PAUSE };
        }
        self.current.take_if(|shown| shown.left <= 0.0 || learnt.is_none());
        if self.current.is_none() && self.rest <= 0.0 {
            self.current = wanted.map(|action| Shown { action, age: 0.0, left: LINGER });
        }
    }

    pub fn draw(&self, sources: &Sources) -> Option<Element> {
        let (content, &Shown { action, age, left }) = (sources.content, self.current.as_ref()?);
        let keys = match action.is_movement() {
            true => sources.controls.movement_name(content),
            false => sources.button_name(action),
        };
        let heading = text(content.text(&format!("action.{}", name(action))), Type::Title, GOLD);
        let words = column([
            row([key_cap(keys).named("lesson_keys").left(), heading.inset(10.0, 0.0, 0.0, 0.0).left()]).centred(),
            text(content.text(&format!("lesson.{}", name(action))), Type::Body, PARCHMENT).centred().margin(0.0, 3.0),
        ]);
        let opacity = eased(age, 0.0, FADING).min(left / FADING);
        // At the screen's edge, since the fight is round the hero in its middle.
        Some(
            plaque(words.width(WIDTH))
                .named("lesson")
                .margin(super::party::right_margin(sources.client), 0.0)
                .right()
                .opacity(opacity),
        )
    }
}
