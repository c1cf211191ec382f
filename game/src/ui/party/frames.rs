//! Under the minimap: each ally's name, health and whereabouts, and a sign when a link is poor.

use super::whereabouts;
use crate::{
    colours::hero_colour,
    controls::Action,
    session::OnlineState,
    ui::{Sources, element::*, theme::*, widgets::key_hint},
};
use fyrox::core::color::Color;
use remnant_net::LinkReport;
use remnant_rules::{client::Client, content::Content, snapshot::Ally};

const WIDTH: f32 = 160.0;

fn link_words(content: &Content, link: LinkReport) -> Option<String> {
    match link.is_stalled() {
        true => Some(content.phrase("party.stalled", &[("seconds", &(link.seconds_silent as u32))])),
        false => link.is_poor().then(|| content.phrase("party.poor_link", &[("ms", &(link.round_trip_ms as u32))])),
    }
}

fn frame_of(sources: &Sources, ally: &Ally) -> Element {
    let (client, content) = (sources.client, sources.content);
    let colour = hero_colour(client, ally.player);
    let name = layers([text(&ally.name, Type::Label, colour).named("party.name").width(400.0).left()]);
    let level = text(ally.hero_level.get().to_string(), Type::Label, MUTED);
    let link = sources.network.link_of(ally.player).and_then(|link| link_words(content, link));
    let place =
        whereabouts(client, ally).map(|key| (content.text(key).into(), if ally.health > 0.0 { MUTED } else { HARM }));
    let note =
        link.map(|words| (words, HARM)).or(place).map(|(words, ink)| text(words, Type::Small, ink).named("party.note"));
    let lines = column([
        layers([name.width(WIDTH - 26.0).clipped().left(), level.right()]),
        bar("party.health", WIDTH, 11.0, ally.health, HEALTH).margin(0.0, 2.0),
    ]);
    let stripe = panel(colour, Color::TRANSPARENT, 0.0).width(3.0).inset(-9.0, -2.0, WIDTH + 6.0, -2.0);
    plaque(layers([stripe, lines.with(note).width(WIDTH)])).named("party.frame")
}

/// For what stands half way down the right edge, which a minimap and two frames reach.
pub(in crate::ui) fn right_margin(client: &Client) -> f32 {
    let is_taken = client.spec().layout.is_some() && client.snapshot().allies.len() > 1;
    if is_taken { WIDTH + 52.0 } else { 20.0 }
}

pub(in crate::ui) fn frames(sources: &Sources) -> Vec<Element> {
    let (client, content, allies) = (sources.client, sources.content, &sources.client.snapshot().allies);
    let own_link =
        if let OnlineState::Visiting(link) = sources.network.online_state { link_words(content, link) } else { None };
    let own_link =
        own_link.map(|words| plaque(text(words, Type::Label, HARM).named("party.link").centred().width(WIDTH)));
    let is_apart =
        allies.iter().any(|ally| ally.level != client.level().id && !ally.is_travelling) && !client.is_travelling();
    let hint = match sources.network.online_state {
        _ if is_apart => Some("party.go_to_them"),
        OnlineState::Hosting { .. } if allies.is_empty() => Some("party.waiting"),
        _ => None,
    };
    let hint =
        hint.map(|key| plaque(key_hint(sources, Action::Party, content.text(key), Type::Small)).named("party.hint"));
    let all = allies.iter().map(|ally| frame_of(sources, ally)).chain(own_link).chain(hint);
    all.map(|it| it.inset(0.0, 4.0, 0.0, 0.0).right()).collect()
}
