//! Baking flat damage: from fractions of a reference hit to the whole numbers that roll.

use super::curve::Curve;
use super::modifier::{Fractions, Modifier};
use super::problem::{Place, Problem, Severity};
use super::read::{CURVE_FILE, ContentFiles, Draft, Edits, Entry, Report, Rewrite, SourceFiles};
use super::tier::{Tier, ValueRange};

/// Brings every baked range up to date. Content that does not parse is refused; other problems are left to the validator.
pub fn bake(files: &ContentFiles) -> Result<Rewrite, Vec<Problem>> {
    let sources = SourceFiles::scan(files);
    let mut report = Report::default();
    let draft = Draft::read(&sources, &mut report);
    let mut refusals = report.sorted();
    refusals.retain(|problem| problem.severity == Severity::Error || problem.file == CURVE_FILE);
    if let Some(curve) = &draft.curve {
        refusals.extend(curve.flaws().map(|(field, message, fix)| curve.site.field(field).error(message, fix)));
    }
    if refusals.is_empty() && draft.tier_map().is_none() {
        let message = "no pool has `tier_levels`, so there are no levels to bake at";
        refusals.push(Problem::error("content/modifiers", Place::File, message, "give one pool a tier map"));
    }
    if !refusals.is_empty() {
        return Err(refusals);
    }

    let (mut edits, mut mended, mut remaining) = (Edits::default(), Vec::new(), Vec::new());
    for modifier in &draft.modifiers {
        let stale = stale_tiers(&draft, modifier);
        if let Some(fix) = draft.read_only(modifier.site) {
            remaining.extend(staleness(modifier, &stale).map(|problem| Problem { fix: fix.into(), ..problem }));
            continue;
        }
        mended.extend(staleness(modifier, &stale));
        let mut missing = Vec::new();
        let tiers = modifier.site.find("tiers");
        for (tier, range) in stale {
            match tiers.and_then(|tiers| tiers.find(&tier.to_string())) {
                Some(site) => edits.replace(site, range),
                None => missing.push(format!("{tier}: {range}")),
            }
        }
        let missing = missing.join(", ");
        match (tiers, tiers.and_then(|tiers| tiers.children().next_back())) {
            _ if missing.is_empty() => {}
            (_, Some(last)) => edits.add_after(last, &missing),
            (Some(empty), None) => edits.replace(empty, format!("{{{missing}}}")),
            (None, None) => edits.add_after(modifier.site.field("baked_from"), &format!("tiers: {{{missing}}}")),
        }
    }
    Ok(Rewrite { files: edits.apply(), mended, remaining })
}

/// The tiers of a modifier that are not what a bake would write, with what it would write.
pub(super) fn stale_tiers(draft: &Draft, modifier: &Modifier) -> Vec<(Tier, ValueRange)> {
    let (Some(from), Some(curve), Some(pool)) = (&modifier.baked_from, &draft.curve, draft.tier_map()) else {
        return Vec::new();
    };
    let baked = |tier: Tier| Some((tier, baked_range(from, tier, curve, *pool.tier_levels.0.get(&tier)?)?));
    Tier::ROLLED.into_iter().filter_map(baked).filter(|(tier, range)| modifier.tiers.get(tier) != Some(range)).collect()
}

pub(super) fn staleness(modifier: &Entry<Modifier>, stale: &[(Tier, ValueRange)]) -> Option<Problem> {
    let wanted: Vec<String> = stale.iter().map(|(tier, range)| format!("{tier} {range}")).collect();
    let message = format!("the bake of `{}` is stale: its fractions give {}", modifier.id, wanted.join(", "));
    let fix = "run `remnant bake`; to change these ranges, edit `baked_from`";
    (!stale.is_empty()).then(|| modifier.site.field("tiers").error(message, fix))
}

fn baked_range(from: &Fractions, tier: Tier, curve: &Curve, unlock_level: u32) -> Option<ValueRange> {
    let fractions = from.fractions.get(&tier)?;
    let hit = f64::from(from.reference_damage) * curve.scale(unlock_level);
    let least = (hit * f64::from(fractions.0)).round().max(1.0);
    let greatest = (hit * f64::from(fractions.1)).round().max(least + 1.0);
    Some(ValueRange(least as f32, greatest as f32))
        .filter(|range| range.1.is_finite() && curve.flaws().next().is_none())
}
