//! Corruption: one draw from a table, which changes an item for good.
//!
//! What can befall a sealed Remnant depends on how many Echoes and Burdens it has, and never on which, so that the odds give
//! nothing sealed away.

use super::{HIGHEST_RANK, Item, Prospect, RolledMod, draw};
use crate::{
    content::{Content, CorruptionChange, CorruptionOutcome, ModKind, Modifier, figure},
    refusal::Refusal,
    rng::Rng,
};
use serde::{Deserialize, Serialize};

/// The state module of an item that has been corrupted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Corruption {
    /// The id of the outcome that befell it.
    pub outcome: String,
}

/// What corrupting an item with an era's shards could do to it. The draw is made from this very list.
pub fn corruption_odds(content: &Content, item: &Item, era: &str) -> Vec<Prospect> {
    let describe = |outcome: &CorruptionOutcome| {
        let changes: Vec<_> = outcome.changes.iter().map(|&change| in_words(content, change, era)).collect();
        (outcome.id.clone(), outcome.name.clone(), changes.join(" "), outcome.verdict)
    };
    Prospect::list(&Corrupting::new(content, item, era).outcomes(), |outcome| describe(outcome))
}

fn in_words(content: &Content, change: CorruptionChange, era: &str) -> String {
    let (key, by) = match change {
        CorruptionChange::ScaleAffixes { by } if by < 1.0 => ("change.weaken_affixes", by),
        CorruptionChange::ScaleAffixes { by } => ("change.strengthen_affixes", by),
        CorruptionChange::GainAffix => ("change.gain_affix", 1.0),
        CorruptionChange::LoseAffix => ("change.lose_affix", 1.0),
        CorruptionChange::RecastAffixes => ("change.recast_affixes", 1.0),
        CorruptionChange::GainEcho => ("change.gain_echo", 1.0),
        CorruptionChange::LoseEcho => ("change.lose_echo", 1.0),
        CorruptionChange::GainBurden => ("change.gain_burden", 1.0),
        CorruptionChange::LoseBurden => ("change.lose_burden", 1.0),
    };
    let era = content.era(era).map_or(era, |era| &era.name);
    content.phrase(key, &[("percent", &figure((by - 1.0).abs() * 100.0, 1)), ("era", &era)])
}

struct Corrupting<'a> {
    content: &'a Content,
    /// As it was before any change.
    item: &'a Item,
    /// That of the era whose shards were paid.
    pool: &'a str,
}

impl<'a> Corrupting<'a> {
    fn new(content: &'a Content, item: &'a Item, era: &str) -> Self {
        Self { content, item, pool: content.era(era).map_or("", |era| &era.pool) }
    }

    fn outcomes(&self) -> Vec<(&'a CorruptionOutcome, u64)> {
        let table = self.content.crafting().corruption.iter().filter(|_| self.item.corruption().is_none());
        let possible = table.filter(|outcome| outcome.changes.iter().all(|&change| self.has_room_for(change)));
        possible.map(|outcome| (outcome, outcome.weight.into())).collect()
    }

    fn has_room_for(&self, change: CorruptionChange) -> bool {
        let Self { content, item, pool } = *self;
        let rank = item.remnant().map(|remnant| remnant.rank());
        let held = |kind| item.all_mods().filter(|rolled| rolled.kind == kind).count();
        let has_another = |kind| match rank {
            None => false,
            Some(0) => draw::powers(content, item, pool, kind).len() > held(kind),
            Some(_) => !draw::new_powers(content, item, pool, kind).is_empty(),
        };
        let is_burdened = rank.is_some_and(|rank| rank < HIGHEST_RANK);
        match change {
            CorruptionChange::ScaleAffixes { .. } => item.affixes().any(|affix| affix.value.is_some()),
            CorruptionChange::GainAffix => !self.new_affixes(item, &[ModKind::Prefix, ModKind::Suffix]).is_empty(),
            CorruptionChange::LoseAffix => item.affixes().count() > 1,
            CorruptionChange::RecastAffixes => item.affixes().any(|it| !self.new_affixes(item, &[it.kind]).is_empty()),
            CorruptionChange::GainEcho => has_another(ModKind::Echo),
            CorruptionChange::LoseEcho => held(ModKind::Echo) > 1,
            CorruptionChange::GainBurden => is_burdened && has_another(ModKind::Burden),
            CorruptionChange::LoseBurden => is_burdened && held(ModKind::Burden) > 0,
        }
    }

