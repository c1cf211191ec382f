//! The Desire of each sealed Remnant that is worn, with a cue as each quarter of it is fed.

use super::fraction;
use crate::{
    colours::era_colour,
    ui::{Sources, element::*, theme::*},
};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{belongings::Owned, client::Client, event::Event, units::ItemUid};

const FLASH_SECONDS: f32 = 4.0;
const BAR: f32 = 232.0;
/// The room kept for the count, so that it never wraps.
const COUNT: f32 = 60.0;
/// More than this many are drawn as one line each, to leave the screen clear.
const MOST_IN_FULL: usize = 2;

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
        let is_sealed = |worn: &&Owned| worn.item.remnant().is_some_and(|it| it.desire().is_some());
        let sealed: Vec<_> = sources.client.belongings().worn.values().filter(is_sealed).collect();
        let in_full = sealed.len() <= MOST_IN_FULL;
        let rows: Vec<_> = sealed.iter().filter_map(|worn| self.desire(sources, worn, asleep, in_full)).collect();
        let sleep = (asleep && !rows.is_empty()).then(|| {
            plaque(text(sources.content.text("hud.desire_sleeps"), Type::Lore, MUTED).named("hud.desire.asleep")).left()
        });
        column(rows).with(sleep)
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
        let task = text(worn.item.remnant()?.desire_text(content)?, Type::Small, PARCHMENT).width(BAR - COUNT).left();
        let count = text(fraction(content, desire.progress, desire.target), Type::Label, PARCHMENT);
        let words = layers([task, count.anchored(Across::Right, Down::Bottom)]).named("hud.desire").margin(0.0, 2.0);
        let stir = flash
            .map(|flash| text(content.text(&format!("hud.quarter_{}", flash.1)), Type::Lore, GOLD).named("desire_cue"));
        let lines = column(name).with([words, meter]);
        let side = if in_full { 46.0 } else { 28.0 };
        let icon = sources.icon(&worn.item.base).size(side, side).margin((46.0 - side) * 0.5, 0.0).left();
        let content = row([icon, lines.with(stir).width(BAR).inset(6.0, 0.0, 0.0, 0.0)]);
        Some(layers([plaque(content), frame("highlight", faded(colour, flare), 12.0)]).margin(0.0, 2.0))
    }
}
