//! The widget of the stage that is running. Each goal has its own.

use crate::{
    colours::era_colour,
    scripts::is_a_plain_hold,
    ui::{Sources, element::*, theme::*},
};
use remnant_rules::{level::Goal, snapshot::HoldView, units::Ticks};

const WIDTH: f32 = 300.0;
/// The clock turns red with this many seconds left, and a wave is announced this long before it comes.
const SHORT_SECONDS: f32 = 15.0;
const WAVE_WARNING: f32 = 3.0;

pub(super) fn draw(sources: &mut Sources) -> Option<Element> {
    let (client, content) = (sources.client, sources.content);
    let (level, stages) = (client.level(), &client.logic().stages);
    let colour = era_colour(content, Some(&client.spec().hold.as_ref().filter(|_| !is_a_plain_hold(client))?.era));
    let seconds = |left: Ticks| left.seconds().ceil() as u32;
    let (left, paused, next_wave) = match level.hold? {
        HoldView::Holding { progress, target, paused, next_wave } => (target - progress, paused, next_wave),
        HoldView::Closing { left } => {
            let words = content.phrase("hold.closing", &[("seconds", &seconds(left))]);
            return Some(plaque(text(words, Type::Title, PARCHMENT).named("goal.title")).named("goal"));
        }
        _ => return None,
    };
    let stage = level.stage.as_ref()?;
    let (goal, rings) = (&stages[stage.index].goal, &stage.rings);
    let count = |key, done: u32, all: u32| content.phrase(key, &[("done", &done), ("all", &all)]);
    let champion = level.enemies.iter().find(|enemy| Some(enemy.id) == stage.champion);
    let (title, fills) = match goal {
        Goal::Escort { .. } if paused => (content.text("goal.stopped").into(), vec![stage.progress]),
        Goal::Escort { speed, .. } => (
            content.phrase("goal.escort", &[("metres", &((left.seconds() * speed).ceil() as u32))]),
            vec![stage.progress],
        ),
        Goal::Anchors { .. } => {
            let full = rings.iter().filter(|ring| ring.is_full()).count() as u32;
            (count("goal.anchors", full, rings.len() as u32), rings.iter().map(|ring| ring.fill.fraction()).collect())
        }
        Goal::Feed { .. } => {
            let (done, all) =
                rings.iter().fold((0, 0), |sum, it| (sum.0 + it.fill.now as u32, sum.1 + it.fill.max as u32));
            (count("goal.feed", done, all), rings.iter().map(|ring| ring.fill.fraction()).collect())
        }
        Goal::Hunt { spawner } => {
            let name = content.enemy(&client.spec().spawners[*spawner].enemy).map_or("", |kind| &kind.name);
            // A boss has its great bar.
            let health = champion.filter(|it| it.boss_phase.is_none()).map(|it| it.health.fraction());
            (content.phrase("goal.hunt", &[("name", &name)]), Vec::from_iter(health))
        }
        _ if paused => (content.text("hold.paused").into(), vec![stage.progress]),
        _ => (content.phrase("hold.holding", &[("seconds", &seconds(left))]), vec![stage.progress]),
    };
    let (width, colour) = ((WIDTH / fills.len().max(1) as f32 - 4.0).max(6.0), if paused { MUTED } else { colour });
    let bars = row(fills.into_iter().map(|fill| bar("goal.fill", width, 14.0, fill, colour).margin(2.0, 3.0)));
    let step = (stages.len() > 1).then(|| {
        text(count("goal.stage", stage.index as u32 + 1, stages.len() as u32), Type::Label, MUTED).named("goal.stage")
    });
    let clock = stage.time_left.map(|left| {
        let (words, is_short) =
            (format!("{}:{:02}", seconds(left) / 60, seconds(left) % 60), left.seconds() <= SHORT_SECONDS);
        text(content.phrase("goal.time", &[("time", &words)]), Type::Label, if is_short { HARM } else { GOLD })
            .named("goal.time")
    });
    let wave = next_wave.filter(|wave| wave.seconds() <= WAVE_WARNING);
    let wave = wave.map(|_| text(content.text("hold.wave"), Type::Label, HARM).named("goal.wave"));
    let foot = row([step, clock, wave].into_iter().flatten().map(|it| it.margin(7.0, 0.0)));
    let title = text(title, Type::Heading, PARCHMENT).named("goal.title").centred();
    Some(plaque(column([title, bars.centred(), foot.centred()]).width(WIDTH + 40.0)).named("goal"))
}
