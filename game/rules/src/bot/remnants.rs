//! What the bot does with Remnants: it keeps a sealed one on until it wakes, deepens what it wears, chooses Echoes, and
//! unmakes what it has no use for.

use super::shopping::{SPARE_PLACES, Shopper, WORTH_WEARING};
use crate::{
    belongings::{Owned, Whereabouts},
    camp::{self, Request, Work},
    character::{Character, Destination},
    command::Command,
    content::Content,
    item::{Item, RemnantState, RolledMod},
};

/// A sealed Remnant is put on unless that would leave less than this share of the rating, or the second if no Remnant
/// of its era has woken.
const WORTH_FEEDING: (f32, f32) = (0.65, 0.35);
/// A worn Remnant stays on until it leaves less than this share: while it is sealed, and once it has been deepened.
const WORTH_KEEPING: (f32, f32) = (0.3, 0.75);
/// The first Remnant is fed at any cost: nothing teaches the game as an awakening does.
const AT_ANY_COST: f32 = 1e-3;
/// A Desire is going badly if it is less than this share fed when the hero has passed its item by this many levels.
const STALLED: (f32, u32) = (0.25, 4);
/// A Burden is changed if the rating would be this many times higher without it.
const CRUSHING: f32 = 1.2;

pub(super) fn is_sealed(item: &Item) -> bool {
    item.remnant().is_some_and(|remnant| !remnant.is_awakened())
}

fn is_deepened(remnant: &RemnantState) -> bool {
    remnant.is_awakened() && (remnant.rank() > 1 || remnant.desire().is_some())
}

/// Whether the next place to clear is the campaign's last.
pub(super) fn is_near_the_end(content: &Content, character: &Character) -> bool {
    let atlas = content.atlas();
    matches!(character.journey.next(atlas), Destination::Node(id) if atlas.node(&id).is_some_and(|node| node.ending))
}

impl Shopper<'_> {
    fn woken_of<'a>(&'a self, era: &'a str) -> impl Iterator<Item = &'a Owned> {
        let is_woken = move |owned: &&Owned| owned.item.remnant().is_some_and(|it| it.is_awakened() && it.era == era);
        self.belongings.all().map(|(_, owned)| owned).filter(is_woken)
    }

    /// What Desires multiply the gain of a change of gear by. It always takes more to make it take a Remnant off than
    /// to keep it from putting one on, so that it never goes back and forth.
    pub(super) fn devotion(&self, item: &Item, displaced: &[&Item]) -> f32 {
        if is_sealed(item) && displaced.iter().any(|worn| is_sealed(worn)) {
            return 0.0;
        }
        let is_first = self.character.ledger.codex.is_empty();
        let keeping = |remnant: &RemnantState| match remnant.rank() {
            0 if is_first => AT_ANY_COST,
            0 => WORTH_KEEPING.0,
            _ if is_deepened(remnant) => WORTH_KEEPING.1,
            _ => 1.0,
        };
        let feeding = item.remnant().map_or(1.0, |remnant| match self.woken_of(&remnant.era).next() {
            _ if remnant.is_awakened() || is_first => keeping(remnant),
            None => WORTH_FEEDING.1,
            // There is no time left to wake it in.
            Some(_) if is_near_the_end(self.content, self.character) => f32::INFINITY,
            Some(_) => WORTH_FEEDING.0,
        });
        displaced.iter().filter_map(|worn| worn.remnant()).map(keeping).product::<f32>() / feeding
    }

    /// The one that rates highest, and of equals one that it is not already wearing.
    pub(super) fn choose_echo(&self) -> Option<Command> {
        self.belongings.worn.iter().find_map(|(&slot, Owned { uid, item })| {
            let merit = |echo: &RolledMod| {
                let mut with = item.clone();
                with.mods.push(echo.clone());
                let mut worn = self.belongings.worn.values().flat_map(|worn| worn.item.active_mods());
                (self.outfit.trying(&with, slot).rating(), worn.all(|rolled| rolled.id != echo.id))
            };
            let judged = item.remnant()?.echoes_offered().iter().map(|echo| (echo, merit(echo)));
            let (echo, _) = judged.max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
            Some(Command::Camp(Request::ChooseEcho(*uid, echo.id.clone())))
        })
    }

    /// It has another awakened Remnant of the era, has put no work into this one, and would not wear it even if
    /// nothing were being fed in its slot.
    fn is_spare(&self, Owned { uid, item }: &Owned) -> bool {
        let Some(remnant) = item.remnant().filter(|_| camp::unmaking_yield(self.content, item).is_ok()) else {
            return false;
        };
        let is_begun = remnant.rank() > 1 || (is_sealed(item) && remnant.desire().is_some_and(|it| it.progress > 0));
        let slots = self.belongings.slots_for(self.content, item);
        let mut in_its_way = slots.flat_map(|slot| self.belongings.displaced_by(self.content, item, slot));
        let is_waiting = in_its_way.any(|slot| is_sealed(&self.belongings.worn[&slot].item));
        let is_wanted = || self.gain(item).is_none_or(|(gain, _)| gain > WORTH_WEARING);
        !is_begun && !is_waiting && self.woken_of(&remnant.era).any(|other| other.uid != *uid) && !is_wanted()
    }

    /// Only with gold enough to put the shards to use.
    pub(super) fn unmake(&self) -> Option<Command> {
        let has_a_use = |era: &String| {
            let work = Work::Influence(era.clone());
            let mut prices =
                self.belongings.worn.values().flat_map(|worn| camp::quote(self.content, &worn.item, &work));
            prices.any(|price| price <= self.belongings.gold)
        };
        self.belongings.all().find_map(|(place, owned)| {
            let command = match place {
                Whereabouts::Bag => Command::Camp(Request::Unmake(owned.uid)),
                Whereabouts::Stash | Whereabouts::Overflow if self.room() >= SPARE_PLACES => {
                    Command::Retrieve(owned.uid)
                }
                _ => return None,
            };
            (has_a_use(&owned.item.remnant()?.era) && self.is_spare(owned)).then_some(command)
        })
    }

    /// Changes a Desire that is going badly, and a Burden that is too heavy; and otherwise deepens.
    pub(super) fn tend_remnants(&self) -> Option<Command> {
        self.belongings.acting(self.content).find_map(|(slot, Owned { uid, item })| {
            let is_slow = item.remnant()?.desire().is_some_and(|desire| {
                desire.progress > 0 && (desire.progress as f32) < desire.target as f32 * STALLED.0
            });
            let is_stalled = is_sealed(item) && is_slow && item.level.get() + STALLED.1 <= self.character.level.get();
            let is_crushing = || self.outfit.trying(&item.unburdened(), slot).rating() > self.rating * CRUSHING;
            let can = |work: &Work| self.character.can_craft(self.content, item, work).is_ok();
            let work = if is_stalled {
                Work::NewDesire
            } else if can(&Work::NewBurden) && is_crushing() {
                Work::NewBurden
            } else {
                Work::Deepen
            };
            can(&work).then_some(Command::Camp(Request::Craft(*uid, work)))
        })
    }
}
