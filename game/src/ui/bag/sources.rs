//! The card that says where one figure of the character sheet comes from.

use crate::ui::{
    Sources,
    element::*,
    theme::*,
    tooltip::{self, WIDTH, figures::Measure},
};
use remnant_rules::{
    belongings::Slot,
    camp::Outfit,
    content::{DamageType, Stat},
    item::weapon_stats,
};
use strum::IntoEnumIterator;

fn part(label: impl Into<String>, value: String) -> Element {
    let label = text(label, Type::Body, MUTED).inset(0.0, 1.0, 70.0, 1.0);
    layers([label.left(), text(value, Type::Body, PARCHMENT).right()]).named("sources.part")
}

fn of_stat(sources: &mut Sources, outfit: &Outfit, stat: Stat) -> Vec<Element> {
    let (content, character) = (sources.content, sources.client.character());
    let (figure, line) = (Measure::Stat(stat), outfit.line(stat));
    let spent = if let Stat::Attribute(it) = stat { character.growth.spent(it) as f32 } else { 0.0 };
    let own = match stat {
        Stat::MaxHealth => content.phrase("sheet.level", &[("level", &character.level.get())]),
        _ => content.text("sources.own").into(),
    };
    let mut parts = vec![part(own, figure.written(line.base - spent))];
    parts.extend(figure.change(spent).map(|spent| part(content.text("sources.spent"), spent)));
    for source in line.sources {
        let Some((_, worn)) = character.belongings.find(source.item) else { continue };
        let ink = tooltip::era_of(content, &worn.item).unwrap_or(PARCHMENT);
        let words = match source.counts {
            true => text(source.text, Type::Small, AFFIX),
            false => text(content.phrase("sources.waiting", &[("text", &source.text)]), Type::Small, MUTED),
        };
        let words = column([text(worn.item.name(content), Type::Label, ink), words]).width(WIDTH - 40.0);
        let icon = sources.icon(&worn.item.base).size(32.0, 32.0).inset(0.0, 0.0, 8.0, 0.0);
        parts.push(row([icon.left(), words.left()]).named("sources.item").margin(0.0, 2.0));
    }
    parts
}

fn of_hit(sources: &Sources, outfit: &Outfit) -> Vec<Element> {
    let (content, worn) = (sources.content, sources.client.belongings().worn.get(&Slot::Weapon));
    let weapon = worn.and_then(|worn| Some((worn.item.name(content), weapon_stats(content, &worn.item)?)));
    let Some((name, stats)) = weapon else {
        return vec![part(content.text("sources.unarmed"), Measure::Hit.written(outfit.hit()))];
    };
    let attributes = stats.attribute_multiplier(|it| outfit.total(Stat::Attribute(it)));
    let mut parts = vec![part(name, Measure::Hit.written(stats.total_damage()))];
    parts.push(part(content.text("sources.attributes"), Measure::Stat(Stat::DamageDealt).written(attributes)));
    let dealt = DamageType::iter().filter(|&it| stats.damage[it as usize] > 0.0).map(Stat::IncreasedDamage);
    for figure in dealt.map(Measure::Stat) {
        parts.extend(figure.change(figure.of(outfit)).map(|amount| part(figure.name(content), amount)));
    }
    parts.extend(figures(sources, outfit, &[Measure::Stat(Stat::DamageDealt)]));
    parts
}

fn figures(sources: &Sources, outfit: &Outfit, figures: &[Measure]) -> Vec<Element> {
    figures.iter().map(|figure| part(figure.name(sources.content), figure.written(figure.of(outfit)))).collect()
}

/// A sentence on what a figure does, where its name is not enough.
fn meaning(sources: &Sources, outfit: &Outfit, figure: Measure) -> Option<String> {
    let (content, worn) = (sources.content, sources.client.belongings().worn.get(&Slot::Weapon));
    Some(match figure {
        Measure::DamagePerSecond => content.text("sources.measured").into(),
        Measure::CrowdDamage => content.text("sources.crowd").into(),
        Measure::Stat(Stat::MaxPoise) => content.text("sources.poise").into(),
        Measure::Stat(Stat::BlockStrength) => content.text("sources.block").into(),
        Measure::Stat(Stat::HealthRegen) => content.text("sources.health_regen").into(),
        Measure::Stat(Stat::HealthRegenPercent) => content.text("sources.health_regen_percent").into(),
        Measure::Stat(Stat::Armour) => {
            content.phrase("sources.armour", &[("share", &(outfit.armour_share() * 100.0).round())])
        }
        Measure::Stat(Stat::Attribute(it)) => {
            let scaling =
                worn.and_then(|worn| weapon_stats(content, &worn.item)).map(|stats| stats.scaling[it as usize]);
            match scaling.filter(|&percent| percent != 0.0) {
                Some(percent) => content.phrase("sources.scales", &[("percent", &percent)]),
                None => content.text("sources.does_not_scale").into(),
            }
        }
        _ => return None,
    })
}

pub(super) fn sources_of(sources: &mut Sources, outfit: &Outfit, figure: Measure) -> Element {
    let parts = match figure {
        Measure::Stat(stat) => of_stat(sources, outfit, stat),
        Measure::Hit => of_hit(sources, outfit),
        Measure::DamagePerSecond | Measure::CrowdDamage => {
            let stats = [Stat::AttackSpeed, Stat::CritChance, Stat::CritDamage].map(Measure::Stat);
            figures(sources, outfit, &[&[Measure::Hit], &stats[..]].concat())
        }
    };
    let name = text(figure.name(sources.content), Type::Heading, GOLD);
    let total = text(figure.written(figure.of(outfit)), Type::Title, PARCHMENT).named("sources.total");
    let meaning = meaning(sources, outfit, figure).map(|words| text(words, Type::Small, MUTED).margin(0.0, 2.0));
    let besides =
        if let Measure::Stat(Stat::Attribute(it)) = figure { sources.content.gifts_of(it) } else { Vec::new() };
    let besides = besides
        .iter()
        .map(|it| text(it.describe(sources.content), Type::Small, AFFIX).named("sources.besides").margin(0.0, 2.0));
    let besides: Vec<_> = besides.collect();
    let lines =
        column([layers([name.left(), total.right()])]).with(meaning).with(besides).with([tooltip::rule(sources, EDGE)]);
    card(EDGE, lines.with(parts).width(WIDTH)).named("sources")
}
