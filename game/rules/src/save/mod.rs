//! A character as it is stored, and the versioned text that stores it.

mod builds;
mod stored;

pub use crate::character::{Character, DescentRun, Exploits, LONGEST_NAME};
pub use stored::{FORMAT_VERSION, SaveError};

use crate::{
    belongings::Belongings,
    character::{Growth, Journey, Ledger, Streams},
    content::Content,
    item::{self, RollError},
    units::ItemLevel,
};
use serde::{Deserialize, Serialize};

/// One end-of-tick snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub character: Character,
    pub(crate) streams: Streams,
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

    /// Whether `later` could be this same character, played on. Their name and their first seed never change.
    pub fn may_have_become(&self, later: &Self) -> bool {
        self.identity() == later.identity() && self.character.kills <= later.character.kills
    }

    /// A new character who can go wherever this one can, for a bot to play beside it.
    pub fn companion(&self, content: &Content, seed: u64) -> Result<Self, RollError> {
        let Character { level, journey, .. } = &self.character;
        let mut save =
            if *level == ItemLevel::FIRST { Self::new(content, seed) } else { Self::geared(content, seed, *level) }?;
        save.character.journey = journey.clone();
        Ok(save)
    }

    /// Puts on a loadout's items, in place of everything worn of their kinds. What cannot be worn goes in the bag.
    /// A build's id gives its gear at the character's level, with its attribute, skills and Memories.
    pub fn dress(&mut self, content: &Content, loadout: &str) -> Result<(), RollError> {
        if let Some(build) = content.builds().iter().find(|build| build.id == loadout) {
            return self.follow(content, build);
        }
        let known = content.loadouts().iter();
        let ids = known.clone().map(|known| &known.id).chain(content.builds().iter().map(|build| &build.id));
        let unknown = || RollError::unknown("loadout", loadout, ids);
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
        let mut streams = Streams::new(seed);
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
