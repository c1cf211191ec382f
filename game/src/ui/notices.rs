//! Passing news: lines that fade, the flash of a wound, and the card for an awakening.

use super::{Sources, element::*, theme::*, tooltip};
use crate::{controls::Action, present::era_colour, session::Session};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    event::{Event, Origin},
    item::{self, LineStyle, Reveal},
    units::ItemUid,
    world::FIRST_PLAYER,
};

const TOAST_SECONDS: f32 = 4.0;
/// Errors and news of a Remnant stay longer.
const GRAVE_SECONDS: f32 = 10.0;
const MOST_TOASTS: usize = 3;
const HURT_SECONDS: f32 = 0.25;
const CARD_SECONDS: f32 = 10.0;

#[derive(Default)]
pub(super) struct Notices {
    /// Each with its colour and the seconds it has left.
    toasts: Vec<(String, Color, f32)>,
    awakened: Option<(ItemUid, f32)>,
    faults_told: usize,
    /// How much of the red flash from the last blow is left, from 0 to 1.
    hurt: f32,
}

fn toast(session: &Session, event: &Event) -> Option<(String, Color, f32)> {
    let content = session.content();
    let about = |key: &str, item: ItemUid| {
        Some(content.phrase(key, &[("item", &session.belongings().find(item)?.1.item.name(content))]))
    };
    Some(match *event {
        Event::Refused { player: FIRST_PLAYER, ref why } => (why.text(content), HARM, TOAST_SECONDS),
        Event::ItemTaken { player: FIRST_PLAYER, item } => (about("toast.taken", item)?, PARCHMENT, TOAST_SECONDS),
        Event::RemnantKept { player: FIRST_PLAYER, item } => (about("toast.kept", item)?, GOLD, GRAVE_SECONDS),
        Event::RemnantForfeited { player: FIRST_PLAYER } => {
            (content.text("toast.forfeited").into(), HARM, GRAVE_SECONDS)
        }
        Event::HeroDied { player: FIRST_PLAYER } => (content.text("toast.died").into(), HARM, TOAST_SECONDS),
        Event::CampRenewed => (content.text("toast.renewed").into(), PARCHMENT, TOAST_SECONDS),
        _ => return None,
    })
}

impl Notices {
    pub fn advance(&mut self, session: &Session, events: &[Event], seconds: f32) {
        self.toasts.iter_mut().for_each(|(_, _, left)| *left -= seconds);
        self.awakened = self.awakened.map(|(item, left)| (item, left - seconds)).filter(|&(_, left)| left > 0.0);
        let faults = session.faults()[self.faults_told..].iter().map(|fault| (fault.clone(), HARM, GRAVE_SECONDS));
        self.faults_told = session.faults().len();
        for new in events.iter().filter_map(|event| toast(session, event)).chain(faults) {
            self.toasts.retain(|old| old.0 != new.0);
            self.toasts.push(new);
        }
        self.toasts.retain(|&(_, _, left)| left > 0.0);
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST_TOASTS));
        self.hurt -= seconds / HURT_SECONDS;
        let hero = session.view().hero(FIRST_PLAYER).map(|hero| hero.actor);
        for event in events {
            match *event {
                Event::ItemAwakened { player: FIRST_PLAYER, item } => self.awakened = Some((item, CARD_SECONDS)),
                Event::Hit(hit) if Some(hit.victim) == hero && hit.origin != Origin::Ailment && !hit.blocked => {
                    self.hurt = 1.0
                }
                _ => {}
            }
        }
    }

    pub fn hurt(&self) -> Element {
        layers((self.hurt > 0.0).then(|| panel(faded(HEALTH, 0.16 * self.hurt), Color::TRANSPARENT, 0.0).named("hurt")))
    }

    /// Leaving a reward behind takes two presses: the first only warns.
    pub fn confirms_leaving(&mut self, session: &Session) -> bool {
        let (content, level) = (session.content(), session.view().level_of(FIRST_PLAYER));
        let is_at_stake = level.is_some_and(|level| level.containers.iter().any(|container| container.is_reward))
            && !session.belongings().bag_is_full(content);
        let warning = content.phrase("toast.leaving", &[("camp", &Action::ReturnToCamp.button_name(content))]);
        let confirms = !is_at_stake || self.toasts.iter().any(|(words, ..)| *words == warning);
        if !confirms {
            self.toasts.push((warning, HARM, TOAST_SECONDS));
        }
        confirms
    }

    pub fn toasts(&self) -> Element {
        let lines = self.toasts.iter().map(|(words, colour, _)| {
            plaque(text(words, Type::Body, *colour).named("toast").centred()).margin(0.0, 2.0).centred()
        });
        column(lines).width(470.0).margin(0.0, 22.0).anchored(Across::Center, Down::Bottom)
    }

    /// It stands to one side and stops nothing, since an awakening comes in the middle of a fight.
    pub fn awakening(&self, sources: &mut Sources) -> Option<Element> {
        let (content, item) = (sources.content, &sources.session.belongings().find(self.awakened?.0)?.1.item);
        let colour = era_colour(content, Some(&item.remnant()?.era));
        let lines = item::tooltip(content, item, Reveal::Player).into_iter();
        let revealed = lines.filter(|line| matches!(line.style, LineStyle::Echo | LineStyle::Burden));
        let revealed: Vec<_> = revealed.map(|line| tooltip::line(sources, &line, colour)).collect();
        let heading = column([
            sources.icon(&item.base).size(88.0, 88.0).centred(),
            text(content.text("awakening.title"), Type::Banner, colour).centred(),
            text(item.name(content), Type::Heading, PARCHMENT).centred(),
            tooltip::rule(sources, colour),
        ]);
        let card = card(colour, heading.with(revealed).width(tooltip::WIDTH)).named("awakening");
        Some(card.margin(22.0, 22.0).anchored(Across::Right, Down::Top))
    }
}
