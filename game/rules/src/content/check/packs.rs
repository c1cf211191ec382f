//! Checks who is in each pack of a domain.

use crate::content::atlas::{LARGEST_PACK, Pack};
use crate::content::read::{Draft, Report, Site};
use garde::Validate;

pub fn check(draft: &Draft, report: &mut Report) {
    for domain in &draft.domains {
        for (pack, site) in domain.packs.iter().zip(domain.site.field("packs").children()) {
            size(pack, site.field("members"), report);
            members(draft, pack, site.field("members"), report);
        }
    }
}

fn size(pack: &Pack, site: Site, report: &mut Report) {
    let size: f32 = pack.members.iter().map(|&(_, count)| count as f32).sum();
    // A count that is out of range by itself has been reported.
    if !(1.0..=LARGEST_PACK).contains(&size) && pack.validate().is_ok() {
        let fix = format!("give it from 1 to {LARGEST_PACK} in all");
        report.error(site, format!("the pack `{}` cannot have {size} `members`", pack.id), fix);
    }
}

/// Only warnings, since the dungeon can still be played.
fn members(draft: &Draft, pack: &Pack, list: Site, report: &mut Report) {
    for ((id, _), site) in pack.members.iter().zip(list.children()).filter(|((_, count), _)| *count > 0) {
        let Some(kind) = draft.enemies.iter().find(|kind| kind.id == *id) else { continue };
        if kind.dummy {
            let message = format!("the pack `{}` has the dummy `{id}`, which never fights or dies", pack.id);
            report.warn(site, message, "name a kind that fights");
        } else if kind.boss.is_some() {
            let message = format!("the pack `{}` has the boss `{id}`, which shuts the exits while it lives", pack.id);
            report.warn(site, message, "place it in a boss's room, and name an ordinary kind here");
        }
    }
}
