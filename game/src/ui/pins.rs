//! Widgets that stand at a point of the world: prompts, the hold's widget, loot labels and name tags.

use super::{
    Sources,
    element::*,
    loot::{LABEL_RANGE, LootLabel},
    numbers::{Numbers, hero_bounds},
    shapes::Shapes,
    theme::*,
    widgets::key_hint,
};
use crate::{
    colours::ELITE,
    controls::Action,
    placement::world_point,
    render::{Camera, figures::head_height},
    scripts::{HoldWidget, Pin},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
    },
    gui::{HorizontalAlignment as Across, VerticalAlignment as Down},
};
use remnant_rules::{client::Client, units::Ticks};

/// The room given to a pinned widget, which stands at the middle of its lower edge.
const ROOM: (f32, f32) = (440.0, 130.0);
/// A name or a prompt that would stand within this much of the hero stands above them.
const NAME_ROOM: (f32, f32) = (110.0, 36.0);
const METER_WIDTH: f32 = 240.0;

#[derive(Default)]
pub(super) struct Pins {
    numbers: Numbers,
}

impl Pins {
    pub fn advance(&mut self, client: &Client, seconds: f32, shows_damage: bool) {
        self.numbers.advance(client, seconds, shows_damage);
    }

    pub fn draw(
        &mut self,
        sources: &mut Sources,
        camera: &Camera,
        labels: Vec<LootLabel>,
        pinned: Vec<(Vector3<f32>, Pin)>,
        scale: f32,
    ) -> Element {
        let hero = hero_bounds(sources.client, camera, scale);
        let numbers = self.numbers.draw(camera, scale, vec![hero]);
        let labels = canvas(labels.into_iter().map(|label| stand(label.foot, label.words)));
        // These stay on screen when their place does not.
        let (least, most) =
            (Vector2::new(ROOM.0 + 20.0, ROOM.1 * 0.8), camera.size() / scale - Vector2::new(ROOM.0 * 0.5, 30.0));
        let by_the_hero = hero.inflate(NAME_ROOM.0, NAME_ROOM.1);
        let off_the_hero = |foot: Vector2<f32>| {
            Vector2::new(foot.x, if by_the_hero.contains(foot) { foot.y.min(hero.y()) } else { foot.y })
        };
        let pin = |at, element| Some(stand(off_the_hero(camera.project(at)? / scale), element));
        let offers = super::offers::tags(sources);
        let widgets = pinned.into_iter().filter_map(|(at, pinned)| {
            let widget = match pinned {
                Pin::Label(words) => {
                    return pin(at, plaque(text(words, Type::Label, PARCHMENT)).named("label").opacity(0.8));
                }
                Pin::Prompt(words) => plaque(key_hint(sources, Action::Interact, words, Type::Heading)).named("prompt"),
                Pin::Place { words, fill } => {
                    let words = text(words, Type::Label, PARCHMENT).centred();
                    let lines = column([words, bar("place.fill", 64.0, 9.0, fill, GOLD).centred()]);
                    return Some(signpost(camera, scale, at, GOLD, lines));
                }
                Pin::Hold(widget) => hold_widget(sources, widget).named("hold"),
            };
            Some(stand(
                camera.project(at).map_or(most, |point| off_the_hero(point / scale)).inf(&most).sup(&least),
                widget,
            ))
        });
        let names = canvas(name_tags(sources).chain(offers).filter_map(|(at, tag)| pin(at, tag)));
        layers([labels, names, numbers, canvas(widgets)])
    }
}

/// With the middle of its lower edge at a point of a canvas.
pub(super) fn stand(point: Vector2<f32>, element: Element) -> Element {
    let room = layers([element.anchored(Across::Center, Down::Bottom)]).size(ROOM.0, ROOM.1);
    room.at(point - Vector2::new(ROOM.0 * 0.5, ROOM.1))
}

