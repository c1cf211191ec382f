//! The validator: every authoring rule that a file can break after it has parsed.

mod atlas;
mod bases;
mod bosses;
mod camp;
mod combat;
mod common;
mod effects;
mod growth;
mod loadouts;
mod modifiers;
mod pools;
mod remnants;
mod tables;

pub(super) use loadouts::{check as loadouts, flaw_problem};

use super::read::{Draft, Report};

pub(super) fn all(draft: &Draft, report: &mut Report) {
    tables::check(draft, report);
    combat::check(draft, report);
    pools::check(draft, report);
    modifiers::check(draft, report);
    bases::check(draft, report);
    remnants::check(draft, report);
    atlas::check(draft, report);
    camp::check(draft, report);
    growth::check(draft, report);
    common::ids(report, "loadout", draft.loadouts.iter().map(|loadout| (&loadout.id, loadout.site)));
}
