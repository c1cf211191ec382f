//! What is always on screen: the hero's state, Desires, the boss, the minimap and what to do next.

mod abilities;
mod boss;
mod charges;
mod circumstances;
mod desires;
mod goal;
mod vitals;

use super::{Sources, chart, element::*, party, theme::*};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{
    client::Client,
    content::Content,
    snapshot::{EnemySnapshot, HoldView},
};
use std::fmt::Display;

/// An enemy that is awake within this many metres means a fight.
pub(super) const FIGHT_RANGE: f32 = 11.0;
const MARGIN: f32 = 20.0;

#[derive(Default)]
pub(super) struct Hud {
    health: Trail,
    boss: Trail,
    desires: desires::Desires,
}

/// The share that a bar lately had, which drains after it to show what a blow took.
#[derive(Default)]
struct Trail {
    share: f32,
    last: f32,
    /// Seconds before it starts to drain.
    wait: f32,
}

impl Trail {
    fn follow(&mut self, share: f32, seconds: f32) {
        self.wait = if share < self.last - 0.01 { 0.45 } else { self.wait - seconds };
        self.share = (self.share - if self.wait < 0.0 { seconds * 0.6 } else { 0.0 }).max(share);
        self.last = share;
    }
}

fn fraction(content: &Content, part: impl Display, whole: impl Display) -> String {
    content.phrase("hud.fraction", &[("part", &part), ("whole", &whole)])
}

/// A large bar with its trail. The part named `name` is as wide as the share that is filled.
fn great_bar(name: &'static str, (width, height): (f32, f32), share: f32, trail: f32, colour: Color) -> Element {
    let part =
        |share: f32, colour| frame("bar_fill", colour, 0.0).size((width - 8.0) * share.clamp(0.0, 1.0), height - 8.0);
    let parts = [part(trail, faded(PARCHMENT, 0.4)), part(share, colour).named(name)];
    let frame = frame("great_bar", Color::WHITE, 12.0).size(width, height);
    frame.with(parts.map(|part| part.margin(4.0, 0.0).left()))
}

/// Whether the hero is neither fighting, holding the ground nor travelling.
pub(super) fn is_calm(client: &Client) -> bool {
    let (hero, level) = (client.hero(), client.level());
    let threatens = |enemy: &EnemySnapshot| {
        let is_near = enemy.boss_phase.is_some() || enemy.pose.at.distance(hero.pose.at) < FIGHT_RANGE;
        is_near && !enemy.asleep && enemy.damage_per_second.is_none()
    };
    let is_holding = matches!(level.hold, Some(HoldView::Holding { .. }));
    !client.is_travelling() && !is_holding && !level.enemies.iter().any(threatens)
}

impl Hud {
    pub fn advance(&mut self, client: &Client, seconds: f32) {
        self.health.follow(client.hero().health.fraction(), seconds);
        self.boss.follow(client.level().awake_boss().map_or(0.0, |boss| boss.health.fraction()), seconds);
        self.desires.advance(client, seconds);
    }

    /// Beside an open panel, only the left side is drawn.
    pub fn draw(&self, sources: &mut Sources, is_whole: bool, is_unsaved: bool) -> Element {
        let hero = sources.client.hero();
        let corner = |element: Element, across, down| element.margin(MARGIN, MARGIN - 4.0).anchored(across, down);
        let unsaved = is_unsaved.then(|| {
            plaque(text(sources.content.text("hud.unsaved"), Type::Label, HARM).named("hud_unsaved")).margin(0.0, 3.0)
        });
        let quest = column([chart::objective(sources), self.desires.draw(sources, hero.desires_sleep)])
            .with(circumstances::draw(sources))
            .with(unsaved);
        let left = layers([
            corner(vitals::draw(sources, hero, self.health.share).named("hud_vitals"), Across::Left, Down::Bottom),
            corner(quest.width(308.0).named("hud_quest"), Across::Left, Down::Top),
        ]);
        left.with(is_whole.then(|| {
            layers([
                corner(abilities::draw(sources, hero).named("hud_abilities"), Across::Right, Down::Bottom),
                corner(column(chart::minimap(sources)).with(party::frames(sources)), Across::Right, Down::Top),
                corner(
                    column(boss::draw(sources, self.boss.share)).with(goal::draw(sources).map(Element::centred)),
                    Across::Center,
                    Down::Top,
                ),
            ])
        }))
    }
}
