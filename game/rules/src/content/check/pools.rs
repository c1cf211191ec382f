//! Checks of modifier pools and their tier map.

use super::common;
use crate::content::problem::{Place, Problem, did_you_mean};
use crate::content::read::{Draft, Entry, PoolHeader, Report};
use crate::content::tier::Tier;

pub fn check(draft: &Draft, report: &mut Report) {
    for pool in &draft.pools {
        common::plain_id(report, pool.site.field("pool"), &pool.pool);
        let first = draft.pools.iter().find(|other| other.pool == pool.pool).unwrap_or(pool);
        if first.kind != pool.kind {
            let message = format!("the pool `{}` is of kind {:?} in {}", pool.pool, first.kind, first.site.file());
            report.error(pool.site.field("kind"), message, "use that kind here too, or name another pool");
        }
        let has_affixes = || draft.modifiers.iter().any(|one| one.pool == pool.pool && one.kind.is_affix());
        if report.read_everything() && pool.kind.supplies_affixes() && !is_named(draft, &pool.pool) && has_affixes() {
            let named = draft.bases.iter().flat_map(|base| &base.pools).map(String::as_str);
            let message = format!("no base has `{}` in its `pools`, so these affixes can roll on nothing", pool.pool);
            report.error(pool.site.field("pool"), message, did_you_mean(&pool.pool, named));
        }
    }

    let Some(decider) = draft.tier_map() else {
        if report.read_everything() {
            let fix = "give one pool `tier_levels: {T5: 1, T4: 15, T3: 30, T2: 45, T1: 60}`";
            let message = "no pool has a tier map, so everything rolls at T1";
            report.problems.push(Problem::warning("content/modifiers", Place::File, message, fix));
        }
        return;
    };
    for pool in draft.pools.iter().filter(|pool| !pool.tier_levels.0.is_empty()) {
        tier_map(pool, report);
        if pool.tier_levels != decider.tier_levels {
            let message = format!("this tier map differs from the one in {}", decider.site.file());
            report.error(pool.site.field("tier_levels"), message, "keep one of them: a single map serves every pool");
        }
    }
}

fn is_named(draft: &Draft, pool: &String) -> bool {
    draft.bases.iter().any(|base| base.pools.contains(pool))
}

fn tier_map(pool: &Entry<PoolHeader>, report: &mut Report) {
    let (map, site) = (&pool.tier_levels.0, pool.site.field("tier_levels"));
    if map.contains_key(&Tier::Unique) {
        let message = "a Unique row would let affixes roll a tier that they have no range for";
        report.error(site.field(Tier::Unique), message, "remove the row");
    }
    let mut previous = 1;
    for tier in Tier::ROLLED {
        match map.get(&tier) {
            None => report.error(site, format!("the tier map has no row for {tier}"), "give all five tiers a level"),
            Some(&level) if tier == Tier::T5 && level != 1 => {
                report.error(
                    site.field(tier),
                    "T5 must unlock at level 1, for the first items to roll",
                    "write `T5: 1`",
                );
            }
            Some(&level) if level < previous => {
                let message = format!("{tier} unlocks at level {level}, before a worse tier does");
                report.error(site.field(tier), message, "let the levels rise from T5 to T1");
            }
            Some(&level) => previous = level,
        }
    }
}
