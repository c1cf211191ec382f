//! The minimap made large, with a key to its marks.

use super::{
    ScreenPoint, WorldMap, marker,
    minimap::{draw_arrow, rooms},
    name_of,
};
use crate::{
    colours::hero_colour,
    controls::Action,
    ui::{Sources, element::*, panel::*, shapes::Shapes, theme::*, widgets::*},
};
use remnant_rules::{event::Event, math::Vec2};

const WORLD: Id = Id("dungeon_map.world", 0);
const SIZE: (f32, f32) = (1000.0, 500.0);
const ZOOM: f32 = 1.8;
const MARK: f32 = 22.0;

pub(in crate::ui) struct DungeonMap;

fn legend(sources: &mut Sources) -> Element {
    let (content, middle) = (sources.content, ScreenPoint::repeat(MARK * 0.5));
    let arrows = [("you", hero_colour(sources.client, sources.client.me()), 9.0), ("unexplored", GOLD, 7.0)].map(
        |(name, colour, length)| {
            let mut arrow = Shapes::default();
            draw_arrow(&mut arrow, Vec2::FORWARD, middle, length, colour);
            (name, drawn(arrow))
        },
    );
    let marks = [("portal", PARCHMENT), ("chest", GOLD), ("boss", HARM), ("exit", GOLD)]
        .map(|(name, tint)| (name, canvas([marker(sources, name, tint, middle, MARK)])));
    row(arrows.into_iter().chain(marks).map(|(name, mark)| {
        let words = text(content.text(&format!("dungeon_map.{name}")), Type::Small, MUTED);
        row([mark.size(MARK, MARK).left(), words.inset(5.0, 0.0, 16.0, 0.0).left()])
    }))
}

impl Panel for DungeonMap {
    fn draw(&self, sources: &mut Sources) -> Element {
        let (content, destination) = (sources.content, sources.client.level().destination.as_ref());
        let title = destination.map_or_else(|| content.text("action.map").into(), |it| name_of(content, it));
        let close = hints(sources, &[(Action::Back, "map.close")]).margin(10.0, 0.0).left();
        let controls = row([close, button(sources, WORLD, content.text("dungeon_map.world"))]);
        let foot = layers([legend(sources).left(), controls.right()]).inset(0.0, 10.0, 0.0, 0.0);
        let inside = column(rooms(sources, ScreenPoint::new(SIZE.0, SIZE.1), ZOOM)).with([foot]).width(SIZE.0);
        veil(window(title, inside).named("dungeon_map").centred())
    }

    fn handle(&mut self, signal: Signal, context: &mut PanelContext) {
        if signal == Signal::Activate(WORLD) {
            context.close();
            context.open(WorldMap::new(context.client));
        }
    }

    fn on_event(&mut self, event: &Event, context: &mut PanelContext) {
        if matches!(event, Event::TransitionStarted { .. }) {
            context.close();
        }
    }

    fn first_focus(&self) -> Option<Id> {
        Some(WORLD)
    }

    fn shortcut(&self) -> Option<Action> {
        Some(Action::Map)
    }
}
