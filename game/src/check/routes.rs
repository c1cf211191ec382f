//! Checks that the world map can be played: every dungeon can be assembled, and every realm has a way in.

use crate::library::Library;
use remnant_rules::{
    content::{Content, Place, Problem},
    dungeon::{self, Brief, Destination, Expedition},
    level::LevelSpec,
    rng::{Rng, Stream},
};
use std::collections::BTreeSet;

const ATLAS: &str = "content/atlas.ron";
const SEEDS_TRIED: u64 = 4;

/// Every node, and enough depths to pair each domain with and without a boss.
fn expeditions(content: &Content) -> impl Iterator<Item = Expedition<'_>> {
    let atlas = content.atlas();
    let depths = atlas.descent.as_ref().map_or(0, |it| it.boss_every.clamp(1, 16) * atlas.domains.len() as u32);
    let nodes = atlas.nodes.iter().map(|node| Destination::Node(node.id.clone()));
    nodes.chain((1..=depths).map(Destination::Descent)).filter_map(|it| atlas.expedition(&it))
}

fn can_be_assembled(library: &mut Library, content: &Content, expedition: &Expedition) -> Option<Problem> {
    let folder = &expedition.domain.rooms;
    let surveys = library.data().files(folder, "rgs").into_iter().filter_map(|path| library.survey(&path).ok());
    let rooms: Vec<LevelSpec> = surveys.filter(|it| it.is_a_sound_room(content)).map(|it| it.spec.clone()).collect();
    let brief = Brief { rooms: expedition.rooms, boss: expedition.boss, portal: expedition.portal_chance > 0.0 };
    let try_seed = |seed| dungeon::lay_out(&rooms, brief, &mut Rng::new(seed, Stream::Layout)).err();
    let message = format!("no dungeon can be made from {folder}: {}", (0..SEEDS_TRIED).find_map(try_seed)?);
    Some(Problem::error(ATLAS, Place::File, message, "add such rooms there, or put right those that have problems"))
}

/// `levels` are all the scenes that may hold a portal.
pub(super) fn check_routes(library: &mut Library, content: &Content, levels: &[String]) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut reached = BTreeSet::new();
    for expedition in expeditions(content) {
        let problem = can_be_assembled(library, content, &expedition);
        problems.extend(problem.filter(|problem| !problems.contains(problem)));
        let eras = expedition.eras.iter().filter(|&&(_, weight)| weight > 0 && expedition.portal_chance > 0.0);
        reached.extend(eras.filter_map(|(era, _)| content.era(era)).flat_map(|era| era.realms.clone()));
    }
    for survey in levels.iter().filter_map(|path| library.survey(path).ok()) {
        reached.extend(survey.spec.portals.iter().map(|portal| portal.realm.clone()));
    }
    let listed = |path: &String| content.eras().iter().find(|era| era.realms.contains(path));
    let realms = levels.iter().filter(|path| path.starts_with("levels/realms/") || listed(path).is_some());
    for realm in realms.filter(|&realm| !reached.contains(realm) && !content.is_draft(realm)) {
        let fix = match listed(realm) {
            Some(era) => format!("give the era `{}` a `found_in`, or a weight in a domain or node of {ATLAS}", era.id),
            None => "give it an era or make it a draft in the editor's Realms panel, or name it on a portal".into(),
        };
        problems.push(Problem::error(realm, Place::File, "no portal can lead to this realm", fix));
    }
    problems
}
