//! What the party has said and marked, who has come and gone, and the line that the player types on.

use super::name_of;
use crate::{
    colours::hero_colour,
    controls::Device,
    ui::{Sources, element::*, panel::*, theme::*, widgets::TextField},
};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    client::Client,
    command::{Command, LONGEST_LINE},
    event::Event,
    math::Vec2,
    units::{LevelId, PlayerId},
};
use std::collections::{BTreeMap, VecDeque};

const LINE_SECONDS: f32 = 12.0;
const PING_SECONDS: f32 = 5.0;
const LINES_KEPT: usize = 5;
const WIDTH: f32 = 330.0;
const FIELD_WIDTH: f32 = 460.0;
/// How far above the foot of the screen the lines end.
const FOOT: f32 = 210.0;
const FIELD: Id = Id("chat_field", 0);

#[derive(Default)]
pub(in crate::ui) struct Talk {
    /// Each with its colour and its age.
    lines: VecDeque<(String, Color, f32)>,
    pub(super) pings: Vec<Ping>,
    /// Those of the allies as they last were, since one who has left is in no snapshot.
    names: BTreeMap<PlayerId, String>,
}

pub(super) struct Ping {
    pub player: PlayerId,
    pub level: LevelId,
    pub at: Vec2,
    pub left: f32,
}

impl Talk {
    pub fn advance(&mut self, client: &Client, seconds: f32) {
        self.lines.iter_mut().for_each(|(.., age)| *age += seconds);
        self.pings.iter_mut().for_each(|ping| ping.left -= seconds);
        self.pings.retain(|ping| ping.left > 0.0);
        for event in client.events() {
            let about = |key, player: PlayerId, words: &str| {
                let name = name_of(client, player).or(self.names.get(&player).map(String::as_str))?;
                Some(client.content().phrase(key, &[("name", &name), ("words", &words)]))
            };
            let (line, colour) = match *event {
                Event::Said { player, ref words } => (about("chat.line", player, words), hero_colour(client, player)),
                Event::PlayerJoined { player } if player != client.me() => (about("chat.joined", player, ""), MUTED),
                Event::PlayerLeft { player } if player != client.me() => (about("chat.left", player, ""), MUTED),
                Event::Pinged { player, level, at } => {
                    self.pings.retain(|ping| ping.player != player);
                    self.pings.push(Ping { player, level, at, left: PING_SECONDS });
                    continue;
                }
                _ => continue,
            };
            self.lines.extend(line.map(|line| (line, colour, 0.0)));
        }
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
        self.names = client.snapshot().allies.iter().map(|ally| (ally.player, ally.name.clone())).collect();
    }

    /// While the player types, old lines come back.
    pub fn draw(&self, is_typing: bool) -> Element {
        let shown = self.lines.iter().filter(|&&(.., age)| is_typing || age < LINE_SECONDS);
        let lines = shown.map(|(words, colour, age)| {
            let line = plaque(text(words, Type::Label, *colour).named("chat.line")).inset(0.0, 2.0, 0.0, 0.0).left();
            line.opacity(if is_typing { 1.0 } else { LINE_SECONDS - age })
        });
        column(lines).width(WIDTH).margin(20.0, FOOT).anchored(Across::Left, Down::Bottom)
    }
}

pub(in crate::ui) struct Chat(TextField);

impl Chat {
    pub fn new() -> Self {
        Self(TextField::new(FIELD, LONGEST_LINE))
    }
}

impl Panel for Chat {
    fn draw(&self, sources: &mut Sources) -> Element {
        let field = self.0.draw(sources, sources.content.text("action.chat")).width(FIELD_WIDTH);
        match sources.device() {
            // Above its keyboard.
            Device::Pad => field.margin(0.0, 310.0).anchored(Across::Center, Down::Bottom),
            _ => field.margin(20.0, FOOT - 38.0).anchored(Across::Left, Down::Bottom),
        }
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        self.0.handle(signal);
        if signal == Signal::Typed(FIELD) {
            if !self.0.text.trim().is_empty() {
                context.command(Command::Say(self.0.text.clone()));
            }
            context.close();
        }
    }

    fn first_typing(&self) -> Option<Id> {
        Some(FIELD)
    }

    fn is_only_for_typing(&self) -> bool {
        true
    }

    fn modality(&self) -> Modality {
        Modality::Walking
    }
}
