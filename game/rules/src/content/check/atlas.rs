//! Checks the world map.

use super::common::{ids, written};
use crate::content::{
    Atlas, Descent, Domain, MapNode,
    read::{Draft, Report, Site},
};

pub fn check(draft: &Draft, report: &mut Report) {
    let Some(atlas) = &draft.atlas else { return };
    let domains = || draft.domains.iter().map(|domain| (&domain.value, domain.site));
    let nodes = || draft.nodes.iter().map(|node| (&node.value, node.site));
    let giving = |field| draft.atlas_part_with(field).unwrap_or(atlas.site);
    if !atlas.nodes.is_empty() {
        report.names_file(giving("picture").field("picture"), "map", &atlas.picture);
    }
    ids(report, "domain", domains().map(|(domain, site)| (&domain.id, site)));
    ids(report, "node", nodes().map(|(node, site)| (&node.id, site)));
    domains().for_each(|(it, site)| domain(draft, report, it, site));
    nodes().for_each(|(it, site)| node(draft, report, atlas, it, site));
    let reached = reachable(atlas);
    // A node that could not be read may be the one that leads on.
    let is_complete = report.read_everything();
    for (node, site) in nodes().filter(|(node, _)| is_complete && !reached.contains(&&node.id)) {
        let fix = "list it in an earlier node's `unlocks`, or that node in its `unlocked_by`";
        report.error(site, format!("nothing unlocks the node `{}`", node.id), fix);
    }
    if let Some(it) = &atlas.descent {
        descent(report, atlas, it, giving("descent").field("descent"));
    }
}

fn eras(draft: &Draft, report: &mut Report, eras: &[(String, u32)], list: Site) {
    for ((id, _), site) in eras.iter().zip(list.children()) {
        if draft.eras.iter().all(|era| era.id != *id) {
            report.dangling(site, "era", id, draft.eras.iter().map(|era| era.id.as_str()));
        }
    }
    if eras.iter().all(|&(_, weight)| weight == 0) {
        report.error(list, "no era has a weight above 0", "list one, such as (\"factory\", 1)");
    }
}

fn domain(draft: &Draft, report: &mut Report, domain: &Domain, site: Site) {
    written(report, site, "name", &domain.name);
    written(report, site, "rooms", &domain.rooms);
    report.names_file(site.field("lighting_rig"), "lighting rig", &domain.lighting_rig);
    report.names_file(site.field("seal"), "model", &domain.seal);
    for (path, site) in domain.surroundings.iter().zip(site.field("surroundings").children()) {
        report.names_file(site, "model", path);
    }
    eras(draft, report, &domain.eras, site.field("eras"));
    let packs = || domain.packs.iter().zip(site.field("packs").children());
    ids(report, "pack", packs().map(|(pack, site)| (&pack.id, site)));
    for (pack, site) in packs() {
        for ((id, _), site) in pack.members.iter().zip(site.field("members").children()) {
            if draft.enemies.iter().all(|kind| kind.id != *id) {
                report.dangling(site, "enemy kind", id, draft.enemies.iter().map(|kind| kind.id.as_str()));
            }
        }
    }
}

fn node(draft: &Draft, report: &mut Report, atlas: &Atlas, node: &MapNode, site: Site) {
    written(report, site, "name", &node.name);
    if !node.eras.is_empty() {
        eras(draft, report, &node.eras, site.field("eras"));
    }
    match atlas.domain(&node.domain) {
        None => report.dangling(site.field("domain"), "domain", &node.domain, atlas.domains.iter().map(|it| &*it.id)),
        Some(domain) if !domain.packs.iter().any(|pack| pack.weight > 0 && pack.min_level <= node.level.get()) => {
            let message = format!("the domain `{}` has no pack for level {}", domain.id, node.level.get());
            report.error(site.field("level"), message, "give one of its packs a weight and a lower `min_level`");
        }
        Some(_) => {}
    }
    for (id, site) in node.unlocks.iter().zip(site.field("unlocks").children()) {
        if atlas.node(id).is_none() {
            report.dangling(site, "node", id, atlas.nodes.iter().map(|node| node.id.as_str()));
        }
    }
}

fn descent(report: &mut Report, atlas: &Atlas, descent: &Descent, site: Site) {
    if descent.first_level > descent.last_level {
        report.error(site, "the descent's `first_level` is above its `last_level`", "swap them");
    }
    if !atlas.nodes.iter().any(|node| node.ending) {
        report.error(site, "the descent never opens, since no node is the ending", "give the last `ending: true`");
    }
}

fn reachable(atlas: &Atlas) -> Vec<&String> {
    let (mut reached, mut frontier) = (Vec::new(), Vec::from_iter(atlas.nodes.first()));
    while let Some(node) = frontier.pop() {
        if !reached.contains(&&node.id) {
            reached.push(&node.id);
            frontier.extend(node.unlocks.iter().filter_map(|id| atlas.node(id)));
        }
    }
    reached
}
