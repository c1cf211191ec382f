//! The rooms that have been found, drawn the way the camera sees them. The portal is marked from the start.

use super::{ScreenPoint, marker};
use crate::{
    colours::{era_colour, hero_colour},
    ui::{Sources, element::*, shapes::Shapes, theme::*},
};
use fyrox::core::color::Color;
use remnant_rules::{
    dungeon::PlacedRoom,
    level::{Ground, Role},
    math::Vec2,
};

const SIDE: f32 = 184.0;
const RIM: f32 = 13.0;
/// Layout units to a metre, while little has been found.
const CLOSEST: f32 = 2.4;
/// The ground is drawn in strips this many metres deep.
const GRAIN: f32 = 1.0;
const FLOOR: Color = Color::opaque(112, 120, 146);
const FLOOR_HERE: Color = Color::opaque(176, 172, 168);

struct Projection {
    middle: Vec2,
    scale: f32,
    size: ScreenPoint,
}

impl Projection {
    fn fitting(points: impl Iterator<Item = Vec2>, size: ScreenPoint, zoom: f32) -> Self {
        let spread = |(low, high): (Vec2, Vec2), (at, _): (Vec2, Vec2)| {
            (Vec2::new(low.x.min(at.x), low.z.min(at.z)), Vec2::new(high.x.max(at.x), high.z.max(at.z)))
        };
        let (low, high) = points.map(|at| (at, at)).reduce(spread).unwrap_or_default();
        let room = size.add_scalar(-2.0 * RIM * zoom);
        let scale = (room.x / (high.x - low.x)).min(room.y / (high.z - low.z));
        Self { middle: (low + high) * 0.5, scale: scale.min(CLOSEST * zoom * zoom), size }
    }

    /// The camera looks along +Z, which puts +X on the left.
    fn point(&self, at: Vec2) -> ScreenPoint {
        self.size * 0.5 - ScreenPoint::new(at.x - self.middle.x, at.z - self.middle.z) * self.scale
    }

    fn within_the_rim(&self, at: Vec2) -> ScreenPoint {
        let (middle, way) = (self.size * 0.5, self.point(at) - self.size * 0.5);
        middle + way / way.component_div(&middle.add_scalar(-RIM)).amax().max(1.0)
    }
}

fn draw_floor(shapes: &mut Shapes, map: &Projection, ground: &Ground, room: &PlacedRoom, colour: Color) {
    let (corner, tiles) = (room.centre() - room.half_extent, room.half_extent * (2.0 / GRAIN));
    let at = |x: u32, z: u32| corner + Vec2::new(x as f32, z as f32) * GRAIN;
    for z in 0..tiles.z as u32 {
        let mut run = None;
        for x in 0..=tiles.x as u32 {
            let is_floor = x < tiles.x as u32 && ground.is_walkable(at(x, z) + Vec2::new(GRAIN, GRAIN) * 0.49);
            if is_floor {
                run.get_or_insert(x);
            } else if let Some(from) = run.take() {
                shapes.rect(
                    map.point(at(x, z + 1)),
                    ScreenPoint::new((x - from) as f32, 1.0) * GRAIN * map.scale,
                    colour,
                );
            }
        }
    }
}

pub(super) fn draw_arrow(shapes: &mut Shapes, tip_ward: Vec2, at: ScreenPoint, length: f32, colour: Color) {
    let ahead = -ScreenPoint::new(tip_ward.x, tip_ward.z) * length;
    let side = ScreenPoint::new(-ahead.y, ahead.x) * 0.7;
    shapes.polygon(&[at + ahead, at - ahead * 0.6 + side, at - ahead * 0.6 - side], colour);
}

pub(in crate::ui) fn minimap(sources: &mut Sources) -> Option<Element> {
    Some(rooms(sources, ScreenPoint::repeat(SIDE), 1.0)?.named("minimap"))
}

