//! Finding the way: the world map, a dungeon's maps, and the line that says what to do next.

mod dungeon_map;
mod minimap;
mod objective;
mod world_map;

pub(super) use dungeon_map::DungeonMap;
pub(super) use minimap::minimap;
pub(super) use objective::objective;
pub(super) use world_map::WorldMap;

use super::{Sources, element::*, shapes::ScreenPoint};
use fyrox::core::color::Color;
use remnant_rules::{content::Content, dungeon::Destination};

/// One of the white marks in `art/marks`, tinted, and centred on a point of a canvas.
fn marker(sources: &mut Sources, name: &str, tint: Color, at: ScreenPoint, size: f32) -> Element {
    image(sources.texture(&format!("art/marks/{name}.png")), tint)
        .size(size, size)
        .at(at - ScreenPoint::repeat(size * 0.5))
}

pub(super) fn name_of(content: &Content, destination: &Destination) -> String {
    let name = content.atlas().expedition(destination).map_or("", |it| it.name);
    match destination {
        Destination::Descent(depth) => content.phrase("place.depth", &[("name", &name), ("depth", depth)]),
        _ => name.into(),
    }
}
