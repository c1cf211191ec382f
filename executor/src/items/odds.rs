//! `remnant odds`, and the grouping by kind that `roll`'s table shares.

use super::failure::Failure;
use super::json::{self, OddsJson};
use super::source::Source;
use super::table;
use remnant_rules::content::{Content, ModKind, Modifier};
use remnant_rules::item::Odds;
use remnant_rules::units::ItemLevel;
use std::collections::BTreeMap;
use std::io::Write;

/// Of the walk that finds exact odds: what takes a fraction of a second, and the limit.
pub const QUICK_STEPS: u64 = 30_000_000;
const MOST_STEPS: u64 = 3_000_000_000;

pub fn print(
    content: &Content,
    source: &Source,
    level: ItemLevel,
    as_json: bool,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let odds = match source.odds(content, level, QUICK_STEPS)? {
        Some(odds) => odds,
        None => {
            let limit = format!("{} million steps", MOST_STEPS / 1_000_000);
            crate::output::log(format!("This pool is wide, so exact odds may take a minute. The limit is {limit}."));
            let fix = "`roll` with a large `--count` estimates them";
            let too_wide = || Failure::Stopped(format!("exact odds would take more than {limit}; {fix}"));
            source.odds(content, level, MOST_STEPS)?.ok_or_else(too_wide)?
        }
    };
    if as_json {
        let is_unique = |id| content.modifier(id).is_some_and(|modifier| modifier.kind == ModKind::Unique);
        let (uniques, chances) =
            odds.iter().map(|(id, &chance)| (id.as_str(), chance)).partition(|&(id, _)| is_unique(id));
        return Ok(json::print_line(out, &OddsJson { chances, uniques })?);
    }
    writeln!(out, "{} at level {}", source.id(), level.get())?;
    if odds.is_empty() {
        writeln!(out, "Nothing rolls on it.")?;
    }
    for (kind, group) in by_kind(content, &odds) {
        let row = |&(modifier, chance): &(&Modifier, f64)| {
            [format!("{:28}", modifier.id), table::percent(chance), table::bar(chance, group[0].1)]
        };
        writeln!(out)?;
        table::print(out, [&format!("{kind:?}"), " chance", ""], group.iter().map(row).collect())?;
    }
    Ok(())
}

/// The likeliest of each kind comes first.
pub fn by_kind<'a>(content: &'a Content, odds: &Odds) -> BTreeMap<ModKind, Vec<(&'a Modifier, f64)>> {
    let mut groups: BTreeMap<ModKind, Vec<_>> = BTreeMap::new();
    for (modifier, chance) in odds.iter().filter_map(|(id, &chance)| Some((content.modifier(id)?, chance))) {
        groups.entry(modifier.kind).or_default().push((modifier, chance));
    }
    for group in groups.values_mut() {
        // Rounded, so that equal chances stay in order of id.
        group.sort_by_key(|(_, chance)| -(chance * 1e9).round() as i64);
    }
    groups
}