/// `zoom` is how much larger than the minimap's its marks are.
pub(super) fn rooms(sources: &mut Sources, size: ScreenPoint, zoom: f32) -> Option<Element> {
    let (client, content) = (sources.client, sources.content);
    let (hero, level, spec) = (client.hero(), client.level(), client.spec());
    let seen =
        spec.layout.as_ref()?.rooms.iter().zip(&level.rooms_seen).filter(|&(_, &seen)| seen).map(|(room, _)| room);
    let is_found = |at: Vec2| seen.clone().any(|room| room.contains(at));
    let portals = spec.portals.iter().zip(&level.portals).filter(|&(_, &stands)| stands).map(|(portal, _)| portal);
    let corners = seen.clone().flat_map(|room| [room.centre() - room.half_extent, room.centre() + room.half_extent]);
    // A far portal would shrink the minimap's rooms to specks, so there it waits at the rim.
    let in_sight = portals.clone().map(|it| it.pose.at).filter(|_| zoom > 1.0);
    let map = Projection::fitting(corners.chain(in_sight).chain([hero.pose.at]), size, zoom);

    let mut floor = Shapes::default();
    for room in seen.clone() {
        draw_floor(&mut floor, &map, &spec.ground, room, if room.contains(hero.pose.at) { FLOOR_HERE } else { FLOOR });
    }
    for (door, _) in
        seen.clone().flat_map(|it| it.doors.iter().zip(&it.links)).filter(|&(_, &to)| !level.rooms_seen[to])
    {
        draw_arrow(&mut floor, door.facing, map.point(door.at + door.facing), 4.0 * zoom, GOLD);
    }

    let mut marks = Vec::new();
    for (chest, _) in spec.chests.iter().zip(&level.chests).filter(|&(it, &shut)| shut && is_found(it.pose.at)) {
        marks.push(marker(sources, "chest", GOLD, map.point(chest.pose.at), 14.0 * zoom).named("minimap.chest"));
    }
    for room in seen.clone().filter(|room| room.role == Role::Boss && !level.exits_open) {
        marks.push(marker(sources, "boss", HARM, map.point(room.centre()), 20.0 * zoom).named("minimap.boss"));
    }
    for exit in spec.exits.iter().filter(|exit| level.exits_open && is_found(exit.at)) {
        marks.push(marker(sources, "exit", GOLD, map.point(exit.at), 18.0 * zoom).named("minimap.exit"));
    }
    for portal in portals {
        let era = content.eras().iter().find(|era| era.realms.contains(&portal.realm));
        let (colour, side) =
            (era_colour(content, era.map(|era| era.id.as_str())), 20.0 + 2.0 * (sources.clock * 3.0).sin());
        marks.push(
            marker(sources, "portal", colour, map.within_the_rim(portal.pose.at), side * zoom).named("minimap.portal"),
        );
    }

    let mut pointer = Shapes::default();
    for ally in level.heroes.iter().filter(|it| it.player != hero.player) {
        let (at, colour) = (map.point(ally.pose.at), hero_colour(client, ally.player));
        marks.push(
            sources
                .mark("disc", colour)
                .named("minimap.ally")
                .size(9.0 * zoom, 9.0 * zoom)
                .at(at.add_scalar(-4.5 * zoom)),
        );
    }
    draw_arrow(&mut pointer, hero.pose.facing, map.point(hero.pose.at), 7.5 * zoom, INK);
    draw_arrow(&mut pointer, hero.pose.facing, map.point(hero.pose.at), 5.5 * zoom, hero_colour(client, hero.player));
    let [floor, pointer] = [floor, pointer].map(|shapes| drawn(shapes).size(size.x, size.y));
    let drawing = layers([floor.named("minimap.floor"), canvas(marks), pointer]).size(size.x, size.y);
    Some(panel(VEIL, Color::TRANSPARENT, 0.0).with([drawing, frame("socket", BRASS, 14.0)]))
}
