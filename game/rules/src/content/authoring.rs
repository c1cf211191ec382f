//! What the editor's tools ask of the content: the legal moves in composing an item, and registering a realm.

use super::catalogue::Content;
use super::loadout::{AuthoredItem, AuthoredMod};
use super::problem::{Place, Problem, did_you_mean};
use super::read::{ContentFiles, Draft, Edits, Report, Rewrite, SourceFiles};
use super::review::Remedy;

impl Content {
    /// The item with every flaw put right that needs no guessing.
    pub fn nearest_legal(&self, item: &AuthoredItem) -> AuthoredItem {
        let mut legal = item.clone();
        // From the last, so that a removal leaves the other indices standing.
        for flaw in self.review(item).into_iter().rev() {
            match flaw.remedy {
                Remedy::Snap(index, mended) | Remedy::Replace(index, mended) => legal.mods[index] = mended,
                Remedy::Remove(index) => _ = legal.mods.remove(index),
                Remedy::Quality(quality) => legal.quality = Some(quality),
                Remedy::ByHand { .. } => {}
            }
        }
        legal
    }

    /// Each modifier that could join the item, by kind, at its best tier and least value.
    pub fn additions(&self, item: &AuthoredItem) -> Vec<AuthoredMod> {
        let item = self.nearest_legal(item);
        let mut modifiers: Vec<_> = self.modifiers().iter().collect();
        modifiers.sort_by_key(|modifier| modifier.kind);
        let added = modifiers.into_iter().filter_map(|modifier| {
            let mut tried = item.clone();
            tried.mods.push(AuthoredMod { id: modifier.id.clone(), tier: None, value: None });
            self.nearest_legal(&tried).mods.get(item.mods.len()).cloned()
        });
        added.collect()
    }
}

/// Adds a scene to an era's realms, leaving every other byte of the registry as it is.
pub fn register_realm(files: &ContentFiles, era: &str, scene: &str) -> Result<Rewrite, Vec<Problem>> {
    let sources = SourceFiles::scan(files);
    let mut report = Report::default();
    let draft = Draft::read(&sources, &mut report);
    Content::build(&draft, report)?;
    let Some(row) = draft.eras.iter().find(|row| row.id == era) else {
        let fix = did_you_mean(era, draft.eras.iter().map(|row| row.id.as_str()));
        return Err(vec![Problem::error("content/eras.ron", Place::File, format!("there is no era `{era}`"), fix)]);
    };
    if let Some(fix) = draft.read_only(row.site) {
        return Err(vec![row.site.error(format!("the era `{era}` is not the last mod's"), fix)]);
    }
    let (mut edits, list) = (Edits::default(), row.site.field("realms"));
    match list.children().next_back() {
        _ if row.realms.iter().any(|realm| realm == scene) => {}
        Some(last) if last.line() > list.line() => edits.add_after(last, &format!("{scene:?}")),
        Some(last) => edits.replace(last, format!("{}, {scene:?}", last.text())),
        None => edits.replace(list, list.text().replacen('[', &format!("[{scene:?}"), 1)),
    }
    Ok(Rewrite { files: edits.apply(), ..Rewrite::default() })
}
