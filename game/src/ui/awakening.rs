//! The card for an awakening. It waits for a lull, then shows the Echoes one by one and the Burden last.
//! Until it has, the rest of the interface is drawn from a client in which the Remnant is still sealed.

use super::{Sources, element::*, hud, theme::*, tooltip, widgets::key_hint};
use crate::{colours::era_colour, controls::Action};
use remnant_rules::{
    client::Client,
    content::Content,
    event::Event,
    item::{self, Item, LineStyle, Reveal, TooltipLine},
    save::Character,
    units::ItemUid,
};
use std::{borrow::Cow, collections::VecDeque, sync::Arc};

/// The seconds before each line is revealed.
const BEAT: f32 = 1.3;
/// How long the whole card stays to be read.
const READING: f32 = 7.0;
const FADING: f32 = 0.35;
/// After a fight, it must have been quiet for this long.
const LULL: f32 = 0.8;

#[derive(Default)]
pub(super) struct Awakening {
    waiting: VecDeque<Woken>,
    /// As of the frame before.
    character: Option<Arc<Character>>,
    /// The seconds for which the first has been on show, and how many lines it has.
    shown: f32,
    lines: usize,
    /// The seconds of quiet that are still wanted.
    unrest: f32,
}

struct Woken {
    uid: ItemUid,
    item: Item,
    /// Its owner, just before it woke.
    earlier: Arc<Character>,
}

fn secrets(content: &Content, item: &Item) -> Vec<TooltipLine> {
    let mut lines = item::tooltip(content, item, Reveal::Player);
    lines.retain(|line| matches!(line.style, LineStyle::Echo | LineStyle::Burden));
    lines.sort_by_key(|line| line.style == LineStyle::Burden);
    lines
}

impl Awakening {
    fn revealed(&self) -> usize {
        ((self.shown / BEAT) as usize).min(self.lines)
    }

    fn whole_at(&self) -> f32 {
        self.lines as f32 * BEAT + FADING
    }

    pub fn is_on_show(&self) -> bool {
        !self.waiting.is_empty() && self.unrest <= 0.0
    }

    /// All that the player has been told: the client, less what a card has yet to reveal.
    pub fn told<'a>(&self, client: &'a Client) -> Cow<'a, Client> {
        let is_first_told = self.shown > 0.0 && self.revealed() == self.lines;
        let mut told = Cow::Borrowed(client);
        // The latest first, so that the codex is left as it was before them all.
        for Woken { uid, item, earlier } in self.waiting.iter().skip(is_first_told.into()).rev() {
            told.to_mut().hide_awakening(*uid, item, earlier);
        }
        told
    }

    fn next(&mut self) {
        self.waiting.pop_front();
        self.shown = 0.0;
    }

    /// Gives the sound of a line that has just been revealed.
    pub fn advance(&mut self, client: &Client, seconds: f32, is_free: bool) -> Option<&'static str> {
        let earlier = self.character.replace(client.shared_character()).unwrap_or_else(|| client.shared_character());
        self.waiting.extend(client.events().filter_map(|event| match *event {
            Event::ItemAwakened { player, item: uid } if player == client.me() => {
                Some(Woken { uid, item: client.belongings().find(uid)?.1.item.clone(), earlier: earlier.clone() })
            }
            _ => None,
        }));
        self.unrest = match (hud::is_calm(client), is_free) {
            (false, _) => LULL,
            (true, false) => self.unrest.max(f32::EPSILON),
            (true, true) => self.unrest - seconds,
        };
        let lines = secrets(client.content(), &self.waiting.front()?.item);
        self.lines = lines.len();
        let before = self.revealed();
        self.shown += if self.is_on_show() { seconds } else { 0.0 };
        let new = lines[before..self.revealed()].last();
        if self.shown > self.whole_at() + READING {
            self.next();
        }
        new.map(|line| if line.style == LineStyle::Burden { "reveal_burden" } else { "reveal_echo" })
    }

    pub fn is_whole(&self) -> bool {
        self.is_on_show() && self.shown >= self.whole_at()
    }

    /// The first time, reveals the rest. The second, puts the card away.
    pub fn skip(&mut self) {
        if self.revealed() < self.lines { self.shown = self.whole_at() } else { self.next() }
    }

    pub fn draw(&self, sources: &mut Sources) -> Option<Element> {
        let (content, item) = (sources.content, &self.waiting.front().filter(|_| self.is_on_show())?.item);
        let colour = era_colour(content, Some(&item.remnant()?.era));
        let lines = secrets(content, item).into_iter().enumerate().map(|(index, line)| {
            let is_burden = line.style == LineStyle::Burden;
            let (kind, tint) = if is_burden { ("awakening.burden", HARM) } else { ("awakening.echo", ECHO) };
            let since = self.shown - BEAT * (index + 1) as f32;
            let line =
                if since < 0.0 { TooltipLine { text: content.text("awakening.hidden").into(), ..line } } else { line };
            let flare = if since < 0.0 { 0.0 } else { 0.25 + 0.75 * (1.0 - eased(since, 0.0, 0.9)) };
            let words = column([
                text(content.text(kind), Type::Label, faded(tint, 0.8)),
                tooltip::line(sources, &line, colour),
            ]);
            frame("highlight", faded(tint, flare), 12.0).with([words.margin(10.0, 5.0)]).margin(0.0, 2.0)
        });
        let lines = column(lines.collect::<Vec<_>>());
        let swell = 230.0 + 14.0 * (sources.clock * 2.2).sin();
        let halo = canvas([sources.mark("rays", faded(colour, 0.75)).size(swell, swell).at([-swell * 0.5; 2].into())]);
        let key = if self.revealed() < self.lines { "awakening.skip" } else { "menu.close" };
        let words = column([
            layers([halo.centred(), sources.icon(&item.base).size(96.0, 96.0).centred()]).height(124.0),
            text(item.name(content), Type::Banner, colour).centred(),
            divider(colour, tooltip::WIDTH),
            lines,
            key_hint(sources, Action::Interact, content.text(key), Type::Small).inset(0.0, 10.0, 0.0, 0.0).centred(),
        ]);
        let opacity = eased(self.shown, -0.05, FADING).min((self.whole_at() + READING - self.shown) / FADING);
        let card = window(content.text("awakening.title"), words.width(tooltip::WIDTH + 20.0)).named("awakening");
        Some(card.inset(0.0, 0.0, sources.size.x * 0.5 - tooltip::WIDTH - 140.0, 20.0).right().opacity(opacity))
    }
}
