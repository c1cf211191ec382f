//! Joining realms to their eras and eras to the map from the other end, so that no earlier entry has to be replaced.

use super::draft::Draft;
use super::entry::{entry, is_clean, one, sites};
use super::report::Report;
use super::source::Site;
use super::syntax::without_field;
use crate::content::range::LARGEST;

/// The domains whose portals may lead to an era, each with a weight. It becomes part of their `eras`.
const FOUND_IN: &str = "found_in";

impl<'a> Draft<'a> {
    pub(super) fn read_eras(&mut self, root: Site<'a>, report: &mut Report) {
        for site in sites(root, report) {
            if is_clean(site, site, report) {
                self.eras.extend(entry(site, &without_field(site, [site], FOUND_IN), report));
            }
        }
    }

    pub(super) fn join_realms(&mut self, report: &mut Report) {
        for realm in &self.realms {
            report.names_file(realm.site.field("scene"), "realm", &realm.scene);
            if !self.eras.iter().any(|era| era.id == realm.era) {
                report.dangling(realm.site.field("era"), "era", &realm.era, self.eras.iter().map(|it| it.id.as_str()));
            }
            for era in self.eras.iter_mut().map(|era| &mut era.value) {
                match (era.realms.contains(&realm.scene), era.id == realm.era && !realm.draft) {
                    (false, true) => era.realms.push(realm.scene.clone()),
                    (true, false) => era.realms.retain(|scene| *scene != realm.scene),
                    _ => {}
                }
            }
        }
        for era in &self.eras {
            let Some(list) = era.site.find(FOUND_IN) else { continue };
            let Some(found) = one::<Vec<(String, u32)>>(list, report) else { continue };
            for ((id, weight), site) in found.iter().zip(list.children()) {
                match self.domains.iter_mut().find(|domain| domain.id == *id) {
                    _ if *weight as f32 > LARGEST => {
                        report.error(site, format!("a weight cannot be {weight}"), format!("use 0 to {LARGEST}"))
                    }
                    // A portal to an era with no realm would lead nowhere.
                    Some(_) if era.realms.is_empty() => {}
                    Some(domain) => {
                        domain.value.eras.retain(|(known, _)| *known != era.id);
                        domain.value.eras.push((era.id.clone(), *weight));
                    }
                    None => report.dangling(site, "domain", id, self.domains.iter().map(|it| it.id.as_str())),
                }
            }
        }
    }
}
