//! Bringing authored loadouts back into line with the content. A player's items are never touched.

use super::catalogue::Content;
use super::check::flaw_problem;
use super::problem::Problem;
use super::read::{ContentFiles, Draft, Edits, Report, Rewrite, SourceFiles};
use super::review::Remedy;

/// Neither rolls anything anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mending {
    /// Snaps a value outside its tier's range to the nearest edge.
    Migrate,
    /// Also corrects tiers and quality, and removes modifiers that cannot be there.
    Repair,
}

/// Refuses content that has errors, since that cannot say what is legal.
pub fn mend_loadouts(files: &ContentFiles, mending: Mending) -> Result<Rewrite, Vec<Problem>> {
    let sources = SourceFiles::scan(files);
    let mut report = Report::default();
    let draft = Draft::read(&sources, &mut report);
    let content = Content::build(&draft, report)?;

    let (mut edits, mut rewrite) = (Edits::default(), Rewrite::default());
    for loadout in &draft.loadouts {
        for (item, site) in loadout.items.iter().zip(loadout.site.field("items").children()) {
            for flaw in content.review(item) {
                let problem = flaw_problem(&flaw, site);
                if let Some(fix) = draft.read_only(site) {
                    rewrite.remaining.push(Problem { fix: fix.into(), ..problem });
                    continue;
                }
                let mods = site.field("mods");
                match (flaw.remedy, mending) {
                    (Remedy::Snap(index, legal), _) | (Remedy::Replace(index, legal), Mending::Repair) => {
                        edits.replace(mods.entry(index), legal);
                    }
                    (Remedy::Remove(index), Mending::Repair) => edits.remove(mods.entry(index)),
                    (Remedy::Quality(legal), Mending::Repair) => edits.replace(site.field("quality"), legal),
                    _ => {
                        rewrite.remaining.push(problem);
                        continue;
                    }
                }
                rewrite.mended.push(problem);
            }
        }
    }
    Ok(Rewrite { files: edits.apply(), ..rewrite })
}
