//! What is always on screen: health, stamina, skill, flask, ailments, Echo charges, Desires, and what to do next.

use super::{Sources, element::*, overlays, theme::*};
use crate::{controls::Action, present::era_colour};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use remnant_rules::{
    belongings::Owned,
    content::{Content, WeaponClass},
    view::{Charge, Gauge, HeroView, HoldView, LevelView},
    world::FIRST_PLAYER,
};

/// The controls stay on screen until the character has made this many kills.
const KILLS_TO_LEARN: u64 = 12;

pub(super) fn draw(sources: &mut Sources, in_the_world: bool) -> Option<Element> {
    let view = sources.session.view();
    let (hero, level) = (view.hero(FIRST_PLAYER)?, view.level_of(FIRST_PLAYER)?);
    let is_new = sources.session.world().character(FIRST_PLAYER)?.kills < KILLS_TO_LEARN;
    let controls = (is_new && in_the_world).then(|| plaque(overlays::controls(sources.content, Type::Small, 2.0)));
    let worn = sources.session.belongings().worn.values();
    let desires: Vec<_> = worn.filter_map(|worn| desire(sources, worn, hero.desires_sleep)).collect();
    let place = column([objective(sources, level)].into_iter().chain(desires)).width(290.0);
    Some(layers([
        plaque(vitals(sources, hero)).margin(22.0, 20.0).anchored(Across::Left, Down::Bottom),
        place.margin(22.0, 18.0).anchored(Across::Left, Down::Top),
        layers(controls).margin(22.0, 20.0).anchored(Across::Right, Down::Bottom),
    ]))
}

fn vitals(sources: &mut Sources, hero: &HeroView) -> Element {
    let content = sources.content;
    let statuses = hero.statuses.iter().map(|&(status, stacks)| {
        let words = content.phrase(&format!("hud.status.{}", <&str>::from(status)), &[("stacks", &stacks)]);
        plaque(text(words, Type::Label, HARM)).margin(2.0, 2.0)
    });
    let charges: Vec<_> = hero.charges.iter().map(|it| charge(sources, it)).collect();
    let amounts = format!("{:.0} / {:.0}", hero.health.now.ceil(), hero.health.max.ceil());
    let health =
        bar("hud.health", 280.0, 26.0, hero.health.fraction(), HEALTH)
            .with([text(amounts, Type::Label, PARCHMENT).centred()]);
    let stamina = bar("hud.stamina", 200.0, 14.0, hero.stamina.fraction(), STAMINA).centred();
    let poise = bar("hud.poise", 72.0, 10.0, hero.poise.fraction(), AFFIX).margin(8.0, 0.0).centred();
    column([
        column(charges),
        row(statuses),
        row([sources.mark("heart", HEALTH).size(24.0, 24.0).margin(4.0, 0.0), health]).margin(0.0, 3.0),
        row([sources.mark("stamina", STAMINA).size(18.0, 18.0).margin(7.0, 0.0), stamina, poise]),
        row([skill(content, hero), flask(content, hero)]).margin(0.0, 3.0).anchored(Across::Right, Down::Top),
    ])
}

fn skill(content: &Content, hero: &HeroView) -> Element {
    let Gauge { now: left, max } = hero.skill_cooldown;
    let key = match hero.weapon {
        WeaponClass::OneHand => "skill.one_hand",
        WeaponClass::TwoHand => "skill.two_hand",
        WeaponClass::Ranged => "skill.ranged",
    };
    let meter =
        bar("hud.skill", 130.0, 10.0, 1.0 - left / max.max(left).max(0.01), if left > 0.0 { MUTED } else { GOLD });
    column([key_hint(content, Action::Skill, content.text(key), Type::Label).margin(0.0, 2.0), meter]).margin(2.0, 0.0)
}

fn flask(content: &Content, hero: &HeroView) -> Element {
    let Gauge { now, max } = hero.flask;
    let charges = (0..max as u32).map(|charge| {
        let share = now - charge as f32;
        bar("hud.flask", 138.0 / max, 10.0, share, if share >= 1.0 { HEALTH } else { MUTED })
    });
    let words = content.phrase("hud.flask", &[("charges", &(now as u32))]);
    column([key_hint(content, Action::Flask, words, Type::Label).margin(0.0, 2.0), row(charges)]).margin(8.0, 0.0)
}

