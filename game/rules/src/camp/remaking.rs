//! The bench's jobs that change more than a drop could have rolled, or that cost shards; and unmaking.

use super::{
    CampEvent, Work,
    prices::{in_gold, plain_worth},
};
use crate::{
    character::Character,
    content::{Content, Tier},
    item::Item,
    refusal::Refusal,
    rng::Rng,
    units::{ItemLevel, ItemUid},
};

/// The era whose shards a job costs, and how many. `None` for a job that costs only gold.
pub fn shard_price<'a>(content: &Content, item: &'a Item, work: &'a Work) -> Option<(&'a str, u32)> {
    let (prices, own_era) = (&content.crafting().shards, item.remnant().map(|remnant| remnant.era.as_str()));
    match work {
        Work::NewDesire => Some((own_era?, prices.new_desire)),
        Work::NewBurden => Some((own_era?, prices.new_burden)),
        Work::Influence(era) => Some((era, prices.influence)),
        Work::Corrupt(era) => Some((era, prices.corrupt)),
        _ => None,
    }
}

/// The era and the number of the shards that unmaking an item would give.
pub fn unmaking_yield<'a>(content: &Content, item: &'a Item) -> Result<(&'a str, u32), Refusal> {
    let (remnant, yields) = (item.remnant().ok_or(Refusal::NotARemnant)?, &content.crafting().unmaking);
    if item.is_inert(content) || content.era(&remnant.era).is_none() {
        return Err(Refusal::Forgotten);
    }
    Ok((&remnant.era, [yields.sealed, yields.rank_1, yields.rank_2, yields.rank_3][usize::from(remnant.rank())]))
}

/// Does one of these jobs, and gives its price in gold. Neither that nor a refusal depends on `rng`.
pub(super) fn remake(content: &Content, item: &mut Item, work: &Work, rng: &mut Rng) -> Result<u64, Refusal> {
    let (prices, level) = (&content.crafting().gold, item.level);
    if shard_price(content, item, work).is_some_and(|(era, _)| content.era(era).is_none()) {
        return Err(Refusal::NoSuchEra);
    }
    let share = match work {
        Work::Raise(to) => return raise(content, item, *to),
        Work::Refine(id) => {
            let tiers_past_the_first = Tier::T4 as u8 - item.refine(content, id)?.min(Tier::T4) as u8;
            prices.refine * libm::powf(prices.refine_growth, tiers_past_the_first.into())
        }
        Work::Deepen => {
            let remnant = item.remnant_mut().ok_or(Refusal::NotARemnant)?;
            remnant.deepen(content, rng)?;
            if remnant.rank() == 1 { prices.deepen } else { prices.trial }
        }
        Work::NewDesire => {
            item.remnant_mut().ok_or(Refusal::NotARemnant)?.change_desire(content, rng)?;
            prices.new_desire
        }
        Work::NewBurden => item.change_burden(content, rng).map(|()| prices.new_burden)?,
        Work::Influence(era) => item.take_influence(content, era, rng).map(|()| prices.influence)?,
        Work::Corrupt(era) => item.corrupt(content, era, rng).map(|()| prices.corrupt)?,
        Work::Reroll(_) | Work::Temper(_) | Work::Add(_) | Work::Remove(_) => return Err(Refusal::NotAnAffix),
    };
    Ok(in_gold(plain_worth(content, level) * share))
}

/// Each level has a price of its own, so that small steps cost what one large one does.
fn raise(content: &Content, item: &mut Item, to: ItemLevel) -> Result<u64, Refusal> {
    if content.base(&item.base).is_none_or(|base| base.slot.is_none()) {
        return Err(Refusal::NoAffixFits);
    }
    if to <= item.level {
        return Err(Refusal::HighestLevel);
    }
    let levels = (item.level.get() + 1..=to.get()).filter_map(|level| ItemLevel::try_from(level).ok());
    let prices = levels.map(|level| in_gold(plain_worth(content, level) * content.crafting().gold.raise));
    let price = prices.fold(0, u64::saturating_add);
    item.rise_to(content, to);
    Ok(price)
}

impl Character {
    pub(crate) fn unmake(&mut self, content: &Content, uid: ItemUid) -> Result<CampEvent, Refusal> {
        let item = Some(&self.belongings.carried(uid)?.item).filter(|item| !item.is_locked()).ok_or(Refusal::Locked)?;
        let (era, shards) = unmaking_yield(content, item).map(|(era, shards)| (era.to_owned(), shards))?;
        let had_woken = item.remnant().is_some_and(|remnant| remnant.is_awakened());
        self.ledger.set_shards(&era, self.ledger.shards(&era).checked_add(shards).ok_or(Refusal::BadNumber)?);
        self.ledger.woken_and_unmade = self.ledger.woken_and_unmade.saturating_add(had_woken.into());
        self.belongings.worn.retain(|_, worn| worn.uid != uid);
        self.belongings.bag.retain(|owned| owned.uid != uid);
        Ok(CampEvent::Unmade { item: uid, era, shards })
    }

    pub(crate) fn choose_echo(&mut self, item: ItemUid, echo: &str) -> Result<CampEvent, Refusal> {
        self.belongings.carried_mut(item)?.remnant_mut().ok_or(Refusal::NotARemnant)?.choose_echo(echo)?;
        Ok(CampEvent::EchoChosen { item, modifier: echo.into() })
    }

    /// Brings each worn Remnant of rank 2 or more up to the hero's level, and says whether any rose.
    pub(crate) fn grow_remnants(&mut self, content: &Content) -> bool {
        let mut has_risen = false;
        for item in self.belongings.worn.values_mut().map(|worn| &mut worn.item) {
            if item.remnant().is_some_and(|it| it.rank() >= 2) && item.level < self.level && !item.is_inert(content) {
                item.rise_to(content, self.level);
                has_risen = true;
            }
        }
        has_risen
    }
}
