//! The name of the place, and the next step of the loop, worked out from where things stand.

use super::name_of;
use crate::{
    colours::era_colour,
    controls::Action,
    ui::{Sources, element::*, theme::*},
};
use fyrox::core::color::Color;
use remnant_rules::{
    belongings::{Owned, Slot},
    client::Client,
    dungeon::Destination,
    snapshot::{HoldView, LevelSnapshot},
};

/// The step to take from camp, and where it leads.
fn next_journey(client: &Client) -> (&'static str, Option<Destination>) {
    let (atlas, journey) = (client.content().atlas(), &client.character().journey);
    let (below, next) = (Destination::Descent(journey.depth.saturating_add(1)), journey.next(atlas));
    match client.snapshot().way_back.as_ref().filter(|way| !journey.is_cleared(&way.destination)) {
        Some(way) => ("go_back", Some(way.destination.clone())),
        None if journey.is_open(atlas, &below) => ("descend", Some(below)),
        None if journey.is_open(atlas, &next) && !journey.is_cleared(&next) => ("next_place", Some(next)),
        None => ("set_out", None),
    }
}

/// A word on what is carried, under the step and never in its place: the player may not want it.
fn advice(client: &Client) -> Option<&'static str> {
    let belongings = client.belongings();
    let is_sealed = |owned: &Owned| owned.item.remnant().is_some_and(|remnant| !remnant.is_awakened());
    let has_yet_to_learn = client.character().ledger.codex.is_empty() && !belongings.worn.values().any(is_sealed);
    let is_a_weapon = |owned: &Owned| client.content().base(&owned.item.base).is_some_and(|it| it.weapon.is_some());
    match client.level() {
        // A shield takes a two-handed weapon off, which is easy to miss.
        _ if !belongings.worn.contains_key(&Slot::Weapon) && belongings.bag.iter().any(is_a_weapon) => Some("unarmed"),
        level if level.hold.is_some() || level.host.is_some() || level.awake_boss().is_some() => None,
        _ if has_yet_to_learn && belongings.bag.iter().any(is_sealed) => Some("wear"),
        _ => (client.hero().in_camp && belongings.overflow.iter().any(is_sealed)).then_some("overflow"),
    }
}

/// `None` in camp, where the step is a journey.
fn next_step(sources: &Sources, level: &LevelSnapshot) -> Option<(&'static str, Color)> {
    let (content, belongings) = (sources.content, sources.client.belongings());
    let reward_lies_there = level.containers.iter().any(|container| container.is_reward);
    let is_in_a_dungeon = !level.rooms_seen.is_empty();
    let has_boss = sources.client.spec().boss.is_some();
    let goal = level.stage.as_ref().map(|stage| sources.client.logic().stages[stage.index].goal.name());
    Some(match level.hold {
        Some(HoldView::Waiting) if !level.logic.vows.is_empty() => ("altar_vow", PARCHMENT),
        Some(HoldView::Waiting) => ("altar", PARCHMENT),
        Some(HoldView::Holding { .. }) if goal.is_some_and(|goal| goal != "hold") => (goal?, PARCHMENT),
        Some(HoldView::Holding { paused: true, .. }) => ("ring", HARM),
        Some(HoldView::Holding { .. }) => ("hold", PARCHMENT),
        Some(HoldView::Closing { .. }) if reward_lies_there && belongings.bag_is_full(content) => ("bag_full", GOLD),
        Some(HoldView::Closing { .. }) if reward_lies_there => ("take", HARM),
        _ if level.hold.is_some() || level.host.is_some() => ("leave", PARCHMENT),
        _ if level.awake_boss().is_some() => ("fight", PARCHMENT),
        _ if level.logic.is_shut_in => ("sealed", HARM),
        _ if level.portals.contains(&true) => ("enter_portal", PARCHMENT),
        _ if is_in_a_dungeon && !level.exits_open => ("boss", PARCHMENT),
        _ if !level.logic.doors.is_empty() => ("doors", PARCHMENT),
        _ if is_in_a_dungeon && has_boss => ("won", GOLD),
        _ if is_in_a_dungeon => ("exit", PARCHMENT),
        _ => return None,
    })
}

pub(in crate::ui) fn objective(sources: &mut Sources) -> Element {
    let (client, content) = (sources.client, sources.content);
    let (level, spec) = (client.level(), client.spec());
    let (journey, destination) = next_journey(client);
    let (step, colour) = next_step(sources, level).unwrap_or((journey, PARCHMENT));
    let to = destination.map(|it| name_of(content, &it)).unwrap_or_default();
    let [bag, camp, key] = [Action::Bag, Action::ReturnToCamp, Action::Interact].map(|it| sources.button_name(it));
    let say = |step: &str| {
        content.phrase(&format!("objective.{step}"), &[("bag", &bag), ("camp", &camp), ("use", &key), ("place", &to)])
    };

    let era = spec.hold.as_ref().and_then(|hold| content.era(&hold.era));
    let domain = spec.layout.as_ref().and_then(|layout| content.atlas().domain(&layout.domain));
    let dungeon = level.destination.as_ref().map(|it| name_of(content, it)).or(domain.map(|it| it.name.clone()));
    let place = match (era, crate::ui::banners::realm_name(client).or(dungeon.filter(|_| era.is_none()))) {
        (_, Some(name)) => content.phrase("place.dungeon", &[("name", &name), ("level", &level.level.get())]),
        (Some(era), _) => content.phrase("place.realm", &[("era", &era.name), ("level", &level.level.get())]),
        (None, None) => content.text("place.camp").into(),
    };
    let heading = text(place, Type::Heading, era.map_or(GOLD, |era| era_colour(content, Some(&era.id))));
    let lines =
        [heading.named("hud.place"), text(say(step), Type::Body, colour).named("hud.objective").margin(0.0, 2.0)];
    let advice = advice(client).map(|step| text(say(step), Type::Small, GOLD).named("hud.advice").margin(0.0, 2.0));
    plaque(column(lines).with(advice)).margin(0.0, 3.0)
}
