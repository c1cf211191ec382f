//! What felled the hero: the last blow, and what hurt most before it.

use super::{Sources, element::*, theme::*};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::{
    client::Client,
    content::Content,
    event::{DamageSource, Event},
};
use std::collections::{BTreeMap, VecDeque};

/// Blows of this many seconds before the fall are counted.
const SPAN: f32 = 10.0;
/// It stays this long once the hero stands again, since the death screen is too short to read it in.
const READING: f32 = 6.0;
const FADING: f32 = 0.5;
const MOST_SOURCES: usize = 4;
const WIDTH: f32 = 340.0;

#[derive(Default)]
pub(super) struct Recap {
    /// Oldest first.
    wounds: VecDeque<Wound>,
    /// The seconds that the hero has been on their feet.
    clock: f32,
    fall: Option<Fall>,
}

struct Wound {
    source: Option<DamageSource>,
    amount: f32,
    at: f32,
}

struct Fall {
    last: Option<DamageSource>,
    /// Each source with its hits and their damage, the worst first.
    totals: Vec<(Option<DamageSource>, (u32, f32))>,
    left: f32,
}

fn name(content: &Content, source: Option<DamageSource>) -> String {
    let known = match source {
        Some(DamageSource::Enemy(kind)) => content.enemies().get(kind).map(|kind| kind.name.clone()),
        Some(DamageSource::Ailment(it)) => Some(content.text(&format!("item.status.{}", <&str>::from(it))).into()),
        Some(DamageSource::Hazard(kind)) => content.hazards().get(kind).map(|kind| {
            let key = format!("recap.hazard.{}", kind.id);
            // A key with no message is its own text.
            content.text(if content.text(&key) == key { "recap.any_hazard" } else { &key }).into()
        }),
        _ => None,
    };
    known.unwrap_or_else(|| content.text("recap.unknown").into())
}

impl Recap {
    pub fn advance(&mut self, client: &Client, seconds: f32) {
        let stood = if client.hero().health.now > 0.0 && !client.is_travelling() { seconds } else { 0.0 };
        self.clock += stood;
        self.wounds.retain(|wound| self.clock - wound.at < SPAN);
        self.fall.iter_mut().for_each(|fall| fall.left -= stood);
        self.fall.take_if(|fall| fall.left <= 0.0);
        for seen in &client.snapshot().events {
            match seen.event {
                Event::Hit(hit) if hit.victim == client.hero().actor => {
                    self.wounds.push_back(Wound { source: seen.source, amount: hit.amount, at: self.clock })
                }
                Event::HeroDied { player } | Event::HeroDowned { player } if player == client.me() => self.sum_up(),
                _ => {}
            }
        }
        // One who is raised has had time to read it, and is back in the fight.
        if client.events().any(|it| matches!(*it, Event::HeroRaised { player, .. } if player == client.me())) {
            self.fall.iter_mut().for_each(|fall| fall.left = FADING);
        }
    }

    /// A downed hero who then dies has no new wounds, and keeps the recap of their fall.
    fn sum_up(&mut self) {
        let Some(last) = self.wounds.back().map(|wound| wound.source) else { return };
        let mut totals = BTreeMap::<_, (u32, f32)>::new();
        for Wound { source, amount, .. } in self.wounds.drain(..) {
            let total = totals.entry(source).or_default();
            *total = (total.0 + 1, total.1 + amount);
        }
        let mut totals = Vec::from_iter(totals);
        totals.sort_by(|(_, a), (_, b)| b.1.total_cmp(&a.1));
        totals.truncate(MOST_SOURCES);
        self.fall = Some(Fall { last, totals, left: READING });
    }

    pub fn draw(&self, sources: &Sources) -> Option<Element> {
        let (content, fall) = (sources.content, self.fall.as_ref()?);
        let heading = content.phrase("recap.felled_by", &[("source", &name(content, fall.last))]);
        let rows = fall.totals.iter().map(|&(source, (hits, damage))| {
            let parts = [
                text(name(content, source), Type::Body, PARCHMENT).inset(0.0, 0.0, 130.0, 0.0).left(),
                text(content.phrase("recap.hits", &[("count", &hits)]), Type::Small, MUTED).margin(70.0, 0.0).right(),
                text(format!("{:.0}", damage.max(1.0)), Type::Body, HARM).right(),
            ];
            layers(parts).named("recap.source").margin(0.0, 1.0)
        });
        let lines = column([
            text(heading, Type::Heading, HARM).named("recap.last").centred(),
            text(content.phrase("recap.span", &[("seconds", &SPAN)]), Type::Small, MUTED).centred().margin(0.0, 3.0),
        ]);
        let recap = card(HEALTH, lines.with(rows).width(WIDTH)).named("recap").opacity(fall.left / FADING);
        // A party's trial goes on, with its bar at the top.
        let top = if sources.client.is_solo() { 64.0 } else { 124.0 };
        Some(recap.margin(0.0, top).anchored(Across::Center, Down::Top))
    }
}
