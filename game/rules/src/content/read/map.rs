//! Reading the world map, whose parts may stand in many files and layers, and putting it together.

use super::draft::Draft;
use super::entry::{Entry, entry, is_clean, one, sites};
use super::report::Report;
use super::source::Site;
use super::syntax::without_field;
use crate::content::atlas::{Atlas, Descent, Domain, MapNode, MapPoint};
use serde::Deserialize;

/// The other way to write a road, for a node that cannot edit the one before it. It becomes part of that one's `unlocks`.
const UNLOCKED_BY: &str = "unlocked_by";

/// A mod's `atlas.ron`, which gives only what it changes.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct AtlasPart {
    picture: Option<String>,
    camp: Option<MapPoint>,
    domains: Vec<Domain>,
    nodes: Vec<MapNode>,
    descent: Option<Descent>,
}

impl<'a> Draft<'a> {
    pub(super) fn read_atlas(&mut self, root: Site<'a>, report: &mut Report) {
        if !is_clean(root, root, report) {
            return;
        }
        let text = without_field(root, root.find("nodes").into_iter().flat_map(Site::children), UNLOCKED_BY);
        if root.layer() == 0 {
            let Some(mut atlas) = entry::<Atlas>(root, &text, report) else { return };
            self.take_places(root, &mut atlas.value.domains, &mut atlas.value.nodes);
            self.atlas = Some(atlas);
        } else if let Some(mut part) = entry::<AtlasPart>(root, &text, report) {
            self.take_places(root, &mut part.value.domains, &mut part.value.nodes);
            self.atlas_parts.push(part);
        }
    }

    fn take_places(&mut self, atlas: Site<'a>, domains: &mut Vec<Domain>, nodes: &mut Vec<MapNode>) {
        let sites = |field| atlas.field(field).children();
        self.domains.extend(domains.drain(..).zip(sites("domains")).map(|(value, site)| Entry { value, site }));
        self.nodes.extend(nodes.drain(..).zip(sites("nodes")).map(|(value, site)| Entry { value, site }));
    }

    pub(super) fn read_nodes(&mut self, root: Site<'a>, report: &mut Report) {
        for site in sites(root, report) {
            if is_clean(site, site, report) {
                self.nodes.extend(entry(site, &without_field(site, [site], UNLOCKED_BY), report));
            }
        }
    }

    /// Once every layer is merged, makes the atlas hold them all.
    pub(super) fn join_atlas(&mut self, report: &mut Report) {
        self.join_roads(report);
        let Some(Entry { value: atlas, .. }) = &mut self.atlas else { return };
        for part in &self.atlas_parts {
            part.picture.iter().for_each(|picture| atlas.picture.clone_from(picture));
            atlas.camp = part.camp.unwrap_or(atlas.camp);
            if part.site.find("descent").is_some() {
                atlas.descent.clone_from(&part.descent);
            }
        }
        atlas.domains = self.domains.iter().map(|domain| domain.value.clone()).collect();
        atlas.nodes = self.nodes.iter().map(|node| node.value.clone()).collect();
    }

    fn join_roads(&mut self, report: &mut Report) {
        for index in 0..self.nodes.len() {
            let Some(list) = self.nodes[index].site.find(UNLOCKED_BY) else { continue };
            let Some(earlier) = one::<Vec<String>>(list, report) else { continue };
            let id = self.nodes[index].id.clone();
            for (from, site) in earlier.iter().zip(list.children()) {
                match self.nodes.iter_mut().find(|node| node.id == *from) {
                    Some(node) if node.unlocks.contains(&id) => {}
                    Some(node) => node.value.unlocks.push(id.clone()),
                    None => report.dangling(site, "node", from, self.nodes.iter().map(|node| node.id.as_str())),
                }
            }
        }
    }

    /// The last mod's `atlas.ron` that gives this field.
    pub fn atlas_part_with(&self, field: &str) -> Option<Site<'a>> {
        self.atlas_parts.iter().map(|part| part.site).rfind(|site| site.find(field).is_some())
    }
}
