//! The validator: every authoring rule that a file can break after it has parsed.

mod adventure;
mod atlas;
mod bases;
mod bosses;
mod builds;
mod combat;
mod common;
mod crafting;
mod effects;
mod hero;
mod loadouts;
mod modifiers;
mod packs;
mod pools;
mod powers;
mod ranges;
mod remnants;
mod tables;

pub(super) use builds::check as builds;
pub(super) use loadouts::{check as loadouts, flaw_problem};

use super::read::{Draft, Report};

pub(super) fn all(draft: &Draft, report: &mut Report) {
    ranges::check(draft, report);
    tables::check(draft, report);
    hero::check(draft, report);
    combat::check(draft, report);
    pools::check(draft, report);
    modifiers::check(draft, report);
    powers::check(draft, report);
    bases::check(draft, report);
    remnants::check(draft, report);
    crafting::check(draft, report);
    atlas::check(draft, report);
    packs::check(draft, report);
    adventure::check(draft, report);
    // `--loadout` takes either.
    let builds = draft.builds.iter().map(|build| (&build.id, build.site));
    common::ids(report, "loadout", draft.loadouts.iter().map(|loadout| (&loadout.id, loadout.site)).chain(builds));
}
