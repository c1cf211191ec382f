//! A character's own random streams, and the count that gives their items identities.

use crate::{
    belongings::Owned,
    item::Item,
    rng::{Rng, Stream},
    units::ItemUid,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Streams {
    pub loot: Rng,
    pub combat: Rng,
    pub layout: Rng,
    /// The last uid given out. None is used twice.
    pub last_uid: u64,
}

impl Streams {
    pub fn new(seed: u64) -> Self {
        let [loot, combat, layout] =
            [Stream::Loot, Stream::Combat, Stream::Layout].map(|stream| Rng::new(seed, stream));
        Self { loot, combat, layout, last_uid: 0 }
    }

    pub fn next_uid(&mut self) -> ItemUid {
        self.last_uid += 1;
        ItemUid(self.last_uid)
    }

    pub fn own(&mut self, item: Item) -> Owned {
        Owned { uid: self.next_uid(), item }
    }
}
