//! The lower left corner: level and experience, health, stamina and poise, and ailments.

use super::{charges, fraction, great_bar};
use crate::{
    controls::Action,
    ui::{Sources, element::*, shapes::Shapes, theme::*, widgets::key_hint},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{content::Status, snapshot::HeroSnapshot};

const MEDALLION: f32 = 84.0;
const HEALTH_BAR: (f32, f32) = (284.0, 30.0);
/// Below this share, the health bar throbs.
const LOW_HEALTH: f32 = 0.3;

pub(super) fn draw(sources: &mut Sources, hero: &HeroSnapshot, trail: f32) -> Element {
    let share = hero.health.fraction();
    let throb = if share < LOW_HEALTH { 0.2 + 0.2 * (sources.clock * 7.0).sin() } else { 0.0 };
    let amounts = fraction(sources.content, hero.health.now.ceil(), hero.health.max.ceil());
    let health = great_bar(
        "hud.health",
        HEALTH_BAR,
        share,
        trail,
        HEALTH.lerp(Color::WHITE, throb * sources.settings.display.flash),
    );
    let shield = (hero.shield > 0.0).then(|| {
        let width = (HEALTH_BAR.0 - 8.0) * (hero.shield / hero.health.max).min(1.0);
        frame("bar_fill", SPIRIT, 0.0)
            .named("hud.shield")
            .size(width, 7.0)
            .margin(4.0, 4.0)
            .anchored(Across::Left, Down::Bottom)
    });
    let lesser = row([
        bar("hud.stamina", 196.0, 13.0, hero.stamina.fraction(), STAMINA).left(),
        sources.mark("stamina", STAMINA).size(15.0, 15.0).inset(2.0, 0.0, 6.0, 0.0).left(),
        bar("hud.poise", 48.0, 9.0, hero.poise.fraction(), AFFIX).left(),
        sources.mark("slot_off_hand", AFFIX).size(14.0, 14.0).inset(3.0, 0.0, 0.0, 0.0).left(),
    ]);
    let bars = column([
        health.with(shield).with([text(amounts, Type::Label, PARCHMENT).centred()]).left(),
        lesser.inset(2.0, 2.0, 0.0, 0.0),
    ]);
    let backing = frame("plaque", Color::WHITE, 12.0).with([bars.inset(MEDALLION * 0.5 + 1.0, 6.0, 7.0, 6.0)]);
    let statuses: Vec<_> = hero.statuses.iter().map(|&(kind, stacks)| status(sources, kind, stacks)).collect();
    column([
        layers(memory_owed(sources)),
        charges::draw(sources, hero),
        row(statuses).inset(0.0, 2.0, 0.0, 2.0),
        layers([backing.inset(MEDALLION * 0.5, 0.0, 0.0, 0.0).left(), medallion(sources, hero).left()]),
    ])
}

/// The hero's level, ringed by their experience.
fn medallion(sources: &mut Sources, hero: &HeroSnapshot) -> Element {
    let mut ring = Shapes::default();
    let radii = (MEDALLION * 0.35, MEDALLION * 0.425);
    ring.disc(Vector2::repeat(MEDALLION * 0.5), radii.1, WELL);
    ring.arc(Vector2::repeat(MEDALLION * 0.5), radii, (0.0, hero.experience.fraction().clamp(0.0, 1.0)), SPIRIT);
    let points = (hero.unspent_points > 0).then(|| {
        let glow = GOLD.lerp(Color::WHITE, 0.3 + 0.3 * (sources.clock * 4.0).sin());
        let count = text(format!("+{}", hero.unspent_points), Type::Label, glow).named("hud_points");
        frame("key", Color::WHITE, 8.0).with([count.inset(6.0, 1.0, 6.0, 3.0)]).anchored(Across::Center, Down::Bottom)
    });
    let level =
        text(hero.hero_level.get().to_string(), Type::Title, PARCHMENT).named("hud_level").centred().margin(16.0, 0.0);
    layers([drawn(ring), sources.mark("medallion", Color::WHITE), level]).with(points).size(MEDALLION, MEDALLION)
}

fn status(sources: &mut Sources, status: Status, stacks: u32) -> Element {
    let name = <&str>::from(status);
    let words = sources.content.phrase(&format!("hud.status.{name}"), &[("stacks", &stacks)]);
    let colour = match status {
        Status::Ignite => Color::opaque(255, 160, 70),
        Status::Chill => Color::opaque(150, 215, 255),
        Status::Shock => Color::opaque(255, 236, 120),
        _ => HARM,
    };
    let mark = sources.mark(&format!("status_{name}"), colour).size(16.0, 16.0).inset(0.0, 0.0, 5.0, 0.0).left();
    plaque(row([mark, text(words, Type::Label, colour).named("hud_status").left()])).inset(0.0, 0.0, 4.0, 0.0)
}

fn memory_owed(sources: &Sources) -> Option<Element> {
    let count = Some(sources.client.character().memories_owed(sources.content).len()).filter(|&count| count > 0)?;
    let words = sources.content.phrase("powers.hud_owed", &[("count", &count)]);
    Some(plaque(key_hint(sources, Action::Powers, words, Type::Label)).named("hud_memory").margin(0.0, 2.0).left())
}