/// Out of sight, it stands at the edge of the screen with an arrow of this colour that shows the way.
pub(super) fn signpost(camera: &Camera, scale: f32, at: Vector3<f32>, colour: Color, lines: Element) -> Element {
    let screen = camera.size() / scale;
    // A place that is behind the camera is below the screen.
    let point = camera.project(at).map_or(Vector2::new(screen.x * 0.5, screen.y * 2.0), |point| point / scale);
    // What the HUD leaves free: less at the top, where the goal's widget is.
    let (middle, reach) = (screen * 0.5 + Vector2::y() * 30.0, screen * 0.5 - Vector2::new(70.0, 130.0));
    let beyond = (point - middle).component_div(&reach).amax();
    let arrow = (beyond > 1.0).then(|| {
        let (way, centre, mut arrow) = ((point - middle).normalize() * 11.0, Vector2::repeat(12.0), Shapes::default());
        let side = Vector2::new(-way.y, way.x) * 0.7;
        arrow.polygon(&[centre + way, centre - way * 0.6 + side, centre - way * 0.6 - side], colour);
        drawn(arrow).size(24.0, 24.0).named("place.arrow").inset(0.0, 0.0, 6.0, 0.0).left()
    });
    stand(middle + (point - middle) / beyond.max(1.0), plaque(row(arrow).with([lines])).named("place").opacity(0.9))
}

/// The names of elites, and the meter of a training dummy that a hero is near.
fn name_tags<'a>(sources: &'a Sources) -> impl Iterator<Item = (Vector3<f32>, Element)> + 'a {
    let (hero, content) = (sources.client.hero(), sources.content);
    sources.client.level().enemies.iter().filter_map(move |enemy| {
        let name = &content.enemies()[enemy.kind].name;
        let tag = match (enemy.elite.map(|elite| &content.elites()[elite]), enemy.damage_per_second) {
            (_, Some(rate)) if rate > 0.0 => {
                let words = content.phrase("tag.dummy", &[("damage", &format!("{rate:.1}"))]);
                plaque(text(words, Type::Heading, GOLD).named("dummy.meter"))
            }
            (_, Some(_)) if enemy.pose.at.distance(hero.pose.at) < LABEL_RANGE => {
                plaque(text(name, Type::Label, MUTED))
            }
            (Some(elite), _) => {
                let title = content.phrase("tag.elite", &[("elite", &elite.name), ("name", name)]);
                let hint = content
                    .hint(&elite.id)
                    .map(|hint| text(hint, Type::Small, PARCHMENT).named("elite.hint").centred());
                let lines = column([text(title, Type::Label, ELITE).named("elite").centred()]).with(hint);
                panel(VEIL, Color::TRANSPARENT, 4.0).with([lines.inset(6.0, 0.0, 6.0, 1.0)])
            }
            _ => return None,
        };
        // A meter stands clear of the numbers that rise from each hit.
        let height = head_height(content, enemy) + if enemy.damage_per_second > Some(0.0) { 2.2 } else { 0.2 };
        Some((world_point(sources.client, hero.level, enemy.pose.at) + Vector3::y() * height, tag))
    })
}

fn hold_widget(sources: &Sources, widget: HoldWidget) -> Element {
    let content = sources.content;
    let seconds = |left: Ticks| left.seconds().ceil() as u32;
    match widget {
        HoldWidget::Holding { colour, fill, left, paused, final_stretch, wave_near } => {
            let pulse = if final_stretch && !paused { 0.5 + 0.5 * (sources.clock * 9.0).sin() } else { 0.0 };
            let flash = if wave_near && (sources.clock * 4.0).fract() < 0.5 { HARM } else { Color::TRANSPARENT };
            let colour = if paused { MUTED } else { colour.lerp(Color::WHITE, pulse * 0.8) };
            let key = if paused {
                "hold.paused"
            } else if final_stretch {
                "hold.final"
            } else {
                "hold.holding"
            };
            let lines = column([
                text(content.phrase(key, &[("seconds", &seconds(left))]), Type::Heading, PARCHMENT)
                    .named("hold.title")
                    .centred(),
                bar("hold.fill", METER_WIDTH, 16.0, fill, colour).margin(0.0, 3.0),
            ]);
            let warning =
                wave_near.then(|| text(content.text("hold.wave"), Type::Label, HARM).named("hold.wave").centred());
            panel(Color::TRANSPARENT, flash, 3.0).with([plaque(lines.with(warning))])
        }
        HoldWidget::Closing { colour, left } => {
            let words = content.phrase("hold.closing", &[("seconds", &seconds(left))]);
            panel(Color::TRANSPARENT, colour, 3.0)
                .with([plaque(text(words, Type::Title, PARCHMENT).named("hold.title"))])
        }
    }
}
