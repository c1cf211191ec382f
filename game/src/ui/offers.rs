//! What a level offers: a name over each Vow and door, and a card for the one that the hero stands at.

use super::{
    Sources,
    element::*,
    powers::{icon, ink, words_of},
    theme::*,
    widgets::key_hint,
};
use crate::{controls::Action, placement::world_point};
use fyrox::{
    core::algebra::Vector3,
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{command::Target, dungeon::Destination, level::Offer, snapshot::HoldView};

const WIDTH: f32 = 340.0;
/// Names show within this many metres.
const RANGE: f32 = 13.0;

pub(super) fn tags(sources: &mut Sources) -> Vec<(Vector3<f32>, Element)> {
    let (client, content) = (sources.client, sources.content);
    let level = client.level();
    let vows = level.logic.vows.iter().filter(|_| level.hold == Some(HoldView::Waiting)).map(|vow| (vow, 2.2));
    let offers = vows.chain(level.logic.doors.iter().map(|door| (door, 3.4)));
    let mut tag = |(offer, height): (&Offer, f32)| {
        let lines = offer.powers.iter().filter_map(|id| content.power(id)).enumerate().map(|(index, power)| {
            let colour = if index == 0 { ink(power) } else { HARM };
            row([
                icon(sources, power, colour).size(18.0, 18.0).left(),
                text(&power.name, Type::Label, colour).inset(6.0, 0.0, 0.0, 0.0).left(),
            ])
        });
        let at = world_point(client, level.id, offer.at) + Vector3::y() * height;
        (at, plaque(column(lines.collect::<Vec<_>>())).named("offer.name"))
    };
    offers.filter(|(offer, _)| offer.at.distance(client.hero().pose.at) < RANGE).map(&mut tag).collect()
}

pub(super) fn focused(sources: &mut Sources) -> Option<Element> {
    let (client, content) = (sources.client, sources.content);
    let (logic, run) = (&client.level().logic, client.character().ledger.exploits.run.as_ref());
    let (offer, terms, verb) = match client.hero().focus? {
        Target::Vow(vow) if logic.vow_taken == Some(vow) => (logic.vows.get(vow)?, "offer.vow_taken", "offer.give_up"),
        Target::Vow(vow) => (logic.vows.get(vow)?, "offer.vow", "offer.take_vow"),
        Target::Door(door) => (logic.doors.get(door)?, "offer.door", "offer.descend"),
        Target::Trigger(trigger) => {
            (&logic.loans.iter().find(|loan| loan.0 == trigger)?.1, "offer.loan", "offer.borrow")
        }
        Target::Exit(_) if matches!(client.level().destination, Some(Destination::Descent(_))) && run.is_some() => {
            let words = text(content.text("offer.bank"), Type::Body, PARCHMENT).centred().width(WIDTH);
            return Some(placed(sources, plaque(words)));
        }
        _ => return None,
    };
    let powers = offer.powers.iter().filter_map(|id| content.power(id)).enumerate().map(|(index, power)| {
        let colour = if index == 0 { ink(power) } else { HARM };
        let words =
            column([text(&power.name, Type::Heading, colour), text(words_of(content, power), Type::Body, PARCHMENT)]);
        let picture = icon(sources, power, colour).size(40.0, 40.0).inset(0.0, 0.0, 12.0, 0.0).left();
        row([picture, words.width(WIDTH - 52.0).left()]).margin(0.0, 4.0).named("offer.power")
    });
    let powers: Vec<_> = powers.collect();
    let base = offer.base.as_ref().and_then(|base| content.base(base));
    let base = base.map(|base| {
        text(content.phrase("offer.base", &[("base", &base.name)]), Type::Body, GOLD).inset(52.0, 0.0, 0.0, 4.0)
    });
    let foot = [
        text(content.text(terms), Type::Small, MUTED).margin(0.0, 4.0),
        key_hint(sources, Action::Interact, content.text(verb), Type::Heading).centred(),
    ];
    Some(placed(sources, card(BRASS, column(powers).with(base).with(foot).width(WIDTH))))
}

/// Beside the hero, where it hides neither them nor what is offered.
fn placed(sources: &Sources, card: Element) -> Element {
    card.named("offer")
        .inset(0.0, 60.0, super::party::right_margin(sources.client), 0.0)
        .anchored(Across::Right, Down::Center)
}
