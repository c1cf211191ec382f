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
    odds_within(content, base, level, u64::MAX).map(Option::unwrap_or_default)
}

/// `None` if it would take more than so many steps, of which a machine makes some hundred million a second.
pub fn odds_within(content: &Content, base: &str, level: ItemLevel, steps: u64) -> Result<Option<Odds>, RollError> {
    let mut sums = Reckoning { odds: Odds::new(), steps };
    Ok(add_base(content, content.known_base(base)?, level, 1.0, &mut sums).map(|()| capped(sums.odds)))
}

/// Over all the bases of a pool, with its Echoes and Burdens.
pub fn remnant_odds(content: &Content, pool: &RemnantPool, level: ItemLevel) -> Result<Odds, RollError> {
    remnant_odds_within(content, pool, level, u64::MAX).map(Option::unwrap_or_default)
}

/// As [`odds_within`].
pub fn remnant_odds_within(
    content: &Content,
    pool: &RemnantPool,
    level: ItemLevel,
    steps: u64,
) -> Result<Option<Odds>, RollError> {
    let (stock, mut sums) = (Stock::of(content, pool)?, Reckoning { odds: Odds::new(), steps });
    for (choices, slots) in &stock.sealed {
        choices.iter().for_each(|modifier| sums.add(modifier, *slots as f64 / choices.len() as f64));
    }
    let share = 1.0 / stock.bases.len() as f64;
    let done = stock.bases.iter().try_for_each(|base| add_base(content, base, level, share, &mut sums));
    Ok(done.map(|()| capped(sums.odds)))
}

/// A sum of many small terms can end a hair above 1.
fn capped(odds: Odds) -> Odds {
    odds.into_iter().map(|(id, chance)| (id, chance.min(1.0))).collect()
}

/// The odds so far. Whatever takes one gives `None` when its steps run out.
struct Reckoning {
    odds: Odds,
    steps: u64,
}

impl Reckoning {
    fn add(&mut self, modifier: &Modifier, chance: f64) {
        if chance > 0.0 {
            *self.odds.entry(modifier.id.clone()).or_default() += chance;
        }
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps.checked_sub(steps as u64).map(|left| self.steps = left)
    }
}

fn add_base(content: &Content, base: &Base, level: ItemLevel, share: f64, sums: &mut Reckoning) -> Option<()> {
    let uniques = draw::uniques(content, base);
    uniques.iter().for_each(|unique| sums.add(unique, share));
    let implicits = draw::implicits(content, base, level);
    if implicits.is_empty() {
        add_affixes(content, base, level, &uniques, share, sums)?;
    }
    for &implicit in &implicits {
        let share = share / implicits.len() as f64;
        sums.add(implicit, share);
        add_affixes(content, base, level, &[&uniques[..], &[implicit]].concat(), share, sums)?;
    }
    let scaling = content.scaling_rows(base).into_iter().map(|(modifier, rank)| (modifier, rank.weight.into()));
    let ((least, most), mut scaling) = (content.tables.generation.scaling_count, Channel::new(scaling.collect()));
    scaling.draw(least..=most, &[], share, sums)?;
    scaling.add_to(sums);
    Some(())
}

fn add_affixes(
    content: &Content,
    base: &Base,
    level: ItemLevel,
    taken: &[&Modifier],
    share: f64,
    sums: &mut Reckoning,
) -> Option<()> {
    let counts = 1..=content.tables.generation.affix_limit(level);
    let [mut prefixes, mut suffixes] =
        [ModKind::Prefix, ModKind::Suffix].map(|kind| Channel::new(draw::affixes(content, base, level, kind, taken)));
    // Prefixes matter to suffixes only through the families that both channels have.
    let as_a_suffix = |family: &[Weighted]| {
        suffixes.families.binary_search_by_key(&&family[0].0.family, |other| &other[0].0.family).ok()
    };
    prefixes.shared = (prefixes.families.iter().enumerate())
        .filter_map(|(place, family)| Some((place, as_a_suffix(family)?)))
        .collect();
    prefixes.draw(counts.clone(), &[], share, sums)?;
    if prefixes.shared.is_empty() {
        suffixes.draw(counts.clone(), &[], share, sums)?;
    }
    for (blocked, &chance) in &prefixes.outcomes {
        suffixes.draw(counts.clone(), blocked, chance, sums)?;
    }
    [prefixes, suffixes].into_iter().for_each(|channel| channel.add_to(sums));
    Some(())
}

