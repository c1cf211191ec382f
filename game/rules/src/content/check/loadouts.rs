//! Checks of authored loadouts. They only warn: a playtest's kit should not keep the game from starting.

use crate::content::base::SlotKind;
use crate::content::catalogue::Content;
use crate::content::problem::{Problem, Severity};
use crate::content::read::{Draft, Report, Site};
use crate::content::review::{ItemFlaw, Remedy};

pub fn check(draft: &Draft, content: &Content, report: &mut Report) {
    for loadout in &draft.loadouts {
        let mut worn = Vec::new();
        for (item, site) in loadout.items.iter().zip(loadout.site.field("items").children()) {
            report.problems.extend(content.review(item).iter().map(|flaw| flaw_problem(flaw, site)));
            let Some(slot) = content.base(&item.base).and_then(|base| base.slot) else { continue };
            worn.push(slot);
            let room = if slot == SlotKind::Ring { 2 } else { 1 };
            if worn.iter().filter(|&&other| other == slot).count() > room {
                report.warn(site.field("base"), format!("no {slot:?} slot is left for `{}`", item.base), "remove one");
            }
        }
    }
}

pub(in crate::content) fn flaw_problem(flaw: &ItemFlaw, item: Site) -> Problem {
    let repair = "correct it, or run `remnant loadouts repair`";
    let (site, fix) = match &flaw.remedy {
        Remedy::Snap(index, _) => (item.field("mods").entry(*index), "run `remnant loadouts migrate`"),
        Remedy::Replace(index, _) | Remedy::Remove(index) => (item.field("mods").entry(*index), repair),
        Remedy::Quality(_) => (item.field("quality"), repair),
        Remedy::ByHand { field, fix } => (item.field(field), fix.as_str()),
    };
    Problem { severity: Severity::Warning, ..site.error(&flaw.message, fix) }
}
