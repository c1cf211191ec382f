//! The lines that describe an item. Their words come from the content, and their look from whoever draws them.

use super::chain::HIGHEST_RANK;
use super::instance::Item;
use super::rolled::RolledMod;
use super::weapon::weapon_stats;
use crate::content::{Base, Content, DamageType, Effect, ModKind, Modifier, Tier, ValueRange, figure};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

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
    /// A modifier's tier and range.
    pub detail: Option<String>,
    pub crafted: bool,
    /// It does nothing, because the content has lost it or its item's base.
    pub inert: bool,
}

impl TooltipLine {
    fn plain(style: LineStyle, text: String) -> Self {
        Self { style, text, detail: None, crafted: false, inert: false }
    }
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
    tooltip_wielded(content, item, reveal, None)
}

/// `wielded` is what a weapon would deal with its reader's attributes.
pub(crate) fn tooltip_wielded(
    content: &Content,
    item: &Item,
    reveal: Reveal,
    wielded: Option<f32>,
) -> Vec<TooltipLine> {
    let base = content.base(&item.base);
    let mut lines = vec![(LineStyle::Name, item.name(content)), (LineStyle::Subtitle, subtitle(content, item, base))];
    if let Some(remnant) = item.remnant() {
        let era = content.era(&remnant.era).map_or(&remnant.era, |era| &era.name);
        let key = ["item.sealed", "item.awakened"].get(usize::from(remnant.rank())).unwrap_or(&"item.deepened");
        lines.push((LineStyle::Subtitle, content.phrase(key, &[("era", era), ("rank", &remnant.rank())])));
        lines.extend((remnant.rank() >= 2).then(|| (LineStyle::Subtitle, content.text("item.grows").into())));
        let is_offering = !remnant.echoes_offered().is_empty();
        lines.extend(is_offering.then(|| (LineStyle::Desire, content.text("item.echo_waits").into())));
    }
    lines.extend(item.corruption().map(|corruption| (LineStyle::Subtitle, corruption.line(content))));
    lines.extend(properties(content, item, wielded).into_iter().map(|text| (LineStyle::Property, text)));
    if let Some((desire, text)) = item.remnant().and_then(|it| it.desire().zip(it.desire_text(content))) {
        let is_a_trial = item.remnant().is_some_and(|remnant| remnant.rank() + 1 == HIGHEST_RANK);
        let wish = content.phrase(if is_a_trial { "item.trial" } else { "item.desire" }, &[("text", &text)]);
        let (progress, target) = (&desire.progress, &desire.target);
        let line =
            content.phrase("item.desire_progress", &[("desire", &wish), ("progress", progress), ("target", target)]);
        lines.push((LineStyle::Desire, line));
    }
    // A Rite is no secret, so it is shown on a sealed Remnant too.
    lines.extend(content.rite_of(&item.base).map(|rite| {
        (LineStyle::Implicit, content.phrase("item.rite", &[("name", &rite.name), ("text", &rite.describe(content))]))
    }));
    lines.extend(base.and_then(|base| base.lore.clone()).map(|lore| (LineStyle::Lore, lore)));
    let mut lines: Vec<_> = lines.into_iter().map(|(style, text)| TooltipLine::plain(style, text)).collect();

    // Whatever does not pass the gate comes last, and is hidden.
    let shown = if reveal == Reveal::Player { item.active_mods().count() } else { usize::MAX };
    lines.extend(item.all_mods().enumerate().map(|(index, rolled)| match index < shown {
        true => modifier_line(content, item, rolled, reveal),
        false => TooltipLine::plain(style(rolled.kind), content.text("item.hidden").into()),
    }));
    lines.sort_by_key(|line| line.style);
    lines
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

fn properties(content: &Content, item: &Item, wielded: Option<f32>) -> Vec<String> {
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
    lines.extend(wielded.map(|damage| number("item.property.wielded", damage, 1)));
    lines.extend([
        number("item.property.speed", stats.speed * 100.0, 0),
        number("item.property.poise_damage", stats.poise_damage, 1),
        number("item.property.stamina_cost", stats.stamina_cost, 1),
        number("item.property.quality", stats.quality * 100.0, 0),
    ]);
    lines
}

/// The line of one of an item's modifiers, whether or not it is behind the seal.
pub fn modifier_line(content: &Content, item: &Item, rolled: &RolledMod, reveal: Reveal) -> TooltipLine {
    let modifier = rolled.modifier(content);
    let text = match modifier {
        Some(burden) if item.is_boon(rolled) && !burden.has_value() => {
            let (name, text) = match content.boon_of(&burden.id) {
                Some(boon) => (&boon.name, boon.describe(content)),
                None => (&burden.name, content.text("item.lifted").into()),
            };
            content.phrase("item.boon", &[("text", &content.phrase("item.named", &[("name", name), ("text", &text)]))])
        }
        Some(modifier) => {
            let text = describe(content, modifier, rolled.value.unwrap_or_default());
            match content.era(&modifier.pool).filter(|_| item.influence() == Some(rolled)) {
                Some(era) => {
                    content.phrase("item.influence", &[("name", &modifier.name), ("era", &era.name), ("text", &text)])
                }
                None if item.is_boon(rolled) => content.phrase("item.boon", &[("text", &text)]),
                None => text,
            }
        }
        None => content.phrase("item.unknown_modifier", &[("id", &rolled.id)]),
    };
    let text = match (reveal, rolled.tier) {
        (Reveal::Player, _) => text,
        (Reveal::Designer, Some(tier)) => format!("{text}  [{}, {tier}]", rolled.id),
        (Reveal::Designer, None) => format!("{text}  [{}]", rolled.id),
    };
    TooltipLine {
        style: if item.is_boon(rolled) { LineStyle::Echo } else { style(rolled.kind) },
        text,
        detail: modifier.and_then(|modifier| detail(content, item, rolled, modifier)),
        crafted: rolled.crafted,
        inert: modifier.is_none() || item.is_inert(content),
    }
}

/// The range is today's, so a value that was rolled from older content may lie outside it.
fn detail(content: &Content, item: &Item, rolled: &RolledMod, modifier: &Modifier) -> Option<String> {
    let range = match rolled.tier {
        Some(tier) if item.is_boon(rolled) => modifier.range(tier).map(|range| ValueRange(-range.1, -range.0)),
        Some(tier) => modifier.range(tier),
        None => {
            let rows = content.scaling_rows(content.base(&item.base)?);
            rows.iter().find(|row| row.0.id == modifier.id).map(|row| row.1.percent_per_point)
        }
    };
    let range = range.map(|range| {
        content.phrase("item.range", &[("least", &figure(range.0, 3)), ("greatest", &figure(range.1, 3))])
    });
    match (rolled.tier, range) {
        (Some(tier), Some(range)) => Some(content.phrase("item.tier_and_range", &[("tier", &tier), ("range", &range)])),
        (tier, range) => tier.map(|tier| tier.to_string()).or(range),
    }
}

fn modifier_text(content: &Content, modifier: &Modifier, arguments: &[(&str, String)]) -> String {
    match content.power(&modifier.id).filter(|power| !power.text.is_empty() && !modifier.has_value()) {
        Some(power) => power.describe(content),
        None => content.entry_phrase(&modifier.text_key(), &modifier.text, arguments),
    }
}

/// What a modifier does, apart from any item: where a rolled value would stand, there is the span of its tiers.
pub fn describe_any(content: &Content, modifier: &Modifier) -> String {
    describe_within(content, modifier, &Tier::ROLLED)
}

/// The same, for only some of its tiers.
pub(super) fn describe_within(content: &Content, modifier: &Modifier, tiers: &[Tier]) -> String {
    with_condition(content, modifier, span_text(content, modifier, tiers))
}

fn span_text(content: &Content, modifier: &Modifier, tiers: &[Tier]) -> String {
    let word = |key: &str| content.text(key).to_owned();
    let edges = || tiers.iter().filter_map(|&tier| modifier.range(tier)).flat_map(|range| [range.0, range.1]);
    let Some((least, greatest)) = edges().reduce(f32::min).zip(edges().reduce(f32::max)) else {
        return modifier_text(content, modifier, &modifier.arguments(0.0, word));
    };
    let spans = modifier.arguments(least, word).into_iter().map(|(name, least)| {
        (name, content.phrase("item.range", &[("least", &least), ("greatest", &figure(greatest, 3))]))
    });
    modifier_text(content, modifier, &spans.collect::<Vec<_>>())
}

fn with_condition(content: &Content, modifier: &Modifier, mut text: String) -> String {
    if let Effect::Stat { when, .. } = &modifier.effect {
        let required = when.require.iter().map(|&tag| word(content, "while", tag));
        let clauses: Vec<String> =
            required.chain(when.ignore.iter().map(|&tag| word(content, "unless", tag))).collect();
        if !clauses.is_empty() {
            text = content
                .phrase("item.conditional", &[("text", &text), ("condition", &clauses.join(content.text("item.and")))]);
        }
    }
    text
}

fn unnamed_text(content: &Content, modifier: &Modifier, value: f32) -> String {
    let text = modifier_text(content, modifier, &modifier.arguments(value, |key| content.text(key).into()));
    with_condition(content, modifier, text)
}

/// What one roll does, without its name and apart from any item.
pub fn describe_rolled(content: &Content, rolled: &RolledMod) -> String {
    match rolled.modifier(content) {
        Some(modifier) => unnamed_text(content, modifier, rolled.value.unwrap_or_default()),
        None => content.phrase("item.unknown_modifier", &[("id", &rolled.id)]),
    }
}

pub(crate) fn describe(content: &Content, modifier: &Modifier, value: f32) -> String {
    let text = unnamed_text(content, modifier, value);
    match modifier.kind {
        ModKind::Echo | ModKind::Burden | ModKind::Unique => {
            content.phrase("item.named", &[("name", &modifier.name), ("text", &text)])
        }
        _ => text,
    }
}
