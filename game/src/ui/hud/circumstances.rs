//! What the hero has for where they are: a Vow, a shrine's loan, or the boons, curses and haul of a run.

use crate::{
    controls::Action,
    ui::{
        Sources,
        element::*,
        powers::{icon, ink},
        theme::*,
    },
};
use remnant_rules::dungeon::Destination;

const ICON: f32 = 24.0;
const ICONS_A_ROW: usize = 10;

pub(super) fn draw(sources: &mut Sources) -> Option<Element> {
    let (client, content) = (sources.client, sources.content);
    let mut held = client.hero().circumstances.clone();
    held.sort_unstable();
    let powers: Vec<_> = held.chunk_by(|a, b| a == b).map(|stack| (&content.powers()[stack[0]], stack.len())).collect();
    let is_below = matches!(client.level().destination, Some(Destination::Descent(_)));
    let run = client.character().ledger.exploits.run.as_ref().filter(|run| is_below && run.depths > 0);
    let haul = run.map(|run| {
        let words = content.phrase("run.haul", &[("gold", &run.gold), ("shards", &run.shards.values().sum::<u32>())]);
        text(words, Type::Small, GOLD).named("hud.haul")
    });
    if powers.is_empty() && haul.is_none() {
        return None;
    }
    let mut glyph = |&(power, count): &(_, usize)| {
        let count =
            (count > 1).then(|| text(count.to_string(), Type::Label, PARCHMENT).right().inset(0.0, 10.0, 0.0, 0.0));
        layers([icon(sources, power, ink(power)).size(ICON, ICON).left()])
            .with(count)
            .size(ICON + 4.0, ICON + 4.0)
            .named("hud.circumstance")
    };
    let rows: Vec<_> = powers.chunks(ICONS_A_ROW).map(|some| row(some.iter().map(&mut glyph))).collect();
    let words = match powers[..] {
        [] => None,
        [(power, _)] => {
            Some(content.phrase("item.named", &[("name", &power.name), ("text", &power.describe(content))]))
        }
        _ => Some(content.phrase("run.read", &[("key", &sources.button_name(Action::Powers))])),
    };
    Some(plaque(column(rows).with(words.map(|it| text(it, Type::Small, MUTED))).with(haul)).margin(0.0, 3.0))
}
