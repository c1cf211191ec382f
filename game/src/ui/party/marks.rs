//! What stands in the world for a party: allies' names, the downed, and the spots that have been marked.

use super::{Talk, name_of};
use crate::{
    colours::hero_colour,
    placement::world_point,
    render::Camera,
    ui::{
        Sources,
        element::*,
        hud,
        numbers::hero_bounds,
        pins::{signpost, stand},
        theme::*,
    },
};
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
};

/// In metres.
const OVERHEAD: f32 = 2.3;
/// Names that are nearer than this, across and down, stand one above another.
const TAG: (f32, f32) = (100.0, 20.0);

pub(in crate::ui) fn marks(sources: &mut Sources, talk: &Talk, camera: &Camera, scale: f32) -> Element {
    let (client, content) = (sources.client, sources.content);
    let over = |at, height: f32| world_point(client, client.level().id, at) + Vector3::y() * height;
    let (mut placed, is_calm) = (Vec::<Vector2<f32>>::new(), hud::is_calm(client));
    let own = hero_bounds(client, camera, scale).inflate(TAG.0 * 0.4, TAG.1 * 0.3);
    let allies = client.level().heroes.iter().filter(|hero| hero.player != client.me()).filter_map(|hero| {
        let (name, colour) = (name_of(client, hero.player)?, hero_colour(client, hero.player));
        let Some(raising) = hero.raising else {
            // In a fight their colours tell them apart.
            is_calm.then_some(())?;
            let mut point = camera.project(over(hero.pose.at, OVERHEAD))? / scale;
            // A name that would be on one's own hero goes to the ally's side of them, unless a prompt stands above.
            let way = hero.pose.at - client.hero().pose.at;
            let is_below = own.contains(point) && way.z < 0.0 || client.hero().focus.is_some() && way.length() <= 3.0;
            if is_below {
                point.y = own.y() + own.h() + TAG.1;
            } else if own.contains(point) {
                point.y = own.y();
            }
            let overlaps =
                |point: Vector2<f32>, other: &Vector2<f32>| (point - other).abs() < Vector2::new(TAG.0, TAG.1 - 1.0);
            while let Some(under) = placed.iter().find(|other| overlaps(point, other)) {
                point.y = under.y + if is_below { TAG.1 } else { -TAG.1 };
            }
            placed.push(point);
            let words = text(name, Type::Label, colour).named("hero.name").inset(6.0, 0.0, 6.0, 1.0);
            return Some(stand(point, panel(INK, Color::TRANSPARENT, 4.0).with([words])));
        };
        let words = text(content.phrase("party.raise", &[("name", &name)]), Type::Label, colour).centred();
        let lines = column([words, bar("party.raising", 110.0, 9.0, raising, STAMINA).centred()]);
        Some(signpost(camera, scale, over(hero.pose.at, OVERHEAD * 0.6), colour, lines))
    });
    let pings = talk.pings.iter().filter(|ping| ping.level == client.level().id).filter_map(|ping| {
        let colour = hero_colour(client, ping.player);
        let words = content.phrase("party.ping", &[("name", &name_of(client, ping.player)?)]);
        let pointer = sources.mark("arrow_down", colour).size(18.0, 18.0).centred();
        let lines = column([text(words, Type::Heading, colour).named("party.ping").centred(), pointer]);
        Some(signpost(camera, scale, over(ping.at, 0.2), colour, lines).opacity(ping.left * 2.0))
    });
    canvas(allies.chain(pings))
}
