//! The crafting bench. It changes only prefixes and suffixes, and leaves an item that could have dropped.

use super::{
    CampEvent, Work,
    prices::{in_gold, plain_worth},
};
use crate::{
    character::Character,
    content::{Content, ModKind},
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

/// The price of a job, or why the bench would refuse it however much gold there were.
pub fn quote(content: &Content, item: &Item, work: &Work) -> Result<u64, Refusal> {
    plan(content, item, work).map(|job| job.price)
}

struct Job<'a> {
    price: u64,
    /// Where in the item's modifiers it takes one out, and puts one in.
    place: std::ops::Range<usize>,
    draw: Option<Redraw<'a>>,
}

fn plan<'a>(content: &'a Content, item: &Item, work: &Work) -> Result<Job<'a>, Refusal> {
    // A lost modifier's family is unknown, so a new affix could turn out to double it.
    if item.is_inert(content) || item.mods.iter().any(|rolled| rolled.modifier(content).is_none()) {
        return Err(Refusal::Forgotten);
    }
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
            let earlier = |kind: ModKind| kind == ModKind::Unique || kind <= *channel;
            let end = item.mods.iter().rposition(|rolled| earlier(rolled.kind)).map_or(0, |index| index + 1);
            (rules.add, end..end, fitting(Redraw::another(content, item, *channel, None))?)
        }
        Work::Remove(id) => match find(id)? {
            (_, old) if count(old.kind) == 1 => return Err(Refusal::LastAffix),
            (place, _) => (rules.remove, place, None),
        },
    };
    Ok(Job { price: in_gold(plain_worth(content, item.level) * share), place, draw })
}

impl Character {
    pub(crate) fn craft(
        &mut self,
        content: &Content,
        loot: &Rng,
        uid: ItemUid,
        work: &Work,
    ) -> Result<CampEvent, Refusal> {
        let job = plan(content, self.belongings.carried_mut(uid)?, work)?;
        self.belongings.pay(job.price)?;
        let mut rng = Rng::new(self.ledger.luck(loot).bench.seed(), Stream::Item);
        let made = job.draw.map(|draw| draw.roll(&mut rng));
        let affix = made.as_ref().map(|rolled| rolled.id.clone());
        self.belongings.carried_mut(uid)?.mods.splice(job.place, made);
        Ok(CampEvent::Crafted { item: uid, price: job.price, affix })
    }
}
