//! The exact chance that each modifier is on an item, found by walking every sequence of picks.
//!
//! Picking an affix and then striking out its family is the same as picking a family by its summed weight and then an
//! affix within it. So the walk is over families.

use super::draw::{self, Weighted};
use super::reward::Stock;
use crate::content::{Base, Content, ModKind, Modifier, RemnantPool, RollError};
use crate::units::ItemLevel;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// From 0 to 1, by modifier id. A modifier that cannot appear is left out.
pub type Odds = BTreeMap<String, f64>;

pub fn odds(content: &Content, base: &str, level: ItemLevel) -> Result<Odds, RollError> {
    let mut odds = Odds::new();
    add_base(content, content.known_base(base)?, level, 1.0, &mut odds);
    Ok(capped(odds))
}

/// Over all the bases of a pool, with its Echoes and Burdens.
pub fn remnant_odds(content: &Content, pool: &RemnantPool, level: ItemLevel) -> Result<Odds, RollError> {
    let stock = Stock::of(content, pool)?;
    let mut odds = Odds::new();
    for base in &stock.bases {
        add_base(content, base, level, 1.0 / stock.bases.len() as f64, &mut odds);
    }
    for (choices, slots) in &stock.sealed {
        for modifier in choices {
            add(&mut odds, modifier, *slots as f64 / choices.len() as f64);
        }
    }
    Ok(capped(odds))
}

/// A sum of many small terms can end a hair above 1.
fn capped(odds: Odds) -> Odds {
    odds.into_iter().map(|(id, chance)| (id, chance.min(1.0))).collect()
}

fn add(odds: &mut Odds, modifier: &Modifier, chance: f64) {
    if chance > 0.0 {
        *odds.entry(modifier.id.clone()).or_default() += chance;
    }
}

fn add_base(content: &Content, base: &Base, level: ItemLevel, share: f64, odds: &mut Odds) {
    let uniques = draw::uniques(content, base);
    for unique in &uniques {
        add(odds, unique, share);
    }
    let implicits = draw::implicits(content, base, level);
    if implicits.is_empty() {
        add_affixes(content, base, level, &uniques, share, odds);
    }
    for &implicit in &implicits {
        let share = share / implicits.len() as f64;
        add(odds, implicit, share);
        add_affixes(content, base, level, &[&uniques[..], &[implicit]].concat(), share, odds);
    }
    let scaling = content.scaling_rows(base).into_iter().map(|(modifier, rank)| (modifier, rank.weight.into()));
    let (least, most) = content.tables.generation.scaling_count;
    Channel::new(scaling.collect()).add(least..=most, share, odds, |_, _| {});
}

fn add_affixes(content: &Content, base: &Base, level: ItemLevel, taken: &[&Modifier], share: f64, odds: &mut Odds) {
    let counts = 1..=content.tables.generation.affix_limit(level);
    let prefixes = Channel::new(draw::affixes(content, base, level, ModKind::Prefix, taken));
    let suffixes = draw::affixes(content, base, level, ModKind::Suffix, taken);

    // Prefixes matter to suffixes only through the families that both channels have.
    let shared: Vec<bool> = (prefixes.families.iter())
        .map(|family| suffixes.iter().any(|(suffix, _)| suffix.family == family[0].0.family))
        .collect();
    let mut outcomes: BTreeMap<Vec<usize>, f64> = BTreeMap::new();
    prefixes.add(counts.clone(), share, odds, |picked, chance| {
        let mut blocking: Vec<usize> = picked.iter().copied().filter(|&family| shared[family]).collect();
        blocking.sort_unstable();
        *outcomes.entry(blocking).or_default() += chance;
    });
    for (blocking, chance) in outcomes {
        let blockers = blocking.iter().map(|&family| prefixes.families[family][0].0);
        let taken: Vec<&Modifier> = taken.iter().copied().chain(blockers).collect();
        Channel::new(draw::affixes(content, base, level, ModKind::Suffix, &taken)).add(
            counts.clone(),
            chance,
            odds,
            |_, _| {},
        );
    }
}

struct Channel<'a> {
    families: Vec<Vec<Weighted<'a>>>,
    /// The summed weight of each family.
    weights: Vec<u64>,
}

impl<'a> Channel<'a> {
    fn new(candidates: Vec<Weighted<'a>>) -> Self {
        let mut by_name: BTreeMap<&str, Vec<Weighted>> = BTreeMap::new();
        for candidate in candidates {
            by_name.entry(&candidate.0.family).or_default().push(candidate);
        }
        let families: Vec<_> = by_name.into_values().collect();
        let weights = families.iter().map(|family| family.iter().map(|(_, weight)| weight).sum()).collect();
        Self { families, weights }
    }

    /// Adds the odds of drawing an even pick of `counts` times, and shows `outcome` each sequence with its chance.
    fn add(&self, counts: RangeInclusive<usize>, share: f64, odds: &mut Odds, mut outcome: impl FnMut(&[usize], f64)) {
        let mut chances = vec![0.0; self.families.len()];
        let each_count = share / counts.clone().count() as f64;
        for count in counts {
            self.walk(&mut Vec::new(), count, self.weights.iter().sum(), each_count, &mut |picked, chance| {
                picked.iter().for_each(|&family| chances[family] += chance);
                outcome(picked, chance);
            });
        }
        for ((family, &total), chance) in self.families.iter().zip(&self.weights).zip(chances) {
            for &(modifier, weight) in family {
                add(odds, modifier, chance * weight as f64 / total as f64);
            }
        }
    }

    fn walk(
        &self,
        picked: &mut Vec<usize>,
        count: usize,
        left: u64,
        chance: f64,
        visit: &mut impl FnMut(&[usize], f64),
    ) {
        if picked.len() == count || left == 0 {
            return visit(picked, chance);
        }
        for (family, &weight) in self.weights.iter().enumerate() {
            if !picked.contains(&family) {
                picked.push(family);
                self.walk(picked, count, left - weight, chance * weight as f64 / left as f64, visit);
                picked.pop();
            }
        }
    }
}
