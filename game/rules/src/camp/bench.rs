//! The crafting bench: what a job costs, paying for it, and the jobs that draw affixes as a drop would.

use super::{
    CampEvent, Work,
    prices::{in_gold, plain_worth},
    remaking::{remake, shard_price},
};
use crate::{
    belongings::Fate,
    character::Character,
    content::Content,
    item::{Item, Redraw},
    refusal::Refusal,
    rng::{Rng, Stream},
    units::ItemUid,
};

/// How many prefixes an item can hold, and how many suffixes.
pub fn affix_room(content: &Content, item: &Item) -> usize {
    let rolls = content.base(&item.base).is_some_and(|base| base.rolls_modifiers());
    if rolls { content.tables.generation.affix_limit(item.level) } else { 0 }
}

/// The item level from which there is room for a first prefix and suffix, a second, and so on.
pub fn affix_levels(content: &Content) -> Vec<u32> {
    let limits = &content.tables.generation.affix_limits;
    (1..).map_while(|count| limits.iter().find(|row| *row.1 >= count).map(|row| *row.0)).collect()
}

/// The price of a job in gold, or why the bench would refuse it to anyone, however rich.
pub fn quote(content: &Content, item: &Item, work: &Work) -> Result<u64, Refusal> {
    perform(content, &mut item.clone(), work, &mut Rng::new(0, Stream::Item)).map(|(price, _)| price)
}

/// The item as a job would leave it, if the job leaves nothing to chance and would not be refused.
pub fn foresee(content: &Content, item: &Item, work: &Work) -> Option<Item> {
    let mut item = matches!(work, Work::Refine(_) | Work::Raise(_) | Work::Remove(_)).then(|| item.clone())?;
    perform(content, &mut item, work, &mut Rng::new(0, Stream::Item)).ok().map(|_| item)
}

/// Gives the price in gold, and the id of the affix that was made, if one was.
fn perform(content: &Content, item: &mut Item, work: &Work, rng: &mut Rng) -> Result<(u64, Option<String>), Refusal> {
    // A lost modifier's family is unknown, so a new affix could turn out to double it.
    if item.is_inert(content) || item.mods.iter().any(|rolled| rolled.modifier(content).is_none()) {
        return Err(Refusal::Forgotten);
    }
    if item.corruption().is_some() {
        return Err(Refusal::Corrupted);
    }
    let Some(job) = plan(content, item, work)? else { return Ok((remake(content, item, work, rng)?, None)) };
    let made = job.draw.map(|draw| draw.roll(rng));
    let affix = made.as_ref().map(|rolled| rolled.id.clone());
    item.mods.splice(job.place, made);
    Ok((job.price, affix))
}

struct Job<'a> {
    price: u64,
    /// Where in the item's modifiers it takes one out, and puts one in.
    place: std::ops::Range<usize>,
    draw: Option<Redraw<'a>>,
}

/// `None` for a job that takes no affix out and puts none in.
fn plan<'a>(content: &'a Content, item: &Item, work: &Work) -> Result<Option<Job<'a>>, Refusal> {
    let count = |channel| item.affixes().filter(|rolled| rolled.kind == channel).count();
    let find = |id: &String| {
        let index = item.mods.iter().position(|rolled| rolled.id == *id && rolled.kind.is_affix());
        index.map(|index| (index..index + 1, &item.mods[index])).ok_or(Refusal::NotAnAffix)
    };
    let fitting = |draw: Option<Redraw<'a>>| draw.map(Some).ok_or(Refusal::NoAffixFits);
    let rules = &content.camp().bench;
    let (share, place, draw) = match work {
        Work::Reroll(id) => {
            let (place, old) = find(id)?;
            (rules.reroll, place, fitting(Redraw::another(content, item, old.kind, Some(id)))?)
        }
        Work::Temper(id) => {
            let (place, old) = find(id)?;
            (rules.temper, place, fitting(Redraw::the_same(content, item, old))?)
        }
        Work::Add(channel) if !channel.is_affix() => return Err(Refusal::NotAnAffix),
        Work::Add(channel) if count(*channel) >= affix_room(content, item) => return Err(Refusal::NoRoomForAffix),
        Work::Add(channel) => {
            let end = item.end_of_channel(*channel);
            (rules.add, end..end, fitting(Redraw::another(content, item, *channel, None))?)
        }
        Work::Remove(id) => match find(id)? {
            (_, old) if count(old.kind) == 1 => return Err(Refusal::LastAffix),
            (place, _) => (rules.remove, place, None),
        },
        _ => return Ok(None),
    };
    Ok(Some(Job { price: in_gold(plain_worth(content, item.level) * share), place, draw }))
}

impl Character {
    /// The price of a job in gold, or why this character cannot have it done now.
    pub fn can_craft(&self, content: &Content, item: &Item, work: &Work) -> Result<u64, Refusal> {
        let price = quote(content, item, work)?;
        match shard_price(content, item, work) {
            _ if matches!(*work, Work::Raise(level) if level > self.level) => Err(Refusal::HighestLevel),
            Some((era, shards)) if self.ledger.shards(era) < shards => Err(Refusal::TooFewShards),
            _ if self.belongings.gold < price => Err(Refusal::TooLittleGold),
            _ => Ok(price),
        }
    }

    pub(crate) fn craft(
        &mut self,
        content: &Content,
        loot: &Rng,
        uid: ItemUid,
        work: &Work,
    ) -> Result<CampEvent, Refusal> {
        let owned = self.belongings.carried(uid)?.clone();
        self.belongings.pay(self.can_craft(content, &owned.item, work)?)?;
        if let Some((era, shards)) = shard_price(content, &owned.item, work) {
            self.ledger.set_shards(era, self.ledger.shards(era) - shards);
        }
        let mut rng = match work {
            Work::Corrupt(_) => owned.fate(Fate::Corruption),
            _ => Rng::new(self.ledger.luck(loot).bench.seed(), Stream::Item),
        };
        let (price, affix) = perform(content, self.belongings.carried_mut(uid)?, work, &mut rng)?;
        Ok(CampEvent::Crafted { item: uid, price, affix })
    }
}
