//! What a party asks of the player in the middle of the screen: to answer a call, or to wait to be raised.

use super::name_of;
use crate::{
    controls::Action,
    ui::{Sources, chart, element::*, theme::*, widgets::hints},
};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::{client::Client, snapshot::Purpose};

const WIDTH: f32 = 340.0;

pub(in crate::ui) fn call_words(client: &Client) -> Option<String> {
    let (call, content) = (client.snapshot().call.as_ref()?, client.content());
    let (key, place) = match &call.purpose {
        Purpose::Dungeon(place) => ("call.dungeon", chart::name_of(content, place)),
        Purpose::Portal(_) => ("call.portal", String::new()),
        _ => ("call.rest", String::new()),
    };
    Some(content.phrase(key, &[("name", &name_of(client, call.caller)?), ("place", &place)]))
}

fn call(sources: &Sources) -> Option<Element> {
    let (client, content, call) = (sources.client, sources.content, sources.client.snapshot().call.as_ref()?);
    let answers: &[_] = match call.is_accepted {
        _ if call.caller == client.me() => &[(Action::ReturnToCamp, "call.cancel")],
        true => &[(Action::ReturnToCamp, "call.stay")],
        false => &[(Action::Interact, "call.go"), (Action::ReturnToCamp, "call.stay")],
    };
    let lines = column([
        text(call_words(client)?, Type::Heading, GOLD).named("call.words").centred(),
        bar("call.left", WIDTH, 9.0, call.left.seconds() / content.party().call_seconds, GOLD).margin(0.0, 6.0),
        hints(sources, answers).centred(),
    ]);
    Some(card(BRASS, lines.width(WIDTH)).named("call"))
}

fn downed(sources: &Sources) -> Option<Element> {
    let raising = sources.client.level().hero(sources.client.me())?.raising?;
    let lines = column([
        text(sources.content.text("party.waiting_to_rise"), Type::Heading, HARM).centred(),
        bar("downed.fill", WIDTH, 9.0, raising, STAMINA).margin(0.0, 6.0),
        hints(sources, &[(Action::ReturnToCamp, "party.give_up")]).centred(),
    ]);
    Some(card(HEALTH, lines.width(WIDTH)).named("downed"))
}

pub(in crate::ui) fn prompt(sources: &Sources) -> Option<Element> {
    Some(call(sources).or_else(|| downed(sources))?.margin(0.0, 190.0).anchored(Across::Center, Down::Bottom))
}
