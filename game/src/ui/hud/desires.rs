//! The Desire of each worn Remnant that has one, with a cue as each quarter of it is fed.

use super::fraction;
use crate::{
    colours::era_colour,
    ui::{Sources, element::*, theme::*},
};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    belongings::Owned,
    client::Client,
    event::Event,
    item::{Desire, RemnantState},
    units::ItemUid,
};

const FLASH_SECONDS: f32 = 4.0;
const BAR: f32 = 232.0;
/// The room kept for the count, so that it never wraps.
const COUNT: f32 = 60.0;
const LONG_COUNT: f32 = 78.0;
/// More than this many are drawn as one line each, to leave the screen clear.
const MOST_IN_FULL: usize = 2;
/// Every sealed Remnant has a line. Deepened ones, whose Desires are long, have one only up to this many in all.
const MOST_LINES: usize = 3;

#[derive(Default)]
pub(super) struct Desires {
    /// Each with the quarters fed, and the seconds since.
    flashes: Vec<(ItemUid, u32, f32)>,
}

impl Desires {
    pub fn advance(&mut self, client: &Client, seconds: f32) {
        self.flashes.iter_mut().for_each(|flash| flash.2 += seconds);
        self.flashes.retain(|flash| flash.2 < FLASH_SECONDS);
        for event in client.events() {
            if let Event::DesireAdvanced { player, item, progress, target } = *event
                && player == client.me()
            {
                let quarters = |progress: u32| (u64::from(progress) * 4 / u64::from(target.max(1))) as u32;
                if quarters(progress) > quarters(progress.saturating_sub(1)) && progress < target {
                    self.flashes.insert(0, (item, quarters(progress), 0.0));
                }
            }
        }
    }

    pub fn draw(&self, sources: &mut Sources, asleep: bool) -> Element {
        let (content, client) = (sources.content, sources.client);
        let remnants = || client.belongings().worn.values().filter_map(|worn| Some((worn, worn.item.remnant()?)));
        let mut hungry: Vec<_> = remnants().filter(|(_, remnant)| remnant.desire().is_some()).collect();
        let left_to_do = |desire: &Desire| desire.target.saturating_sub(desire.progress);
        hungry.sort_by_key(|(_, remnant)| remnant.desire().filter(|_| remnant.is_awakened()).map(left_to_do));
        let lines = hungry.iter().filter(|(_, remnant)| !remnant.is_awakened()).count().max(MOST_LINES);
        let unlisted = hungry.len().saturating_sub(lines);
        let in_full = hungry.len() <= MOST_IN_FULL;
        let is_too_weak =
            !client.hero().in_camp && content.is_too_weak_to_deepen(client.level().level, client.hero().hero_level);
        let is_starved = |remnant: &RemnantState| is_too_weak && remnant.is_awakened();
        let rows = hungry
            .iter()
            .take(lines)
            .filter_map(|(worn, it)| self.desire(sources, worn, asleep || is_starved(it), in_full));
        let rows: Vec<_> = rows.collect();
        let note = |words: String, name, ink| plaque(text(words, Type::Lore, ink).named(name)).margin(0.0, 1.0).left();
        let why_not = if asleep && !rows.is_empty() {
            Some(note(content.text("hud.desire_sleeps").into(), "hud.desire.asleep", MUTED))
        } else {
            let any_starves = hungry.iter().any(|(_, remnant)| is_starved(remnant));
            any_starves.then(|| note(content.text("hud.too_weak").into(), "hud.desire.too_weak", MUTED))
        };
        let offer = remnants().find(|(_, remnant)| !remnant.echoes_offered().is_empty()).map(|(worn, _)| {
            note(content.phrase("hud.echo_waits", &[("item", &worn.item.name(content))]), "hud.desire.offer", ECHO)
        });
        let more = (unlisted > 0)
            .then(|| note(content.phrase("hud.more_desires", &[("count", &unlisted)]), "hud.desire.more", MUTED));
        column(rows).with(more).with(why_not).with(offer)
    }

    fn desire(&self, sources: &mut Sources, worn: &Owned, asleep: bool, in_full: bool) -> Option<Element> {
        let (content, remnant) = (sources.content, worn.item.remnant()?);
        let (desire, colour) = (remnant.desire()?, era_colour(content, Some(&remnant.era)));
        let flash = self.flashes.iter().find(|flash| flash.0 == worn.uid);
        let flare = flash.map_or(0.0, |flash| 1.0 - flash.2 / FLASH_SECONDS);
        let share = desire.progress as f32 / desire.target.max(1) as f32;
        let notches = [0.25, 0.5, 0.75].map(|quarter| {
            let notch = sources.mark("knob", if share >= quarter { PARCHMENT } else { EDGE }).size(9.0, 9.0);
            notch.inset((BAR - 4.0) * quarter - 2.5, 0.0, 0.0, 0.0).left()
        });
        let fill = if asleep { MUTED } else { colour.lerp(Color::WHITE, flare * 0.6) };
        let meter = bar("hud.desire.fill", BAR, if in_full { 11.0 } else { 9.0 }, share, fill).with(notches);
        let name = in_full.then(|| text(worn.item.name(content), Type::Heading, colour));
        let count_room = if desire.target < 1000 { COUNT } else { LONG_COUNT };
        let task =
            text(worn.item.remnant()?.desire_text(content)?, Type::Small, PARCHMENT).width(BAR - count_room).left();
        let count = text(fraction(content, desire.progress, desire.target), Type::Label, PARCHMENT);
        let words = layers([task, count.anchored(Across::Right, Down::Bottom)]).named("hud.desire").margin(0.0, 2.0);
        let cue = if remnant.is_awakened() { "deeper_quarter" } else { "quarter" };
        let stir = flash
            .map(|flash| text(content.text(&format!("hud.{cue}_{}", flash.1)), Type::Lore, GOLD).named("desire_cue"));
        let rank = (in_full && remnant.is_awakened()).then(|| {
            text(content.phrase("hud.rank", &[("rank", &(remnant.rank() + 1))]), Type::Label, BRASS)
                .named("hud.desire.rank")
        });
        let lines = column(name).with(rank).with([words, meter]);
        let side = if in_full { 46.0 } else { 28.0 };
        let icon = sources.icon(&worn.item.base).size(side, side).margin((46.0 - side) * 0.5, 0.0).left();
        let content = row([icon, lines.with(stir).width(BAR).inset(6.0, 0.0, 0.0, 0.0)]);
        Some(layers([plaque(content), frame("highlight", faded(colour, flare), 12.0)]).margin(0.0, 2.0))
    }
}