fn charge(sources: &mut Sources, charge: &Charge) -> Element {
    let name = sources.content.modifier(&charge.modifier).map_or("", |modifier| &modifier.name);
    let counts = charge.full > 0;
    let meter = counts.then(|| bar("hud.charge", 84.0, 12.0, charge.count as f32 / charge.full as f32, ECHO).centred());
    let words = if counts { format!("{name}  {} / {}", charge.count, charge.full) } else { name.into() };
    let words = text(words, Type::Label, ECHO).named("hud.echo").margin(if counts { 8.0 } else { 0.0 }, 0.0).centred();
    row([sources.mark("echo", ECHO).size(18.0, 18.0).margin(7.0, 1.0)]).with(meter).with([words])
}

fn desire(sources: &mut Sources, worn: &Owned, asleep: bool) -> Option<Element> {
    let (content, remnant) = (sources.content, worn.item.remnant()?);
    let (desire, colour) = (remnant.desire()?, era_colour(content, Some(&remnant.era)));
    let words = format!("{}  {} / {}", desire.text(), desire.progress, desire.target);
    let share = desire.progress as f32 / desire.target.max(1) as f32;
    let lines = column([
        text(worn.item.name(content), Type::Label, colour),
        text(words, Type::Small, PARCHMENT).named("hud.desire").margin(0.0, 2.0),
        bar("hud.desire.fill", 214.0, 11.0, share, if asleep { MUTED } else { colour }),
    ]);
    let lines = lines
        .with(asleep.then(|| text(content.text("hud.desire_sleeps"), Type::Lore, MUTED).named("hud.desire.asleep")));
    let icon = sources.icon(&worn.item.base).size(46.0, 46.0).centred();
    Some(plaque(row([icon, lines.width(214.0).margin(8.0, 0.0)])).margin(0.0, 3.0))
}

/// The next step of the loop, worked out from where things stand.
fn objective(sources: &mut Sources, level: &LevelView) -> Element {
    let (content, belongings) = (sources.content, sources.session.belongings());
    let is_sealed = |owned: &Owned| owned.item.remnant().is_some_and(|remnant| !remnant.is_awakened());
    let reward_lies_there = level.containers.iter().any(|container| container.is_reward);
    let (step, colour) = match level.hold {
        Some(HoldView::Waiting) => ("altar", PARCHMENT),
        Some(HoldView::Holding { paused: true, .. }) => ("ring", HARM),
        Some(HoldView::Holding { .. }) => ("hold", PARCHMENT),
        Some(HoldView::Closing { .. }) if reward_lies_there && belongings.bag_is_full(content) => ("bag_full", GOLD),
        Some(HoldView::Closing { .. }) if reward_lies_there => ("take", HARM),
        _ if level.hold.is_some() || level.host.is_some() => ("leave", PARCHMENT),
        _ if belongings.worn.values().any(is_sealed) => ("hunt", PARCHMENT),
        _ if belongings.bag.iter().any(is_sealed) => ("wear", GOLD),
        _ if !belongings.overflow.is_empty() => ("overflow", GOLD),
        _ if level.portals.contains(&true) => ("portal", PARCHMENT),
        _ => ("rest", PARCHMENT),
    };
    let [bag, camp] = [Action::Bag, Action::ReturnToCamp].map(|action| action.button_name(content));
    let words = content.phrase(&format!("objective.{step}"), &[("bag", &bag), ("camp", &camp)]);
    let spec = sources.session.world().spec(level.id);
    let era = spec.and_then(|spec| content.era(&spec.hold.as_ref()?.era));
    let place = match era {
        Some(era) => content.phrase("place.realm", &[("era", &era.name), ("level", &level.level.get())]),
        None => content.phrase("place.camp", &[("level", &level.level.get())]),
    };
    let heading =
        text(place, Type::Heading, era.map_or(GOLD, |era| era_colour(content, Some(&era.id)))).named("hud.place");
    plaque(column([heading, text(words, Type::Body, colour).named("hud.objective").margin(0.0, 2.0)])).margin(0.0, 3.0)
}
