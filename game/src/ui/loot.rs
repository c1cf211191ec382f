//! What lies on the ground: its labels, and the tooltip of the drop that is pointed at.

use super::{
    Sources,
    element::*,
    hud,
    theme::*,
    tooltip::{self, Setting},
    widgets::key_hint,
};
use crate::{
    appraisal::{best_tier, tier_colour},
    colours::era_colour,
    controls::{Action, Device},
    placement::world_point,
    render::Camera,
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        math::Rect,
    },
    gui::HorizontalAlignment as Across,
};
use remnant_rules::{
    camp::Outfit,
    command::Target,
    snapshot::{ContainerSnapshot, EnemySnapshot, HoldView},
    units::ContainerId,
};

/// Ordinary loot is labelled within this many metres, unless there is a fight or a sleeper is as near.
pub(super) const LABEL_RANGE: f32 = 7.0;
/// That of a drop's label, and of a reward's, which has a line more.
const LABEL_HEIGHT: (f32, f32) = (50.0, 80.0);
/// Labels are placed before they are measured, by the mean width of a letter in ems and that of all but the name.
const LETTER_WIDTH: f32 = 0.5;
const WIDTH_OF_THE_REST: f32 = 110.0;
/// The pointer is on a drop within this many layout units of it.
const POINTING: f32 = 30.0;
/// A tooltip keeps this far from the hero and from its drop.
const CLEARANCE: f32 = 105.0;

pub(super) struct LootLabel {
    container: ContainerId,
    /// The middle of its lower edge.
    pub foot: Vector2<f32>,
    pub words: Element,
    area: Rect<f32>,
}

fn words(sources: &Sources, container: &ContainerSnapshot, offers_to_take: bool) -> Element {
    let content = sources.content;
    let (style, colour) =
        container.era().map_or((Type::Label, AFFIX), |era| (Type::Heading, era_colour(content, Some(era))));
    let name = text(container.item.name(content), style, colour).named("loot.name").left();
    let tier = best_tier(&container.item)
        .filter(|_| container.era().is_none())
        .map(|tier| text(tier.to_string(), Type::Label, tier_colour(&container.item)).named("loot.tier"));
    let upgrade = sources.appraisals.is_an_upgrade(container.id);
    let upgrade = upgrade.then(|| text(content.text("loot.upgrade"), Type::Label, STAMINA).named("loot.upgrade"));
    let name =
        row([name]).with(tier.into_iter().chain(upgrade).map(|it| it.inset(7.0, 0.0, 0.0, 0.0).left())).centred();
    let sealed = container.is_reward.then(|| text(content.text("loot.sealed"), Type::Small, PARCHMENT).centred());
    let take = offers_to_take.then(|| {
        key_hint(sources, Action::Interact, content.text("prompt.take"), Type::Small).margin(0.0, 2.0).centred()
    });
    plaque(column([name]).with(sealed).with(take))
}

/// The most important first. Of two that would overlap, the less important is left out.
pub(super) fn labels(sources: &Sources, camera: &Camera, scale: f32, offers_use: bool) -> Vec<LootLabel> {
    let (hero, level) = (sources.client.hero(), sources.client.level());
    let is_a_threat = |enemy: &EnemySnapshot| {
        let is_near = enemy.pose.at.distance(hero.pose.at) < if enemy.asleep { LABEL_RANGE } else { hud::FIGHT_RANGE };
        is_near && enemy.damage_per_second.is_none()
    };
    // A hold's hazard strikes between its waves too, and a label would hide the warning.
    let is_fighting = matches!(level.hold, Some(HoldView::Holding { .. })) || level.enemies.iter().any(is_a_threat);
    let is_near = |it: &ContainerSnapshot| !is_fighting && it.at.distance(hero.pose.at) < LABEL_RANGE;
    let is_focus = |it: &ContainerSnapshot| hero.focus == Some(Target::Container(it.id));
    let mut containers: Vec<_> = level.containers.iter().filter(|it| is_near(it) || it.era().is_some()).collect();
    containers.sort_by_key(|it| (!is_focus(it), it.era().is_none()));
    let mut labels: Vec<LootLabel> = Vec::new();
    let figure = super::numbers::hero_bounds(sources.client, camera, scale);
    for container in containers {
        let at = world_point(sources.client, level.id, container.at) + Vector3::new(0.0, 1.3, 0.5);
        let Some(mut foot) = camera.project(at).map(|pixel| pixel / scale) else { continue };
        let size = if container.era().is_some() { Type::Heading } else { Type::Label }.size();
        let width =
            container.item.name(sources.content).chars().count() as f32 * size * LETTER_WIDTH + WIDTH_OF_THE_REST;
        let height = if container.is_reward { LABEL_HEIGHT.1 } else { LABEL_HEIGHT.0 };
        let area_at = |foot: Vector2<f32>| Rect::new(foot.x - width * 0.5, foot.y - height, width, height);
        if figure.intersects(area_at(foot)) {
            foot.y = figure.y();
        }
        let area = area_at(foot);
        if !labels.iter().any(|other| other.area.intersects(area)) {
            let words = words(sources, container, offers_use && is_focus(container));
            labels.push(LootLabel { container: container.id, foot, words, area });
        }
    }
    labels
}

/// The drop under the mouse, or with no mouse the one that would be taken, and its pixel. In a fight the mouse is
/// aiming, so there it takes the details key as well.
pub(super) fn pointed_at<'a>(
    sources: &Sources<'a>,
    camera: &Camera,
    scale: f32,
    labels: &[LootLabel],
) -> Option<(&'a ContainerSnapshot, Vector2<f32>)> {
    let (client, pointer) = (sources.client, sources.controls.cursor() / scale);
    let has_a_mouse = sources.device() == Device::Mouse;
    if !(hud::is_calm(client) || has_a_mouse && sources.is_held(Action::Details)) {
        return None;
    }
    let mut drops = client.level().containers.iter().filter_map(|it| {
        Some((it, camera.project(world_point(client, client.level().id, it.at) + Vector3::y() * 0.4)?))
    });
    if !has_a_mouse {
        return drops.find(|(it, _)| client.hero().focus == Some(Target::Container(it.id)));
    }
    let labelled = labels.iter().find(|label| label.area.contains(pointer)).map(|label| label.container);
    let distance = |pixel: Vector2<f32>| (pixel / scale - pointer).norm();
    let near = drops.clone().filter(|&(_, pixel)| distance(pixel) < POINTING);
    let nearest = near.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    drops.find(|(it, _)| Some(it.id) == labelled).or(nearest)
}

/// It stands on the other side of the hero from the drop, which is `at`, and so hides neither.
pub(super) fn tooltip(sources: &mut Sources, drop: &ContainerSnapshot, at: Vector2<f32>) -> Element {
    let middle = sources.size * 0.5;
    let (left, right) = (at.x.min(middle.x) - CLEARANCE, at.x.max(middle.x) + CLEARANCE);
    let away = if at.x > middle.x { Across::Left } else { Across::Right };
    let outfit = Outfit::of(sources.content, sources.client.character()).in_the_place_of(sources.client);
    let cards = tooltip::draw(sources, &outfit, &drop.item, &Setting::default(), away);
    beside(Rect::new(left, middle.y - 60.0, right - left, 0.0), cards)
}
