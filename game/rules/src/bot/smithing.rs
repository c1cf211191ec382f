//! How the bot improves the gear that it keeps: raising and refining for gold, and influence and Corruption for shards.

use super::shopping::{CRAFTING_RESERVE, Shopper, WORTH_WEARING};
use crate::{
    belongings::{Owned, Slot},
    camp::{self, Request, Work},
    command::Command,
    content::OutcomeVerdict,
    item::{self, Item},
};

/// An item this many levels below the hero is raised even if that alone adds nothing, to open better tiers to it.
const OUTGROWN: u32 = 15;
/// It raises only with gold for this many such jobs.
const RAISING_RESERVE: u64 = 2;
/// A raise must multiply the rating by this, so that it is not done after every level.
const WORTH_RAISING: f32 = 1.05;

impl Shopper<'_> {
    /// What a job would multiply the rating by, and its price, if there is gold for `reserve` of them.
    fn appraise(&self, slot: Slot, item: &Item, work: &Work, reserve: u64) -> Option<(f32, u64)> {
        let price = self.character.can_craft(self.content, item, work).ok()?;
        let after = camp::foresee(self.content, item, work)?;
        let is_affordable = price.saturating_mul(reserve) <= self.belongings.gold;
        is_affordable.then(|| (self.outfit.trying(&after, slot).rating() / self.rating, price))
    }

    pub(super) fn raise(&self) -> Option<Command> {
        let level = self.character.level;
        let judged = self.belongings.acting(self.content).filter_map(|(slot, Owned { uid, item })| {
            let (gain, price) = self.appraise(slot, item, &Work::Raise(level), RAISING_RESERVE)?;
            let is_outgrown = item.level.get() + OUTGROWN <= level.get();
            (gain > WORTH_RAISING || is_outgrown).then_some((*uid, (gain - 1.0) / price as f32))
        });
        let (uid, _) = judged.max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Command::Camp(Request::Craft(uid, Work::Raise(level))))
    }

    /// The affix that gains most for its price.
    pub(super) fn refine(&self) -> Option<Command> {
        let judged = self.belongings.acting(self.content).flat_map(|(slot, Owned { uid, item })| {
            item.affixes().filter_map(move |affix| {
                let work = Work::Refine(affix.id.clone());
                let (gain, price) = self.appraise(slot, item, &work, CRAFTING_RESERVE)?;
                (gain > WORTH_WEARING).then_some((Request::Craft(*uid, work), (gain - 1.0) / price as f32))
            })
        });
        judged.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(request, _)| Command::Camp(request))
    }

    /// Influence goes on what it will keep longest. Shards that buy none corrupt an ordinary item, if the odds favour
    /// it: a corrupted Remnant could not be deepened.
    pub(super) fn spend_shards(&self) -> Option<Command> {
        let mut gear: Vec<_> = self.belongings.acting(self.content).map(|(_, worn)| worn).collect();
        gear.sort_by_key(|worn| std::cmp::Reverse((worn.item.remnant().map(|it| it.rank()), worn.item.level)));
        // A Remnant that is being fed may yet need its era's shards for another Desire.
        let is_fed =
            |era: &String| gear.iter().any(|it| it.item.remnant().is_some_and(|it| it.rank() == 0 && it.era == *era));
        let eras = || self.character.ledger.all_shards().keys().filter(|era| !is_fed(era));
        let pairs = || gear.iter().flat_map(|&worn| eras().map(move |era| (worn, era)));
        let bare = pairs().filter(|(worn, _)| worn.item.influence().is_none());
        let ordinary = pairs().filter(|(worn, era)| worn.item.remnant().is_none() && self.favours(&worn.item, era));
        let influences = bare.map(|(worn, era)| (worn, Work::Influence(era.clone())));
        let mut jobs = influences.chain(ordinary.map(|(worn, era)| (worn, Work::Corrupt(era.clone()))));
        let (worn, work) =
            jobs.find(|(worn, work)| self.character.can_craft(self.content, &worn.item, work).is_ok())?;
        Some(Command::Camp(Request::Craft(worn.uid, work)))
    }

    fn favours(&self, item: &Item, era: &str) -> bool {
        let odds = item::corruption_odds(self.content, item, era);
        let weight = |verdict| odds.iter().filter(|it| it.verdict == verdict).map(|it| it.weight).sum::<u64>();
        weight(OutcomeVerdict::Better) > weight(OutcomeVerdict::Worse)
    }
}
