//! A character as it is stored, and the versioned text that stores it.

mod stored;

pub use stored::{FORMAT_VERSION, SaveError};

use crate::{
    belongings::{Belongings, Owned},
    camp::Ledger,
    content::Content,
    dungeon::Journey,
    growth::Growth,
    item::{self, RollError},
    rng::{Rng, Stream},
    units::{ItemLevel, ItemUid},
};
use serde::{Deserialize, Serialize};

/// In characters.
pub const LONGEST_NAME: usize = 24;

/// One end-of-tick snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub character: Character,
    pub(crate) streams: Streams,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    /// Plain text of the player's choosing.
    pub name: String,
    pub level: ItemLevel,
    pub belongings: Belongings,
    pub growth: Growth,
    pub journey: Journey,
    pub ledger: Ledger,
    pub kills: u64,
    pub deaths: u64,
    pub realms_won: u64,
    /// Remnants that went to the overflow while the player was away, and that they have not been told of.
    pub(crate) untold: Vec<ItemUid>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Streams {
    pub loot: Rng,
    pub combat: Rng,
    pub layout: Rng,
    /// The last uid given out. None is used twice.
    pub last_uid: u64,
}

impl Streams {
    pub fn next_uid(&mut self) -> ItemUid {
        self.last_uid += 1;
        ItemUid(self.last_uid)
    }

    pub fn own(&mut self, item: item::Item) -> Owned {
        Owned { uid: self.next_uid(), item }
    }
}

impl Save {
    /// A new character with the starting gear.
    pub fn new(content: &Content, seed: u64) -> Result<Self, RollError> {
        Self::starting_at(content, seed, ItemLevel::FIRST)
    }

    pub(crate) fn starting_at(content: &Content, seed: u64, level: ItemLevel) -> Result<Self, RollError> {
        Self::wearing(content, seed, level, &content.balance().starting_gear)?.with_spare_gear(content)
    }

    /// A character of some level with an ordinary roll of that level in every slot, for playtests and simulations.
    pub fn geared(content: &Content, seed: u64, level: ItemLevel) -> Result<Self, RollError> {
        let gear = [&content.balance().starting_gear[..], &content.balance().playtest_gear].concat();
        Self::wearing(content, seed, level, &gear)?.with_spare_gear(content)
    }

    /// Puts on a loadout's items, in place of everything worn of their kinds. What cannot be worn goes in the bag.
    pub fn dress(&mut self, content: &Content, loadout: &str) -> Result<(), RollError> {
        let known = content.loadouts().iter();
        let unknown = || RollError::unknown("loadout", loadout, known.clone().map(|known| &known.id));
        let items = &known.clone().find(|known| known.id == loadout).ok_or_else(unknown)?.items;
        let kinds: Vec<_> = items.iter().filter_map(|item| content.base(&item.base)?.slot).collect();
        let belongings = &mut self.character.belongings;
        belongings.worn.retain(|slot, _| !kinds.contains(&slot.kind()));
        for authored in items {
            let owned = self.streams.own(item::compose(content, authored)?);
            let uid = owned.uid;
            belongings.bag.push(owned);
            belongings.equip(content, uid, None).ok();
        }
        Ok(())
    }

    fn with_spare_gear(mut self, content: &Content) -> Result<Self, RollError> {
        for base in &content.balance().spare_gear {
            let rolled = item::roll(content, base, self.character.level, self.streams.loot.seed())?;
            self.character.belongings.bag.push(self.streams.own(rolled));
        }
        Ok(self)
    }

    /// A character of some level, in these bases rolled at that level. What cannot be worn goes in the bag.
    pub fn wearing(content: &Content, seed: u64, level: ItemLevel, bases: &[String]) -> Result<Self, RollError> {
        let [loot, combat, layout] =
            [Stream::Loot, Stream::Combat, Stream::Layout].map(|stream| Rng::new(seed, stream));
        let mut streams = Streams { loot, combat, layout, last_uid: 0 };
        let mut belongings = Belongings::default();
        for base in bases {
            let rolled = item::roll(content, base, level, streams.loot.seed())?;
            let owned = streams.own(rolled);
            let uid = owned.uid;
            belongings.bag.push(owned);
            belongings.equip(content, uid, None).ok();
        }
        let character = Character {
            name: String::new(),
            level,
            belongings,
            growth: Growth::default(),
            journey: Journey::default(),
            ledger: Ledger::default(),
            kills: 0,
            deaths: 0,
            realms_won: 0,
            untold: Vec::new(),
        };
        Ok(Self { character, streams })
    }
}
