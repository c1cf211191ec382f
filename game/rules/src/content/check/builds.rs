//! Checks of builds. They only warn, as those of loadouts do: a plan should not keep the game from starting.

use crate::content::problem::did_you_mean;
use crate::content::read::{Draft, Report, Site};
use crate::content::{Content, PowerKind};

fn known<'a>(report: &mut Report, site: Site, what: &str, id: &str, ids: impl Iterator<Item = &'a String> + Clone) {
    if !ids.clone().any(|known| known == id) {
        report.warn(site, format!("there is no {what} `{id}`"), did_you_mean(id, ids.map(String::as_str)));
    }
}

pub fn check(draft: &Draft, content: &Content, report: &mut Report) {
    let (bases, powers) = (content.bases().iter(), content.powers().iter());
    for build in &draft.builds {
        let listed = |field| build.site.field(field).children();
        for (id, site) in build.gear.iter().zip(listed("gear")) {
            known(report, site, "base", id, bases.clone().map(|it| &it.id));
        }
        for (id, site) in build.skills.iter().zip(listed("skills")) {
            known(report, site, "skill", id, powers.clone().filter(|it| it.cast.is_some()).map(|it| &it.id));
        }
        for (id, site) in build.memories.iter().zip(listed("memories")) {
            let memories = powers.clone().filter(|it| matches!(it.kind, PowerKind::Memory { .. }));
            known(report, site, "Memory", id, memories.map(|it| &it.id));
        }
        for (planned, site) in build.remnants.iter().zip(listed("remnants")) {
            let pools = content.remnant_pools().iter();
            known(report, site, "Remnant base", &planned.base, pools.clone().flat_map(|pool| &pool.bases));
            let Some(pool) = pools.clone().find(|pool| pool.bases.contains(&planned.base)) else { continue };
            planned.echoes.iter().for_each(|id| known(report, site, "Echo of its era called", id, pool.echoes.iter()));
            known(report, site, "Burden of its era called", &planned.burden, pool.burdens.iter());
        }
    }
}