#[derive(Default)]
struct Channel<'a> {
    /// In order of name.
    families: Vec<Vec<Weighted<'a>>>,
    /// The summed weight of each family.
    weights: Vec<u64>,
    /// For each family that the other channel has too, its place there.
    shared: BTreeMap<usize, usize>,
    /// The chance of each set of the other channel's families being struck out.
    outcomes: BTreeMap<Vec<usize>, f64>,
    /// The chance of each family, but for `for_each_weight` times its weight.
    chances: Vec<f64>,
    for_each_weight: f64,
}

impl<'a> Channel<'a> {
    fn new(candidates: Vec<Weighted<'a>>) -> Self {
        let mut by_name: BTreeMap<&str, Vec<Weighted>> = BTreeMap::new();
        for candidate in candidates {
            by_name.entry(&candidate.0.family).or_default().push(candidate);
        }
        let families: Vec<_> = by_name.into_values().collect();
        let weights = families.iter().map(|family| family.iter().map(|(_, weight)| weight).sum()).collect();
        Self { chances: vec![0.0; families.len()], families, weights, ..Self::default() }
    }

    /// Draws an even pick of `counts` times, from the families that are not `blocked`.
    fn draw(
        &mut self,
        counts: RangeInclusive<usize>,
        blocked: &[usize],
        share: f64,
        sums: &mut Reckoning,
    ) -> Option<()> {
        let left = self.weights.iter().sum::<u64>() - blocked.iter().map(|&family| self.weights[family]).sum::<u64>();
        let each_count = share / counts.clone().count() as f64;
        counts.into_iter().try_for_each(|count| self.walk(&mut blocked.to_vec(), count, left, each_count, sums))
    }

    /// The last pick is not walked: it adds to every family at once, and takes that back from those that are `gone`.
    fn walk(
        &mut self,
        gone: &mut Vec<usize>,
        picks: usize,
        left: u64,
        chance: f64,
        sums: &mut Reckoning,
    ) -> Option<()> {
        sums.spend(1 + self.shared.len() * 20)?;
        if picks == 0 || left == 0 {
            self.note_outcome(gone.iter(), chance);
            return Some(());
        }
        let each_weight = chance / left as f64;
        if picks > 1 {
            for family in 0..self.weights.len() {
                if !gone.contains(&family) {
                    let weight = self.weights[family];
                    self.chances[family] += each_weight * weight as f64;
                    gone.push(family);
                    self.walk(gone, picks - 1, left - weight, each_weight * weight as f64, sums)?;
                    gone.pop();
                }
            }
            return Some(());
        }
        self.for_each_weight += each_weight;
        gone.iter().for_each(|&family| self.chances[family] -= each_weight * self.weights[family] as f64);
        let mut unshared = left;
        for family in Vec::from_iter(self.shared.keys().copied().filter(|family| !gone.contains(family))) {
            unshared -= self.weights[family];
            self.note_outcome(gone.iter().chain([&family]), each_weight * self.weights[family] as f64);
        }
        self.note_outcome(gone.iter(), each_weight * unshared as f64);
        Some(())
    }

    fn note_outcome<'b>(&mut self, picked: impl Iterator<Item = &'b usize>, chance: f64) {
        if !self.shared.is_empty() {
            let mut blocked = Vec::from_iter(picked.filter_map(|family| self.shared.get(family)).copied());
            blocked.sort_unstable();
            *self.outcomes.entry(blocked).or_default() += chance;
        }
    }

    fn add_to(self, sums: &mut Reckoning) {
        for ((family, total), own) in self.families.iter().zip(self.weights).zip(self.chances) {
            let common = self.for_each_weight * total as f64;
            // What is taken back from a family that is always struck out leaves only rounding.
            let chance = if own + common > common * 1e-12 { own + common } else { 0.0 };
            family.iter().for_each(|&(modifier, weight)| sums.add(modifier, chance * weight as f64 / total as f64));
        }
    }
}
