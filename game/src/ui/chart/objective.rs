//! The name of the place, and the next step of the loop, worked out from where things stand.

use super::name_of;
use crate::{
    colours::era_colour,
    controls::Action,
    ui::{Sources, element::*, theme::*},
};
use fyrox::core::color::Color;
use remnant_rules::{
    belongings::Owned,
    snapshot::{HoldView, LevelSnapshot},
};

fn next_step(sources: &Sources, level: &LevelSnapshot) -> (&'static str, Color) {
    let (content, belongings) = (sources.content, sources.client.belongings());
    let is_sealed = |owned: &Owned| owned.item.remnant().is_some_and(|remnant| !remnant.is_awakened());
    let reward_lies_there = level.containers.iter().any(|container| container.is_reward);
    let is_in_a_dungeon = !level.rooms_seen.is_empty();
    let has_boss = sources.client.spec().boss.is_some();
    match level.hold {
        Some(HoldView::Waiting) => ("altar", PARCHMENT),
        Some(HoldView::Holding { paused: true, .. }) => ("ring", HARM),
        Some(HoldView::Holding { .. }) => ("hold", PARCHMENT),
        Some(HoldView::Closing { .. }) if reward_lies_there && belongings.bag_is_full(content) => ("bag_full", GOLD),
        Some(HoldView::Closing { .. }) if reward_lies_there => ("take", HARM),
        _ if level.hold.is_some() || level.host.is_some() => ("leave", PARCHMENT),
        _ if level.awake_boss().is_some() => ("fight", PARCHMENT),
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
    let (client, content) = (sources.client, sources.content);
    let (level, spec) = (client.level(), client.spec());
    let (step, colour) = next_step(sources, level);
    let [bag, camp] = [Action::Bag, Action::ReturnToCamp].map(|action| sources.button_name(action));
    let words = content.phrase(&format!("objective.{step}"), &[("bag", &bag), ("camp", &camp)]);

    let era = spec.hold.as_ref().and_then(|hold| content.era(&hold.era));
    let domain = spec.layout.as_ref().and_then(|layout| content.atlas().domain(&layout.domain));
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
