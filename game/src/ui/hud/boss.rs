//! The bar of the boss being fought, notched where each of its phases begins.

use super::great_bar;
use crate::ui::{Sources, element::*, theme::*};
use remnant_rules::{
    view::{EnemyView, View},
    world::FIRST_PLAYER,
};

const BAR: (f32, f32) = (480.0, 24.0);
/// What the HUD's upper corners take of the screen's width, each.
const CORNER: f32 = 320.0;

pub(super) fn engaged(view: &View) -> Option<&EnemyView> {
    view.level_of(FIRST_PLAYER)?.enemies.iter().find(|enemy| enemy.boss.is_some() && !enemy.asleep)
}

pub(super) fn draw(sources: &mut Sources, trail: f32) -> Option<Element> {
    let enemy = engaged(sources.session.view())?;
    let (boss, share) = (enemy.boss.as_ref()?, enemy.health.fraction());
    let width = BAR.0.min(sources.size.x - 2.0 * CORNER);
    let notches = boss.marks.iter().filter(|&&mark| mark < 1.0).map(|&mark| {
        let notch = sources.mark("knob", if share > mark { GOLD } else { EDGE }).size(14.0, 14.0);
        notch.inset((width - 8.0) * mark - 3.0, 0.0, 0.0, 0.0).left()
    });
    let bar = great_bar("boss_health", (width, BAR.1), share, trail, HEALTH).with(notches.collect::<Vec<_>>());
    let name = shaded(text(&boss.name, Type::Title, GOLD).named("boss_name").centred()).centred();
    Some(column([name.inset(0.0, -10.0, 0.0, -6.0), bar]).named("boss"))
}
