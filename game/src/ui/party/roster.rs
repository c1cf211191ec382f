//! The party as a list: what a host gives out, where each ally is, and going to or removing one.

use super::{
    Chat,
    friends::{BACK, WIDTH},
    name_of, whereabouts,
};
use crate::{
    colours::hero_colour,
    controls::Action,
    outbox::NetworkRequest,
    session::OnlineState,
    ui::{Sources, element::*, menus::Question, panel::*, theme::*, widgets::*},
};
use remnant_rules::{command::Command, snapshot::Ally, units::PlayerId};

/// These two are indexed by player.
const FOLLOW: &str = "party.follow";
const REMOVE: &str = "party.remove";
const CHAT: Id = Id("action.chat", 0);
const STOP: Id = Id("party.stop_hosting", 0);
const LEAVE: Id = Id("party.leave", 0);
const ADDRESSES_SHOWN: usize = 3;

fn invitation(sources: &Sources) -> Element {
    let (content, (addresses, password)) = (sources.content, &sources.network.invitation);
    let addresses = Vec::from_iter(addresses.iter().take(ADDRESSES_SHOWN).map(ToString::to_string)).join("    ");
    column([
        text(content.text("friends.password"), Type::Small, MUTED).centred(),
        text(password, Type::Title, GOLD).named("invitation.password").centred(),
        text(content.text("friends.address"), Type::Small, MUTED).centred().inset(0.0, 6.0, 0.0, 0.0),
        text(addresses, Type::Body, PARCHMENT).named("invitation.address").centred(),
        text(content.text("party.from_afar"), Type::Small, MUTED).centred().inset(0.0, 6.0, 0.0, 0.0),
        divider(BRASS, WIDTH * 0.7),
    ])
}

fn line(sources: &Sources, ally: &Ally) -> Element {
    let (client, content, index) = (sources.client, sources.content, usize::from(ally.player.0));
    let link = sources.network.link_of(ally.player);
    let details = [
        Some(content.phrase("party.level", &[("level", &ally.hero_level.get())])),
        Some(content.text(whereabouts(client, ally).unwrap_or("party.here")).into()),
        link.map(|link| content.phrase("party.round_trip", &[("ms", &(link.round_trip_ms as u32))])),
    ];
    let words = column([
        text(&ally.name, Type::Heading, hero_colour(client, ally.player)).named("roster.name"),
        text(Vec::from_iter(details.into_iter().flatten()).join("  ·  "), Type::Small, MUTED),
    ]);
    let follow = (ally.level != client.level().id).then_some(FOLLOW);
    let buttons = follow.into_iter().chain(link.map(|_| REMOVE));
    let buttons = buttons.map(|name| button(sources, Id(name, index), content.text(name)).margin(3.0, 0.0));
    layers([words.left(), row(buttons).right()]).height(50.0)
}

pub(super) fn draw(sources: &mut Sources) -> Element {
    let (content, allies) = (sources.content, &sources.client.snapshot().allies);
    let (top, last) = match sources.network.online_state {
        OnlineState::Hosting { .. } => (Some(invitation(sources)), Some(STOP)),
        OnlineState::Visiting(link) => {
            let words = content.phrase("party.own_link", &[("ms", &(link.round_trip_ms as u32))]);
            (Some(text(words, Type::Small, MUTED).centred().margin(0.0, 4.0)), Some(LEAVE))
        }
        _ => (None, None),
    };
    let nobody =
        allies.is_empty().then(|| text(content.text("party.nobody"), Type::Lore, MUTED).centred().margin(0.0, 14.0));
    let buttons = [BACK, CHAT].into_iter().chain(last);
    let keys = [(Action::Ping, "action.ping"), (Action::Chat, "action.chat"), (Action::Party, "action.party")];
    column(top).with(allies.iter().map(|ally| line(sources, ally))).with(nobody).with([
        row(buttons.map(|id| button(sources, id, content.text(id.0)).width(186.0).margin(6.0, 12.0))).centred(),
        hints(sources, &keys).centred(),
    ])
}

fn ask(about: &'static str, name: &str, context: &mut PanelContext, on_yes: impl FnMut(&mut PanelContext) + 'static) {
    let words = context.client.content().phrase(&format!("{about}.words"), &[("name", &name)]);
    context.open(Question { about, words, on_yes: Box::new(on_yes) });
}

pub(super) fn handle(signal: Signal, context: &mut PanelContext) {
    let (Signal::Activate(id), client) = (signal, context.client) else { return };
    let player = PlayerId(id.1 as u8);
    match id {
        Id(FOLLOW, _) => {
            context.command(Command::Follow(player));
            context.close_all();
        }
        CHAT => {
            context.close_all();
            context.open(Chat::new());
        }
        Id(REMOVE, _) => ask("removing", name_of(client, player).unwrap_or_default(), context, move |context| {
            context.ask_the_network(NetworkRequest::Remove(player))
        }),
        STOP if client.is_solo() => context.ask_the_network(NetworkRequest::GoOffline),
        STOP => ask("closing", "", context, |context| context.ask_the_network(NetworkRequest::GoOffline)),
        LEAVE if context.profile.is_some() => context.depart(Departure::AfterSaving(|| Departure::Title)),
        LEAVE => context.depart(Departure::AfterSaving(|| Departure::Quit)),
        _ => {}
    }
}
