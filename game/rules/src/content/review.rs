//! Whether an item composed by hand is one that could have rolled, and the least change that would make it so.

use super::base::Base;
use super::catalogue::Content;
use super::curve::Curve;
use super::era::RemnantPool;
use super::loadout::{AuthoredItem, AuthoredMod};
use super::modifier::{ModKind, Modifier};
use super::problem::did_you_mean;

pub(crate) struct ItemFlaw {
    pub message: String,
    pub remedy: Remedy,
}

/// Indices are into the item's `mods`.
pub(crate) enum Remedy {
    /// The tier is legal, and the value moves to the nearest edge of its range.
    Snap(usize, AuthoredMod),
    Replace(usize, AuthoredMod),
    Remove(usize),
    Quality(f32),
    /// No tool can guess what was meant.
    ByHand {
        field: &'static str,
        fix: String,
    },
}

impl Content {
    pub(crate) fn review(&self, item: &AuthoredItem) -> Vec<ItemFlaw> {
        let by_hand = |field, message, fix| ItemFlaw { message, remedy: Remedy::ByHand { field, fix } };
        let Some(base) = self.base(&item.base) else {
            let fix = did_you_mean(&item.base, self.bases().iter().map(|base| base.id.as_str()));
            return vec![by_hand("base", format!("there is no base `{}`", item.base), fix)];
        };
        let pool = item.remnant.as_ref().and_then(|remnant| self.remnant_pool(&remnant.pool));
        if let Some(remnant) = &item.remnant
            && !pool.is_some_and(|pool| base.remnant && pool.bases.contains(&base.id))
        {
            let message = format!("no Remnant pool `{}` gives `{}`", remnant.pool, base.id);
            let givers = self.remnant_pools().iter().filter(|pool| base.remnant && pool.bases.contains(&base.id));
            return vec![by_hand("remnant", message, did_you_mean(&remnant.pool, givers.map(|pool| pool.id.as_str())))];
        }

        let mut flaws = Vec::new();
        if let Some(quality) = item.quality {
            let range = self.tables.curve.quality();
            let legal = range.snap(quality, Curve::QUALITY_DECIMALS);
            if base.weapon.is_none() {
                flaws.push(by_hand(
                    "quality",
                    format!("`{}` is no weapon, so has no quality", base.id),
                    "remove `quality`".into(),
                ));
            } else if legal != quality && self.tables.curve != Curve::FLAT {
                // Without the curve's file there is no telling, and a repair would flatten every loadout.
                flaws.push(ItemFlaw {
                    message: format!("quality {quality} cannot roll from {range}"),
                    remedy: Remedy::Quality(legal),
                });
            }
        }
        let mut kept: Vec<&Modifier> = base.uniques.iter().filter_map(|id| self.modifier(id)).collect();
        for (index, authored) in item.mods.iter().enumerate() {
            let Some(modifier) = self.modifier(&authored.id) else {
                let fix = did_you_mean(&authored.id, self.modifiers().iter().map(|modifier| modifier.id.as_str()));
                flaws.push(ItemFlaw {
                    message: format!("there is no modifier `{}` ({fix})", authored.id),
                    remedy: Remedy::Remove(index),
                });
                continue;
            };
            if let Some(reason) = self.objection(item, base, pool, modifier, &kept) {
                flaws.push(ItemFlaw { message: format!("`{}` {reason}", modifier.id), remedy: Remedy::Remove(index) });
                continue;
            }
            kept.push(modifier);
            let legal = self.nearest_roll(item, base, modifier, authored);
            if legal.tier != authored.tier || legal.value.is_some() != authored.value.is_some() {
                let message =
                    format!("{authored} cannot roll at level {}; the nearest that can is {legal}", item.level.get());
                flaws.push(ItemFlaw { message, remedy: Remedy::Replace(index, legal) });
            } else if legal != *authored {
                let message = format!("{authored} is outside its range; the nearest inside is {legal}");
                flaws.push(ItemFlaw { message, remedy: Remedy::Snap(index, legal) });
            }
        }
        flaws
    }

    /// Why a modifier cannot join those already on an item.
    fn objection(
        &self,
        item: &AuthoredItem,
        base: &Base,
        pool: Option<&RemnantPool>,
        modifier: &Modifier,
        kept: &[&Modifier],
    ) -> Option<String> {
        let (generation, id) = (&self.tables.generation, &modifier.id);
        let (offered, limit) = match modifier.kind {
            ModKind::Unique => return Some("comes with its base, and is never listed".into()),
            ModKind::Implicit => (base.rolls_modifiers() && base.implicits.contains(id), 1),
            ModKind::Prefix | ModKind::Suffix => {
                let admitted =
                    self.candidates(base).iter().any(|candidate| self.modifiers()[candidate.modifier].id == *id);
                (admitted, generation.affix_limit(item.level))
            }
            ModKind::Scaling => (base.weapon.is_some(), generation.scaling_count.1),
            ModKind::Echo => pool.map_or((false, 0), |pool| (pool.echoes.contains(id), pool.echo_slots)),
            ModKind::Burden => pool.map_or((false, 0), |pool| (pool.burdens.contains(id), pool.burden_slots)),
        };
        if !offered {
            Some(format!("does not roll on this `{}`", base.id))
        } else if !modifier.rolls_at(item.level) {
            Some(format!("does not roll at level {}", item.level.get()))
        } else if kept.iter().any(|other| other.family == modifier.family) {
            Some(format!("repeats the family `{}`", modifier.family))
        } else if kept.iter().filter(|other| other.kind == modifier.kind).count() >= limit {
            Some(format!("is one {:?} too many: this item holds {limit}", modifier.kind))
        } else {
            None
        }
    }

    fn nearest_roll(
        &self,
        item: &AuthoredItem,
        base: &Base,
        modifier: &Modifier,
        authored: &AuthoredMod,
    ) -> AuthoredMod {
        let unlocked = self.tables.tier_map.unlocked(item.level);
        let chosen = authored.tier.filter(|tier| modifier.kind != ModKind::Implicit && unlocked.contains(tier));
        let tier = modifier.is_tiered().then(|| chosen.unwrap_or(unlocked[0]));
        let range = match tier {
            Some(tier) => modifier.range(tier),
            None => {
                self.scaling_rows(base).iter().find(|row| row.0.id == modifier.id).map(|row| row.1.percent_per_point)
            }
        };
        let value = range.map(|range| range.snap(authored.value.unwrap_or(range.0), modifier.decimals));
        AuthoredMod { id: modifier.id.clone(), tier, value }
    }
}
