//! Checks that many kinds of entry share.

use crate::content::modifier::{MOST_DECIMALS, ModKind, Modifier};
use crate::content::problem::did_you_mean;
use crate::content::range::LARGEST;
use crate::content::read::{Draft, Report, Site};
use crate::content::text::placeholders;
use crate::content::tier::{ValueRange, rounded};
use std::collections::BTreeMap;

/// Ids are plain, and each is used once.
pub fn ids<'a>(report: &mut Report, what: &str, entries: impl Iterator<Item = (&'a String, Site<'a>)>) {
    let mut seen: BTreeMap<&str, Site> = BTreeMap::new();
    for (id, site) in entries {
        let site = site.field("id");
        plain_id(report, site, id);
        if let Some(first) = seen.get(id.as_str()) {
            let message = format!("the {what} `{id}` is already defined at {}:{}", first.file(), first.line());
            report.error(site, message, "give this one an id of its own");
        }
        seen.entry(id).or_insert(site);
    }
}

pub fn plain_id(report: &mut Report, site: Site, id: &str) {
    if id.is_empty() || !id.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'_')) {
        report.error(site, format!("`{id}` cannot be an id"), "use only small letters, digits and underscores");
    }
}

pub fn written(report: &mut Report, entry: Site, field: &str, text: &str) {
    if text.trim().is_empty() {
        report.error(entry.field(field), format!("`{field}` is blank"), "write what the player should read");
    }
}

/// `decimals` is `None` where nothing is rolled from the range.
pub fn range(report: &mut Report, site: Site, what: &str, range: ValueRange, decimals: Option<u8>) {
    let edges = [range.0, range.1];
    if range.0 > range.1 {
        let fix = format!("put the lesser number first: {}", ValueRange(range.1, range.0));
        report.error(site, format!("the minimum of {what} is above its maximum"), fix);
    } else if let Some(decimals @ ..=MOST_DECIMALS) = decimals
        && edges.iter().any(|&edge| edge.abs() <= LARGEST && rounded(edge, decimals) != edge)
    {
        let message = format!("{what} is {range}, but values roll with {decimals} decimal places");
        report.error(site, message, "round the range, or raise the modifier's `decimals`");
    }
}

/// The ids in a list with their sites. A repeat is reported and left out.
pub fn listed<'a>(report: &mut Report, list: Site<'a>, ids: &'a [String]) -> Vec<(&'a str, Site<'a>)> {
    let mut distinct: Vec<(&str, Site)> = Vec::new();
    for (index, id) in ids.iter().enumerate() {
        if distinct.iter().any(|(earlier, _)| earlier == id) {
            report.error(list.entry(index), format!("`{id}` is listed twice"), "keep one of the two");
        } else {
            distinct.push((id, list.entry(index)));
        }
    }
    distinct
}

/// Resolves a list of modifiers that must all be of one kind.
pub fn modifiers_of_kind<'a>(
    draft: &'a Draft,
    report: &mut Report,
    list: Site<'a>,
    ids: &'a [String],
    kind: ModKind,
) -> Vec<(&'a Modifier, Site<'a>)> {
    let known = || draft.modifiers.iter().filter(|modifier| modifier.kind == kind).map(|modifier| modifier.id.as_str());
    let mut found = Vec::new();
    for (id, site) in listed(report, list, ids) {
        match draft.modifier(id) {
            Some(modifier) if modifier.kind == kind => found.push((&modifier.value, site)),
            Some(modifier) => {
                report.error(
                    site,
                    format!("`{id}` is of kind {:?}, not {kind:?}", modifier.kind),
                    did_you_mean(id, known()),
                );
            }
            None => report.dangling(site, &format!("{kind:?} modifier"), id, known()),
        }
    }
    found
}

pub fn template(report: &mut Report, site: Site, text: &str, known: &[&str]) {
    for name in placeholders(text).filter(|name| !known.contains(name)) {
        report.error(
            site,
            format!("nothing fills `{{{name}}}` in this text"),
            did_you_mean(name, known.iter().copied()),
        );
    }
    if text.matches('{').count() != text.matches('}').count() {
        report.error(site, "a placeholder in this text lacks a brace", "write it as `{name}`");
    }
}

/// The fix for a local modifier that can reach something other than a weapon.
pub const LOCAL_FIX: &str = "keep it to weapons; other slots take Global stats such as IncreasedDamage or CritChance";
