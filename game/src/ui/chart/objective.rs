//! The name of the place, and the next step of the loop, worked out from where things stand.

use super::name_of;
use crate::{
    controls::Action,
    present::era_colour,
    ui::{Sources, element::*, theme::*},
};
use fyrox::core::color::Color;
use remnant_rules::{
    belongings::Owned,
    view::{HoldView, LevelView},
    world::FIRST_PLAYER,
};

fn next_step(sources: &Sources, level: &LevelView) -> (&'static str, Color) {
    let (content, belongings) = (sources.content, sources.session.belongings());
    let is_sealed = |owned: &Owned| owned.item.remnant().is_some_and(|remnant| !remnant.is_awakened());
    let reward_lies_there = level.containers.iter().any(|container| container.is_reward);
    let is_in_a_dungeon = !level.rooms_seen.is_empty();
    let has_boss = sources.session.world().spec(level.id).is_some_and(|spec| spec.boss.is_some());
    match level.hold {
        Some(HoldView::Waiting) => ("altar", PARCHMENT),
        Some(HoldView::Holding { paused: true, .. }) => ("ring", HARM),
        Some(HoldView::Holding { .. }) => ("hold", PARCHMENT),
        Some(HoldView::Closing { .. }) if reward_lies_there && belongings.bag_is_full(content) => ("bag_full", GOLD),
        Some(HoldView::Closing { .. }) if reward_lies_there => ("take", HARM),
        _ if level.hold.is_some() || level.host.is_some() => ("leave", PARCHMENT),
        _ if level.enemies.iter().any(|enemy| enemy.boss.is_some() && !enemy.asleep) => ("fight", PARCHMENT),
        _ if belongings.bag.iter().any(is_sealed) && !belongings.worn.values().any(is_sealed) => ("wear", GOLD),
        _ if level.portals.contains(&true) => ("portal", PARCHMENT),
        _ if is_in_a_dungeon && !level.exits_open => ("boss", PARCHMENT),
        _ if is_in_a_dungeon && has_boss => ("won", GOLD),
        _ if is_in_a_dungeon => ("exit", PARCHMENT),
        _ if belongings.overflow.iter().any(is_sealed) => ("overflow", GOLD),
        _ => ("set_out", PARCHMENT),
    }
}

pub(in crate::ui) fn objective(sources: &mut Sources) -> Element {
    let (session, content) = (sources.session, sources.content);
    let Some(level) = session.view().level_of(FIRST_PLAYER) else { return layers([]) };
    let (step, colour) = next_step(sources, level);
    let [bag, camp] = [Action::Bag, Action::ReturnToCamp].map(|action| sources.button_name(action));
    let words = content.phrase(&format!("objective.{step}"), &[("bag", &bag), ("camp", &camp)]);
    let spec = session.world().spec(level.id);
    let era = spec.and_then(|spec| content.era(&spec.hold.as_ref()?.era));
    let domain = spec.and_then(|spec| content.atlas().domain(&spec.layout.as_ref()?.domain));
    let dungeon = level.destination.as_ref().map(|it| name_of(content, it)).or(domain.map(|it| it.name.clone()));
    let place = match (era, dungeon) {
        (Some(era), _) => content.phrase("place.realm", &[("era", &era.name), ("level", &level.level.get())]),
        (None, Some(name)) => content.phrase("place.dungeon", &[("name", &name), ("level", &level.level.get())]),
        (None, None) => content.text("place.camp").into(),
    };
    let heading = text(place, Type::Heading, era.map_or(GOLD, |era| era_colour(content, Some(&era.id))));
    let lines = [heading.named("hud.place"), text(words, Type::Body, colour).named("hud.objective").margin(0.0, 2.0)];
    plaque(column(lines)).margin(0.0, 3.0)
}
