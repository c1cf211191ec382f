//! Shards and prices, as the camp's panels write them.

use crate::{
    colours::era_colour,
    ui::{Sources, element::*, theme::*, tooltip},
};
use fyrox::core::color::Color;
use remnant_rules::{
    camp::{self, Work},
    content::Content,
    item::Item,
};

pub(super) fn era_name<'a>(content: &'a Content, era: &'a str) -> &'a str {
    content.era(era).map_or(era, |era| &era.name)
}

/// Words after a shard in its era's colour.
pub(super) fn shards(sources: &mut Sources, era: &str, words: String, style: Type, ink: Color) -> Element {
    let shard = sources.mark("knob", era_colour(sources.content, Some(era))).size(style.size() * 0.7, style.size());
    row([shard.inset(0.0, 0.0, 5.0, 0.0).left(), text(words, style, ink).named("shards").left()])
}

/// A job's shards and gold, each in red if it cannot be met. `None` if the bench would refuse the job to anyone.
pub(super) fn price(sources: &mut Sources, item: &Item, work: &Work) -> Option<Element> {
    let (content, character) = (sources.content, sources.client.character());
    let gold = camp::quote(content, item, work).ok()?;
    let ink = |is_met| if is_met { GOLD } else { HARM };
    let shards = camp::shard_price(content, item, work).map(|(era, count)| {
        let words = format!("{count} {}", era_name(content, era));
        shards(sources, era, words, Type::Label, ink(count <= character.ledger.shards(era))).margin(12.0, 0.0).left()
    });
    Some(row(shards).with([tooltip::gold(sources, gold, Type::Label, ink(gold <= character.belongings.gold)).left()]))
}
