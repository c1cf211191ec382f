//! The bar of the boss being fought, notched where each of its phases begins.

use super::great_bar;
use crate::ui::{Sources, element::*, theme::*};
use fyrox::core::color::Color;

const BAR: (f32, f32) = (500.0, 26.0);
/// What the HUD's upper corners take of the screen's width, each.
const CORNER: f32 = 334.0;

pub(super) fn draw(sources: &mut Sources, trail: f32) -> Option<Element> {
    let enemy = sources.client.level().awake_boss()?;
    let (boss, share) = (&sources.content.enemies()[enemy.kind], enemy.health.fraction());
    let width = BAR.0.min(sources.size.x - 2.0 * CORNER);
    let marks = boss.boss.as_ref()?.phases.iter().skip(1).map(|phase| phase.from);
    let notches = marks.filter(|&mark| mark < 1.0).map(|mark| {
        let notch = sources.mark("knob", if share > mark { GOLD } else { EDGE }).size(14.0, 14.0);
        notch.inset((width - 8.0) * mark - 3.0, 0.0, 0.0, 0.0).left()
    });
    let bar = great_bar("boss_health", (width, BAR.1), share, trail, HEALTH).with(notches.collect::<Vec<_>>());
    let mut end = |mark| sources.mark(mark, BRASS).size(20.0, 20.0).left();
    let bar = row([end("arrow_left"), bar.margin(-6.0, 0.0), end("arrow_right")]);
    let name = text(&boss.name, Type::Title, GOLD).named("boss_name").centred().inset(0.0, 0.0, 0.0, 2.0);
    Some(
        layers([frame("shade", Color::WHITE, 0.0).inset(-40.0, -14.0, -40.0, -12.0), column([name, bar])])
            .named("boss"),
    )
}
