//! `remnant bench drawing`: counts what frames would hold, with no window.

use super::rig::{self, Rig};
use crate::Options;
use remnant_game::{
    Failure,
    data::{CAMP, DataSource},
    stage::Loading,
};
use remnant_rules::{
    command::{Cheat, Command, Target},
    dungeon::Destination,
    view::HoldView,
};
use serde::Serialize;

const ATLAS: &str = "content/atlas.ron";
/// Ticks between counts: in a realm, and for the camera to reach each room.
const GAP: usize = 20;
/// A minute and a half. Most goals never end for a hero who kills nothing.
const MOST_COUNTS: usize = 270;

#[derive(Serialize)]
struct Count {
    place: String,
    rooms: usize,
    draw_calls_mean: usize,
    draw_calls_most: usize,
    triangles_mean: usize,
    triangles_most: usize,
}

fn look(rig: &mut Rig) -> Result<(usize, usize), Failure> {
    (0..GAP).try_for_each(|_| rig.tick())?;
    let sketch = rig.draw_list();
    Ok((sketch.draw_calls(), sketch.triangles()))
}

fn count(place: &str, rooms: usize, seen: Vec<(usize, usize)>) -> Count {
    let (draw_calls, triangles): (Vec<_>, Vec<_>) = seen.into_iter().unzip();
    let [(draw_calls_mean, draw_calls_most), (triangles_mean, triangles_most)] = [draw_calls, triangles]
        .map(|all| (all.iter().sum::<usize>() / all.len().max(1), all.into_iter().max().unwrap_or(0)));
    Count { place: place.into(), rooms, draw_calls_mean, draw_calls_most, triangles_mean, triangles_most }
}

/// The hero kills nothing, so the crowd is the largest that the first stage allows.
fn encounter(data: &DataSource, realm: &str) -> Result<Count, Failure> {
    let (mut rig, mut seen) = (Rig::open(rig::launch(data, realm, Loading::Blocking)?)?, Vec::new());
    let ring = rig::here(rig.session())?.1.hold.as_ref().map(|hold| hold.ring.centre);
    ring.into_iter().try_for_each(|centre| rig::stand_at(rig.session(), centre))?;
    rig::command(rig.session(), Command::Interact(Target::Hold));
    loop {
        seen.push(look(&mut rig)?);
        match (rig::here(rig.session())?.0.hold, ring) {
            (Some(HoldView::Holding { .. }), Some(centre)) if seen.len() < MOST_COUNTS => {
                rig::stand_at(rig.session(), centre)?
            }
            _ => return Ok(count(realm, 1, seen)),
        }
    }
}

/// From the middle of every room.
fn dungeon(data: &DataSource, node: &str) -> Result<Count, Failure> {
    let mut rig = Rig::open(rig::launch(data, CAMP, Loading::Blocking)?)?;
    rig::cheat(rig.session(), Cheat::Embark(Destination::Node(node.into())));
    rig.tick()?;
    while rig.is_travelling() {
        rig.tick()?;
    }
    let layout = rig::here(rig.session())?.1.layout.iter();
    let middles: Vec<_> = layout.flat_map(|layout| &layout.rooms).map(|room| room.centre()).collect();
    let seen = middles.iter().map(|&middle| rig::stand_at(rig.session(), middle).and_then(|()| look(&mut rig)));
    Ok(count(node, middles.len(), seen.collect::<Result<_, _>>()?))
}

/// Gives every dungeon the most rooms that content allows.
fn enlarged(atlas: &str) -> String {
    let parts = atlas.split("rooms: ").map(|part| {
        let rest = part.trim_start_matches(|letter: char| letter.is_ascii_digit());
        format!("{}{rest}", if rest.len() < part.len() { "150" } else { "" })
    });
    parts.collect::<Vec<_>>().join("rooms: ")
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let (data, grown) = (options.data()?, options.data()?);
    grown.overlay_file(ATLAS, enlarged(&data.read_text(ATLAS)?));
    let (content, mut counts) = (data.content()?, Vec::new());
    for realm in content.eras().iter().flat_map(|era| &era.realms) {
        counts.push(encounter(&data, realm)?);
    }
    for domain in &content.atlas().domains {
        let nodes = content.atlas().nodes.iter().filter(|node| node.domain == domain.id);
        if let Some(largest) = nodes.max_by_key(|node| node.rooms) {
            counts.extend([dungeon(&data, &largest.id)?, dungeon(&grown, &largest.id)?]);
        }
    }
    let mut text =
        format!("{:<28} {:>5} {:>16} {:>20}", "Place", "Rooms", "Calls: mean, most", "Triangles: mean, most");
    for Count { place, rooms, draw_calls_mean, draw_calls_most, triangles_mean, triangles_most } in &counts {
        text += &format!(
            "\n{place:<28} {rooms:>5} {draw_calls_mean:>11} {draw_calls_most:>5} {triangles_mean:>13} {triangles_most:>7}"
        );
    }
    options.print(serde_json::json!({ "places": counts }), text);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_realm_whose_goal_has_no_clock_is_counted_all_the_same() {
        let count = encounter(&DataSource::built_in(), "levels/realms/factory_furnaces.rgs").unwrap();
        assert!(count.draw_calls_mean > 0 && count.triangles_most > count.triangles_mean);
    }

    #[test]
    fn the_enlarged_atlas_is_usable_content() {
        let data = DataSource::built_in();
        data.overlay_file(ATLAS, enlarged(&data.read_text(ATLAS).unwrap()));
        assert!(data.content().unwrap().atlas().nodes.iter().all(|node| node.rooms == 150));
    }
}
