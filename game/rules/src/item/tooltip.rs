//! The lines that describe an item. Their words come from the content, and their look from whoever draws them.

use super::instance::Item;
use super::rolled::RolledMod;
use super::weapon::weapon_stats;
use crate::actor::Equipment;
use crate::belongings::Belongings;
use crate::content::{Base, Content, DamageType, Effect, ModKind, Modifier, Stat, figure, fill};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

/// All that a player sees of a sealed Echo or Burden.
const SEALED: &str = "???";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reveal {
    Player,
    /// Shows what is sealed, and each modifier's id and tier.
    Designer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TooltipLine {
    pub style: LineStyle,
    pub text: String,
}

/// In the order that lines come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum LineStyle {
    Name,
    Subtitle,
    Property,
    /// What comes with the base: its implicit and its Unique modifiers.
    Implicit,
    Affix,
    Scaling,
    Echo,
    Burden,
    Desire,
    Lore,
}

/// The item by itself, in nobody's hands.
pub fn tooltip(content: &Content, item: &Item, reveal: Reveal) -> Vec<TooltipLine> {
    lines(content, item, reveal, None)
}

/// As the owner of these belongings reads it: a weapon also says what it would deal with their attributes.
pub fn tooltip_for(content: &Content, item: &Item, reader: &Belongings) -> Vec<TooltipLine> {
    lines(content, item, Reveal::Player, Some(reader))
}

fn lines(content: &Content, item: &Item, reveal: Reveal, reader: Option<&Belongings>) -> Vec<TooltipLine> {
    let base = content.base(&item.base);
    let mut lines = vec![(LineStyle::Name, item.name(content)), (LineStyle::Subtitle, subtitle(content, item, base))];
    if let Some(remnant) = item.remnant() {
        let era = content.era(&remnant.era).map_or(&remnant.era, |era| &era.name);
        let key = if remnant.is_awakened() { "item.awakened" } else { "item.sealed" };
        lines.push((LineStyle::Subtitle, content.phrase(key, &[("era", era)])));
    }
    lines.extend(properties(content, item, reader).into_iter().map(|text| (LineStyle::Property, text)));

    // Whatever does not pass the gate comes last, and is hidden.
    let shown = if reveal == Reveal::Player { item.active_mods().count() } else { usize::MAX };
    for (index, rolled) in item.all_mods().enumerate() {
        let text = if index < shown { modifier_line(content, rolled, reveal) } else { SEALED.into() };
        lines.push((style(rolled.kind), text));
    }
    if let Some(desire) = item.remnant().and_then(|remnant| remnant.desire()) {
        let wish = content.phrase("item.desire", &[("text", &desire.text())]);
        lines.push((LineStyle::Desire, format!("{wish} {} / {}", desire.progress, desire.target)));
    }
    lines.extend(base.and_then(|base| base.lore.clone()).map(|lore| (LineStyle::Lore, lore)));
    lines.sort_by_key(|(style, _)| *style);
    lines.into_iter().map(|(style, text)| TooltipLine { style, text }).collect()
}

fn style(kind: ModKind) -> LineStyle {
    match kind {
        ModKind::Implicit | ModKind::Unique => LineStyle::Implicit,
        ModKind::Prefix | ModKind::Suffix => LineStyle::Affix,
        ModKind::Scaling => LineStyle::Scaling,
        ModKind::Echo => LineStyle::Echo,
        ModKind::Burden => LineStyle::Burden,
    }
}

/// The string table's word for one of a group, such as `item.damage.fire`.
fn word(content: &Content, group: &str, name: impl Into<&'static str>) -> String {
    content.text(&format!("item.{group}.{}", name.into())).into()
}

fn subtitle(content: &Content, item: &Item, base: Option<&Base>) -> String {
    let kind = match base.map(|base| (&base.weapon, base.slot)) {
        None => return content.text("item.inert").into(),
        Some((Some(weapon), _)) => word(content, "class", weapon.class),
        Some((None, Some(slot))) => word(content, "slot", slot),
        Some((None, None)) => return content.text("item.material").into(),
    };
    content.phrase("item.subtitle", &[("kind", &kind), ("level", &item.level.get())])
}

fn properties(content: &Content, item: &Item, reader: Option<&Belongings>) -> Vec<String> {
    let Some(stats) = weapon_stats(content, item) else { return Vec::new() };
    let number = |key, value, decimals| content.phrase(key, &[("value", &figure(value, decimals))]);
    let mut lines = vec![number("item.property.damage", stats.total_damage(), 1)];
    let parts: Vec<String> = DamageType::iter()
        .filter(|&damage_type| stats.damage[damage_type as usize] > 0.0)
        .map(|damage_type| {
            let (value, name) = (figure(stats.damage[damage_type as usize], 1), word(content, "damage", damage_type));
            content.phrase("item.property.damage_part", &[("value", &value), ("type", &name)])
        })
        .collect();
    // A plain Physical weapon needs no second line.
    if stats.damage[DamageType::Physical as usize] < stats.total_damage() {
        lines.push(parts.join(content.text("item.list_separator")));
    }
    if let Some(reader) = reader {
        let mut equipment = Equipment::default();
        equipment.refit(content, &reader.wielding(content, item), None);
        let points = |it| equipment.total(Stat::Attribute(it), content.balance().hero.attribute, |_| false);
        lines.push(number("item.property.wielded", stats.total_damage() * stats.attribute_multiplier(points), 1));
    }
    lines.extend([
        number("item.property.speed", stats.speed * 100.0, 0),
        number("item.property.poise_damage", stats.poise_damage, 1),
        number("item.property.stamina_cost", stats.stamina_cost, 1),
        number("item.property.quality", stats.quality * 100.0, 0),
    ]);
    lines
}

fn modifier_line(content: &Content, rolled: &RolledMod, reveal: Reveal) -> String {
    let text = match rolled.modifier(content) {
        Some(modifier) => describe(content, modifier, rolled.value.unwrap_or_default()),
        None => content.phrase("item.unknown_modifier", &[("id", &rolled.id)]),
    };
    match (reveal, rolled.tier) {
        (Reveal::Player, _) => text,
        (Reveal::Designer, Some(tier)) => format!("{text}  [{}, {tier}]", rolled.id),
        (Reveal::Designer, None) => format!("{text}  [{}]", rolled.id),
    }
}

/// A modifier's line, with this value in it.
pub fn describe(content: &Content, modifier: &Modifier, value: f32) -> String {
    let mut text = fill(&modifier.text, &modifier.arguments(value, |key| content.text(key).into()));
    if let Effect::Stat { when, .. } = &modifier.effect {
        let required = when.require.iter().map(|&tag| word(content, "while", tag));
        let clauses: Vec<String> =
            required.chain(when.ignore.iter().map(|&tag| word(content, "unless", tag))).collect();
        if !clauses.is_empty() {
            text = content
                .phrase("item.conditional", &[("text", &text), ("condition", &clauses.join(content.text("item.and")))]);
        }
    }
    match modifier.kind {
        ModKind::Echo | ModKind::Burden | ModKind::Unique => {
            content.phrase("item.named", &[("name", &modifier.name), ("text", &text)])
        }
        _ => text,
    }
}
