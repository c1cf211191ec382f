//! Great news, written across the screen: an arrival, a level gained, a boss or a place overcome, and the hero's death.

use super::{Sources, element::*, theme::*};
use crate::colours::era_colour;
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    client::Client,
    dungeon::Destination,
    event::{Event, LevelEvent, RunEvent},
};
use std::collections::VecDeque;

const BANNER_SECONDS: f32 = 3.2;
const FADING: f32 = 0.5;
/// How long the death screen stays once the hero stands again.
const MOURNING_SECONDS: f32 = 1.2;

#[derive(Default)]
pub(super) struct Banners {
    /// The first is on show, and has been for `shown` seconds.
    waiting: VecDeque<Banner>,
    shown: f32,
    death: Option<Death>,
}

struct Banner {
    heading: String,
    line: String,
    colour: Color,
}

struct Death {
    /// The key of what becomes of the hero.
    fate: &'static str,
    age: f32,
    left: f32,
}

/// `None` where its designer gave it none.
pub(super) fn realm_name(client: &Client) -> Option<String> {
    let written = Some(&client.logic().name).filter(|name| !name.is_empty())?;
    Some(client.content().scene_words(&client.spec().scene, "name", written))
}

fn banner(client: &Client, event: &Event) -> Option<Banner> {
    let (content, level) = (client.content(), client.level());
    let place = |destination| content.atlas().expedition(destination).map(|it| it.name.to_string());
    let depth = || content.phrase("banner.depth", &[("level", &level.level.get())]);
    let (heading, line, colour) = match event {
        Event::DungeonEntered { .. } => match level.destination.as_ref()? {
            below @ Destination::Descent(_) => {
                (content.domain_name(below)?.into(), super::chart::name_of(content, below), GOLD)
            }
            node => (place(node)?, depth(), GOLD),
        },
        Event::RealmEntered { player, .. } if *player == client.me() => {
            let era = content.era(&client.spec_of(level.id)?.hold.as_ref()?.era)?;
            let (heading, line) = match realm_name(client) {
                Some(name) => {
                    (name, content.phrase("place.realm", &[("era", &era.name), ("level", &level.level.get())]))
                }
                None => (content.phrase("banner.realm", &[("era", &era.name)]), depth()),
            };
            (heading, line, era_colour(content, Some(&era.id)))
        }
        Event::Level { news: LevelEvent::TimeRanOut, level: there } if *there == level.id => {
            (content.text("banner.too_late").into(), content.text("banner.cast_out").into(), HARM)
        }
        Event::Run { player, news: RunEvent::Banked { depths, gold, shards } } if *player == client.me() => (
            content.text("banner.banked").into(),
            content.phrase("banner.haul", &[("depths", depths), ("gold", gold), ("shards", shards)]),
            GOLD,
        ),
        Event::LevelGained { player, hero_level } if *player == client.me() => (
            content.phrase("banner.level", &[("level", &hero_level.get())]),
            content.text("banner.points").into(),
            GOLD,
        ),
        Event::BossFell { kind, level: there, .. } if *there == level.id => {
            (content.enemies()[*kind].name.clone(), content.text("banner.felled").into(), GOLD)
        }
        Event::NodeCleared { destination, .. } => (place(destination)?, content.text("banner.cleared").into(), GOLD),
        _ => return None,
    };
    Some(Banner { heading, line, colour })
}

impl Banners {
    pub fn is_mourning(&self) -> bool {
        self.death.is_some()
    }

    pub fn advance(&mut self, client: &Client, seconds: f32) {
        if client.saw(&Event::HeroDied { player: client.me() }) {
            let fate = match client.level() {
                level if level.host.is_some() => "death.realm",
                level if matches!(level.destination, Some(Destination::Descent(_))) => "death.run",
                _ => "death.dungeon",
            };
            *self = Self { death: Some(Death { fate, age: 0.0, left: MOURNING_SECONDS }), ..Self::default() };
        }
        if let Some(death) = &mut self.death {
            let stands = !client.is_travelling() && client.hero().health.now > 0.0;
            (death.age, death.left) = (death.age + seconds, death.left - if stands { seconds } else { 0.0 });
        }
        self.death.take_if(|death| death.left <= 0.0);
        for new in client.events().filter_map(|event| banner(client, event)) {
            // Of several levels gained at once, only the last is told.
            self.waiting.pop_back_if(|last| last.line == new.line);
            self.waiting.push_back(new);
        }
        self.shown = if self.waiting.is_empty() { 0.0 } else { self.shown + seconds };
        if self.shown > BANNER_SECONDS {
            self.shown = 0.0;
            self.waiting.pop_front();
        }
    }

    pub fn draw(&self, sources: &mut Sources) -> Option<Element> {
        if let Some(death) = &self.death {
            return Some(death.draw(sources));
        }
        let Banner { heading, line, colour } = self.waiting.front()?;
        let words = column([
            text(heading, Type::Banner, *colour).centred(),
            divider(*colour, 200.0 + 160.0 * eased(self.shown, 0.0, 0.8)),
            text(line, Type::Heading, PARCHMENT).centred(),
        ]);
        let opacity = eased(self.shown, 0.0, FADING).min((BANNER_SECONDS - self.shown) / FADING);
        Some(shaded(words).named("banner").margin(0.0, 70.0).anchored(Across::Center, Down::Top).opacity(opacity))
    }
}

impl Death {
    fn draw(&self, sources: &mut Sources) -> Element {
        let content = sources.content;
        let glow = sources.mark("glow", faded(HEALTH, 0.4)).size(760.0, 420.0).centred();
        let words = column([
            sources.mark("skull", PARCHMENT).size(64.0, 64.0).centred(),
            text(content.text("death.title"), Type::Display, HARM).centred(),
            divider(HEALTH, 460.0),
            text(content.text(self.fate), Type::Heading, PARCHMENT).centred().opacity(eased(self.age, 0.3, 0.5)),
        ]);
        let opacity = eased(self.age, 0.0, FADING).min(self.left / MOURNING_SECONDS * 2.0);
        veil(layers([glow, words.centred()])).named("death").opacity(opacity)
    }
}
