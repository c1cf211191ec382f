//! Lines of the story, which never stop play: the opening, what a boss says, and what a trigger shows.

use super::{element::*, theme::*};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::{
    client::Client,
    event::{Event, LevelEvent},
    level::TriggerAction,
};
use std::collections::VecDeque;

const OPENING: [&str; 3] = ["opening.first", "opening.second", "opening.third"];
/// A line stays this long, and so much more for each letter.
const SECONDS: (f32, f32) = (2.0, 0.055);
const FADING: f32 = 0.4;
const WIDTH: f32 = 560.0;

#[derive(Default)]
pub(super) struct Captions {
    /// The first is on show, and has been for `shown` seconds.
    waiting: VecDeque<Caption>,
    shown: f32,
    has_begun: bool,
}

struct Caption {
    speaker: Option<String>,
    words: String,
}

impl Caption {
    fn seconds(&self) -> f32 {
        SECONDS.0 + SECONDS.1 * self.words.chars().count() as f32
    }
}

fn said(client: &Client, event: &Event) -> Vec<Caption> {
    let (content, here) = (client.content(), client.level().id);
    let told = |words| Caption { speaker: None, words };
    match *event {
        Event::RealmEntered { player, .. } if player == client.me() && !client.logic().line.is_empty() => {
            vec![told(content.scene_words(&client.spec().scene, "line", &client.logic().line))]
        }
        Event::BossRoared { level, kind, phase: 0, .. } if level == here => {
            let boss = &content.enemies()[kind];
            Vec::from_iter(
                content
                    .boss_line(&boss.id)
                    .map(|line| Caption { speaker: Some(boss.name.clone()), words: line.into() }),
            )
        }
        Event::Level { level, news: LevelEvent::TriggerFired { trigger } } if level == here => {
            let trigger = &client.logic().triggers[trigger];
            let lines = trigger
                .actions
                .iter()
                .filter_map(|it| if let TriggerAction::Say(words) = it { Some(words) } else { None });
            let part = |count| if count == 1 { trigger.node.clone() } else { format!("{} {count}", trigger.node) };
            lines
                .zip(1..)
                .map(|(words, count)| told(content.scene_words(&trigger.scene, &part(count), words)))
                .collect()
        }
        Event::Level { level, news: LevelEvent::Escaped { kind, .. } } if level == here => {
            vec![told(content.phrase("caption.escaped", &[("name", &content.enemies()[kind].name)]))]
        }
        _ => Vec::new(),
    }
}

impl Captions {
    /// `is_watched` says whether a person has the world in front of them.
    pub fn advance(&mut self, client: &Client, seconds: f32, is_watched: bool) {
        if is_watched && !std::mem::replace(&mut self.has_begun, true) {
            let character = client.character();
            let is_new = character.kills == 0
                && character.journey.cleared.is_empty()
                && client.spec().scene == crate::data::CAMP;
            let opening = OPENING.iter().map(|key| Caption { speaker: None, words: client.content().text(key).into() });
            self.waiting.extend(opening.filter(|_| is_new));
        }
        if client.events().any(|it| matches!(it, Event::TransitionStarted { .. })) && client.is_travelling() {
            (self.waiting, self.shown) = Default::default();
        }
        self.waiting.extend(client.events().flat_map(|event| said(client, event)));
        self.shown = if self.waiting.is_empty() { 0.0 } else { self.shown + seconds };
        if self.waiting.pop_front_if(|first| self.shown > first.seconds()).is_some() {
            self.shown = 0.0;
        }
    }

    pub fn draw(&self) -> Option<Element> {
        let caption = self.waiting.front()?;
        let speaker = caption.speaker.iter().map(|name| text(name, Type::Label, GOLD).centred());
        let words =
            column(speaker).with([text(&caption.words, Type::Verse, PARCHMENT).named("caption.words").centred()]);
        let opacity = eased(self.shown, 0.0, FADING).min((caption.seconds() - self.shown) / FADING);
        let band = shaded(words.width(WIDTH)).named("caption").opacity(opacity);
        // Just above the notices, and so well below the hero's ground.
        Some(band.margin(0.0, 128.0).anchored(Across::Center, Down::Bottom))
    }
}