    /// Those of no family that the item has, or had.
    fn new_affixes(&self, now: &Item, channels: &[ModKind]) -> Vec<draw::Weighted<'a>> {
        let Some(base) = self.content.base(&now.base) else { return Vec::new() };
        let known = self.item.mods.iter().chain(&now.mods).filter_map(|rolled| self.content.modifier(&rolled.id));
        let taken: Vec<_> = known.collect();
        channels.iter().flat_map(|&channel| draw::affixes(self.content, base, now.level, channel, &taken)).collect()
    }

    fn new_affix(&self, now: &Item, channels: &[ModKind], rng: &mut Rng) -> Option<&'a Modifier> {
        let choices = self.new_affixes(now, channels);
        draw::pick(&choices, rng).map(|index| choices[index].0)
    }

    /// Gives `None` if an earlier change of the same outcome has left it nothing to do.
    fn apply(&self, change: CorruptionChange, now: &mut Item, rng: &mut Rng) -> Option<()> {
        let unlocked = self.content.tables.tier_map.unlocked(now.level);
        match change {
            CorruptionChange::ScaleAffixes { by } => {
                for affix in now.mods.iter_mut().filter(|rolled| rolled.kind.is_affix()) {
                    let decimals = self.content.modifier(&affix.id).map_or(0, |modifier| modifier.decimals);
                    affix.value = affix.value.map(|value| scaled(value, by, decimals));
                }
            }
            CorruptionChange::GainAffix => {
                let affix = self.new_affix(now, &[ModKind::Prefix, ModKind::Suffix], rng)?;
                let place = now.end_of_channel(affix.kind);
                now.mods.insert(place, RolledMod::among_tiers(affix, &unlocked, rng));
            }
            CorruptionChange::LoseAffix => remove_one(&mut now.mods, ModKind::is_affix, rng)?,
            CorruptionChange::RecastAffixes => {
                for place in 0..now.mods.len() {
                    let channel = Some(now.mods[place].kind).filter(|kind| kind.is_affix());
                    if let Some(affix) = self.new_affix(now, channel.as_slice(), rng) {
                        now.mods[place] = RolledMod::at_tier(affix, unlocked[0], rng);
                    }
                }
            }
            CorruptionChange::GainEcho | CorruptionChange::GainBurden => {
                let kind = if change == CorruptionChange::GainEcho { ModKind::Echo } else { ModKind::Burden };
                let mut choices = draw::new_powers(self.content, self.item, self.pool, kind);
                choices.retain(|power| now.all_mods().all(|rolled| rolled.id != power.id));
                let power = draw::take(&mut choices, rng)?;
                now.remnant_mut()?.add(RolledMod::among_tiers(power, &unlocked, rng));
            }
            CorruptionChange::LoseEcho => remove_one(&mut now.remnant_mut()?.mods, |it| it == ModKind::Echo, rng)?,
            CorruptionChange::LoseBurden => remove_one(&mut now.remnant_mut()?.mods, |it| it == ModKind::Burden, rng)?,
        }
        Some(())
    }
}

fn remove_one(mods: &mut Vec<RolledMod>, is_wanted: fn(ModKind) -> bool, rng: &mut Rng) -> Option<()> {
    let places: Vec<_> = (0..mods.len()).filter(|&place| is_wanted(mods[place].kind)).collect();
    mods.remove(*rng.pick(&places)?);
    Some(())
}

/// It is rounded away from the old value, so that a small one moves too, but never to nothing.
fn scaled(value: f32, by: f32, decimals: u8) -> f32 {
    /// More than an `f32` is off by, and far less than a step.
    const SLACK: f64 = 1e-3;
    let unit = f64::from(10_u32.pow(decimals.into()));
    let steps = f64::from(value.abs()) * unit * f64::from(by);
    let steps = if by < 1.0 { (steps + SLACK).floor() } else { (steps - SLACK).ceil() };
    ((steps.max(1.0) / unit) as f32).copysign(value)
}

impl Item {
    pub(crate) fn corrupt(&mut self, content: &Content, era: &str, rng: &mut Rng) -> Result<(), Refusal> {
        let before = self.clone();
        let corrupting = Corrupting::new(content, &before, era);
        let outcomes = corrupting.outcomes();
        let (outcome, _) = outcomes[draw::pick(&outcomes, rng).ok_or(Refusal::NoAffixFits)?];
        outcome.changes.iter().for_each(|&change| _ = corrupting.apply(change, self, rng));
        self.state.corruption = Some(Corruption { outcome: outcome.id.clone() });
        Ok(())
    }
}

impl Corruption {
    pub(super) fn line(&self, content: &Content) -> String {
        match content.crafting().corruption.iter().find(|outcome| outcome.id == self.outcome) {
            Some(outcome) => content.phrase("item.corrupted_as", &[("outcome", &outcome.name)]),
            None => content.text("item.corrupted").into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::scaled;

    #[test]
    fn a_scaled_value_always_moves_keeps_its_sign_and_is_never_nothing() {
        let cases = [(10.0, 1.3, 0), (1.0, 1.3, 0), (-4.0, 1.3, 0), (10.0, 0.7, 0), (1.0, 0.7, 0), (0.3, 0.7, 1)];
        assert_eq!(cases.map(|(value, by, decimals)| scaled(value, by, decimals)), [13.0, 2.0, -6.0, 7.0, 1.0, 0.2]);
    }
}
